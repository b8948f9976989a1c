//! A chain that the player makes one node at a time.

use super::{Refusal, bases, conclude, is_on};
use crate::explain::{Frame, Narrator, Role};
use crate::grid::{CandidateSet, Notation};
use crate::position::Position;
use crate::step::{Basis, Node, Step, StrongLink};

/// Every link of it holds, read from at least one of the two states that its first node can start in.
#[derive(Clone, Debug)]
pub struct ChainBuilder {
    position: Position,
    nodes: Vec<Node>,
    /// The start that the player has chosen, if they have.
    chosen: Option<bool>,
}

impl ChainBuilder {
    pub const fn new(position: Position) -> Self {
        Self { position, nodes: Vec::new(), chosen: None }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Adds a node: [`Node::of`] a candidate, or a group. The first node again closes a loop.
    pub fn push(&mut self, node: Node) -> Result<(), Refusal> {
        self.admits(node)?;
        self.nodes.push(node);
        Ok(())
    }

    /// Takes back the last node.
    pub fn undo(&mut self) -> Option<Node> {
        let node = self.nodes.pop();
        self.chosen = self.chosen.filter(|_| !self.nodes.is_empty());
        node
    }

    /// Whether the first node is supposed ON. Unless the player has chosen, it is OFF if the links allow that.
    pub fn starts_on(&self) -> bool {
        self.starts().next().unwrap_or_default()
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
        self.position.board().candidates().iter().filter(|&next| self.admits(Node::of(next)).is_ok()).collect()
    }

    /// What the chain proves as it stands.
    pub fn proven(&self) -> Option<Step> {
        self.starts().find_map(|on| conclude(&self.position, &self.nodes, on, &self.strong_links(on).ok()?))
    }

    /// The supposition, and then each link with its reason.
    pub fn frames(&self, notation: Notation) -> Vec<Frame> {
        let (mut narrator, starts_on) = (Narrator::new(self.position.board(), notation), self.starts_on());
        if let Some(&first) = self.nodes.first() {
            narrator.set_role(first.cells, Role::Start);
            narrator.show(first, starts_on);
            let supposition = format!("Suppose {}.", narrator.words.state(first, starts_on));
            narrator.say(&supposition).recap(None, supposition);
        }
        let mut set_number = 0;
        for (index, pair) in self.nodes.windows(2).enumerate() {
            match self.strong(pair[0], pair[1]) {
                Ok(link) if is_on(starts_on, index + 1) => {
                    narrator.tell_strong(&link, set_number, "");
                    set_number += u8::from(matches!(link.basis, Basis::Als(_)));
                }
                _ => narrator.tell_weak(pair[0], pair[1], ""),
            }
        }
        narrator.finish()
    }

    /// The starts from which every link holds.
    fn starts(&self) -> impl Iterator<Item = bool> {
        let allowed = [false, true].into_iter().filter(|&on| self.chosen.is_none_or(|chosen| chosen == on));
        allowed.filter(|&on| self.strong_links(on).is_ok())
    }

    fn admits(&self, node: Node) -> Result<(), Refusal> {
        if let Some(absent) = (node.candidates() - *self.position.board().candidates()).first() {
            return Err(Refusal::Absent(absent));
        }
        let (Some(&first), Some(&last)) = (self.nodes.first(), self.nodes.last()) else { return Ok(()) };
        let count = self.nodes.len();
        if count > 1 && first == last {
            return Err(Refusal::Closed);
        }
        if self.nodes.contains(&node) && (node != first || count < 3) {
            return Err(Refusal::Repeats(node));
        }
        let outcomes = self
            .starts()
            .map(|on| if is_on(on, count) { self.strong(last, node).map(drop) } else { self.weak(last, node) });
        outcomes.reduce(|shown, other| shown.or_else(|refusal| other.map_err(|_| refusal))).unwrap_or(Ok(()))
    }

    fn strong_links(&self, starts_on: bool) -> Result<Vec<StrongLink>, Refusal> {
        let mut links = Vec::new();
        for (index, pair) in self.nodes.windows(2).enumerate() {
            if is_on(starts_on, index + 1) {
                links.push(self.strong(pair[0], pair[1])?);
            } else {
                self.weak(pair[0], pair[1])?;
            }
        }
        Ok(links)
    }

    /// A set counts only if an end is a group. Between two lone candidates it would pass a slip off as a link.
    fn strong(&self, from: Node, to: Node) -> Result<StrongLink, Refusal> {
        let has_group = from.cells.is_several() || to.cells.is_several();
        let basis = bases(self.position.board(), from, to)
            .into_iter()
            .find(|basis| has_group || !matches!(basis, Basis::Als(_)));
        basis.map(|basis| StrongLink { from, to, basis }).ok_or(Refusal::NotStrong(from, to))
    }

    fn weak(&self, from: Node, to: Node) -> Result<(), Refusal> {
        from.sees(to, self.position.board().layout()).then_some(()).ok_or(Refusal::NotWeak(from, to))
    }
}
