//! A position as the JSON object that `show` and `generate` print.

use serde::{Deserialize, Serialize};

use super::error::Parsed;
use super::raw::StatedLayout;
use super::{Problem, header, hodoku, line};
use crate::grid::{Board, Cell, Pieces};

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    givens: String,
    values: String,
    candidates: Vec<String>,
    variant: String,
    regions: Option<String>,
    /// The HoDoKu library line.
    line: String,
}

impl Record {
    pub fn new(board: &Board) -> Self {
        Self {
            givens: line::write(board.start().values()),
            values: line::write(board.values()),
            candidates: Cell::all().map(|cell| board.marks(cell).to_string()).collect(),
            variant: board.layout().variant().to_string(),
            regions: board.layout().jigsaw().map(|pieces| pieces.to_string()),
            line: hodoku::write(board),
        }
    }

    fn into_raw(self) -> Parsed {
        let mut raw = hodoku::parse(&self.line).ok_or(Problem::damaged("JSON object", "`line` is no position"))??;
        let pieces = self.regions.map_or(Ok(Pieces::boxes()), |map| map.parse())?;
        raw.layout = StatedLayout { variant: Some(header::variant(&self.variant)?), pieces: Some(pieces) };
        Ok(raw)
    }
}

pub(super) fn parse(text: &str) -> Option<Parsed> {
    text.starts_with('{').then(|| serde_json::from_str(text).ok().map(Record::into_raw))?
}
