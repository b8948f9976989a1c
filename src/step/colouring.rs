//! A colouring: candidates split into two sides along strong links.

use super::Truth;
use crate::grid::{Candidate, CandidateSet, Cell};

/// Two candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conjugates {
    pub from: Candidate,
    pub to: Candidate,
    pub truth: Truth,
}

/// A tree of strong links. Either one side of it is all true, or the other is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub root: Candidate,
    /// Each starts from the root, or from the end of an earlier one.
    pub links: Vec<Conjugates>,
}

impl Cluster {
    /// The root's side, then the other.
    pub fn sides(&self) -> [CandidateSet; 2] {
        let mut sides = [CandidateSet::only(self.root), CandidateSet::EMPTY];
        for link in &self.links {
            sides[usize::from(sides[0].contains(link.from))].insert(link.to);
        }
        sides
    }
}

/// What the colours show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColourRule {
    /// The eliminated candidates see both sides.
    SeesBoth,
    /// The root sees this candidate of its own side, so that side is false.
    Clash(Candidate),
    /// The root's side sees every candidate of this cell, so it is false.
    Empties(Cell),
    /// The root sees the root of a second cluster, so one of the two opposite sides is true.
    Bridge(Cluster),
    /// The root's side sees both sides of a second cluster, so it is false.
    Overrules(Cluster),
}

/// The links that a colouring's proof uses, and no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    pub cluster: Cluster,
    pub rule: ColourRule,
}

impl Colouring {
    pub const fn second_cluster(&self) -> Option<&Cluster> {
        match &self.rule {
            ColourRule::Bridge(second) | ColourRule::Overrules(second) => Some(second),
            _ => None,
        }
    }

    pub fn links(&self) -> impl Iterator<Item = &Conjugates> {
        self.cluster.links.iter().chain(self.second_cluster().into_iter().flat_map(|second| &second.links))
    }

    pub fn truths(&self) -> Vec<Truth> {
        let emptied = if let ColourRule::Empties(cell) = self.rule { Some(Truth::Cell(cell)) } else { None };
        self.links().map(|link| link.truth).chain(emptied).collect()
    }
}
