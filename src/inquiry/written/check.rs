//! Checks a written chain on a position: each link as it is written, then the whole, then the conclusions.

use super::{Sign, Term, WrittenChain};
use crate::explain::{Frame, Highlight, Narrator, Role, Words, joined};
use crate::grid::{Board, Candidate, CandidateSet, Notation};
use crate::inquiry::chain::{Refusal, bases, conclude, is_on, set_basis};
use crate::inquiry::trial::{self, Need};
use crate::position::Position;
use crate::step::{Basis, Node, Step, StrongLink, Truth};

/// A chain whose links all hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// Everything that it proves, unless that is nothing.
    pub step: Option<Step>,
    /// Claimed placements that do not follow.
    pub unproven_placements: CandidateSet,
    /// Claimed eliminations that do not follow.
    pub unproven_eliminations: CandidateSet,
}

/// The first link that does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLink {
    /// From 1.
    pub number: usize,
    pub from: Node,
    pub to: Node,
    pub refusal: Box<Refusal>,
}

/// A link that holds as it is written, with each reason for which it is strong.
#[derive(Clone)]
struct Link {
    from: Node,
    to: Node,
    bases: Vec<Basis>,
}

impl BadLink {
    /// The link on the board, with what spoils it.
    pub fn frame(&self, board: &Board, notation: Notation) -> Frame {
        let mut narrator = Narrator::new(board, notation);
        narrator.highlight(self.from.candidates() | self.to.candidates(), Highlight::Pattern);
        narrator.set_role(self.from.cells | self.to.cells, Role::Pattern);
        Frame { text: self.describe(board, notation), ..self.refusal.frame(board, notation, narrator.scene) }
    }

    pub fn describe(&self, board: &Board, notation: Notation) -> String {
        let words = Words { board, notation };
        let (from, to, reason) = (words.node(self.from), words.node(self.to), self.refusal.describe(board, notation));
        format!("Link {}, from {from} to {to}, does not hold. {reason}", self.number)
    }
}

impl Checked {
    /// Calls out the claimed conclusions that do not follow, if there are any.
    pub fn objection(&self, board: &Board, notation: Notation) -> Option<String> {
        let words = Words { board, notation };
        let placements = self.unproven_placements.iter().map(|claim| words.on(Node::of(claim)));
        let claims: Vec<String> =
            placements.chain(self.unproven_eliminations.iter().map(|claim| words.off(Node::of(claim)))).collect();
        (!claims.is_empty())
            .then(|| format!("Every link holds, but it does not follow that {}.", joined(claims, "or that")))
    }
}

impl WrittenChain {
    pub fn check(&self, position: &Position) -> Result<Checked, BadLink> {
        let board = position.board();
        let outcomes: Vec<_> = self.paths(board)?.iter().flat_map(|path| self.readings(position, path)).collect();
        let best = outcomes.into_iter().rev().max_by_key(|outcome| match outcome {
            Ok(step) => (true, self.claims_met(step), step.as_ref().map_or(0, |step| step.conclusions().len())),
            Err(bad) => (false, bad.number, 0),
        });
        let step = best.transpose()?.flatten();
        let needs = step.as_ref().map(|step| Need::all(board, step)).unwrap_or_default();
        let is_refuted = |claim: Candidate| {
            !board.contains(claim) && board.value(claim.cell) != Some(claim.digit)
                || board.contains(claim) && trial::suppose_true(board, &needs, claim).is_err()
        };
        // People often give the single that an elimination leaves as the conclusion.
        let is_proven = |claim: Candidate| {
            let regions = board.layout().regions_of(claim.cell).iter().map(|region| Truth::Region(region, claim.digit));
            let mut own = regions.chain([Truth::Cell(claim.cell)]).map(|truth| Need::of(board, truth));
            board.value(claim.cell) == Some(claim.digit)
                || board.contains(claim)
                    && own.any(|need| trial::is_forced(board, &[&needs[..], &[need]].concat(), claim))
        };
        Ok(Checked {
            unproven_placements: self.placed.iter().filter(|&claim| !is_proven(claim)).collect(),
            unproven_eliminations: self.eliminated.iter().filter(|&claim| !is_refuted(claim)).collect(),
            step,
        })
    }

    fn claims_met(&self, step: &Option<Step>) -> usize {
        step.as_ref().map_or(0, |step| (step.place & self.placed | step.eliminate & self.eliminated).len())
    }

