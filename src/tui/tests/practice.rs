//! Lessons, drills and progress.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{Start, Trainer};
use crate::config::{Config, GlyphSet};
use crate::game::tests::PUZZLE;
use crate::generate::{Outcome, Topic};
use crate::grid::{Candidate, Cell, Notation};
use crate::position::Position;
use crate::practice::{Drill, Kind, Lesson, Plan, Progress};
use crate::solve::Cancel;
use crate::step::{Step, Technique};
use crate::tui::{DrillRequest, Subject};

const REMOVES: Topic = Topic::x_cycle(Outcome::Removes);

fn drilling(topic: Topic, kind: Kind) -> Trainer {
    Trainer::new(Start::Practice(DrillRequest::new(Subject::Topic(topic), Some(kind), None)), Config::default())
}

fn learning(id: &str) -> Trainer {
    Trainer::new(Start::Learn(Some(Lesson::find(id).unwrap())), Config::default())
}

/// The position and the answer of a new player's first Find it drill.
fn first_drill(topic: Topic) -> (Position, Step) {
    let plan = Plan { kind: Kind::Find, ..Progress::default().plan(topic) };
    let mut drill = Drill::new(plan, Notation::Eureka, &Cancel::default()).unwrap();
    (drill.position().clone(), drill.give_up().step)
}

/// The keys that go to each candidate in turn and type it, starting from the middle of the board.
fn typing(candidates: impl IntoIterator<Item = Candidate>) -> String {
    let mut at = Cell::at(4, 4);
    let keys = |Candidate { cell, digit }| {
        let from = std::mem::replace(&mut at, cell);
        let down = (9 + cell.row() - from.row()) % 9;
        let right = (9 + cell.column() - from.column()) % 9;
        format!("{}{}{digit}", "↓".repeat(down), "→".repeat(right))
    };
    candidates.into_iter().map(keys).collect()
}

#[test]
fn the_practice_screens_look_as_they_did() {
    insta::assert_snapshot!("course", Trainer::new(Start::Learn(None), Config::default()).screen());
    insta::assert_snapshot!("lesson", learning("links").press("→→→").screen());
    insta::assert_snapshot!("practice_menu", Trainer::new(Start::Resume, Config::default()).press("5").screen());
    insta::assert_snapshot!("follow", drilling(REMOVES, Kind::Follow).screen());
    insta::assert_snapshot!("finish_large", drilling(REMOVES, Kind::Finish).send(Event::Resize(120, 40)).screen());
    let answer = typing(first_drill(REMOVES).1.eliminate.iter());
    let mut trainer = drilling(REMOVES, Kind::Find);
    insta::assert_snapshot!("marked", trainer.press(&answer).screen());
    insta::assert_snapshot!("verdict", trainer.press("\n").screen());
    // A hint in a game makes the review due now, whatever the date.
    insta::assert_snapshot!("progress", trainer.press("nA\x1b\x1b3\nH\x1b\x1b6").screen());
}

#[test]
fn the_lesson_key_comes_back_to_the_same_frame_of_the_hint() {
    let mut trainer = Trainer::pasting(PUZZLE, Config::default());
    for keys in ["H", "H", "H→"] {
        let before = trainer.press(keys).shows("L lesson").screen();
        assert_eq!(trainer.press("L").shows("What it is").press("→→\x1b").screen(), before);
    }
}

#[test]
fn a_hint_in_a_game_makes_its_technique_due() {
    let mut trainer = Trainer::new(Start::Resume, Config::default());
    trainer.press("3\nH").shows("There is an X-Cycle").press("\x1b\x1b5").shows("What is due X-Cycle");
    trainer.press("\n").shows("Follow it: X-Cycle");
}

#[test]
fn a_lesson_ends_in_a_drill_and_then_the_next_lesson() {
    let mut trainer = learning("links");
    trainer.press("s").shows("Why it works").press("f3").shows("Focus on 3").press("\n⇲").shows("To remember");
    trainer.press("\n").shows("Follow it: Strong and weak links").press("A\n").shows("Colouring");
    trainer.press("\x1b").shows("read links").shows("► 2 Colouring");
}

