//! A puzzle being played: moves, undo, mistakes, hints taken and time spent.

mod draft;
mod routine;
mod sheet;
mod status;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

pub use draft::Draft;
pub use routine::Routine;
pub use sheet::{Move, Paint};
pub use status::BoardStatus;

use self::sheet::Sheet;
use crate::grid::{Board, CandidateSet};
use crate::position::{Position, Unusable};
use crate::step::Technique;

/// Where a game began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub board: Board,
    /// Whether the marks are only notes, so that a missing one may not have been ruled out.
    pub has_partial_marks: bool,
    pub title: Option<String>,
}

impl Opening {
    /// An untitled board whose marks are all its candidates.
    pub const fn new(board: Board) -> Self {
        Self { board, has_partial_marks: false, title: None }
    }

    /// For a player who writes their own marks: a board that brings none gets none.
    pub fn unmarked(mut self) -> Self {
        if self.board.removed().is_empty() {
            self.board.eliminate_all(&CandidateSet::ALL);
            self.has_partial_marks = true;
        }
        self
    }
}

/// How often a technique came up in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encounters {
    pub hints: u32,
    /// Steps that the trainer played.
    pub applied: u32,
}

/// An opening and every move since.
#[derive(Clone, Debug)]
pub struct Game {
    opening: Opening,
    puzzle: Position,
    /// Those from `played` on have been undone, and can be redone.
    moves: Vec<Move>,
    played: usize,
    sheet: Sheet,
    board: Board,
    pub hints: BTreeMap<Technique, u32>,
    pub clock: Duration,
}

impl Game {
    /// Starts a game. The opening may hold mistakes, but its puzzle must have one solution.
    pub fn new(opening: Opening) -> Result<Self, Unusable> {
        let board = opening.board.clone();
        let is_ambiguous =
            |checked: &Result<Position, Unusable>| matches!(checked, Err(Unusable::SeveralSolutions { .. }));
        let mut puzzle = Position::new(board.start());
        if is_ambiguous(&puzzle) {
            puzzle = Position::new(board.with_all_candidates());
        }
        if is_ambiguous(&puzzle) && !opening.has_partial_marks {
            puzzle = Position::new(board.clone());
        }
        let sheet = Sheet::new(&board, opening.has_partial_marks);
        let moves = Vec::new();
        let hints = BTreeMap::new();
        Ok(Self { opening, puzzle: puzzle?, moves, played: 0, sheet, board, hints, clock: Duration::ZERO })
    }

    /// Starts again for a player who writes their own marks: see [`Opening::unmarked`].
    pub fn unmarked(self) -> Self {
        Self { opening: self.opening.unmarked(), ..self }.with_history(Vec::new(), 0)
    }

    /// Takes over a history, of which the first `played` moves stand.
    pub fn with_history(mut self, moves: Vec<Move>, played: usize) -> Self {
        self.moves = moves;
        self.go_to(played);
        self
    }

    pub const fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The least of the opening that has one solution: nearly always the givens.
    pub const fn puzzle(&self) -> &Position {
        &self.puzzle
    }

    /// The digits and marks as they stand.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The board for other programs, which would take a cell without notes for one where nothing fits.
    pub fn board_to_share(&self) -> Board {
        let bare = self.board.open().iter().filter(|&cell| self.board.marks(cell).is_empty());
        let bare = bare.filter(|_| self.has_partial_marks()).collect();
        self.sheet.clone().after(&Move::Fill(bare)).board(&self.board)
    }

    /// Every move, and how many of them stand.
    pub fn history(&self) -> (&[Move], usize) {
        (&self.moves, self.played)
    }

    pub const fn has_partial_marks(&self) -> bool {
        self.sheet.has_partial_marks()
    }

    /// The candidates on the board that have this paint.
    pub fn painted(&self, paint: Paint) -> CandidateSet {
        self.sheet.painted(paint) & *self.board.candidates()
    }

    pub fn is_solved(&self) -> bool {
        self.board.is_full() && self.mistakes().is_empty()
    }

    /// Makes a move, unless it would change nothing. Says whether it did.
    pub fn play(&mut self, next: Move) -> bool {
        let sheet = self.sheet.clone().after(&next);
        if sheet == self.sheet {
            return false;
        }
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
        self.set_sheet(sheet);
        true
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        self.go_to(self.played.saturating_sub(1))
    }

    /// Says whether there was a move to make again.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.played + 1)
    }

    pub fn count_hint(&mut self, technique: Technique) {
        let count = self.hints.entry(technique).or_default();
        *count = count.saturating_add(1);
    }

    /// The techniques that the player has been shown, easiest first.
    pub fn encounters(&self) -> BTreeMap<Technique, Encounters> {
        let mut met: BTreeMap<_, _> =
            self.hints.iter().map(|(&technique, &hints)| (technique, Encounters { hints, applied: 0 })).collect();
        for played in &self.moves[..self.played] {
            if let Move::Steps { techniques, .. } = played {
                techniques.iter().for_each(|&technique| met.entry(technique).or_default().applied += 1);
            }
        }
        met
    }

    fn first_sheet(&self) -> Sheet {
        Sheet::new(&self.opening.board, self.opening.has_partial_marks)
    }

    fn go_to(&mut self, played: usize) -> bool {
        let played = played.min(self.moves.len());
        self.set_sheet(self.moves[..played].iter().fold(self.first_sheet(), Sheet::after));
        std::mem::replace(&mut self.played, played) != played
    }

    fn set_sheet(&mut self, sheet: Sheet) {
        self.board = sheet.board(&self.opening.board);
        self.sheet = sheet;
    }
}
