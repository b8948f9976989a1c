//! Deadly patterns larger than a rectangle. Their ways out are used in the same four ways as a rectangle's.

use super::sink::{CONTINUE, Flow, Sink};
use crate::analysis::{Analysis, DeadlySearch, for_each_subset};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit, DigitSet, Region};
use crate::step::{Branch, Branching, Inference, Proof, Reason, Truth};

const SHORTEST_LOOP: usize = 6;
const LARGEST_SUBSET: usize = 3;

pub fn extended_rectangle(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let mut patterns = analysis.deadly_search(2).into_iter().flat_map(DeadlySearch::extended_rectangles);
    patterns.try_for_each(|deadly| offer(analysis.board, sink, deadly))
}

pub fn unique_loop(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let mut patterns = analysis.deadly_search(3).into_iter().flat_map(|search| search.loops(SHORTEST_LOOP));
    patterns.try_for_each(|deadly| offer(analysis.board, sink, deadly))
}

pub fn bug_plus_n(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let board = analysis.board;
    let grave = analysis.deadly_search(4).and_then(DeadlySearch::grave);
    grave
        .filter(|deadly| board.candidates().len() > deadly.len() + 1)
        .map_or(CONTINUE, |deadly| offer(board, sink, deadly))
}

fn offer(board: &Board, sink: &mut Sink, deadly: CandidateSet) -> Flow {
    let reason = Reason::Deadly(Box::new(deadly));
    let ways_out = reason.candidates(board);
    let roof = ways_out.cells();
    let mut offer = |branches: Vec<Branch>| {
        let branching = Branching { split: Some(reason.clone()), branches }.pruned(board);
        sink.offer(branching.conclusions(board), Proof::Branching(branching))
    };
    if !roof.is_several() || !ways_out.digits().is_several() {
        offer(vec![Branch::new(ways_out, true)])?;
    } else {
        offer(
            roof.iter().map(|cell| Branch::new(ways_out & CandidateSet::in_cells(CellSet::only(cell)), true)).collect(),
        )?;
    }
    for region in board.layout().regions_holding(roof).iter().filter(|_| roof.is_several()) {
        for digit in (board.marks_of_all(roof) - ways_out.digits())
            .iter()
            .filter(|&digit| board.places_in(region, digit) == roof)
        {
            confined(ways_out, region, digit).map_or(CONTINUE, &mut offer)?;
        }
        for cells in subsets(board, region, ways_out) {
            offer(ways_out.iter().map(|way_out| with_subset(board, way_out, cells)).collect())?;
        }
    }
    CONTINUE
}

/// The digit has only the two cells with ways out. Whichever takes its way out, the other takes the digit.
fn confined(ways_out: CandidateSet, region: Region, digit: Digit) -> Option<Vec<Branch>> {
    let (a, b) = ways_out.cells().pair()?;
    let branch = |[here, there]: [CellSet; 2]| {
        let reason = Reason::Truth(Truth::Region(region, digit));
        let inference =
            Inference { reason, off: CandidateSet::of_digit(digit, here), on: CandidateSet::of_digit(digit, there) };
        Branch { supposed: ways_out & CandidateSet::in_cells(here), is_on: true, inferences: vec![inference] }
    };
    Some([[a, b], [b, a]].map(|cells| branch(cells.map(CellSet::only))).to_vec())
}

/// The almost locked sets of the region that have every digit of the ways out.
fn subsets(board: &Board, region: Region, ways_out: CandidateSet) -> Vec<CellSet> {
    let wanted: DigitSet = ways_out.digits();
    let mut found = Vec::new();
    for_each_subset(
        board,
        (board.layout().cells(region) & board.open()) - ways_out.cells(),
        &mut |cells, size, digits| {
            if size <= LARGEST_SUBSET && digits.len() == size + 1 && wanted.is_several() && wanted.is_subset(digits) {
                found.push(cells);
            }
        },
    );
    found
}

/// The way out takes its digit from the set, which then needs all its others.
fn with_subset(board: &Board, way_out: Candidate, cells: CellSet) -> Branch {
    let in_set = |digit| CandidateSet::of_digit(digit, cells & board.places(digit));
    let reason = cells.single().map_or(Reason::Set(cells), |cell| Reason::Truth(Truth::Cell(cell)));
    let others = board.marks_of_all(cells).without(way_out.digit).iter();
    let inferences =
        others.map(|digit| Inference { reason: reason.clone(), off: in_set(way_out.digit), on: in_set(digit) });
    Branch { supposed: CandidateSet::only(way_out), is_on: true, inferences: inferences.collect() }
}
