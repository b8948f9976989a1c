//! The last two stages of a hint: the walk, and applying its step.

use super::{Mode, ModeChange, PlayState};
use crate::config::Action;
use crate::explain;
use crate::game::Move;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services, Transition};
use crate::tui::ask::InteractiveWalk;
use crate::tui::copy::CopyMenu;
use crate::tui::parts::WalkViewer;

/// A walk of a step that holds on the player's board.
pub struct Walking(InteractiveWalk);

impl Walking {
    pub const fn new(viewer: WalkViewer) -> Self {
        Self(InteractiveWalk::new(viewer))
    }
}

pub fn apply(step: &Step, state: &mut PlayState, services: &mut Services) -> ModeChange {
    state.play(Move::step(step));
    if let Some(placed) = step.place.first() {
        state.cursor.0 = placed.cell;
    }
    if !state.game.is_solved() {
        let conclusion = explain::conclusion(step, services.config.notation);
        let undo = services.key(Action::Undo);
        services.say(format!("{} applied: {conclusion}. {undo} takes it back.", step.technique));
    }
    ModeChange::Close
}

pub fn share(viewer: &WalkViewer) -> ModeChange {
    ModeChange::Screen(Transition::push(CopyMenu::step(viewer)))
}

impl Mode for Walking {
    fn keys(&self, _: &PlayState) -> Keys {
        let keys = self.0.keys(|keys| keys.offer(Action::Confirm, "apply").offer(Action::Close, "close"));
        if self.0.has_question() { keys } else { keys.offer(Action::Copy, "share").also(&[Action::Hint]) }
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let viewer = &self.0.viewer;
        match input {
            _ if self.0.has_question() => self.0.update(&input),
            Input::Action(Action::Confirm) => return apply(viewer.step(), state, services),
            Input::Action(Action::Hint) if viewer.is_at_end() => return apply(viewer.step(), state, services),
            Input::Action(Action::Hint) => self.0.update(&Input::Action(Action::Next)),
            Input::Action(Action::Copy) => return share(viewer),
            Input::Action(Action::Close) => return ModeChange::Close,
            Input::Digit(_) if !self.0.has_cursor() => {
                let [apply, close] = [Action::Confirm, Action::Close].map(|action| services.key(action));
                services.say(format!("To play on, leave the walk: {apply} applies its step, and {close} closes it."));
            }
            _ => self.0.update(&input),
        }
        ModeChange::Stay
    }

    fn step(&self) -> Option<&Step> {
        Some(self.0.viewer.step())
    }

    fn draw(&self, _: &PlayState, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
