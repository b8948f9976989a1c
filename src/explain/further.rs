//! A step with several targets is argued for one. Each of the others then needs only a look at the same ends.

use super::reasons::nodes;
use super::words::{by_count, counted};
use super::{Frame, Highlight, Narrator, RecapKind};
use crate::grid::{Board, Candidate, CandidateSet};
use crate::sort;
use crate::step::{Fish, Form, Node, Proof, Step, Technique, seers};

/// Past so many, the reader has the idea.
const MOST_SHOWN: usize = 3;

/// The target to argue for, if the step has several and ends in a verdict.
pub fn lead(step: &Step) -> Option<Candidate> {
    let has_verdict = match &step.proof {
        Proof::Chain(chain) => chain.form == Form::Open && step.technique != Technique::RemotePair,
        Proof::Fish(fish) => !fish.fins.is_empty(),
        Proof::AlsPair(pair) => !pair.restricted.is_several(),
        Proof::Blossom(_) | Proof::Branching(_) => true,
        _ => false,
    };
    step.eliminate.first().filter(|_| has_verdict && step.place.is_empty() && step.eliminate.len() > 1)
}

/// Goes on from the verdict on `lead`. None if that verdict's ends do not reach all the other targets.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, lead: Candidate) -> Option<()> {
    let words = narrator.words;
    let board = narrator.board;
    let last = &narrator.frames.last()?.scene;
    let shown = last.highlighted(Highlight::OneOf);
    let fish = if let Proof::Fish(fish) = &step.proof { Some(fish) } else { None };
    let ends_of = |target| fish.map_or(shown, |fish| ends_in_a_fish(board, fish, target));
    let mut others: Vec<Candidate> = step.eliminate.iter().filter(|&target| target != lead).collect();
    sort::by_key(&mut others, |&target| (ends_of(target) != shown, ends_of(target).first()));
    if !last.fades_the_chain || others.iter().any(|&target| !seers(board, ends_of(target)).contains(target)) {
        return None;
    }
    let (one_by_one, rest) = others.split_at(if others.len() > MOST_SHOWN { MOST_SHOWN - 1 } else { others.len() });
    let more = format!(", and later {}", words.few(others.iter().copied().collect()));
    let first = words.candidate(lead);
    let opening = &mut narrator.frames.first_mut()?.text;
    if opening.chars().count() + more.len() <= Frame::LONGEST && opening.contains(&format!("{first}.")) {
        *opening = opening.replacen(&format!("{first}."), &format!("{first}{more}."), 1);
    }
    let in_all = format!("In all, remove {}.", words.removals(step.eliminate));
    let mut known = shown;
    for &target in one_by_one {
        let ends = ends_of(target);
        let opening = match fish.filter(|_| ends != known) {
            Some(fish) => {
                let cover = fish.cover & board.layout().regions_of(target.cell);
                format!("In case 1, {} too has one of the {}s that we counted.", words.regions(cover), fish.digit)
            }
            None => String::new(),
        };
        narrator.highlight(known, Highlight::Pattern);
        narrator.highlight(ends, Highlight::OneOf);
        known = ends;
        let witnesses: Vec<Node> = nodes(ends).collect();
        narrator.point_at_target(&witnesses, target);
        let closing = if Some(&target) == others.last() { &in_all } else { "Remove it too." };
        let ties = narrator.ties(target, &witnesses);
        narrator
            .say(format!("{opening} The same cases also rule out {}, as {ties}. {closing}", words.candidate(target)))
            .recap(RecapKind::Conclusion, format!("Remove {} from {} too.", target.digit, words.cell(target.cell)));
    }
    if !rest.is_empty() {
        narrator.eliminate(step.eliminate);
        let go = by_count(rest.len(), "goes", "go");
        narrator.say(format!("{} {go} in the same way. {in_all}", counted(rest.len(), "more candidate")));
    }
    Some(())
}

/// The fins, and the fish's places in the region that it shares with the target.
pub(super) fn ends_in_a_fish(board: &Board, fish: &Fish, target: Candidate) -> CandidateSet {
    let layout = board.layout();
    let cover = (fish.cover & layout.regions_of(target.cell)).first();
    let places = layout.cells_of_all(fish.base) & board.places(fish.digit);
    let own = cover.map(|cover| places & layout.cells(cover)).unwrap_or_default();
    CandidateSet::of_digit(fish.digit, own | fish.fins)
}
