//! A step is a proof: typed evidence, and the conclusions that follow from it.

mod chain;
mod colouring;
mod proof;
mod refutation;
mod technique;
mod truth;
mod verify;

pub use chain::{Basis, Chain, Form, Node, Stop, Strength, StrongLink};
pub use colouring::{Cluster, ColourRule, Colouring, Conjugates};
pub use proof::{Als, AlsPair, Blossom, Escape, Fish, Petal, Proof, Rectangle, Subset, SueDeCoq};
pub use refutation::{Blocked, Exhausted, Line, Refutation};
pub use technique::{Family, Technique, UnknownTechnique};
pub use truth::Truth;
pub use verify::verify;

use crate::grid::{Board, CandidateSet};

/// One deduction, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub place: CandidateSet,
    /// What placing a digit removes is not listed.
    pub eliminate: CandidateSet,
    pub proof: Proof,
}

impl Step {
    /// The facts that the step rests on, each once.
    pub fn truths(&self) -> Vec<Truth> {
        self.proof.truths()
    }

    /// The number of truths: the measure by which one proof is shorter than another.
    pub fn size(&self) -> usize {
        self.proof.size()
    }

    pub fn conclusions(&self) -> CandidateSet {
        self.place | self.eliminate
    }

    /// The proof, if it is one line of inferences that meets no node twice.
    pub fn chain(&self) -> Option<&Chain> {
        match &self.proof {
            Proof::Chain(chain) if !chain.repeats_a_node() => Some(chain),
            _ => None,
        }
    }

    /// For a uniqueness step, the two digits of the deadly pattern in each of its cells, present or not.
    pub fn deadly(&self) -> Option<CandidateSet> {
        match &self.proof {
            Proof::Rectangle(rectangle) => Some(rectangle.deadly()),
            Proof::Bug { deadly } => Some(**deadly),
            _ => None,
        }
    }

    /// Every candidate that the proof rests on.
    pub fn pattern(&self, board: &Board) -> CandidateSet {
        let in_deadly_cells = board.candidates_in(self.deadly().unwrap_or_default().cells());
        self.truths().iter().fold(in_deadly_cells, |all, truth| all | truth.candidates(board))
    }
}
