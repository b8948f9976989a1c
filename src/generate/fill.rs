//! Fills an empty grid at random. It gives up in good time, because some jigsaw pieces admit no grid.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::{GenerateError, Random};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit, Layout};
use crate::solve::Cancel;
use crate::step::Truth;

/// Many short searches beat one long one, which can spend all its time behind one bad early choice.
const ATTEMPTS: usize = 400;
const PLACEMENTS_PER_ATTEMPT: usize = 1000;

pub fn grid(layout: &Arc<Layout>, random: &mut Random, cancel: &Cancel) -> Result<Board, GenerateError> {
    for _ in 0..ATTEMPTS {
        cancel.check()?;
        if let Some(grid) = attempt(layout, random) {
            return Ok(grid);
        }
    }
    Err(GenerateError::NoGrid)
}

/// One short search.
pub fn attempt(layout: &Arc<Layout>, random: &mut Random) -> Option<Board> {
    let mut budget = PLACEMENTS_PER_ATTEMPT;
    extend(Board::empty(layout.clone()), CandidateSet::EMPTY, &mut budget, random)
}

/// Backtracking: tries the candidates of the most constrained truth in random order, until the budget is spent.
fn extend(board: Board, placed: CandidateSet, budget: &mut usize, random: &mut Random) -> Option<Board> {
    let Some(truth) = most_constrained(&board, &placed) else { return Some(board) };
    let mut choices: Vec<Candidate> = truth.candidates(&board).iter().collect();
    choices.shuffle(random);
    choices.into_iter().find_map(|choice| {
        *budget = budget.checked_sub(1)?;
        let mut next = board.clone();
        next.place(choice);
        extend(next, placed | CandidateSet::only(choice), budget, random)
    })
}

/// The unmet truth with the fewest candidates, or the first that leaves no choice.
fn most_constrained(board: &Board, placed: &CandidateSet) -> Option<Truth> {
    let layout = board.layout();
    let of_cells = board.open().iter().map(|cell| (board.marks(cell).len(), Truth::Cell(cell)));
    let of_regions = layout.regions().flat_map(|region| {
        let cells: CellSet = layout.cells(region);
        let missing = Digit::all().filter(move |&digit| !placed[digit].intersects(cells));
        missing.map(move |digit| (board.places_in(region, digit).len(), Truth::Region(region, digit)))
    });
    let mut best = None;
    let mut fewest = usize::MAX;
    for (count, truth) in of_cells.chain(of_regions) {
        if count <= 1 {
            return Some(truth);
        }
        if count < fewest {
            fewest = count;
            best = Some(truth);
        }
    }
    best
}
