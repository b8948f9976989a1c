//! How cells and regions are named for people.

use serde::{Deserialize, Serialize};

use super::{Cell, RegionKind};

/// The way that cells and chains are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// Cells such as `r4c3`, and chains such as `(7)r4c7=r8c7-r8c5=r5c5`.
    #[default]
    Eureka,
    /// Cells such as `D3`, and chains such as `(7, D3) ⇒ (7, D7) ⇔ (7, H7)`.
    Arrows,
    /// Cells such as `r4c3`, and chains such as `7- r4c7 =7= r8c7 -7- r8c5 =7= r5c5 -7`.
    NiceLoop,
    /// Cells such as `D3`, with no row I, and chains such as `-7[D7]+7[H7]-7[H5]+7[E5]`.
    #[serde(rename = "sudokuwiki")]
    SudokuWiki,
}

impl Notation {
    pub(crate) const ALL: [Self; 4] = [Self::Eureka, Self::Arrows, Self::NiceLoop, Self::SudokuWiki];

    pub(crate) fn cell(self, cell: Cell) -> String {
        self.row_label(cell.row()) + &self.column_label(cell.column())
    }

    /// The label beside a row, counted from 0: `r4` or `D`.
    pub(crate) fn row_label(self, row: usize) -> String {
        match self {
            Self::Eureka | Self::NiceLoop => format!("r{}", row + 1),
            Self::SudokuWiki if row == 8 => "J".to_owned(),
            Self::Arrows | Self::SudokuWiki => char::from(b'A' + row as u8).to_string(),
        }
    }

    /// The label above a column, counted from 0: `c3` or `3`.
    pub(crate) fn column_label(self, column: usize) -> String {
        match self {
            Self::Eureka | Self::NiceLoop => format!("c{}", column + 1),
            Self::Arrows | Self::SudokuWiki => (column + 1).to_string(),
        }
    }

    /// The name that a sentence uses: `row 4`, `the falling diagonal`.
    pub(crate) fn region(self, kind: RegionKind) -> String {
        const WINDOWS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];
        match kind {
            RegionKind::Row(row) if matches!(self, Self::Arrows | Self::SudokuWiki) => {
                format!("row {}", self.row_label(row.into()))
            }
            RegionKind::Row(row) => format!("row {}", row + 1),
            RegionKind::Column(column) => format!("column {}", column + 1),
            RegionKind::Box(number) => format!("box {}", number + 1),
            RegionKind::Piece(number) => format!("piece {}", number + 1),
            RegionKind::MainDiagonal => "the falling diagonal".to_owned(),
            RegionKind::AntiDiagonal => "the rising diagonal".to_owned(),
            RegionKind::Window(number) => format!("the {} window", WINDOWS[usize::from(number)]),
        }
    }
}
