//! Noticing that the player has made the hinted move themselves.

use super::PlayState;
use crate::game::{Move, counted};
use crate::grid::CandidateSet;
use crate::step::Step;
use crate::tui::app::Services;

impl PlayState {
    /// Makes a move of the player's own, and says so if it is the one that the last hint pointed to.
    pub fn play_by_hand(&mut self, mut played: Move, services: &mut Services) {
        let is_open = |hint: &Step| hint.conclusions().intersects(self.board().candidates());
        let Some(hint) = self.last_hint.clone().filter(is_open) else {
            self.play(played);
            return;
        };
        match &played {
            // Erasing a note that the hint rules out is ruling it out.
            Move::Unnote(erased) if erased.iter().all(|&note| hint.eliminate.contains(note)) => {
                played = Move::Unmark(erased.clone());
            }
            // So is noting the pair that rules it out.
            Move::Note(noted) => {
                let pattern = self.game.notes_for(&hint);
                let noted: CandidateSet = noted.iter().copied().collect();
                if pattern.intersects(&noted) && pattern.is_subset(&(self.game.notes() | noted)) {
                    played = Move::step(&hint, pattern | noted);
                }
            }
            _ => {}
        }
        let claims = played.claims();
        let is_hinted = claims.place.intersects(&hint.place) || claims.eliminate.intersects(&hint.eliminate);
        if self.play(played) && is_hinted && !self.game.is_solved() && self.game.mistakes().is_empty() {
            services.say(match (hint.conclusions() & *self.board().candidates()).len() {
                0 => format!("Yes: that is the hinted {}.", hint.technique),
                more => format!(
                    "Yes: that is the hinted {}. It settles {} more.",
                    hint.technique,
                    counted(more, "candidate")
                ),
            });
        }
    }
}
