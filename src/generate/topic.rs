//! What a drill is about, and which positions and steps are true examples of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::quick_solve::applies;
use crate::analysis::Analysis;
use crate::grid::{Board, CellSet, RegionKind, RegionSet};
use crate::step::{Basis, Chain, Family, Fish, Form, Proof, Step, Technique, Truth};
use crate::technique::{self, Want};

/// The three ways in which an X-Cycle can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Perfect,
    Places,
    Removes,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Perfect, Self::Places, Self::Removes];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Places => "places",
            Self::Removes => "removes",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Perfect => "perfect loop",
            Self::Places => "loop that places",
            Self::Removes => "loop that removes",
        }
    }

    pub fn of(step: &Step) -> Option<Self> {
        Some(match step.chain()?.form {
            Form::Perfect => Self::Perfect,
            Form::Proves => Self::Places,
            Form::Open | Form::Refutes(_) => Self::Removes,
        })
    }
}

/// How long a chain is, for its technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];
}

/// A technique, or one outcome of the X-Cycle. It prints as `X-Cycle (perfect loop)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic {
    pub technique: Technique,
    pub outcome: Option<Outcome>,
}

impl From<Technique> for Topic {
    fn from(technique: Technique) -> Self {
        Self { technique, outcome: None }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.technique)?;
        self.outcome.map_or(Ok(()), |outcome| write!(f, " ({})", outcome.name()))
    }
}

impl Topic {
    pub const fn x_cycle(outcome: Outcome) -> Self {
        Self { technique: Technique::XCycle, outcome: Some(outcome) }
    }

    /// The topics that the bank keeps apart and that together make up this one.
    pub(super) fn parts(self) -> Vec<Self> {
        if self == Technique::XCycle.into() { Outcome::ALL.map(Self::x_cycle).to_vec() } else { vec![self] }
    }

    /// For a chain of any length: the sizes at which it becomes medium, and long.
    const fn length_steps(self) -> Option<[usize; 2]> {
        use Technique as T;
        match (self.technique, self.outcome) {
            (T::XCycle, Some(Outcome::Perfect | Outcome::Places)) | (T::XChain, _) => Some([4, 5]),
            (T::XCycle | T::GroupedXCycle, _) => Some([3, 4]),
            (T::XyChain | T::Aic | T::GroupedAic, _) => Some([5, 7]),
            _ => None,
        }
    }

    /// Whether its drills come in several lengths.
    pub const fn has_lengths(self) -> bool {
        self.length_steps().is_some()
    }

    pub(super) fn length(self, size: usize) -> Length {
        Length::ALL[self.length_steps().iter().flatten().filter(|&&step| size >= step).count()]
    }

