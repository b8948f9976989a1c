//! The game and the player's place in it, which every mode shares.

use super::retry::Retry;
use super::selection::Selection;
use crate::config::{Config, Mistakes};
use crate::explain::Shade;
use crate::game::review::Review;
use crate::game::{Game, Marks, Move};
use crate::grid::{Board, CandidateSet, Cell, CellSet};
use crate::position::Mistake;
use crate::practice::Task;
use crate::solve::{Plan, Rating};
use crate::step::{Step, Technique};
use crate::tui::app::Canvas;
use crate::tui::board::{BoardView, Focus};
use crate::tui::open::PendingChain;
use crate::tui::parts::{Cursor, clashing};

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Pencil,
    Brush,
}

pub struct PlayState {
    /// Change it through [`change`](Self::change), so that it is saved.
    pub(super) game: Game,
    pub(super) is_unsaved: bool,
    pub cursor: Cursor,
    pub selection: Selection,
    pub tool: Tool,
    /// The colour of the brush, and of a cell that is coloured.
    pub shade: Shade,
    pub focus: Focus,
    /// None until it has been worked out.
    pub rating: Option<Rating>,
    /// The technique that this puzzle was chosen for.
    pub preferred_technique: Option<Technique>,
    /// The short solution that hints are following.
    pub plan: Plan,
    /// Hints that the rest of the trainer has not been told of.
    pub(super) new_hints: Vec<Technique>,
    /// A written chain, to be checked when the game is on top.
    pub pending_chain: PendingChain,
    pub(super) last_hint: Option<Step>,
    /// What the chain that the player is building proves.
    pub own_step: Option<Step>,
    /// The coach's latest.
    pub review: Option<Review>,
    /// Set if this is no game, but one position to try again. Nothing is saved then.
    pub retry: Option<Retry>,
}

impl PlayState {
    pub fn new(game: Game) -> Self {
        let cursor = Cursor(game.board().open().first().unwrap_or(Cell::at(0, 0)));
        let tool = Tool::Pen;
        let focus = Focus::None;
        Self {
            game,
            is_unsaved: false,
            cursor,
            selection: Selection::default(),
            tool,
            shade: Shade::Blue,
            focus,
            rating: None,
            preferred_technique: None,
            plan: Plan::default(),
            new_hints: Vec::new(),
            pending_chain: PendingChain::default(),
            last_hint: None,
            own_step: None,
            review: None,
            retry: None,
        }
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.is_unsaved = true;
        change(&mut self.game)
    }

    /// Says whether the move changed anything.
    pub fn play(&mut self, next: Move) -> bool {
        self.change(|game| game.play(next))
    }

    /// Plays a step, with the notes that record it for a player who keeps notes. Says whether there were any.
    pub fn play_step(&mut self, step: &Step) -> bool {
        let notes = self.game.notes_for(step);
        let is_own = self.own_step.take().is_some_and(|own| own.moves() == step.moves());
        self.play(if is_own { Move::proved(step) } else { Move::step(step, notes) });
        let is_noted = !is_own && !notes.is_empty();
        if is_noted {
            self.game.marks = Marks::Notes;
        }
        is_noted
    }

    /// Counts a hint, unless it is the last one again.
    pub fn count_hint(&mut self, step: &Step) {
        if self.last_hint.replace(step.clone()).is_none_or(|last| last.moves() != step.moves()) {
            self.change(|game| game.count_hint(step));
            self.new_hints.push(step.technique);
        }
    }

    /// The techniques that a hint tries, in order.
    pub fn ladder(&self, config: &Config) -> Vec<Technique> {
        // A puzzle of the campaign is hinted with what has been taught.
        let taught = Task::of_puzzle(self.game.puzzle().board()).map(|task| task.tier.ladder());
        let first = taught.unwrap_or_else(|| self.technique_to_find().into_iter().collect());
        first.iter().copied().chain(config.ladder().into_iter().filter(|other| !first.contains(other))).collect()
    }

    /// The technique that the puzzle was chosen for, until the board changes.
    pub fn technique_to_find(&self) -> Option<Technique> {
        self.preferred_technique.filter(|_| *self.game.board() == self.game.opening().board)
    }

    /// The player's own board.
    pub fn view<'a>(&'a self, canvas: &Canvas<'a>) -> BoardView<'a> {
        BoardView {
            cursor: Some(self.cursor.0),
            focus: self.focus,
            wrong: self.shown_wrong(canvas.config().mistakes),
            paint: self.game.painted(),
            coloured: self.game.coloured(),
            selection: self.selection.cells,
            marks: Some(self.shown_marks()),
            underlined: if self.game.marks == Marks::All { self.game.notes() } else { CandidateSet::EMPTY },
            ..BoardView::new(self.board(), canvas.look)
        }
    }

    /// A focus that is about candidates shows them, whatever marks the player keeps.
    fn shown_marks(&self) -> CandidateSet {
        match self.focus {
            Focus::None | Focus::Places(_) => self.game.shown_marks(),
            Focus::Digit(digit) => self.game.shown_marks() | CandidateSet::of_digit(digit, self.board().places(digit)),
            Focus::Bivalue => *self.board().candidates(),
        }
    }

    pub const fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn mistaken_cells(&self) -> CellSet {
        self.game.mistakes().into_iter().map(Mistake::cell).collect()
    }

    fn shown_wrong(&self, when: Mistakes) -> CellSet {
        match when {
            Mistakes::AtOnce => self.mistaken_cells(),
            Mistakes::Clashes => clashing(self.board()),
            Mistakes::OnRequest => CellSet::EMPTY,
        }
    }
}
