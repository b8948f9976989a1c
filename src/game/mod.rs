//! A puzzle being played: moves, undo, mistakes, hints taken and time spent.

mod draft;
mod incident;
mod marks;
mod moves;
pub mod review;
mod routine;
mod sheet;
mod status;
#[cfg(test)]
pub mod tests;
mod words;

use std::collections::BTreeMap;
use std::time::Duration;

pub use draft::Draft;
pub use incident::{Incident, IncidentKind};
pub use marks::{Marks, shows_on_bare_grid};
pub use moves::Move;
pub use routine::Routine;
pub use status::BoardStatus;
pub use words::{clock, counted};

use self::sheet::Sheet;
use crate::grid::{Board, CandidateSet, CellSet};
use crate::position::{Position, Unusable};
use crate::solve::Level;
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

    /// A reader gives a cell without notes every candidate. This takes them away again.
    ///
    /// A cell with only two may well have had both noted, so it keeps them.
    pub fn without_filled_in_notes(mut self) -> Self {
        let unnoted = self.board.open() - self.board.removed().cells() - self.board.candidates().tally().just_twice();
        if self.has_partial_marks {
            self.board.eliminate_all(&CandidateSet::in_cells(unnoted));
        }
        self
    }

    /// A board that brings no marks gets none.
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
    /// The clock at each move. Moves saved by version 1 have no time.
    times: Vec<Option<Duration>>,
    played: usize,
    sheet: Sheet,
    board: Board,
    pub hints: BTreeMap<Technique, u32>,
    pub incidents: Vec<Incident>,
    pub clock: Duration,
    pub marks: Marks,
    /// None until the puzzle has been rated.
    pub level: Option<Level>,
    /// The conclusions of the finds that have been counted towards mastery.
    pub credited: CandidateSet,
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
        Ok(Self::of_puzzle(opening, puzzle?))
    }

    fn of_puzzle(opening: Opening, puzzle: Position) -> Self {
        let sheet = Sheet::new(&opening);
        Self {
            puzzle,
            moves: Vec::new(),
            times: Vec::new(),
            played: 0,
            board: sheet.board(&opening.board),
            sheet,
            hints: BTreeMap::new(),
            incidents: Vec::new(),
            clock: Duration::ZERO,
            marks: if opening.has_partial_marks { Marks::Notes } else { Marks::All },
            level: None,
            credited: CandidateSet::EMPTY,
            opening,
        }
    }

    /// A game that starts on this position, which needs no solving.
    pub fn from_position(position: Position) -> Self {
        Self::of_puzzle(Opening::new(position.board().clone()), position)
    }

    /// A new game from the same opening. What has been found once does not count again.
    pub fn restarted(&self) -> Self {
        let fresh = Self::of_puzzle(self.opening.clone(), self.puzzle.clone());
        Self { marks: self.marks, level: self.level, credited: self.credited, ..fresh }
    }

    /// Takes over a history, of which the first `played` moves stand.
    pub fn with_history(mut self, moves: Vec<Move>, mut times: Vec<Option<Duration>>, played: usize) -> Self {
        times.resize(moves.len(), None);
        self.moves = moves;
        self.times = times;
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

    /// The digits and candidates as they stand, whichever marks are on show.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Every move, and how many of them stand.
    pub fn history(&self) -> (&[Move], usize) {
        (&self.moves, self.played)
    }

    pub fn times(&self) -> &[Option<Duration>] {
        &self.times
    }

    /// The candidates on the board that have each shade.
    pub fn painted(&self) -> [CandidateSet; 4] {
        self.sheet.paint.map(|painted| painted & *self.board.candidates())
    }

    /// The cells that have each shade.
    pub const fn coloured(&self) -> [CellSet; 4] {
        self.sheet.colours
    }

    pub fn is_solved(&self) -> bool {
        self.board.is_full() && self.mistakes().is_empty()
    }

    /// How far it has got, in words.
    pub fn progress(&self) -> String {
        match self.is_solved() {
            true => format!("solved in {}", clock(self.clock)),
            false => format!("{} to go after {}", counted(self.board.open().len(), "cell"), clock(self.clock)),
        }
    }

    /// Makes a move, unless it would change nothing. Says whether it did.
    pub fn play(&mut self, next: Move) -> bool {
        let sheet = self.sheet.clone().after(&next);
        if sheet == self.sheet {
            return false;
        }
        self.incidents.extend(self.undone_mistakes());
        self.incidents.iter_mut().for_each(|incident| incident.after = incident.after.min(self.played));
        self.moves.truncate(self.played);
        self.times.truncate(self.played);
        self.moves.push(next);
        self.times.push(Some(self.clock));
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

    fn go_to(&mut self, played: usize) -> bool {
        let played = played.min(self.moves.len());
        self.set_sheet(self.moves[..played].iter().fold(Sheet::new(&self.opening), Sheet::after));
        std::mem::replace(&mut self.played, played) != played
    }

    fn set_sheet(&mut self, sheet: Sheet) {
        self.board = sheet.board(&self.opening.board);
        self.sheet = sheet;
    }
}
