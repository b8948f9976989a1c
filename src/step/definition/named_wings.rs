//! The AICs of three strong links that forums have names for, and their rings.
//!
//! They differ in where the links lie: V inside a cell, and L in a region. VVV is the XY-Wing, and VLV the W-Wing.

use super::{ChainRule, Definition, Drills, Links, Listing, Pattern, always};
use crate::grid::{Board, DigitSet, Variant};
use crate::step::{Basis, Chain, Family, Form, Technique as T};

const V: bool = true;
const L: bool = false;

pub const M_WING: Definition = wing("m-wing", "M-Wing", 702, |_, chain| matches!(shape(chain), Some(([V, L, L], 2))));
pub const S_WING: Definition =
    wing("s-wing", "S-Wing", 704, |_, chain| matches!(shape(chain), Some(([L, V, L], 2 | 3))));
pub const L_WING: Definition =
    wing("l-wing", "L-Wing", 706, |_, chain| matches!(shape(chain), Some(([L, L, L], 2 | 3))));
pub const H_WING: Definition =
    wing("h-wing", "H-Wing", 708, |_, chain| matches!(shape(chain), Some(([V, V, L], 2 | 3) | ([V, L, L], 3))));

const fn wing(id: &'static str, name: &'static str, difficulty: u16, shape: fn(&Board, &Chain) -> bool) -> Definition {
    Definition {
        id,
        name,
        family: Family::Wings,
        pattern: Pattern::Chain(ChainRule { links: Links::Pairs, lengths: 3..=3, shape }, Listing::OpenOrLoop),
        assumes_unique: false,
        subsumed_by: Some(T::Aic),
        difficulty,
        halfway_size: None,
        drills: Drills {
            home: Variant::CLASSIC,
            look_alikes: &[T::XyWing],
            comes_with: None,
            lengths: None,
            is_typical: always,
        },
    }
}

/// Whether each link is inside a cell, and the number of digits.
fn shape(chain: &Chain) -> Option<([bool; 3], usize)> {
    let [first, second, third] = chain.links[..] else { return None };
    let digits: DigitSet = chain.nodes().map(|node| node.digit).collect();
    let in_cells = [first, second, third].map(|link| !matches!(link.basis, Basis::Region(_)));
    (chain.form != Form::Proves).then_some((in_cells, digits.len()))
}
