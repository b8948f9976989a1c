//! Asking why a candidate is true or false, and why a move was wrong.

use super::{Mode, ModeChange, PlayState, walking};
use crate::config::{Action, Context};
use crate::explain;
use crate::game::{BoardStatus, Game, Move};
use crate::grid::Board;
use crate::inquiry::{self, Answer};
use crate::position::Position;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::ask::{self, AnswerViewer, InteractiveWalk};
use crate::tui::board::BoardView;
use crate::tui::parts::{Cursor, counted};
use crate::tui::stage::Panel;

const SEARCHING: &str = "Looking for the simplest proof";

/// Waits for the candidate to be named.
struct Picking(Position);

/// Tells the answer, once the player has agreed to any digit that it gives away.
struct Answering {
    answer_viewer: AnswerViewer,
    is_withheld: bool,
    /// Whether the proof starts from before a wrong move, which applying it takes back.
    follows_mistake: bool,
    /// The answer that is not showing: the shorter and harder proof, or the first one again.
    other: Option<AnswerViewer>,
}

pub fn start(position: Position, _: &mut PlayState, _: &mut Services) -> ModeChange {
    ModeChange::replace(Picking(position))
}

/// Shows why the first wrong move was wrong, on the board as it was before it.
pub fn refute(state: &PlayState, services: &mut Services) -> ModeChange {
    let mut game = state.game.clone();
    game.recover();
    let sound = match game.status() {
        BoardStatus::Sound(position) => Some(*position),
        BoardStatus::Mistakes(_) | BoardStatus::Unusable(_) => None,
    };
    // A mistake that came with the puzzle has no move to redo.
    let first_mistake = if game.redo() { &game } else { &state.game }.mistakes().first().copied();
    let Some((sound, mistake)) = sound.zip(first_mistake) else {
        services.warn("There is no sound position to argue from.");
        return ModeChange::Stay;
    };
    let ladder = services.config.ladder();
    let board = sound.board().clone();
    let search = move |cancel: &_| inquiry::refute(&sound, mistake, &ladder, cancel);
    ModeChange::search(SEARCHING, search, move |answer, state, services| {
        Answering::open(answer, &board, true, state, services)
    })
}

impl Mode for Picking {
    fn keys(&self, _: &PlayState) -> Keys {
        let keys = Keys::new(Context::Play).offer_all(&[Action::Left, Action::Down, Action::Up, Action::Right], "move");
        keys.digits("ask about that candidate").offer(Action::Close, "back").also(Cursor::ACTIONS)
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        state.cursor.update(&input);
        let Some(candidate) = ask::picked(&input, state.cursor) else {
            return if input == Input::Action(Action::Close) { ModeChange::Close } else { ModeChange::Stay };
        };
        let position = self.0.clone();
        let board = self.0.board().clone();
        let ladder = services.config.ladder();
        let search = move |cancel: &_| inquiry::why(&position, candidate, &ladder, cancel);
        ModeChange::search(SEARCHING, search, move |answer, state, services| {
            Answering::open(answer, &board, false, state, services)
        })
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        let look = canvas.look;
        canvas.board(BoardView { board: self.0.board(), marks: None, ..state.view(canvas) });
        let about = "Ask whether a candidate is true or false, and get the simplest proof found.";
        let panel = Panel::new(look, "Which candidate?").paragraph(about, look.text);
        canvas.panel(panel.paragraph(ask::pick_help(state.cursor, canvas), look.accent));
    }
}

