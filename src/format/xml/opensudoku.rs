//! The cells of an OpenSudoku game.

use crate::format::error::Parsed;
use crate::format::raw::RawPosition;
use crate::format::{Problem, line};
use crate::grid::{Cell, Digit, DigitSet};

const NOTATION: &str = "OpenSudoku game";

pub fn game(data: &str) -> Parsed {
    let Some(versioned) = data.strip_prefix("version:") else { return line::exact(data) };
    let (version, records) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or((versioned, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Problem::unsupported(format_args!("version {version} of OpenSudoku's cells")).into()),
    };
    let fields: Vec<&str> = records.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * width {
        return Err(
            Problem::damaged(NOTATION, format_args!("it has {} fields, not {}", fields.len(), 81 * width)).into()
        );
    }
    // Later versions have two kinds of marks. The second stands for the candidates only if the first is unused.
    let marks_field = if width > 3 && fields.chunks(width).all(|record| record[1] == "0") { 2 } else { 1 };
    let mut raw = RawPosition::default();
    for (cell, record) in Cell::all().zip(fields.chunks(width)) {
        let damaged = || Problem::damaged(NOTATION, format_args!("{cell} is {:?}", record.join("|")));
        let value = record[0].parse().ok().filter(|&value| value <= 9).ok_or_else(damaged)?;
        raw.set(cell, Digit::new(value), record[width - 1] == "0");
        raw.marks[cell.index()] = match version {
            "1" => record[1].chars().filter_map(Digit::from_char).collect(),
            _ => DigitSet::from_mask(record[marks_field].parse().map_err(|_| damaged())?),
        };
    }
    Ok(raw)
}
