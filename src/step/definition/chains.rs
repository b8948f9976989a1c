//! Chains and loops of any length.

use super::chain_rule::{ANY_LENGTH, any_shape};
use super::{AsChain, ChainRule, Definition, Drills, Finder, Links, Listing, Pattern};
use crate::grid::Variant;
use crate::step::{Chain, Family, Form, Proof, Technique as T};

pub const X_CYCLE: Definition = Definition {
    id: "x-cycle",
    name: "X-Cycle",
    family: Family::Chains,
    pattern: Pattern::Chain(
        ChainRule { links: Links::Conjugates, lengths: ANY_LENGTH, shape: |_, chain| chain.form != Form::Open },
        Listing::Loop,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::Aic),
    difficulty: 450,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::GeneralizedXWing],
        comes_with: None,
        lengths: Some([3, 4]),
        is_typical: |board, step| !matches!(step.familiar_name(board), Some(T::XWing | T::GeneralizedXWing)),
    },
};

pub const XY_CHAIN: Definition = Definition {
    id: "xy-chain",
    name: "XY-Chain",
    family: Family::Chains,
    pattern: Pattern::Chain(ChainRule { links: Links::Cells, lengths: ANY_LENGTH, shape: any_shape }, Listing::Open),
    assumes_unique: false,
    subsumed_by: Some(T::Aic),
    difficulty: 600,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XyWing],
        comes_with: None,
        lengths: Some([5, 7]),
        is_typical: |_, step| step.proof.chain().is_some_and(|chain| chain.links.len() >= 4),
    },
};

pub const GROUPED_X_CYCLE: Definition = Definition {
    id: "grouped-x-cycle",
    name: "Grouped X-Cycle",
    family: Family::Chains,
    pattern: Pattern::Chain(
        ChainRule { links: Links::GroupedConjugates, lengths: ANY_LENGTH, shape: any_shape },
        Listing::Loop,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::GroupedAic),
    difficulty: 670,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XCycle],
        comes_with: None,
        lengths: Some([3, 4]),
        is_typical: |_, step| step.proof.chain().is_some_and(Chain::has_group),
    },
};

pub const AIC: Definition = Definition {
    id: "aic",
    name: "AIC",
    family: Family::Chains,
    pattern: Pattern::Chain(
        ChainRule { links: Links::Pairs, lengths: ANY_LENGTH, shape: any_shape },
        Listing::OpenOrLoop,
    ),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 710,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XCycle, T::XyChain],
        comes_with: None,
        lengths: Some([5, 7]),
        is_typical: |_, step| {
            step.proof.chain().is_some_and(|chain| !chain.is_single_digit() && chain.has_region_link())
        },
    },
};

pub const GROUPED_AIC: Definition = Definition {
    id: "grouped-aic",
    name: "Grouped AIC",
    family: Family::Chains,
    pattern: Pattern::Chain(
        ChainRule { links: Links::PairsAndGroups, lengths: ANY_LENGTH, shape: any_shape },
        Listing::OpenOrLoop,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::AlsAic),
    difficulty: 790,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::GroupedXCycle, T::Aic],
        comes_with: None,
        lengths: Some([5, 7]),
        is_typical: |_, step| step.proof.chain().is_some_and(|chain| !chain.is_single_digit() && chain.has_group()),
    },
};

pub const ALS_AIC: Definition = Definition {
    id: "als-aic",
    name: "ALS-AIC",
    family: Family::Chains,
    pattern: Pattern::Chain(
        ChainRule { links: Links::PairsGroupsAndSets, lengths: ANY_LENGTH, shape: any_shape },
        Listing::OpenOrLoop,
    ),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 840,
    halfway_size: Some(5),
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::GroupedAic, T::AlsChain],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| step.proof.chain().is_some_and(|chain| chain.has_large_set() && chain.has_region_link()),
    },
};

pub const AHS_AIC: Definition = Definition {
    id: "ahs-aic",
    name: "AHS-AIC",
    family: Family::Chains,
    pattern: Pattern::Other(Finder::AhsAic, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 860,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[],
        comes_with: Some(T::Aic),
        lengths: None,
        is_typical: |_, step| matches!(&step.proof, Proof::Branching(cases) if cases.branches.iter().any(|branch| branch.supposed.len() > 1)),
    },
};
