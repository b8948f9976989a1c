//! Refutes a candidate by showing that it leaves a pattern one short.

use crate::explain::{Highlight, LinkKind, Narrator, RecapKind, Role, all_digits, counted, number};
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::step::{Blossom, Fish, Node, Proof, Step, Subset};

/// Returns whether the step's pattern allows such an argument.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate) -> bool {
    // A pattern's own candidate could fill one of its needs, which spoils the count.
    if step.pattern(narrator.board).contains(candidate) {
        return false;
    }
    match &step.proof {
        Proof::NakedSubset(subset) => naked(narrator, subset, candidate),
        Proof::HiddenSubset(subset) => hidden(narrator, subset, candidate),
        Proof::Fish(pattern) => fish(narrator, pattern, candidate),
        Proof::Blossom(pattern) => blossom(narrator, pattern, candidate),
        Proof::SueDeCoq(_) if step.eliminate.contains(candidate) => sue_de_coq(narrator, step, candidate),
        _ => false,
    }
}

/// The candidates of the same digit in these cells.
fn rivals(narrator: &Narrator<'_>, candidate: Candidate, cells: CellSet) -> Node {
    Node { digit: candidate.digit, cells: cells & narrator.board.places(candidate.digit) }
}

fn sees_all(narrator: &Narrator<'_>, candidate: Candidate, node: Node) -> bool {
    !node.cells.is_empty() && Node::of(candidate).sees(node, narrator.board.layout())
}

/// One frame in which the candidate turns its rivals in the pattern OFF.
fn knock_out(narrator: &mut Narrator<'_>, candidate: Candidate, pattern: CandidateSet, lost: Node) {
    let words = narrator.words;
    narrator.set_role(pattern.cells(), Role::Pattern);
    narrator.highlight(pattern, Highlight::Pattern);
    let ruled_out = narrator.knock_out(candidate, lost);
    narrator.say(format!("That rules out {ruled_out}.")).recap(RecapKind::Link(LinkKind::Weak), words.off(lost));
}

fn naked(narrator: &mut Narrator<'_>, subset: &Subset, candidate: Candidate) -> bool {
    let lost = rivals(narrator, candidate, subset.cells);
    if !sees_all(narrator, candidate, lost) {
        return false;
    }
    knock_out(narrator, candidate, narrator.board.candidates_in(subset.cells), lost);
    narrator.shade([subset.region]);
    narrator.say(format!(
        "Now {} need {} different digits, and have only {} left. That is one too few.",
        narrator.words.cells(subset.cells),
        number(subset.cells.len()),
        all_digits(subset.digits.without(candidate.digit)),
    ));
    true
}

fn hidden(narrator: &mut Narrator<'_>, subset: &Subset, candidate: Candidate) -> bool {
    if !subset.cells.contains(candidate.cell) {
        return false;
    }
    for digit in subset.digits.iter() {
        narrator.highlight(CandidateSet::of_digit(digit, subset.cells), Highlight::Pattern);
        narrator.turn(Node::of(Candidate::new(candidate.cell, digit)), false);
    }
    narrator.set_role(subset.cells, Role::Pattern);
    narrator.shade([subset.region]);
    narrator.say(format!(
        "{} needs {}, and with {} taken they can go only in {}. That is {} for {}.",
        narrator.words.region(subset.region),
        all_digits(subset.digits),
        narrator.words.cell(candidate.cell),
        narrator.words.cells(subset.cells.without(candidate.cell)),
        counted(subset.cells.len() - 1, "cell"),
        counted(subset.digits.len(), "digit"),
    ));
    true
}

fn fish(narrator: &mut Narrator<'_>, fish: &Fish, candidate: Candidate) -> bool {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let digit = fish.digit;
    let places = rivals(narrator, candidate, layout.cells_of_all(fish.base));
    let lost = rivals(narrator, candidate, places.cells & layout.peers(candidate.cell));
    let left = fish.cover - layout.regions_of(candidate.cell);
    if candidate.digit != digit || left == fish.cover || lost.cells.is_empty() || !fish.fins.is_subset(lost.cells) {
        return false;
    }
    (narrator.scene.base, narrator.scene.cover) = (fish.base, fish.cover);
    narrator.set_role(fish.fins, Role::Fin);
    knock_out(narrator, candidate, places.candidates(), lost);
    narrator.scene.cover = left;
    narrator.say(format!(
        "{} still need {} {digit}s, one each. But all their places now lie in {}, which can hold only {}.",
        words.regions(fish.base),
        number(fish.base.len()),
        words.regions(left),
        number(left.len()),
    ));
    true
}

fn sue_de_coq(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate) -> bool {
    let pattern = step.pattern(narrator.board);
    let lost = rivals(narrator, candidate, pattern.cells() & narrator.board.layout().peers(candidate.cell));
    if lost.cells.is_empty() {
        return false;
    }
    knock_out(narrator, candidate, pattern, lost);
    let size = number(step.size());
    narrator.say(format!(
        "The pattern had exactly {size} digits to fill its {size} cells, and that {} was one of them. Now a cell \
         must go empty.",
        candidate.digit
    ));
    true
}

fn blossom(narrator: &mut Narrator<'_>, Blossom { stem, digit, petals }: &Blossom, candidate: Candidate) -> bool {
    let words = narrator.words;
    let board = narrator.board;
    let cells = petals.iter().fold(CellSet::only(*stem), |cells, petal| cells | petal.set.cells);
    let lost = rivals(narrator, candidate, cells);
    if candidate.digit != *digit || !sees_all(narrator, candidate, lost) {
        return false;
    }
    knock_out(narrator, candidate, board.candidates_in(cells), lost);
    for petal in petals {
        let forced = petal.set.node(board, petal.link);
        let choice = Node::of(Candidate::new(*stem, petal.link));
        let text = if petal.set.cells.is_several() {
            format!("Without {digit}, set {} needs all its other digits", narrator.letter_set(petal.set.cells))
        } else {
            format!("{} has one candidate left", words.cells(petal.set.cells))
        };
        narrator.show(forced, true);
        narrator.draw_weak(forced, choice);
        narrator.say(format!("{text}, so {}. Then {}.", words.on(forced), words.off(choice)));
    }
    narrator.say(format!("Now {} has no digit left, which is impossible.", words.cell(*stem)));
    true
}
