//! "Why this one, and why not that one": a step's answer for a single candidate.

mod by_cases;
mod by_counting;
mod by_links;
mod why_not;

use super::trial::{self, Need};
use crate::explain::{self, Frame, Highlight, LinkKind, Narrator, Role, Scene, WalkOptions, joined};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Notation};
use crate::step::{Chain, Form, Node, Proof, Step};

/// An argument by cases that is longer than this is not told for a candidate that the step leaves alone.
const LONGEST_ASIDE: usize = 24;

/// A way of filling the pattern is shown, but not read out, if it has more digits than this.
const MOST_READ_OUT: usize = 4;

/// What the step has to say about one candidate: its own short proof, or what it lacks. Never empty.
pub fn question(board: &Board, step: &Step, candidate: Candidate, notation: Notation) -> Vec<Frame> {
    let mut narrator = Narrator::of_step(board, step, notation);
    let (t, node) = (&mut narrator, Node::of(candidate));
    let walk = |is_reversed| explain::walk(board, step, WalkOptions { notation, is_reversed });
    let placed_in_sight = (step.place & board.layout().seen_by(candidate)).first();
    match (&step.proof, placed_in_sight) {
        _ if !board.contains(candidate) => {
            t.set_role(node.cells, Role::Start);
            t.say(absence(t.words, candidate));
        }
        (Proof::Single(truth), _) if step.place.contains(candidate) => by_cases::last_one(t, *truth, candidate),
        // These walks already suppose the opposite, and are about this candidate alone.
        _ if step.place.contains(candidate) => return walk(false).frames,
        (Proof::Forcing(_), _) if step.eliminate.contains(candidate) => return walk(true).frames,
        _ if step.eliminate.contains(candidate) => refute(t, step, candidate),
        (_, Some(placed)) => {
            t.place(step.place);
            t.eliminate(node.candidates());
            let sight = t.sight(node, &[Node::of(placed)]);
            t.say(format!(
                "This step shows that {}. {sight}, so it goes when that digit is placed.",
                t.words.on(Node::of(placed))
            ));
        }
        _ => unlisted(t, step, candidate, walk(false).last_scene().clone()),
    }
    narrator.finish()
}

/// Why a candidate is not on the board.
pub(super) fn absence(words: explain::Words<'_>, Candidate { cell, digit }: Candidate) -> String {
    let (board, name) = (words.board, words.cell(cell));
    let holder = board.layout().peers(cell).iter().find(|&peer| board.value(peer) == Some(digit));
    match (board.value(cell), holder) {
        (Some(value), _) if board.givens().contains(cell) => format!("{name} is a given {value}."),
        (Some(value), _) => format!("{name} has already been filled with {value}."),
        (None, Some(holder)) => format!("{name} cannot be {digit}: it sees the {digit} in {}.", words.cell(holder)),
        (None, None) => format!("The {digit} has already been removed from {name}."),
    }
}

/// Supposes the candidate true, and follows that to a contradiction in the plainest way that the pattern allows.
fn refute(t: &mut Narrator<'_>, step: &Step, candidate: Candidate) {
    let (words, node) = (t.words, Node::of(candidate));
    t.set_role(node.cells, Role::Start);
    t.show(node, true);
    let supposition = format!("Suppose {}.", words.on(node));
    t.say(format!("{supposition} We turn it ON only to see what would follow.")).recap(None, supposition);
    if !by_counting::tell(t, step, candidate)
        && !by_links::tell(t, step, candidate)
        && let Err(failure) = trial::suppose_true(t.board, &Need::all(t.board, step), candidate)
    {
        by_cases::tell(t, &failure, &mut vec![candidate]);
    }
    t.eliminate(node.candidates());
    t.say(format!(
        "All that came from supposing that {}. So the supposition was wrong: {}.",
        words.on(node),
        words.off(node)
    ))
    .recap(None, format!("So {}", words.off(node)));
}

/// Answers for a candidate that the step does not conclude on.
fn unlisted(t: &mut Narrator<'_>, step: &Step, candidate: Candidate, whole: Scene) {
    let (words, board, needs) = (t.words, t.board, Need::all(t.board, step));
    let (node, name) = (Node::of(candidate), words.candidate(candidate));
    t.scene = backdrop(whole, candidate);
    match trial::suppose_true(board, &needs, candidate) {
        Err(failure) => {
            let reason = match step.proof {
                Proof::Chain(Chain { form: Form::Refutes(_) | Form::Proves, .. }) => {
                    "by a loop of its own: an imperfect loop concludes only on its start"
                }
                _ => "by an argument of its own, from the same facts",
            };
            t.say(format!("Well spotted: {name} would go too, but {reason}."));
            if failure.size() <= LONGEST_ASIDE {
                t.scene = Scene::default();
                refute(t, step, candidate);
            }
        }
        Ok(_) if trial::is_forced(board, &needs, candidate) => {
            t.turn(node, true);
            t.say(format!(
                "{name} stays. In fact the pattern cannot be filled without it, so {}; a later step will place it.",
                words.on(node)
            ));
        }
        Ok(filling) => {
            let why_not = why_not::describe(t, step, candidate);
            t.say(format!("{name} stays. {why_not}"));
            show_filling(t, step, candidate, filling);
        }
    }
}

/// The whole pattern, with the attention on one candidate.
fn backdrop(mut scene: Scene, candidate: Candidate) -> Scene {
    scene.regions = Default::default();
    scene.what_if.clear();
    scene.links.retain(|link| link.kind != LinkKind::Sight);
    scene.links.iter_mut().for_each(|link| link.is_current = false);
    scene.roles.values_mut().filter(|role| **role == Role::Start).for_each(|role| *role = Role::Pattern);
    scene.roles.insert(candidate.cell, Role::Start);
    scene.highlights.entry(candidate).or_insert(Highlight::Pattern);
    scene
}

/// Shows that the candidate and the pattern can both have their way.
fn show_filling(t: &mut Narrator<'_>, step: &Step, candidate: Candidate, filling: CandidateSet) {
    let (words, pattern) = (t.words, step.pattern(t.board));
    let others = filling - CandidateSet::only(candidate);
    t.scene.highlights.clear();
    t.scene.links.clear();
    t.scene.roles.retain(|_, role| !matches!(role, Role::Target | Role::Solved));
    t.set_role(CellSet::only(candidate.cell), Role::Start);
    t.highlight(
        filling.iter().fold(CandidateSet::EMPTY, |seen, on| seen | t.board.layout().seen_by(on)) & pattern,
        Highlight::Off,
    );
    t.highlight(filling, Highlight::On);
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
    t.say(format!(
        "Suppose {}. The pattern can still be filled{example}. Nothing in it breaks, so this step cannot tell whether that {} is true or false.",
        words.on(Node::of(candidate)),
        candidate.digit,
    ));
}