impl Answering {
    fn open(
        answer: Answer,
        board: &Board,
        follows_mistake: bool,
        state: &mut PlayState,
        services: &mut Services,
    ) -> ModeChange {
        let notation = services.config.notation;
        let summary = answer.summary(board, notation);
        // To settle one of two candidates is to settle the cell.
        let is_withheld = answer.gives_digit_away()
            || answer.shorter.as_deref().is_some_and(Answer::gives_digit_away)
            || board.marks(answer.candidate.cell).len() <= 2;
        let other = answer.shorter.clone().and_then(|shorter| AnswerViewer::new(*shorter, notation));
        let Some(answer_viewer) = AnswerViewer::new(answer, notation) else {
            services.say(summary);
            return ModeChange::Stay;
        };
        let mut answering = Self { answer_viewer, is_withheld, follows_mistake, other };
        if !is_withheld {
            answering.reveal(state);
        }
        ModeChange::replace(answering)
    }

    /// The step that settles the candidate counts as a hint.
    fn reveal(&mut self, state: &mut PlayState) {
        self.is_withheld = false;
        self.answer_viewer.answer().steps.last().into_iter().for_each(|(_, step)| state.count_hint(step));
    }

    fn apply(&self, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let steps = &self.answer_viewer.answer().steps;
        let (Some((before, _)), Some((_, step))) = (steps.first(), steps.last()) else { return ModeChange::Close };
        if self.follows_mistake {
            state.change(Game::recover);
        }
        state.play(Move::steps(before, steps.iter().map(|(_, step)| step)));
        if !state.game.is_solved() {
            services.say(format!(
                "{} {}, ending with: {}. {} takes that back.",
                if self.follows_mistake { "Went back to before the mistake and applied" } else { "Applied" },
                counted(steps.len(), "step"),
                explain::conclusion(step, services.config.notation),
                services.key(Action::Undo),
            ));
        }
        ModeChange::Close
    }
}

impl Mode for Answering {
    fn keys(&self, _: &PlayState) -> Keys {
        if self.is_withheld {
            return Keys::new(Context::Play).offer(Action::Confirm, "show me").offer(Action::Close, "do not tell me");
        }
        let apply = match self.answer_viewer.answer().steps.len() {
            _ if self.follows_mistake => "mend",
            1 => "apply",
            _ => "apply all",
        };
        let share = if self.answer_viewer.walk().is_some() { &[Action::Copy][..] } else { &[] };
        let other = if self.answer_viewer.answer().shorter.is_some() { "shorter proof" } else { "easier proof" };
        self.answer_viewer.keys(|keys| {
            let keys = keys.offer(Action::Confirm, apply).offer_if(self.other.is_some(), Action::Switch, other);
            keys.offer(Action::Close, "close").also(share)
        })
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        match (&input, self.answer_viewer.walk()) {
            (_, Some(walk)) if walk.has_question() => self.answer_viewer.update(&input),
            (Input::Action(Action::Close), _) => return ModeChange::Close,
            (Input::Action(Action::Confirm), _) if self.is_withheld => self.reveal(state),
            (Input::Action(Action::Confirm), _) => return self.apply(state, services),
            (Input::Action(Action::Switch), _) => {
                self.other.iter_mut().for_each(|other| std::mem::swap(other, &mut self.answer_viewer));
            }
            (Input::Action(Action::Copy), Some(InteractiveWalk { viewer, .. })) => return walking::share(viewer),
            _ => self.answer_viewer.update(&input),
        }
        ModeChange::Stay
    }

    fn step(&self) -> Option<&Step> {
        self.answer_viewer.walk().map(|walk| walk.viewer.step())
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        if !self.is_withheld {
            return self.answer_viewer.draw(canvas);
        }
        let look = canvas.look;
        canvas.board(state.view(canvas));
        let placed: usize = self.answer_viewer.answer().steps.iter().map(|(_, step)| step.place.len()).sum();
        let text = format!("The answer gives away {} of the solution.", counted(placed.max(1), "digit"));
        let offer = format!(
            "{} shows it; {} leaves it for you to find.",
            canvas.key(Action::Confirm),
            canvas.key(Action::Close)
        );
        canvas.panel(Panel::new(look, "Spoiler ahead").paragraph(text, look.warning).paragraph(offer, look.text));
    }
}
