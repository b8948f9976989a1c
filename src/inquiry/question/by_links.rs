//! Refutes a candidate by the shortest chain that the step's own strong links give.

use std::collections::VecDeque;

use crate::explain::Narrator;
use crate::grid::{Board, Candidate};
use crate::step::{Als, Basis, Node, Proof, Step, StrongLink, Truth};

/// Returns whether there is such a chain.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate) -> bool {
    let target = Node::of(candidate);
    let sets = sets_of(step);
    let Some(links) = shortest(narrator.board, &links_of(narrator.board, step, &sets), target) else { return false };
    narrator.skip_link_names();
    narrator.letter(target.cells);
    let last = links.iter().fold(target, |on, link| narrator.tell_hop(on, link, ""));
    narrator.tell_clash(last, target);
    true
}

/// The almost locked sets, between any two of whose digits there is a strong link.
fn sets_of(step: &Step) -> Vec<Als> {
    match &step.proof {
        Proof::Chain(chain) => chain.sets().filter(|set| set.cells.is_several()).collect(),
        Proof::AlsPair(pair) => vec![pair.a, pair.b],
        _ => Vec::new(),
    }
}

fn links_of(board: &Board, step: &Step, sets: &[Als]) -> Vec<StrongLink> {
    let of_pair = |truth: Truth| {
        let [from, to] = truth.candidates(board).iter().collect::<Vec<_>>()[..] else { return None };
        Some(StrongLink::of_pair(from, to, truth))
    };
    let mut links = match &step.proof {
        Proof::Chain(chain) => chain.links.clone(),
        _ => step.truths().into_iter().filter_map(of_pair).collect(),
    };
    for &set in sets {
        let nodes: Vec<Node> = set.digits.iter().map(|digit| set.node(board, digit)).collect();
        for (index, &from) in nodes.iter().enumerate() {
            links.extend(nodes[..index].iter().map(|&to| StrongLink { from, to, basis: Basis::Als(set) }));
        }
    }
    links.iter().flat_map(|link| [*link, link.reversed()]).collect()
}

/// Breadth first. Each link is used by the first path that reaches it.
fn shortest(board: &Board, links: &[StrongLink], target: Node) -> Option<Vec<StrongLink>> {
    let mut unused = links.to_vec();
    let mut paths = VecDeque::from([Vec::new()]);
    while let Some(path) = paths.pop_front() {
        let on = path.last().map_or(target, |link: &StrongLink| link.to);
        if on.sees(target, board.layout()) {
            return Some(path);
        }
        let onward = unused.extract_if(.., |link| on.sees(link.from, board.layout()));
        paths.extend(onward.map(|link| [&path[..], &[link]].concat()));
    }
    None
}
