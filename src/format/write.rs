//! The notations that can be written.

use super::{Annotations, forum_grid, grid, hodoku, layout_lines, line, link, sukaku};
use crate::grid::{Board, Layout};

/// A way of writing a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 81 characters: the digits only.
    Line,
    /// The pencil-mark grid that forums use.
    Forum,
    /// HoDoKu's library line: givens, placed digits and candidates.
    Hodoku,
    /// 729 characters: the candidates.
    Sukaku,
    /// An `.sdk` file: givens and placed digits.
    Sdk,
    /// A link that opens the position on SudokuWiki.
    SudokuWiki,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Line, Self::Forum, Self::Hodoku, Self::Sukaku, Self::Sdk, Self::SudokuWiki];

    /// The name used on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Forum => "forum",
            Self::Hodoku => "hodoku",
            Self::Sukaku => "sukaku",
            Self::Sdk => "sdk",
            Self::SudokuWiki => "sudokuwiki",
        }
    }

    /// A few words for a menu.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Line => "81-character line",
            Self::Forum => "Forum pencil-mark grid",
            Self::Hodoku => "HoDoKu library line",
            Self::Sukaku => "729-character string",
            Self::Sdk => ".sdk file",
            Self::SudokuWiki => "SudokuWiki link",
        }
    }

    /// Whether a reader can tell this layout from the text alone.
    pub(crate) fn can_state(self, layout: &Layout) -> bool {
        match self {
            Self::Forum => true,
            Self::SudokuWiki => link::sudokuwiki::can_state(layout),
            _ => *layout == *Layout::classic(),
        }
    }
}

/// The board in a format, with no line end after its last line.
pub fn write(board: &Board, format: Format) -> String {
    match format {
        Format::Line => line::write(board.values()),
        Format::Forum => layout_lines(board.layout()) + &forum_grid(board, &Annotations::default()),
        Format::Hodoku => hodoku::write(board),
        Format::Sukaku => sukaku::write(board),
        Format::Sdk => grid::sdk::write(board),
        Format::SudokuWiki => link::sudokuwiki::write(board),
    }
}
