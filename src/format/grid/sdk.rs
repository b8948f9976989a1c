//! The sections of an `.sdk` file.

use crate::format::error::Parsed;
use crate::format::raw::{RawPosition, extends};
use crate::format::{Problem, line};
use crate::grid::{Board, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Puzzle,
    State,
    PencilMarks,
    /// Such as `[Colours]`, which looks like a puzzle and is not one.
    Other,
}

impl Section {
    /// An unknown word in brackets is a section only after a known one.
    pub fn parse(text: &str, is_in_section: bool) -> Option<Self> {
        match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" if is_in_section => Some(Self::State),
            "pencilmarks" if is_in_section => Some(Self::PencilMarks),
            name => (is_in_section && name.chars().all(char::is_alphabetic)).then_some(Self::Other),
        }
    }

    /// The puzzle, with what the grid of this section adds to it.
    pub fn add(self, mut puzzle: RawPosition, grid: &RawPosition) -> Parsed {
        if self == Self::PencilMarks {
            puzzle.marks = std::array::from_fn(|index| grid.values[index].map_or(grid.marks[index], DigitSet::only));
        } else if extends(&grid.values, &puzzle.values) {
            puzzle.place_all(&grid.values);
        } else {
            return Err(Problem::damaged(".sdk file", "its [State] changes a given of its [Puzzle]").with(puzzle));
        }
        Ok(puzzle)
    }
}

pub fn write(board: &Board) -> String {
    let rows = |board: &Board| {
        let cells = line::write(board.values());
        (0..9).map(|row| &cells[row * 9..][..9]).collect::<Vec<_>>().join("\r\n")
    };
    let puzzle = rows(&board.start());
    let state = rows(board);
    if puzzle == state { puzzle } else { format!("[Puzzle]\r\n{puzzle}\r\n[State]\r\n{state}") }
}
