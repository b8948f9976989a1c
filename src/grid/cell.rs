//! The 81 cells.

use std::fmt;

use super::bits::{bit_set, set_tests};

/// A cell, numbered left to right and top to bottom. It prints as `r4c3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    /// The cell at an index from 0 to 80.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at a row and a column, each from 0 to 8.
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    /// Reads `r4c3` or `D3`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        match *text.to_ascii_lowercase().as_bytes() {
            [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => Some(Self((row - b'1') * 9 + (column - b'1'))),
            [row @ b'a'..=b'i', column @ b'1'..=b'9'] => Some(Self((row - b'a') * 9 + (column - b'1'))),
            // SudokuWiki calls the last row J.
            [b'j', column @ b'1'..=b'9'] => Some(Self::at(8, usize::from(column - b'1'))),
            _ => None,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// How many moves along rows and columns lead to the other cell.
    pub const fn steps_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of cells.
    CellSet(u128) of Cell
}
set_tests!(CellSet of Cell);

impl CellSet {
    pub const ALL: Self = Self((1 << 81) - 1);

    pub(super) const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    pub(super) const fn bits(self) -> u128 {
        self.0
    }

    pub fn last(self) -> Option<Cell> {
        self.0.checked_ilog2().map(|index| Cell(index as u8))
    }
}
