//! Regions: nine cells that hold each digit once.

use std::{array, fmt, str::FromStr};

use super::Cell;
use super::bits::bit_set;

/// A region of one [`Layout`](super::Layout), which knows its cells and its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Region(pub(super) u8);

impl Region {
    /// Rows, columns and boxes, two diagonals and four windows.
    pub const MOST: usize = 33;

    /// Every layout has the rows and columns, numbered from 0.
    pub const fn row(row: usize) -> Self {
        Self(row as u8)
    }

    pub const fn column(column: usize) -> Self {
        Self(9 + column as u8)
    }

    /// The boxes come next, or a jigsaw's pieces in their place.
    pub const fn block(block: usize) -> Self {
        Self(18 + block as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

bit_set! {
    /// A set of regions.
    RegionSet(u64) of Region
}

/// What a region is, with its number from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    Row(u8),
    Column(u8),
    Box(u8),
    /// A jigsaw piece, in place of a box.
    Piece(u8),
    /// From r1c1 to r9c9.
    MainDiagonal,
    /// From r1c9 to r9c1.
    AntiDiagonal,
    Window(u8),
}

impl RegionKind {
    /// Whether the cells form a straight line, not a block.
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row(_) | Self::Column(_) | Self::MainDiagonal | Self::AntiDiagonal)
    }
}

/// A jigsaw's nine pieces, numbered in order of first appearance. It prints as 81 digits from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces([u8; 81]);

/// Why 81 labels do not make nine pieces.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PiecesError {
    #[error("a region map needs 81 labels, but this one has {0}")]
    Length(usize),
    #[error("each region needs 9 cells, but the one at {cell} has {size}")]
    Size { cell: Cell, size: usize },
}

impl Pieces {
    /// The 3x3 boxes.
    pub fn boxes() -> Self {
        Self(array::from_fn(|index| (index / 27 * 3 + index % 9 / 3) as u8))
    }

    /// Cells with equal labels form a piece.
    pub fn from_labels<T: PartialEq>(labels: &[T]) -> Result<Self, PiecesError> {
        if labels.len() != 81 {
            return Err(PiecesError::Length(labels.len()));
        }
        let mut seen: Vec<&T> = Vec::new();
        let mut numbers = [0; 81];
        for (cell, label) in Cell::all().zip(labels) {
            let size = labels.iter().filter(|&other| other == label).count();
            if size != 9 {
                return Err(PiecesError::Size { cell, size });
            }
            let number = seen.iter().position(|&other| other == label).unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            });
            numbers[cell.index()] = number as u8;
        }
        Ok(Self(numbers))
    }

    /// The number, from 0, of the piece that holds the cell.
    pub const fn of(&self, cell: Cell) -> u8 {
        self.0[cell.index()]
    }
}

impl FromStr for Pieces {
    type Err = PiecesError;

    fn from_str(text: &str) -> Result<Self, PiecesError> {
        Self::from_labels(&text.chars().filter(|label| !label.is_whitespace()).collect::<Vec<_>>())
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|number| write!(f, "{}", number + 1))
    }
}
