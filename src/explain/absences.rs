//! Owns up to an empty cell that lacks a candidate, where no placed digit shows why.

use super::Narrator;
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit, Region};

impl Narrator<'_> {
    /// Marks such cells in a region whose places for the digit the next frame lists.
    pub(super) fn mark_absences(&mut self, region: Region, digit: Digit) {
        self.scene.absent |= CandidateSet::of_digit(digit, absences(self.board, region, digit));
    }
}

fn absences(board: &Board, region: Region, digit: Digit) -> CellSet {
    let is_blocked = |&cell: &Cell| board.layout().peers(cell).iter().any(|peer| board.value(peer) == Some(digit));
    let lacking = (board.layout().cells(region) & board.open()) - board.places(digit);
    lacking.iter().filter(|cell| !is_blocked(cell)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::drill;
    use crate::step::Technique;

    #[test]
    fn only_the_cells_that_a_step_and_no_placed_digit_has_cleared_are_marked() {
        let mut marked = 0;
        for seed in 0..5 {
            let position = drill(Technique::XyChain, seed);
            let board = position.board();
            for (cell, digit) in board.open().iter().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
                let is_blocked = board.layout().peers(cell).iter().any(|peer| board.value(peer) == Some(digit));
                let is_marked = absences(board, Region::row(cell.row()), digit).contains(cell);
                assert_eq!(is_marked, !is_blocked && !board.marks(cell).contains(digit), "seed {seed}: {cell:?}");
                marked += usize::from(is_marked);
            }
        }
        assert!(marked > 0);
    }
}
