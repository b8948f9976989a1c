//! Whether what is in the editor is a puzzle. It is worked out off the drawing thread.

use crate::game::{Game, Opening};
use crate::position::Unusable;
use crate::suspects::Suspects;
use crate::tui::app::{Job, Services};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Sound,
    /// The givens are a puzzle, but the player's digits or marks are wrong.
    Mistaken,
    Unusable(Unusable, Option<Suspects>),
}

impl Finding {
    fn of(opening: &Opening) -> Self {
        match Game::new(opening.clone()) {
            Ok(game) if game.mistakes().is_empty() => Self::Sound,
            Ok(_) => Self::Mistaken,
            Err(fault) => {
                let suspects = Suspects::find(&opening.board, &fault);
                Self::Unusable(fault, suspects)
            }
        }
    }
}

#[derive(Default)]
pub struct Check {
    /// A count cannot be stopped, so the next one waits for it.
    running: Option<(Opening, Job<Finding>)>,
    last: Option<(Opening, Finding)>,
}

impl Check {
    /// None while it is being worked out.
    pub fn finding(&self, opening: &Opening) -> Option<&Finding> {
        self.last.as_ref().filter(|(checked, _)| checked == opening).map(|(_, finding)| finding)
    }

    pub fn keep_up(&mut self, opening: &Opening, services: &mut Services) {
        // Twice: an outdated count may end, and the one that takes its place may end at once.
        for _ in 0..2 {
            if self.running.is_none() && self.finding(opening).is_none() {
                let to_check = opening.clone();
                self.running = Some((opening.clone(), services.jobs.start(move |_| Ok(Finding::of(&to_check)))));
            }
            if let Some((checked, job)) = &mut self.running
                && let Some(outcome) = job.take()
            {
                let finding = outcome.inspect_err(|failure| services.report(failure));
                self.last =
                    Some((checked.clone(), finding.unwrap_or(Finding::Unusable(Unusable::NoSolution(None), None))));
                self.running = None;
            }
        }
    }
}
