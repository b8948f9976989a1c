//! The chosen cell.

use crate::config::Action;
use crate::grid::Cell;
use crate::tui::app::Input;

/// A cell that follows the arrows and the mouse, and wraps at the edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub Cell);

impl Cursor {
    pub const ACTIONS: &[Action] = &[Action::Up, Action::Down, Action::Left, Action::Right];

    /// Moves, if the input is a movement or a click on the board.
    pub fn update(&mut self, input: &Input) {
        let (down, right) = match input {
            Input::Action(Action::Up) => (8, 0),
            Input::Action(Action::Down) => (1, 0),
            Input::Action(Action::Left | Action::WalkLeft) => (0, 8),
            Input::Action(Action::Right | Action::WalkRight) => (0, 1),
            Input::Cell { cell, .. } => return self.0 = *cell,
            _ => return,
        };
        self.0 = Cell::at((self.0.row() + down) % 9, (self.0.column() + right) % 9);
    }
}
