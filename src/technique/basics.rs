//! Singles, locked candidates and subsets.

use super::sink::{CONTINUE, Flow, Sink};
use super::subset_search::Items;
use crate::analysis::Analysis;
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet, Region};
use crate::step::{Proof, Subset, Truth};

/// Boxes before rows and columns, because people see a single in a box sooner.
fn blocks_first(analysis: &Analysis<'_>) -> impl Iterator<Item = Region> {
    analysis.layout.regions().skip(18).chain(analysis.layout.regions().take(18))
}

pub fn full_house(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let Analysis { board, layout, .. } = *analysis;
    for region in blocks_first(analysis) {
        if let Some(cell) = (layout.cells(region) & board.open()).single()
            && let Some(digit) = board.marks(cell).single()
        {
            sink.place(Candidate::new(cell, digit), Proof::Single(Truth::Region(region, digit)))?;
        }
    }
    CONTINUE
}

pub fn hidden_single(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let board = analysis.board;
    for region in blocks_first(analysis) {
        for digit in board.tally(region).just_once().iter() {
            if let Some(cell) = board.places_in(region, digit).first() {
                sink.place(Candidate::new(cell, digit), Proof::Single(Truth::Region(region, digit)))?;
            }
        }
    }
    CONTINUE
}

pub fn naked_single(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    for cell in analysis.board.candidates().tally().just_once().iter() {
        if let Some(digit) = analysis.board.marks(cell).single() {
            sink.place(Candidate::new(cell, digit), Proof::Single(Truth::Cell(cell)))?;
        }
    }
    CONTINUE
}

pub fn pointing(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    locked(analysis, sink, false)
}

pub fn claiming(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    locked(analysis, sink, true)
}

/// One of a digit's places in a region is true, so whatever sees them all is false.
fn locked(analysis: &Analysis<'_>, sink: &mut Sink, from_lines: bool) -> Flow {
    let Analysis { board, layout, .. } = *analysis;
    for region in layout.regions().filter(|&region| layout.kind(region).is_line() == from_lines) {
        for digit in board.tally(region).twice.iter() {
            let places = board.places_in(region, digit);
            let (Some(first), Some(last)) = (places.first(), places.last()) else { continue };
            // The two ends alone rule out nearly every case.
            let seen_by_ends = (board.places(digit) - places) & layout.peers(first) & layout.peers(last);
            if !seen_by_ends.is_empty() {
                let eliminations = CandidateSet::of_digit(digit, seen_by_ends & layout.common_peers(places));
                sink.eliminate(eliminations, Proof::Locked { region, digit })?;
            }
        }
    }
    CONTINUE
}

/// N cells with N digits use up those digits.
pub fn naked_subset<const N: usize>(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let Analysis { board, layout, .. } = *analysis;
    for region in layout.regions() {
        let open = layout.cells(region) & board.open();
        let small = if N == 2 { open & analysis.bivalue() } else { open };
        if !small.is_several() {
            continue;
        }
        let cells = Items::new(small.iter().map(|cell| (cell, board.marks(cell).mask())), 2, N);
        cells.for_each_locked(N, |cells: CellSet, digits| {
            let digits = DigitSet::from_mask(digits);
            let seers = layout.common_peers(cells);
            let mut eliminations = CandidateSet::EMPTY;
            digits.iter().for_each(|digit| eliminations[digit] = board.places(digit) & seers);
            // Where two regions hold the cells, the step is told in one that loses something.
            if !eliminations.cells().intersects(open) && layout.regions_holding(cells).len() > 1 {
                return CONTINUE;
            }
            sink.eliminate(eliminations, Proof::NakedSubset(Subset { region, cells, digits }))
        })?;
    }
    CONTINUE
}

/// N digits with N places fill those places.
pub fn hidden_subset<const N: usize>(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let Analysis { board, layout, .. } = *analysis;
    for region in layout.regions() {
        let open = layout.cells(region) & board.open();
        if open.len() <= N {
            continue;
        }
        let tally = board.tally(region);
        let digits = if N == 2 { tally.just_twice() } else { tally.twice };
        if digits.len() < N {
            continue;
        }
        let places = |digit| {
            layout
                .members(region)
                .iter()
                .fold(0, |places, &cell| places << 1 | u16::from(board.marks(cell).contains(digit)))
        };
        Items::new(digits.iter().map(|digit| (digit, places(digit))), 2, N).for_each_locked(
            N,
            |digits: DigitSet, _| {
                let cells = digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.places_in(region, digit));
                let mut eliminations = board.candidates_in(cells);
                digits.iter().for_each(|digit| eliminations[digit] = CellSet::EMPTY);
                sink.eliminate(eliminations, Proof::HiddenSubset(Subset { region, cells, digits }))
            },
        )?;
    }
    CONTINUE
}
