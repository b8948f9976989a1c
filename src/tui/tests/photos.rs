//! Opening a picture, and checking what was read in the editor.

use std::sync::Arc;

use super::Trainer;
use crate::config::Config;
use crate::format::{self, Defaults};
use crate::grid::{Cell, CellSet};
use crate::tui::Start;

const PHOTO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pictures/mirrored.jpg");

#[test]
fn a_dropped_picture_opens_in_the_editor_and_enter_plays_it() {
    let mut trainer = Trainer::pasting(&format!("'{PHOTO}' "), Config::default());
    trainer.shows("Puzzle editor").shows("Exactly one solution");
    assert!(!trainer.press("\n").screen().contains("Puzzle editor"));
}

#[test]
fn an_unsure_cell_has_the_cursor_and_is_named_until_it_is_typed_over() {
    let mut entry = format::read(std::fs::File::open(PHOTO).unwrap(), &Defaults::default()).next().unwrap().unwrap();
    let cell: Cell = entry.board.givens().last().unwrap();
    let digit = entry.board.value(cell).unwrap();
    Arc::make_mut(entry.reading.as_mut().unwrap()).unsure = CellSet::only(cell);
    let mut trainer = Trainer::new(Start::Entries(Box::new([Ok(entry)].into_iter()), PHOTO.into()), Config::default());
    trainer.shows(&format!("Hard to read: {cell}."));
    trainer.press(&digit.to_string()).shows("what was read in the picture").shows("Exactly one solution");
}
