//! Building a chain on the board, with keys or the mouse.

use crate::config::{Action, Context};
use crate::explain::{self, Frame, Highlight, Narrator, Scene, Shade, Words, joined};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Notation};
use crate::inquiry::{ChainBuilder, Refusal};
use crate::position::Position;
use crate::step::{Node, Step};
use crate::tui::app::{Canvas, Input, Keys};
use crate::tui::board::{BoardView, Focus};
use crate::tui::parts::{Cursor, counted, with_article};
use crate::tui::stage::Panel;

/// More next candidates than these are only shown on the board.
const MOST_NAMED: usize = 4;

/// What a digit key, or a click on a candidate, does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picking {
    Node,
    /// The members so far.
    Group(Option<Node>),
    Focus,
}

/// What takes the place of the text until the next key.
#[derive(Clone, Debug)]
enum Remark {
    Refused(Box<Frame>),
    Written(String),
}

/// A chain in the making. Its owner says what to do with the step that it proves.
#[derive(Clone, Debug)]
pub struct Builder {
    pub cursor: Cursor,
    pub focus: Focus,
    board: Board,
    notation: Notation,
    chain: ChainBuilder,
    frames: Vec<Frame>,
    proven: Option<Step>,
    picking: Picking,
    shows_next: bool,
    remark: Option<Remark>,
}

impl Builder {
    pub fn new(position: Position, cursor: Cursor, notation: Notation) -> Self {
        Self {
            cursor,
            focus: Focus::None,
            board: position.board().clone(),
            notation,
            chain: ChainBuilder::new(position),
            frames: Vec::new(),
            proven: None,
            picking: Picking::Node,
            shows_next: false,
            remark: None,
        }
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What the chain proves as it stands, verified.
    pub const fn proven(&self) -> Option<&Step> {
        self.proven.as_ref()
    }

    /// `when_proven` adds the owner's keys for a chain that proves something, such as Confirm.
    pub fn keys(&self, when_proven: impl FnOnce(Keys) -> Keys) -> Keys {
        let keys = Keys::new(Context::Chain).also(Cursor::ACTIONS);
        let has_nodes = !self.frames.is_empty();
        match self.picking {
            Picking::Focus => {
                let keys = keys.digits("focus on a digit").offer(Action::Focus, "bivalue cells");
                keys.offer(Action::Clear, "no focus").offer(Action::Close, "back")
            }
            Picking::Group(_) => {
                let keys = keys.digits("add or remove").offer(Action::Confirm, "group done");
                keys.offer(Action::Close, "no group").also(&[Action::Group])
            }
            Picking::Node => if self.proven.is_some() { when_proven(keys) } else { keys }
                .digits("pick")
                .offer_if(has_nodes, Action::Undo, "undo")
                .offer_if(has_nodes, Action::Hint, if self.shows_next { "hide next" } else { "show next" })
                .offer(Action::Close, "close")
                .offer(Action::Group, "group")
                .offer(Action::Focus, "focus")
                .offer_if(has_nodes, Action::Reverse, "flip")
                .offer_if(self.written().is_some(), Action::Written, "written")
                .also(&[Action::Clear]),
        }
    }

    /// Returns an action that is the owner's to act on: Close, or one that it added to the keys.
    pub fn update(&mut self, input: &Input) -> Option<Action> {
        let was_written = matches!(self.remark.take(), Some(Remark::Written(_)));
        self.cursor.update(input);
        if let Some(candidate) = super::picked(input, self.cursor).filter(|_| self.picking != Picking::Focus) {
            self.pick(candidate);
        }
        match (self.picking, input) {
            (Picking::Focus, _) => {
                self.focus = super::focus_of(input, self.focus);
                self.picking = Picking::Node;
            }
            (Picking::Group(group), Input::Action(Action::Group | Action::Confirm)) => {
                self.picking = Picking::Node;
                group.into_iter().for_each(|group| self.push(group));
            }
            (Picking::Group(_), Input::Action(Action::Close)) => self.picking = Picking::Node,
            (Picking::Node, &Input::Action(action)) => match action {
                Action::Group => self.picking = Picking::Group(None),
                Action::Focus => self.picking = Picking::Focus,
                Action::Hint => self.shows_next = !self.shows_next,
                Action::Written => self.remark = self.written().filter(|_| !was_written).map(Remark::Written),
                Action::Undo | Action::Clear => {
                    self.chain.undo();
                    self.review(Ok(()));
                }
                Action::Reverse => {
                    let flipped = self.chain.flip();
                    self.review(flipped);
                }
                _ if Cursor::ACTIONS.contains(&action) => {}
                _ => return Some(action),
            },
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let scene = self.scene();
        let scene = Some(&scene).filter(|scene| !scene.highlights.is_empty());
        // The focus draws every strong link of its digit, among which those of the chain would be lost.
        let focus = if self.proven.is_some() { Focus::None } else { self.focus };
        canvas.board(BoardView { cursor: Some(self.cursor.0), scene, focus, ..BoardView::new(&self.board, look) });
        let title = match (&self.proven, self.picking) {
            _ if matches!(self.remark, Some(Remark::Refused(_))) => "Refused: the chain is unchanged".to_owned(),
            (_, Picking::Focus) => "Focus".to_owned(),
            (_, Picking::Group(_)) => "Pick a group".to_owned(),
            (Some(step), _) => explain::title(&self.board, step, self.notation),
            (None, _) => "Build a chain".to_owned(),
        };
        let links = self.chain.nodes().len().saturating_sub(1);
        let corner = if links == 0 { String::new() } else { counted(links, "link") };
        let written = self.written();
        let panel =
            Panel { corner, told: &self.frames, written: written.as_deref(), legend: scene, ..Panel::new(look, title) };
        canvas.panel(match &self.remark {
            Some(Remark::Refused(frame)) if links > 0 && !self.is_closed() => {
                panel.paragraph(&frame.text, look.warning).paragraph(self.next_link(), look.dim)
            }
            Some(Remark::Refused(frame)) => panel.paragraph(&frame.text, look.warning),
            Some(Remark::Written(chain)) => Panel { written: None, ..panel }.paragraph(chain, look.accent),
            None => self.explain(panel, canvas),
        });
    }

    fn pick(&mut self, candidate: Candidate) {
        let Picking::Group(group) = self.picking else { return self.push(Node::of(candidate)) };
        if !self.board.contains(candidate) {
            return self.review(Err(Refusal::Absent(candidate)));
        }
        // A group is of one digit, so another digit starts it afresh.
        let cells = group.filter(|group| group.digit == candidate.digit).map_or(CellSet::EMPTY, |group| group.cells);
        let own = CellSet::only(candidate.cell);
        let cells = if cells.contains(candidate.cell) { cells - own } else { cells | own };
        self.picking = Picking::Group((!cells.is_empty()).then_some(Node { digit: candidate.digit, cells }));
    }

    fn push(&mut self, node: Node) {
        let pushed = self.chain.push(node);
        self.review(pushed);
    }

    /// Takes stock after a change to the chain, or says why there was none.
    fn review(&mut self, outcome: Result<(), Refusal>) {
        self.frames = self.chain.frames(self.notation);
        self.proven = self.chain.proven();
        let refused = |refusal: Refusal| refusal.frame(&self.board, self.notation, self.chain_scene());
        self.remark = outcome.err().map(refused).map(Box::new).map(Remark::Refused);
    }

    fn chain_scene(&self) -> Scene {
        self.frames.last().map(|frame| frame.scene.clone()).unwrap_or_default()
    }

    fn written(&self) -> Option<String> {
        let step = self.proven.as_ref()?;
        Some(explain::written(&self.board, step.chain()?, step, self.notation))
    }

    /// The candidates that can come next, if they have been asked for.
    fn shown_next(&self) -> Option<CandidateSet> {
        (self.shows_next && !self.frames.is_empty()).then(|| self.chain.next_candidates())
    }

    fn scene(&self) -> Scene {
        if let Some(Remark::Refused(frame)) = &self.remark {
            return frame.scene.clone();
        }
        let mut narrator = Narrator::new(&self.board, self.notation);
        narrator.scene = self.chain_scene();
        if let Some(step) = &self.proven {
            narrator.eliminate(step.eliminate);
            narrator.place(step.place);
        }
        let in_chain = self.chain.nodes().iter().fold(CandidateSet::EMPTY, |all, node| all | node.candidates());
        narrator.highlight(self.shown_next().unwrap_or_default() - in_chain, Highlight::Shade(Shade::Pink));
        if let Picking::Group(Some(group)) = self.picking {
            narrator.highlight(group.candidates(), Highlight::Pattern);
            narrator.bond(group);
        }
        narrator.scene
    }

    /// What has just happened, and then what to do next.
    fn explain<'a>(&self, panel: Panel<'a>, canvas: &Canvas) -> Panel<'a> {
        let (news, advice) = match (self.picking, self.frames.last(), &self.proven) {
            (Picking::Focus, ..) => return panel.paragraph(super::focus_help(canvas), canvas.look.text),
            (Picking::Group(_), ..) => (
                "A group is one digit in several cells, and is ON if any of them has it.".to_owned(),
                format!("Type the digit in each cell, or click it. Then press {}.", canvas.key(Action::Confirm)),
            ),
            (_, None, _) => (
                "Move to a cell and type one of its candidates, or click one.".to_owned(),
                "Then pick the next, and so on. Each link is checked as you make it.".to_owned(),
            ),
            (_, _, Some(step)) => (
                format!(
                    "That is {}! It proves that {}.",
                    with_article(step.technique),
                    explain::conclusion(step, self.notation)
                ),
                if self.is_closed() { String::new() } else { "You can also go on: it may prove more.".to_owned() },
            ),
            (_, Some(frame), None) => (frame.text.clone(), self.next_link().to_owned()),
        };
        let advice = self.shown_next().filter(|_| self.picking == Picking::Node).map_or(advice, |next| self.list(next));
        let panel = panel.paragraph(news, canvas.look.text);
        if advice.is_empty() { panel } else { panel.paragraph(advice, canvas.look.dim) }
    }

