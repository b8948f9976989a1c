//! Growing a chain as a person does: one strong link at a time, with a look at the two ends after each.

use crate::grid::{Board, Candidate, CandidateSet, Digit};
use crate::step::{Basis, Chain, Form, Moves, Node, StrongLink, Truth};

/// Nobody wants to hear of a way on that is longer than this many strong links.
pub const FURTHEST: usize = 6;

/// The links that someone is looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolkit {
    /// The only two places for one digit in a region, as in an X-Cycle.
    OneDigit,
    /// Cells with two candidates, as in an XY-Chain.
    Cells,
    /// Both, and weak links inside cells, as in an AIC.
    Mixed,
}

/// The strong links that would make a chain prove something. Each list runs outwards from its end of the chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub before: Vec<StrongLink>,
    pub after: Vec<StrongLink>,
    pub moves: Moves,
}

impl Completion {
    pub const fn len(&self) -> usize {
        self.before.len() + self.after.len()
    }
}

/// The same links, from the other end.
pub fn reversed(links: &[StrongLink]) -> Vec<StrongLink> {
    links.iter().rev().map(|link| link.reversed()).collect()
}

impl Toolkit {
    pub const ALL: [Self; 3] = [Self::OneDigit, Self::Cells, Self::Mixed];

    /// The narrowest that has all these links.
    pub fn of(links: &[StrongLink]) -> Self {
        let is_in_cell = |link: &StrongLink| link.from.cells == link.to.cells && !link.has_group();
        if links.windows(2).any(|pair| pair[0].to.digit != pair[1].from.digit) {
            Self::Mixed
        } else if links.iter().all(|link| link.from.digit == link.to.digit) {
            Self::OneDigit
        } else if links.iter().all(is_in_cell) {
            Self::Cells
        } else {
            Self::Mixed
        }
    }

    pub fn allows(self, links: &[StrongLink]) -> bool {
        self == Self::Mixed || links.is_empty() || self == Self::of(links)
    }

    /// The strong links that leave a candidate, one for each partner.
    pub fn links_from(self, board: &Board, off: Candidate) -> Vec<StrongLink> {
        let in_cell = (self != Self::OneDigit).then_some(Truth::Cell(off.cell));
        let regions = board.layout().regions_of(off.cell).iter().filter(|_| self != Self::Cells);
        let mut links: Vec<StrongLink> = Vec::new();
        for truth in in_cell.into_iter().chain(regions.map(|region| Truth::Region(region, off.digit))) {
            let others = truth.candidates(board) - CandidateSet::only(off);
            if let Some(partner) = others.first().filter(|_| others.len() == 1)
                && links.iter().all(|link| link.to != Node::of(partner))
            {
                links.push(StrongLink::of_pair(off, partner, truth));
            }
        }
        links
    }

    /// Every strong link among these candidates, each once.
    pub fn links_among(self, board: &Board, candidates: CandidateSet) -> Vec<StrongLink> {
        let all = (candidates & *board.candidates()).iter().flat_map(|off| self.links_from(board, off));
        all.filter(|link| link.from.single() < link.to.single()).collect()
    }

    /// Every strong link among the places of one digit.
    pub fn links_on(self, board: &Board, digit: Digit) -> Vec<StrongLink> {
        self.links_among(board, CandidateSet::of_digit(digit, board.open()))
    }

    /// The strong links that can come after these. One may end on the chain's start; none meets another of its nodes.
    pub fn hops(self, board: &Board, links: &[StrongLink]) -> Vec<StrongLink> {
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return Vec::new() };
        if first.from == last.to {
            return Vec::new();
        }
        let used =
            links.iter().fold(CandidateSet::EMPTY, |used, link| used | link.from.candidates() | link.to.candidates());
        let seen = (last.to.seers(board) - used).iter().filter(|off| self == Self::Mixed || off.digit == last.to.digit);
        let is_fresh = |link: &StrongLink| link.to == first.from || !used.intersects(&link.to.candidates());
        seen.flat_map(|off| self.links_from(board, off)).filter(is_fresh).collect()
    }

    /// What the chain proves as it stands, if anything.
    pub fn payoff(self, board: &Board, links: &[StrongLink]) -> Option<Moves> {
        let first = links.first()?.from;
        let last = links.last()?.to;
        let form = match links.len() {
            1 => return None,
            _ if self != Self::Mixed && first.digit != last.digit => return None,
            _ if first == last => Form::Proves,
            _ if last.sees(first, board.layout()) => Form::Perfect,
            _ => Form::Open,
        };
        Some(Chain { links: links.to_vec(), form }.conclusions(board)).filter(|moves| *moves != Moves::default())
    }

    /// Breadth first: the shortest way on to each candidate that can be turned ON. The first way is to add nothing.
    fn ways_on(self, board: &Board, links: &[StrongLink]) -> Vec<Vec<StrongLink>> {
        let mut ways = vec![Vec::new()];
        let mut reached = CandidateSet::EMPTY;
        let mut next = 0;
        while let Some(way) = ways.get(next).filter(|way| way.len() < FURTHEST).cloned() {
            for hop in self.hops(board, &[links, &way].concat()) {
                if !reached.intersects(&hop.to.candidates()) {
                    reached |= hop.to.candidates();
                    ways.push([&way[..], &[hop]].concat());
                }
            }
            next += 1;
        }
        ways
    }

    /// The fewest further links with which the chain proves something. Growth at its last end wins a tie.
    pub fn completion(self, board: &Board, links: &[StrongLink], may_grow_start: bool) -> Option<Completion> {
        let afters = self.ways_on(board, links);
        let befores = if may_grow_start { self.ways_on(board, &reversed(links)) } else { vec![Vec::new()] };
        let mut best: Option<Completion> = None;
        for before in &befores {
            for after in &afters {
                if before.len() + after.len() >= best.as_ref().map_or(FURTHEST + 1, Completion::len) {
                    break;
                }
                let whole = [&reversed(before)[..], links, after].concat();
                if let Some(moves) = self.payoff(board, &whole).filter(|_| is_simple(&whole)) {
                    best = Some(Completion { before: before.clone(), after: after.clone(), moves });
                }
            }
        }
        best
    }

    /// The shortest chain that starts with one of these links and proves something.
    pub fn shortest_from(self, board: &Board, starts: &[StrongLink]) -> Option<Vec<StrongLink>> {
        let both_ways = starts.iter().flat_map(|link| [*link, link.reversed()]);
        let chains =
            both_ways.filter_map(|link| Some([vec![link], self.completion(board, &[link], false)?.after].concat()));
        chains.min_by_key(Vec::len)
    }
}

fn is_simple(links: &[StrongLink]) -> bool {
    let form = if links[0].from == links[links.len() - 1].to { Form::Proves } else { Form::Open };
    !Chain { links: links.to_vec(), form }.repeats_a_node()
}

/// The cell or region that makes a link strong. None for a set of several cells.
pub fn truth_of(link: &StrongLink) -> Option<Truth> {
    match link.basis {
        Basis::Region(region) => Some(Truth::Region(region, link.from.digit)),
        Basis::Cell(cell) => Some(Truth::Cell(cell)),
        Basis::Als(set) => set.cells.single().map(Truth::Cell),
    }
}
