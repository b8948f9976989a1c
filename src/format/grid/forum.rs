//! Writes the pencil-mark grid that forums use, in HoDoKu's frame.

use std::collections::BTreeMap;

use crate::format::line;
use crate::grid::{Board, Candidate, CandidateSet, Cell, Digit, Notation};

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
    Table { texts: marked_cells(board, annotations), stack: 3 }.lines().join("\n")
}

/// The grid for a person to read: rows and columns are named, and a jigsaw has no box lines.
///
/// Without annotations it shows no candidates.
pub fn labelled_grid(board: &Board, annotations: Option<&Annotations>, notation: Notation) -> String {
    let values = || line::write(board.values()).chars().map(String::from).collect();
    let texts = annotations.map_or_else(values, |annotations| marked_cells(board, annotations));
    let table = Table { texts, stack: if board.layout().jigsaw().is_some() { 9 } else { 3 } };
    let mut heading = String::new();
    for column in 0..9 {
        let indent = if annotations.is_some_and(|annotations| annotations.has_letter_in(column)) { " " } else { "" };
        let label = indent.to_owned() + &notation.column_label(column);
        let gap = 2 + usize::from((column + 1) % table.stack == 0);
        heading += &format!("{label:0$}", table.width(column) + gap);
    }
    let mut labels = (0..9).map(|row| notation.row_label(row));
    let lines = table.lines().into_iter().map(|line| {
        let label = line.starts_with('|').then(|| labels.next()).flatten();
        format!("\n{:>2} {line}", label.unwrap_or_default())
    });
    format!("     {}{}", heading.trim_end(), lines.collect::<String>())
}

impl Annotations {
    fn has_letter_in(&self, column: usize) -> bool {
        self.letters.keys().any(|cell| cell.column() == column)
    }
}

/// The text of each cell, with a line drawn after every `stack` rows and columns.
struct Table {
    texts: Vec<String>,
    stack: usize,
}

impl Table {
    fn width(&self, column: usize) -> usize {
        self.texts.iter().skip(column).step_by(9).map(|text| text.chars().count()).max().unwrap_or(1)
    }

    fn stacks(&self, row: usize) -> Vec<String> {
        let pad = |column| format!("{:1$}", self.texts[row * 9 + column], self.width(column));
        let cells: Vec<String> = (0..9).map(pad).collect();
        cells.chunks(self.stack).map(|cells| format!(" {} ", cells.join("  "))).collect()
    }

    fn lines(&self) -> Vec<String> {
        let dashes: Vec<String> = self.stacks(0).iter().map(|stack| "-".repeat(stack.chars().count())).collect();
        let rule = |edge: &str, joint: &str| format!("{edge}{}{edge}", dashes.join(joint));
        let mut lines = vec![rule(".", ".")];
        for row in 0..9 {
            lines.extend((row > 0 && row % self.stack == 0).then(|| rule(":", "+")));
            lines.push(format!("|{}|", self.stacks(row).join("|")));
        }
        lines.push(rule("'", "'"));
        lines
    }
}

fn marked_cells(board: &Board, annotations: &Annotations) -> Vec<String> {
    let text = |cell: Cell| {
        let letter =
            annotations.letters.get(&cell).copied().or(annotations.has_letter_in(cell.column()).then_some(' '));
        letter.into_iter().chain(digits(board, cell, &annotations.eliminated).chars()).collect()
    };
    Cell::all().map(text).collect()
}

fn digits(board: &Board, cell: Cell, eliminated: &CandidateSet) -> String {
    if board.marks(cell).is_empty() {
        return board.value(cell).map_or('.', Digit::to_char).to_string();
    }
    let (gone, kept): (Vec<_>, Vec<_>) =
        board.marks(cell).iter().partition(|&digit| eliminated.contains(Candidate::new(cell, digit)));
    kept.iter().map(Digit::to_string).chain(gone.iter().map(|digit| format!("-{digit}"))).collect()
}
