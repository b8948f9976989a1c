//! A chain that the player makes one node at a time.

use super::path::require_present;
use super::{Claim, Path, Refusal, is_on};
use crate::explain::{Frame, Narrator};
use crate::grid::{CandidateSet, Notation};
use crate::position::Position;
use crate::step::{Node, Step, StrongLink};

/// Every link of it holds, read from at least one of the two states that its first node can start in.
#[derive(Clone, Debug)]
pub struct ChainBuilder {
    position: Position,
    path: Option<Path>,
    /// The start that the player has chosen, if they have.
    chosen: Option<bool>,
}

impl ChainBuilder {
    pub const fn new(position: Position) -> Self {
        Self { position, path: None, chosen: None }
    }

    pub fn nodes(&self) -> Vec<Node> {
        self.path.iter().flat_map(Path::nodes).collect()
    }

    /// Adds a node: [`Node::of`] a candidate, or a group. The first node again closes a loop.
    pub fn push(&mut self, node: Node) -> Result<(), Refusal> {
        self.path = Some(self.extended(node)?);
        Ok(())
    }

    /// Takes back the last node.
    pub fn undo(&mut self) -> Option<Node> {
        let path = self.path.as_mut()?;
        let node = path.end();
        if path.links.pop().is_none() {
            self.path = None;
            self.chosen = None;
        }
        Some(node)
    }

    /// Whether the first node is supposed ON. Unless the player has chosen, it is OFF if the links allow that.
    pub fn starts_on(&self) -> bool {
        self.starts().next() == Some(true)
    }

    /// Supposes the opposite of the first node, and keeps to that. Fails at the first link that does not allow it.
    pub fn flip(&mut self) -> Result<(), Refusal> {
        let other = !self.starts_on();
        self.strong_links(other)?;
        self.chosen = Some(other);
        Ok(())
    }

    /// The candidates that [`Self::push`] would take.
    pub fn next_candidates(&self) -> CandidateSet {
        self.position.board().candidates().iter().filter(|&next| self.extended(Node::of(next)).is_ok()).collect()
    }

    /// What the chain proves as it stands.
    pub fn proven(&self) -> Option<Step> {
        let path = self.path.as_ref()?;
        self.starts().find_map(|on| path.conclude(&self.position, on, &self.strong_links(on).ok()?))
    }

    /// The supposition, and then each link with its reason.
    pub fn frames(&self, notation: Notation) -> Vec<Frame> {
        let Some(path) = &self.path else { return Vec::new() };
        let mut narrator = Narrator::new(self.position.board(), notation);
        let starts_on = self.starts_on();
        narrator.letter(path.start.cells);
        narrator.suppose(path.start, starts_on, format!("Suppose {}.", narrator.words.state(path.start, starts_on)));
        for (index, link) in (1..).zip(&path.links) {
            match link.bases.first().filter(|_| is_on(starts_on, index)) {
                Some(&basis) => _ = narrator.tell_strong(&StrongLink { from: link.from, to: link.to, basis }, ""),
                None => narrator.tell_weak(link.from, link.to, ""),
            }
        }
        narrator.finish()
    }

    /// The starts from which every link holds.
    fn starts(&self) -> impl Iterator<Item = bool> {
        let allowed = [false, true].into_iter().filter(|&on| self.chosen.is_none_or(|chosen| chosen == on));
        allowed.filter(|&on| self.strong_links(on).is_ok())
    }

    /// If the longer path holds from no start, the refusal is for the start that is showing.
    fn extended(&self, node: Node) -> Result<Path, Refusal> {
        let board = self.position.board();
        let Some(path) = &self.path else { return require_present(board, node).map(|()| Path::new(node)) };
        let longer = path.extended(board, node, Claim::Unstated)?;
        if !self.starts().any(|on| longer.strong_links(board, on).is_ok()) {
            longer.strong_links(board, self.starts_on()).map_err(|bad| *bad.refusal)?;
        }
        Ok(longer)
    }

    fn strong_links(&self, starts_on: bool) -> Result<Vec<StrongLink>, Refusal> {
        let Some(path) = &self.path else { return Ok(Vec::new()) };
        path.strong_links(self.position.board(), starts_on).map_err(|bad| *bad.refusal)
    }
}
