//! Colourings along strong links.

use super::{AsChain, Definition, Drills, Finder, Links, Pattern, always};
use crate::grid::Variant;
use crate::step::{Family, Technique as T, Truth};

pub const SIMPLE_COLOURING: Definition = Definition {
    id: "simple-colouring",
    name: "Simple Colouring",
    family: Family::Colouring,
    pattern: Pattern::Other(Finder::SimpleColouring, AsChain::Accepted(Links::Conjugates)),
    assumes_unique: false,
    subsumed_by: Some(T::XCycle),
    difficulty: 510,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::GeneralizedXWing],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: always,
    },
};

pub const MULTI_COLOURING: Definition = Definition {
    id: "multi-colouring",
    name: "Multi-Colouring",
    family: Family::Colouring,
    pattern: Pattern::Other(Finder::MultiColouring, AsChain::Accepted(Links::Conjugates)),
    assumes_unique: false,
    subsumed_by: Some(T::XCycle),
    difficulty: 515,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::SimpleColouring],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: always,
    },
};

pub const MEDUSA: Definition = Definition {
    id: "3d-medusa",
    name: "3D Medusa",
    family: Family::Colouring,
    pattern: Pattern::Other(Finder::Medusa, AsChain::Accepted(Links::Pairs)),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 690,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::SimpleColouring],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| step.truths().iter().any(|truth| matches!(truth, Truth::Cell(_))),
    },
};
