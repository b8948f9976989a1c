//! Steps through a walk, forwards and back, in any of its tellings.

use super::List;
use crate::config::{Action, Context};
use crate::explain::{self, Frame, Telling, Walk};
use crate::grid::{Board, Notation};
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys};
use crate::tui::board::BoardView;
use crate::tui::stage::Panel;

/// A step, and how far its walk has got.
#[derive(Clone, Debug)]
pub struct Player {
    board: Board,
    step: Step,
    /// The other ways of telling the step, the next one first.
    other_readings: Vec<Step>,
    telling: Telling,
    walk: Walk,
    index: usize,
    shows_written: bool,
}

impl Player {
    pub fn new(board: Board, step: Step, notation: Notation) -> Self {
        let other_readings = explain::readings(&board, &step).into_iter().skip(1).collect();
        let telling = Telling { notation, is_reversed: false };
        let walk = explain::walk(&board, &step, telling);
        Self { board, step, other_readings, telling, walk, index: 0, shows_written: false }
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The step, in the reading that is being shown.
    pub const fn step(&self) -> &Step {
        &self.step
    }

    pub const fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.walk.frames.get(self.index)
    }

    pub const fn is_at_end(&self) -> bool {
        self.index + 1 >= self.walk.frames.len()
    }

    /// The player's keys. `own` adds those of the screen, which come right after next and back.
    pub fn keys(&self, own: impl FnOnce(Keys) -> Keys) -> Keys {
        own(Keys::new(Context::Walk).offer_all(&[Action::Back, Action::Next], "step"))
            .offer_if(self.skip_target().is_some(), Action::SkipLemma, "skip lemma")
            .offer_if(self.walk.is_reversible, Action::Reverse, "reverse")
            .offer_if(!self.other_readings.is_empty(), Action::Reading, "retell")
            .offer_if(self.walk.written.is_some(), Action::Written, if self.shows_written { "text" } else { "chain" })
    }

    pub fn update(&mut self, input: &Input) {
        let last = self.walk.frames.len().saturating_sub(1);
        let was_written = std::mem::take(&mut self.shows_written);
        match *input {
            Input::Action(Action::Next) => self.index += 1,
            Input::Action(Action::Back) => self.index = self.index.saturating_sub(1),
            Input::Scroll(frames) => self.index = self.index.saturating_add_signed(frames),
            Input::Action(Action::SkipLemma) => self.index = self.skip_target().unwrap_or(self.index),
            Input::Action(Action::Written) => self.shows_written = !was_written,
            Input::Action(Action::Reverse) => self.retell(!self.telling.is_reversed),
            Input::Action(Action::Reading) if !self.other_readings.is_empty() => {
                let next = self.other_readings.remove(0);
                self.other_readings.push(std::mem::replace(&mut self.step, next));
                self.retell(false);
            }
            _ => {}
        }
        self.index = self.index.min(last);
    }

    /// The board of this frame, for a screen that adds to it.
    pub fn view<'a>(&'a self, canvas: &Canvas<'a>) -> BoardView<'a> {
        BoardView { scene: self.frame().map(|frame| &frame.scene), ..BoardView::new(&self.board, canvas.look) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.board(self.view(canvas));
        self.draw_panel(canvas);
    }

    pub fn draw_panel(&self, canvas: &mut Canvas) {
        let mut panel = Panel::walk(canvas.look, &self.walk, self.index);
        if let Some(chain) = panel.written.take_if(|_| self.shows_written) {
            panel.paragraphs = vec![(chain.to_owned(), canvas.look.accent)];
        }
        canvas.panel(panel);
    }

    /// Draws the finished pattern, beside the list of steps in which it is the selected one.
    pub fn draw_in_list<T>(&self, canvas: &mut Canvas, list: &List<T>) {
        canvas.board(BoardView { scene: self.walk.frames.last().map(|frame| &frame.scene), ..self.view(canvas) });
        let area = canvas.panel_below(&self.walk.title, &format!("{} of {}", list.position() + 1, list.len()));
        list.draw(canvas, area);
    }

    fn skip_target(&self) -> Option<usize> {
        self.frame()?.skip_to.filter(|&target| target > self.index)
    }

    fn retell(&mut self, is_reversed: bool) {
        self.telling.is_reversed = is_reversed;
        self.walk = explain::walk(&self.board, &self.step, self.telling);
        self.index = 0;
    }
}