#[test]
fn a_second_press_places_and_a_third_takes_the_mark_off() {
    let target = first_drill(REMOVES).1.eliminate.first().unwrap();
    let cell = Notation::Eureka.cell(target.cell);
    let digit = target.digit.to_string();
    let mut trainer = drilling(REMOVES, Kind::Find);
    trainer.press(&typing([target])).shows(&format!("You say {cell} is not {digit}."));
    trainer.press(&digit).shows(&format!("You say {cell} is {digit}."));
    trainer.press(&digit).press("\n").shows("Nothing is marked");
}

#[test]
fn a_click_marks_a_candidate() {
    let Candidate { cell, digit } = first_drill(REMOVES).1.eliminate.first().unwrap();
    let mut trainer = drilling(REMOVES, Kind::Find);
    let row = 1 + 2 * cell.row();
    let left = 4 + 8 * cell.column();
    let line: Vec<char> = trainer.screen().lines().nth(row).unwrap().chars().collect();
    let column = (left..).find(|&x| line[x] == digit.to_char()).unwrap() as u16;
    let kind = MouseEventKind::Down(MouseButton::Left);
    trainer.send(Event::Mouse(MouseEvent { kind, column, row: row as u16, modifiers: KeyModifiers::NONE }));
    trainer.shows(&format!("You say {cell} is not {digit}."));
}

#[test]
fn a_wrong_answer_gets_its_reason_and_the_solution_can_be_walked() {
    let (position, step) = first_drill(REMOVES);
    let digit = step.eliminate.first().unwrap().digit;
    let is_true = |each: &Candidate| each.digit == digit && position.solution().contains(*each);
    let mut trainer = drilling(REMOVES, Kind::Find);
    trainer.press(&typing(position.board().candidates().iter().find(is_true))).press("\n").shows("Not right");
    trainer.press("⇲").shows("The answer").press("H").shows("Suppose").press("\n").shows("Find it");
}

#[test]
fn a_chain_of_ones_own_is_an_answer() {
    let topic = Technique::XyChain.into();
    let (_, step) = first_drill(topic);
    let chain = typing(step.chain().unwrap().nodes().map(|node| node.single().unwrap()));
    drilling(topic, Kind::Find).press("c").press(&chain).shows("answer with it").press("\n").shows("You score 100%");
}

#[test]
fn a_mixed_drill_names_nothing_until_it_is_asked() {
    let mut trainer = Trainer::new(Start::Practice(DrillRequest::new(Subject::Mixed, None, None)), Config::default());
    assert!(!trainer.shows("Mixed drill").screen().contains("lesson"));
    trainer.press("H").shows("Look for this");
}

#[test]
fn diagonal_drills_are_in_the_menu() {
    let mut trainer = Trainer::new(Start::Resume, Config::default());
    let classic = trainer.press("5↓↓\n").screen();
    assert_ne!(
        trainer.press("\x1bv").shows("Practice on Diagonal grids").press("\n").shows("X-Cycle").screen(),
        classic
    );
}

#[test]
fn the_ascii_set_leaves_no_other_character_in_practice() {
    for keys in ["4", "4\n", "4\n⇲\n", "5", "5\n", "5\nA", "5\nA\x1b\x1b6"] {
        let mut trainer = Trainer::new(Start::Resume, Config { glyphs: GlyphSet::Ascii, ..Config::default() });
        let screen = trainer.press(keys).screen();
        assert!(screen.is_ascii(), "{screen}");
    }
}

#[test]
fn a_single_is_placed_by_the_first_press() {
    let topic = Topic { technique: Technique::HiddenSingle, outcome: None };
    let placed = first_drill(topic).1.place;
    drilling(topic, Kind::Find).press(&typing(placed.first())).press("\n").shows("Right");
}
