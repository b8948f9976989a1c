//! Simple Sudoku: the moves after the grid of an `.ss` file, and the two or three grids of its clipboard.

use super::HeldGrid;
use crate::format::Problem;
use crate::format::raw::{RawPosition, SingleMark, extends};
use crate::grid::{Candidate, Cell, Digit};

/// Whether the line is a capital and a number, such as `I074` or `E78007`.
pub fn is_record(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z', number @ ..] if (3..=5).contains(&number.len()) && number.iter().all(u8::is_ascii_digit))
}

/// Makes a record's move. Records of other kinds change neither digits nor candidates.
pub fn play(raw: &mut RawPosition, record: &str) -> Result<(), Problem> {
    if !record.starts_with(['I', 'E']) {
        return Ok(());
    }
    let damaged = || Problem::damaged(".ss file", format_args!("{record} is not a move that can be made"));
    let cell = record[1..3].parse().ok().filter(|&index| index < 81).map(Cell::from_index).ok_or_else(damaged)?;
    let digit = record[3..].parse().ok().and_then(Digit::new).ok_or_else(damaged)?;
    if record.starts_with('E') {
        raw.removed.insert(Candidate::new(cell, digit));
    } else if raw.values[cell.index()].is_none() || raw.placed.contains(cell) {
        raw.set(cell, Some(digit), false);
    } else if raw.values[cell.index()] != Some(digit) {
        return Err(damaged());
    }
    Ok(())
}

/// Whether a grid shows the same puzzle as an earlier one, further on.
pub fn continues(later: &RawPosition, earlier: &RawPosition) -> bool {
    extends(&later.digits(), &earlier.values)
}

/// Joins a pencil-mark grid with the held grids of givens and of values, if they show the same puzzle.
pub(super) fn join_clipboard(held: &mut Vec<HeldGrid>, line: usize, marked: RawPosition) -> HeldGrid {
    let Some(last) = held.pop_if(|last| continues(&marked, &last.raw)) else { return HeldGrid { line, raw: marked } };
    let mut joined = match held.pop() {
        Some(mut givens) => {
            givens.raw.place_all(&last.raw.values);
            givens
        }
        None => HeldGrid { line: last.line, raw: RawPosition { single_mark: SingleMark::Placed, ..last.raw } },
    };
    joined.raw.marks = marked.marks;
    joined
}
