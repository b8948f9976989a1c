//! The variants that a new puzzle can have.

use std::sync::Arc;

use crate::generate;
use crate::grid::{Layout, Variant};
use crate::tui::parts::layout_name;

/// A kind of layout. Each jigsaw puzzle gets pieces of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Boxes(Variant),
    Jigsaw,
}

impl Rules {
    /// Each with its name.
    pub fn all() -> impl Iterator<Item = (Self, String)> {
        let variants = [Variant::CLASSIC, Variant::DIAGONAL, Variant::WINDOKU, Variant::DIAGONAL_WINDOKU];
        let named = |variant| (Self::Boxes(variant), layout_name(&Layout::new(variant, None)));
        variants.into_iter().map(named).chain([(Self::Jigsaw, "Jigsaw".to_owned())])
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Boxes(Variant::CLASSIC) => "Each row, column and box holds 1 to 9.",
            Self::Boxes(Variant::DIAGONAL) => "The two long diagonals also hold 1 to 9.",
            Self::Boxes(Variant::WINDOKU) => "Four shaded windows also hold 1 to 9.",
            Self::Boxes(Variant::DIAGONAL_WINDOKU) => "Both diagonals and four windows also hold 1 to 9.",
            Self::Jigsaw => "Nine irregular pieces take the place of the boxes.",
        }
    }

    pub fn layout(self, seed: u64) -> Arc<Layout> {
        match self {
            Self::Boxes(variant) => Layout::new(variant, None),
            Self::Jigsaw => generate::jigsaw(seed),
        }
    }
}
