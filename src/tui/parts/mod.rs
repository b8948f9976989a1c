//! Pieces that several screens are made of.

mod cursor;
mod list;
mod pager;
mod tabs;
mod walk_viewer;
mod words;

pub use cursor::Cursor;
pub use list::{Item, List};
pub use pager::Pager;
pub use tabs::Tabs;
pub use walk_viewer::WalkViewer;
pub use words::{fold, game_name, layout_name, level_name, with_article};

pub use crate::game::{clock, counted};
use crate::grid::{Board, CellSet};

/// The cells whose digit is repeated in a region.
pub fn clashing(board: &Board) -> CellSet {
    board.clashes().flat_map(|(a, b)| [a, b]).collect()
}
