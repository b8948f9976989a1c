//! What a hint says when the board cannot be reasoned from.

use super::{Mode, ModeChange, PlayState, why};
use crate::config::{Action, Context};
use crate::game::{BoardStatus, Game};
use crate::position::Position;
use crate::tui::app::{Canvas, Input, Keys, Services, sentence};
use crate::tui::board::BoardView;
use crate::tui::parts::counted;
use crate::tui::stage::Panel;

/// More than these are only shown on the board.
const MOST_NAMED: usize = 2;

/// Grants the request, or else says what stands in its way.
pub fn when_sound(
    state: &mut PlayState,
    services: &mut Services,
    request: impl FnOnce(Position, &mut PlayState, &mut Services) -> ModeChange,
) -> ModeChange {
    match state.game.status() {
        BoardStatus::Sound(position) if position.board().is_full() => return ModeChange::replace(super::Summary),
        BoardStatus::Sound(position) => return request(*position, state, services),
        BoardStatus::Mistakes(_) => return ModeChange::replace(Mistaken::new(&state.game)),
        BoardStatus::Unusable(fault) => services.report(&fault.describe(services.config.notation)),
    }
    ModeChange::Stay
}

/// Says that there is a mistake, and only on request where.
pub struct Mistaken {
    moves_back: Option<usize>,
    shows_where: bool,
}

impl Mistaken {
    pub fn new(game: &Game) -> Self {
        Self { moves_back: game.moves_since_sound(), shows_where: false }
    }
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
