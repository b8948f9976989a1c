//! Notations of nine rows. Lines become rows, rows become grids, and some runs of grids are one position.

mod block;
mod forum;
mod row;
pub mod sdk;
mod simple_sudoku;

use std::collections::VecDeque;

use super::raw::{Found, RawPosition};
use block::Block;
use sdk::Section;

pub use forum::{Annotations, forum_grid, labelled_grid};
pub use row::{Row, is_rule};

/// A grid of values, and the line where it starts.
struct HeldGrid {
    line: usize,
    raw: RawPosition,
}

/// Takes rows, and gives positions once nothing more can be added to them.
#[derive(Default)]
pub struct Grids {
    block: Block,
    /// The `.sdk` section that the rows belong to.
    section: Option<Section>,
    /// Grids that what follows may add to. There are at most two.
    held: Vec<HeldGrid>,
    done: VecDeque<Found>,
}

impl Grids {
    pub fn pop(&mut self) -> Option<Found> {
        self.done.pop_front()
    }

    /// Whether the last line was a row of a grid that is not complete.
    pub const fn lacks_rows(&self) -> bool {
        self.block.lacks_rows()
    }

    /// Whether a row would start a grid or add to one that is not complete.
    pub const fn has_room(&self) -> bool {
        self.block.is_empty() || self.lacks_rows()
    }

    pub fn take_row(&mut self, row: Row) {
        let grids = self.block.push(row);
        self.take_grids(grids);
    }

    /// Takes the line if it is a section title of an `.sdk` file or a move of an `.ss` file.
    pub fn take_keyword(&mut self, text: &str, line: usize) -> bool {
        if let Some(section) = Section::parse(text, self.section.is_some()) {
            self.end_block();
            if section == Section::Puzzle {
                self.release();
            }
            self.section = Some(section);
            return true;
        }
        if !simple_sudoku::is_record(text) {
            return false;
        }
        self.end_block();
        let Some(mut last) = self.held.pop() else { return true };
        match simple_sudoku::play(&mut last.raw, text) {
            Ok(()) => self.held.push(last),
            Err(problem) => {
                self.release();
                self.done.push_back(Found { line, parsed: Err(problem.with(last.raw)) });
            }
        }
        true
    }

    /// An empty line, which may lie between grids or inside one.
    pub fn end_paragraph(&mut self) {
        let grids = self.block.end_paragraph();
        self.take_grids(grids);
    }

    /// Something that is no part of a grid.
    pub fn end(&mut self) {
        self.end_block();
        self.release();
        self.section = None;
    }

    fn end_block(&mut self) {
        let grids = self.block.end();
        self.take_grids(grids);
    }

    fn release(&mut self) {
        self.done.extend(self.held.drain(..).map(|HeldGrid { line, raw }| Found { line, parsed: Ok(raw) }));
    }

    fn take_grids(&mut self, grids: Vec<Found>) {
        for Found { line, parsed } in grids {
            match (self.section, parsed) {
                (Some(Section::Other), _) => {}
                (Some(section @ (Section::State | Section::PencilMarks)), parsed) => {
                    self.take_section(section, line, parsed)
                }
                (_, Ok(raw)) => self.take_grid(line, raw),
                (_, parsed) => {
                    self.release();
                    self.done.push_back(Found { line, parsed });
                }
            }
        }
    }

    fn take_section(&mut self, section: Section, line: usize, parsed: super::error::Parsed) {
        // Without a puzzle, the refusal of that has been given already.
        let Some(puzzle) = self.held.pop() else { return };
        match parsed.and_then(|grid| section.add(puzzle.raw, &grid)) {
            Ok(raw) => self.held.push(HeldGrid { line: puzzle.line, raw }),
            parsed => self.done.push_back(Found { line, parsed }),
        }
    }

    fn take_grid(&mut self, line: usize, raw: RawPosition) {
        if raw.has_marks() {
            let HeldGrid { line, raw } = simple_sudoku::join_clipboard(&mut self.held, line, raw);
            self.release();
            self.done.push_back(Found { line, parsed: Ok(raw) });
            return;
        }
        if !matches!(&self.held[..], [givens] if simple_sudoku::continues(&raw, &givens.raw)) {
            self.release();
        }
        self.held.push(HeldGrid { line, raw });
    }
}
