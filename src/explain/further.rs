//! A step with several targets is argued for one. Each of the others then needs only a look at the same ends.

use super::words::{Words, number};
use super::{Frame, Highlight, Narrator};
use crate::grid::{Candidate, CandidateSet};
use crate::step::{Form, Proof, Step, Technique, seers};

/// The target to argue for, if the step has several and ends in a verdict.
pub fn lead(step: &Step) -> Option<Candidate> {
    let has_verdict = match &step.proof {
        Proof::Chain(chain) => {
            chain.form == Form::Open && !matches!(step.technique, Technique::RemotePair | Technique::XyWing)
        }
        Proof::AlsPair(pair) => !pair.restricted.is_several(),
        Proof::Blossom(_) => true,

        // A branch may take a detour that only a later target needs.
        _ => false,
    };
    step.eliminate.first().filter(|_| has_verdict && step.place.is_empty() && step.eliminate.len() > 1)
}

/// Goes on from the verdict on `lead`. None if that verdict's ends do not reach all the other targets.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, lead: Candidate) -> Option<()> {
    let words = narrator.words;
    let last = &narrator.frames.last()?.scene;
    let ends = last.highlighted(Highlight::OneOf);
    let others = step.eliminate - CandidateSet::only(lead);
    if !last.fades_the_chain || !others.is_subset(&seers(narrator.board, ends)) {
        return None;
    }
    announce(narrator.frames.first_mut()?, words, lead, others);
    narrator.extend_verdict(&narrator.ends.clone(), CandidateSet::only(lead), others);
    Some(())
}

/// Says in the first frame that more is to come. Their names would only add to those that the reader has to find.
fn announce(opening: &mut Frame, words: Words<'_>, lead: Candidate, others: CandidateSet) {
    let first = format!("We will rule out {}", words.candidate(lead));
    let text = opening.text.replace(&first, &format!("{first} (and later {} more)", number(others.len())));
    if text.chars().count() <= Frame::LONGEST {
        opening.text = text;
    }
}
