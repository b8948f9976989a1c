//! Wings: short patterns around bivalue cells.

use super::{AsChain, ChainRule, Definition, Drills, Finder, Links, Listing, Pattern, always};
use crate::grid::{Board, Variant};
use crate::step::{Basis, Chain, Family, Form, Technique as T};

pub const XY_WING: Definition = Definition {
    id: "xy-wing",
    name: "XY-Wing",
    family: Family::Wings,
    pattern: Pattern::Chain(ChainRule { links: Links::Cells, lengths: 3..=3, shape: is_xy_wing }, Listing::Open),
    assumes_unique: false,
    subsumed_by: Some(T::Aic),
    difficulty: 430,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const XYZ_WING: Definition = Definition {
    id: "xyz-wing",
    name: "XYZ-Wing",
    family: Family::Wings,
    pattern: Pattern::Other(
        Finder::XyzWing,
        AsChain::Named(ChainRule { links: Links::Sets, lengths: 2..=2, shape: is_xyz_wing }),
    ),
    assumes_unique: false,
    subsumed_by: Some(T::AlsChain),
    difficulty: 440,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

pub const W_WING: Definition = Definition {
    id: "w-wing",
    name: "W-Wing",
    family: Family::Wings,
    pattern: Pattern::Chain(
        ChainRule { links: Links::TwinCellsAndConjugates, lengths: 3..=3, shape: is_w_wing },
        Listing::Open,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::Aic),
    difficulty: 520,
    halfway_size: None,
    drills: Drills { home: Variant::CLASSIC, look_alikes: &[], comes_with: None, lengths: None, is_typical: always },
};

/// The ends of an even number of identical cells differ, so what sees both loses both digits.
pub const REMOTE_PAIR: Definition = Definition {
    id: "remote-pair",
    name: "Remote Pair",
    family: Family::Wings,
    pattern: Pattern::Chain(
        ChainRule { links: Links::IdenticalCells, lengths: 4..=usize::MAX, shape: |_, chain| chain.form == Form::Open },
        Listing::Open,
    ),
    assumes_unique: false,
    subsumed_by: Some(T::Aic),
    difficulty: 530,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[],
        comes_with: Some(T::XCycle),
        lengths: None,
        is_typical: always,
    },
};

pub const WXYZ_WING: Definition = Definition {
    id: "wxyz-wing",
    name: "WXYZ-Wing",
    family: Family::Wings,
    pattern: Pattern::Other(Finder::WxyzWing, AsChain::Never),
    assumes_unique: false,
    subsumed_by: Some(T::AlsChain),
    difficulty: 685,
    halfway_size: None,
    drills: Drills {
        home: Variant::CLASSIC,
        look_alikes: &[T::XyWing, T::XyzWing],
        comes_with: None,
        lengths: None,
        is_typical: always,
    },
};

/// Three cells in one region are only a naked triple.
fn is_xy_wing(board: &Board, chain: &Chain) -> bool {
    chain.form == Form::Open && board.layout().regions_holding(chain.cells()).is_empty()
}

/// Three cells with three digits, of which every cell has the one at the ends.
fn is_xyz_wing(board: &Board, chain: &Chain) -> bool {
    let (first, last) = chain.ends();
    let ends = first.cells | last.cells;
    chain.form == Form::Open && ends.len() == 3 && board.marks_of_all(ends).len() == 3 && chain.truths().len() == 3
}

/// Two cells, and a conjugate pair between them.
fn is_w_wing(_: &Board, chain: &Chain) -> bool {
    let [first, bridge, last] = chain.links[..] else { return false };
    let bases = [first.basis, bridge.basis, last.basis];
    chain.form == Form::Open && matches!(bases, [Basis::Cell(a), Basis::Region(_), Basis::Cell(b)] if a != b)
}
