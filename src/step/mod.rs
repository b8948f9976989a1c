//! A step is a proof: typed evidence, and the conclusions that follow from it.
//!
//! Anyone can build a [`Deduction`]. Only the verifier turns one into a [`Step`], which is what reaches a player.

mod branching;
mod chain;
mod clutter;
mod colouring;
mod deadly;
mod definition;
mod proof;
mod reason;
mod refutation;
mod technique;
#[cfg(test)]
mod tests;
mod truth;
mod verify;

pub use branching::{Branch, Branching, Cause, Inference, seers};
pub use chain::{Basis, Chain, Form, Node, Stop, Strength, StrongLink};
pub use colouring::{Cluster, ColourRule, Colouring, Conjugates};
pub use deadly::{DeadlyShape, fillings, twin};
pub use definition::{ChainRule, Finder, Fins, Links, Listing, Pattern, Size};
pub use proof::{Als, AlsPair, Blossom, Escape, Fish, Petal, Proof, Rectangle, Subset, SueDeCoq};
pub use reason::Reason;
pub use refutation::{Blocked, Exhausted, Line, Refutation};
pub use technique::{Family, Technique, UnknownTechnique};
pub use truth::Truth;
pub use verify::{Step, verify};

use crate::grid::{Board, CandidateSet};

/// Digits to place, and candidates to remove.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub place: CandidateSet,
    pub eliminate: CandidateSet,
}

impl Moves {
    pub const fn placing(place: CandidateSet) -> Self {
        Self { place, eliminate: CandidateSet::EMPTY }
    }

    pub const fn eliminating(eliminate: CandidateSet) -> Self {
        Self { place: CandidateSet::EMPTY, eliminate }
    }
}

/// Conclusions with the evidence for them, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    pub place: CandidateSet,
    /// What placing a digit removes is not listed.
    pub eliminate: CandidateSet,
    pub proof: Proof,
}

impl Deduction {
    pub const fn new(technique: Technique, Moves { place, eliminate }: Moves, proof: Proof) -> Self {
        Self { technique, place, eliminate, proof }
    }

    /// The chain with all that it proves.
    pub fn of_chain(technique: Technique, board: &Board, chain: Chain) -> Self {
        Self::new(technique, chain.conclusions(board), Proof::Chain(chain))
    }

    /// The cases with all that they agree on.
    pub fn of_branching(technique: Technique, board: &Board, branching: Branching) -> Self {
        Self::new(technique, branching.conclusions(board), Proof::Branching(branching))
    }

    /// The same proof, for other conclusions.
    pub fn concluding(&self, moves: Moves) -> Self {
        Self::new(self.technique, moves, self.proof.clone())
    }

    pub const fn moves(&self) -> Moves {
        Moves { place: self.place, eliminate: self.eliminate }
    }

    /// See [`Chain::familiar_name`].
    pub fn familiar_name(&self, board: &Board) -> Option<Technique> {
        self.proof.chain()?.familiar_name(board.layout())
    }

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
        self.proof.chain().filter(|chain| !chain.repeats_a_node())
    }

    /// For a uniqueness step, the digits of the deadly pattern in each of its cells, present or not.
    pub fn deadly(&self) -> Option<CandidateSet> {
        match &self.proof {
            Proof::Rectangle(rectangle) => Some(rectangle.deadly()),
            Proof::Bug { deadly } => Some(**deadly),
            Proof::Branching(branching) => branching.deadly(),
            _ => None,
        }
    }

    /// Each of them once. Only a chain that someone has written has more than one.
    pub fn deadly_patterns(&self) -> Vec<CandidateSet> {
        let mut patterns = Vec::from_iter(self.deadly());
        if let Proof::Branching(branching) = &self.proof {
            for deadly in branching.reasons().filter_map(Reason::deadly) {
                patterns.extend(Some(deadly).filter(|deadly| !patterns.contains(deadly)));
            }
        }
        patterns
    }

    /// Whether it rests on a BUG, and so on every empty cell.
    pub fn is_grave(&self) -> bool {
        matches!(self.proof, Proof::Bug { .. })
            || self.deadly().is_some_and(|deadly| DeadlyShape::of(&deadly) == DeadlyShape::Grave)
    }

    /// Every candidate that the proof rests on.
    pub fn pattern(&self, board: &Board) -> CandidateSet {
        let in_deadly_cells = self
            .deadly_patterns()
            .iter()
            .fold(CandidateSet::EMPTY, |all, deadly| all | board.candidates_in(deadly.cells()));
        self.truths().iter().fold(in_deadly_cells, |all, truth| all | truth.candidates(board))
    }
}
