//! Deadly patterns: candidates that cannot be all that their cells hold, since any way of using them has a twin.

use super::Technique;
use crate::grid::{CandidateSet, CellSet, Layout};

/// The kinds of deadly pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadlyShape {
    Rectangle,
    /// Six or more cells with two digits.
    Loop,
    /// Two by three cells with three digits.
    Extended,
    /// Every open cell, with two digits each.
    Grave,
}

impl DeadlyShape {
    pub fn of(deadly: &CandidateSet) -> Self {
        let cells = deadly.cells().len();
        match deadly.digits().len() {
            2 if cells == 4 => Self::Rectangle,
            2 => Self::Loop,
            _ if deadly.len() == 2 * cells => Self::Grave,
            _ => Self::Extended,
        }
    }

    /// The technique that uses the pattern without a chain.
    pub const fn technique(self) -> Technique {
        match self {
            Self::Rectangle => Technique::UniqueRectangle,
            Self::Loop => Technique::UniqueLoop,
            Self::Extended => Technique::ExtendedRectangle,
            Self::Grave => Technique::BugPlusN,
        }
    }
}

/// Every way to give each cell one of the pattern's digits without a clash. Only for patterns of a few cells.
pub fn fillings(layout: &Layout, deadly: &CandidateSet) -> Vec<CandidateSet> {
    deadly.cells().iter().fold(vec![CandidateSet::EMPTY], |fillings, cell| {
        let choices = (*deadly & CandidateSet::in_cells(CellSet::only(cell))).iter();
        let extend = |filling: CandidateSet| {
            let fitting = choices.clone().filter(move |&choice| !filling.intersects(&layout.seen_by(choice)));
            fitting.map(move |choice| filling | CandidateSet::only(choice))
        };
        fillings.into_iter().flat_map(extend).collect()
    })
}

/// Another of the fillings that gives every region the same digits.
pub fn twin(layout: &Layout, fillings: &[CandidateSet], filling: &CandidateSet) -> Option<CandidateSet> {
    let digits_in = |filling: &CandidateSet, region| (*filling & CandidateSet::in_cells(layout.cells(region))).digits();
    let is_alike = |other| layout.regions().all(|region| digits_in(filling, region) == digits_in(other, region));
    fillings.iter().find(|&other| other != filling && is_alike(other)).copied()
}