    fn is_closed(&self) -> bool {
        matches!(self.chain.nodes()[..], [first, .., last] if first == last)
    }

    fn next_link(&self) -> &'static str {
        match self.chain.nodes().len() {
            _ if self.is_closed() => "The loop is sound, but it has nothing to remove.",
            1 => "Next, pick a candidate that it sees. A strong link is the best start.",
            count if (count % 2 == 1) == self.chain.starts_on() => "Next, a weak link: pick a candidate that it sees.",
            _ => "Next, a strong link: its only partner in a cell or a region.",
        }
    }

    fn list(&self, next: CandidateSet) -> String {
        let words = Words { board: &self.board, notation: self.notation };
        let closes = self.chain.nodes().first().is_some_and(|first| first.candidates().intersects(&next));
        match next.len() {
            0 if self.is_closed() => "The loop is closed.".to_owned(),
            0 => "No single candidate can come next. Undo, or try a group.".to_owned(),
            count if closes && count > 1 => {
                "Next can be any pink one, or the first again, to close the loop.".to_owned()
            }
            1..=MOST_NAMED => {
                let names = next.iter().map(|each| format!("{} in {}", each.digit, words.cell(each.cell)));
                format!("Next can be {}.", joined(names, "or"))
            }
            count => format!("Next can be any of the {count} pink candidates."),
        }
    }
}
