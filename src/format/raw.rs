//! What a notation says about a position, before the layout is settled.

use std::sync::Arc;

use super::error::Parsed;
use super::text::printable;
use super::{Defaults, Entry};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Layout, Pieces, Variant};

pub type Values = [Option<Digit>; 81];

/// The parts of a layout that the input states. Boxes are stated as [`Pieces::boxes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedLayout {
    pub variant: Option<Variant>,
    pub pieces: Option<Pieces>,
}

impl StatedLayout {
    pub fn with_boxes(variant: Variant) -> Self {
        Self { variant: Some(variant), pieces: Some(Pieces::boxes()) }
    }

    pub fn or(self, other: Self) -> Self {
        Self { variant: self.variant.or(other.variant), pieces: self.pieces.or(other.pieces) }
    }

    pub fn or_defaults(self, defaults: &Defaults) -> Defaults {
        Defaults { variant: self.variant.unwrap_or(defaults.variant), jigsaw: self.pieces.or(defaults.jigsaw) }
    }
}

/// What a cell with one mark is, when no open peer lists that digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SingleMark {
    Candidate,
    Placed,
    Given,
}

#[derive(Clone, Debug)]
pub struct RawPosition {
    pub values: Values,
    /// The filled cells that are not givens.
    pub placed: CellSet,
    /// As written. A cell without any gets what the values allow.
    pub marks: [DigitSet; 81],
    pub single_mark: SingleMark,
    pub removed: CandidateSet,
    pub layout: StatedLayout,
    pub title: Option<String>,
}

/// A position or a refusal, and the line where it starts.
pub struct Found {
    pub line: usize,
    pub parsed: Parsed,
}

impl Default for RawPosition {
    fn default() -> Self {
        Self::of_givens([None; 81])
    }
}

impl RawPosition {
    pub fn of_givens(values: Values) -> Self {
        Self {
            values,
            placed: CellSet::EMPTY,
            marks: [DigitSet::EMPTY; 81],
            single_mark: SingleMark::Candidate,
            removed: CandidateSet::EMPTY,
            layout: StatedLayout::default(),
            title: None,
        }
    }

    pub fn set(&mut self, cell: Cell, value: Option<Digit>, is_given: bool) {
        self.values[cell.index()] = value;
        if value.is_some() && !is_given {
            self.placed.insert(cell);
        }
    }

    /// Places these digits in the cells that are still open.
    pub fn place_all(&mut self, values: &Values) {
        for cell in Cell::all() {
            if self.values[cell.index()].is_none() {
                self.set(cell, values[cell.index()], false);
            }
        }
    }

    pub fn set_title(&mut self, text: &str) {
        self.title = Some(printable(text)).filter(|title| !title.is_empty());
    }

    pub fn has_marks(&self) -> bool {
        self.marks != [DigitSet::EMPTY; 81]
    }

    /// The values, with each single mark counted as one.
    pub fn digits(&self) -> Values {
        std::array::from_fn(|index| self.values[index].or(self.marks[index].single()))
    }

    pub fn into_entry(mut self, layout: Arc<Layout>, line: usize) -> Entry {
        if self.single_mark != SingleMark::Candidate {
            self.place_single_marks(&layout);
        }
        let mut board = Board::from_values(layout, self.values, CellSet::ALL - self.placed);
        board.eliminate_all(&self.removed);
        let has_partial_marks = self.has_marks() && self.keep_only_marks(&mut board);
        Entry { board, line, title: self.title, has_partial_marks, reading: None }
    }

    fn place_single_marks(&mut self, layout: &Layout) {
        for cell in Cell::all() {
            let Some(digit) = self.marks[cell.index()].single() else { continue };
            let lists_it =
                |peer: Cell| self.marks[peer.index()].is_several() && self.marks[peer.index()].contains(digit);
            if self.values[cell.index()].is_none() && !layout.peers(cell).iter().any(lists_it) {
                self.set(cell, Some(digit), self.single_mark == SingleMark::Given);
            }
        }
    }

    /// Returns whether the marks look partial: they skip cells, or leave digits without a place in several regions.
    fn keep_only_marks(&self, board: &mut Board) -> bool {
        let marked: CellSet = board.open().iter().filter(|cell| !self.marks[cell.index()].is_empty()).collect();
        let unmarked = board.clone();
        for cell in marked.iter() {
            let unlisted = board.marks(cell) - self.marks[cell.index()];
            unlisted.iter().for_each(|digit| board.eliminate(Candidate::new(cell, digit)));
        }
        let regions = board.layout().regions().map(|region| board.layout().cells(region));
        let lacking = regions.filter(|&cells| board.marks_of_all(cells) != unmarked.marks_of_all(cells)).count();
        // One slip can empty a digit from each region of its cell, so that much is a mistake and not a style.
        *board != unmarked && (marked != board.open() || lacking > 3)
    }
}

/// Whether every digit of `earlier` is in the same cell of `later`.
pub fn extends(later: &Values, earlier: &Values) -> bool {
    earlier.iter().zip(later).all(|(earlier, later)| earlier.is_none() || earlier == later)
}

pub fn is_full(values: &Values) -> bool {
    values.iter().all(Option::is_some)
}
