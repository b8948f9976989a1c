//! Hints that follow a short solution, and what steps open, through the keys.

use super::Trainer;
use crate::config::{Config, Hints};
use crate::fixtures::EXPERT;

fn stuck(config: Config) -> Trainer {
    let mut trainer = Trainer::pasting(EXPERT, config);
    trainer.press("s");
    trainer
}

/// Takes each hint, and then the routine.
fn hints_to_the_end(hints: Hints) -> usize {
    let mut trainer = stuck(Config { hints, ..Config::default() });
    (1..40).find(|_| trainer.press("HHH\ns").screen().contains("Solved")).unwrap()
}

#[test]
fn useful_hints_reach_the_end_sooner_than_the_easiest() {
    assert!(3 * hints_to_the_end(Hints::Useful) <= 2 * hints_to_the_end(Hints::Easiest));
}

#[test]
fn a_hint_says_what_it_opens_before_and_after() {
    stuck(Config::default()).press("H").shows("It opens no cell, but a later").press("HH\n").shows("has two");
    let mut trainer = stuck(Config::default());
    for _ in 1..hints_to_the_end(Hints::Useful) {
        trainer.press("H").shows("It opens").shows("the puzzle.").press("HH\n").shows("It opens").press("s");
    }
    trainer.press("H").shows("It cracks the puzzle").press("HH\n").shows("It cracks the puzzle");
}

#[test]
fn the_list_of_steps_spoils_what_they_open_only_on_request() {
    let mut trainer = stuck(Config::default());
    assert!(!trainer.press("a").screen().contains("opens") && !trainer.press("→").screen().contains("opens"));
    let screen = trainer.press("\x1b\t").screen();
    let number = |rest: &str| rest.split(|symbol: char| !symbol.is_ascii_digit()).next().unwrap().parse().unwrap();
    let opens: Vec<usize> = screen.split("opens ").skip(1).map(number).collect();
    assert!(opens.is_sorted_by(|a, b| a >= b) && opens.first() > opens.last(), "{screen}");
    trainer.press("→").shows(&format!("opens {}", opens[0]));
}

#[test]
fn the_path_switches_to_a_short_solution_and_back() {
    let mut trainer = stuck(Config::default());
    let steps = hints_to_the_end(Hints::Useful);
    trainer.press("P\t").shows(&format!("A short solution: {steps} steps")).shows("opens");
    trainer.press("\t").shows("Easiest step first");
}
