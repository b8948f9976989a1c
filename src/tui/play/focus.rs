//! Choosing what to pick out on the board.

use super::{Mode, Next, Table};
use crate::config::{Action, Context};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::Focus;
use crate::tui::stage::Panel;

/// Waits for the one key that says what to focus on.
pub struct ChoosingFocus;

impl Mode for ChoosingFocus {
    fn keys(&self, _: &Table) -> Keys {
        let keys = Keys::new(Context::Play).digits("focus on a digit").offer(Action::Focus, "bivalue cells");
        keys.offer(Action::Clear, "no focus").offer(Action::Close, "back")
    }

    fn update(&mut self, input: Input, table: &mut Table, _: &mut Services) -> Next {
        table.focus = match input {
            Input::Digit(digit) | Input::Cell { digit: Some(digit), .. } => Focus::Digit(digit),
            Input::Action(Action::Focus) => Focus::Bivalue,
            Input::Action(Action::Clear) => Focus::None,
            _ => table.focus,
        };
        Next::Close
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        canvas.board(table.view(canvas));
        let text = format!(
            "Type a digit to see its places and its strong links, where X-Cycles live. Or press {} for the cells with \
             two candidates, where XY-Chains do.",
            canvas.key(Action::Focus)
        );
        canvas.panel(Panel::new(canvas.look, "Focus").paragraph(text, canvas.look.text));
    }
}
