//! A brute-force solver. It counts solutions and finds mistakes; no hint comes from it.

use std::ops::ControlFlow;

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, Layout, Region};

/// A full grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution([Digit; 81]);

impl Solution {
    pub const fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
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
///
/// On a sparse board, one early bad choice can cost minutes. So a search that meets many dead ends starts again
/// with more patience, and branches first where those dead ends were.
pub fn solve(board: &Board) -> Solutions {
    let mut search = Search { layout: board.layout(), found: Solutions::None, patience: 0, blame: Vec::new() };
    if board.clashes().next().is_none() {
        for patience in
            std::iter::successors(Some(FIRST_PATIENCE), |patience| Some(patience.saturating_add(patience / 2)))
        {
            search.patience = patience;
            if search.explore(Grid::new(board)) != ControlFlow::Break(Stop::Impatient) {
                break;
            }
            search.blame.resize(RULES, 0);
        }
    }
    search.found
}

/// The dead ends allowed to the first search. Very few proper puzzles reach it.
const FIRST_PATIENCE: u64 = 500;

/// Each cell, and each digit of each region.
const RULES: usize = 81 + Region::MOST * 9;

#[derive(PartialEq, Eq)]
enum Stop {
    TwoSolutions,
    Impatient,
}

/// This rule has run out of candidates.
struct DeadEnd(usize);

const fn region_rule(region: Region, digit: Digit) -> usize {
    81 + region.index() * 9 + digit.index()
}

struct Search<'a> {
    layout: &'a Layout,
    found: Solutions,
    patience: u64,
    /// The dead ends at each rule. It is empty until the search has started again.
    blame: Vec<u32>,
}

impl Search<'_> {
    fn explore(&mut self, mut grid: Grid) -> ControlFlow<Stop> {
        match grid.settle(self.layout) {
            Err(DeadEnd(rule)) => {
                self.blame.get_mut(rule).into_iter().for_each(|count| *count = count.saturating_add(1));
                self.patience -= 1;
                if self.patience == 0 { ControlFlow::Break(Stop::Impatient) } else { ControlFlow::Continue(()) }
            }
            Ok(_) if grid.open.is_empty() => self.record(&grid),
            Ok(bivalue) => self.narrowest_choice(&grid, bivalue).iter().try_for_each(|choice| {
                let mut branch = grid;
                branch.fill(self.layout, choice);
                self.explore(branch)
            }),
        }
    }

    fn record(&mut self, grid: &Grid) -> ControlFlow<Stop> {
        let mut solution = Solution([Digit::from_index(0); 81]);
        for digit in Digit::all() {
            grid.homes[digit].iter().for_each(|cell| solution.0[cell.index()] = digit);
        }
        match self.found {
            Solutions::One(first) if first != solution => {
                self.found = Solutions::Several(first, solution);
                ControlFlow::Break(Stop::TwoSolutions)
            }
            _ => {
                self.found = Solutions::One(solution);
                ControlFlow::Continue(())
            }
        }
    }

    /// The candidates of the rule that has the fewest, for its share of the blame.
    fn narrowest_choice(&self, grid: &Grid, bivalue: CellSet) -> CandidateSet {
        let in_cell = |cell| grid.homes & CandidateSet::in_cells(CellSet::only(cell));
        let busiest = bivalue.iter().max_by_key(|&cell| (self.layout.peers(cell) & grid.open).len());
        if let Some(cell) = busiest.filter(|_| self.blame.is_empty()) {
            return in_cell(cell);
        }
        let weight = |rule: usize, size: usize| {
            ((size * size) as u64 * (1 << 32)) / (1 + u64::from(self.blame.get(rule).copied().unwrap_or(0)))
        };
        let cell = grid.open.iter().map(|cell| (weight(cell.index(), in_cell(cell).len()), cell)).min();
        let places = self.layout.regions().flat_map(|region| {
            Digit::all().filter_map(move |digit| {
                let cells = grid.homes[digit] & grid.open & self.layout.cells(region);
                (!cells.is_empty()).then(|| (weight(region_rule(region, digit), cells.len()), digit, cells))
            })
        });
        match (cell, places.min()) {
            (Some((least, _)), Some((lighter, digit, cells))) if lighter < least => {
                CandidateSet::of_digit(digit, cells)
            }
            _ => cell.map(|(_, cell)| in_cell(cell)).unwrap_or_default(),
        }
    }
}

