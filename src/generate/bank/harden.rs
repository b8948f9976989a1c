//! Breeds very hard puzzles, which chance alone would take millions of tries to give.

use crate::generate::tour::tour;
use crate::generate::{GenerateError, Random, dig};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit};
use crate::position::Position;
use crate::solve::{Cancel, Cancelled};
use crate::step::Technique;
use rand::RngExt;

/// Climbs through neighbouring puzzles, now and then stepping down a little, and returns the hardest that it met.
pub fn harden(start: Position, tries: usize, random: &mut Random, cancel: &Cancel) -> Result<Position, GenerateError> {
    const LARGEST_STEP_DOWN: f64 = 0.12;
    let mut current = (resistance(&start, cancel)?, start);
    let mut best = current.clone();
    for _ in 0..tries {
        let Some(board) = dig::neighbour(current.1.board(), random) else { continue };
        let puzzle = Position::new(board)?;
        let score = resistance(&puzzle, cancel)?;
        if score >= current.0 * (1.0 - LARGEST_STEP_DOWN * random.random::<f64>().powi(2)) {
            current = (score, puzzle);
            if score > best.0 {
                best = current.clone();
            }
        }
    }
    Ok(best.1)
}

/// Once the basics are used up: how many candidates there are, for each that a supposition settles on average.
fn resistance(puzzle: &Position, cancel: &Cancel) -> Result<f64, Cancelled> {
    let stuck = tour(puzzle, Technique::HiddenPair, cancel, |_, _, _| ())?;
    let board = stuck.board();
    let settled: usize = board.candidates().iter().map(|supposed| reach(board, supposed)).sum();
    Ok(board.candidates().len().pow(2) as f64 / (settled + 1) as f64)
}

/// How many cells singles fill after the supposition, counting a contradiction as the whole grid.
fn reach(start: &Board, supposed: Candidate) -> usize {
    let (layout, mut board) = (start.layout(), start.clone());
    let (mut forced, mut scanned) = (CandidateSet::only(supposed), *start.candidates());
    while !forced.is_empty() {
        for candidate in forced.iter() {
            if !board.has(candidate) {
                return CellSet::ALL.len();
            }
            board.place(candidate);
        }
        forced =
            board.open().iter().filter_map(|cell| Some(Candidate::new(cell, board.marks(cell).single()?))).collect();
        for digit in Digit::all().filter(|&digit| scanned[digit] != board.places(digit)) {
            forced[digit] |= layout.regions().filter_map(|region| board.places_in(region, digit).single()).collect();
        }
        scanned = *board.candidates();
    }
    (start.open() - board.open()).len()
}
