//! Finds the nodes from which a chain is worth searching, for all of them at once.
//!
//! Every candidate is supposed true side by side, one bit each, and the consequences spread through the graph
//! one strong link at a time. A node that is turned ON by a candidate that sees it is the end of a chain.

use super::graph::{Graph, NodeId};
use crate::grid::Candidate;

const WORDS: usize = 4;
const WIDTH: usize = WORDS * 64;

/// One bit for each of up to [`WIDTH`] supposed candidates.
#[derive(Clone, Copy, Default)]
struct Suppositions([u64; WORDS]);

impl Suppositions {
    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, word| any | word) == 0
    }

    fn add(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn difference(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// What the suppositions of one batch have done to one node.
#[derive(Clone, Copy, Default)]
struct Reach {
    seers: Suppositions,
    off: Suppositions,
    on: Suppositions,
    arriving_off: Suppositions,
    arriving_on: Suppositions,
}

pub struct EndFinder<'g> {
    graph: &'g Graph<'g>,
    /// Nearly always one: more are needed only on boards with more than [`WIDTH`] candidates.
    batches: Vec<Vec<Reach>>,
    is_reported: Vec<bool>,
}

impl<'g> EndFinder<'g> {
    pub fn new(graph: &'g Graph<'g>) -> Self {
        let (mut numbers, mut count) = ([u16::MAX; Candidate::COUNT], 0);
        let mut batches: Vec<Vec<Reach>> = Vec::new();
        for id in graph.ids() {
            graph.for_each_seer(id, |seer| {
                let number = &mut numbers[seer.index()];
                if *number == u16::MAX {
                    *number = count;
                    count += 1;
                }
                let batch = usize::from(*number) / WIDTH;
                let bit = usize::from(*number) % WIDTH;
                if batch == batches.len() {
                    batches.push(vec![Reach::default(); graph.ids().len()]);
                }
                batches[batch][usize::from(id)].seers.0[bit / 64] |= 1 << (bit % 64);
            });
        }
        batches.iter_mut().flatten().for_each(|reach| reach.arriving_off = reach.seers);
        Self { graph, batches, is_reported: vec![false; graph.ids().len()] }
    }

    /// Crosses one more strong link, and returns the nodes that have just turned out to end a chain.
    /// Returns nothing once the suppositions have no further consequences.
    pub fn advance(&mut self) -> Option<Vec<NodeId>> {
        let mut ends = Vec::new();
        let mut has_spread = false;
        for reaches in &mut self.batches {
            for id in self.graph.ids() {
                let reach = &mut reaches[usize::from(id)];
                let new = std::mem::take(&mut reach.arriving_off).difference(reach.off);
                if !new.is_empty() {
                    reach.off.add(new);
                    self.graph
                        .strong_from(id)
                        .iter()
                        .for_each(|edge| reaches[usize::from(edge.to)].arriving_on.add(new));
                }
            }
            for id in self.graph.ids() {
                let reach = &mut reaches[usize::from(id)];
                let new = std::mem::take(&mut reach.arriving_on).difference(reach.on);
                if !new.is_empty() {
                    has_spread = true;
                    reach.on.add(new);
                    if !new.intersection(reach.seers).is_empty()
                        && !std::mem::replace(&mut self.is_reported[usize::from(id)], true)
                    {
                        ends.push(id);
                    }
                    self.graph.weak_from(id).iter().for_each(|&next| reaches[usize::from(next)].arriving_off.add(new));
                }
            }
        }
        has_spread.then_some(ends)
    }
}
