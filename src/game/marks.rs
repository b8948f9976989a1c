//! Candidates and notes: which are on show, and what the pencil does to them.

use serde::{Deserialize, Serialize};

use super::{Game, Move};
use crate::grid::{Board, CandidateSet, CellSet, Digit};
use crate::step::{Family, Step};

/// Which small digits are on show. The game keeps both kinds, whatever is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marks {
    None,
    /// The player's own. A missing note rules nothing out.
    Notes,
    /// Every candidate.
    All,
}

impl Marks {
    /// In the order in which a player comes to want them.
    pub const fn next(self) -> Self {
        match self {
            Self::None => Self::Notes,
            Self::Notes => Self::All,
            Self::All => Self::None,
        }
    }
}

impl Game {
    /// The notes that are still candidates.
    pub fn notes(&self) -> CandidateSet {
        self.sheet.notes & *self.board.candidates()
    }

    pub fn shown_marks(&self) -> CandidateSet {
        match self.marks {
            Marks::None => CandidateSet::EMPTY,
            Marks::Notes => self.notes(),
            Marks::All => *self.board.candidates(),
        }
    }

    /// What the pencil does with a digit in these cells. None if the placed digits allow it in none of them.
    pub fn pencil(&self, digit: Digit, cells: CellSet) -> Option<Move> {
        let allowed = CandidateSet::of_digit(digit, cells & self.board.with_all_candidates().places(digit));
        let present = allowed & *self.board.candidates();
        // A sweep over several cells leaves alone what has been ruled out.
        let to_note = if present.is_empty() { allowed } else { present };
        let list = |candidates: CandidateSet| candidates.iter().collect();
        Some(match self.marks {
            _ if allowed.is_empty() => return None,
            Marks::All if present.is_empty() => Move::Mark(list(allowed)),
            Marks::All => Move::Unmark(list(present)),
            _ if !to_note.is_subset(&self.shown_marks()) => Move::Note(list(to_note)),
            _ if self.is_crossing_out(present) => Move::Unmark(list(present)),
            _ => Move::Unnote(list(present)),
        })
    }

    /// Notes that list all of a cell's candidates are a candidate list, so erasing one rules it out.
    /// That is not so for a note that has only just been written, which was a slip of the hand.
    fn is_crossing_out(&self, erased: CandidateSet) -> bool {
        let is_slip = matches!(self.moves[..self.played].last(), Some(Move::Note(noted)) if noted.iter().any(|&note| erased.contains(note)));
        let are_lists = erased.cells().iter().all(|cell| self.board.marks(cell).is_several());
        !is_slip && are_lists && self.board.candidates_in(erased.cells()).is_subset(&self.notes())
    }

    /// The notes in which a player without candidates would record the step: a pointing pair, or a subset.
    pub fn notes_for(&self, step: &Step) -> CandidateSet {
        let is_noted = matches!(step.technique.family(), Family::LockedCandidates | Family::Subsets);
        if is_noted && self.marks != Marks::All { step.pattern(&self.board) } else { CandidateSet::EMPTY }
    }
}

/// Whether the step can be seen from the placed digits alone, with no candidates written.
pub fn shows_on_bare_grid(board: &Board, step: &Step) -> bool {
    matches!(step.technique.family(), Family::Singles | Family::LockedCandidates)
        && step.pattern(board) == step.pattern(&board.with_all_candidates())
}
