//! The first two stages of a hint: the technique's name, then where to look. The player can solve on meanwhile.

use super::solving::{self, Solving};
use super::walking::Walking;
use super::{Mode, ModeChange, PlayState};
use crate::config::{Action, Context};
use crate::position::Position;
use crate::solve;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::BoardView;
use crate::tui::parts::{WalkViewer, with_article};
use crate::tui::stage::Panel;

pub const NOTHING_APPLIES: &str =
    "None of the techniques that are turned on applies here. The settings file can turn more of them on.";

/// A hint that has not reached its walk.
pub struct EarlyHint {
    viewer: WalkViewer,
    shows_where: bool,
}

impl EarlyHint {
    /// Counts the hint.
    pub fn new(viewer: WalkViewer, state: &mut PlayState) -> Self {
        state.count_hint(viewer.step());
        Self { viewer, shows_where: false }
    }

    /// For a player who already knows the technique.
    pub const fn at_where(mut self) -> Self {
        self.shows_where = true;
        self
    }
}

/// Looks for the easiest step.
pub fn next(position: Position, state: &mut PlayState, services: &mut Services) -> ModeChange {
    let ladder = state.ladder(&services.config);
    let notation = services.config.notation;
    let search = move |cancel: &_| {
        let step = solve::next_step(&position, &ladder, cancel)?;
        Ok(step.map(|step| WalkViewer::new(position.board().clone(), step, notation)))
    };
    ModeChange::search("Looking for a hint", search, |viewer, state, services| match viewer {
        Some(viewer) => ModeChange::replace(EarlyHint::new(viewer, state)),
        None => {
            services.warn(NOTHING_APPLIES);
            ModeChange::Stay
        }
    })
}

impl Mode for EarlyHint {
    fn keys(&self, state: &PlayState) -> Keys {
        let more = if self.shows_where { "walk me through it" } else { "where to look" };
        let keys = Keys::new(Context::Play).offer(Action::Hint, more).offer(Action::Close, "close");
        solving::keys(state, keys.also(&[Action::Confirm]))
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        match input {
            Input::Action(Action::Hint | Action::Confirm) if self.shows_where => {
                ModeChange::replace(Walking::new(self.viewer.clone()))
            }
            Input::Action(Action::Hint | Action::Confirm) => {
                self.shows_where = true;
                ModeChange::Stay
            }
            Input::Action(Action::Close) => ModeChange::Close,
            input => Solving.update(input, state, services),
        }
    }

    fn step(&self) -> Option<&Step> {
        Some(self.viewer.step())
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        let technique = self.viewer.step().technique;
        let look = canvas.look;
        let key = canvas.key(Action::Hint);
        let place = Some(&self.viewer.walk().clue).filter(|_| self.shows_where);
        let scene = place.map(|frame| &frame.scene);
        canvas.board(BoardView { board: self.viewer.board(), scene, ..state.view(canvas) });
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
