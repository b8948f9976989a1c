//! The named levels of difficulty.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::step::Technique;

/// A stretch of the ladder. A puzzle's level is that of the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates and subsets.
    Medium,
    /// Fish, wings, X-Cycles and uniqueness.
    Hard,
    /// XY-Chains, finned fish and AICs.
    Expert,
    /// Almost locked sets and grouped AICs.
    Master,
    /// Krakens, forcing chains and nets.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// The name used on the command line and in JSON, such as `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    pub(crate) fn of(technique: Technique) -> Self {
        let starts = [
            Technique::Pointing,
            Technique::XWing,
            Technique::XyChain,
            Technique::SueDeCoq,
            Technique::UniquenessChain,
        ];
        Self::ALL[starts.iter().filter(|&&start| start <= technique).count()]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not one of the levels.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0:?} is not a level: use easy, medium, hard, expert, master or extreme")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let known = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}
