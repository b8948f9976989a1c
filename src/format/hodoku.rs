//! HoDoKu's library line: `:technique:digits:cells:deleted:eliminations:placements:extra`.

use std::fmt::Write;

use super::error::Parsed;
use super::raw::RawPosition;
use super::{Problem, line};
use crate::grid::{Board, Candidate, Cell, Digit};

pub fn parse(text: &str) -> Option<Parsed> {
    let Some(start) = text.match_indices(':').map(|(at, _)| at).find(|&at| is_start(&text[at..])) else {
        return without_header(text);
    };
    let mut fields = text[start..].split(':').skip(3);
    Some(position(fields.next()?, fields.next().unwrap_or_default()))
}

/// Reads `cells:deleted`. With no `+` among the cells, a number after them may be a rating, so it must fit the grid.
fn without_header(text: &str) -> Option<Parsed> {
    let is_cells = |word: &&str| {
        let cells = || word.chars().filter(|&symbol| symbol != '+');
        cells().count() == 81 && cells().all(line::is_usual_cell) && !word.ends_with('+')
    };
    let cells = text.split([' ', '\t', ':', '"']).find(is_cells)?;
    let after = text.split_once(cells)?.1.strip_prefix(':').unwrap_or_default();
    let parsed = position(cells, after.split([':', '"', '#']).next()?);
    let deletes_candidates = |raw: &RawPosition| raw.removed.iter().any(|gone| raw.values[gone.cell.index()].is_none());
    (cells.contains('+') || parsed.as_ref().is_ok_and(deletes_candidates)).then_some(parsed)
}

/// Whether the text starts with a technique's code, its digits, and a field long enough for the cells.
fn is_start(text: &str) -> bool {
    let mut fields = text.split(':').skip(1);
    let mut next_is = |fits: fn(&str) -> bool| fields.next().is_some_and(fits);
    next_is(|code| code.len() <= 12 && !code.contains(' '))
        && next_is(|digits| digits.len() <= 12 && !digits.contains(' '))
        && next_is(|cells| cells.len() >= 40 && cells.starts_with(|first| first == '+' || line::is_cell(first)))
        && fields.next().is_some()
}

fn position(cells: &str, deleted: &str) -> Parsed {
    let mut raw = line::exact(&cells.replace('+', ""))?;
    let mut before = 0;
    for run in cells.split('+') {
        before += run.len();
        if raw.values.get(before).is_some_and(Option::is_some) {
            raw.placed.insert(Cell::from_index(before));
        }
    }
    for triple in deleted.split_whitespace() {
        let digits: Option<Vec<Digit>> = triple.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else {
            let detail = format_args!("the deleted candidate {triple:?} is not a digit, a row and a column");
            return Err(Problem::damaged("HoDoKu library line", detail).with(raw));
        };
        raw.removed.insert(Candidate::new(Cell::at(row.index(), column.index()), digit));
    }
    Ok(raw)
}

pub fn write(board: &Board) -> String {
    let mut text = String::from(":0000:x:");
    for cell in Cell::all() {
        if board.value(cell).is_some() && !board.givens().contains(cell) {
            text.push('+');
        }
        text.push(board.value(cell).map_or('.', Digit::to_char));
    }
    text.push(':');
    for Candidate { cell, digit } in board.removed().iter() {
        let _ = write!(text, "{digit}{}{} ", cell.row() + 1, cell.column() + 1);
    }
    text.trim_end().to_owned() + "::"
}
