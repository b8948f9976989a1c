//! Jigsaw strings: 81 cells followed by a region map, and SumoCue's.

use super::error::Parsed;
use super::raw::RawPosition;
use super::{Problem, line};
use crate::grid::{Cell, Digit, Pieces};

/// Reads 81 cells and then 81 labels, joined or as two words.
pub fn parse(text: &str) -> Option<Parsed> {
    let words: Vec<&str> = text.split([' ', '\t', ',', ';', ':', '"']).filter(|word| word.len() > 60).collect();
    let (cells, map) = match words[..] {
        [word, ..] if word.len() == 162 => word.split_at_checked(81)?,
        [cells, map, ..] if cells.len() == 81 => (cells, map),
        _ => return None,
    };
    (cells.chars().all(line::is_cell) && looks_like_map(map.as_bytes())).then(|| {
        let mut raw = line::exact(cells)?;
        raw.layout.pieces = Some(map.parse()?);
        Ok(raw)
    })
}

/// In a map most cells match a neighbour, unlike in a solution, and no label is as common as a puzzle's blank.
fn looks_like_map(labels: &[u8]) -> bool {
    let matches_at = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    let is_common = |label: &u8| labels.iter().filter(|&other| other == label).count() > 14;
    matches_at(1) + matches_at(9) >= 30 && !labels.iter().any(is_common)
}

pub fn parse_sumocue(text: &str) -> Option<Parsed> {
    let (_, cells) = text.split_once("SumoCueV1")?;
    Some(sumocue(cells.split_whitespace().next().unwrap_or_default()))
}

fn sumocue(text: &str) -> Parsed {
    if text.contains('+') {
        return Err(Problem::unsupported("killer cages").into());
    }
    let records: Vec<&str> = text.split('=').skip(1).collect();
    if records.len() != 81 {
        return Err(Problem::CellCount(records.len()).into());
    }
    let mut raw = RawPosition::default();
    let mut labels = Vec::new();
    for (cell, record) in Cell::all().zip(records) {
        let (digit, label) = match *record.as_bytes() {
            [digit @ b'0'..=b'9', b'J', label] => (digit, label),
            [digit @ b'0'..=b'9'] => (digit, b'0' + Pieces::boxes().of(cell)),
            _ => return Err(Problem::damaged("SumoCue string", format_args!("{cell} is {record:?}")).into()),
        };
        raw.set(cell, Digit::from_char(digit.into()), true);
        labels.push(label);
    }
    raw.layout.pieces = Some(Pieces::from_labels(&labels)?);
    Ok(raw)
}
