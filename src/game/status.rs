//! Whether a game can be reasoned from, and the way back when it cannot.

use super::{Game, Move, Sheet};
use crate::grid::{Candidate, CellSet};
use crate::position::{Mistake, Position, Unusable};

/// What a hint finds when it looks at the player's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardStatus {
    Sound(Box<Position>),
    /// There is at least one.
    Mistakes(Vec<Mistake>),
    /// The player has cleared digits that the puzzle needed to have one solution.
    Unusable(Unusable),
}

impl Game {
    /// The wrong digits, or else the true candidates that were ruled out. A note that was never made is no mistake.
    pub fn mistakes(&self) -> Vec<Mistake> {
        Mistake::all(&self.board, self.puzzle.solution())
    }

    pub fn status(&self) -> BoardStatus {
        let mistakes = self.mistakes();
        if !mistakes.is_empty() {
            return BoardStatus::Mistakes(mistakes);
        }
        Position::new(self.board.clone())
            .map_or_else(BoardStatus::Unusable, |sound| BoardStatus::Sound(Box::new(sound)))
    }

    /// How many moves ago the board last had no mistake. None if it was opened with one.
    pub fn moves_since_sound(&self) -> Option<usize> {
        let first = Sheet::new(&self.opening);
        let later = self.moves[..self.played].iter().scan(first.clone(), |sheet, played| {
            *sheet = sheet.clone().after(played);
            Some(sheet.clone())
        });
        let sheets = std::iter::once(first).chain(later).enumerate();
        let sound =
            sheets.filter(|(_, sheet)| Mistake::all(&sheet.board(&self.board), self.puzzle.solution()).is_empty());
        sound.last().map(|(played, _)| self.played - played)
    }

    /// Undoes moves back to the last sound position. If there never was one, resets the cells that are wrong.
    pub fn recover(&mut self) {
        if let Some(moves) = self.moves_since_sound() {
            self.go_to(self.played - moves);
            return;
        }
        let solution = self.puzzle.solution();
        let wrong: CellSet = self.mistakes().into_iter().map(Mistake::cell).collect();
        let cleared = self.sheet.clone().after(&Move::Reset(wrong));
        let board = cleared.board(&self.board);
        let is_lost = |cell| !board.contains(Candidate::new(cell, solution.digit(cell)));
        self.play(Move::Reset(wrong | board.open().iter().filter(|&cell| is_lost(cell)).collect()));
    }
}
