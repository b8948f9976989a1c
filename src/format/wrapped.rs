//! Joins a run of 81 or 729 cells that a narrow screen or an email broke into lines.

use std::mem;

use super::line::is_usual_cell;
use super::sukaku;
use crate::grid::Candidate;

/// A shorter line is a row of a grid, unless it ends a run.
const NARROWEST: usize = 16;

/// A line of text, and its number.
type Numbered = (usize, String);

/// Lines that may be the start of one run.
#[derive(Default)]
pub struct Wrapped {
    lines: Vec<Numbered>,
    cells: String,
}

impl Wrapped {
    /// Whether the line is held back as a part of the run.
    pub fn hold(&mut self, number: usize, text: &str) -> bool {
        let part = text.trim();
        let length = self.cells.len() + part.len();
        let is_first = self.lines.is_empty();
        let ends_run = matches!(length, 81 | Candidate::COUNT);
        let is_wide_enough = part.len() >= NARROWEST || (ends_run && !part.is_empty());
        let is_sukaku = || length <= Candidate::COUNT && sukaku::starts_with(self.cells.bytes().chain(part.bytes()));
        let fits = length < 81 || (length == 81 && !is_first) || is_sukaku();
        let is_held = is_wide_enough && fits && part.chars().all(is_usual_cell);
        if is_held {
            self.cells += part;
            self.lines.push((number, text.to_owned()));
        }
        is_held
    }

    pub fn is_whole(&self) -> bool {
        self.cells.len() == if sukaku::starts_with(self.cells.bytes()) { Candidate::COUNT } else { 81 }
    }

    pub const fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The run as one line if it is whole, or else the lines as they were written.
    pub fn release(&mut self) -> Vec<Numbered> {
        let is_whole = self.is_whole();
        let Self { lines, cells } = mem::take(self);
        match lines.first() {
            Some(&(number, _)) if is_whole => vec![(number, cells)],
            _ => lines,
        }
    }
}
