//! Says why an empty cell lacks a candidate, where no placed digit shows that.

use super::Narrator;
use super::words::{Words, all_digits};
use crate::grid::{Cell, CellSet, Digit, RegionSet};

impl Narrator<'_> {
    /// Adds to the last frame why the regions have no more places for the digit.
    pub(super) fn account_for(&mut self, regions: RegionSet, digit: Digit) {
        let layout = self.board.layout();
        let is_blocked = |&cell: &Cell| layout.peers(cell).iter().any(|peer| self.board.value(peer) == Some(digit));
        let lacking = (layout.cells_of_all(regions) & self.board.open()) - self.board.places(digit);
        let struck: CellSet = lacking.iter().filter(|cell| !is_blocked(cell)).collect();
        if struck.is_empty() {
            return;
        }
        let cells = self.words.any_cell(struck);
        self.add_if_it_fits(&match reason(self.words, struck, digit) {
            Some(reason) => format!("(The {digit} cannot go in {cells}, as {reason}.)"),
            None => format!("(An earlier step ruled out {digit} in {}.)", self.words.cells(struck)),
        });
    }
}

/// Locked candidates or a pair that keep the digit out of all the cells.
fn reason(words: Words<'_>, cells: CellSet, digit: Digit) -> Option<String> {
    let board = words.board;
    let layout = board.layout();
    let shared = layout.regions_holding(cells);
    let locked = shared.iter().find_map(|line| {
        let is_confined = |places: CellSet| !places.is_empty() && places.is_subset(layout.cells(line));
        let home = layout
            .regions()
            .find(|&home| !layout.cells(home).intersects(cells) && is_confined(board.places_in(home, digit)))?;
        Some(format!("{} must have its {digit} in {}", words.region(home), words.region(line)))
    });
    let pair = || {
        shared.iter().find_map(|region| {
            let places = board.places_in(region, digit);
            let marks = board.marks_of_all(places);
            (places.len() == 2 && marks.len() == 2 && !places.intersects(cells))
                .then(|| format!("{} are a pair on {}", words.cells(places), all_digits(marks)))
        })
    };
    locked.or_else(pair)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::drill;
    use crate::grid::Notation;
    use crate::step::Technique;

    #[test]
    fn a_reason_is_given_only_for_a_candidate_that_the_basics_have_removed() {
        let mut given = 0;
        for seed in 0..20 {
            let position = drill(Technique::XyChain, seed);
            let board = position.board();
            let words = Words { board, notation: Notation::default() };
            for cell in board.open().iter() {
                for digit in Digit::all().filter(|&digit| reason(words, CellSet::only(cell), digit).is_some()) {
                    assert!(!board.marks(cell).contains(digit), "seed {seed}: {digit} in {cell:?}");
                    given += 1;
                }
            }
        }
        assert!(given > 100, "{given}");
    }
}
