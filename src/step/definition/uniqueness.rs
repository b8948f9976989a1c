//! Techniques that avoid a second solution.

use super::{AsChain, Definition, Drills, Finder, Pattern, always};
use crate::grid::Variant;
use crate::step::{Family, Technique as T};

pub const UNIQUE_RECTANGLE: Definition = Definition {
    id: "unique-rectangle",
    name: "Unique Rectangle",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::UniqueRectangle, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 550,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const HIDDEN_RECTANGLE: Definition = Definition {
    id: "hidden-rectangle",
    name: "Hidden Rectangle",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::HiddenRectangle, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 570,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const AVOIDABLE_RECTANGLE: Definition = Definition {
    id: "avoidable-rectangle",
    name: "Avoidable Rectangle",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::AvoidableRectangle, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 580,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const BUG_PLUS_ONE: Definition = Definition {
    id: "bug-plus-one",
    name: "BUG+1",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::BugPlusOne, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 590,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const EXTENDED_RECTANGLE: Definition = Definition {
    id: "extended-rectangle",
    name: "Extended Rectangle",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::ExtendedRectangle, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 667,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const UNIQUE_LOOP: Definition = Definition {
    id: "unique-loop",
    name: "Unique Loop",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::UniqueLoop, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 668,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const BUG_PLUS_N: Definition = Definition {
    id: "bug-plus-n",
    name: "BUG+n",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::BugPlusN, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 669,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const UNIQUENESS_CHAIN: Definition = Definition {
    id: "uniqueness-chain",
    name: "Uniqueness Chain",
    family: Family::Uniqueness,
    pattern: Pattern::Other(Finder::UniquenessChain, AsChain::Never),
    assumes_unique: true,
    subsumed_by: None,
    difficulty: 867,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[],
        comes_with: Some(T::Aic),
        lengths: None,
        is_typical: always,
    },
};
