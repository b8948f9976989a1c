//! The open cells that lack a digit whose places are counted.
//!
//! On the board they get the note `no 5`, which is quicker to check than a list of their candidates.

use super::narrator::Idea;
use super::{Narrator, Scene, Words};
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, Region, RegionSet};

const MOST_REMARKS: u8 = 2;

impl Words<'_> {
    /// A remark to follow a list of the digit's places in the regions. Empty if placed digits explain the rest.
    pub(super) fn earlier_removals(self, regions: RegionSet, digit: Digit) -> String {
        let board = self.board;
        let is_blocked = |&cell: &Cell| board.layout().peers(cell).iter().any(|peer| board.value(peer) == Some(digit));
        let lacking = (board.layout().cells_of_all(regions) & board.open()) - board.places(digit);
        let struck: CellSet = lacking.iter().filter(|cell| !is_blocked(cell)).collect();
        match struck.is_empty() {
            true => String::new(),
            false => format!("(Earlier in the puzzle, {digit} was ruled out of {}.)", self.cells(struck)),
        }
    }
}

impl Narrator<'_> {
    /// The same for one region, to come before its places. A walk says it only so often, as more would break it up.
    pub(super) fn note_earlier_removals(&mut self, region: Region, digit: Digit) -> String {
        let remark = self.words.earlier_removals(RegionSet::only(region), digit);
        let is_due = !remark.is_empty()
            && !self.has_explained(Idea::Removals(region, digit))
            && (0..MOST_REMARKS).any(|count| self.is_new(Idea::EarlierRemovals(count)));
        if is_due && self.is_new(Idea::Removals(region, digit)) {
            remark.replace(['(', ')'], "")
        } else {
            String::new()
        }
    }

    /// For a walk that has opened with all the places that it counts.
    pub(super) fn skip_earlier_removals(&mut self) {
        (0..MOST_REMARKS).for_each(|count| _ = self.is_new(Idea::EarlierRemovals(count)));
    }
}

/// Where a frame counts one digit's places, notes the idle open cells that lack it.
pub fn note(scene: &mut Scene, board: &Board) {
    let Some((digit, cells)) = counted(scene, board) else { return };
    let in_use = scene.cells_in_play() | scene.needed.cells() | scene.framed;
    scene.absent = CandidateSet::of_digit(digit, (cells & board.open()) - board.places(digit) - in_use);
}

fn counted(scene: &Scene, board: &Board) -> Option<(Digit, CellSet)> {
    let layout = board.layout();
    if let Some(digit) = scene.digit {
        let is_listed =
            scene.base.len() == 1 && scene.cover.is_empty() && scene.links.is_empty() && scene.premise.is_none();
        return Some((digit, if is_listed { layout.cells_of_all(scene.base) } else { scene.counted_cells(layout) }));
    }
    let linked = scene.counting_links().map(|link| link.to.digit).collect::<DigitSet>().single();
    let digit = if scene.counted.is_empty() { linked } else { scene.sought };
    let cells = scene.counted_cells(layout);
    Some((digit?, cells)).filter(|_| scene.is_a_close_up && !scene.sets.values().any(|set| set.is_subset(cells)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::{WalkOptions, walk};
    use crate::fixtures::{drill, steps};
    use crate::grid::{Notation, Region};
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
                let is_named =
                    words.earlier_removals(RegionSet::only(Region::row(cell.row())), digit).contains(&words.cell(cell));
                assert_eq!(is_named, !is_blocked && !board.marks(cell).contains(digit), "seed {seed}: {cell:?}");
                named += usize::from(is_named);
            }
        }
        assert!(named > 0);
    }

    #[test]
    fn a_note_stands_only_in_an_open_cell_of_a_shaded_region_that_lacks_its_digit() {
        for technique in [Technique::Claiming, Technique::Swordfish, Technique::Aic, Technique::ForcingNet] {
            let mut notes = 0;
            for seed in 0..4 {
                let position = drill(technique, seed);
                let board = position.board();
                for frame in walk(board, &steps(&position, technique)[0], WalkOptions::default()).frames {
                    let shaded = board.layout().cells_of_all(frame.scene.regions | frame.scene.base);
                    assert!(frame.scene.absent.cells().is_subset(shaded & board.open()), "{}", frame.text);
                    assert!(!frame.scene.absent.intersects(board.candidates()), "{}", frame.text);
                    notes += frame.scene.absent.len();
                }
            }
            assert!(notes > 0, "{technique}");
        }
    }
}
