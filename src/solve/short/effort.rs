//! What a step costs its reader. It decides between solutions that have equally many steps.

use crate::step::{Deduction, Form, Technique};

/// The cost of one frame of a walk, in places of the ladder.
const FRAME: usize = 12;
/// A step after which no cell can be filled leaves the player feeling as stuck as before.
const OPENS_NOTHING: usize = 2 * FRAME;
/// How many places earlier the trainer's own techniques count. Any more would put an X-Cycle before its X-Wing.
const HEAD_START: usize = 3;
/// A player who has put a harder technique before this one wants to see that one, even if it is a little longer.
const OVERTAKEN: usize = 2 * FRAME;

pub fn effort(step: &Deduction, ladder: &[Technique], opens_a_cell: bool) -> usize {
    frames(step) * FRAME + place(step.technique, ladder) + if opens_a_cell { 0 } else { OPENS_NOTHING }
}

/// An estimate: one for each truth, and some to open and to conclude.
///
/// The walks of colourings and of large sets have fewer than this, but only by putting more in each.
fn frames(step: &Deduction) -> usize {
    let further_conclusions = step.conclusions().len().saturating_sub(1).min(2);
    let around = match step.proof.chain().map(|chain| chain.form) {
        Some(Form::Proves) => 3,
        Some(Form::Refutes(_)) if further_conclusions == 0 => 4,
        _ if step.technique.assumes_unique() => 7,
        _ => 5,
    };
    step.size() + around + further_conclusions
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{drill, steps};

    #[test]
    fn the_players_order_decides_between_two_names_for_one_chain() {
        let xy_chain = Deduction::clone(&steps(&drill(Technique::XyChain, 1), Technique::XyChain)[0]);
        let aic = Deduction { technique: Technique::Aic, ..xy_chain.clone() };
        let prefers_xy_chain = |ladder: &[Technique]| effort(&xy_chain, ladder, true) < effort(&aic, ladder, true);
        assert!(prefers_xy_chain(Technique::ALL));
        assert!(!prefers_xy_chain(&[Technique::XWing, Technique::XCycle, Technique::Aic, Technique::XyChain]));
    }
}
