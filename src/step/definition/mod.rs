//! What each technique is. The finders, the naming of a player's chain, drills, grading and the rating all read this.
//!
//! A [`Definition`] has no defaults, so a technique that lacks a part does not compile.

pub(super) mod basics;
mod chain_rule;
pub(super) mod chains;
pub(super) mod colouring;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod named_wings;
pub(super) mod sets;
pub(super) mod single_digit;
pub(super) mod uniqueness;
pub(super) mod wings;

pub use chain_rule::{ChainRule, Links, Listing};

use super::{Chain, Deduction, Family, Technique};
use crate::grid::{Board, Variant};

/// One technique.
pub struct Definition {
    pub id: &'static str,
    pub name: &'static str,
    pub family: Family,
    pub pattern: Pattern,
    pub assumes_unique: bool,
    /// A technique that reaches every conclusion that this one does. The rating skips this one if it has tried that.
    pub subsumed_by: Option<Technique>,
    /// Of the smallest step, in hundredths.
    pub difficulty: u16,
    /// If a larger proof is harder: how many more truths than two take it halfway to the next technique's difficulty.
    pub halfway_size: Option<usize>,
    pub drills: Drills,
}

/// What a technique's steps look like, and so how they are found.
pub enum Pattern {
    /// The one chain search finds it from the rule. It needs no code of its own.
    Chain(ChainRule, Listing),
    Other(Finder, AsChain),
}

/// The searches other than the chain search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finder {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedSubset(Size),
    HiddenSubset(Size),
    Fish(Size),
    FinnedFish(Size, Fins),
    ComplexFish,
    SimpleColouring,
    MultiColouring,
    Medusa,
    UniqueRectangle,
    HiddenRectangle,
    AvoidableRectangle,
    BugPlusOne,
    ExtendedRectangle,
    UniqueLoop,
    BugPlusN,
    UniquenessChain,
    AhsAic,
    KrakenFish,
    XyzWing,
    WxyzWing,
    AlsXz,
    DeathBlossom,
    SueDeCoq,
    ForcingChain,
    ForcingNet,
    NestedForcingNet,
}

/// The number of cells of a subset, or of base lines of a fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Two = 2,
    Three = 3,
    Four = 4,
}

/// Whether a fish would stand without its fins, or would lose a corner (sashimi).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fins {
    Finned,
    Sashimi,
}

/// What a player's chain has to do with a technique that is not found as a chain.
pub enum AsChain {
    Never,
    /// A chain that fits the rule is this technique, and is given its name.
    Named(ChainRule),
    /// Any chain of these links answers its drills, but keeps a name of its own.
    Accepted(Links),
}

/// What makes a position a drill of the technique.
pub struct Drills {
    /// The layout on which it is taught.
    pub home: Variant,
    /// The narrower techniques that would pass for this one. A drill holds none of them.
    pub look_alikes: &'static [Technique],
    /// An earlier technique that is nearly always there too, so that a drill has to put up with it.
    pub comes_with: Option<Technique>,
    /// If its drills come in lengths: the numbers of truths from which one is medium, and long.
    pub lengths: Option<[usize; 2]>,
    /// Whether a step shows what sets the technique apart from the narrower ones that its finder also lists.
    pub is_typical: fn(&Board, &Deduction) -> bool,
}

const fn always(_: &Board, _: &Deduction) -> bool {
    true
}

impl Definition {
    /// Which chains have this technique's name.
    pub const fn chain_rule(&self) -> Option<&ChainRule> {
        match &self.pattern {
            Pattern::Chain(rule, _) | Pattern::Other(_, AsChain::Named(rule)) => Some(rule),
            Pattern::Other(_, AsChain::Never | AsChain::Accepted(_)) => None,
        }
    }

    /// Whether the chain answers a drill. Where any length will do, so will any form: only the links count.
    pub fn accepts(&self, board: &Board, chain: &Chain) -> bool {
        match &self.pattern {
            Pattern::Chain(rule, _) if !rule.has_fixed_length() => rule.has_links_of(board, chain),
            Pattern::Chain(rule, _) | Pattern::Other(_, AsChain::Named(rule)) => rule.fits(board, chain),
            Pattern::Other(_, AsChain::Accepted(links)) => links.allow(board, chain),
            Pattern::Other(_, AsChain::Never) => false,
        }
    }

    /// Whether its links run from set to set. The sets may overlap, so two of them may share a node.
    pub const fn is_chain_of_sets(&self) -> bool {
        matches!(self.pattern, Pattern::Chain(ChainRule { links: Links::Sets, .. }, _))
    }

    /// Whether its steps never remove a candidate.
    pub const fn only_places(&self) -> bool {
        use Finder as F;
        matches!(self.pattern, Pattern::Other(F::FullHouse | F::HiddenSingle | F::NakedSingle | F::BugPlusOne, _))
    }
}
