//! What the player has written, and the moves that change it.

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit};
use crate::position::Position;
use crate::step::{Step, Technique};

/// One of the two colours that a player can give a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Blue,
    Orange,
}

/// One change that can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Candidate),
    /// Takes a placed digit away.
    Clear(Cell),
    Mark(Vec<Candidate>),
    Unmark(Vec<Candidate>),
    Paint(Candidate, Paint),
    Unpaint(Vec<Candidate>),
    /// Gives these cells every candidate. From then on a missing mark means that it is ruled out.
    Fill(CellSet),
    /// Puts these cells back as they were when the puzzle was set.
    Reset(CellSet),
    /// Proven steps, with the technique of each.
    Steps {
        techniques: Vec<Technique>,
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
    /// Starts again from the givens, with these conclusions.
    Jump {
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
}

impl Move {
    pub fn step(step: &Step) -> Self {
        let place = step.place.iter().collect();
        let eliminate = step.eliminate.iter().collect();
        Self::Steps { techniques: vec![step.technique], place, eliminate }
    }

    /// The move that leads to this board from anywhere in its puzzle.
    pub fn jump_to(board: &Board) -> Self {
        Self::Jump {
            place: digits_in(board, CellSet::ALL - board.givens()),
            eliminate: board.removed().iter().collect(),
        }
    }

    /// These steps, played in turn from the position, as one move.
    pub fn steps<'a>(start: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut end = start.clone();
        let mut techniques = Vec::new();
        for step in steps {
            end.play(&step.place, &step.eliminate);
            techniques.push(step.technique);
        }
        let eliminate = (end.board().removed() & *start.board().candidates()).iter().collect();
        Self::Steps { techniques, place: digits_in(end.board(), start.board().open()), eliminate }
    }
}

fn digits_in(board: &Board, cells: CellSet) -> Vec<Candidate> {
    cells.iter().filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?))).collect()
}

/// The digits, marks and paint on a puzzle.
///
/// A mark that a placed digit hides is kept, so that it comes back when that digit is cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    values: [Option<Digit>; 81],
    givens: CellSet,
    marks: CandidateSet,
    blue: CandidateSet,
    orange: CandidateSet,
    has_partial_marks: bool,
}

impl Sheet {
    pub fn new(board: &Board, has_partial_marks: bool) -> Self {
        Self {
            values: *board.values(),
            givens: board.givens(),
            marks: if has_partial_marks { *board.candidates() } else { CandidateSet::ALL - board.removed() },
            blue: CandidateSet::EMPTY,
            orange: CandidateSet::EMPTY,
            has_partial_marks,
        }
    }

    /// Whether the marks are only notes, so that a missing one may not have been ruled out.
    pub const fn has_partial_marks(&self) -> bool {
        self.has_partial_marks
    }

    pub const fn painted(&self, paint: Paint) -> CandidateSet {
        match paint {
            Paint::Blue => self.blue,
            Paint::Orange => self.orange,
        }
    }

    /// The sheet as a board, on the layout of `puzzle`.
    pub fn board(&self, puzzle: &Board) -> Board {
        let mut board = Board::from_values(puzzle.layout().clone(), self.values, self.givens);
        board.eliminate_all(&(CandidateSet::ALL - self.marks));
        board
    }

    /// The sheet after a move. No move changes a given.
    pub fn after(mut self, played: &Move) -> Self {
        let set = |candidates: &[Candidate]| candidates.iter().copied().collect::<CandidateSet>();
        match played {
            Move::Place(candidate) => self.write(candidate.cell, Some(candidate.digit)),
            Move::Clear(cell) => self.write(*cell, None),
            Move::Mark(candidates) => self.marks |= set(candidates),
            Move::Unmark(candidates) => self.marks -= set(candidates),
            Move::Paint(candidate, paint) => {
                self.unpaint(CandidateSet::only(*candidate));
                match paint {
                    Paint::Blue => self.blue.insert(*candidate),
                    Paint::Orange => self.orange.insert(*candidate),
                }
            }
            Move::Unpaint(candidates) => self.unpaint(set(candidates)),
            Move::Fill(cells) => self.fill(*cells),
            Move::Reset(cells) => {
                cells.iter().for_each(|cell| self.write(cell, None));
                self.marks |= CandidateSet::in_cells(*cells);
            }
            Move::Steps { place, eliminate, .. } => self.conclude(place, set(eliminate)),
            Move::Jump { place, eliminate } => {
                Cell::all().for_each(|cell| self.write(cell, None));
                self.fill(CellSet::ALL);
                self.unpaint(CandidateSet::ALL);
                self.conclude(place, set(eliminate));
            }
        }
        self
    }

    fn write(&mut self, cell: Cell, value: Option<Digit>) {
        if !self.givens.contains(cell) {
            self.values[cell.index()] = value;
        }
    }

    fn fill(&mut self, cells: CellSet) {
        self.marks |= CandidateSet::in_cells(cells);
        self.has_partial_marks = false;
    }

    fn unpaint(&mut self, candidates: CandidateSet) {
        self.blue -= candidates;
        self.orange -= candidates;
    }

    fn conclude(&mut self, place: &[Candidate], eliminate: CandidateSet) {
        place.iter().for_each(|candidate| self.write(candidate.cell, Some(candidate.digit)));
        self.marks -= eliminate;
    }
}
