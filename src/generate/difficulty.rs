//! How hard a drill's pattern is to see.

use crate::grid::Board;
use crate::step::{Links, Technique};

const BASE: usize = 300;
/// For each strong link, or each other truth, that has to be held in mind.
const PER_TRUTH: usize = 120;
/// For each link on the board that a search has to go through.
const PER_RIVAL: usize = 4;
/// For each candidate that crowds the board.
const PER_CANDIDATE: usize = 2;

/// On the Elo scale of the players' ratings. `size` is that of the shortest example.
pub fn difficulty(technique: Technique, size: usize, board: &Board) -> u32 {
    let in_cells = board.candidates().tally().just_twice().len();
    let in_regions = || board.layout().regions().map(|region| board.tally(region).just_twice().len()).sum::<usize>();
    let rivals = match technique.definition().chain_rule().map(|rule| rule.links) {
        Some(Links::Conjugates | Links::GroupedConjugates) => in_regions(),
        // A cell can be entered by either of its digits.
        Some(Links::Cells | Links::IdenticalCells) => 2 * in_cells,
        _ => in_regions() + in_cells,
    };
    (BASE + PER_TRUTH * size + PER_RIVAL * rivals + PER_CANDIDATE * board.candidates().len()) as u32
}
