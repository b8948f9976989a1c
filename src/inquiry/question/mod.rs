//! "Why this one, and why not that one": a step's answer for a single candidate.

mod by_cases;
mod by_counting;
mod by_links;
mod why_not;

use super::trial::{self, Need};
use crate::explain::{self, Frame, Highlight, LinkKind, Narrator, RecapKind, Role, Scene, WalkOptions, joined};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Notation};
use crate::step::{Node, Proof, Step};

/// An argument by cases that is longer than this is not told for a candidate that the step leaves alone.
const LONGEST_ASIDE: usize = 24;

/// A way of filling the pattern is shown, but not read out, if it has more digits than this.
const MOST_READ_OUT: usize = 4;

/// What the step has to say about one candidate: its own short proof, or what it lacks. Never empty.
pub fn question(board: &Board, step: &Step, candidate: Candidate, notation: Notation) -> Vec<Frame> {
    let mut narrator = Narrator::of_step(board, step, notation);
    let node = Node::of(candidate);
    let walk = |is_reversed| explain::walk(board, step, WalkOptions { notation, is_reversed });
    let placed_in_sight = (step.place & board.layout().seen_by(candidate)).first();
    match (&step.proof, placed_in_sight) {
        _ if !board.contains(candidate) => {
            narrator.set_role(node.cells, Role::Start);
            narrator.say(absence(narrator.words, candidate));
        }
        (Proof::Single(truth), _) if step.place.contains(candidate) => {
            by_cases::last_one(&mut narrator, *truth, candidate)
        }
        // These walks already suppose the opposite, and are about this candidate alone.
        _ if step.place.contains(candidate) => return walk(false).frames,
        (Proof::Forcing(_), _) if step.eliminate.contains(candidate) => return walk(true).frames,
        _ if step.eliminate.contains(candidate) => refute(&mut narrator, step, candidate),
        (_, Some(placed)) => {
            narrator.set_role(step.place.cells(), Role::Solved);
            narrator.rule_out_because(
                node.candidates(),
                |_| vec![Node::of(placed)],
                |_| "This step places a digit.".to_owned(),
            );
        }
        _ => unlisted(&mut narrator, step, candidate, walk(false).last_scene()),
    }
    narrator.finish()
}

/// Why a candidate is not on the board.
pub(super) fn absence(words: explain::Words<'_>, Candidate { cell, digit }: Candidate) -> String {
    let board = words.board;
    let name = words.cell(cell);
    let holder = board.layout().peers(cell).iter().find(|&peer| board.value(peer) == Some(digit));
    match (board.value(cell), holder) {
        (Some(value), _) if board.givens().contains(cell) => format!("{name} is a given {value}."),
        (Some(value), _) => format!("{name} has already been filled with {value}."),
        (None, Some(holder)) => format!("{name} cannot be {digit}: it sees the {digit} in {}.", words.cell(holder)),
        (None, None) => format!("The {digit} has already been removed from {name}."),
    }
}

/// Supposes the candidate true, and follows that to a contradiction in the plainest way that the pattern allows.
fn refute(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate) {
    let words = narrator.words;
    let node = Node::of(candidate);
    narrator.suppose(node, true, format!("Suppose {}, and watch it go wrong.", words.on(node)));
    if !by_counting::tell(narrator, step, candidate)
        && !by_links::tell(narrator, step, candidate)
        && let Err(failure) = trial::suppose_true(narrator.board, &Need::all(narrator.board, step), candidate)
    {
        by_cases::tell(narrator, &failure, &mut vec![candidate]);
    }
    narrator.eliminate(node.candidates());
    narrator
        .say(format!(
            "All that came from supposing that {}. So the supposition was wrong: {}.",
            words.on(node),
            words.off(node)
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.off(node)));
}

/// Answers for a candidate that the step does not conclude on.
fn unlisted(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate, whole: Scene) {
    let words = narrator.words;
    let board = narrator.board;
    let needs = Need::all(narrator.board, step);
    let node = Node::of(candidate);
    let name = words.candidate(candidate);
    narrator.scene = backdrop(whole, candidate);
    match trial::suppose_true(board, &needs, candidate) {
        Err(failure) => {
            narrator.say(format!("Well spotted: {name} would go too, by an argument of its own from the same facts."));
            if failure.size() <= LONGEST_ASIDE {
                narrator.scene = Scene::default();
                refute(narrator, step, candidate);
            }
        }
        Ok(_) if trial::is_forced(board, &needs, candidate) => {
            narrator.turn(node, true);
            narrator.say(format!(
                "{name} stays. In fact the pattern cannot be filled without it, so {}; a later step will place it.",
                words.on(node)
            ));
        }
        Ok(filling) => {
            let why_not = why_not::describe(narrator, step, candidate);
            narrator.say(format!("{name} stays. {why_not}"));
            show_filling(narrator, step, candidate, filling);
        }
    }
}

/// The whole pattern, with the attention on one candidate.
fn backdrop(mut scene: Scene, candidate: Candidate) -> Scene {
    scene.regions = Default::default();
    scene.what_if.clear();
    scene.digit = None;
    scene.hides_the_rest = false;
    scene.links.retain(|link| link.kind != LinkKind::Sight);
    scene.links.iter_mut().for_each(|link| link.is_current = false);
    scene.roles.values_mut().filter(|role| **role == Role::Start).for_each(|role| *role = Role::Pattern);
    scene.roles.insert(candidate.cell, Role::Start);
    scene.highlights.entry(candidate).or_insert(Highlight::Pattern);
    scene
}

/// Shows that the candidate and the pattern can both have their way.
fn show_filling(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate, filling: CandidateSet) {
    let words = narrator.words;
    let pattern = step.pattern(narrator.board);
    let others = filling - CandidateSet::only(candidate);
    narrator.scene.highlights.clear();
    narrator.scene.links.clear();
    narrator.scene.roles.retain(|_, role| !matches!(role, Role::Target | Role::Solved));
    narrator.set_role(CellSet::only(candidate.cell), Role::Start);
    narrator.highlight(
        filling.iter().fold(CandidateSet::EMPTY, |seen, on| seen | narrator.board.layout().seen_by(on)) & pattern,
        Highlight::Off,
    );
    narrator.highlight(filling, Highlight::On);
    let example = match others.len() {
        0 => String::new(),
        1..=MOST_READ_OUT => {
            format!(
                ", say with {}",
                joined(others.iter().map(|on| format!("{} in {}", on.digit, words.cell(on.cell))), "and")
            )
        }
        _ => ", say with the candidates shown ON".to_owned(),
    };
    narrator.say(format!(
        "Suppose {}. The pattern can still be filled{example}. Nothing in it breaks, so this step cannot tell \
         whether that {} is true or false.",
        words.on(Node::of(candidate)),
        candidate.digit,
    ));
}
