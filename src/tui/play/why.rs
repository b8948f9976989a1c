//! Asking why a candidate is true or false, and why a move was wrong.

use super::{Mode, Next, Table, walking};
use crate::config::{Action, Context};
use crate::explain;
use crate::game::{BoardStatus, Game, Move};
use crate::grid::Board;
use crate::inquiry::{self, Answer};
use crate::position::Position;
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::ask::{self, Proof, Tour};
use crate::tui::board::BoardView;
use crate::tui::parts::{Cursor, counted};
use crate::tui::stage::Panel;

const SEARCHING: &str = "Looking for the simplest proof";

/// Waits for the candidate to be named.
struct Picking(Position);

/// Tells the answer, once the player has agreed to any digit that it gives away.
struct Answering {
    proof: Proof,
    is_withheld: bool,
    /// Whether the proof starts from before a wrong move, which applying it takes back.
    follows_mistake: bool,
}

pub fn start(position: Position, _: &mut Table, _: &mut Services) -> Next {
    Next::turn_into(Picking(position))
}

/// Shows why the first wrong move was wrong, on the board as it was before it.
pub fn refute(table: &Table, services: &mut Services) -> Next {
    let mut game = table.game.clone();
    game.recover();
    let sound = match game.status() {
        BoardStatus::Sound(position) | BoardStatus::Partial { filled: position, .. } => Some(position),
        BoardStatus::Mistakes(_) | BoardStatus::Unusable(_) => None,
    };
    // A mistake that came with the puzzle has no move to redo.
    let culprit = if game.redo() { &game } else { &table.game }.mistakes().first().copied();
    let Some((sound, mistake)) = sound.zip(culprit) else {
        services.warn("There is no sound position to argue from.");
        return Next::Stay;
    };
    let (ladder, board) = (services.config.ladder(), sound.board().clone());
    let search = move |cancel: &_| inquiry::refute(&sound, mistake, &ladder, cancel);
    Next::search(SEARCHING, search, move |answer, table, services| {
        Answering::open(answer, &board, true, table, services)
    })
}

impl Mode for Picking {
    fn keys(&self, _: &Table) -> Keys {
        let keys = Keys::new(Context::Play).offer_all(&[Action::Left, Action::Down, Action::Up, Action::Right], "move");
        keys.digits("ask about that candidate").offer(Action::Close, "back").also(Cursor::ACTIONS)
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        table.cursor.update(&input);
        let Some(candidate) = ask::picked(&input, table.cursor) else {
            return if input == Input::Action(Action::Close) { Next::Close } else { Next::Stay };
        };
        let (position, board, ladder) = (self.0.clone(), self.0.board().clone(), services.config.ladder());
        let search = move |cancel: &_| inquiry::why(&position, candidate, &ladder, cancel);
        Next::search(SEARCHING, search, move |answer, table, services| {
            Answering::open(answer, &board, false, table, services)
        })
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        let look = canvas.look;
        canvas.board(BoardView { board: self.0.board(), ..table.view(canvas) });
        let about = "Ask whether a candidate is true or false, and get the simplest proof found.";
        let panel = Panel::new(look, "Which candidate?").paragraph(about, look.text);
        canvas.panel(panel.paragraph(ask::pick_help(table.cursor, canvas), look.accent));
    }
}

impl Answering {
    fn open(answer: Answer, board: &Board, follows_mistake: bool, table: &mut Table, services: &mut Services) -> Next {
        let notation = services.config.notation;
        let summary = answer.summary(board, notation);
        // To settle one of two candidates is to settle the cell.
        let is_withheld = answer.gives_digit_away() || board.marks(answer.candidate.cell).len() <= 2;
        let Some(proof) = Proof::new(answer, notation) else {
            services.say(summary);
            return Next::Stay;
        };
        let mut answering = Self { proof, is_withheld, follows_mistake };
        if !is_withheld {
            answering.reveal(table);
        }
        Next::turn_into(answering)
    }

    /// The step that settles the candidate counts as a hint.
    fn reveal(&mut self, table: &mut Table) {
        self.is_withheld = false;
        self.proof.answer().steps.last().into_iter().for_each(|(_, step)| table.count_hint(step));
    }

    fn apply(&self, table: &mut Table, services: &mut Services) -> Next {
        let steps = &self.proof.answer().steps;
        let (Some((before, _)), Some((last, step))) = (steps.first(), steps.last()) else { return Next::Close };
        let mut after = last.clone();
        after.play(&step.place, &step.eliminate);
        if self.follows_mistake {
            table.change(Game::recover);
        }
        table.play(Move::steps(steps.iter().map(|(_, step)| step.technique).collect(), before.board(), after.board()));
        if !table.game.is_solved() {
            services.say(format!(
                "{} {}, ending with: {}. {} takes that back.",
                if self.follows_mistake { "Went back to before the mistake and applied" } else { "Applied" },
                counted(steps.len(), "step"),
                explain::conclusion(step, services.config.notation),
                services.key(Action::Undo),
            ));
        }
        Next::Close
    }
}

impl Mode for Answering {
    fn keys(&self, _: &Table) -> Keys {
        if self.is_withheld {
            return Keys::new(Context::Play).offer(Action::Confirm, "show me").offer(Action::Close, "do not tell me");
        }
        let apply = match self.proof.answer().steps.len() {
            _ if self.follows_mistake => "mend",
            1 => "apply",
            _ => "apply all",
        };
        let share = if self.proof.tour().is_some() { &[Action::Copy][..] } else { &[] };
        self.proof.keys(|keys| keys.offer(Action::Confirm, apply).offer(Action::Close, "close").also(share))
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        match (&input, self.proof.tour()) {
            (_, Some(tour)) if tour.is_aside() => self.proof.update(&input),
            (Input::Action(Action::Close), _) => return Next::Close,
            (Input::Action(Action::Confirm), _) if self.is_withheld => self.reveal(table),
            (Input::Action(Action::Confirm), _) => return self.apply(table, services),
            (Input::Action(Action::Copy), Some(Tour { player, .. })) => return walking::share(player),
            _ => self.proof.update(&input),
        }
        Next::Stay
    }

    fn step(&self) -> Option<&Step> {
        self.proof.tour().map(|tour| tour.player.step())
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        if !self.is_withheld {
            return self.proof.draw(canvas);
        }
        let look = canvas.look;
        canvas.board(table.view(canvas));
        let placed: usize = self.proof.answer().steps.iter().map(|(_, step)| step.place.len()).sum();
        let text = format!("The answer gives away {} of the solution.", counted(placed.max(1), "digit"));
        let offer = format!(
            "{} shows it; {} leaves it for you to find.",
            canvas.key(Action::Confirm),
            canvas.key(Action::Close)
        );
        canvas.panel(Panel::new(look, "Spoiler ahead").paragraph(text, look.warning).paragraph(offer, look.text));
    }
}
