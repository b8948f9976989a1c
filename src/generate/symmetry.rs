//! Disguises a board without changing its logic.

use std::array;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use super::dig::Pattern;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, Layout, Pieces};

/// Where each row, or each column, goes.
type Lines = [usize; 9];

const SAME: Lines = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const REVERSED: Lines = [8, 7, 6, 5, 4, 3, 2, 1, 0];

/// Where each cell goes.
#[derive(Clone, Copy)]
struct CellMap([Cell; 81]);

impl CellMap {
    fn new(to: impl Fn(Cell) -> Cell) -> Self {
        Self(array::from_fn(|index| to(Cell::from_index(index))))
    }

    fn of_lines(rows: Lines, columns: Lines) -> Self {
        Self::new(|cell| Cell::at(rows[cell.row()], columns[cell.column()]))
    }

    fn transposition() -> Self {
        Self::new(|cell| Cell::at(cell.column(), cell.row()))
    }

    fn cell(&self, cell: Cell) -> Cell {
        self.0[cell.index()]
    }

    fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    fn keeps(&self, layout: &Layout, pattern: Pattern) -> bool {
        layout.regions().all(|region| !layout.regions_holding(self.cells(layout.cells(region))).is_empty())
            && Cell::all().all(|cell| self.cells(pattern.orbit(cell)) == pattern.orbit(self.cell(cell)))
    }
}

/// Swaps of two lines in a band, alone or with their mirror images; swaps of two bands; and the reversal.
fn line_moves() -> Vec<Lines> {
    let swapping = |pairs: &[(usize, usize)]| {
        let mut lines = SAME;
        pairs.iter().for_each(|&(a, b)| lines.swap(a, b));
        lines
    };
    let of_two = |(a, b): (usize, usize)| {
        [
            swapping(&[(a, b)]),
            swapping(&[(3 + a, 3 + b)]),
            swapping(&[(6 + a, 6 + b)]),
            swapping(&[(a, b), (8 - a, 8 - b)]),
            swapping(&[0, 1, 2].map(|line| (3 * a + line, 3 * b + line))),
        ]
    };
    [(0, 1), (0, 2), (1, 2)].into_iter().flat_map(of_two).chain([REVERSED]).collect()
}

/// A move of the cells, and new names for the digits.
pub struct Symmetry {
    cells: CellMap,
    digits: [Digit; 9],
}

impl Symmetry {
    /// One that takes every region of the layout to a region, and keeps the pattern of the givens.
    pub fn keeping(layout: &Layout, pattern: Pattern, random: &mut Random) -> Self {
        let of_lines = line_moves().into_iter().flat_map(|lines| [(lines, SAME), (SAME, lines), (lines, lines)]);
        let all = of_lines.map(|(rows, columns)| CellMap::of_lines(rows, columns)).chain([CellMap::transposition()]);
        Self::mixing(&all.filter(|step| step.keeps(layout, pattern)).collect::<Vec<_>>(), random)
    }

    /// A turn or a reflection, which takes jigsaw pieces along.
    pub fn of_square(random: &mut Random) -> Self {
        Self::mixing(&[CellMap::of_lines(REVERSED, SAME), CellMap::transposition()], random)
    }

    fn mixing(moves: &[CellMap], random: &mut Random) -> Self {
        let mut cells = CellMap::of_lines(SAME, SAME);
        for _ in 0..random.random_range(100..102) {
            if let Some(next) = moves.choose(random) {
                cells = CellMap::new(|cell| next.cell(cells.cell(cell)));
            }
        }
        let mut digits = array::from_fn(Digit::from_index);
        digits.shuffle(random);
        Self { cells, digits }
    }

    pub fn apply(&self, board: &Board) -> Board {
        let mut values = [None; 81];
        let mut labels = [0; 81];
        let pieces = board.layout().jigsaw().unwrap_or_else(Pieces::boxes);
        for cell in Cell::all() {
            let to = self.cells.cell(cell).index();
            values[to] = board.value(cell).map(|digit| self.digits[digit.index()]);
            labels[to] = pieces.of(cell);
        }
        let layout = Layout::new(board.layout().variant(), Pieces::from_labels(&labels).ok());
        let mut moved = Board::from_values(layout, values, self.cells.cells(board.givens()));
        for Candidate { cell, digit } in board.removed().iter() {
            moved.eliminate(Candidate::new(self.cells.cell(cell), self.digits[digit.index()]));
        }
        moved
    }
}
