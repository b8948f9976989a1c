//! Owns up to an empty cell that lacks a candidate, where no placed digit shows why.

use super::words::Words;
use crate::grid::{Cell, CellSet, Digit, Region};

impl Words<'_> {
    /// A remark to follow a list of the digit's places in the region. Empty if that list needs none.
    pub(super) fn absences(self, region: Region, digit: Digit) -> String {
        let board = self.board;
        let is_blocked = |&cell: &Cell| board.layout().peers(cell).iter().any(|peer| board.value(peer) == Some(digit));
        let lacking = (board.layout().cells(region) & board.open()) - board.places(digit);
        let struck: CellSet = lacking.iter().filter(|cell| !is_blocked(cell)).collect();
        match struck.is_empty() {
            true => String::new(),
            false => format!("(Earlier in the puzzle, {digit} was ruled out of {}.)", self.cells(struck)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::drill;
    use crate::grid::Notation;
    use crate::step::Technique;

    #[test]
    fn a_remark_names_the_cells_that_a_step_and_no_placed_digit_has_cleared() {
        let mut named = 0;
        for seed in 0..5 {
            let position = drill(Technique::XyChain, seed);
            let board = position.board();
            let words = Words { board, notation: Notation::default() };
            for (cell, digit) in board.open().iter().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
                let is_blocked = board.layout().peers(cell).iter().any(|peer| board.value(peer) == Some(digit));
                let is_named = words.absences(Region::row(cell.row()), digit).contains(&words.cell(cell));
                assert_eq!(is_named, !is_blocked && !board.marks(cell).contains(digit), "seed {seed}: {cell:?}");
                named += usize::from(is_named);
            }
        }
        assert!(named > 0);
    }
}
