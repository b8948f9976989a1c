//! Cuts a run of rows into grids, leaving out headers, labels and padding.

use std::mem;

use super::row::{self, Row, Token};
use crate::brute::{self, Solutions};
use crate::format::Problem;
use crate::format::error::Parsed;
use crate::format::raw::{Found, RawPosition};
use crate::grid::{Board, CellSet, Digit, DigitSet, Layout};

/// Grids that follow each other with nothing between are cut off in runs of about this many rows.
const LONG_RUN: usize = 900;
/// Fewer rows than this are numbers in prose, not a spoilt grid.
const FEWEST_ROWS: usize = 3;

/// Rows that are not yet known to be complete.
#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// How many of them came before the last empty line.
    earlier: usize,
}

impl Block {
    pub fn push(&mut self, row: Row) -> Vec<Found> {
        self.rows.push(row);
        let count = self.rows.len();
        let is_between_grids = || self.rows.iter().filter(|row| !row.is_void()).count() % 9 == 0;
        if count >= 2 * LONG_RUN || (count >= LONG_RUN && is_between_grids()) { self.end() } else { Vec::new() }
    }

    pub const fn lacks_rows(&self) -> bool {
        self.earlier < self.rows.len() && self.rows.len() < 9
    }

    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Empty lines may part the bands of a grid, or even its rows, so too few rows wait for more.
    pub fn end_paragraph(&mut self) -> Vec<Found> {
        if self.rows.len() >= 9 {
            return self.end();
        }
        self.earlier = self.rows.len();
        Vec::new()
    }

    pub fn end(&mut self) -> Vec<Found> {
        let mut rows = mem::take(&mut self.rows);
        let earlier = mem::take(&mut self.earlier);
        // A last paragraph that is about a grid's worth does not make up for a short one before it.
        let is_separate = rows.len() > 9 && rows.len() - earlier >= 8;
        let last = rows.split_off(if is_separate { earlier } else { 0 });
        [rows, last].into_iter().flat_map(grids).collect()
    }
}

fn grids(mut rows: Vec<Row>) -> Vec<Found> {
    if rows.iter().filter(|row| !row.is_void() && !row.is_short()).count() < FEWEST_ROWS {
        return Vec::new();
    }
    drop_margins(&mut rows);
    let voids: Vec<bool> = rows.iter().map(Row::is_void).collect();
    let read = |kept: &[usize]| -> Vec<Found> {
        kept.chunks(9).map(|nine| grid(&nine.iter().map(|&index| rows[index].clone()).collect::<Vec<_>>())).collect()
    };
    let parsed = match &without_padding(&voids)[..] {
        [] => Err(Problem::RowCount(rows.len()).with(partial(&rows))),
        [kept] => return read(kept),
        ways => {
            let readings = ways.iter().flat_map(|kept| read(kept)).filter_map(|found| found.parsed.ok());
            only_proper(readings).ok_or_else(|| Problem::UnclearEdges("rows").with(partial(&rows)))
        }
    };
    vec![Found { line: rows[0].line, parsed }]
}

/// Of the places where a grid with an empty edge could lie, the only one that makes it a classic puzzle.
fn only_proper(readings: impl Iterator<Item = RawPosition>) -> Option<RawPosition> {
    let board = |raw: &RawPosition| Board::from_values(Layout::classic(), raw.digits(), CellSet::ALL);
    let mut proper = readings.filter(|raw| matches!(brute::solve(&board(raw)), Solutions::One(_)));
    proper.next().filter(|_| proper.next().is_none())
}

