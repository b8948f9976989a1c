//! What each candidate would rule out by simple chains, and those chains read backwards as the branches of a Kraken.

use crate::grid::{Board, Candidate, CandidateSet};
use crate::step::{Branch, Inference, Reason, StrongLink, Truth};

/// A candidate that the target turns ON.
#[derive(Clone, Copy)]
struct Forced {
    on: Candidate,
    /// None for the target itself.
    by: Option<Hop>,
}

/// An earlier forced candidate turns `off` OFF, which leaves the truth just one.
#[derive(Clone, Copy)]
struct Hop {
    earlier: usize,
    off: Candidate,
    truth: Truth,
}

/// The consequences of supposing one candidate, nearest first. They never contradict each other.
pub struct Reach {
    pub target: Candidate,
    pub off: CandidateSet,
    forced: Vec<Forced>,
}

/// The reach of every candidate, over these links between lone candidates.
pub fn all(board: &Board, links: impl Iterator<Item = StrongLink>) -> Vec<Reach> {
    let mut partners: Vec<Vec<(Candidate, Truth)>> = vec![Vec::new(); Candidate::COUNT];
    let mut linked = CandidateSet::EMPTY;
    for link in links.flat_map(|link| [link, link.reversed()]) {
        if let (Some(from), Some(to), Reason::Truth(truth)) =
            (link.from.single(), link.to.single(), Inference::of_link(&link).reason)
        {
            partners[from.index()].push((to, truth));
            linked.insert(from);
        }
    }
    let reach = |target| {
        let mut forced = vec![Forced { on: target, by: None }];
        let mut on = CandidateSet::only(target);
        let mut off = board.layout().seen_by(target) & *board.candidates();
        let mut unfollowed = linked;
        let mut earlier = 0;
        while let Some(cause) = forced.get(earlier) {
            let lost = board.layout().seen_by(cause.on) & unfollowed;
            unfollowed -= lost;
            for lost in lost.iter() {
                for &(next, truth) in &partners[lost.index()] {
                    if !on.contains(next) && !off.contains(next) {
                        on.insert(next);
                        off |= board.layout().seen_by(next) & *board.candidates();
                        forced.push(Forced { on: next, by: Some(Hop { earlier, off: lost, truth }) });
                    }
                }
            }
            earlier += 1;
        }
        Reach { target, off, forced }
    };
    board.candidates().iter().map(reach).collect()
}

impl Reach {
    /// A branch from all these candidates at once to the target being false, if one forced candidate sees them all.
    pub fn branch(&self, board: &Board, start: CandidateSet) -> Option<Branch> {
        let mut forced = self.forced.iter().find(|forced| start.is_subset(&board.layout().seen_by(forced.on)))?;
        let mut branch = Branch::new(start, true);
        while let Some(Hop { earlier, off, truth }) = forced.by {
            let inference = Inference {
                reason: Reason::Truth(truth),
                off: CandidateSet::only(forced.on),
                on: CandidateSet::only(off),
            };
            branch.push(board, inference);
            forced = &self.forced[earlier];
        }
        // A branch that contradicts itself is an AIC of its own.
        (!branch.is_impossible()).then_some(branch)
    }

    /// A branch from each of the candidates. Those that the same forced candidate is first to see share one.
    pub fn branches(&self, board: &Board, mut starts: CandidateSet) -> Option<Vec<Branch>> {
        let mut branches = Vec::new();
        for forced in &self.forced {
            let seen = starts & board.layout().seen_by(forced.on);
            starts -= seen;
            let in_cell = seen & board.candidates_in(CandidateSet::only(forced.on).cells());
            for start in [seen - in_cell, in_cell].into_iter().filter(|start| !start.is_empty()) {
                branches.push(self.branch(board, start)?);
            }
        }
        starts.is_empty().then_some(branches)
    }
}
