//! The steps that are not worth a lesson, played in one go.

use super::Move;
use crate::position::Position;
use crate::solve::{self, Cancel, Cancelled};
use crate::step::Technique;

/// The singles, locked candidates and subsets that follow from a position.
#[derive(Clone, Debug)]
pub struct Routine {
    pub steps: usize,
    /// All of them as one move.
    pub play: Move,
}

impl Routine {
    /// Uses the basic techniques of the ladder until none applies.
    pub fn find(position: &Position, ladder: &[Technique], cancel: &Cancel) -> Result<Self, Cancelled> {
        let basics: Vec<Technique> = ladder.iter().copied().filter(|technique| technique.is_basic()).collect();
        let steps = solve::path(position, &basics, cancel)?.steps;
        Ok(Self { steps: steps.len(), play: Move::steps(position, &steps) })
    }
}
