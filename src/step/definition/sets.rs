//! Patterns of almost locked sets.

use super::chain_rule::{ANY_LENGTH, any_shape};
use super::{AsChain, ChainRule, Definition, Drills, Finder, Links, Listing, Pattern, always};
use crate::grid::Variant;
use crate::step::{Chain, Family, Proof, Technique as T};

pub const SUE_DE_COQ: Definition = Definition {
    id: "sue-de-coq",
    name: "Sue de Coq",
    family: Family::AlmostLockedSets,
    pattern: Pattern::Other(Finder::SueDeCoq, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 770,
    halfway_size: Some(5),
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const ALS_XZ: Definition = Definition {
    id: "als-xz",
    name: "ALS-XZ",
    family: Family::AlmostLockedSets,
    pattern: Pattern::Other(
        Finder::AlsXz,
        AsChain::Named(ChainRule { links: Links::Sets, lengths: 2..=2, shape: any_shape }),
    ),
    assumes_unique: false,
    subsumed_by: Some(T::AlsChain),
    difficulty: 775,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XyWing, T::XyzWing, T::WxyzWing],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| step.proof.sets().iter().all(|set| set.is_several()),
    },
};

pub const ALS_XY_WING: Definition = Definition {
    id: "als-xy-wing",
    name: "ALS-XY-Wing",
    family: Family::AlmostLockedSets,
    pattern: Pattern::Chain(ChainRule { links: Links::Sets, lengths: 3..=3, shape: any_shape }, Listing::OpenOrLoop),
    assumes_unique: false,
    subsumed_by: Some(T::AlsChain),
    difficulty: 810,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XyWing, T::AlsXz],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| step.proof.chain().is_some_and(Chain::has_large_set),
    },
};

pub const ALS_CHAIN: Definition = Definition {
    id: "als-chain",
    name: "ALS Chain",
    family: Family::AlmostLockedSets,
    pattern: Pattern::Chain(
        ChainRule { links: Links::Sets, lengths: ANY_LENGTH, shape: any_shape },
        Listing::OpenOrLoop,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::AlsAic),
    difficulty: 820,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XyChain, T::AlsXz, T::AlsXyWing],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| step.proof.chain().is_some_and(|chain| chain.has_large_set() && chain.links.len() >= 4),
    },
};

pub const DEATH_BLOSSOM: Definition = Definition {
    id: "death-blossom",
    name: "Death Blossom",
    family: Family::AlmostLockedSets,
    pattern: Pattern::Other(Finder::DeathBlossom, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 830,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XyChain, T::AlsXz, T::AlsXyWing],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| matches!(&step.proof, Proof::Blossom(blossom) if blossom.petals.len() > 2),
    },
};
