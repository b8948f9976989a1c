//! What a hint says when the board cannot be reasoned from: a mistake, or marks that are only notes.

use super::{Mode, ModeChange, PlayState, why};
use crate::config::{Action, Context};
use crate::game::{BoardStatus, Game, Move};
use crate::position::Position;
use crate::tui::app::{Canvas, Input, Keys, Services, sentence};
use crate::tui::board::BoardView;
use crate::tui::parts::counted;
use crate::tui::stage::Panel;

/// More than these are only shown on the board.
const MOST_NAMED: usize = 2;

/// Something that needs a sound position.
type Request = Box<dyn Fn(Position, &mut PlayState, &mut Services) -> ModeChange>;

/// Grants the request, or else says what stands in its way.
pub fn when_sound(
    state: &mut PlayState,
    services: &mut Services,
    request: impl Fn(Position, &mut PlayState, &mut Services) -> ModeChange + 'static,
) -> ModeChange {
    match state.game.status() {
        BoardStatus::Sound(position) if position.board().is_full() => return ModeChange::replace(super::Summary),
        BoardStatus::Sound(position) => return request(position, state, services),
        BoardStatus::Mistakes(_) => {
            return ModeChange::replace(Mistaken { moves_back: state.game.moves_since_sound(), shows_where: false });
        }
        BoardStatus::Partial { .. } => return ModeChange::replace(PartialMarks { request: Some(Box::new(request)) }),
        BoardStatus::Unusable(fault) => services.report(&fault.describe(services.config.notation)),
    }
    ModeChange::Stay
}

/// Says that there is a mistake, and only on request where.
struct Mistaken {
    moves_back: Option<usize>,
    shows_where: bool,
}

impl Mode for Mistaken {
    fn keys(&self, _: &PlayState) -> Keys {
        let back = if self.moves_back.is_some() { "go back" } else { "reset the cells" };
        let keys = Keys::new(Context::Play).offer_if(!self.shows_where, Action::Hint, "show where");
        keys.offer(Action::Why, "why?").offer(Action::Confirm, back).offer(Action::Close, "mend it myself")
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        match input {
            Input::Action(Action::Hint) => {
                self.shows_where = true;
                state.cursor.0 = state.mistaken_cells().first().unwrap_or(state.cursor.0);
            }
            Input::Action(Action::Confirm) => {
                state.change(Game::recover);
                services.say(match self.moves_back {
                    Some(moves) => format!("Went back {}, to the last sound position.", counted(moves, "move")),
                    None => "The wrong cells are reset, and the position is sound.".to_owned(),
                });
                return ModeChange::Close;
            }
            Input::Action(Action::Why) => return why::refute(state, services),
            Input::Action(Action::Close) => return ModeChange::Close,
            _ => {}
        }
        ModeChange::Stay
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        let look = canvas.look;
        let mut view = state.view(canvas);
        let mut text =
            "A digit is wrong, or a true candidate is gone, so no hint from here could be trusted.".to_owned();
        if self.shows_where {
            view = BoardView { wrong: state.mistaken_cells(), ..view };
            let mistakes = state.game.mistakes();
            let mut places: Vec<String> =
                mistakes.iter().take(MOST_NAMED).map(|each| each.describe(look.notation)).collect();
            places.extend((mistakes.len() > MOST_NAMED).then(|| format!("the board shows all {}", mistakes.len())));
            text = sentence(&places.join("; "));
        }
        let enter = canvas.key(Action::Confirm);
        let offer = match self.moves_back {
            Some(moves) => format!("{enter} goes back {}, to the last sound position.", counted(moves, "move")),
            None => format!("It was there when the puzzle was opened. {enter} resets the wrong cells."),
        };
        let offer = format!("{offer} {} shows why it is wrong.", canvas.key(Action::Why));
        canvas.board(view);
        canvas.panel(Panel::new(look, "There is a mistake").paragraph(text, look.warning).paragraph(offer, look.text));
    }
}

/// Offers to fill in the candidates.
pub struct PartialMarks {
    /// What the player asked for, to be done afterwards.
    request: Option<Request>,
}

impl PartialMarks {
    pub const fn on_opening() -> Self {
        Self { request: None }
    }
}

impl Mode for PartialMarks {
    fn keys(&self, _: &PlayState) -> Keys {
        Keys::new(Context::Play)
            .offer(Action::Confirm, "fill them in")
            .offer_if(self.request.is_some(), Action::Hint, "go on without filling")
            .offer(Action::Close, "keep my notes")
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        match (input, &self.request, state.game.status()) {
            (Input::Action(Action::Confirm), Some(request), BoardStatus::Partial { cells, filled }) => {
                state.play(Move::Fill(cells));
                request(filled, state, services)
            }
            (Input::Action(Action::Hint), Some(request), BoardStatus::Partial { filled, .. }) => {
                request(filled, state, services)
            }
            (Input::Action(Action::Confirm), ..) => {
                state.play(Move::Fill(state.board().open()));
                ModeChange::Close
            }
            (Input::Action(Action::Close), ..) => ModeChange::Close,
            _ => ModeChange::Stay,
        }
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        canvas.board(state.view(canvas));
        let enter = canvas.key(Action::Confirm);
        let undo = canvas.key(Action::Undo);
        let text = format!(
            "Hints reason from every candidate, and these marks look like notes that leave some out. {enter} fills \
             them in, as one move that {undo} takes back."
        );
        canvas.panel(Panel::new(canvas.look, "The marks are partial").paragraph(text, canvas.look.text));
    }
}
