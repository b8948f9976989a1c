//! Cuts a run of rows into grids, leaving out headers, labels and padding.

use std::mem;

use super::row::{self, Row, Token};
use crate::format::Problem;
use crate::format::draft::{Draft, Found};
use crate::format::error::Parsed;
use crate::grid::{Digit, DigitSet};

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

    /// Empty lines may part the bands of a grid, or even its rows, so too few rows wait for more.
    pub fn end_paragraph(&mut self) -> Vec<Found> {
        if self.rows.len() >= 9 {
            return self.end();
        }
        self.earlier = self.rows.len();
        Vec::new()
    }

    pub fn end(&mut self) -> Vec<Found> {
        let (mut rows, earlier) = (mem::take(&mut self.rows), mem::take(&mut self.earlier));
        // A last paragraph that is about a grid's worth does not make up for a short one before it.
        let is_separate = rows.len() > 9 && rows.len() - earlier >= 8;
        let last = rows.split_off(if is_separate { earlier } else { 0 });
        [rows, last].into_iter().flat_map(grids).collect()
    }
}

fn grids(mut rows: Vec<Row>) -> Vec<Found> {
    if rows.iter().filter(|row| !row.is_void()).count() < FEWEST_ROWS {
        return Vec::new();
    }
    drop_margins(&mut rows);
    let voids: Vec<bool> = rows.iter().map(Row::is_void).collect();
    match without_padding(&voids) {
        Ok(kept) => {
            let kept: Vec<Row> = kept.into_iter().map(|index| rows[index].clone()).collect();
            kept.chunks(9).map(grid).collect()
        }
        Err(misfit) => {
            let problem =
                if misfit == Misfit::Count { Problem::RowCount(rows.len()) } else { Problem::UnclearEdges("rows") };
            vec![Found { line: rows[0].line, parsed: Err(problem.with(partial(&rows))) }]
        }
    }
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

#[derive(PartialEq)]
enum Misfit {
    Count,
    /// The grid has an empty edge, and could lie in more than one place.
    Unclear,
}

/// Which rows, or which columns, belong to grids, given which ones are wholly empty.
fn without_padding(voids: &[bool]) -> Result<Vec<usize>, Misfit> {
    let count = voids.len();
    let filled: Vec<usize> = (0..count).filter(|&index| !voids[index]).collect();
    let (Some(&first), Some(&last), 9..) = (filled.first(), filled.last(), count) else { return Err(Misfit::Count) };
    if filled.len() % 9 == 0 {
        Ok(filled)
    } else if last - first < 9 {
        let start = last.saturating_sub(8);
        if start == first.min(count - 9) { Ok((start..start + 9).collect()) } else { Err(Misfit::Unclear) }
    } else if count == 11 && voids[3] && voids[7] {
        Ok((0..count).filter(|index| index % 4 != 3).collect())
    } else if count % 9 == 0 {
        Ok((0..count).collect())
    } else if filled.len() < 9 {
        Err(Misfit::Unclear)
    } else {
        Err(Misfit::Count)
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
    match without_padding(&voids) {
        Ok(kept) if kept.len() == 9 => {
            Some(Ok(row::draft(rows.iter().flat_map(|row| kept.iter().map(|index| row.tokens[start + index])))))
        }
        Err(Misfit::Unclear) => Some(Err(Problem::UnclearEdges("columns").with(partial(rows)))),
        _ => None,
    }
}

/// The first nine cells of each row, filled out with blanks.
fn partial(rows: &[Row]) -> Draft {
    row::draft(rows.iter().flat_map(|row| row.tokens.iter().copied().chain([Token::Blank; 9]).take(9)))
}
