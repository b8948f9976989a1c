//! What the words and marks on the screen below mean.

use super::app::{Canvas, Input, Keys, Screen, Services, Transition};
use super::parts::Pager;
use crate::config::{Action, Context};
use crate::explain::Term;

pub struct Terms {
    terms: Vec<Term>,
    /// At the first term that shows.
    pager: Pager,
}

impl Terms {
    pub fn open(terms: Vec<Term>) -> Transition {
        Transition::push(Self { pager: Pager::new(terms.len()), terms })
    }
}

impl Screen for Terms {
    fn keys(&self) -> Keys {
        let keys = Keys::new(Context::List).offer(Action::Close, "back");
        keys.offer_all(&[Action::Up, Action::Down], "scroll").also(&[Action::Confirm, Action::Terms])
    }

    fn update(&mut self, input: Input, _: &mut Services) -> Transition {
        match input {
            Input::Action(Action::Close | Action::Confirm | Action::Terms) => return Transition::Pop,
            Input::Action(Action::Up) => self.pager.update(&Input::Scroll(-1)),
            Input::Action(Action::Down) => self.pager.update(&Input::Scroll(1)),
            input => self.pager.update(&input),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        const NAME_WIDTH: u16 = 17;
        let look = canvas.look;
        let mut rest = canvas.page("What this frame's words and marks mean", "");
        for Term { name, meaning } in &self.terms[self.pager.index()..] {
            let mut left = rest;
            left.width = NAME_WIDTH - 2;
            let mut right = rest;
            right.x += NAME_WIDTH;
            right.width -= NAME_WIDTH;
            let lines = |text, width: u16| textwrap::wrap(text, usize::from(width)).len() as u16;
            let height = lines(name, left.width).max(lines(meaning, right.width));
            if height >= rest.height {
                canvas.write(rest, &format!("{} more", canvas.glyph("↓", "v")), look.dim);
                return;
            }
            canvas.paragraph(left, name, look.accent);
            canvas.paragraph(right, meaning, look.text);
            rest = Canvas::below(rest, height);
        }
    }
}
