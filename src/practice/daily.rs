//! A puzzle and a chain for each day, the same for everyone.

use chrono::{Datelike, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use super::{Kind, Plan};
use crate::generate::{self, GenerateError};
use crate::grid::Layout;
use crate::position::Position;
use crate::solve::{Cancel, Level};
use crate::step::Technique;

fn seed(date: NaiveDate) -> u64 {
    date.num_days_from_ce().unsigned_abs().into()
}

/// Hard on a weekday, and expert at the weekend.
pub fn puzzle(date: NaiveDate, cancel: &Cancel) -> Result<Position, GenerateError> {
    let level = if matches!(date.weekday(), Weekday::Sat | Weekday::Sun) { Level::Expert } else { Level::Hard };
    generate::puzzle(&Layout::classic(), Some(level), seed(date), cancel)
}

/// One chain that cracks a puzzle: an X-Cycle and an XY-Chain by turns.
pub fn chain(date: NaiveDate) -> Plan {
    let technique = if seed(date).is_multiple_of(2) { Technique::XCycle } else { Technique::XyChain };
    Plan::new(technique.into(), Kind::Crack, seed(date) / 2)
}

/// Days in a row on which the daily chain was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub last: NaiveDate,
    pub days: u32,
}

impl Streak {
    pub fn after(before: Option<Self>, date: NaiveDate) -> Self {
        match before {
            Some(streak) if streak.last >= date => streak,
            Some(streak) if streak.last.succ_opt() == Some(date) => {
                Self { last: date, days: streak.days.saturating_add(1) }
            }
            _ => Self { last: date, days: 1 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_has_its_own_and_a_missed_day_ends_a_streak() {
        let days: Vec<NaiveDate> = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap().iter_days().take(4).collect();
        let make = |day: usize| puzzle(days[day], &Cancel::default()).unwrap();
        assert!(make(0) == make(0) && make(0) != make(1));
        assert!(chain(days[0]) != chain(days[2]) && chain(days[0]).topic != chain(days[1]).topic);
        let two = Streak::after(Some(Streak::after(None, days[0])), days[1]);
        assert_eq!([1, 2, 3].map(|day| Streak::after(Some(two), days[day]).days), [2, 3, 1]);
    }
}
