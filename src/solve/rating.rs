//! How hard a puzzle is: the hardest step that cannot be avoided.

use std::cmp::Ordering;
use std::fmt;

use super::{Cancel, Cancelled, Level};
use crate::analysis::Analysis;
use crate::position::Position;
use crate::step::{Family, Technique};
use crate::technique::{self, Moves};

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

/// The techniques that give most for their time, in the order in which to try them.
const WORKHORSES: [Technique; 9] = {
    use Technique as T;
    [
        T::NakedSingle,
        T::HiddenSingle,
        T::Pointing,
        T::Claiming,
        T::NakedPair,
        T::HiddenPair,
        T::Aic,
        T::ForcingChain,
        T::ForcingNet,
    ]
};

/// The hardest step so far, and its number of truths.
type Peak = Option<(Technique, usize)>;

/// Rates by the default ladder, whatever the settings are.
///
/// Only the hardest step counts, so steps that are no harder than the hardest so far are taken in bulk and in
/// whatever order is quickest. The ladder is climbed only when those run out.
pub fn rate(position: &Position, cancel: &Cancel) -> Result<Rating, Cancelled> {
    let mut position = position.clone();
    let mut peak: Peak = None;
    while !position.board().is_full() {
        cancel.check()?;
        let Some((moves, reached)) = advance(&Analysis::new(&position, cancel), peak) else { break };
        peak = reached;
        position.play(&moves.place, &moves.eliminate);
    }
    cancel.check()?;
    Ok(Rating {
        difficulty: peak.map(|(technique, size)| Difficulty::of(technique, size)).unwrap_or_default(),
        level: peak.map_or(Level::Easy, |(technique, _)| Level::of(technique)),
        hardest: peak.map(|(technique, _)| technique),
    })
}

/// Some moves, and the peak after them.
fn advance(analysis: &Analysis<'_>, peak: Peak) -> Option<(Moves, Peak)> {
    let (reached, reached_size) = peak.unwrap_or((Technique::FullHouse, 0));
    let sweep = |technique: Technique| {
        let limit = match technique.cmp(&reached) {
            Ordering::Less => usize::MAX,
            Ordering::Equal => reached_size + 1,
            Ordering::Greater => 0,
        };
        technique::sweep(analysis, technique, limit).map(|(moves, size)| (moves, size.map(|size| (technique, size))))
    };
    let mut beyond_peak = None;
    for technique in WORKHORSES.into_iter().filter(|&technique| technique <= reached) {
        match sweep(technique) {
            Some((moves, None)) => return Some((moves, peak)),
            larger => beyond_peak = larger,
        }
    }
    let found =
        Technique::ALL.iter().copied().filter(|&technique| !is_redundant(technique, reached)).find_map(|technique| {
            if technique > reached || !WORKHORSES.contains(&technique) {
                sweep(technique)
            } else {
                beyond_peak.filter(|_| technique == reached)
            }
        });
    found.map(|(moves, step)| (moves, step.max(peak)))
}

/// Whether a technique that has been tried already reaches all that this one does.
fn is_redundant(technique: Technique, reached: Technique) -> bool {
    use Technique as T;
    match technique {
        T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::XChain | T::SimpleColouring | T::MultiColouring => true,
        T::GeneralizedXWing | T::XyWing | T::XCycle | T::WWing | T::RemotePair | T::XyChain => reached > T::Aic,
        T::EmptyRectangle => reached > T::GroupedXCycle,
        T::GroupedXCycle => reached > T::GroupedAic,
        T::XyzWing | T::WxyzWing | T::AlsXz | T::AlsXyWing => reached > T::AlsChain,
        T::AlsChain | T::GroupedAic => reached > T::AlsAic,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_chain_is_harder_but_never_as_hard_as_the_next_technique() {
        assert!(Difficulty::of(Technique::XyChain, 4) < Difficulty::of(Technique::XyChain, 8));
        assert!(Difficulty::of(Technique::XyChain, 40) < Difficulty::of(Technique::FinnedXWing, 2));
        assert_eq!(Difficulty::of(Technique::XCycle, 2).to_string(), "4.50");
    }
}
