//! The last two stages of a hint: the walk, and applying its step.

use super::{Mode, ModeChange, PlayState};
use crate::config::Action;
use crate::explain::{self, Words};
use crate::game::Marks;
use crate::grid::Board;
use crate::solve::Payoff;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services, Transition};
use crate::tui::ask::{InteractiveWalk, SearchViewer};
use crate::tui::copy::CopyMenu;
use crate::tui::parts::WalkViewer;

/// A walk of a step that holds on the player's board.
pub struct Walking(InteractiveWalk);

impl Walking {
    pub const fn new(viewer: WalkViewer) -> Self {
        Self(InteractiveWalk::new(viewer))
    }
}

/// `board` is the one that the step was found on, which has every candidate even if the player keeps only notes.
pub fn apply(board: &Board, step: &Step, state: &mut PlayState, services: &mut Services) -> ModeChange {
    let is_noted = state.play_step(step);
    if let Some(placed) = step.place.first() {
        state.cursor.0 = placed.cell;
    }
    if !state.game.is_solved() {
        let conclusion = explain::conclusion(step, services.config.notation);
        let undo = services.key(Action::Undo);
        let kept = match state.game.marks {
            _ if is_noted => " It is in your notes.",
            Marks::None | Marks::Notes if step.place.is_empty() => " Hints remember that.",
            _ => "",
        };
        let applied = format!("{} applied: {conclusion}.{kept}", step.technique);
        if step.technique.is_basic() {
            services.say(format!("{applied} {undo} takes it back."));
        } else {
            let payoff = Payoff::of(board, step);
            let words = Words { board, notation: services.config.notation };
            let outcome = explain::outcome(words, payoff, state.plan.outlook(board, step));
            let routine = format!(" {} plays the routine.", services.key(Action::Routine));
            services.say(format!("{applied} {outcome}{}", if payoff.opens > 0 { &routine } else { "" }));
        }
    }
    ModeChange::Close
}

pub fn share(viewer: &WalkViewer) -> ModeChange {
    ModeChange::Screen(Transition::push(CopyMenu::step(viewer)))
}

impl Mode for Walking {
    fn keys(&self, _: &PlayState) -> Keys {
        let viewer = &self.0.viewer;
        let keys = self.0.keys(|keys| {
            let keys = keys.offer(Action::Confirm, "apply").offer(Action::Close, "close").also(&[Action::Search]);
            if viewer.is_at_end() { SearchViewer::offer(keys, viewer.step()) } else { keys }
        });
        if self.0.has_question() { keys } else { keys.offer(Action::Copy, "share").also(&[Action::Hint]) }
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let viewer = &self.0.viewer;
        match input {
            _ if self.0.has_question() => self.0.update(&input),
            Input::Action(Action::Confirm) => return apply(viewer.board(), viewer.step(), state, services),
            Input::Action(Action::Hint) if viewer.is_at_end() => {
                return apply(viewer.board(), viewer.step(), state, services);
            }
            Input::Action(Action::Hint) => self.0.update(&Input::Action(Action::Next)),
            Input::Action(Action::Search) => {
                return ModeChange::Screen(SearchViewer::open(viewer.board(), viewer.step(), services));
            }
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