    /// The ways to pick one digit for each term so that every link is as written: one for each pair of ends.
    fn paths(&self, board: &Board) -> Result<Vec<Vec<Link>>, BadLink> {
        let mut paths: Vec<(Node, Vec<Link>)> =
            nodes(board, self.terms[0]).into_iter().map(|start| (start, Vec::new())).collect();
        for (index, &term) in self.terms.iter().enumerate().skip(1) {
            let (mut longer, mut bad): (Vec<(Node, Vec<Link>)>, _) = (Vec::new(), None);
            for (start, path) in &paths {
                let from = path.last().map_or(*start, |link| link.to);
                let is_last = index + 1 == self.terms.len();
                for to in if is_last && self.says_loop { vec![*start] } else { nodes(board, term) } {
                    let repeats = path.iter().any(|link| link.to == to) || to == *start && (!is_last || index < 3);
                    let is_known = |(other, path): &(Node, Vec<Link>)| {
                        other == start && path.last().is_some_and(|link| link.to == to)
                    };
                    match link(board, from, to, self.signs[index - 1], term)
                        .and_then(|link| if repeats { Err(Refusal::Repeats(to)) } else { Ok(link) })
                    {
                        Ok(_) if longer.iter().any(is_known) => {}
                        Ok(link) => longer.push((*start, [&path[..], &[link]].concat())),
                        // Of a set's digits, the one that the link carries on is the one that was meant.
                        Err(refusal) if bad.is_none() || from.digit == to.digit => {
                            bad = Some(BadLink { number: index, from, to, refusal: Box::new(refusal) })
                        }
                        Err(_) => {}
                    }
                }
            }
            if let Some(bad) = bad.filter(|_| longer.is_empty()) {
                return Err(bad);
            }
            paths = longer;
        }
        Ok(paths.into_iter().map(|(_, path)| path).collect())
    }

    /// What the path proves when it starts OFF and when it starts ON.
    fn readings(&self, position: &Position, path: &[Link]) -> Vec<Result<Option<Step>, BadLink>> {
        let from = |shift: usize| {
            let turned = [&path[shift..], &path[..shift]].concat();
            [false, true].map(|starts_on| self.reading(position, &turned, starts_on))
        };
        let is_loop = path.first().map(|link| link.from) == path.last().map(|link| link.to);
        // A loop may have been written from anywhere, and not from the node at which it breaks step.
        let mut shifts = (0..if is_loop { path.len() } else { 1 }).map(from);
        shifts.find(|readings| readings.iter().any(Result::is_ok)).unwrap_or_else(|| from(0)).into()
    }

    fn reading(&self, position: &Position, path: &[Link], starts_on: bool) -> Result<Option<Step>, BadLink> {
        let (mut links, mut choices) = (Vec::new(), Vec::new());
        for (number, Link { from, to, bases }) in (1..).zip(path) {
            let (from, to) = (*from, *to);
            let bad = |refusal| BadLink { number, from, to, refusal: Box::new(refusal) };
            if is_on(starts_on, number) {
                links.push(StrongLink {
                    from,
                    to,
                    basis: *bases.first().ok_or_else(|| bad(Refusal::WeakFromOff(from)))?,
                });
                choices.push(&bases[1..]);
            } else if !from.sees(to, position.board().layout()) {
                return Err(bad(Refusal::NotWeak(from, to)));
            }
        }
        let nodes: Vec<Node> =
            path.iter().take(1).map(|link| link.from).chain(path.iter().map(|link| link.to)).collect();
        let mut best = conclude(position, &nodes, starts_on, &links);
        // Arrows do not say which set a link runs through, and in a loop each set locks other digits.
        for (index, &basis) in
            choices.iter().enumerate().flat_map(|(index, others)| others.iter().map(move |basis| (index, basis)))
        {
            if self.claims_met(&best) < (self.placed | self.eliminated).len() {
                let mut changed = links.clone();
                changed[index].basis = basis;
                let step = conclude(position, &nodes, starts_on, &changed);
                if self.claims_met(&step) > self.claims_met(&best) {
                    (best, links) = (step, changed);
                }
            }
        }
        Ok(best)
    }
}

/// The nodes that a term may mean. If none of it is on the board, it is taken as written, for a link to refuse.
fn nodes(board: &Board, Term { digits, cells }: Term) -> Vec<Node> {
    let present = digits.iter().map(|digit| Node { digit, cells: cells & board.places(digit) });
    let present: Vec<Node> = present.filter(|node| !node.cells.is_empty()).collect();
    if present.is_empty() { digits.iter().take(1).map(|digit| Node { digit, cells }).collect() } else { present }
}

fn link(board: &Board, from: Node, to: Node, sign: Sign, term: Term) -> Result<Link, Refusal> {
    if let Some(absent) = ((from.candidates() | to.candidates()) - *board.candidates()).first() {
        return Err(Refusal::Absent(absent));
    }
    if from == to {
        return Err(Refusal::Repeats(to));
    }
    let bases = match sign {
        Sign::Weak => Vec::new(),
        Sign::StrongInSet => set_basis(board, term.cells).into_iter().collect(),
        Sign::Strong | Sign::Implies => bases(board, from, to),
    };
    match sign {
        _ if !bases.is_empty() => {}
        Sign::StrongInSet if term.cells.is_several() => return Err(Refusal::NotASet(term.cells)),
        Sign::Strong | Sign::StrongInSet => return Err(Refusal::NotStrong(from, to)),
        Sign::Weak | Sign::Implies if from.sees(to, board.layout()) => {}
        Sign::Weak | Sign::Implies => return Err(Refusal::NotWeak(from, to)),
    }
    Ok(Link { from, to, bases })
}
