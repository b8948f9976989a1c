//! What a solved game came to.

use std::collections::BTreeSet;

use super::solving::Solving;
use super::{Mode, ModeChange, PlayState};
use crate::config::{Action, Context};
use crate::game::Encounters;
use crate::game::review::Review;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::BoardView;
use crate::tui::parts::{clock, counted, level_name};

/// The time, the hints taken and the techniques met.
pub struct Summary;

impl Mode for Summary {
    fn keys(&self, _: &PlayState) -> Keys {
        Keys::new(Context::Play)
            .offer(Action::Review, "review")
            .offer(Action::New, "new game")
            .offer(Action::Close, "see the grid")
            .offer(Action::Quit, "quit")
            .also(&[Action::Undo, Action::Confirm, Action::Open, Action::Path, Action::Restart])
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        match input {
            Input::Action(Action::Close | Action::Confirm) => ModeChange::Close,
            Input::Action(_) => Solving.update(input, state, services),
            _ => ModeChange::Stay,
        }
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        let game = &state.game;
        let look = canvas.look;
        canvas.board(BoardView::new(game.board(), look));
        let met = game.encounters();
        let hints = met.values().map(|encounters| encounters.hints as usize).sum();
        let hints = if hints == 0 { "no hints".to_owned() } else { counted(hints, "hint") };
        let time = if canvas.config().clock { format!(" in {}", clock(game.clock)) } else { String::new() };
        let finds: BTreeSet<&str> =
            state.review.iter().flat_map(Review::finds).map(|(technique, _)| technique.name()).collect();
        let rows = 2 + met.len() + 2 * usize::from(!met.is_empty()) + usize::from(!finds.is_empty());
        let mut rest = canvas.sheet(&format!("Solved{time}, with {hints}"), rows);
        if !finds.is_empty() {
            canvas.write(rest, &format!("Found alone: {}", Vec::from_iter(finds).join(", ")), look.good);
            rest = Canvas::below(rest, 1);
        }
        if let Some((rating, hardest)) = state.rating.and_then(|rating| Some((rating, rating.hardest?))) {
            rest = canvas.paragraph(
                rest,
                &format!("Level: {} {}", level_name(rating.level), rating.difficulty),
                look.good,
            );
            rest = Canvas::below(canvas.paragraph(rest, &format!("Hardest from the start: {hardest}"), look.good), 1);
        }
        let row = |name: &str, hints: &str, played: &str| format!("{name:20}{hints:>6}{played:>8}");
        if !met.is_empty() {
            canvas.write(rest, &row("Techniques met", "hints", "played"), look.dim);
        }
        // Hardest first, as those are the ones to keep when room is short.
        for (line, (technique, Encounters { hints, applied })) in rest.rows().skip(1).zip(met.into_iter().rev()) {
            canvas.write(line, &row(technique.name(), &hints.to_string(), &applied.to_string()), look.text);
        }
    }
}
