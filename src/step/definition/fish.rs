//! Fish, with and without fins.

use super::{AsChain, ChainRule, Definition, Drills, Finder, Fins, Links, Listing, Pattern, Size, always};
use crate::grid::{Board, Variant};
use crate::step::{Chain, Family, Form, Proof, Technique as T};

pub const X_WING: Definition = Definition {
    id: "x-wing",
    name: "X-Wing",
    family: Family::Fish,
    pattern: Pattern::Other(
        Finder::Fish(Size::Two),
        AsChain::Named(ChainRule { links: Links::Conjugates, lengths: 2..=2, shape: is_x_wing }),
    ),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 400,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

/// On a classic grid it hardly ever survives the basics, so it is taught on Diagonal.
pub const GENERALIZED_X_WING: Definition = Definition {
    id: "generalized-x-wing",
    name: "Generalized X-Wing",
    family: Family::Fish,
    pattern: Pattern::Chain(
        ChainRule { links: Links::Conjugates, lengths: 2..=2, shape: |_, chain| chain.form == Form::Perfect },
        Listing::OpenOrLoop,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::Aic),
    difficulty: 410,
    halfway_size: None,
    drills: Drills {
        home: Variant::DIAGONAL,
        look_alikes: &[T::XWing],
        comes_with: None,
        lengths: None,
        is_typical: |board, step| step.familiar_name(board) == Some(T::GeneralizedXWing),
    },
};

pub const SWORDFISH: Definition = Definition {
    id: "swordfish",
    name: "Swordfish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::Fish(Size::Three), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 420,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const JELLYFISH: Definition = Definition {
    id: "jellyfish",
    name: "Jellyfish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::Fish(Size::Four), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 540,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::Swordfish],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const FINNED_X_WING: Definition = Definition {
    id: "finned-x-wing",
    name: "Finned X-Wing",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::FinnedFish(Size::Two, Fins::Finned), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 650,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const SASHIMI_X_WING: Definition = Definition {
    id: "sashimi-x-wing",
    name: "Sashimi X-Wing",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::FinnedFish(Size::Two, Fins::Sashimi), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 653,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: always,
    },
};

pub const FINNED_SWORDFISH: Definition = Definition {
    id: "finned-swordfish",
    name: "Finned Swordfish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::FinnedFish(Size::Three, Fins::Finned), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 656,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::Swordfish],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const SASHIMI_SWORDFISH: Definition = Definition {
    id: "sashimi-swordfish",
    name: "Sashimi Swordfish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::FinnedFish(Size::Three, Fins::Sashimi), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 660,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::Swordfish],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const FINNED_JELLYFISH: Definition = Definition {
    id: "finned-jellyfish",
    name: "Finned Jellyfish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::FinnedFish(Size::Four, Fins::Finned), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 663,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::Swordfish, T::Jellyfish],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const SASHIMI_JELLYFISH: Definition = Definition {
    id: "sashimi-jellyfish",
    name: "Sashimi Jellyfish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::FinnedFish(Size::Four, Fins::Sashimi), AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 666,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::Swordfish, T::Jellyfish],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

pub const COMPLEX_FISH: Definition = Definition {
    id: "complex-fish",
    name: "Complex Fish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::ComplexFish, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 865,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XCycle, T::GroupedXCycle, T::FinnedSwordfish, T::SashimiSwordfish],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| matches!(&step.proof, Proof::Fish(fish) if !fish.is_rows_against_columns()),
    },
};

pub const KRAKEN_FISH: Definition = Definition {
    id: "kraken-fish",
    name: "Kraken Fish",
    family: Family::Fish,
    pattern: Pattern::Other(Finder::KrakenFish, AsChain::Never),
    assumes_unique: false,
    subsumed_by: None,
    difficulty: 868,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::FinnedXWing],
        comes_with: Some(T::Aic),
        lengths: None,
        is_typical: always,
    },
};

fn is_x_wing(board: &Board, chain: &Chain) -> bool {
    matches!(chain.form, Form::Open | Form::Perfect) && chain.familiar_name(board.layout()) == Some(T::XWing)
}
