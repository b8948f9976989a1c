//! Turns a full grid into a puzzle, and a puzzle into a neighbouring one.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::Random;
use crate::brute::{self, Solutions};
use crate::grid::{Board, Candidate, Cell, CellSet, Layout};

/// How the givens are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Any,
    /// They look the same after a half turn.
    HalfTurn,
}

impl Pattern {
    /// The cells that are given or open together with this one.
    pub fn orbit(self, cell: Cell) -> CellSet {
        match self {
            Self::Any => CellSet::only(cell),
            Self::HalfTurn => [cell, Cell::from_index(80 - cell.index())].into_iter().collect(),
        }
    }
}

/// Extra regions allow very few givens, but such puzzles are slow to prove and no fun to solve.
pub fn fewest_givens(layout: &Layout) -> usize {
    let variant = layout.variant();
    match [variant.diagonal, variant.windoku, layout.jigsaw().is_some()].into_iter().filter(|&has| has).count() {
        0 => 17,
        1 => 20,
        _ => 16,
    }
}

/// The puzzle whose givens are the board's digits in these cells.
pub fn with_givens(board: &Board, givens: CellSet) -> Board {
    let values = std::array::from_fn(|index| board.values()[index].filter(|_| givens.has(Cell::from_index(index))));
    Board::from_values(board.layout().clone(), values, givens)
}

fn is_proper(board: &Board) -> bool {
    matches!(brute::solve(board), Solutions::One(_))
}

/// Takes digits away in random order, for as long as one solution and `fewest` givens are left.
pub fn puzzle(board: &Board, pattern: Pattern, fewest: usize, random: &mut Random) -> Board {
    let mut givens = CellSet::ALL - board.open();
    let mut order: Vec<Cell> = givens.iter().filter(|&cell| pattern.orbit(cell).first() == Some(cell)).collect();
    order.shuffle(random);
    for cell in order {
        let fewer = givens - pattern.orbit(cell);
        if fewer.len() >= fewest && is_proper(&with_givens(board, fewer)) {
            givens = fewer;
        }
    }
    with_givens(board, givens)
}

/// A puzzle with one given exchanged for another, and then any that are not needed taken away.
pub fn neighbour(start: &Board, random: &mut Random) -> Option<Board> {
    const TRIES: usize = 24;
    let dropped = start.givens().iter().choose(random)?;
    let loose = with_givens(start, start.givens().without(dropped));
    let additions: Vec<Candidate> = loose.candidates().iter().collect();
    let changed = (0..TRIES).find_map(|_| {
        let added = *additions.choose(random).filter(|added| start.value(added.cell) != Some(added.digit))?;
        let mut board = loose.clone();
        board.place(added);
        is_proper(&board).then_some(board)
    })?;
    Some(puzzle(&changed, Pattern::Any, fewest_givens(start.layout()), random))
}