/// Takes off the spare rows at either end that are dates, titles or column numbers.
fn drop_margins(rows: &mut Vec<Row>) {
    let width = rows[rows.len() / 2].tokens.len();
    let is_odd = |row: &Row| row.stray.is_some() || row.tokens.len() != width;
    let filled = |rows: &[Row]| rows.iter().filter(|row| !row.is_void()).count();
    let has_spare = |rows: &[Row]| rows.len() > 9 && filled(rows) % 9 != 0;
    while has_spare(rows) && is_odd(&rows[0]) {
        rows.remove(0);
    }
    while has_spare(rows) && rows.pop_if(|row| is_odd(row)).is_some() {}
    let is_numbers = |row: &Row| is_count(row.tokens.iter().copied().filter(|&token| token != Token::Void));
    let has_empty_row_inside = rows.len() == 10 && !rows[9].is_void();
    if let Some(first) = rows.iter().position(|row| !row.is_void())
        && is_numbers(&rows[first])
        && (has_spare(rows) || (first == 0 && has_empty_row_inside))
    {
        rows.drain(..=first);
    }
    if has_spare(rows) {
        rows.pop_if(|row| is_numbers(row));
    }
}

/// Whether the tokens count nine rows or columns, from 1 or from 0.
fn is_count(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    let numbers = Digit::all().map(|digit| Token::Digits(DigitSet::only(digit)));
    tokens.clone().eq(numbers.clone()) || tokens.eq([Token::Blank].into_iter().chain(numbers.take(8)))
}

/// Each way of choosing the rows, or the columns, that belong to grids, given which ones are wholly empty.
fn without_padding(voids: &[bool]) -> Vec<Vec<usize>> {
    let count = voids.len();
    let filled: Vec<usize> = (0..count).filter(|&index| !voids[index]).collect();
    let (Some(&first), Some(&last), 9..) = (filled.first(), filled.last(), count) else { return Vec::new() };
    if filled.len().is_multiple_of(9) {
        vec![filled]
    } else if last - first < 9 {
        (last.saturating_sub(8)..=first.min(count - 9)).map(|start| (start..start + 9).collect()).collect()
    } else if count == 11 && voids[3] && voids[7] {
        vec![(0..count).filter(|index| index % 4 != 3).collect()]
    } else if count.is_multiple_of(9) {
        vec![(0..count).collect()]
    } else {
        Vec::new()
    }
}

/// Reads nine rows. A refusal points at the row that is wrong.
fn grid(rows: &[Row]) -> Found {
    let refuse = |row: &Row, problem: Problem| Found { line: row.line, parsed: Err(problem.with(partial(rows))) };
    let numbered = || (1..).zip(rows);
    if let Some((number, row, text)) = numbered().find_map(|(number, row)| Some((number, row, row.stray.clone()?))) {
        return refuse(row, Problem::BadRow { row: number, text });
    }
    let Some((number, row)) = numbered().find(|(_, row)| row.tokens.len() != 9) else {
        return Found { line: rows[0].line, parsed: Ok(partial(rows)) };
    };
    match from_wide_rows(rows) {
        Some(parsed) => Found { line: rows[0].line, parsed },
        None => refuse(row, Problem::RowLength { row: number, count: row.tokens.len() }),
    }
}

/// Reads rows that are all too long by the same columns of row numbers or of padding.
fn from_wide_rows(rows: &[Row]) -> Option<Parsed> {
    let width = rows[0].tokens.len();
    if rows.iter().any(|row| row.tokens.len() != width) {
        return None;
    }
    let column = |index: usize| rows.iter().map(move |row| row.tokens[index]);
    let start = usize::from(is_count(column(0)));
    let voids: Vec<bool> = (start..width).map(|index| column(index).all(|token| token == Token::Void)).collect();
    let read = |kept: &Vec<usize>| {
        row::raw_position(rows.iter().flat_map(|row| kept.iter().map(|index| row.tokens[start + index])))
    };
    match &without_padding(&voids)[..] {
        [] => None,
        [kept] => (kept.len() == 9).then(|| Ok(read(kept))),
        ways => {
            Some(only_proper(ways.iter().map(read)).ok_or_else(|| Problem::UnclearEdges("columns").with(partial(rows))))
        }
    }
}

/// The first nine cells of each row, filled out with blanks.
fn partial(rows: &[Row]) -> RawPosition {
    row::raw_position(rows.iter().flat_map(|row| row.tokens.iter().copied().chain([Token::Blank; 9]).take(9)))
}
