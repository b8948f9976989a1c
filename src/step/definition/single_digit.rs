//! The named patterns of one digit.

use super::chain_rule::{ANY_LENGTH, any_shape};
use super::{ChainRule, Definition, Drills, Links, Listing, Pattern, always};
use crate::grid::{Board, Variant};
use crate::step::{Chain, Family, Form, StrongLink, Technique as T};

pub const SKYSCRAPER: Definition = Definition {
    id: "skyscraper",
    name: "Skyscraper",
    family: Family::SingleDigit,
    pattern: Pattern::Chain(
        ChainRule {
            links: Links::Conjugates,
            lengths: 2..=2,
            shape: |board, chain| chain.familiar_name(board.layout()) == Some(T::Skyscraper),
        },
        Listing::Open,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::XCycle),
    difficulty: 490,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: always,
    },
};

pub const TWO_STRING_KITE: Definition = Definition {
    id: "two-string-kite",
    name: "Two-String Kite",
    family: Family::SingleDigit,
    pattern: Pattern::Chain(
        ChainRule {
            links: Links::Conjugates,
            lengths: 2..=2,
            shape: |board, chain| chain.familiar_name(board.layout()) == Some(T::TwoStringKite),
        },
        Listing::Open,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::XCycle),
    difficulty: 491,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: always,
    },
};

/// Any two conjugate pairs, so its finder lists Skyscrapers and Kites too.
pub const TURBOT_FISH: Definition = Definition {
    id: "turbot-fish",
    name: "Turbot Fish",
    family: Family::SingleDigit,
    pattern: Pattern::Chain(ChainRule { links: Links::Conjugates, lengths: 2..=2, shape: any_shape }, Listing::Open),
    assumes_unique: false,
    subsumed_by: Some(T::XCycle),
    difficulty: 492,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XWing, T::Skyscraper, T::TwoStringKite],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: |board, step| step.familiar_name(board) == Some(T::TurbotFish),
    },
};

pub const EMPTY_RECTANGLE: Definition = Definition {
    id: "empty-rectangle",
    name: "Empty Rectangle",
    family: Family::SingleDigit,
    pattern: Pattern::Chain(
        ChainRule { links: Links::GroupedConjugates, lengths: 2..=2, shape: is_empty_rectangle },
        Listing::Open,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::GroupedXCycle),
    difficulty: 500,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::TurbotFish],
        comes_with: None,
        lengths: None,
        is_typical: |_, step| step.proof.chain().is_some_and(Chain::has_group),
    },
};

pub const X_CHAIN: Definition = Definition {
    id: "x-chain",
    name: "X-Chain",
    family: Family::SingleDigit,
    pattern: Pattern::Chain(
        ChainRule { links: Links::Conjugates, lengths: ANY_LENGTH, shape: any_shape },
        Listing::Open,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::XCycle),
    difficulty: 505,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::TurbotFish],
        comes_with: Some(T::XCycle),
        lengths: Some([4, 5]),
        is_typical: |_, step| step.proof.chain().is_some_and(|chain| chain.links.len() >= 3),
    },
};

/// A conjugate pair in a line, and then a block whose places do not lie in one line.
fn is_empty_rectangle(board: &Board, chain: &Chain) -> bool {
    let layout = board.layout();
    let is_in_line = |link: StrongLink| {
        layout.regions_holding(link.from.cells | link.to.cells).iter().any(|region| layout.kind(region).is_line())
    };
    let [pair, block] = chain.links[..] else { return false };
    chain.form == Form::Open && !pair.has_group() && is_in_line(pair) && !is_in_line(block)
}
