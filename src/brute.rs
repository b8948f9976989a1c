//! A brute-force solver. It counts solutions and finds mistakes; no hint comes from it.

use std::ops::ControlFlow;

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, Layout};

/// A full grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution([Digit; 81]);

impl Solution {
    pub const fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digit(candidate.cell) == candidate.digit
    }
}

/// How many ways there are to finish a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Solution),
    /// Two of them.
    Several(Solution, Solution),
}

/// Finishes the board, keeping to its digits and its candidates.
pub fn solve(board: &Board) -> Solutions {
    let mut found = Solutions::None;
    if board.clashes().next().is_none() {
        let _ = Grid::new(board).search(board.layout(), &mut found);
    }
    found
}

/// Where each digit is or might be. A filled cell keeps its own digit.
#[derive(Clone, Copy)]
struct Grid {
    homes: CandidateSet,
    open: CellSet,
}

/// A cell or a region has run out of candidates.
struct DeadEnd;

impl Grid {
    fn new(board: &Board) -> Self {
        let filled = Cell::all().filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?)));
        Self { homes: *board.candidates() | filled.collect(), open: board.open() }
    }

    fn search(mut self, layout: &Layout, found: &mut Solutions) -> ControlFlow<()> {
        let Ok(bivalue) = self.settle(layout) else { return ControlFlow::Continue(()) };
        if self.open.is_empty() {
            return self.record(found);
        }
        for choice in self.narrowest_choice(layout, bivalue).iter() {
            let mut branch = self;
            branch.fill(layout, choice);
            branch.search(layout, found)?;
        }
        ControlFlow::Continue(())
    }

    fn record(&self, found: &mut Solutions) -> ControlFlow<()> {
        let mut solution = Solution([Digit::from_index(0); 81]);
        for digit in Digit::all() {
            self.homes[digit].iter().for_each(|cell| solution.0[cell.index()] = digit);
        }
        if let Solutions::One(first) = *found {
            *found = Solutions::Several(first, solution);
            return ControlFlow::Break(());
        }
        *found = Solutions::One(solution);
        ControlFlow::Continue(())
    }

    /// The candidates of a cell, or of a digit in a region, that has the fewest.
    fn narrowest_choice(&self, layout: &Layout, bivalue: CellSet) -> CandidateSet {
        let in_cell = |cell| self.homes & CandidateSet::in_cells(CellSet::only(cell));
        if let Some(cell) = bivalue.iter().max_by_key(|&cell| (layout.peers(cell) & self.open).len()) {
            return in_cell(cell);
        }
        let in_regions = layout.regions().flat_map(|region| {
            Digit::all()
                .map(move |digit| CandidateSet::of_digit(digit, self.homes[digit] & self.open & layout.cells(region)))
        });
        let choices = self.open.iter().map(in_cell).chain(in_regions);
        choices.filter(|choice| !choice.is_empty()).min_by_key(CandidateSet::len).unwrap_or_default()
    }

    fn fill(&mut self, layout: &Layout, candidate: Candidate) {
        self.homes -= layout.seen_by(candidate);
        self.open = self.open.without(candidate.cell);
    }

    /// Fills every forced cell, and returns the cells that are left with two candidates.
    fn settle(&mut self, layout: &Layout) -> Result<CellSet, DeadEnd> {
        let mut scanned = CandidateSet::EMPTY;
        loop {
            let (mut once, mut twice, mut thrice) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
            for digit in Digit::all() {
                thrice |= twice & self.homes[digit];
                twice |= once & self.homes[digit];
                once |= self.homes[digit];
            }
            if once != CellSet::ALL {
                return Err(DeadEnd);
            }
            let lone = self.open - twice;
            if !lone.is_empty() {
                self.fill_lone_cells(layout, lone);
            } else if self.open.is_empty() || !self.fill_lone_places(layout, &mut scanned)? {
                return Ok(twice - thrice);
            }
        }
    }

    fn fill_lone_cells(&mut self, layout: &Layout, lone: CellSet) {
        for digit in Digit::all() {
            for cell in (self.homes[digit] & lone).iter() {
                self.homes[digit] -= layout.peers(cell);
            }
        }
        self.open -= lone;
    }

    /// Returns whether anything was filled. `scanned` spares digits that have not changed since the last call.
    fn fill_lone_places(&mut self, layout: &Layout, scanned: &mut CandidateSet) -> Result<bool, DeadEnd> {
        let open_before = self.open;
        for digit in Digit::all() {
            if scanned[digit] == self.homes[digit]
                || !self.homes[digit].meets(self.open) && self.homes[digit].len() == 9
            {
                continue;
            }
            scanned[digit] = self.homes[digit];
            for region in layout.regions() {
                let homes = self.homes[digit] & layout.cells(region);
                if homes.is_empty() {
                    return Err(DeadEnd);
                }
                if let Some(cell) = (homes & self.open).single() {
                    self.fill(layout, Candidate::new(cell, digit));
                }
            }
        }
        Ok(self.open != open_before)
    }
}
