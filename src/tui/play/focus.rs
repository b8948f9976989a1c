//! Choosing what to pick out on the board.

use super::{Mode, Next, Table};
use crate::config::{Action, Context};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::ask;
use crate::tui::stage::Panel;

/// Waits for the one key that says what to focus on.
pub struct ChoosingFocus;

impl Mode for ChoosingFocus {
    fn keys(&self, _: &Table) -> Keys {
        let keys = Keys::new(Context::Play).digits("focus on a digit").offer(Action::Focus, "bivalue cells");
        keys.offer(Action::Clear, "no focus").offer(Action::Close, "back")
    }

    fn update(&mut self, input: Input, table: &mut Table, _: &mut Services) -> Next {
        table.focus = ask::focus_of(&input, table.focus);
        Next::Close
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        canvas.board(table.view(canvas));
        let text = ask::focus_help(canvas);
        canvas.panel(Panel::new(canvas.look, "Focus").paragraph(text, canvas.look.text));
    }
}
