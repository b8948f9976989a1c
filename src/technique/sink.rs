//! Where finders put what they find, and how they learn that they may stop.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::grid::{Candidate, CandidateSet};
use crate::sort;
use crate::step::{Chain, Deduction, Form, Moves, Proof, Technique};

/// Breaks once the sink has what it wants.
pub type Flow = ControlFlow<()>;

pub const CONTINUE: Flow = ControlFlow::Continue(());

/// Which of a technique's steps are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// The shortest step for each distinct set of conclusions.
    Instances,
    /// For each conclusion, a step with a shortest proof.
    EachConclusion,
    /// The first of those.
    Best,
    /// The conclusions of all steps with fewer truths than this, or else the best step. Rating needs no proofs.
    Sweep(usize),
}

/// Lower is better: fewer truths, then the plainer form, then more conclusions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    size: usize,
    form: u8,
    conclusions: Reverse<usize>,
}

/// Sets that overlap are as hard to follow as so many more truths.
const OVERLAP_PENALTY: usize = 6;

/// A sweep stops at this many eliminations, since cheaper techniques can usually go on from there.
const ENOUGH_SWEPT: usize = 6;

const UNREACHED: Rank = Rank { size: usize::MAX, form: 0, conclusions: Reverse(0) };

pub struct Sink {
    technique: Technique,
    want: Want,
    kept: Vec<(Rank, Deduction)>,
    /// With [`Want::EachConclusion`]: the best rank so far for each candidate.
    ranks: Vec<Rank>,
    /// With [`Want::Instances`]: where each set of conclusions is kept.
    slots: Option<HashMap<CandidateSet, usize>>,
    swept: Option<Moves>,
}

/// What a sweep has gathered.
#[derive(Clone, Copy)]
pub struct Swept {
    pub moves: Moves,
    /// The size of the one step that was taken, if there was none within the limit.
    pub size_past_limit: Option<usize>,
}

impl Sink {
    pub fn new(technique: Technique, want: Want) -> Self {
        let ranks = if want == Want::EachConclusion { vec![UNREACHED; Candidate::COUNT] } else { Vec::new() };
        Self { technique, want, kept: Vec::new(), ranks, slots: None, swept: None }
    }

    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// No step with more truths than this is of any use now.
    pub fn largest_wanted(&self) -> usize {
        match (self.want, self.kept.first()) {
            (Want::Sweep(limit), _) if self.swept.is_some() => limit - 1,
            (Want::Best | Want::Sweep(_), Some((rank, _))) => rank.size,
            _ => usize::MAX,
        }
    }

    /// Whether a step with these conclusions and at least this many truths is worth building.
    pub fn could_use(&self, size: usize, conclusions: &CandidateSet) -> bool {
        match self.want {
            Want::EachConclusion => conclusions.iter().any(|candidate| size <= self.ranks[candidate.index()].size),
            _ => {
                size <= self.largest_wanted()
                    && self.swept.as_ref().is_none_or(|swept| !conclusions.is_subset(&swept.eliminate))
            }
        }
    }

    /// Whether each conclusion is wanted, and none on this candidate has been offered.
    pub fn lacks(&self, candidate: Candidate) -> bool {
        self.ranks.get(candidate.index()) == Some(&UNREACHED)
    }

    #[inline]
    pub fn place(&mut self, candidate: Candidate, proof: Proof) -> Flow {
        if self.is_swept(&proof) {
            self.swept.get_or_insert_default().place.insert(candidate);
            return CONTINUE;
        }
        self.offer(Moves::placing(CandidateSet::only(candidate)), proof)
    }

    pub fn eliminate(&mut self, candidates: CandidateSet, proof: Proof) -> Flow {
        self.offer(Moves::eliminating(candidates), proof)
    }

    /// Takes a step, unless it concludes nothing.
    pub fn offer(&mut self, Moves { place, eliminate }: Moves, proof: Proof) -> Flow {
        let conclusions = place | eliminate;
        if conclusions.is_empty() {
            return CONTINUE;
        }
        if self.is_swept(&proof) {
            let swept = self.swept.get_or_insert_default();
            swept.place |= place;
            swept.eliminate |= eliminate;
            return if swept.eliminate.len() >= ENOUGH_SWEPT { ControlFlow::Break(()) } else { CONTINUE };
        }
        let step = Deduction { technique: self.technique, place, eliminate, proof };
        // Rating goes by the true size.
        let is_tangled =
            !matches!(self.want, Want::Sweep(_)) && step.proof.has_overlap() && !step.proof.sets().is_empty();
        let size = step.size() + if is_tangled { OVERLAP_PENALTY } else { 0 };
        let rank = Rank { size, form: form_rank(&step.proof), conclusions: Reverse(conclusions.len()) };
        match self.want {
            Want::Instances => {
                let slot = *self.slots.get_or_insert_default().entry(conclusions).or_insert(self.kept.len());
                self.keep_in(slot, rank, step);
            }
            Want::EachConclusion => {
                if conclusions.iter().any(|candidate| rank < self.ranks[candidate.index()]) {
                    for candidate in conclusions.iter() {
                        self.ranks[candidate.index()] = rank.min(self.ranks[candidate.index()]);
                    }
                    self.kept.push((rank, step));
                } else if let Some(kept) = self.kept.iter_mut().find(|kept| is_clearer(rank, &step, kept)) {
                    kept.1 = step;
                }
            }
            Want::Best | Want::Sweep(_) => self.keep_in(0, rank, step),
        }
        CONTINUE
    }

    #[inline]
    fn is_swept(&self, proof: &Proof) -> bool {
        matches!(self.want, Want::Sweep(limit) if limit == usize::MAX || proof.size() < limit)
    }

    fn keep_in(&mut self, slot: usize, rank: Rank, step: Deduction) {
        match self.kept.get_mut(slot) {
            Some(kept) if rank < kept.0 || is_clearer(rank, &step, kept) => *kept = (rank, step),
            Some(_) => {}
            None => self.kept.push((rank, step)),
        }
    }

    pub fn finish_sweep(&self) -> Option<Swept> {
        match self.swept {
            Some(moves) => Some(Swept { moves, size_past_limit: None }),
            None => {
                self.kept.first().map(|(rank, step)| Swept { moves: step.moves(), size_past_limit: Some(rank.size) })
            }
        }
    }

    pub fn finish(mut self) -> Vec<Deduction> {
        sort::by_key(&mut self.kept, |(rank, _)| *rank);
        let mut reached = CandidateSet::EMPTY;
        let mut adds_something = |step: &Deduction| {
            let is_new = !step.conclusions().is_subset(&reached);
            reached |= step.conclusions();
            is_new
        };
        let steps = self.kept.into_iter().map(|(_, step)| step);
        steps.filter(|step| self.want != Want::EachConclusion || adds_something(step)).collect()
    }
}

/// Whether the step does just what the kept one does, with a clearer picture. No solution's path depends on that.
fn is_clearer(rank: Rank, step: &Deduction, (kept_rank, kept): &(Rank, Deduction)) -> bool {
    rank == *kept_rank && step.moves() == kept.moves() && step.clutter() < kept.clutter()
}

/// Among proofs of one size, a perfect loop comes first, and sets that overlap come last.
fn form_rank(proof: &Proof) -> u8 {
    match proof {
        _ if proof.has_overlap() => 3,
        Proof::Chain(Chain { form: Form::Perfect, .. }) => 0,
        Proof::Chain(Chain { form: Form::Proves, .. }) => 1,
        _ => 2,
    }
}
