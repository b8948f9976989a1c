//! The player's rating in one family of techniques, on the same Elo scale as the positions' difficulties.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::practice::{Attempt, Kind};

pub const FIRST_RATING: u32 = 1000;
/// A position this far below the rating is answered rightly about three times in four.
const COMFORT: u32 = 190;
const LONGEST_HISTORY: usize = 60;
/// The most that one answer moves a rating: much while it is new, and then less.
const PACE: [f64; 2] = [130.0, 40.0];
const SETTLING_ANSWERS: usize = 15;
const RATINGS: std::ops::RangeInclusive<f64> = 200.0..=3000.0;

/// The rating just after an answer, and how long that took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub at: DateTime<Utc>,
    pub rating: u32,
    pub seconds: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub rating: u32,
    /// The latest answers, oldest first.
    pub history: Vec<Sample>,
}

/// What the kind of drill adds to the difficulty of its position.
const fn handicap(kind: Kind) -> i32 {
    match kind {
        Kind::Follow => -500,
        Kind::Finish => -400,
        Kind::Build => -200,
        Kind::Find => 0,
        Kind::Crack => 150,
    }
}

/// The chance that a player of this rating answers a drill of this difficulty.
pub fn chance(rating: u32, difficulty: u32) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - f64::from(rating)) / 400.0))
}

impl Skill {
    pub const fn new(rating: u32) -> Self {
        Self { rating, history: Vec::new() }
    }

    /// The difficulty of the position to serve. The easier kinds are for learning, so they get no harder positions.
    pub const fn aim(&self) -> u32 {
        self.rating.saturating_sub(COMFORT)
    }

    pub fn add(&mut self, attempt: &Attempt, at: DateTime<Utc>) {
        let expected = chance(self.rating, attempt.difficulty.saturating_add_signed(handicap(attempt.kind)));
        let pace = PACE[usize::from(self.history.len() >= SETTLING_ANSWERS)];
        let change = pace * (attempt.score() - expected);
        // Rounding away from zero lets every answer count.
        let rating = f64::from(self.rating) + change.abs().ceil().copysign(change);
        self.rating = rating.clamp(*RATINGS.start(), *RATINGS.end()) as u32;
        self.history.push(Sample { at, rating: self.rating, seconds: attempt.seconds() });
        self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
    }
}
