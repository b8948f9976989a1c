use std::collections::BTreeSet;

use crate::fixtures::{drill, examples, steps, stuck_positions};
use crate::position::Position;
use crate::solve::{self, Cancel};
use crate::step::{Step, Technique};

fn assert_sound(position: &Position, step: &Step) {
    let is_true = |candidate| position.solution().contains(candidate);
    assert!(step.place.iter().all(is_true) && !step.eliminate.iter().any(is_true), "{step:?}");
}

#[test]
fn each_worked_example_is_one_listed_step() {
    assert_eq!(examples().len(), 10);
    for example in examples() {
        assert_sound(&example.position(), &example.step());
    }
}

#[test]
fn every_technique_fires_and_no_step_on_any_layout_removes_a_true_candidate() {
    let mut fired = BTreeSet::new();
    let mut try_out = |position: &Position, technique| {
        for step in steps(position, technique) {
            assert_sound(position, &step);
            fired.insert(step.technique);
        }
    };
    for position in (100..160).flat_map(|seed| stuck_positions(seed).into_iter().step_by(4).take(2)) {
        for &technique in Technique::ALL.iter().filter(|&&technique| technique != Technique::NestedForcingNet) {
            try_out(&position, technique);
        }
    }
    // The basics are used up in those positions, and some techniques are too rare to turn up by chance.
    for &technique in Technique::ALL {
        (0..2).for_each(|seed| try_out(&drill(technique, seed), technique));
    }
    assert_eq!(Vec::from_iter(fired), Technique::ALL);
}

#[test]
fn a_hint_is_the_first_listed_step_and_the_same_every_time() {
    for &technique in Technique::ALL {
        let position = drill(technique, 3);
        let hint = || solve::next_step(&position, &[technique], &Cancel::default()).unwrap();
        let listed = steps(&position, technique);
        assert!(listed.is_sorted_by_key(|step| step.size()), "{technique}");
        assert_eq!(hint().as_ref(), listed.first(), "{technique}");
        assert_eq!(hint(), hint());
        assert_sound(&position, &listed[0]);
    }
}

#[test]
fn a_stopped_search_does_not_claim_that_there_is_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    let position = drill(Technique::NestedForcingNet, 1);
    assert_eq!(solve::next_step(&position, &[Technique::NestedForcingNet], &cancel), Err(solve::Cancelled));
    assert_eq!(solve::rate(&position, &cancel), Err(solve::Cancelled));
}

#[test]
fn singles_and_nets_alone_finish_any_puzzle() {
    let ladder = [Technique::NakedSingle, Technique::HiddenSingle, Technique::ForcingNet, Technique::NestedForcingNet];
    assert!(solve::path(&drill(Technique::NestedForcingNet, 2), &ladder, &Cancel::default()).unwrap().is_solved);
}
