//! The 729-character string: nine places for each cell, one for each digit.

use super::Problem;
use super::error::Parsed;
use super::line::is_blank;
use super::raw::{RawPosition, SingleMark};
use crate::grid::{Board, Candidate, Cell, Digit, DigitSet};

const NOTATION: &str = "Sukaku string";

pub fn parse(text: &str) -> Parsed {
    let count = text.chars().count();
    if count != Candidate::COUNT {
        return Err(Problem::damaged(NOTATION, format_args!("it has {count} characters, not 729")).into());
    }
    let mut raw = RawPosition { single_mark: SingleMark::Given, ..RawPosition::default() };
    let places = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
    for ((cell, digit), symbol) in places.zip(text.chars()) {
        if symbol == digit.to_char() {
            raw.marks[cell.index()].insert(digit);
        } else if !is_blank(symbol) {
            return Err(Problem::damaged(NOTATION, format_args!("{cell} has {symbol:?} where {digit} belongs")).into());
        }
    }
    match Cell::all().find(|cell| raw.marks[cell.index()].is_empty()) {
        Some(cell) => Err(Problem::damaged(NOTATION, format_args!("{cell} has no candidate")).into()),
        None => Ok(raw),
    }
}

/// Whether a Sukaku string could begin so. The 81 cells of a proper puzzle never could.
pub fn starts_with(symbols: impl Iterator<Item = u8>) -> bool {
    let mut has_candidate = false;
    symbols.zip((b'1'..=b'9').cycle()).all(|(symbol, digit)| {
        has_candidate = symbol == digit || (has_candidate && digit != b'1');
        (symbol == digit || is_blank(symbol.into())) && (has_candidate || digit != b'9')
    })
}

pub fn write(board: &Board) -> String {
    let cells = Cell::all().map(|cell| board.value(cell).map_or(board.marks(cell), DigitSet::only));
    cells
        .flat_map(|digits| Digit::all().map(move |digit| if digits.contains(digit) { digit.to_char() } else { '.' }))
        .collect()
}
