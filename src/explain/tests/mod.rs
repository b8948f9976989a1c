mod chains;
mod claims;
mod fish;
mod nets;
mod sets;
mod uniqueness;

use std::fmt::Write;

use super::{Highlight, Shade, Walk, WalkOptions, readings, walk};
use crate::fixtures::{drill, example, examples, steps};
use crate::grid::Notation;
use crate::position::Position;
use crate::step::{Step, Technique};
pub use claims::check_walk;

fn transcript(walk: &Walk) -> String {
    let mut text = format!("{}\nLook: {}\n", walk.title, walk.clue.text);
    walk.frames.iter().for_each(|frame| writeln!(text, "- {}", frame.text).unwrap());
    text + walk.written.as_deref().unwrap_or_default()
}

#[test]
fn the_worked_examples_read_as_they_should() {
    for example in examples() {
        let told = walk(example.position().board(), &example.step(), WalkOptions::default());
        insta::assert_snapshot!(example.name.clone(), transcript(&told));
    }
}

#[test]
fn the_arrow_notation_reaches_every_sentence() {
    let example = example("perfect-loop");
    let told = walk(
        example.position().board(),
        &example.step(),
        WalkOptions { notation: Notation::Arrows, is_reversed: true },
    );
    insta::assert_snapshot!(transcript(&told));
}

#[test]
fn one_deduction_has_several_readings() {
    use Technique as T;
    let told_as = |position: &Position, step: &Step| {
        readings(position.board(), step).iter().map(|step| step.technique).collect::<Vec<_>>()
    };
    let of_example = |name| told_as(&example(name).position(), &example(name).step());
    let of_drill = |technique| told_as(&drill(technique, 1), &steps(&drill(technique, 1), technique)[0]);
    assert_eq!(of_example("x-wing-columns"), [T::XWing, T::XCycle]);
    assert_eq!(of_example("xyz-wing"), [T::XyzWing, T::XyzWing, T::AlsAic]);
    assert_eq!(of_example("imperfect-loop-removes"), [T::XCycle, T::XChain]);
    assert_eq!(of_drill(T::XyWing), [T::XyWing, T::XyChain]);
    assert_eq!(of_drill(T::Skyscraper), [T::Skyscraper, T::XChain, T::XCycle]);
}

/// The walks of a few drills.
fn walks_of(technique: Technique) -> impl Iterator<Item = (Step, Walk)> {
    (0..4).map(move |seed| {
        let position = drill(technique, seed);
        let step = steps(&position, technique).swap_remove(0);
        let told = walk(position.board(), &step, WalkOptions::default());
        (step, told)
    })
}

#[test]
fn a_walk_says_where_a_box_is_the_first_time_only() {
    for (_, told) in walks_of(Technique::Pointing) {
        let text = told.frames.iter().map(|frame| frame.text.to_lowercase()).collect::<String>();
        let mentions: Vec<&str> = text.split("box ").skip(1).map(|after| &after[1..]).collect();
        assert!(mentions[0].starts_with(" (") && !mentions[1..].iter().any(|after| after.starts_with(" (")), "{text}");
    }
}

#[test]
fn a_naked_single_checks_off_the_other_eight_digits_in_its_cell() {
    for (step, told) in walks_of(Technique::NakedSingle) {
        let cell = step.place.first().unwrap().cell;
        let ruled_out = told.frames.iter().map(|frame| frame.scene.highlighted(Highlight::Off).digits_in(cell).len());
        assert!(ruled_out.clone().is_sorted() && ruled_out.max() == Some(8), "{}", transcript(&told));
        assert_eq!(told.frames[0].scene.outlook.tally(), Some(cell));
    }
}
