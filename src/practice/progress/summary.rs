//! Progress as people and scripts read it.

use std::fmt;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::record::{Point, Record};
use super::skill::Sample;
use super::{Progress, family_key};
use crate::practice::{Lesson, Task};
use crate::step::Technique;

/// It prints as a table, and serialises as the JSON of `stats`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub attempts: u64,
    pub seconds: u64,
    pub lessons_read: usize,
    pub lessons: usize,
    /// Most pressing first.
    pub due: Vec<Technique>,
    /// What `practice` would serve now.
    pub next: Technique,
    /// Those that have been drilled, or hinted in a game, in ladder order.
    pub techniques: Vec<Standing>,
    /// For each family that has been drilled.
    pub ratings: Vec<Rating>,
    /// The next task of the campaign, unless it is over.
    pub campaign: Option<String>,
}

/// The player's rating in a family of techniques.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rating {
    pub family: &'static str,
    pub rating: u32,
    /// The rating after each of the latest answers, and the time that each took, oldest first.
    pub history: Vec<Sample>,
}

/// How the player stands with one technique. Shares run from 0 to 1, and are none before the first attempt.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub technique: Technique,
    pub attempts: u32,
    pub accuracy: Option<f64>,
    pub average_seconds: Option<u64>,
    pub hints: u32,
    pub game_hints: u32,
    pub game_finds: u32,
    pub mastery: f64,
    pub next_review: Option<DateTime<Utc>>,
    /// Mastery after each of the latest attempts, oldest first.
    pub history: Vec<Point>,
}

impl Standing {
    fn new(technique: Technique, record: &Record) -> Self {
        let Record { attempts, hints, game_hints, .. } = *record;
        Self {
            technique,
            attempts,
            accuracy: (attempts > 0).then(|| (record.credit / f64::from(attempts) * 1000.0).round() / 1000.0),
            average_seconds: record.seconds.checked_div(attempts.into()),
            hints,
            game_hints,
            game_finds: record.game_finds,
            mastery: record.mastery(),
            next_review: record.due(),
            history: record.history.clone(),
        }
    }
}

impl Progress {
    pub fn summary(&self, ladder: &[Technique], now: DateTime<Utc>) -> Summary {
        let met = self
            .techniques
            .iter()
            .filter(|(_, record)| record.attempts > 0 || record.game_hints > 0 || record.game_finds > 0);
        let mut ratings: Vec<Rating> = Vec::new();
        for family in Technique::ALL.iter().map(|technique| technique.family()) {
            let skill =
                self.ratings.get(&family_key(family)).filter(|_| ratings.iter().all(|old| old.family != family.name()));
            ratings.extend(skill.map(|skill| Rating {
                family: family.name(),
                rating: skill.rating,
                history: skill.history.clone(),
            }));
        }
        Summary {
            ratings,
            campaign: self.next_task().map(Task::name),
            attempts: self.techniques.values().map(|record| u64::from(record.attempts)).sum(),
            seconds: self.techniques.values().fold(0, |sum, record| record.seconds.saturating_add(sum)),
            lessons_read: Lesson::all().filter(|lesson| self.has_read(lesson)).count(),
            lessons: Lesson::all().count(),
            due: self.due(ladder, now),
            next: self.suggestion(ladder, now),
            techniques: met.map(|(&technique, record)| Standing::new(technique, record)).collect(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |share: f64| format!("{:.0}%", share * 100.0);
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        if self.techniques.is_empty() {
            writeln!(f, "No drills yet.")?;
        } else {
            writeln!(f, "Technique            Drills  Right   Time  Hints  In games  Mastery  Review")?;
        }
        for row in &self.techniques {
            let Standing { technique, attempts, hints, game_hints, .. } = row;
            let right = or_dash(row.accuracy.map(percent));
            let mastery = percent(row.mastery);
            let time = or_dash(row.average_seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)));
            let date = row.next_review.map(|at| at.date_naive().to_string());
            let review = if self.due.contains(technique) { "now".to_owned() } else { or_dash(date) };
            writeln!(
                f,
                "{technique:20} {attempts:6} {right:>6} {time:>6} {hints:6} {game_hints:9} {mastery:>8}  {review}"
            )?;
        }
        if !self.ratings.is_empty() {
            let ratings: Vec<_> = self.ratings.iter().map(|each| format!("{} {}", each.family, each.rating)).collect();
            writeln!(f, "\nRatings: {}.", ratings.join(", "))?;
        }
        writeln!(f, "\nLessons read: {} of {}.", self.lessons_read, self.lessons)?;
        writeln!(f, "Next: {}. Run `niceloop practice`.", self.next)
    }
}
