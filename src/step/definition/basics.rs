//! Singles, locked candidates and subsets.

use super::{AsChain, ChainRule, Definition, Drills, Finder, Links, Pattern, Size, always};
use crate::grid::{Board, Variant};
use crate::step::{Basis, Chain, Family, Technique as T};

pub const FULL_HOUSE: Definition = Definition {
    id: "full-house",
    name: "Full House",
    family: Family::Singles,
    pattern: Pattern::Other(Finder::FullHouse, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 100,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const HIDDEN_SINGLE: Definition = Definition {
    id: "hidden-single",
    name: "Hidden Single",
    family: Family::Singles,
    pattern: Pattern::Other(Finder::HiddenSingle, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 150,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::FullHouse],
        comes_with: None,
        lengths: None,
        is_typical: |board, step| step.place.iter().all(|placed| board.marks(placed.cell).is_several()),
    },
};

pub const NAKED_SINGLE: Definition = Definition {
    id: "naked-single",
    name: "Naked Single",
    family: Family::Singles,
    pattern: Pattern::Other(Finder::NakedSingle, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 200,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::FullHouse, T::HiddenSingle],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const POINTING: Definition = Definition {
    id: "pointing",
    name: "Pointing",
    family: Family::LockedCandidates,
    pattern: Pattern::Other(
        Finder::Pointing,
        AsChain::Named(ChainRule {
            links: Links::GroupedConjugates,
            lengths: 1..=1,
            shape: |board, chain| !starts_in_line(board, chain),
        }),
    ),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 250,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const CLAIMING: Definition = Definition {
    id: "claiming",
    name: "Claiming",
    family: Family::LockedCandidates,
    pattern: Pattern::Other(
        Finder::Claiming,
        AsChain::Named(ChainRule { links: Links::GroupedConjugates, lengths: 1..=1, shape: starts_in_line }),
    ),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 260,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const NAKED_PAIR: Definition = Definition {
    id: "naked-pair",
    name: "Naked Pair",
    family: Family::Subsets,
    pattern: Pattern::Other(Finder::NakedSubset(Size::Two), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 280,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const HIDDEN_PAIR: Definition = Definition {
    id: "hidden-pair",
    name: "Hidden Pair",
    family: Family::Subsets,
    pattern: Pattern::Other(Finder::HiddenSubset(Size::Two), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 300,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const NAKED_TRIPLE: Definition = Definition {
    id: "naked-triple",
    name: "Naked Triple",
    family: Family::Subsets,
    pattern: Pattern::Other(Finder::NakedSubset(Size::Three), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 320,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::NakedPair],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const HIDDEN_TRIPLE: Definition = Definition {
    id: "hidden-triple",
    name: "Hidden Triple",
    family: Family::Subsets,
    pattern: Pattern::Other(Finder::HiddenSubset(Size::Three), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 340,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::HiddenPair],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const NAKED_QUAD: Definition = Definition {
    id: "naked-quad",
    name: "Naked Quad",
    family: Family::Subsets,
    pattern: Pattern::Other(Finder::NakedSubset(Size::Four), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 360,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::NakedPair, T::NakedTriple],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const HIDDEN_QUAD: Definition = Definition {
    id: "hidden-quad",
    name: "Hidden Quad",
    family: Family::Subsets,
    pattern: Pattern::Other(Finder::HiddenSubset(Size::Four), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 380,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::HiddenPair, T::HiddenTriple],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

fn starts_in_line(board: &Board, chain: &Chain) -> bool {
    matches!(chain.links[0].basis, Basis::Region(region) if board.layout().kind(region).is_line())
}
