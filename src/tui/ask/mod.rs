//! The learner's side of the board: building a chain and questioning a step. Nothing here knows of a game.

mod builder;

pub use builder::Builder;

use super::app::{Canvas, Input};
use super::board::Focus;
use crate::config::Action;

/// The focus that the key after Focus asks for.
pub const fn focus_of(input: &Input, old: Focus) -> Focus {
    match *input {
        Input::Digit(digit) | Input::Cell { digit: Some(digit), .. } => Focus::Digit(digit),
        Input::Action(Action::Focus) => Focus::Bivalue,
        Input::Action(Action::Clear) => Focus::None,
        _ => old,
    }
}

pub fn focus_help(canvas: &Canvas) -> String {
    format!(
        "Type a digit to see its places and its strong links, where X-Cycles live. Or press {} for the cells with two \
         candidates, where XY-Chains do.",
        canvas.key(Action::Focus)
    )
}
