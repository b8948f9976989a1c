//! Building a chain in a game, and then walking, applying or sharing what it proves.

use super::walking::{self, Walking};
use super::{Mode, Next, Table};
use crate::config::Action;
use crate::position::Position;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::ask::Builder;
use crate::tui::parts::Player;

struct Building(Builder);

pub fn start(position: Position, table: &mut Table, services: &mut Services) -> Next {
    let mut builder = Builder::new(position, table.cursor, services.config.notation);
    builder.focus = table.focus;
    Next::turn_into(Building(builder))
}

impl Mode for Building {
    fn keys(&self, _: &Table) -> Keys {
        self.0
            .keys(|keys| keys.offer(Action::WalkChain, "walk it").offer(Action::Confirm, "apply").also(&[Action::Copy]))
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        let action = self.0.update(&input);
        (table.cursor, table.focus) = (self.0.cursor, self.0.focus);
        let notation = services.config.notation;
        let player = |step: &_| Player::new(self.0.board().clone(), Clone::clone(step), notation);
        match (action, self.0.proven()) {
            (Some(Action::Close), _) => Next::Close,
            (Some(Action::Confirm), Some(step)) => walking::apply(step, table, services),
            (Some(Action::WalkChain), Some(step)) => Next::open(Walking::new(player(step))),
            (Some(Action::Copy), Some(step)) => {
                let mut finished = player(step);
                finished.update(&Input::Scroll(isize::MAX));
                walking::share(&finished)
            }
            _ => Next::Stay,
        }
    }

    fn step(&self) -> Option<&Step> {
        self.0.proven()
    }

    fn draw(&self, _: &Table, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
