//! A walk that can be interrupted with a question about any candidate.

use crate::config::{Action, Context};
use crate::explain::{Role, Walk, Words};
use crate::grid::{Candidate, Cell};
use crate::inquiry;
use crate::tui::app::{Canvas, Input, Keys};
use crate::tui::board::BoardView;
use crate::tui::parts::{Cursor, Player};
use crate::tui::stage::Panel;

const CURSOR_ACTIONS: &[Action] = &[Action::Up, Action::Down, Action::WalkLeft, Action::WalkRight];

#[derive(Clone, Debug)]
enum Aside {
    None,
    Picking,
    Answering { candidate: Candidate, answer: Box<Walk>, index: usize },
}

/// A [`Player`] with a cursor. The walk stays where it is while a question is answered.
#[derive(Clone, Debug)]
pub struct Tour {
    pub player: Player,
    /// Hidden until it is wanted, as it would be taken for part of the pattern.
    cursor: Option<Cursor>,
    aside: Aside,
}

impl Tour {
    pub const fn new(player: Player) -> Self {
        Self { player, cursor: None, aside: Aside::None }
    }

    /// Whether a question has the keys.
    pub const fn is_aside(&self) -> bool {
        !matches!(self.aside, Aside::None)
    }

    /// Whether a digit would ask about a candidate.
    pub const fn has_cursor(&self) -> bool {
        self.cursor.is_some()
    }

    /// `own` adds the owner's keys, which work while no question is open.
    pub fn keys(&self, own: impl FnOnce(Keys) -> Keys) -> Keys {
        match self.aside {
            Aside::None => self.player.keys(|keys| own(keys).offer(Action::Why, "why?")).also(CURSOR_ACTIONS),
            Aside::Picking => Keys::new(Context::Play)
                .offer_all(&[Action::Left, Action::Down, Action::Up, Action::Right], "move")
                .digits("ask about that candidate")
                .offer(Action::Close, "back to the walk"),
            Aside::Answering { .. } => Keys::new(Context::Walk)
                .offer_all(&[Action::Back, Action::Next], "step")
                .offer(Action::Close, "back to the walk")
                .offer(Action::Why, "ask about another")
                .also(&[Action::Confirm]),
        }
    }

    pub fn update(&mut self, input: &Input) {
        let was_shown = self.cursor.is_some();
        let is_movement = matches!(input, Input::Action(action) if CURSOR_ACTIONS.contains(action));
        if is_movement || matches!(input, Input::Cell { .. } | Input::Action(Action::Why)) {
            self.cursor = Some(self.cursor.unwrap_or_else(|| self.likely_cell()));
        }
        // The first movement only shows where the cursor is.
        if let Some(cursor) = self.cursor.as_mut().filter(|_| was_shown || !is_movement) {
            cursor.update(input);
        }
        if let Some(candidate) = self.cursor.and_then(|cursor| super::picked(input, cursor)) {
            return self.ask(candidate);
        }
        match (&mut self.aside, input) {
            (_, Input::Action(Action::Why)) => self.aside = Aside::Picking,
            (Aside::None, _) => self.player.update(input),
            (_, Input::Action(Action::Close | Action::Confirm)) => self.resume(),
            (Aside::Answering { answer, index, .. }, _) => {
                let last = answer.frames.len().saturating_sub(1);
                match *input {
                    Input::Action(Action::Next) if *index == last => self.resume(),
                    Input::Action(Action::Next) => *index += 1,
                    Input::Action(Action::Back) => *index = index.saturating_sub(1),
                    Input::Scroll(frames) => *index = index.saturating_add_signed(frames).min(last),
                    _ => {}
                }
            }
            (Aside::Picking, _) => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (look, view) = (canvas.look, self.player.view(canvas));
        let pointing = BoardView { cursor: self.cursor.map(|cursor| cursor.0), ..view };
        match (&self.aside, self.cursor) {
            (Aside::Answering { candidate, answer, index }, _) => {
                let scene = answer.frames.get(*index).map(|frame| &frame.scene);
                let selected = Some(*candidate).filter(|&candidate| self.player.board().contains(candidate));
                canvas.board(BoardView { scene, selected, ..view });
                canvas.panel(Panel::walk(look, answer, *index));
            }
            (Aside::Picking, Some(cursor)) => {
                canvas.board(pointing);
                let panel = Panel { legend: view.scene, ..Panel::new(look, "Which candidate?") };
                let about = "Ask why this step removes a candidate, or why it leaves one alone.";
                canvas
                    .panel(panel.paragraph(about, look.text).paragraph(super::pick_help(cursor, canvas), look.accent));
            }
            _ => {
                canvas.board(pointing);
                self.player.draw_panel(canvas);
            }
        }
    }

    fn ask(&mut self, candidate: Candidate) {
        let (board, notation) = (self.player.board(), self.player.telling().notation);
        let title = format!("What about {}?", Words { board, notation }.candidate(candidate));
        let frames = inquiry::question(board, self.player.step(), candidate, notation);
        self.aside =
            Aside::Answering { candidate, answer: Box::new(Walk { title, frames, ..Walk::default() }), index: 0 };
    }

    fn resume(&mut self) {
        (self.aside, self.cursor) = (Aside::None, None);
    }

    /// The cell that this frame is most likely to raise a question about.
    fn likely_cell(&self) -> Cursor {
        let roles = || self.player.frame().into_iter().flat_map(|frame| &frame.scene.roles);
        let with = |wanted| roles().find(|(_, role)| **role == wanted).map(|(&cell, _)| cell);
        Cursor(
            [Role::Target, Role::Solved, Role::Start, Role::Pattern]
                .into_iter()
                .find_map(with)
                .unwrap_or(Cell::at(4, 4)),
        )
    }
}
