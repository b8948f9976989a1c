//! What a step costs its reader. It decides between solutions that have equally many steps.

use crate::step::{Deduction, Technique};

/// The cost of one truth, in places of the ladder. A walk's frames grow with its step's truths.
const TRUTH: usize = 12;
/// A deadly pattern takes as long to tell as this many truths.
const DEADLY_PATTERN: usize = 2;
/// A step after which no cell can be filled leaves the player feeling as stuck as before.
const OPENS_NOTHING: usize = 2 * TRUTH;
/// How many places earlier the trainer's own techniques count. Any more would put an X-Cycle before its X-Wing.
const HEAD_START: usize = 3;
/// A player who has put a harder technique before this one wants to see that one, even if it is a little longer.
const OVERTAKEN: usize = 2 * TRUTH;

pub fn effort(step: &Deduction, ladder: &[Technique], opens_a_cell: bool) -> usize {
    let truths = step.size() + if step.technique.assumes_unique() { DEADLY_PATTERN } else { 0 };
    truths * TRUTH + place(step.technique, ladder) + if opens_a_cell { 0 } else { OPENS_NOTHING }
}

fn place(technique: Technique, ladder: &[Technique]) -> usize {
    let earlier = || ladder.iter().take_while(|&&other| other != technique);
    let place = earlier().count();
    if earlier().any(|&other| other > technique) {
        place + OVERTAKEN
    } else if matches!(technique, Technique::XCycle | Technique::XyChain) {
        place.saturating_sub(HEAD_START)
    } else {
        place
    }
}
