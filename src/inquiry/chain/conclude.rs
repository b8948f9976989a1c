//! From links that hold to the step that they prove.

use super::naming::technique_of;
use crate::grid::{Board, CandidateSet, CellSet};
use crate::position::Position;
use crate::step::{Basis, Chain, Form, Node, Proof, Step, StrongLink, Technique, verify};

/// Whether the node at this index of a chain is ON, and so has been reached by a strong link.
pub const fn is_on(starts_on: bool, index: usize) -> bool {
    index.is_multiple_of(2) == starts_on
}

/// All that the chain through `nodes` proves, verified. `links` are those that it crosses from OFF to ON.
pub fn conclude(position: &Position, nodes: &[Node], starts_on: bool, links: &[StrongLink]) -> Option<Step> {
    let board = position.board();
    let (first, last) = (links.first()?.from, links.last()?.to);
    let is_closed = nodes.first() == nodes.last();
    let comes_back_off = is_closed && starts_on && !is_on(starts_on, nodes.len() - 1);
    let refuted = nodes.first()?.single().filter(|_| comes_back_off).map(Form::Refutes);
    let perfect = (links.len() > 1 && last.sees(first, board.layout())).then_some(Form::Perfect);
    // The form in which it was made comes first, and gives way only to one that proves more.
    let forms = match (first == last, is_closed) {
        (true, _) => [Some(Form::Proves), None, None],
        (_, true) => [refuted, perfect, Some(Form::Open)],
        _ => [Some(Form::Open), perfect, None],
    };
    let steps = forms.into_iter().flatten().map(|form| step_of(board, Chain { links: links.to_vec(), form }));
    steps
        .rev()
        .filter(|step| verify(board, position.unique_by(), step).is_ok())
        .max_by_key(|step| step.conclusions().len())
}

fn step_of(board: &Board, chain: Chain) -> Step {
    let (place, mut eliminate) = chain.conclusions(board);
    let (technique, (first, last)) = (technique_of(board, &chain), chain.ends());
    if technique == Technique::RemotePair && !eliminate.is_empty() {
        let cells = chain.nodes().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
        let seers = board.layout().common_peers(first.cells | last.cells) - cells;
        let other = chain.links[0].to.digit;
        eliminate |= CandidateSet::of_digit(other, seers & board.places(other));
    }
    let proof = match (technique, chain.links[0].basis) {
        (Technique::Pointing | Technique::Claiming, Basis::Region(region)) => {
            Proof::Locked { region, digit: first.digit }
        }
        _ => Proof::Chain(chain),
    };
    Step { technique, place, eliminate, proof }
}
