//! The first two stages of a hint: the technique's name, then where to look. The player can solve on meanwhile.

use super::solving::{self, Solving};
use super::walking::Walking;
use super::{Mode, Next, Table};
use crate::config::{Action, Context};
use crate::position::Position;
use crate::solve;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::BoardView;
use crate::tui::parts::{Player, with_article};
use crate::tui::stage::Panel;

pub const NOTHING_APPLIES: &str =
    "None of the techniques that are turned on applies here. The settings file can turn more of them on.";

/// A hint that has not reached its walk.
pub struct Nudge {
    player: Player,
    shows_where: bool,
}

impl Nudge {
    /// Counts the hint.
    pub fn new(player: Player, table: &mut Table) -> Self {
        table.count_hint(player.step());
        Self { player, shows_where: false }
    }

    /// For a player who already knows the technique.
    pub const fn at_where(mut self) -> Self {
        self.shows_where = true;
        self
    }
}

/// Looks for the easiest step.
pub fn next(position: Position, table: &mut Table, services: &mut Services) -> Next {
    let (ladder, notation) = (table.ladder(&services.config), services.config.notation);
    let search = move |cancel: &_| {
        let step = solve::next_step(&position, &ladder, cancel)?;
        Ok(step.map(|step| Player::new(position.board().clone(), step, notation)))
    };
    Next::search("Looking for a hint", search, |player, table, services| match player {
        Some(player) => Next::turn_into(Nudge::new(player, table)),
        None => {
            services.warn(NOTHING_APPLIES);
            Next::Stay
        }
    })
}

impl Mode for Nudge {
    fn keys(&self, table: &Table) -> Keys {
        let more = if self.shows_where { "walk me through it" } else { "where to look" };
        let keys = Keys::new(Context::Play).offer(Action::Hint, more).offer(Action::Close, "close");
        solving::keys(table, keys.also(&[Action::Confirm]))
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        match input {
            Input::Action(Action::Hint | Action::Confirm) if self.shows_where => {
                Next::turn_into(Walking::new(self.player.clone()))
            }
            Input::Action(Action::Hint | Action::Confirm) => {
                self.shows_where = true;
                Next::Stay
            }
            Input::Action(Action::Close) => Next::Close,
            input => Solving.update(input, table, services),
        }
    }

    fn step(&self) -> Option<&Step> {
        Some(self.player.step())
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        let (technique, look, key) = (self.player.step().technique, canvas.look, canvas.key(Action::Hint));
        let place = Some(&self.player.walk().clue).filter(|_| self.shows_where);
        let scene = place.map(|frame| &frame.scene);
        canvas.board(BoardView { board: self.player.board(), scene, ..table.view(canvas) });
        let (corner, text, more) = match place {
            Some(frame) => ("hint 2 of 3", frame.text.clone(), format!("{key} walks you through it.")),
            None => {
                let text = format!("There is {} to find.", with_article(technique));
                ("hint 1 of 3", text, format!("Try to spot it, or press {key} to learn where to look."))
            }
        };
        let panel = Panel { corner: corner.to_owned(), legend: scene, ..Panel::new(look, technique.name()) };
        canvas.panel(panel.paragraph(text, look.text).paragraph(more, look.dim));
    }
}
