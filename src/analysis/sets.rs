//! The almost locked sets of a board.

use crate::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::step::Als;

/// An almost locked set, with what finders keep asking about it.
pub struct AlsView {
    pub set: Als,
    /// For each digit of the set, the candidates that see all of that digit's places in it.
    pub seers: CandidateSet,
    /// The digits that have seers. No other can link the set to anything.
    pub exposed: DigitSet,
}

/// Calls `visit` with every subset of `cells` that is not empty, its size and the digits that it might hold.
pub fn for_each_subset(board: &Board, cells: CellSet, visit: &mut impl FnMut(CellSet, usize, DigitSet)) {
    fn extend(
        board: &Board,
        mut rest: CellSet,
        (chosen, size, digits): (CellSet, usize, DigitSet),
        visit: &mut impl FnMut(CellSet, usize, DigitSet),
    ) {
        while let Some(cell) = rest.first() {
            rest = rest.without(cell);
            let larger = (chosen | CellSet::only(cell), size + 1, digits | board.marks(cell));
            visit(larger.0, larger.1, larger.2);
            extend(board, rest, larger, visit);
        }
    }
    extend(board, cells, (CellSet::EMPTY, 0, DigitSet::EMPTY), visit);
}

pub fn all(board: &Board) -> Vec<AlsView> {
    let layout = board.layout();
    let mut sets: Vec<Als> = Vec::with_capacity(512);
    for region in layout.regions() {
        for_each_subset(board, layout.cells(region) & board.open(), &mut |cells, size, digits| {
            if digits.len() == size + 1 && layout.regions_holding(cells).first() == Some(region) {
                sets.push(Als { cells, digits });
            }
        });
    }
    sets.sort_by_key(|set| set.digits.len());
    sets.into_iter().map(|set| view(board, set)).collect()
}

fn view(board: &Board, set: Als) -> AlsView {
    let mut seers = CandidateSet::EMPTY;
    let mut exposed = DigitSet::EMPTY;
    for digit in set.digits.iter() {
        seers[digit] = board.layout().common_peers(set.cells & board.places(digit)) & board.places(digit);
        if !seers[digit].is_empty() {
            exposed.insert(digit);
        }
    }
    AlsView { set, seers, exposed }
}
