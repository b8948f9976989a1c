//! What makes a chain an instance of a technique: its links, its length and its shape.

use std::ops::RangeInclusive;

use crate::grid::{Board, CandidateSet};
use crate::step::{Chain, Moves};

/// A chain of one strong link is only a locked candidate.
pub(super) const ANY_LENGTH: RangeInclusive<usize> = 2..=usize::MAX;

pub struct ChainRule {
    pub links: Links,
    /// The number of strong links.
    pub lengths: RangeInclusive<usize>,
    /// What else must hold, read in one of the chain's two directions.
    pub shape: fn(&Board, &Chain) -> bool,
}

pub(super) const fn any_shape(_: &Board, _: &Chain) -> bool {
    true
}

/// The links that a chain may use. Only the last three allow a weak link between two digits of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    /// One digit, and the only two places for it in a region.
    Conjugates,
    /// The same, where a place may be a group.
    GroupedConjugates,
    /// The two candidates of bivalue cells.
    Cells,
    /// Bivalue cells that all have the same two digits.
    IdenticalCells,
    /// Bivalue cells that have an identical twin, and conjugate pairs.
    TwinCellsAndConjugates,
    /// Two digits of an almost locked set, which may be a single cell.
    Sets,
    /// Bivalue cells and conjugate pairs.
    Pairs,
    PairsAndGroups,
    PairsGroupsAndSets,
}

/// The forms in which the search lists a technique's chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Open,
    /// A chain that closes is a loop, and any other is open.
    OpenOrLoop,
    /// An open chain is closed through a candidate that it removes.
    Loop,
}

impl Links {
    pub fn allow(self, board: &Board, chain: &Chain) -> bool {
        let is_of_pairs = !chain.has_group() && !chain.has_large_set();
        let is_of_sets = chain.passes_digits_on() && !chain.has_region_link();
        match self {
            Self::Conjugates => chain.is_single_digit() && is_of_pairs,
            Self::GroupedConjugates => chain.is_single_digit(),
            Self::Cells => is_of_sets && is_of_pairs,
            Self::IdenticalCells => is_of_sets && is_of_pairs && board.marks_of_all(chain.cells()).len() == 2,
            Self::TwinCellsAndConjugates => chain.passes_digits_on() && is_of_pairs,
            Self::Sets => is_of_sets,
            Self::Pairs => is_of_pairs,
            Self::PairsAndGroups => !chain.has_large_set(),
            Self::PairsGroupsAndSets => true,
        }
    }
}

impl ChainRule {
    pub fn has_fixed_length(&self) -> bool {
        self.lengths.start() == self.lengths.end()
    }

    pub(super) fn has_links_of(&self, board: &Board, chain: &Chain) -> bool {
        self.lengths.contains(&chain.links.len()) && self.links.allow(board, chain)
    }

    pub fn fits(&self, board: &Board, chain: &Chain) -> bool {
        self.has_links_of(board, chain) && ((self.shape)(board, chain) || (self.shape)(board, &chain.reversed()))
    }

    /// What a chain that fits the rule proves. A chain of identical cells also runs with its two digits exchanged.
    pub fn conclusions(&self, board: &Board, chain: &Chain) -> Moves {
        let mut moves = chain.conclusions(board);
        if self.links == Links::IdenticalCells && !moves.eliminate.is_empty() {
            let (first, last) = chain.ends();
            let seers = board.layout().common_peers(first.cells | last.cells) - chain.cells();
            let other = chain.links[0].to.digit;
            moves.eliminate |= CandidateSet::of_digit(other, seers & board.places(other));
        }
        moves
    }
}
