//! Checks a chain that a person makes on the board.
//!
//! Each link is first checked by itself, as it is added. [`Path::strong_links`] then checks that they take turns.

use super::Refusal;
use super::link::bases;
use crate::grid::Board;
use crate::position::Position;
use crate::step::{Basis, Chain, Deduction, Form, Node, Proof, Step, StrongLink, Technique};

/// Its place in the chain decides whether it has to be strong or weak.
#[derive(Clone, Debug)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    /// Each reason for which it may be used as a strong link.
    pub bases: Vec<Basis>,
}

/// Nodes, and the links between them.
#[derive(Clone, Debug)]
pub struct Path {
    pub start: Node,
    pub links: Vec<Link>,
}

/// Whether the node at this index of a chain is ON, and so has been reached by a strong link.
pub const fn is_on(starts_on: bool, index: usize) -> bool {
    index.is_multiple_of(2) == starts_on
}

/// Refuses a node with a candidate that is not on the board.
pub fn require_present(board: &Board, node: Node) -> Result<(), Refusal> {
    (node.candidates() - *board.candidates()).first().map_or(Ok(()), |absent| Err(Refusal::Absent(absent)))
}

impl Link {
    fn new(board: &Board, from: Node, to: Node) -> Self {
        let mut bases = bases(board, from, to);
        // Between two lone candidates, a set that nobody has named would pass a slip off as a link.
        if from.single().and(to.single()).is_some() {
            bases.retain(|basis| !matches!(basis, Basis::Als(_)));
        }
        Self { from, to, bases }
    }

    fn as_strong(&self) -> Result<StrongLink, Refusal> {
        let Self { from, to, .. } = *self;
        self.bases.first().map(|&basis| StrongLink { from, to, basis }).ok_or(Refusal::NotStrong(from, to))
    }
}

impl Path {
    pub const fn new(start: Node) -> Self {
        Self { start, links: Vec::new() }
    }

    pub fn end(&self) -> Node {
        self.links.last().map_or(self.start, |link| link.to)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        std::iter::once(self.start).chain(self.links.iter().map(|link| link.to))
    }

    pub fn is_loop(&self) -> bool {
        !self.links.is_empty() && self.start == self.end()
    }

    /// The path with one more node. The only node that may come twice is the start, to close a loop.
    pub fn extended(&self, board: &Board, to: Node) -> Result<Self, Refusal> {
        let from = self.end();
        require_present(board, from)?;
        require_present(board, to)?;
        if self.is_loop() {
            return Err(Refusal::Closed);
        }
        if from == to {
            return Err(Refusal::Repeats(to));
        }
        let link = Link::new(board, from, to);
        let closes = to == self.start && self.links.len() >= 2;
        if !closes && self.nodes().any(|node| node == to) {
            return Err(Refusal::Repeats(to));
        }
        Ok(Self { start: self.start, links: [&self.links[..], &[link]].concat() })
    }

    /// The links that are crossed from OFF to ON, if those are all strong and the others all weak.
    pub fn strong_links(&self, board: &Board, starts_on: bool) -> Result<Vec<StrongLink>, Refusal> {
        let mut strong = Vec::new();
        for (number, link) in (1..).zip(&self.links) {
            let Link { from, to, .. } = *link;
            if is_on(starts_on, number) {
                strong.push(link.as_strong()?);
            } else if !from.sees(to, board.layout()) {
                return Err(Refusal::NotWeak(from, to));
            }
        }
        Ok(strong)
    }

    /// All that the path proves, given its [`Self::strong_links`].
    pub fn conclude(&self, position: &Position, starts_on: bool, links: &[StrongLink]) -> Option<Step> {
        let board = position.board();
        let first = links.first()?.from;
        let last = links.last()?.to;
        let comes_back_off = self.is_loop() && starts_on && !is_on(starts_on, self.links.len());
        let refuted = self.start.single().filter(|_| comes_back_off).map(Form::Refutes);
        let perfect = (links.len() > 1 && last.sees(first, board.layout())).then_some(Form::Perfect);
        // The form in which it was made comes first, and gives way only to one that proves more.
        let forms = if first == last {
            [Some(Form::Proves), None, None]
        } else if self.is_loop() {
            [refuted, perfect, Some(Form::Open)]
        } else {
            [Some(Form::Open), perfect, None]
        };
        let deductions = forms.into_iter().flatten().map(|form| named(board, Chain { links: links.to_vec(), form }));
        let steps = deductions.rev().filter_map(|deduction| Step::new(board, position.unique_by(), deduction).ok());
        steps.max_by_key(|step| step.conclusions().len())
    }
}

/// The chain under its narrowest name, with all that it proves.
pub fn named(board: &Board, chain: Chain) -> Deduction {
    let technique = Technique::of_chain(board, &chain);
    let moves = match technique.definition().chain_rule() {
        Some(rule) => rule.conclusions(board, &chain),
        None => chain.conclusions(board),
    };
    let proof = match chain.links[..] {
        [StrongLink { from, basis: Basis::Region(region), .. }] => Proof::Locked { region, digit: from.digit },
        _ => Proof::Chain(chain),
    };
    Deduction::new(technique, moves, proof)
}
