//! Refutes a candidate by showing that it leaves a pattern one short.

use crate::explain::{Highlight, LinkKind, Narrator, Role, all_digits, counted, number};
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::step::{Blossom, Fish, Node, Proof, Step, Subset};

/// Returns whether the step's pattern allows such an argument.
pub fn tell(t: &mut Narrator<'_>, step: &Step, candidate: Candidate) -> bool {
    // A pattern's own candidate could fill one of its needs, which spoils the count.
    if step.pattern(t.board).contains(candidate) {
        return false;
    }
    match &step.proof {
        Proof::NakedSubset(subset) => naked(t, subset, candidate),
        Proof::HiddenSubset(subset) => hidden(t, subset, candidate),
        Proof::Fish(pattern) => fish(t, pattern, candidate),
        Proof::Blossom(pattern) => blossom(t, pattern, candidate),
        Proof::SueDeCoq(_) if step.eliminate.contains(candidate) => sue_de_coq(t, step, candidate),
        _ => false,
    }
}

/// The candidates of the same digit in these cells.
fn rivals(t: &Narrator<'_>, candidate: Candidate, cells: CellSet) -> Node {
    Node { digit: candidate.digit, cells: cells & t.board.places(candidate.digit) }
}

fn sees_all(t: &Narrator<'_>, candidate: Candidate, node: Node) -> bool {
    !node.cells.is_empty() && Node::of(candidate).sees(node, t.board.layout())
}

/// One frame in which the candidate turns its rivals in the pattern OFF.
fn knock_out(t: &mut Narrator<'_>, candidate: Candidate, pattern: CandidateSet, lost: Node) {
    let words = t.words;
    t.set_role(pattern.cells(), Role::Pattern);
    t.highlight(pattern, Highlight::Pattern);
    t.turn(lost, false);
    let sight = t.sight(Node::of(candidate), &[lost]);
    t.say(format!("{sight}. So {}.", words.off(lost))).recap(Some(LinkKind::Weak), words.off(lost));
}

fn naked(t: &mut Narrator<'_>, subset: &Subset, candidate: Candidate) -> bool {
    let lost = rivals(t, candidate, subset.cells);
    if !sees_all(t, candidate, lost) {
        return false;
    }
    knock_out(t, candidate, t.board.candidates_in(subset.cells), lost);
    t.shade([subset.region]);
    t.say(format!(
        "Now {} need {} different digits, and have only {} left. That is one too few.",
        t.words.cells(subset.cells),
        number(subset.cells.len()),
        all_digits(subset.digits.without(candidate.digit)),
    ));
    true
}

fn hidden(t: &mut Narrator<'_>, subset: &Subset, candidate: Candidate) -> bool {
    if !subset.cells.contains(candidate.cell) {
        return false;
    }
    for digit in subset.digits.iter() {
        t.highlight(CandidateSet::of_digit(digit, subset.cells), Highlight::Pattern);
        t.turn(Node::of(Candidate::new(candidate.cell, digit)), false);
    }
    t.set_role(subset.cells, Role::Pattern);
    t.shade([subset.region]);
    t.say(format!(
        "{} needs {}, and with {} taken they can go only in {}. That is {} for {}.",
        t.words.region(subset.region),
        all_digits(subset.digits),
        t.words.cell(candidate.cell),
        t.words.cells(subset.cells.without(candidate.cell)),
        counted(subset.cells.len() - 1, "cell"),
        counted(subset.digits.len(), "digit"),
    ));
    true
}

fn fish(t: &mut Narrator<'_>, fish: &Fish, candidate: Candidate) -> bool {
    let (words, layout, digit) = (t.words, t.board.layout(), fish.digit);
    let places = rivals(t, candidate, layout.cells_of_all(fish.base));
    let lost = rivals(t, candidate, places.cells & layout.peers(candidate.cell));
    let left = fish.cover - layout.regions_of(candidate.cell);
    if candidate.digit != digit || left == fish.cover || lost.cells.is_empty() || !fish.fins.is_subset(lost.cells) {
        return false;
    }
    (t.scene.base, t.scene.cover) = (fish.base, fish.cover);
    t.set_role(fish.fins, Role::Fin);
    knock_out(t, candidate, places.candidates(), lost);
    t.scene.cover = left;
    t.say(format!(
        "{} still need {} {digit}s, one each. But all their places now lie in {}, which can hold only {}.",
        words.regions(fish.base),
        number(fish.base.len()),
        words.regions(left),
        number(left.len()),
    ));
    true
}

fn sue_de_coq(t: &mut Narrator<'_>, step: &Step, candidate: Candidate) -> bool {
    let pattern = step.pattern(t.board);
    let lost = rivals(t, candidate, pattern.cells() & t.board.layout().peers(candidate.cell));
    if lost.cells.is_empty() {
        return false;
    }
    knock_out(t, candidate, pattern, lost);
    let size = number(step.size());
    t.say(format!(
        "The pattern had exactly {size} digits to fill its {size} cells, and that {} was one of them. Now a cell must go empty.",
        candidate.digit
    ));
    true
}

fn blossom(t: &mut Narrator<'_>, Blossom { stem, digit, petals }: &Blossom, candidate: Candidate) -> bool {
    let (words, board) = (t.words, t.board);
    let cells = petals.iter().fold(CellSet::only(*stem), |cells, petal| cells | petal.set.cells);
    let lost = rivals(t, candidate, cells);
    if candidate.digit != *digit || !sees_all(t, candidate, lost) {
        return false;
    }
    knock_out(t, candidate, board.candidates_in(cells), lost);
    for petal in petals {
        let (forced, choice) = (petal.set.node(board, petal.link), Node::of(Candidate::new(*stem, petal.link)));
        let text = if petal.set.cells.is_several() {
            format!("Without {digit}, {} needs all its other digits", t.present_set(petal.set))
        } else {
            format!("{} has one candidate left", words.cells(petal.set.cells))
        };
        t.show(forced, true);
        t.draw_weak(forced, choice);
        t.say(format!("{text}, so {}. Then {}.", words.on(forced), words.off(choice)));
    }
    t.say(format!("Now {} has no digit left, which is impossible.", words.cell(*stem)));
    true
}
