//! The last resorts.

use super::{AsChain, Definition, Drills, Finder, Links, Pattern, always};
use crate::grid::Variant;
use crate::step::{Family, Proof, Technique as T};

pub const FORCING_CHAIN: Definition = Definition {
    id: "forcing-chain",
    name: "Forcing Chain",
    family: Family::LastResorts,
    pattern: Pattern::Other(Finder::ForcingChain, AsChain::Accepted(Links::PairsGroupsAndSets)),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 870,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::GroupedAic],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const FORCING_NET: Definition = Definition {
    id: "forcing-net",
    name: "Forcing Net",
    family: Family::LastResorts,
    pattern: Pattern::Other(Finder::ForcingNet, AsChain::Accepted(Links::PairsGroupsAndSets)),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 900,
    halfway_size: Some(15),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::ForcingChain],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const NESTED_FORCING_NET: Definition = Definition {
    id: "nested-forcing-net",
    name: "Nested Forcing Net",
    family: Family::LastResorts,
    pattern: Pattern::Other(Finder::NestedForcingNet, AsChain::Accepted(Links::PairsGroupsAndSets)),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 1000,
    halfway_size: Some(60),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::ForcingChain],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| matches!(&step.proof, Proof::Forcing(net) if net.lemmas().next().is_some()),
    },
};
