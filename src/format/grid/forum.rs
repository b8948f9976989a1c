//! Writes the pencil-mark grid that forums use, in HoDoKu's frame.

use std::collections::BTreeMap;

use crate::grid::{Board, Candidate, CandidateSet, Cell, Digit};

/// The marks that show a step in a forum grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// A letter or a sign to put before each of these cells.
    pub letters: BTreeMap<Cell, char>,
    /// Candidates to put last in their cell, after a `-`.
    pub eliminated: CandidateSet,
}

/// The framed grid, with no line end after its last line. [`layout_lines`](crate::format::layout_lines) go above it.
pub fn forum_grid(board: &Board, annotations: &Annotations) -> String {
    let is_lettered = |column| annotations.letters.keys().any(|cell| cell.column() == column);
    let texts: Vec<String> = Cell::all()
        .map(|cell| {
            let letter = annotations.letters.get(&cell).copied().or(is_lettered(cell.column()).then_some(' '));
            letter.into_iter().chain(digits(board, cell, &annotations.eliminated).chars()).collect()
        })
        .collect();
    let width = |column| texts.iter().skip(column).step_by(9).map(|text| text.chars().count()).max().unwrap_or(1);
    let stacks = |row: usize| {
        let padded: Vec<String> =
            (0..9).map(|column| format!("{:1$}", texts[row * 9 + column], width(column))).collect();
        padded.chunks(3).map(|cells| format!(" {} ", cells.join("  "))).collect::<Vec<_>>()
    };
    let dashes: Vec<String> = stacks(0).iter().map(|stack| "-".repeat(stack.chars().count())).collect();
    let rule = |edge: &str, joint: &str| format!("{edge}{}{edge}", dashes.join(joint));
    let mut lines = vec![rule(".", ".")];
    for row in 0..9 {
        lines.push(format!("|{}|", stacks(row).join("|")));
        lines.extend(matches!(row, 2 | 5).then(|| rule(":", "+")));
    }
    lines.push(rule("'", "'"));
    lines.join("\n")
}

fn digits(board: &Board, cell: Cell, eliminated: &CandidateSet) -> String {
    if board.marks(cell).is_empty() {
        return board.value(cell).map_or('.', Digit::to_char).to_string();
    }
    let (gone, kept): (Vec<_>, Vec<_>) =
        board.marks(cell).iter().partition(|&digit| eliminated.has(Candidate::new(cell, digit)));
    kept.iter().map(Digit::to_string).chain(gone.iter().map(|digit| format!("-{digit}"))).collect()
}
