//! Checks a step's proof from the rules of Sudoku alone. It shares no code with the finders.

use super::{
    Basis, Branch, Branching, Chain, Deduction, Exhausted, Fish, Form, Line, Node, Proof, Reason, Refutation,
    StrongLink, fillings, twin,
};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit};
use crate::position::UniqueBy;

/// What is wrong with a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it concludes nothing, or concludes on a candidate that is not there")]
    NoConclusion,
    #[error("it rests on a cell or a region that is already settled")]
    SettledTruth,
    #[error("its evidence is not what the board shows")]
    FalseEvidence,
    #[error("its chain passes through a node twice")]
    RepeatedNode,
    #[error("its pattern is not deadly in this puzzle")]
    NotDeadly,
    #[error("its truths do not settle {0}")]
    DoesNotFollow(Candidate),
}

/// A deduction that the verifier has accepted. Walks, JSON and games take nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step(Deduction);

impl Step {
    /// The only way to make a step.
    pub fn new(board: &Board, unique_by: UniqueBy, deduction: Deduction) -> Result<Self, Flaw> {
        verify(board, unique_by, &deduction).map(|()| Self(deduction))
    }

    /// For a deduction that the program has built, and that should hold. A debug build stops if it does not.
    pub fn expected(board: &Board, unique_by: UniqueBy, deduction: Deduction) -> Option<Self> {
        let verdict = verify(board, unique_by, &deduction);
        debug_assert_eq!(verdict, Ok(()), "{deduction:?}");
        verdict.ok().map(|()| Self(deduction))
    }

    /// The same proof, for only those of its eliminations.
    pub(crate) fn narrowed(&self, targets: CandidateSet) -> Self {
        Self(Deduction { eliminate: self.eliminate & targets, ..self.0.clone() })
    }
}

impl std::ops::Deref for Step {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.0
    }
}

