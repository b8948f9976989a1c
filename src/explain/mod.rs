//! Turns a step into frames of marks, links and sentences. It knows no terminal.

mod absences;
mod basics;
mod branch;
mod branching;
mod bug;
mod cases;
mod chain;
mod clue;
mod colouring;
mod corner_subset;
mod deadly;
mod double_link;
mod emphasis;
mod finned_fish;
mod fins;
mod fish;
mod fish_count;
mod foresight;
mod forks;
mod frame;
mod further;
mod generalized_x_wing;
mod kraken;
mod leftovers;
mod links;
mod loops;
mod narrator;
mod net;
mod net_order;
mod outline;
mod outlook;
mod payoff;
mod readings;
mod reasons;
mod regions;
mod remote_pair;
mod scene;
mod set_links;
mod sets;
mod shapes;
mod shortage;
mod split;
mod sue_de_coq;
mod terms;
#[cfg(test)]
mod tests;
mod title;
mod uniqueness;
mod verdict;
mod wings;
mod witnesses;
mod words;
mod written;

pub use forks::is_in_a_line;
pub use frame::{Frame, Recap, RecapKind, Walk};
pub use narrator::Narrator;
pub use outlook::Outlook;
pub use payoff::{outcome, payoff_remark, payoff_tag, promise};
pub use readings::readings;
pub use scene::{Highlight, Link, LinkKind, Role, Scene, Shade};
pub use terms::{Term, terms};
pub use title::{conclusion, title};
pub use words::{Words, a_digit, all_digits, any_digit, capitalised, counted, joined, number};
pub use written::{why_in_eureka, writable_reading, written, written_step};
#[cfg(test)]
pub use {tests::check_walk, written::written_links};

use crate::grid::{Board, CandidateSet, Notation};
use crate::step::{Chain, Proof, Step, Technique};

/// How a step is to be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WalkOptions {
    pub notation: Notation,
    /// From the other end of a chain, or from a loop's other state.
    pub is_reversed: bool,
}

/// Argues the step, one idea to a frame.
pub fn walk(board: &Board, step: &Step, WalkOptions { notation, is_reversed }: WalkOptions) -> Walk {
    let chain = step.chain().map(|chain| if is_reversed { chain.reversed() } else { chain.clone() });
    let told = |step: &Step| {
        let mut narrator = Narrator::of_step(board, step, notation);
        narrator.locates_boxes = true;
        if !step.technique.name().contains("ALS") {
            narrator.is_new(narrator::Idea::SetName);
        }
        tell(&mut narrator, step, chain.as_ref(), is_reversed);
        narrator
    };
    let target_by_target = further::lead(step).and_then(|lead| {
        let mut narrator = told(&step.narrowed(CandidateSet::only(lead)));
        further::tell(&mut narrator, step, lead).map(|()| narrator)
    });
    let mut narrator = target_by_target.unwrap_or_else(|| told(step));
    let mut pattern = narrator.whole.take();
    let mut frames = narrator.finish();
    foresight::inform(&mut frames, step, Words { board, notation });
    pattern.iter_mut().for_each(|scene| foresight::name_regions(scene, Words { board, notation }));
    let whole = pattern.or_else(|| frames.last().map(|frame| frame.scene.clone()));
    emphasis::sharpen(&mut frames, board);
    frames.iter_mut().for_each(|frame| absences::note(&mut frame.scene, board));
    foresight::plan_links(&mut frames);
    outlook::share(&mut frames, board);
    Walk {
        title: title(board, step, notation),
        clue: clue::frame(board, step, notation),
        frames,
        whole,
        is_reversible: chain.is_some()
            || matches!((step.technique, &step.proof), (Technique::ForcingChain, Proof::Forcing(_))),
        written: chain.map(|chain| written(board, &chain, step, notation)).or_else(|| written::kraken(step)),
    }
}

/// `chain` is the step's own, in the direction in which to tell it.
fn tell(narrator: &mut Narrator<'_>, step: &Step, chain: Option<&Chain>, is_reversed: bool) {
    match &step.proof {
        Proof::Single(truth) => basics::single(narrator, step, *truth),
        Proof::Locked { region, digit } => basics::locked(narrator, step, *region, *digit),
        Proof::NakedSubset(subset) => basics::naked_subset(narrator, step, subset),
        Proof::HiddenSubset(subset) => basics::hidden_subset(narrator, step, subset),
        Proof::Fish(pattern) => fish::tell(narrator, step, pattern),
        Proof::Chain(as_found) if step.technique == Technique::XyWing => {
            wings::xy_wing(narrator, step, chain.unwrap_or(as_found))
        }
        Proof::Chain(as_found) => chain::tell(narrator, step, chain.unwrap_or(as_found)),
        Proof::Colouring(pattern) => colouring::tell(narrator, step, pattern),
        Proof::AlsPair(pair) => sets::pair(narrator, step, pair),
        Proof::Blossom(blossom) => wings::blossom(narrator, step, blossom),
        Proof::SueDeCoq(pattern) => sue_de_coq::tell(narrator, step, pattern),
        Proof::Rectangle(rectangle) => uniqueness::rectangle(narrator, step, rectangle),
        Proof::Bug { deadly } => bug::plus_one(narrator, step, deadly),
        Proof::Branching(cases) => branching::tell(narrator, step, cases),
        Proof::Forcing(refutation) if step.technique == Technique::ForcingChain && !is_reversed => {
            cases::tell(narrator, step, refutation)
        }
        Proof::Forcing(refutation) => net::tell(narrator, refutation),
    }
}
