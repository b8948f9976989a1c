//! Checks a written chain on a position: each link as it is written, then the whole, then the conclusions.

use super::{Sign, Term, WrittenChain};
use crate::explain::{Frame, Highlight, Narrator, Role, Words, joined};
use crate::grid::{Board, Candidate, CandidateSet, Notation};
use crate::inquiry::chain::{BadLink, Claim, Path, Refusal, is_on};
use crate::inquiry::trial::{self, Need};
use crate::position::Position;
use crate::step::{Node, Step, Truth};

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

/// What one way of reading a chain proves, if anything, or where it breaks.
type Reading = Result<Option<Step>, BadLink>;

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
        let from = words.node(self.from);
        let to = words.node(self.to);
        let reason = self.refusal.describe(board, notation);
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
    fn paths(&self, board: &Board) -> Result<Vec<Path>, BadLink> {
        let mut paths: Vec<Path> = nodes(board, self.terms[0]).into_iter().map(Path::new).collect();
        for (number, &term) in self.terms.iter().enumerate().skip(1) {
            let claim = match self.signs[number - 1] {
                Sign::Strong => Claim::Strong,
                Sign::StrongInSet => Claim::StrongIn(term.cells),
                Sign::Weak => Claim::Weak,
                Sign::Implies => Claim::Either,
            };
            let is_last = number + 1 == self.terms.len();
            let mut longer: Vec<Path> = Vec::new();
            let mut bad = None;
            for path in &paths {
                let from = path.end();
                for to in if is_last && self.says_loop { vec![path.start] } else { nodes(board, term) } {
                    match path.extended(board, to, claim) {
                        Ok(next) if next.is_loop() && !is_last => {
                            bad = bad.or(Some(BadLink { number, from, to, refusal: Box::new(Refusal::Repeats(to)) }));
                        }
                        Ok(_) if longer.iter().any(|known| known.start == path.start && known.end() == to) => {}
                        Ok(next) => longer.push(next),
                        // Of a set's digits, the one that the link carries on is the one that was meant.
                        Err(refusal) if bad.is_none() || from.digit == to.digit => {
                            bad = Some(BadLink { number, from, to, refusal: Box::new(refusal) });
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
        Ok(paths)
    }

    /// What the path proves when it starts OFF and when it starts ON.
    fn readings(&self, position: &Position, path: &Path) -> [Reading; 2] {
        let from = |shift| [false, true].map(|starts_on| self.reading(position, &path.rotated(shift), starts_on));
        // A loop may have been written from anywhere, and not from the node at which it breaks step.
        let mut shifts = (0..if path.is_loop() { path.links.len() } else { 1 }).map(from);
        shifts.find(|readings| readings.iter().any(Result::is_ok)).unwrap_or_else(|| from(0))
    }

    fn reading(&self, position: &Position, path: &Path, starts_on: bool) -> Reading {
        let mut links = path.strong_links(position.board(), starts_on)?;
        let mut best = path.conclude(position, starts_on, &links);
        // Arrows do not say which set a link runs through, and in a loop each set locks other digits.
        let crossed = (1..).zip(&path.links).filter(|&(number, _)| is_on(starts_on, number));
        for (index, (_, link)) in crossed.enumerate() {
            for &basis in &link.bases[1..] {
                if self.claims_met(&best) < (self.placed | self.eliminated).len() {
                    let mut changed = links.clone();
                    changed[index].basis = basis;
                    let step = path.conclude(position, starts_on, &changed);
                    if self.claims_met(&step) > self.claims_met(&best) {
                        best = step;
                        links = changed;
                    }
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
