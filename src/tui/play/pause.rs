//! A pause: the clock stands still, and the puzzle is hidden.

use super::{Mode, ModeChange, PlayState};
use crate::config::{Action, Context};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::parts::clock;

pub struct Paused;

impl Mode for Paused {
    fn keys(&self, _: &PlayState) -> Keys {
        Keys::new(Context::Play).offer(Action::Confirm, "play on").also(&[Action::Pause, Action::Close])
    }

    fn update(&mut self, input: Input, _: &mut PlayState, _: &mut Services) -> ModeChange {
        if matches!(input, Input::Action(_)) { ModeChange::Close } else { ModeChange::Stay }
    }

    fn stops_clock(&self) -> bool {
        true
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        let time = if canvas.config().clock { format!(" at {}", clock(state.game.clock)) } else { String::new() };
        canvas.page(&format!("Paused{time}"), "The clock has stopped, and the game is saved.");
    }
}
