//! The last two stages of a hint: the walk, and applying its step.

use super::{Mode, Next, Table};
use crate::config::Action;
use crate::explain;
use crate::game::Move;
use crate::step::Technique;
use crate::tui::app::{Canvas, Input, Keys, Services, Transition};
use crate::tui::copy::CopyMenu;
use crate::tui::parts::Player;

/// A walk of a step that holds on the player's board.
pub struct Walking {
    player: Player,
}

impl Walking {
    pub const fn new(player: Player) -> Self {
        Self { player }
    }

    fn apply(&self, table: &mut Table, services: &mut Services) -> Next {
        let step = self.player.step();
        table.play(Move::step(step));
        if let Some(placed) = step.place.first() {
            table.cursor.0 = placed.cell;
        }
        if !table.game.is_solved() {
            let (conclusion, undo) = (explain::conclusion(step, services.config.notation), services.key(Action::Undo));
            services.say(format!("{} applied: {conclusion}. {undo} takes it back.", step.technique));
        }
        Next::Close
    }
}

impl Mode for Walking {
    fn keys(&self, _: &Table) -> Keys {
        let keys = self.player.keys(|keys| keys.offer(Action::Confirm, "apply").offer(Action::Close, "close"));
        keys.also(&[Action::Hint, Action::Copy])
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        match input {
            Input::Action(Action::Confirm) => return self.apply(table, services),
            Input::Action(Action::Hint) if self.player.is_at_end() => return self.apply(table, services),
            Input::Action(Action::Hint) => self.player.update(&Input::Action(Action::Next)),
            Input::Action(Action::Copy) => {
                return Next::Screen(Transition::push(CopyMenu::position(self.player.board())));
            }
            Input::Action(Action::Close) => return Next::Close,
            input => self.player.update(&input),
        }
        Next::Stay
    }

    fn technique(&self) -> Option<Technique> {
        Some(self.player.step().technique)
    }

    fn draw(&self, _: &Table, canvas: &mut Canvas) {
        self.player.draw(canvas);
    }
}
