//! What the player has written.

use super::moves::set;
use super::{Move, Opening};
use crate::explain::Shade;
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit};

/// The digits, candidates, notes and colours on a puzzle.
///
/// A mark that a placed digit hides is kept, so that it comes back when that digit is cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    values: [Option<Digit>; 81],
    givens: CellSet,
    /// All that has not been ruled out, whether or not it is on show.
    candidates: CandidateSet,
    pub notes: CandidateSet,
    /// In the order of [`Shade::ALL`].
    pub paint: [CandidateSet; 4],
    pub colours: [CellSet; 4],
}

impl Sheet {
    pub fn new(Opening { board, has_partial_marks, .. }: &Opening) -> Self {
        Self {
            values: *board.values(),
            givens: board.givens(),
            candidates: if *has_partial_marks { CandidateSet::ALL } else { CandidateSet::ALL - board.removed() },
            notes: if *has_partial_marks { *board.candidates() } else { CandidateSet::EMPTY },
            paint: [CandidateSet::EMPTY; 4],
            colours: [CellSet::EMPTY; 4],
        }
    }

    /// The digits and candidates as a board, on the layout of `puzzle`.
    pub fn board(&self, puzzle: &Board) -> Board {
        let mut board = Board::from_values(puzzle.layout().clone(), self.values, self.givens);
        board.eliminate_all(&(CandidateSet::ALL - self.candidates));
        board
    }

    /// The sheet after a move. No move changes a given.
    pub fn after(mut self, played: &Move) -> Self {
        match played {
            Move::Place(candidate) => self.write(candidate.cell, Some(candidate.digit)),
            Move::Clear(cell) => self.write(*cell, None),
            Move::Mark(candidates) => self.candidates |= set(candidates),
            Move::Unmark(candidates) => self.candidates -= set(candidates),
            Move::Note(candidates) => {
                self.notes |= set(candidates);
                self.candidates |= set(candidates);
            }
            Move::Unnote(candidates) => self.notes -= set(candidates),
            Move::Paint(candidates, shade) => {
                self.unpaint(set(candidates));
                self.paint[*shade as usize] |= set(candidates);
            }
            Move::Unpaint(candidates) => self.unpaint(set(candidates)),
            Move::Colour(cells, shade) => self.colour(*cells, *shade),
            Move::Fill(cells) => self.candidates |= CandidateSet::in_cells(*cells),
            Move::Reset(cells) => self.reset(*cells),
            Move::Adopt(cells) => self.candidates = (self.candidates & self.notes) | CandidateSet::in_cells(*cells),
            Move::Renote(cells) => {
                self.reset(*cells);
                self.notes |= CandidateSet::in_cells(*cells);
            }
            Move::Steps { place, eliminate, notes, .. } => {
                self.conclude(place, eliminate);
                self.notes |= set(notes);
            }
            Move::Proved { place, eliminate, .. } => self.conclude(place, eliminate),
            Move::Jump { place, eliminate } => {
                self.reset(CellSet::ALL);
                self.unpaint(CandidateSet::ALL);
                self.colour(CellSet::ALL, None);
                self.conclude(place, eliminate);
            }
        }
        self
    }

    fn write(&mut self, cell: Cell, value: Option<Digit>) {
        if !self.givens.contains(cell) {
            self.values[cell.index()] = value;
        }
    }

    fn reset(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.write(cell, None));
        self.candidates |= CandidateSet::in_cells(cells);
    }

    fn unpaint(&mut self, candidates: CandidateSet) {
        self.paint.iter_mut().for_each(|painted| *painted -= candidates);
    }

    fn colour(&mut self, cells: CellSet, shade: Option<Shade>) {
        self.colours.iter_mut().for_each(|coloured| *coloured -= cells);
        if let Some(shade) = shade {
            self.colours[shade as usize] |= cells;
        }
    }

    fn conclude(&mut self, place: &[Candidate], eliminate: &[Candidate]) {
        place.iter().for_each(|candidate| self.write(candidate.cell, Some(candidate.digit)));
        self.candidates -= set(eliminate);
    }
}
