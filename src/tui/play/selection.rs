//! Several cells, chosen by keys or by dragging.

use crate::config::Action;
use crate::grid::CellSet;
use crate::tui::app::Input;
use crate::tui::parts::Cursor;

#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    pub cells: CellSet,
    /// Cells that are being picked one by one stay selected while the cursor goes to the next.
    is_being_picked: bool,
}

impl Selection {
    /// Moves the cursor, and grows or drops the selection with it.
    pub fn update(&mut self, input: &Input, cursor: &mut Cursor) {
        let here = CellSet::only(cursor.0);
        match *input {
            Input::Extend(direction) => {
                cursor.update(&Input::Action(direction));
                self.cells |= here | CellSet::only(cursor.0);
            }
            Input::Drag(cell) if cell != cursor.0 => {
                cursor.0 = cell;
                self.cells |= here | CellSet::only(cell);
            }
            Input::Action(Action::Select) => {
                self.cells = if self.cells.intersects(here) { self.cells - here } else { self.cells | here };
                self.is_being_picked = true;
            }
            _ => {
                cursor.update(input);
                if !here.contains(cursor.0) && !self.is_being_picked {
                    self.cells = CellSet::EMPTY;
                }
            }
        }
    }

    /// The cells that a key acts on. They stay selected for further keys, until the cursor moves.
    pub fn use_cells(&mut self, cursor: Cursor) -> CellSet {
        self.is_being_picked = false;
        if self.cells.is_empty() { CellSet::only(cursor.0) } else { self.cells }
    }
}
