//! Turns a full grid into a puzzle, and a puzzle into a neighbouring one.

use rand::seq::{IteratorRandom, SliceRandom};

use super::Random;
use crate::brute::{self, Solutions};
use crate::grid::{Board, Candidate, Cell, CellSet, Layout};
use crate::position::Position;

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
    let values =
        std::array::from_fn(|index| board.values()[index].filter(|_| givens.contains(Cell::from_index(index))));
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

/// The puzzle with one given exchanged for another, or failing that for a few digits of the same solution.
pub fn neighbour(position: &Position, random: &mut Random) -> Board {
    const TRIES: usize = 16;
    let start = position.board().start();
    let dropped: CellSet = start.givens().iter().choose(random).into_iter().collect();
    let mut board = with_givens(&start, start.givens() - dropped);
    let mut additions: Vec<Candidate> =
        board.candidates().iter().filter(|added| start.value(added.cell) != Some(added.digit)).collect();
    additions.shuffle(random);
    let exchanged = additions.iter().take(TRIES).find_map(|&added| {
        let mut changed = board.clone();
        changed.place(added);
        is_proper(&changed).then_some(changed)
    });
    let changed = exchanged.unwrap_or_else(|| {
        for added in additions.into_iter().filter(|&added| position.solution().contains(added)) {
            board.place(added);
            if is_proper(&board) {
                return board;
            }
        }
        start.clone()
    });
    puzzle(&changed, Pattern::Any, fewest_givens(start.layout()), random)
}
