//! Building a chain on the board, with keys or the mouse.

use crate::config::{Action, Context};
use crate::explain::{self, Frame, Highlight, Narrator, Role, Scene, Words, capitalised};
use crate::grid::{Board, Candidate, CellSet, Digit, Notation};
use crate::inquiry::{ChainBuilder, Coach, Refusal, Toolkit};
use crate::position::Position;
use crate::step::{Form, Node, Step};
use crate::tui::app::{Canvas, Input, Keys};
use crate::tui::board::{BoardView, Focus};
use crate::tui::parts::{Cursor, counted, with_article};
use crate::tui::stage::Panel;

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
    /// The links that a drill asks for. In an XY-Chain, any pick then takes its whole cell.
    pub toolkit: Option<Toolkit>,
    /// What to say while the chain is empty.
    pub task: Option<String>,
    /// A candidate that the player has said the chain removes.
    pub claim: Option<Candidate>,
    /// How many pieces of advice the coach has given.
    pub advice_given: u32,
    /// A drill asks for one chain, so only a game allows branches.
    can_branch: bool,
    board: Board,
    notation: Notation,
    chain: ChainBuilder,
    frames: Vec<Frame>,
    proven: Option<Step>,
    picking: Picking,
    /// The coach's advice on the chain as it stands: what is showing, and then what is still to come.
    advice: Vec<Frame>,
    remark: Option<Remark>,
}