/// Where each digit is or might be. A filled cell keeps its own digit.
#[derive(Clone, Copy)]
struct Grid {
    homes: CandidateSet,
    open: CellSet,
}

impl Grid {
    fn new(board: &Board) -> Self {
        let filled = Cell::all().filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?)));
        Self { homes: *board.candidates() | filled.collect(), open: board.open() }
    }

    fn fill(&mut self, layout: &Layout, candidate: Candidate) {
        self.homes -= layout.seen_by(candidate);
        self.open = self.open.without(candidate.cell);
    }

    /// Fills every forced cell, and returns the cells that are left with two candidates.
    fn settle(&mut self, layout: &Layout) -> Result<CellSet, DeadEnd> {
        let mut scanned = CandidateSet::EMPTY;
        loop {
            let tally = self.homes.tally();
            if let Some(bare) = (CellSet::ALL - tally.once).first() {
                return Err(DeadEnd(bare.index()));
            }
            let lone = self.open - tally.twice;
            if !lone.is_empty() {
                self.fill_lone_cells(layout, lone);
            } else if self.open.is_empty() || !self.fill_lone_places(layout, &mut scanned)? {
                return Ok(tally.just_twice());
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

    /// Stops at the first digit that fills anything, and returns whether one did.
    /// `scanned` spares digits that have not changed since the last call.
    fn fill_lone_places(&mut self, layout: &Layout, scanned: &mut CandidateSet) -> Result<bool, DeadEnd> {
        let open_before = self.open;
        for digit in Digit::all() {
            if scanned[digit] == self.homes[digit]
                || !self.homes[digit].intersects(self.open) && self.homes[digit].len() == 9
            {
                continue;
            }
            scanned[digit] = self.homes[digit];
            let mut lone = CellSet::EMPTY;
            for region in layout.regions() {
                let homes = self.homes[digit] & layout.cells(region);
                if homes.is_empty() {
                    return Err(DeadEnd(region_rule(region, digit)));
                }
                lone |= std::hint::select_unpredictable(homes.is_several(), CellSet::EMPTY, homes);
            }
            for cell in (lone & self.open).iter() {
                if self.homes[digit].contains(cell) {
                    self.fill(layout, Candidate::new(cell, digit));
                }
            }
            if self.open != open_before {
                break;
            }
        }
        Ok(self.open != open_before)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{board, candidates, example};
    use crate::grid::Variant;

    #[test]
    fn it_tells_none_from_one_from_several() {
        let mut puzzle = example("xyz-wing").position().board().clone();
        let Solutions::One(solution) = solve(&puzzle) else { panic!("the example is proper") };
        puzzle.eliminate(puzzle.candidates().iter().find(|&candidate| solution.contains(candidate)).unwrap());
        assert_eq!(solve(&puzzle), Solutions::None);
        assert!(matches!(solve(&Board::empty(Layout::classic())), Solutions::Several(a, b) if a != b));
    }

    #[test]
    fn a_hidden_contradiction_on_a_sparse_board_is_found() {
        // Three cells of the last row can hold only two digits, and nothing else hints at it.
        let mut sparse = board(&format!("12{}", ".".repeat(79)), Variant::WINDOKU);
        let corner = candidates(&["8r9c1", "9r9c1", "8r9c5", "9r9c5", "8r9c9", "9r9c9"]);
        sparse.eliminate_all(&(CandidateSet::in_cells(corner.cells()) - corner));
        assert_eq!(solve(&sparse), Solutions::None);
    }
}