fn require(holds: bool, otherwise: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Checks that the evidence is on the board, and that each conclusion follows from it.
///
/// A conclusion follows if, with its opposite supposed, a backtracking search finds no way to meet the step's truths.
pub fn verify(board: &Board, unique_by: UniqueBy, step: &Deduction) -> Result<(), Flaw> {
    let conclusions = step.conclusions();
    require(!conclusions.is_empty() && conclusions.is_subset(board.candidates()), Flaw::NoConclusion)?;
    let mut truths: Vec<CandidateSet> = step.truths().iter().map(|truth| truth.candidates(board)).collect();
    require(truths.iter().all(|truth| !truth.is_empty()), Flaw::SettledTruth)?;
    require(is_evident(board, &step.proof), Flaw::FalseEvidence)?;
    let repeats = matches!(&step.proof, Proof::Chain(chain) if chain.repeats_a_node());
    require(!repeats || step.technique.definition().is_chain_of_sets(), Flaw::RepeatedNode)?;
    if let Proof::Forcing(refutation) = &step.proof {
        // The replay has been the proof: a search over a hundred truths would be slow.
        let is_its_conclusion = step.place.is_empty() && step.eliminate == CandidateSet::only(refutation.supposed);
        return require(is_its_conclusion, Flaw::DoesNotFollow(refutation.supposed));
    }
    for deadly in step.deadly_patterns() {
        require(is_deadly(board, unique_by, &deadly), Flaw::NotDeadly)?;
        truths.push(board.candidates_in(deadly.cells()) - deadly);
    }
    for candidate in conclusions.iter() {
        let denied = if step.place.contains(candidate) {
            CandidateSet::only(candidate)
        } else {
            board.layout().seen_by(candidate)
        };
        let unmet: Vec<CandidateSet> = truths
            .iter()
            .filter(|truth| step.place.contains(candidate) || !truth.contains(candidate))
            .copied()
            .collect();
        require(!can_meet(board, &unmet, *board.candidates() - denied), Flaw::DoesNotFollow(candidate))?;
    }
    Ok(())
}

/// Whether each truth can have a true candidate among those allowed, with no two of them seeing each other.
fn can_meet(board: &Board, truths: &[CandidateSet], allowed: CandidateSet) -> bool {
    let Some(tightest) = truths.iter().map(|&truth| truth & allowed).min_by_key(CandidateSet::len) else { return true };
    tightest.iter().any(|choice| {
        let unmet: Vec<CandidateSet> = truths.iter().filter(|truth| !truth.contains(choice)).copied().collect();
        can_meet(board, &unmet, allowed - board.layout().seen_by(choice))
    })
}

/// Whether any way of filling the cells from the pattern could be swapped for another, against what is known.
fn is_deadly(board: &Board, unique_by: UniqueBy, deadly: &CandidateSet) -> bool {
    let layout = board.layout();
    let cells = deadly.cells();
    let needs = if cells.is_subset(board.open()) { UniqueBy::Digits } else { UniqueBy::Givens };
    let swaps_in_regions = layout
        .regions()
        .all(|region| Digit::all().all(|digit| matches!((deadly[digit] & layout.cells(region)).len(), 0 | 2)));
    let swaps_in_cells = cells.iter().all(|cell| {
        let digits = deadly.digits_in(cell);
        digits.len() == 2 && board.value(cell).is_none_or(|value| digits.contains(value))
    });
    let always_has_a_twin = || {
        const MOST_CELLS: usize = 6;
        let all = if cells.len() <= MOST_CELLS { fillings(layout, deadly) } else { Vec::new() };
        cells.is_subset(board.open()) && !all.is_empty() && all.iter().all(|one| twin(layout, &all, one).is_some())
    };
    let can_swap = swaps_in_regions && swaps_in_cells || always_has_a_twin();
    unique_by <= needs && !cells.is_empty() && !cells.intersects(board.givens()) && can_swap
}

/// Whether the parts that a walk will speak of are really there.
fn is_evident(board: &Board, proof: &Proof) -> bool {
    let layout = board.layout();
    match proof {
        Proof::Chain(chain) => is_chain(board, chain),
        Proof::Forcing(refutation) => replays(board, refutation, CandidateSet::EMPTY, CandidateSet::EMPTY),
        Proof::Branching(branching) => is_branching(board, branching),
        Proof::Fish(fish) => is_fish(board, fish),
        Proof::Colouring(colouring) => {
            colouring.links().all(|link| link.truth.candidates(board) == [link.from, link.to].into_iter().collect())
        }
        Proof::NakedSubset(subset) => {
            subset.cells.is_subset(layout.cells(subset.region)) && board.marks_of_all(subset.cells) == subset.digits
        }
        Proof::HiddenSubset(subset) => {
            subset.digits.iter().all(|digit| board.places_in(subset.region, digit).is_subset(subset.cells))
        }
        Proof::AlsPair(pair) => {
            is_almost_locked(board, pair.a.cells)
                && is_almost_locked(board, pair.b.cells)
                && pair
                    .restricted
                    .iter()
                    .all(|digit| all_see(board, pair.a.node(board, digit), pair.b.node(board, digit)))
        }
        Proof::Blossom(blossom) => blossom.petals.iter().all(|petal| {
            let stem = Node::of(Candidate::new(blossom.stem, petal.link));
            is_almost_locked(board, petal.set.cells) && all_see(board, stem, petal.set.node(board, petal.link))
        }),
        Proof::SueDeCoq(pattern) => {
            pattern.arms.iter().all(|&(region, cells)| (cells | pattern.crossing).is_subset(layout.cells(region)))
        }
        // These claim nothing beyond their truths and their deadly pattern.
        Proof::Single(_) | Proof::Locked { .. } | Proof::Rectangle(_) | Proof::Bug { .. } => true,
    }
}

fn is_branching(board: &Board, branching: &Branching) -> bool {
    let branches = &branching.branches;
    let leaves_no_case_out = match (&branching.split, &branches[..]) {
        (Some(reason), _) => {
            let supposed = branches.iter().fold(CandidateSet::EMPTY, |all, branch| all | branch.supposed);
            branches.iter().all(|branch| branch.is_on) && reason.is_broken_by(board, supposed)
        }
        (None, [a, b]) => a.supposed == b.supposed && a.is_on != b.is_on,
        (None, _) => false,
    };
    let is_there = |reason: &Reason| match reason {
        Reason::Truth(_) | Reason::Hidden(_) | Reason::Deadly(_) => true,
        Reason::Set(cells) => !board.layout().regions_holding(*cells).is_empty(),
        Reason::Fish(fish) => is_fish(board, fish),
    };
    leaves_no_case_out && branching.reasons().all(is_there) && branches.iter().all(|branch| is_branch(board, branch))
}

/// Whether each inference starts from candidates that those before it have ruled out.
fn is_branch(board: &Board, branch: &Branch) -> bool {
    let mut so_far = Branch::new(branch.supposed, branch.is_on);
    branch.inferences.iter().all(|inference| {
        let follows = inference.off.is_subset(&so_far.ruled_out(board))
            && inference.reason.is_broken_by(board, inference.off | inference.on);
        so_far.inferences.push(inference.clone());
        follows
    })
}

fn is_fish(board: &Board, fish: &Fish) -> bool {
    let layout = board.layout();
    let body = (layout.cells_of_all(fish.base) & board.places(fish.digit)) - fish.fins;
    fish.base.len() == fish.cover.len()
        && body.is_subset(layout.cells_of_all(fish.cover))
        && body.iter().all(|cell| (layout.regions_of(cell) & fish.base).len() == 1)
}

fn is_almost_locked(board: &Board, cells: CellSet) -> bool {
    cells.is_subset(board.open())
        && !board.layout().regions_holding(cells).is_empty()
        && board.marks_of_all(cells).len() == cells.len() + 1
}

fn all_see(board: &Board, a: Node, b: Node) -> bool {
    !a.cells.is_empty()
        && !b.cells.is_empty()
        && a.candidates().iter().all(|x| b.candidates().iter().all(|y| board.layout().sees(x, y)))
}

fn is_chain(board: &Board, chain: &Chain) -> bool {
    let nodes: Vec<Node> = chain.nodes().collect();
    let (Some(&first), Some(&last)) = (nodes.first(), nodes.last()) else { return false };
    let closes = match chain.form {
        Form::Open => true,
        Form::Perfect => all_see(board, last, first),
        Form::Proves => first == last,
        Form::Refutes(target) => {
            let target = Node::of(target);
            all_see(board, target, first) && all_see(board, last, target) && !nodes.contains(&target)
        }
    };
    closes
        && chain.links.iter().all(|link| is_strong(board, link))
        && chain.links.windows(2).all(|pair| all_see(board, pair[0].to, pair[1].from))
}

fn is_strong(board: &Board, link: &StrongLink) -> bool {
    let ends = link.from.candidates() | link.to.candidates();
    match link.basis {
        Basis::Cell(cell) => ends == board.candidates_in(CellSet::only(cell)),
        Basis::Region(region) => {
            ends == CandidateSet::of_digit(link.from.digit, board.places_in(region, link.from.digit))
        }
        Basis::Als(set) => {
            let is_whole = |node: Node| !node.cells.is_empty() && node.cells == board.places(node.digit) & set.cells;
            is_almost_locked(board, set.cells)
                && link.from.digit != link.to.digit
                && is_whole(link.from)
                && is_whole(link.to)
        }
    }
}

/// Follows a refutation line by line, from what the suppositions around it have made true and refuted.
fn replays(board: &Board, refutation: &Refutation, mut on: CandidateSet, mut refuted: CandidateSet) -> bool {
    let left = |rest: &Exhausted, on: &CandidateSet, refuted: &CandidateSet| {
        let shown_false = rest.blocked.iter().filter(|blocked| match blocked.by {
            Some(by) => on.contains(by) && board.layout().sees(by, blocked.candidate),
            None => refuted.contains(blocked.candidate),
        });
        rest.truth.candidates(board) - shown_false.map(|blocked| blocked.candidate).collect()
    };
    on.insert(refutation.supposed);
    for line in &refutation.lines {
        match line {
            Line::Forced(forced, rest) if left(rest, &on, &refuted) == CandidateSet::only(*forced) => {
                on.insert(*forced)
            }
            Line::Lemma(lemma) if replays(board, lemma, on, refuted) => refuted.insert(lemma.supposed),
            _ => return false,
        }
    }
    left(&refutation.contradiction, &on, &refuted).is_empty()
}
