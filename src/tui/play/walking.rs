//! The last two stages of a hint: the walk, and applying its step.

use super::{Mode, Next, Table};
use crate::config::Action;
use crate::explain;
use crate::game::Move;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services, Transition};
use crate::tui::ask::Tour;
use crate::tui::copy::CopyMenu;
use crate::tui::parts::Player;

/// A walk of a step that holds on the player's board.
pub struct Walking(Tour);

impl Walking {
    pub const fn new(player: Player) -> Self {
        Self(Tour::new(player))
    }
}

pub fn apply(step: &Step, table: &mut Table, services: &mut Services) -> Next {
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

pub fn share(player: &Player) -> Next {
    Next::Screen(Transition::push(CopyMenu::step(player)))
}

impl Mode for Walking {
    fn keys(&self, _: &Table) -> Keys {
        let keys = self.0.keys(|keys| keys.offer(Action::Confirm, "apply").offer(Action::Close, "close"));
        if self.0.is_aside() { keys } else { keys.offer(Action::Copy, "share").also(&[Action::Hint]) }
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        let player = &self.0.player;
        match input {
            _ if self.0.is_aside() => self.0.update(&input),
            Input::Action(Action::Confirm) => return apply(player.step(), table, services),
            Input::Action(Action::Hint) if player.is_at_end() => return apply(player.step(), table, services),
            Input::Action(Action::Hint) => self.0.update(&Input::Action(Action::Next)),
            Input::Action(Action::Copy) => return share(player),
            Input::Action(Action::Close) => return Next::Close,
            Input::Digit(_) if !self.0.has_cursor() => {
                let [apply, close] = [Action::Confirm, Action::Close].map(|action| services.key(action));
                services.say(format!("To play on, leave the walk: {apply} applies its step, and {close} closes it."));
            }
            _ => self.0.update(&input),
        }
        Next::Stay
    }

    fn step(&self) -> Option<&Step> {
        Some(self.0.player.step())
    }

    fn draw(&self, _: &Table, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
