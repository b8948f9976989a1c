//! Steps through a walk, forwards and back, in any of its readings.

use super::{List, Pager};
use crate::config::Action;
use crate::explain::{self, Frame, LinkKind, Scene, Walk, WalkOptions};
use crate::grid::{Board, CandidateSet, Notation};
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys};
use crate::tui::board::BoardView;
use crate::tui::stage::Panel;

/// A step, and how far its walk has got.
#[derive(Clone, Debug)]
pub struct WalkViewer {
    /// Where the step comes among several, such as `step 2 of 5`.
    pub place: Option<String>,
    /// The marks to show in place of every candidate, for a player who keeps only notes.
    pub marks: Option<CandidateSet>,
    board: Board,
    step: Step,
    /// The other ways of telling the step, the next one first.
    other_readings: Vec<Step>,
    options: WalkOptions,
    walk: Walk,
    pager: Pager,
    shows_written: bool,
}

impl WalkViewer {
    pub fn new(board: Board, step: Step, notation: Notation) -> Self {
        let other_readings = explain::readings(&board, &step).into_iter().skip(1).collect();
        let options = WalkOptions { notation, is_reversed: false };
        let walk = explain::walk(&board, &step, options);
        let pager = Pager::new(walk.frames.len());
        Self { place: None, marks: None, board, step, other_readings, options, walk, pager, shows_written: false }
    }

    /// Starts with these words over the finished pattern.
    pub fn with_introduction(mut self, text: String) -> Self {
        self.walk.frames.iter_mut().filter_map(|frame| frame.skip_to.as_mut()).for_each(|target| *target += 1);
        self.walk.frames.insert(0, Frame { text, scene: self.last_scene(), ..Frame::default() });
        self.pager = Pager::new(self.walk.frames.len());
        self
    }

    /// The whole pattern, with every conclusion.
    pub fn last_scene(&self) -> Scene {
        self.walk.last_scene()
    }

    pub const fn options(&self) -> WalkOptions {
        self.options
    }

    pub const fn is_at_start(&self) -> bool {
        self.pager.is_at_start()
    }

    pub fn can_skip(&self) -> bool {
        self.skip_target().is_some()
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
        self.walk.frames.get(self.pager.index())
    }

    pub const fn is_at_end(&self) -> bool {
        self.pager.is_at_end()
    }

    /// The walk's keys. `own` adds those of the screen, which come right after next and back.
    pub fn keys(&self, own: impl FnOnce(Keys) -> Keys) -> Keys {
        let skip = if self.frame().is_some_and(|frame| frame.is_outline) { "details" } else { "skip it" };
        let keys = Keys::walking(self.is_at_end()).offer_all(&[Action::Back, Action::Next], "step");
        own(keys.offer_if(self.can_skip(), Action::SkipLemma, skip))
            .also_if(self.walk.is_reversible, Action::Reverse)
            .also_if(!self.other_readings.is_empty(), Action::Reading)
            .also_if(self.walk.written.is_some(), Action::Written)
            .also_if(self.has_link_drawn_two_ways(), Action::Links)
    }

    fn has_link_drawn_two_ways(&self) -> bool {
        self.walk.frames.iter().flat_map(|frame| &frame.scene.links).any(|link| link.kind == LinkKind::StrongAsWeak)
    }

    pub fn update(&mut self, input: &Input) {
        let was_written = std::mem::take(&mut self.shows_written);
        match *input {
            Input::Action(Action::SkipLemma) => self.pager.go_to(self.skip_target().unwrap_or(self.pager.index())),
            Input::Action(Action::Written) => self.shows_written = !was_written,
            Input::Action(Action::Reverse) => self.rebuild_walk(!self.options.is_reversed),
            Input::Action(Action::Reading) if !self.other_readings.is_empty() => {
                let next = self.other_readings.remove(0);
                self.other_readings.push(std::mem::replace(&mut self.step, next));
                self.rebuild_walk(false);
            }
            _ => self.pager.update(input),
        }
    }

    /// The board of this frame, for a screen that adds to it.
    pub fn view<'a>(&'a self, canvas: &Canvas<'a>) -> BoardView<'a> {
        BoardView {
            marks: self.marks,
            scene: self.frame().map(|frame| &frame.scene),
            ..BoardView::new(&self.board, canvas.look)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.board(self.view(canvas));
        self.draw_panel(canvas);
    }

    pub fn draw_panel(&self, canvas: &mut Canvas) {
        let mut panel = Panel::walk(canvas.look, &self.walk, self.pager.index());
        if let Some(place) = &self.place {
            panel.title = format!("{}: {}", explain::capitalised(place), panel.title);
        }
        if let Some(chain) = panel.written.take_if(|_| self.shows_written) {
            panel.paragraphs = vec![(chain.to_owned(), canvas.look.accent)];
        }
        // A learner has enough to read. The written chain is a key away.
        panel.written = None;
        canvas.panel(panel);
    }

    /// Draws the finished pattern, beside the list of steps in which it is the selected one.
    pub fn draw_in_list<T>(&self, canvas: &mut Canvas, list: &List<T>) {
        canvas.board(BoardView { scene: Some(&self.last_scene()), ..self.view(canvas) });
        let area = canvas.panel_below(&self.walk.title, &format!("{} of {}", list.position() + 1, list.len()));
        list.draw(canvas, area);
    }

    fn skip_target(&self) -> Option<usize> {
        self.frame()?.skip_to.filter(|&target| target > self.pager.index())
    }

    fn rebuild_walk(&mut self, is_reversed: bool) {
        self.options.is_reversed = is_reversed;
        self.walk = explain::walk(&self.board, &self.step, self.options);
        self.pager = Pager::new(self.walk.frames.len());
    }
}