    /// The narrower techniques that would pass for this one. A drill holds none of them.
    const fn look_alikes(self) -> &'static [Technique] {
        use Technique as T;
        match self.technique {
            T::HiddenSingle => &[T::FullHouse],
            T::NakedSingle => &[T::FullHouse, T::HiddenSingle],
            T::NakedTriple => &[T::NakedPair],
            T::NakedQuad => &[T::NakedPair, T::NakedTriple],
            T::HiddenTriple => &[T::HiddenPair],
            T::HiddenQuad => &[T::HiddenPair, T::HiddenTriple],
            T::GeneralizedXWing | T::Swordfish | T::Skyscraper | T::FinnedXWing | T::SashimiXWing => &[T::XWing],
            T::XCycle | T::SimpleColouring => &[T::XWing, T::GeneralizedXWing],
            T::Jellyfish | T::FinnedSwordfish | T::SashimiSwordfish => &[T::XWing, T::Swordfish],
            T::FinnedJellyfish | T::SashimiJellyfish => &[T::XWing, T::Swordfish, T::Jellyfish],
            T::TurbotFish => &[T::XWing, T::Skyscraper, T::TwoStringKite],
            T::XChain | T::EmptyRectangle => &[T::TurbotFish],
            T::MultiColouring | T::Medusa => &[T::SimpleColouring],
            T::XyChain => &[T::XyWing],
            T::WxyzWing => &[T::XyWing, T::XyzWing],
            T::GroupedXCycle => &[T::XCycle],
            T::Aic => &[T::XCycle, T::XyChain],
            T::GroupedAic => &[T::GroupedXCycle, T::Aic],
            T::AlsXz => &[T::XyWing, T::XyzWing, T::WxyzWing],
            T::AlsXyWing => &[T::XyWing, T::AlsXz],
            T::AlsChain | T::DeathBlossom => &[T::XyChain, T::AlsXz, T::AlsXyWing],
            T::AlsAic => &[T::GroupedAic, T::AlsChain],
            T::ComplexFish => &[T::XCycle, T::GroupedXCycle, T::FinnedSwordfish, T::SashimiSwordfish],
            T::ForcingChain => &[T::GroupedAic],
            T::ForcingNet | T::NestedForcingNet => &[T::ForcingChain],
            _ => &[],
        }
    }

    /// The hardest that the easiest step of a drill can be. Some techniques are always also an earlier one.
    pub(super) const fn ideal_easiest(self) -> Technique {
        use Technique as T;
        match self.technique {
            T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::XChain | T::SashimiXWing => T::XCycle,
            T::SimpleColouring | T::MultiColouring | T::RemotePair => T::XCycle,
            other => other,
        }
    }

    /// Whether a position whose easiest step is `easiest` has used up the routine steps that come before the topic.
    pub(super) fn is_ripe(self, easiest: Technique) -> bool {
        easiest <= self.technique
            && match self.technique.family() {
                Family::Singles => true,
                Family::LockedCandidates | Family::Subsets => easiest.family() != Family::Singles,
                _ => !easiest.is_basic(),
            }
    }

    /// The example that makes this position a drill, if it is one.
    pub(super) fn qualify(self, analysis: &Analysis<'_>) -> Option<Step> {
        // A single should be plain from the digits alone, in a game that is under way.
        let board = analysis.board;
        let is_fair = self.technique.family() != Family::Singles
            || board.removed().is_empty() && board.givens() | board.open() != CellSet::ALL;
        let is_clear = is_fair && !self.look_alikes().iter().any(|&other| applies(analysis, other));
        is_clear.then(|| self.example(analysis)).flatten()
    }

    /// The shortest step that shows the topic off.
    pub(super) fn example(self, analysis: &Analysis<'_>) -> Option<Step> {
        let best = technique::find(analysis, self.technique, Want::Best).pop()?;
        let is_typical = |step: &Step| self.is_typical(analysis.board, step);
        if is_typical(&best) {
            return Some(best);
        }
        technique::find(analysis, self.technique, Want::Instances).into_iter().find(is_typical)
    }

    /// Whether the step has what sets the topic apart from the narrower ones listed under the same id.
    pub(super) fn is_typical(self, board: &Board, step: &Step) -> bool {
        use Technique as T;
        let has_outcome = self.outcome.is_none_or(|outcome| Outcome::of(step) == Some(outcome));
        has_outcome
            && match (self.technique, &step.proof) {
                (T::HiddenSingle, _) => step.place.iter().all(|placed| board.marks(placed.cell).is_several()),
                (T::Medusa, _) => step.truths().iter().any(|truth| matches!(truth, Truth::Cell(_))),
                (T::AlsXz, Proof::AlsPair(pair)) => pair.a.cells.is_several() && pair.b.cells.is_several(),
                (T::DeathBlossom, Proof::Blossom(blossom)) => blossom.petals.len() > 2,
                (T::ComplexFish, Proof::Fish(fish)) => !is_plain(board, fish),
                (T::NestedForcingNet, Proof::Forcing(refutation)) => refutation.lemmas().next().is_some(),
                (technique, Proof::Chain(chain)) => is_typical_chain(technique, board, chain),
                _ => true,
            }
    }
}

fn is_typical_chain(technique: Technique, board: &Board, chain: &Chain) -> bool {
    use Technique as T;
    let name = chain.familiar_name(board.layout());
    let has_group = chain.nodes().any(|node| node.cells.is_several());
    let has_large_set = chain.sets().any(|set| set.cells.is_several());
    let has_basis = |is_wanted: fn(Basis) -> bool| chain.links.iter().any(|link| is_wanted(link.basis));
    let has_region = has_basis(|basis| matches!(basis, Basis::Region(_)));
    let changes_digit = chain.nodes().any(|node| node.digit != chain.ends().0.digit);
    match technique {
        T::GeneralizedXWing | T::TurbotFish => name == Some(technique),
        T::XCycle => !matches!(name, Some(T::XWing | T::GeneralizedXWing)),
        T::XChain => chain.links.len() >= 3,
        T::XyChain => chain.links.len() >= 4,
        T::EmptyRectangle | T::GroupedXCycle => has_group,
        T::Aic => changes_digit && has_region,
        T::GroupedAic => changes_digit && has_group,
        T::AlsXyWing => has_large_set,
        T::AlsChain => has_large_set && chain.links.len() >= 4,
        T::AlsAic => has_large_set && has_region,
        _ => true,
    }
}

/// Whether the fish is rows against columns.
fn is_plain(board: &Board, fish: &Fish) -> bool {
    let are = |regions: RegionSet, is_kind: fn(RegionKind) -> bool| {
        regions.iter().all(|region| is_kind(board.layout().kind(region)))
    };
    let is_across = |rows, columns| {
        are(rows, |kind| matches!(kind, RegionKind::Row(_)))
            && are(columns, |kind| matches!(kind, RegionKind::Column(_)))
    };
    is_across(fish.base, fish.cover) || is_across(fish.cover, fish.base)
}
