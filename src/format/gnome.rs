//! GNOME Sudoku's saved games and shared puzzles.

use serde::Deserialize;

use super::Problem;
use super::error::Parsed;
use super::raw::RawPosition;
use crate::grid::{Cell, Digit};

const NOTATION: &str = "GNOME Sudoku game";
/// No puzzle has fewer, so a shorter string is a comment.
const FEWEST_GIVENS: usize = 17;

#[derive(Deserialize)]
struct SavedGame {
    cells: Vec<SavedCell>,
}

#[derive(Deserialize)]
struct SavedCell {
    position: [usize; 2],
    value: u8,
    fixed: bool,
    earmarks: Vec<u8>,
}

pub fn parse_saved(text: &str) -> Option<Parsed> {
    (text.starts_with('{') && text.contains("\"earmarks\"")).then(|| {
        let game: SavedGame = serde_json::from_str(text).map_err(|error| Problem::damaged(NOTATION, error))?;
        let mut raw = RawPosition::default();
        for SavedCell { position: [row, column], value, fixed, earmarks } in game.cells {
            if row > 8 || column > 8 || value > 9 {
                return Err(Problem::unsupported("a grid larger than 9 by 9").into());
            }
            let cell = Cell::at(row, column);
            raw.set(cell, Digit::new(value), fixed);
            raw.marks[cell.index()] = earmarks.into_iter().filter_map(Digit::new).collect();
        }
        Ok(raw)
    })
}

/// Reads `#`, how often each digit is given, and then the cells of each digit. Anything else after `#` is a comment.
pub fn parse_shared(text: &str) -> Option<RawPosition> {
    let number = |code: u8| usize::from(code).checked_sub(33).filter(|&number| number < 81);
    let numbers: Vec<usize> = text.strip_prefix('#')?.bytes().map(number).collect::<Option<_>>()?;
    let (pairs, places) = numbers.split_at_checked(5)?;
    let counts = pairs.iter().flat_map(|pair| [pair % 9, pair / 9]);
    let digits: Vec<Digit> = Digit::all().zip(counts).flat_map(|(digit, count)| vec![digit; count]).collect();
    let mut raw = RawPosition::default();
    for (&digit, place) in digits.iter().zip(places) {
        raw.set(Cell::at(place % 9, place / 9), Some(digit), true);
    }
    let givens = raw.values.iter().flatten().count();
    (givens == digits.len() && givens == places.len() && givens >= FEWEST_GIVENS).then_some(raw)
}
