//! Turns a step into frames of marks, links and sentences. It knows no terminal.

mod basics;
mod chain;
mod clue;
mod colouring;
mod fish;
mod forcing;
mod links;
mod narrator;
mod readings;
mod scene;
mod sets;
#[cfg(test)]
mod tests;
mod title;
mod uniqueness;
mod witnesses;
mod words;
mod written;

pub use narrator::Narrator;
pub use readings::readings;
pub use scene::{Frame, Highlight, Link, LinkKind, Recap, Role, Scene, Shade, Walk};
pub use title::{conclusion, title};
pub use words::{Words, a_digit, all_digits, any_digit, capitalised, counted, joined, number};
pub use written::written;

use crate::grid::{Board, Notation};
use crate::step::{Proof, Step, Technique};

/// How a step is to be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WalkOptions {
    pub notation: Notation,
    /// From the other end of a chain, or from a loop's other state.
    pub is_reversed: bool,
}

/// Argues the step, one idea to a frame.
pub fn walk(board: &Board, step: &Step, WalkOptions { notation, is_reversed }: WalkOptions) -> Walk {
    let mut narrator = Narrator::of_step(board, step, notation);
    let chain = step.chain().map(|chain| if is_reversed { chain.reversed() } else { chain.clone() });
    let t = &mut narrator;
    match &step.proof {
        Proof::Single(truth) => basics::single(t, step, *truth),
        Proof::Locked { region, digit } => basics::locked(t, step, *region, *digit),
        Proof::NakedSubset(subset) => basics::naked_subset(t, step, subset),
        Proof::HiddenSubset(subset) => basics::hidden_subset(t, step, subset),
        Proof::Fish(pattern) => fish::tell(t, step, pattern),
        Proof::Chain(as_found) if step.technique == Technique::XyWing => {
            sets::xy_wing(t, step, chain.as_ref().unwrap_or(as_found))
        }
        Proof::Chain(as_found) => chain::tell(t, step, chain.as_ref().unwrap_or(as_found)),
        Proof::Colouring(pattern) => colouring::tell(t, step, pattern),
        Proof::AlsPair(pair) => sets::pair(t, step, pair),
        Proof::Blossom(blossom) => sets::blossom(t, step, blossom),
        Proof::SueDeCoq(pattern) => sets::sue_de_coq(t, step, pattern),
        Proof::Rectangle(rectangle) => uniqueness::rectangle(t, step, rectangle),
        Proof::Bug { deadly } => uniqueness::bug(t, step, deadly),
        Proof::Forcing(refutation) if step.technique == Technique::ForcingChain && !is_reversed => {
            forcing::by_cases(t, refutation)
        }
        Proof::Forcing(refutation) => forcing::by_contradiction(t, refutation),
    }
    Walk {
        title: title(board, step, notation),
        clue: clue::frame(board, step, notation),
        frames: narrator.finish(),
        is_reversible: chain.is_some() || step.technique == Technique::ForcingChain,
        written: chain.map(|chain| written(board, &chain, step, notation)),
    }
}
