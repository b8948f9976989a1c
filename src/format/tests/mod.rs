//! Tests of reading and writing, and what they share.

mod desktop;
mod fuzz;
mod grids;
mod limits;
mod lines;
mod links;
mod round_trip;
mod untidy;

use super::{Defaults, Entry, Format, ReadError, read, write};
use crate::grid::{Board, Candidate};

/// Two of the worked examples. Each has one solution.
const PUZZLE: &str = "..21.87....1.....2.7.4521.....3..586..89.........8...3.....1..9754.2.8.1.19.7.65.";
const OTHER: &str = ".45..728.6.34..9..2..59..7...7.....98.6..5.37.3.9..16...8...34.........6..43...91";
const MAP: &str = "111111222111222222333333444333444444555555555666666777666777777888888999888999999";

fn results(text: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    read(text.as_ref(), &Defaults::default()).collect()
}

#[track_caller]
fn entries(text: impl AsRef<[u8]>) -> Vec<Entry> {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    results(text).into_iter().collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{error}, in:\n{shown}"))
}

/// The 81 cells of every position in the text.
#[track_caller]
fn puzzles(text: impl AsRef<[u8]>) -> Vec<String> {
    entries(text).iter().map(|entry| write(&entry.board, Format::Line)).collect()
}

/// The text's only position.
#[track_caller]
fn board(text: impl AsRef<[u8]>) -> Board {
    let [entry] = entries(text).try_into().unwrap();
    entry.board
}

/// The text's only error.
#[track_caller]
fn error(text: impl AsRef<[u8]>) -> ReadError {
    let [result] = results(text).try_into().unwrap();
    result.unwrap_err()
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, words: &str) {
    let message = error(text).to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

fn solution() -> String {
    let position = crate::position::Position::new(board(PUZZLE)).unwrap();
    crate::grid::Cell::all().map(|cell| position.solution().digit(cell).to_char()).collect()
}

/// [`PUZZLE`] with 4 placed in r1c1, and 3 removed from r2c1.
fn in_progress() -> Board {
    let mut board = board(PUZZLE);
    board.place(Candidate::parse("4r1c1").unwrap());
    board.eliminate(Candidate::parse("3r2c1").unwrap());
    board
}

/// Nine lines, each made by `row` from its number and its cells.
fn rows(cells: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    (1..).zip(cells.chunks(9)).map(|(number, cells)| row(number, cells.to_vec()) + "\n").collect()
}

fn compact(cells: &str) -> String {
    rows(cells, |_, cells| cells.concat())
}

/// As a spreadsheet saves it, with empty fields for blanks.
fn sheet(cells: &str, separator: &str) -> String {
    rows(cells, |_, cells| cells.join(separator).replace('.', ""))
}

/// As Simple Sudoku draws it.
fn framed(cells: &str) -> String {
    let row = |number: usize, cells: Vec<String>| {
        let rule = if matches!(number, 3 | 6) { "\n |---+---+---|" } else { "" };
        format!(" |{}|{}|{}|{rule}", cells[..3].concat(), cells[3..6].concat(), cells[6..].concat())
    };
    format!(" *-----------*\n{} *-----------*\n", rows(cells, row))
}
