//! A row of choices that left and right move through.

use ratatui::layout::Rect;

use crate::config::Action;
use crate::tui::app::{Canvas, Input};

/// Named values, one of them chosen.
#[derive(Clone, Debug)]
pub struct Tabs<T> {
    tabs: Vec<(T, String)>,
    chosen: usize,
}

impl<T> Tabs<T> {
    pub const ACTIONS: &[Action] = &[Action::Left, Action::Right];

    pub fn new(tabs: impl IntoIterator<Item = (T, String)>) -> Self {
        Self { tabs: tabs.into_iter().collect(), chosen: 0 }
    }

    pub fn chosen(&self) -> Option<&T> {
        self.tabs.get(self.chosen).map(|(value, _)| value)
    }

    pub fn update(&mut self, input: &Input) {
        let count = self.tabs.len().max(1);
        self.chosen = match *input {
            Input::Action(Action::Left) => self.chosen + count - 1,
            Input::Action(Action::Right) => self.chosen + 1,
            Input::Tab(index) => index,
            _ => self.chosen,
        } % count;
    }

    /// Draws on the first row of the area, and returns what is left of it after a blank row.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let width_from = |first: usize| self.tabs[first..=self.chosen].iter().map(|(_, name)| name.len() + 3).sum();
        let first = (0..self.chosen).find(|&first| usize::from(area.width) >= width_from(first)).unwrap_or(self.chosen);
        let mut rest = Rect { height: 1, ..area };
        for (index, (_, name)) in self.tabs.iter().enumerate().skip(first) {
            let style = match index == self.chosen {
                true => canvas.look.selected,
                false => canvas.look.dim,
            };
            let after = canvas.write(rest, &format!(" {name} "), style);
            canvas.target(Rect { width: after.x - rest.x, ..rest }, Input::Tab(index));
            rest = canvas.write(after, " ", canvas.look.dim);
        }
        Canvas::below(area, 2)
    }
}
