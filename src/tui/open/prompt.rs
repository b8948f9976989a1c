//! A place to type a path, or to paste where a paste arrives as single keys.

use std::cell::Cell;
use std::rc::Rc;

use crate::config::{Action, Context};
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition};
use crate::tui::parts::fold;

/// Room for any link or grid.
const LONGEST: usize = 1 << 16;
const ROWS_SHOWN: usize = 9;
const ABOUT: &str = "Paste a grid, a forum post or a link, or type the path of a file or a picture. The format is \
                     recognised by itself, and digits, candidates and the variant come along.";
const ABOUT_CHAINS: &str = "A written chain is checked on your board.";

/// Where the prompt leaves a written chain for the game below it.
pub type PendingChain = Rc<Cell<Option<String>>>;

/// Text that is opened on Enter, and stays here if it cannot be.
#[derive(Default)]
pub struct Prompt {
    text: String,
    pending_chain: Option<PendingChain>,
}

impl Prompt {
    pub const fn over_game(pending_chain: PendingChain) -> Self {
        Self { text: String::new(), pending_chain: Some(pending_chain) }
    }

    /// Hands a chain to the game, and leaves any other text to `open`.
    fn submit(&self, text: String, open: fn(String) -> Transition) -> Transition {
        let Some(pending_chain) = self.pending_chain.as_ref().filter(|_| super::is_chain(&text)) else {
            return open(text);
        };
        pending_chain.set(Some(text));
        Transition::Pop
    }
}

impl Screen for Prompt {
    fn keys(&self) -> Keys {
        let keys = Keys::typing(Context::List).offer_if(!self.text.trim().is_empty(), Action::Confirm, "open");
        keys.offer(Action::Close, if self.text.is_empty() { "back" } else { "clear" })
    }

    fn paste(&mut self, text: &str, _: &mut Services) -> Option<Transition> {
        // After a typed folder, a paste is the rest of the path.
        let whole = if self.text.ends_with(['/', '\\']) { format!("{}{text}", self.text) } else { text.to_owned() };
        self.text =
            if whole.len() <= LONGEST { whole.replace("\r\n", "\n").replace('\r', "\n") } else { String::new() };
        Some(self.submit(whole, super::text))
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        match input {
            Input::Text(text) if self.text.len() < LONGEST => self.text += &text,
            Input::Text(_) => services.warn("That is too long to type. Save it as a file, and give its path."),
            Input::Erase => drop(self.text.pop()),
            Input::Action(Action::Confirm) => {
                let text = self.text.trim_end_matches('\n').to_owned();
                // If this is one row of a grid that is arriving as keys, the next row goes below it.
                if !text.contains(['/', '\\']) && text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '-')
                {
                    self.text = format!("{text}\n");
                }
                return self.submit(text, super::typed);
            }
            Input::Action(Action::Close) if self.text.is_empty() => return Transition::Pop,
            Input::Action(Action::Close) => self.text.clear(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.page("Open a puzzle", "");
        let about = if self.pending_chain.is_some() { format!("{ABOUT} {ABOUT_CHAINS}") } else { ABOUT.to_owned() };
        let body = canvas.paragraph(body, &about, canvas.look.dim);
        let field = canvas.frame(Canvas::below(body, 1), ROWS_SHOWN);
        let lines = fold(&self.text, field.width.saturating_sub(1));
        let mut end = field;
        for (row, line) in field.rows().zip(&lines[lines.len().saturating_sub(field.height.into())..]) {
            end = canvas.write(row, line, canvas.look.text);
        }
        canvas.write(end, " ", canvas.look.selected);
    }
}
