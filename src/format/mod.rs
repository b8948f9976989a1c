//! Reads and writes the notations that other Sudoku tools use. Reading needs no hint of which one it is.

mod braced;
mod error;
mod gnome;
mod grid;
mod header;
mod hodoku;
mod jigsaw;
mod limits;
mod line;
mod link;
mod picture;
mod raw;
mod reader;
mod record;
mod scanner;
mod sukaku;
mod text;
mod wrapped;
mod write;
mod xml;

use std::sync::Arc;

use crate::grid::{Board, Pieces, Variant};
use crate::photo::Reading;

pub use error::{Problem, ReadError};
pub use grid::{Annotations, forum_grid, labelled_grid};
pub use header::{layout_flags, layout_lines};
pub use reader::read;
pub use record::Record;
pub use text::printable;
pub use write::{Format, write};

/// The layout to use where the input does not state its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub variant: Variant,
    pub jigsaw: Option<Pieces>,
}

/// One position that was read. It has not been checked: it may clash, or have no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: Board,
    /// Where it starts in the input, from 1.
    pub line: usize,
    /// Short, and free of control codes.
    pub title: Option<String>,
    /// Whether the marks look like a player's notes, not full candidates. [`Board::with_all_candidates`] fills them.
    pub has_partial_marks: bool,
    /// What was seen, if the input was a picture.
    pub reading: Option<Arc<Reading>>,
}

#[cfg(test)]
mod tests;
