//! Typing a puzzle in, and correcting one that was refused.

use std::time::Duration;

use ratatui::style::Style;

use crate::config::{Action, Context};
use crate::game::{Draft, Game, Opening};
use crate::grid::{Board, Cell, CellSet, Layout};
use crate::position::Unusable;
use crate::store::Drafts;
use crate::tui::app::{Canvas, Input, Job, Keys, Screen, Services, Transition, Work, sentence};
use crate::tui::board::BoardView;
use crate::tui::parts::{Cursor, clashing, counted, layout_name};
use crate::tui::play::Play;
use crate::tui::stage::Panel;

/// No classic puzzle has fewer givens, so until then several solutions are no news.
const FEWEST_GIVENS: usize = 17;

/// The count of solutions, which is kept up off the drawing thread.
#[derive(Default)]
struct Check {
    /// A count cannot be stopped, so the next one waits for it.
    running: Option<RunningCount>,
    last: Option<FinishedCount>,
}

struct RunningCount {
    opening: Opening,
    job: Job<Option<Unusable>>,
}

struct FinishedCount {
    opening: Opening,
    /// None if the opening is a puzzle.
    fault: Option<Unusable>,
}

/// A board that takes givens, and says as they come whether they make a puzzle.
pub struct Editor {
    draft: Draft,
    earlier: Vec<Draft>,
    cursor: Cursor,
    /// Whether digits name jigsaw pieces, and not givens.
    is_drawing_pieces: bool,
    check: Check,
    is_saved: bool,
    /// Whether the stored draft is this one, and not another that was left half typed.
    is_kept: bool,
}

impl Editor {
    pub fn new(opening: Opening) -> Self {
        let draft = Draft::new(opening);
        let cursor = Cursor(Cell::at(0, 0));
        Self {
            draft,
            earlier: Vec::new(),
            cursor,
            is_drawing_pieces: false,
            check: Check::default(),
            is_saved: true,
            is_kept: false,
        }
    }

    /// Opens on the puzzle that was left half typed, if there is one.
    pub fn resume(services: &mut Services) -> Self {
        let left = Drafts::new(&services.folder).read().inspect_err(|error| services.report(error)).ok().flatten();
        if left.is_some() {
            services.say(format!("This is what you typed last time. {} clears it.", services.key(Action::New)));
        }
        Self { is_kept: left.is_some(), ..Self::new(left.unwrap_or_else(blank)) }
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft != before {
            self.earlier.push(before);
            self.is_saved = false;
        }
    }

    fn step(&mut self, cells: usize) {
        self.cursor.0 = Cell::from_index((self.cursor.0.index() + cells) % 81);
    }

    /// None while it is being worked out.
    fn count(&self) -> Option<&FinishedCount> {
        self.check.last.as_ref().filter(|count| count.opening == *self.draft.opening())
    }

    fn finish_pieces(&mut self, services: &mut Services) {
        let mut outcome = Ok(());
        self.change(|draft| outcome = draft.use_labels());
        match outcome {
            Ok(()) => self.is_drawing_pieces = false,
            Err(error) => services.report(&error),
        }
    }

    fn play(&self) -> Transition {
        let opening = self.draft.opening().clone();
        let start = |editor: &mut Self, game: Result<Game, Unusable>, services: &mut Services| {
            let play = game.map_err(|fault| fault.describe(services.config.notation)).map(|game| {
                // It is a game now, and is saved as one.
                *editor = Self { is_saved: editor.is_saved && !editor.is_kept, ..Self::new(blank()) };
                Transition::root(Play::opened(game, services))
            });
            services.or_report(play)
        };
        Transition::Work(Work::new("Checking the puzzle", |_| Ok(Game::new(opening)), start))
    }

    fn status(&self, canvas: &Canvas) -> (String, Style) {
        let filled = 81 - self.draft.opening().board.open().len();
        let is_early = filled == 0 || (filled < FEWEST_GIVENS && !self.earlier.is_empty());
        match self.count().map(|count| &count.fault) {
            None => ("Counting the solutions.".to_owned(), canvas.look.dim),
            Some(None) => {
                (format!("Exactly one solution. {} starts the game.", canvas.key(Action::Confirm)), canvas.look.good)
            }
            Some(Some(Unusable::SeveralSolutions { .. })) if is_early => (
                format!("Type the givens row by row, with {} for an empty cell.", canvas.key(Action::Blank)),
                canvas.look.text,
            ),
            Some(Some(fault)) => {
                let style =
                    if matches!(fault, Unusable::SeveralSolutions { .. }) { canvas.look.text } else { canvas.look.bad };
                (sentence(&fault.describe(canvas.config().notation)), style)
            }
        }
    }
}

