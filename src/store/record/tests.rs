use serde_json::{Value, json};

use super::*;
use crate::explain::Shade;
use crate::game::tests::{board, candidate};
use crate::grid::Cell;

const VERSION_1: &str = include_str!("../../../tests/samples/game-v1.json");
const VERSION_2: &str = include_str!("../../../tests/samples/game-v2.json");

fn migrated(mut save: Value) -> Game {
    GameRecord::migrate(1, &mut save);
    serde_json::from_value::<GameRecord>(save).unwrap().0
}

#[test]
fn the_sample_of_version_1_opens() {
    let game = migrated(serde_json::from_str(VERSION_1).unwrap());
    assert_eq!(game.board().value(Cell::at(0, 0)), Digit::new(4));
    assert!(!game.board().contains(candidate("7r8c1")));
    assert!(game.painted()[Shade::Blue as usize].contains(candidate("7r4c7")));
    assert_eq!((game.history().0.len(), game.history().1), (13, 12));
    assert_eq!((game.hints[&Technique::XCycle], game.clock.as_secs()), (1, 754));
    assert_eq!(game.marks, Marks::All);
}

#[test]
fn the_marks_of_version_1_are_notes_until_they_were_filled_in() {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    save["partial_marks"] = true.into();
    save["removed"] = words(board().candidates().iter()).into();
    save["moves"] = json!(["mark 2r1c1 4r1c1 6r1c1", "unmark 6r1c1", "reset r9c1", "fill r1c3", "mark 7r1c1"]);
    let in_cell = |name| board().candidates_in(CellSet::only(Cell::parse(name).unwrap()));
    let notes = candidate_set("2r1c1 4r1c1").unwrap() | in_cell("r9c1");
    let filled = notes | in_cell("r1c3") | candidate_set("7r1c1").unwrap();
    for (played, marks, shown) in [(3, Marks::Notes, notes), (5, Marks::All, filled)] {
        save["played"] = played.into();
        let game = migrated(save.clone());
        assert_eq!((game.marks, game.shown_marks()), (marks, shown));
    }
}

#[test]
fn every_kind_of_move_and_incident_is_written_as_it_was_read() {
    let mut sample: Value = serde_json::from_str(VERSION_2).unwrap();
    let record: GameRecord = serde_json::from_value(sample.clone()).unwrap();
    assert!(record.0.notes().contains(candidate("2r1c3")));
    assert!(record.0.coloured()[Shade::Teal as usize].contains(Cell::at(0, 0)));
    sample.as_object_mut().unwrap().shift_remove("version");
    assert_eq!(serde_json::to_value(record).unwrap(), sample);
}

#[test]
fn valid_json_that_is_no_game_is_refused() {
    for (good, bad) in [("place 4r1c1", "place 4r0c1"), ("\"values\": \".9", "\"values\": \""), ("classic", "x")] {
        assert!(serde_json::from_str::<GameRecord>(&VERSION_2.replace(good, bad)).is_err(), "{bad}");
    }
}
