//! What the editor adds for a position that was read from a picture.

use std::sync::Arc;

use ratatui::style::Style;

use crate::explain::{Role, Scene};
use crate::grid::{Cell, CellSet};
use crate::photo::Reading;
use crate::tui::app::Canvas;
use crate::tui::parts::counted;

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 6;

/// The picture, and the cells that the player has yet to compare with it.
pub struct Comparison {
    reading: Arc<Reading>,
    unsure: CellSet,
}

impl Comparison {
    pub fn new(reading: Arc<Reading>) -> Self {
        Self { unsure: reading.unsure, reading }
    }

    /// The player has typed in this cell, so it is no longer in doubt.
    pub const fn settle(&mut self, cell: Cell) {
        self.unsure = self.unsure.without(cell);
    }

    /// Marks the unsure cells, if there are any.
    pub fn scene(&self) -> Option<Scene> {
        let roles = self.unsure.iter().map(|cell| (cell, Role::Target)).collect();
        (!self.unsure.is_empty()).then(|| Scene { roles, ..Scene::default() })
    }

    pub fn paragraph(&self, canvas: &Canvas) -> (String, Style) {
        let cells = match self.unsure.len() {
            0 => return ("This is what was read in the picture.".to_owned(), canvas.look.text),
            1..=MOST_NAMED => {
                self.unsure.iter().map(|cell| canvas.look.notation.cell(cell)).collect::<Vec<_>>().join(", ")
            }
            count => counted(count, "marked cell"),
        };
        (format!("Hard to read: {cells}. Compare with the picture, and type over what is wrong."), canvas.look.warning)
    }

    /// Call it before the panel is drawn, as it takes some of that room.
    pub fn draw_picture(&self, canvas: &mut Canvas, cursor: Cell) {
        canvas.photo(&self.reading.grid, cursor);
    }
}
