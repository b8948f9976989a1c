//! A board as plain text for a person.

use crate::format::{Annotations, labelled_grid, layout_lines};
use crate::grid::{Board, Cell, Notation};

/// The layout's name and the grid, in whole lines. Without annotations it shows no candidates.
pub fn picture(board: &Board, annotations: Option<&Annotations>, notation: Notation) -> String {
    let mut text = format!("{}{}\n", layout_lines(board.layout()), labelled_grid(board, annotations, notation));
    if let Some(pieces) = board.layout().jigsaw() {
        text += "\nPieces (a is piece 1):\n";
        for row in 0..9 {
            let letters = (0..9).flat_map(|column| [' ', char::from(b'a' + pieces.of(Cell::at(row, column)))]);
            text += &format!("{:>2} {}\n", notation.row_label(row), letters.collect::<String>());
        }
    }
    text
}
