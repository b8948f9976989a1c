//! Finds a chain for a candidate whose shortest paths all pass through some node twice, ON and OFF.
//!
//! Branch and bound: a real chain avoids one of the two visits, so the search forbids each in turn and tries again,
//! always going on from the attempt whose path was shortest.

use std::collections::VecDeque;

use super::graph::{Edge, Graph, NodeId};
use crate::grid::Candidate;
use crate::step::Node;

/// The searches spent on one candidate. It counts work, not time, so the result is repeatable.
const MOST_TRIES: usize = 48;

/// A node in one of its states.
#[derive(Clone, Copy)]
struct Visit {
    id: NodeId,
    on: bool,
}

/// A search still to be made.
struct Attempt {
    /// No path that it finds can be shorter.
    bound: usize,
    forbidden: Vec<Visit>,
}

/// A strong link that has been crossed, and the index of the one before it.
struct Crossing {
    edge: Edge,
    before: Option<usize>,
}

/// The strong links of a short chain whose ends both see the target. It may end on its first node.
///
/// With `may_repeat`, a path that does repeat a node is better than none.
pub fn find(graph: &Graph<'_>, target: Candidate, may_repeat: bool) -> Option<Vec<Edge>> {
    let sees_target: Vec<bool> = graph.ids().map(|id| graph.is_seen_by(id, target)).collect();
    let own = graph.ids().filter(|&id| graph.node(id) == Node::of(target));
    let own: Vec<Visit> = own.flat_map(|id| [false, true].map(|on| Visit { id, on })).collect();
    let shortest = shortest_path(graph, &sees_target, &own)?;
    simple_path(graph, &sees_target, own).or(may_repeat.then_some(shortest))
}

fn simple_path(graph: &Graph<'_>, sees_target: &[bool], always_forbidden: Vec<Visit>) -> Option<Vec<Edge>> {
    let mut tries = vec![Attempt { bound: 0, forbidden: always_forbidden }];
    for _ in 0..MOST_TRIES {
        let shortest = (0..tries.len()).min_by_key(|&index| tries[index].bound)?;
        let forbidden = tries.swap_remove(shortest).forbidden;
        let Some(path) = shortest_path(graph, sees_target, &forbidden) else { continue };
        let Some(repeated) = first_repeat(&path) else { return Some(path) };
        for on in [false, true] {
            let forbidden = [&forbidden[..], &[Visit { id: repeated, on }]].concat();
            tries.push(Attempt { bound: path.len(), forbidden });
        }
    }
    None
}

fn first_repeat(path: &[Edge]) -> Option<NodeId> {
    let is_met_on = |index: usize, id| {
        path.iter().enumerate().any(|(at, edge)| edge.to == id && (index, at) != (0, path.len() - 1))
    };
    path.iter().enumerate().find(|&(index, edge)| is_met_on(index, edge.from)).map(|(_, edge)| edge.from)
}

/// Breadth first, from every node that the target would turn OFF to any that would turn it OFF.
fn shortest_path(graph: &Graph<'_>, sees_target: &[bool], forbidden: &[Visit]) -> Option<Vec<Edge>> {
    let mut is_taken = vec![[false; 2]; sees_target.len()];
    let mut take = |id: NodeId, on: bool| !std::mem::replace(&mut is_taken[usize::from(id)][usize::from(on)], true);
    forbidden.iter().for_each(|&Visit { id, on }| _ = take(id, on));
    let starts = graph.ids().filter(|&id| sees_target[usize::from(id)] && take(id, false));
    let mut queue: VecDeque<(NodeId, Option<usize>)> = starts.map(|id| (id, None)).collect();
    let mut crossed: Vec<Crossing> = Vec::new();
    while let Some((off, before)) = queue.pop_front() {
        for &edge in graph.strong_from(off) {
            if !take(edge.to, true) {
                continue;
            }
            crossed.push(Crossing { edge, before });
            if sees_target[usize::from(edge.to)] {
                let back = std::iter::successors(crossed.last(), |last| last.before.map(|index| &crossed[index]));
                return Some(back.map(|crossing| crossing.edge).collect::<Vec<_>>().into_iter().rev().collect());
            }
            queue.extend(
                graph.weak_from(edge.to).iter().filter(|&&id| take(id, false)).map(|&id| (id, Some(crossed.len() - 1))),
            );
        }
    }
    None
}
