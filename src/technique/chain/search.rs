//! Breadth-first search from each promising node, never through the same node twice.
//!
//! One level of the tree is one strong link, with the weak link before it. A node can be reached OFF or ON, and the two
//! count apart. A path that would meet a node again is pruned at once: dropped afterwards, it would already have
//! claimed nodes that a real chain needs.

use std::ops::RangeInclusive;

use super::detour;
use super::ends::EndFinder;
use super::graph::{Edge, Graph, NodeId};
use crate::step::{Chain, Form};
use crate::technique::sink::{CONTINUE, Flow, Sink};

/// Which of the paths to one node are followed further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paths {
    /// A shortest one. This finds a shortest chain for each conclusion.
    Shortest,
    /// One of each length, for patterns of a fixed length.
    OneOfEachLength,
    /// All, for short patterns that are told apart by their shape.
    All,
}

/// What narrows the search, besides the links in the graph.
pub struct Search {
    /// The number of strong links.
    pub lengths: RangeInclusive<usize>,
    pub paths: Paths,
    /// Whether a chain that closes is given as a loop. If not, only open chains are found.
    pub finds_loops: bool,
}

/// A path that ends ON, as its last strong link and the path before that.
#[derive(Clone, Copy)]
struct Path {
    edge: Edge,
    before: Option<u32>,
}

struct Tree {
    paths: Vec<Path>,
    /// For each node, the length at which it was last reached OFF and ON, or 0.
    reached: Vec<[usize; 2]>,
}

const OFF: usize = 0;
const ON: usize = 1;

impl Tree {
    fn edges_back(&self, path: Option<u32>) -> impl Iterator<Item = Edge> {
        let at = |index: Option<u32>| index.map(|index| self.paths[index as usize]);
        std::iter::successors(at(path), move |path| at(path.before)).map(|path| path.edge)
    }

    /// Whether a path may go on to the node, which then counts as reached.
    fn enter(&mut self, policy: Paths, path: Option<u32>, id: NodeId, state: usize, length: usize) -> bool {
        let reached = self.reached[usize::from(id)];
        let is_redundant = match policy {
            Paths::Shortest => reached[state] != 0,
            Paths::OneOfEachLength => reached[state] == length,
            Paths::All => false,
        };
        if is_redundant || reached != [0, 0] && self.edges_back(path).any(|edge| edge.from == id || edge.to == id) {
            return false;
        }
        self.reached[usize::from(id)][state] = length;
        true
    }
}

impl Search {
    /// Passes each chain that concludes something to `visit`, as an open chain or as a loop.
    pub fn run(&self, graph: &Graph<'_>, sink: &mut Sink, mut visit: impl FnMut(&mut Sink, Chain) -> Flow) -> Flow {
        let mut ends = EndFinder::new(graph);
        let mut tree = Tree { paths: Vec::new(), reached: Vec::new() };
        for length in 1..=*self.lengths.end() {
            let Some(starts) = (length <= sink.largest_wanted()).then(|| ends.advance()).flatten() else { break };
            for start in starts {
                self.grow(graph, start, &mut tree, sink, &mut visit)?;
            }
        }
        for target in graph.board.candidates().iter().filter(|_| self.paths != Paths::All) {
            if sink.lacks(target)
                && let Some(edges) = detour::find(graph, target, sink.technique().definition().is_chain_of_sets())
                    .filter(|edges| self.lengths.contains(&edges.len()))
                && let Some(form) = self.form(graph, edges[0].from, edges[edges.len() - 1].to)
            {
                visit(sink, Chain { links: edges.into_iter().map(|edge| graph.link(edge)).collect(), form })?;
            }
        }
        CONTINUE
    }

    fn grow(
        &self,
        graph: &Graph<'_>,
        start: NodeId,
        tree: &mut Tree,
        sink: &mut Sink,
        visit: &mut impl FnMut(&mut Sink, Chain) -> Flow,
    ) -> Flow {
        tree.paths.clear();
        tree.reached.clear();
        tree.reached.resize(graph.ids().len(), [0, 0]);
        tree.reached[usize::from(start)][OFF] = 1;
        self.cross_strong_links(graph, tree, None, start, start, 1);
        let mut level = 0..tree.paths.len() as u32;
        for length in 1.. {
            if self.lengths.contains(&length) {
                for path in level.clone() {
                    if let Some(chain) = self.chain(graph, tree, sink, start, path, length) {
                        visit(sink, chain)?;
                    }
                }
            }
            if level.is_empty() || length >= sink.largest_wanted().min(*self.lengths.end()) {
                break;
            }
            for path in level.clone() {
                let end = tree.paths[path as usize].edge.to;
                for &next in if end == start { &[] } else { graph.weak_from(end) } {
                    if tree.enter(self.paths, Some(path), next, OFF, length + 1) {
                        self.cross_strong_links(graph, tree, Some(path), start, next, length + 1);
                    }
                }
            }
            level = level.end..tree.paths.len() as u32;
        }
        CONTINUE
    }

    fn cross_strong_links(
        &self,
        graph: &Graph<'_>,
        tree: &mut Tree,
        before: Option<u32>,
        start: NodeId,
        from: NodeId,
        length: usize,
    ) {
        for &edge in graph.strong_from(from) {
            let may_enter = if edge.to == start {
                self.finds_loops && tree.enter(self.paths, None, start, ON, length)
            } else {
                tree.enter(self.paths, before, edge.to, ON, length)
            };
            if may_enter {
                tree.paths.push(Path { edge, before });
            }
        }
    }

    fn form(&self, graph: &Graph<'_>, start: NodeId, end: NodeId) -> Option<Form> {
        if end == start {
            self.finds_loops.then_some(Form::Proves)
        } else {
            Some(if self.finds_loops && graph.is_weak(start, end) { Form::Perfect } else { Form::Open })
        }
    }

    /// The path as a chain, if the sink could use what it concludes.
    fn chain(
        &self,
        graph: &Graph<'_>,
        tree: &Tree,
        sink: &Sink,
        start: NodeId,
        path: u32,
        length: usize,
    ) -> Option<Chain> {
        let end = tree.paths[path as usize].edge.to;
        let form = self.form(graph, start, end)?;
        if form == Form::Open {
            graph.common_seers(start, end).filter(|seers| sink.could_use(length, seers))?;
        }
        let mut links: Vec<_> = tree.edges_back(Some(path)).map(|edge| graph.link(edge)).collect();
        links.reverse();
        Some(Chain { links, form })
    }
}
