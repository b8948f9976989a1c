//! Patterns that nearly hold, with a chain from each way out: Kraken fish, uniqueness chains and almost hidden sets.
//!
//! All are found backwards. If a candidate's simple chains would break the pattern, those chains are the branches.

use super::fish::ORIENTATIONS;
use super::sink::{CONTINUE, Flow, Sink};
use super::subset_search::Items;
use crate::analysis::{Analysis, DeadlySearch, Reach};
use crate::grid::{Board, CandidateSet, CellSet, DigitSet, Region, RegionSet};
use crate::step::{Branch, Branching, Fish, Proof, Reason};

/// A person would not follow more than these.
const MOST_FINS: usize = 3;
const MOST_WAYS_OUT: usize = 4;
const MOST_CELLS_WITH_WAYS_OUT: usize = 3;
const LARGEST_FISH: usize = 4;
const LARGEST_HIDDEN_SET: usize = 3;

/// Offers the branches, unless no chain leaves them: then the pattern is a simpler technique.
fn offer(board: &Board, sink: &mut Sink, reason: &Reason, branches: Option<Vec<Branch>>) -> Flow {
    let has_a_chain =
        |branches: &Vec<Branch>| branches.len() > 1 && branches.iter().any(|branch| !branch.inferences.is_empty());
    let Some(branches) = branches.filter(has_a_chain) else { return CONTINUE };
    let branching = Branching { split: Some(reason.clone()), branches };
    sink.offer(branching.conclusions(board), Proof::Branching(branching))
}

/// Were the target true, its chains would leave N base lines with N - 1 cover lines.
pub fn fish(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let Analysis { board, layout, .. } = *analysis;
    for size in 2..=LARGEST_FISH {
        for (reach, orientation) in analysis.reaches().iter().flat_map(|reach| ORIENTATIONS.map(|one| (reach, one))) {
            let digit = reach.target.digit;
            let places = board.places(digit);
            let own_cover = (orientation.cover)((orientation.cover_of)(reach.target.cell));
            let left = places.without(reach.target.cell) - reach.off[digit];
            Items::new(orientation.lines(layout, left), 1, size - 1).for_each_locked(
                size,
                |base: RegionSet, covers| {
                    let cover = orientation.covers(covers) | RegionSet::only(own_cover);
                    let all = places & layout.cells_of_all(base);
                    let fins = all - layout.cells_of_all(cover);
                    let in_sight = CandidateSet::of_digit(digit, all & layout.cells(own_cover));
                    if fins.len() > MOST_FINS
                        || in_sight.is_empty()
                        || !sink.could_use(size + 1, &CandidateSet::only(reach.target))
                    {
                        return CONTINUE;
                    }
                    let of_fins = reach.branches(board, CandidateSet::of_digit(digit, fins));
                    let branches = of_fins.map(|of_fins| [vec![Branch::new(in_sight, true)], of_fins].concat());
                    offer(board, sink, &Reason::Fish(Fish { digit, base, cover, fins }), branches)
                },
            )?;
        }
    }
    CONTINUE
}

pub fn uniqueness_chain(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let board = analysis.board;
    for deadly in analysis.deadly_search(MOST_CELLS_WITH_WAYS_OUT).into_iter().flat_map(DeadlySearch::all) {
        let reason = Reason::Deadly(Box::new(deadly));
        let ways_out = reason.candidates(board);
        if (2..=MOST_WAYS_OUT).contains(&ways_out.len()) {
            for reach in analysis.reaches().iter().filter(|reach| ways_out.is_subset(&reach.off)) {
                offer(board, sink, &reason, reach.branches(board, ways_out))?;
            }
        }
    }
    CONTINUE
}

/// An almost hidden set can do without only one of its cells, so any two of them are a strong link.
pub fn ahs_aic(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let board = analysis.board;
    for (region, digits) in almost_hidden_sets(board) {
        let reason = Reason::hidden_in(region, digits);
        let all = reason.candidates(board);
        for reach in analysis.reaches() {
            let lost = all.cells() - (all - reach.off).cells();
            if lost.is_several() && sink.could_use(digits.len() + 1, &CandidateSet::only(reach.target)) {
                offer(board, sink, &reason, shortest_two(board, reach, region, all, lost))?;
            }
        }
    }
    CONTINUE
}

/// The two shortest branches from the lost cells, if it takes all the digits to link those two.
fn shortest_two(board: &Board, reach: &Reach, region: Region, all: CandidateSet, lost: CellSet) -> Option<Vec<Branch>> {
    let starts = lost.iter().map(|cell| all & CandidateSet::in_cells(CellSet::only(cell)));
    let mut branches: Vec<Branch> = starts.filter_map(|start| reach.branch(board, start)).collect();
    branches.sort_by_key(|branch| branch.inferences.len());
    branches.truncate(2);
    let [first, second] = &branches[..] else { return None };
    let suffices = |fewer| Reason::hidden_in(region, fewer).is_broken_by(board, first.supposed | second.supposed);
    let digits = all.digits();
    let is_needless = digits.iter().any(|digit| suffices(DigitSet::only(digit)) || suffices(digits.without(digit)));
    (!is_needless).then_some(branches)
}

/// N digits with N + 1 places in a region.
fn almost_hidden_sets(board: &Board) -> impl Iterator<Item = (Region, DigitSet)> {
    let choices: Vec<DigitSet> =
        (0..512).map(DigitSet::from_mask).filter(|digits| (2..=LARGEST_HIDDEN_SET).contains(&digits.len())).collect();
    board.layout().regions().flat_map(move |region| {
        let missing = board.marks_of_all(board.layout().cells(region));
        let places =
            |digits: DigitSet| digits.iter().fold(CellSet::EMPTY, |all, digit| all | board.places_in(region, digit));
        // A set of all the open cells but one is only that cell seen from the other side.
        let is_almost_hidden = |digits: &&DigitSet| {
            digits.is_subset(missing) && digits.len() + 1 < missing.len() && places(**digits).len() == digits.len() + 1
        };
        choices.iter().filter(is_almost_hidden).map(|&digits| (region, digits)).collect::<Vec<_>>()
    })
}
