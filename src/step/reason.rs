//! Why some candidates cannot all be false.

use super::{Fish, Truth};
use crate::grid::{Board, CandidateSet, CellSet, Digit, DigitSet, Region};

/// A pattern that needs some of its candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Truth(Truth),
    /// Cells of one region need as many digits.
    Set(CellSet),
    /// Different digits, each of which has to go in its region, need as many cells.
    Hidden(Vec<(Region, Digit)>),
    /// Without its fins, a fish needs every one of its cover regions.
    Fish(Fish),
    /// The cells of this deadly pattern need a candidate that is not part of it.
    Deadly(Box<CandidateSet>),
}

impl Reason {
    /// The digits of a hidden set that all have to go in one region.
    pub fn hidden_in(region: Region, digits: DigitSet) -> Self {
        Self::Hidden(digits.iter().map(|digit| (region, digit)).collect())
    }

    pub fn truths(&self) -> Vec<Truth> {
        match self {
            Self::Truth(truth) => vec![*truth],
            Self::Set(cells) => cells.iter().map(Truth::Cell).collect(),
            Self::Hidden(homes) => homes.iter().map(|&(region, digit)| Truth::Region(region, digit)).collect(),
            Self::Fish(fish) => fish.base.iter().map(|region| Truth::Region(region, fish.digit)).collect(),
            Self::Deadly(_) => Vec::new(),
        }
    }

    pub fn deadly(&self) -> Option<CandidateSet> {
        if let Self::Deadly(deadly) = self { Some(**deadly) } else { None }
    }

    /// The candidates that can meet the need.
    pub fn candidates(&self, board: &Board) -> CandidateSet {
        match self {
            Self::Deadly(deadly) => board.candidates_in(deadly.cells()) - **deadly,
            _ => self.truths().iter().fold(CandidateSet::EMPTY, |all, truth| all | truth.candidates(board)),
        }
    }

    /// Whether the need cannot be met if these candidates are all false.
    pub fn is_broken_by(&self, board: &Board, off: CandidateSet) -> bool {
        let left = self.candidates(board) - off;
        match self {
            Self::Truth(_) | Self::Deadly(_) => left.is_empty(),
            Self::Set(cells) => left.digits().len() < cells.len(),
            Self::Hidden(homes) => left.cells().len() < homes.len(),
            Self::Fish(fish) => {
                let places = left[fish.digit];
                !places.intersects(fish.fins)
                    && fish.cover.iter().any(|region| !places.intersects(board.layout().cells(region)))
            }
        }
    }
}