fn blank() -> Opening {
    Opening::new(Board::empty(Layout::classic()))
}

impl Screen for Editor {
    fn keys(&self) -> Keys {
        let keys = Keys::new(Context::Edit).also(Cursor::ACTIONS).also(&[Action::Undo]);
        if self.is_drawing_pieces {
            let keys =
                keys.digits("number the cell's piece").offer(Action::Blank, "skip").offer(Action::Confirm, "done");
            return keys.offer(Action::Close, "cancel").also(&[Action::Pieces, Action::Erase]);
        }
        keys.digits("type")
            .offer(Action::Blank, "empty")
            .offer(Action::Confirm, "play")
            .offer(Action::Variant, "variant")
            .offer(Action::Pieces, "jigsaw")
            .offer(Action::Close, "back")
            .offer(Action::Erase, "erase")
            .offer(Action::New, "clear all")
            .also(&[Action::EraseHere])
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        self.cursor.update(&input);
        let cell = self.cursor.0;
        match (input, self.is_drawing_pieces) {
            (Input::Digit(digit), is_label) => {
                self.change(|draft| if is_label { draft.label(cell, digit) } else { draft.write(cell, Some(digit)) });
                self.step(1);
            }
            (Input::Action(Action::Blank), true) => self.step(1),
            (Input::Action(Action::Erase), true) => self.step(80),
            (Input::Action(Action::Confirm | Action::Pieces), true) => self.finish_pieces(services),
            (Input::Action(Action::Close), true) => self.is_drawing_pieces = false,
            (Input::Action(Action::Blank), _) => {
                self.change(|draft| draft.write(cell, None));
                self.step(1);
            }
            (Input::Action(Action::Erase), _) => {
                self.step(80);
                let cell = self.cursor.0;
                self.change(|draft| draft.write(cell, None));
            }
            (Input::Action(Action::EraseHere), _) => self.change(|draft| draft.write(cell, None)),
            (Input::Action(Action::Variant), _) => self.change(Draft::next_variant),
            (Input::Action(Action::Pieces), _) => self.is_drawing_pieces = true,
            (Input::Action(Action::New), _) => {
                self.change(|draft| *draft = Draft::new(blank()));
                self.cursor = Cursor(Cell::at(0, 0));
            }
            (Input::Action(Action::Undo), _) => {
                self.draft = self.earlier.pop().unwrap_or_else(|| self.draft.clone());
                self.is_saved = false;
            }
            (Input::Action(Action::Confirm), _) => return self.play(),
            (Input::Action(Action::Close), _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, services: &mut Services) {
        self.save(services);
        // Twice: an outdated count may end, and the one that takes its place may end at once.
        for _ in 0..2 {
            if self.check.running.is_none() && self.count().is_none() {
                let opening = self.draft.opening().clone();
                self.check.running = Some(RunningCount {
                    opening: opening.clone(),
                    job: services.jobs.start(|_| Ok(Game::new(opening).err())),
                });
            }
            if let Some(RunningCount { opening, job }) = &mut self.check.running
                && let Some(outcome) = job.take()
            {
                let fault = outcome.inspect_err(|failure| services.report(failure));
                let fault = fault.unwrap_or(Some(Unusable::NoSolution(None)));
                self.check = Check { running: None, last: Some(FinishedCount { opening: opening.clone(), fault }) };
            }
        }
    }

    fn save(&mut self, services: &mut Services) {
        self.is_kept |= !self.is_saved;
        if !std::mem::replace(&mut self.is_saved, true)
            && let Err(error) = Drafts::new(&services.folder).write(self.draft.opening())
        {
            services.warn(format!("What you typed could not be saved: {error}."));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let board = if self.is_drawing_pieces { self.draft.labels() } else { self.draft.digits() };
        let wrong = if self.is_drawing_pieces { CellSet::EMPTY } else { clashing(&board) };
        canvas.board(BoardView { cursor: Some(self.cursor.0), wrong, ..BoardView::new(&board, canvas.look) });
        if self.is_drawing_pieces {
            let text = "Give each cell the number of its piece. Each of the nine pieces needs nine cells.";
            canvas.panel(Panel::new(canvas.look, "Jigsaw pieces").paragraph(text, canvas.look.text));
        } else {
            let corner = format!("{}, {}", layout_name(board.layout()), counted(board.givens().len(), "given"));
            let (text, style) = self.status(canvas);
            canvas.panel(Panel { corner, ..Panel::new(canvas.look, "Puzzle editor") }.paragraph(text, style));
        }
    }
}
