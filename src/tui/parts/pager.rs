//! Stepping through frames or pages, with the same keys everywhere.

use crate::config::Action;
use crate::tui::app::Input;

/// A place among so many frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pager {
    index: usize,
    last: usize,
}

impl Pager {
    /// At the first frame.
    pub const fn new(count: usize) -> Self {
        Self { index: 0, last: count.saturating_sub(1) }
    }

    pub const fn index(self) -> usize {
        self.index
    }

    pub const fn is_at_start(self) -> bool {
        self.index == 0
    }

    pub const fn is_at_end(self) -> bool {
        self.index == self.last
    }

    /// Stops at the last frame.
    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.last);
    }

    /// Follows Next, Back, the wheel, the page keys, Home and End.
    pub fn update(&mut self, input: &Input) {
        let frames = match *input {
            Input::Action(Action::Next) => 1,
            Input::Action(Action::Back) => -1,
            Input::Scroll(frames) => frames,
            _ => return,
        };
        self.go_to(self.index.saturating_add_signed(frames));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_leaves_the_frames() {
        let mut pager = Pager::new(5);
        let inputs =
            [Input::Action(Action::Back), Input::END, Input::Action(Action::Next), Input::Scroll(-3), Input::HOME];
        let visited = inputs.map(|input| {
            pager.update(&input);
            pager.index()
        });
        assert_eq!(visited, [0, 4, 4, 1, 0]);
    }
}
