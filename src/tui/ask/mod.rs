//! The learner's side of the board: building a chain and questioning a step. Nothing here knows of a game.

mod answer_viewer;
mod builder;
mod interactive_walk;
mod search_viewer;

pub use answer_viewer::AnswerViewer;
pub use builder::Builder;
pub use interactive_walk::InteractiveWalk;
pub use search_viewer::SearchViewer;

use super::app::{Canvas, Input};
use super::board::Focus;
use super::parts::Cursor;
use crate::config::Action;
use crate::grid::Candidate;

/// The candidate that a digit key or a click names, once the cursor has followed the input.
pub const fn picked(input: &Input, cursor: Cursor) -> Option<Candidate> {
    match *input {
        Input::Digit(digit) | Input::Cell { digit: Some(digit), .. } => Some(Candidate::new(cursor.0, digit)),
        _ => None,
    }
}

/// How to name a candidate, for the cell that the cursor is on.
pub fn pick_help(cursor: Cursor, canvas: &Canvas) -> String {
    format!("Move to its cell (now {}) and type its digit, or click it.", canvas.look.notation.cell(cursor.0))
}

/// The focus that the key after Focus asks for.
pub fn focus_of(input: &Input, old: Focus) -> Focus {
    match *input {
        Input::Digit(digit) | Input::Cell { digit: Some(digit), .. } => old.pressing(digit),
        Input::Action(Action::Focus) => Focus::Bivalue,
        Input::Action(Action::Clear) => Focus::None,
        _ => old,
    }
}

pub fn focus_help(canvas: &Canvas) -> String {
    format!(
        "Type a digit to see its places, and the same again for its strong links, where X-Cycles live. Or press {} for the cells with two \
         candidates, where XY-Chains do.",
        canvas.key(Action::Focus)
    )
}
