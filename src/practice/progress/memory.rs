//! Spaced repetition. The scheduler's card is stored in a form of our own, which no upgrade of it can change.

use chrono::{DateTime, TimeDelta, Utc};
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

/// Even a technique that is known well comes round once a year.
const LONGEST_GAP_IN_DAYS: i32 = 365;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Learning,
    Review,
    Relearning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub due: DateTime<Utc>,
    reviewed: DateTime<Utc>,
    phase: Phase,
    stability: f64,
    difficulty: f64,
}

impl Memory {
    pub fn after(before: Option<Self>, rating: Rating, now: DateTime<Utc>) -> Self {
        let card =
            before.map_or_else(|| Card { due: now, last_review: now, ..Card::default() }, |memory| memory.card(now));
        let scheduler = FSRS::new(Parameters { maximum_interval: LONGEST_GAP_IN_DAYS, ..Parameters::default() });
        let Card { due, stability, difficulty, state, .. } = scheduler.next(card, now, rating).card;
        let phase = match state {
            State::New | State::Learning => Phase::Learning,
            State::Review => Phase::Review,
            State::Relearning => Phase::Relearning,
        };
        let rounded = |value: f64| (value * 10_000.0).round() / 10_000.0;
        let memory = Self { due, reviewed: now, phase, stability: rounded(stability), difficulty: rounded(difficulty) };
        Self { due: memory.due(), ..memory }
    }

    /// The scheduler adds days beyond its own limit, and older files hold such dates.
    pub fn due(self) -> DateTime<Utc> {
        let latest = self.reviewed.checked_add_signed(TimeDelta::days(LONGEST_GAP_IN_DAYS.into()));
        latest.map_or(self.due, |latest| self.due.min(latest))
    }

    /// The limits keep the scheduler's sums finite after a clock is set back, or a file is edited.
    fn card(self, now: DateTime<Utc>) -> Card {
        let state = match self.phase {
            Phase::Learning => State::Learning,
            Phase::Review => State::Review,
            Phase::Relearning => State::Relearning,
        };
        let stability = self.stability.clamp(0.01, 36_500.0);
        let difficulty = self.difficulty.clamp(1.0, 10.0);
        Card { due: self.due, last_review: self.reviewed.min(now), state, stability, difficulty, ..Card::default() }
    }
}
