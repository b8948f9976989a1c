//! Why input was refused.

use std::fmt;

use super::limits;
use super::raw::RawPosition;
use super::text::printable;
use crate::grid::{Board, Cell, PiecesError};
use crate::photo::PictureError;

/// An entry that could not be read, or an input that cannot be read any further.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// From 1. A problem with the input as a whole has none.
    pub line: Option<usize>,
    pub problem: Problem,
    /// The digits of a nearly right grid, for a person to correct.
    pub partial: Option<Box<Board>>,
}

impl ReadError {
    /// Whether reading ends here. After any other error the next entry follows.
    pub const fn is_fatal(&self) -> bool {
        use Problem::*;
        matches!(
            self.problem,
            Empty
                | NoPuzzle
                | Io(_)
                | NotText
                | LongLine
                | LongGap
                | BadRun
                | TooMany
                | BadHeader(_)
                | BadXml(_)
                | HodokuSolution
                | Picture(_)
        )
    }

    pub(super) const fn new(line: Option<usize>, problem: Problem) -> Self {
        Self { line, problem, partial: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.problem.fmt(f)
    }
}

/// What is wrong. No message holds control codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("no puzzle was found: give 81 cells on one line, 9 rows of 9, a pencil-mark grid or a link")]
    NoPuzzle,
    #[error("the input cannot be read: {0}")]
    Io(String),
    #[error("this is binary data, not UTF-8 or UTF-16 text; save a spreadsheet as CSV, and unpack an archive")]
    NotText,
    #[error("the line is longer than the limit of {} MiB", limits::LINE >> 20)]
    LongLine,
    #[error("stopped at the limit of {} MiB of text without a puzzle", limits::GAP >> 20)]
    LongGap,
    #[error("stopped at the limit of {} unreadable entries in a row", limits::BAD_RUN)]
    BadRun,
    #[error("stopped at the limit of {} entries in one input", limits::ENTRIES)]
    TooMany,
    #[error("the layout cannot be used: {0}")]
    BadHeader(String),
    #[error("this is not a sound OpenSudoku or KSudoku file: {0}")]
    BadXml(String),
    #[error("this is HoDoKu's own .hsol file; open it in HoDoKu, and save the puzzle as text there")]
    HodokuSolution,
    #[error(transparent)]
    Picture(#[from] PictureError),

    #[error("a puzzle needs 81 cells, but this one has {0}")]
    CellCount(usize),
    #[error("each row needs 9 cells, but row {row} has {count}")]
    RowLength { row: usize, count: usize },
    #[error("a grid needs 9 rows, but this one has {0}; write an empty row as nine dots or zeros")]
    RowCount(usize),
    #[error("there are spare empty {0} around the grid, so its place is unclear; write 0 in its empty cells")]
    UnclearEdges(&'static str),
    #[error("{cell} holds {symbol:?}, which is neither a digit nor a blank")]
    BadCell { cell: Cell, symbol: char },
    #[error("row {row} holds {text:?}, which is neither a digit nor a blank")]
    BadRow { row: usize, text: String },
    #[error("{0:?} is not a puzzle; start the line with # if it is a comment")]
    StrayLine(String),
    #[error("this line holds more than one puzzle; put each on a line of its own")]
    SeveralPuzzles,
    #[error(transparent)]
    Regions(#[from] PiecesError),
    #[error("this puzzle uses {0}, which niceloop does not support")]
    Unsupported(String),
    #[error(
        "this puzzle has drawn {0}, whose rules cannot be read from the link; \
         if they only show diagonals or windows, name the variant with --variant"
    )]
    Drawings(&'static str),
    #[error("this {0} link holds only an id, and needs its server; open it there and export the whole puzzle")]
    NeedsServer(&'static str),
    #[error("this Solo id holds only a random seed; copy the game id, under Game > Specific, instead")]
    SoloSeed,
    #[error("this {notation} is damaged: {detail}")]
    Damaged { notation: &'static str, detail: String },
    #[error("the link unpacks to more than the limit of {} MiB", limits::UNPACKED >> 20)]
    LargeUnpacked,
    #[error("the data nests deeper than the limit of {} levels", limits::NESTING)]
    DeepNesting,
}

impl Problem {
    pub(super) fn damaged(notation: &'static str, detail: impl fmt::Display) -> Self {
        Self::Damaged { notation, detail: printable(&detail.to_string()) }
    }

    pub(super) fn unsupported(rule: impl fmt::Display) -> Self {
        Self::Unsupported(printable(&rule.to_string()))
    }

    /// Keeps what could be read along with the problem.
    pub(super) fn with(self, partial: RawPosition) -> Refusal {
        Refusal { problem: self, partial: Some(Box::new(partial)) }
    }
}

/// A parser's error, before the line and the layout are known.
#[derive(Debug)]
pub(super) struct Refusal {
    pub problem: Problem,
    pub partial: Option<Box<RawPosition>>,
}

impl<P: Into<Problem>> From<P> for Refusal {
    fn from(problem: P) -> Self {
        Self { problem: problem.into(), partial: None }
    }
}

/// What a parser makes of text that is in its notation.
pub(super) type Parsed = Result<RawPosition, Refusal>;
