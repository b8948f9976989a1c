//! How hard a puzzle is: the hardest step that cannot be avoided.

use std::fmt;

use super::{Cancel, Cancelled, Level};
use crate::analysis::Analysis;
use crate::position::Position;
use crate::step::{Family, Technique};
use crate::technique::{self, Want};

/// A number from 1 to 12, to two decimal places. A solved grid has 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u16);

impl Difficulty {
    const CEILING: u16 = 1200;

    /// A technique's own difficulty, moved towards that of the next one as its proof grows.
    fn of(technique: Technique, size: usize) -> Self {
        let base = technique.base_difficulty();
        let next = Technique::ALL
            .iter()
            .find(|&&other| other > technique)
            .map_or(Self::CEILING, |next| next.base_difficulty());
        let halfway_at = match (technique, technique.family()) {
            (Technique::NestedForcingNet, _) => 60,
            (Technique::ForcingNet, _) => 15,
            (_, Family::Chains | Family::Colouring | Family::AlmostLockedSets | Family::LastResorts) => 5,
            _ => return Self(base),
        };
        let extra = size.saturating_sub(2);
        Self(base + (usize::from(next - base) * extra / (extra + halfway_at)) as u16)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{:02}", self.0 / 100, self.0 % 100))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub difficulty: Difficulty,
    pub level: Level,
    /// None for a grid that is already solved.
    pub hardest: Option<Technique>,
}

/// Rates by the default ladder, whatever the settings are.
pub fn rate(position: &Position, cancel: &Cancel) -> Result<Rating, Cancelled> {
    let mut position = position.clone();
    let mut hardest: Option<(Technique, usize)> = None;
    while !position.board().is_full() {
        cancel.check()?;
        let analysis = Analysis::new(&position, cancel);
        let found = Technique::ALL.iter().find_map(|&technique| {
            let want = match hardest {
                Some((reached, _)) if technique < reached => Want::Within(usize::MAX),
                Some((reached, size)) if technique == reached => Want::Within(size),
                _ => Want::Best,
            };
            technique::find(&analysis, technique, want).pop()
        });
        let Some(step) = found else { break };
        hardest = hardest.max(Some((step.technique, step.size())));
        position.play(&step.place, &step.eliminate);
    }
    cancel.check()?;
    Ok(Rating {
        difficulty: hardest.map(|(technique, size)| Difficulty::of(technique, size)).unwrap_or_default(),
        level: hardest.map_or(Level::Easy, |(technique, _)| Level::of(technique)),
        hardest: hardest.map(|(technique, _)| technique),
    })
}
