//! Sudoku Exchange's links, and their packing of digits, which SudokuPad shares.

use super::{after, link_only, parameter};
use crate::format::error::Parsed;
use crate::format::{Problem, line};

pub fn parse(text: &str) -> Option<Parsed> {
    let data = parameter(link_only(after(text, "sudokuexchange.com/")?), "s")?;
    if data.len() >= 81 || data.chars().all(line::is_cell) {
        return Some(line::exact(data));
    }
    let (cells, rest) = unpack(data);
    Some(match rest.trim_end_matches('.') {
        "" => line::exact(&cells),
        rest => Err(Problem::damaged("Sudoku Exchange link", format_args!("{rest:?} is left over")).into()),
    })
}

/// The cells at the start of the text, until there are 81 or the packing ends, and the text after them.
pub fn unpack(text: &str) -> (String, &str) {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut cells = String::new();
    let mut rest = text;
    while let Some(position) = rest.chars().next().and_then(|symbol| ALPHABET.find(symbol)).filter(|_| cells.len() < 81)
    {
        cells.push(char::from(b'0' + (position % 10) as u8));
        cells.push_str(&"0".repeat(position / 10));
        rest = &rest[1..];
    }
    (cells, rest)
}
