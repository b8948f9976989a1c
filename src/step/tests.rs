//! Each kind of flaw, forged from a real step and refused by name.

use super::verify::Flaw;
use super::{Blocked, Chain, Deduction, Form, Line, Moves, Proof, Refutation, Step, Technique, Truth};
use crate::fixtures::{drill, example, steps, stuck_positions};
use crate::grid::{CandidateSet, CellSet};
use crate::position::{Position, UniqueBy};

fn real(technique: Technique) -> (Position, Deduction) {
    let position = drill(technique, 9);
    let deduction = Deduction::clone(&steps(&position, technique)[0]);
    (position, deduction)
}

fn flaw(position: &Position, deduction: Deduction) -> Option<Flaw> {
    Step::new(position.board(), position.unique_by(), deduction).err()
}

#[test]
fn no_conclusion() {
    let (position, step) = real(Technique::XCycle);
    assert_eq!(flaw(&position, step.concluding(Moves::default())), Some(Flaw::NoConclusion));
    let absent = (CandidateSet::ALL - *position.board().candidates()).first().unwrap();
    let beyond = Moves::eliminating(step.eliminate | CandidateSet::only(absent));
    assert_eq!(flaw(&position, step.concluding(beyond)), Some(Flaw::NoConclusion));
}

#[test]
fn settled_truth() {
    let (position, step) = real(Technique::NakedSingle);
    let filled = (CellSet::ALL - position.board().open()).first().unwrap();
    let forged = Deduction { proof: Proof::Single(Truth::Cell(filled)), ..step };
    assert_eq!(flaw(&position, forged), Some(Flaw::SettledTruth));
}

#[test]
fn false_evidence_in_a_chain() {
    let example = example("xy-chain-8");
    let step = example.step();
    let links = &step.chain().unwrap().links;
    let with_gap = [&links[..3], &links[5..]].concat();
    let mut with_wrong_reason = links.clone();
    with_wrong_reason[0].basis = links[1].basis;
    for links in [with_gap, with_wrong_reason] {
        let forged = Deduction::new(step.technique, step.moves(), Proof::Chain(Chain { links, form: Form::Open }));
        assert_eq!(flaw(&example.position(), forged), Some(Flaw::FalseEvidence));
    }
}

#[test]
fn repeated_node() {
    // Twice round a perfect loop, every link holds.
    let example = example("perfect-loop");
    let step = example.step();
    let twice = Chain { links: step.chain().unwrap().links.repeat(2), form: Form::Perfect };
    let forged = Deduction::new(step.technique, step.moves(), Proof::Chain(twice));
    assert_eq!(flaw(&example.position(), forged), Some(Flaw::RepeatedNode));
}

#[test]
fn not_deadly() {
    for &technique in Technique::ALL.iter().filter(|technique| technique.assumes_unique()) {
        let (position, step) = real(technique);
        assert_eq!(Step::new(position.board(), UniqueBy::Marks, step), Err(Flaw::NotDeadly), "{technique}");
    }
}

#[test]
fn does_not_follow() {
    for &technique in Technique::ALL {
        let (position, mut step) = real(technique);
        let is_innocent = |candidate: &_| position.solution().contains(*candidate) && !step.place.contains(*candidate);
        let innocent = position.board().candidates().iter().find(is_innocent).unwrap();
        let blamed = if let Proof::Forcing(net) = &step.proof { net.supposed } else { innocent };
        step.eliminate.insert(innocent);
        assert_eq!(flaw(&position, step), Some(Flaw::DoesNotFollow(blamed)), "{technique}");
    }
}

#[test]
fn forged_refutations() {
    for technique in [Technique::ForcingChain, Technique::ForcingNet, Technique::NestedForcingNet] {
        let (position, step) = real(technique);
        let Proof::Forcing(net) = &step.proof else { panic!("{step:?}") };
        let truly_true = position.board().candidates().iter().find(|&one| position.solution().contains(one)).unwrap();
        let forgeries: [&dyn Fn(&mut Refutation); 6] = [
            &|net| net.supposed = truly_true,
            &|net| drop(net.lines.remove(0)),
            &|net| net.lines.reverse(),
            &|net| net.contradiction.blocked.truncate(net.contradiction.blocked.len() - 1),
            // Each case is put down to a lemma that was never proven.
            &|net| net.contradiction.blocked.iter_mut().for_each(|Blocked { by, .. }| *by = by.xor(Some(truly_true))),
            &|net| match net.lines.last_mut().unwrap() {
                Line::Forced(_, rest) => rest.blocked.clear(),
                Line::Lemma(lemma) => lemma.contradiction.blocked.clear(),
            },
        ];
        for (number, forge) in forgeries.iter().enumerate() {
            let mut forged = net.clone();
            forge(&mut forged);
            let moves = Moves::eliminating(CandidateSet::only(forged.supposed));
            let forged = Deduction::new(technique, moves, Proof::Forcing(forged));
            assert_eq!(flaw(&position, forged), Some(Flaw::FalseEvidence), "{technique}, forgery {number}");
        }
    }
}

#[test]
fn a_finder_lists_only_what_its_definition_says() {
    for &technique in Technique::ALL {
        let position = drill(technique, 2);
        for step in steps(&position, technique) {
            assert_eq!(step.deadly().is_some(), technique.assumes_unique(), "{step:?}");
            assert!(step.eliminate.is_empty() || !technique.definition().only_places(), "{step:?}");
            if let Some(chain) = step.proof.chain() {
                assert!(technique.definition().chain_rule().unwrap().fits(position.board(), chain), "{step:?}");
                assert!(Technique::of_chain(position.board(), chain) <= technique, "{step:?}");
            }
        }
    }
}

#[test]
fn a_technique_that_subsumes_another_has_a_step_wherever_that_has_one() {
    let mut compared = 0;
    for position in (0..30).flat_map(|seed| stuck_positions(seed).into_iter().take(1)) {
        for &technique in Technique::ALL {
            let Some(wider) = technique.definition().subsumed_by else { continue };
            if !steps(&position, technique).is_empty() {
                assert_ne!(steps(&position, wider), [], "{wider} for {technique} in {position:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}
