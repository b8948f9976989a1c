//! What happened in a game and is not among its moves: hints, and mistakes that were taken back.

use std::time::Duration;

use super::{Game, Move, Sheet};
use crate::grid::Board;
use crate::position::Mistake;
use crate::step::{Moves, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incident {
    pub kind: IncidentKind,
    /// On the game's clock. Moves saved by version 1 have no time.
    pub at: Option<Duration>,
    /// How many of the game's moves came before it.
    pub after: usize,
    /// The board at the time, which undoing may have dropped from the history.
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IncidentKind {
    Hint(Technique, Box<Moves>),
    Mistake(Mistake),
}

impl Game {
    /// Counts a hint, and remembers where it was taken and what it showed.
    pub fn count_hint(&mut self, step: &Step) {
        let count = self.hints.entry(step.technique).or_default();
        *count = count.saturating_add(1);
        let kind = IncidentKind::Hint(step.technique, Box::new(step.moves()));
        self.incidents.push(Incident { kind, at: Some(self.clock), after: self.played, board: self.board.clone() });
    }

    /// The mistakes among the moves that have been undone and could still be redone.
    pub(super) fn undone_mistakes(&self) -> Vec<Incident> {
        let mut sheet: Sheet = self.sheet.clone();
        let mut incidents = Vec::new();
        for (undone, &at) in self.moves.iter().zip(&self.times).skip(self.played) {
            if let Some(mistake) = self.mistake_in(undone) {
                let kind = IncidentKind::Mistake(mistake);
                incidents.push(Incident { kind, at, after: self.played, board: sheet.board(&self.board) });
            }
            sheet = sheet.after(undone);
        }
        incidents
    }

    pub(super) fn mistake_in(&self, played: &Move) -> Option<Mistake> {
        Mistake::among(&played.claims().place, &played.claims().eliminate, self.puzzle.solution())
    }
}
