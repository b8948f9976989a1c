//! The steps past the basics of one solution, and how to do with fewer and easier ones.

use std::rc::Rc;

use super::graph::{Edge, Graph};
use crate::solve::Cancelled;
use crate::solve::closure::Places;
use crate::step::{Deduction, Family, Moves, verify};

/// Edges that lead on from the graph's root.
#[derive(Clone, Default)]
pub struct Route {
    edges: Vec<Rc<Edge>>,
}

/// The deduction with those of its conclusions that are still to be drawn, if there are any.
pub fn still_to_draw(deduction: &Deduction, at: &Places) -> Option<Deduction> {
    let candidates = at.candidates();
    let moves = Moves { place: deduction.place & candidates, eliminate: deduction.eliminate & candidates };
    (moves != Moves::default()).then(|| deduction.concluding(moves))
}

impl Route {
    pub fn end(&self, graph: &Graph<'_>) -> Places {
        self.edges.last().map_or(graph.root, |edge| edge.to)
    }

    pub const fn len(&self) -> usize {
        self.edges.len()
    }

    pub fn effort(&self) -> usize {
        self.edges.iter().map(|edge| edge.effort).sum()
    }

    /// Lower is better.
    pub fn cost(&self) -> impl Ord + use<> {
        (self.len(), self.effort())
    }

    pub fn then(&self, edge: Rc<Edge>) -> Self {
        Self { edges: self.edges.iter().cloned().chain([edge]).collect() }
    }

    fn first(&self, count: usize) -> Self {
        Self { edges: self.edges[..count].to_vec() }
    }

    /// Completes the grid with these deductions, which were found on other boards, if they can do that.
    ///
    /// It takes the first that holds, again and again, so one that is not ready yet waits and one that fails is left out.
    pub fn finish_with(mut self, graph: &Graph<'_>, mut waiting: Vec<&Deduction>) -> Option<Self> {
        loop {
            let at = self.end(graph);
            if at.is_full() {
                return Some(self);
            }
            let position = at.position(graph.start);
            let holds = |deduction: &Deduction| verify(position.board(), position.unique_by(), deduction).is_ok();
            let (index, deduction) = (waiting.iter().enumerate())
                .find_map(|(index, deduction)| Some((index, still_to_draw(deduction, &at).filter(holds)?)))?;
            waiting.remove(index);
            self.edges.push(Rc::new(graph.edge(&at, deduction)));
        }
    }

    pub fn deductions_from(&self, index: usize) -> Vec<&Deduction> {
        self.edges[index..].iter().map(|edge| &edge.deduction).collect()
    }

    /// Leaves out steps until the others need every one that is left.
    pub fn pruned(mut self, graph: &Graph<'_>) -> Result<Self, Cancelled> {
        let mut index = self.len();
        let mut has_changed = false;
        while index > 0 {
            graph.cancel.check()?;
            index -= 1;
            if let Some(shorter) = self.first(index).finish_with(graph, self.deductions_from(index + 1)) {
                self = shorter;
                has_changed = true;
            }
        }
        if has_changed { self.pruned(graph) } else { Ok(self) }
    }

    /// Puts in each step's place any other that lets the later steps finish at a lower cost, or puts the step off.
    ///
    /// Past the budget it looks no further than the step's own technique.
    pub fn polished(mut self, graph: &mut Graph<'_>, budget: usize) -> Result<Self, Cancelled> {
        let mut index = 0;
        while index < self.len() {
            let before = self.first(index);
            let at = before.end(graph);
            if self.edges[index].to.open() == at.open() {
                let mut put_off = self.deductions_from(index);
                put_off.rotate_left(1);
                if let Some(other) =
                    before.clone().finish_with(graph, put_off).filter(|other| other.cost() < self.cost())
                {
                    self = other;
                }
            }
            let technique = self.edges[index].deduction.technique;
            let rivals = if graph.work() <= budget || graph.is_expanded(&at) {
                graph.edges(&at)?.to_vec()
            } else if technique.family() == Family::LastResorts {
                Vec::new()
            } else {
                graph.find_edges(&at, &[technique])?
            };
            for rival in rivals {
                graph.cancel.check()?;
                self = self.with_rival(graph, index, rival).unwrap_or(self);
            }
            index += 1;
        }
        Ok(self)
    }

    /// The route with another step at this index, if that is better.
    fn with_rival(&self, graph: &Graph<'_>, index: usize, rival: Rc<Edge>) -> Option<Self> {
        let own = &self.edges[index];
        // Where an earlier step was dropped, the same pattern may now remove more, and a step should be whole.
        let concluded = own.deduction.conclusions();
        let is_whole = rival.deduction.technique == own.deduction.technique
            && rival.deduction.size() == own.deduction.size()
            && rival.deduction.conclusions() != concluded
            && concluded.is_subset(&rival.deduction.conclusions())
            && rival.deduction.truths().iter().all(|truth| own.deduction.truths().contains(truth));
        if rival.effort >= own.effort && !is_whole {
            return None;
        }
        let other = self.first(index).then(rival).finish_with(graph, self.deductions_from(index + 1))?;
        (is_whole || other.cost() < self.cost()).then_some(other)
    }
}