impl Builder {
    pub fn new(position: Position, cursor: Cursor, notation: Notation) -> Self {
        Self {
            cursor,
            focus: Focus::None,
            toolkit: None,
            task: None,
            claim: None,
            advice_given: 0,
            can_branch: false,
            board: position.board().clone(),
            notation,
            chain: ChainBuilder::new(position),
            frames: Vec::new(),
            proven: None,
            picking: Picking::Node,
            advice: Vec::new(),
            remark: None,
        }
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn allow_branches(&mut self, allows_uniqueness: bool) {
        self.can_branch = true;
        self.chain.allows_uniqueness = allows_uniqueness;
    }

    fn is_branching(&self) -> bool {
        self.chain.branches().next().is_some()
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
                .offer_if(self.toolkit == Some(Toolkit::Cells), Action::Pick, "pick cell")
                .offer_if(has_nodes || self.is_branching(), Action::Undo, "undo")
                .offer_if(has_nodes && self.is_branching(), Action::Branch, "next branch")
                .offer_if(
                    self.proven.is_none() && !self.is_branching(),
                    Action::Hint,
                    if self.advice.len() > 1 { "more help" } else { "coach" },
                )
                .offer(Action::Close, "close")
                .offer(Action::Focus, "focus")
                .offer_if(self.toolkit.is_none(), Action::Group, "group")
                .offer_if(has_nodes && self.toolkit.is_none() && !self.is_branching(), Action::Reverse, "flip")
                .offer_if(has_nodes && self.can_branch && !self.is_branching(), Action::Branch, "branch")
                .offer_if(self.written().is_some(), Action::Written, "written")
                .also(&[Action::Clear, Action::Pick, Action::Group, Action::Reverse]),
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
            (Picking::Node, Input::Cell { digit: None, .. } | Input::Action(Action::Pick)) => self.pick_cell(),
            (Picking::Node, &Input::Action(action)) => match action {
                Action::Group => self.picking = Picking::Group(None),
                Action::Focus => self.picking = Picking::Focus,
                Action::Hint => self.ask_coach(),
                Action::Written => self.remark = self.written().filter(|_| !was_written).map(Remark::Written),
                Action::Undo | Action::Clear => {
                    self.chain.undo();
                    self.review(Ok(()));
                }
                Action::Branch => {
                    let branched = self.chain.branch();
                    self.review(branched);
                }
                Action::Reverse if self.is_branching() => {}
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
        let focus = if self.proven.is_some() || !self.advice.is_empty() { Focus::None } else { self.focus };
        canvas.board(BoardView { cursor: Some(self.cursor.0), scene, focus, ..BoardView::new(&self.board, look) });
        let title = match (&self.proven, self.picking) {
            _ if matches!(self.remark, Some(Remark::Refused(_))) => "Refused: the chain is unchanged".to_owned(),
            (_, Picking::Focus) => "Focus".to_owned(),
            (_, Picking::Group(_)) => "Pick a group".to_owned(),
            (Some(step), _) => explain::title(&self.board, step, self.notation),
            (None, _) if !self.advice.is_empty() => "The coach".to_owned(),
            (None, _) if self.is_branching() => format!("Build branch {}", self.chain.branches().count() + 1),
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
        let Picking::Group(group) = self.picking else { return self.pick_candidate(candidate) };
        if !self.board.contains(candidate) {
            return self.review(Err(Refusal::Absent(candidate)));
        }
        // A group is of one digit, so another digit starts it afresh.
        let cells = group.filter(|group| group.digit == candidate.digit).map_or(CellSet::EMPTY, |group| group.cells);
        let own = CellSet::only(candidate.cell);
        let cells = if cells.contains(candidate.cell) { cells - own } else { cells | own };
        self.picking = Picking::Group((!cells.is_empty()).then_some(Node { digit: candidate.digit, cells }));
    }

    fn pick_candidate(&mut self, candidate: Candidate) {
        let node = Node::of(candidate);
        let is_whole_cell = self.toolkit == Some(Toolkit::Cells) && self.board.marks(candidate.cell).len() == 2;
        let nodes = self.chain.nodes();
        let newest = if self.chain.grew_at_start() { nodes.first() } else { nodes.last() };
        match newest {
            _ if !is_whole_cell || !self.board.contains(candidate) => self.push(node),
            // The other candidate of the cell has come with the first.
            Some(newest) if *newest == node => {}
            Some(_) => self.pick_cell(),
            None => {
                let pushed = self.chain.start_in_cell(candidate);
                self.review(pushed);
            }
        }
    }

    /// Takes the digit that the chain keeps to, or else both candidates of a cell that has only two.
    fn pick_cell(&mut self) {
        let cell = self.cursor.0;
        if let Some(digit) = self.only_digit() {
            return self.push(Node::of(Candidate::new(cell, digit)));
        }
        if let Some(pushed) = self.chain.push_cell(cell) {
            self.review(pushed);
        } else if self.board.open().contains(cell) {
            let text =
                format!("{} has more than two candidates, so type the one that you mean.", self.notation.cell(cell));
            self.remark =
                Some(Remark::Refused(Box::new(Frame { text, scene: self.chain_scene(), ..Frame::default() })));
        }
    }

    fn only_digit(&self) -> Option<Digit> {
        match (self.focus, self.chain.nodes().first()) {
            (_, Some(first)) if self.toolkit == Some(Toolkit::OneDigit) => Some(first.digit),
            (Focus::Places(digit) | Focus::Digit(digit), _) if self.toolkit != Some(Toolkit::Cells) => Some(digit),
            _ => None,
        }
    }

    fn ask_coach(&mut self) {
        match self.advice.len() {
            0 => self.advice = Coach { chain: &self.chain, toolkit: self.toolkit, notation: self.notation }.advice(),
            1 => return self.advice.clear(),
            _ => _ = self.advice.remove(0),
        }
        self.advice_given += 1;
    }

    fn push(&mut self, node: Node) {
        let pushed = self.chain.push(node);
        self.review(pushed);
    }

    /// Takes stock after a change to the chain, or says why there was none.
    fn review(&mut self, outcome: Result<(), Refusal>) {
        self.frames = self.chain.frames(self.notation);
        self.proven = self.chain.proven();
        self.advice.clear();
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

    fn scene(&self) -> Scene {
        if let Some(Remark::Refused(frame)) = &self.remark {
            return frame.scene.clone();
        }
        let mut narrator = Narrator::new(&self.board, self.notation);
        narrator.scene = self.advice.first().map_or_else(|| self.chain_scene(), |frame| frame.scene.clone());
        for nodes in self.chain.branches() {
            let marked = narrator.scene.highlights.keys().copied().collect();
            let ends = nodes[0].candidates() | nodes[nodes.len() - 1].candidates();
            narrator.highlight(ends - marked, Highlight::Pattern);
            narrator.set_role(nodes[0].cells, Role::Start);
        }
        if let Some(step) = &self.proven {
            if let Some((first, last)) = step.chain().filter(|chain| chain.form == Form::Open).map(|chain| chain.ends())
            {
                narrator.mark_ends(first, last);
            }
            narrator.eliminate(step.eliminate);
            narrator.place(step.place);
        }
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
            _ if !self.advice.is_empty() => return panel.paragraph(&self.advice[0].text, canvas.look.accent),
            (_, None, None) if self.is_branching() => (
                "Pick the candidate that this branch supposes true.".to_owned(),
                "The branches must start from every case: all of a cell or a region, or every way out of a pattern."
                    .to_owned(),
            ),
            (_, None, None) => match &self.task {
                Some(task) => (task.clone(), String::new()),
                None => (
                    "Move to a cell and type one of its candidates, or click one.".to_owned(),
                    format!(
                        "Then pick the next, at either end. {} takes a whole two-candidate cell. Each link is checked as you make it.",
                        canvas.key(Action::Pick)
                    ),
                ),
            },
            (_, _, Some(step)) => (
                format!(
                    "That is {}! It proves that {}.",
                    with_article(step.technique),
                    explain::conclusion(step, self.notation)
                ),
                if self.is_closed() { String::new() } else { "You can also go on: it may prove more.".to_owned() },
            ),
            (_, Some(frame), None) => (self.news(frame), self.next_link()),
        };
        let panel = panel.paragraph(news, canvas.look.text);
        if advice.is_empty() { panel } else { panel.paragraph(advice, canvas.look.dim) }
    }

    fn is_closed(&self) -> bool {
        matches!(self.chain.nodes()[..], [first, .., last] if first == last)
    }

    /// What the last pick did.
    fn news(&self, last: &Frame) -> String {
        let words = Words { board: &self.board, notation: self.notation };
        match self.chain.working_links() {
            _ if self.chain.grew_at_start() => {
                format!("The chain now starts from {}.", words.node(self.chain.nodes()[0]))
            }
            (links, None) if links.len() > 1 => {
                capitalised(&words.hop(links[links.len() - 2].to, &links[links.len() - 1]))
            }
            _ => last.text.clone(),
        }
    }

    fn next_link(&self) -> String {
        let words = Words { board: &self.board, notation: self.notation };
        let (links, loose) = self.chain.working_links();
        let (Some(first), Some(last), None) = (links.first(), links.last(), loose) else {
            return match (self.is_closed(), loose) {
                (true, _) => "The loop is sound, but it has nothing to remove.",
                (_, Some(_)) => "Next, a strong link: its only partner in a cell or a region.",
                (_, None) => "Next, a weak link: pick a candidate that it sees.",
            }
            .to_owned();
        };
        let ends = [first.from, last.to];
        let blind = self.claim.filter(|_| links.len() > 1).and_then(|claim| words.blind_spot(Node::of(claim), ends));
        let [start, end] = ends.map(|end| end.digit);
        match (blind, self.toolkit) {
            _ if self.is_closed() => "The loop is sound, but it has nothing to remove.".to_owned(),
            (Some(blind), _) => format!("These links hold, but {blind} Go on, or undo."),
            (_, Some(Toolkit::Cells)) if start != end => {
                format!(
                    "Next, a two-candidate cell in sight with the {end}. You are aiming to turn another {start} ON."
                )
            }
            _ if links.len() > 1 => "Nothing sees both ends yet. Next, a weak link, from either end.".to_owned(),
            _ => "Next, a weak link: pick an end of another strong link that it sees.".to_owned(),
        }
    }
}
