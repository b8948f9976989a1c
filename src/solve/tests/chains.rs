//! The chain search against a plain search of every simple path.

use std::collections::BTreeMap;

use crate::fixtures::{example, steps, stuck_positions};
use crate::grid::{Board, Candidate};
use crate::solve::{self, Cancel};
use crate::step::{Form, Technique, Truth};

const LONGEST: usize = 6;

/// Each candidate that a chain of two or more links removes, with the fewest strong links that it takes.
fn reference(board: &Board, technique: Technique) -> BTreeMap<Candidate, usize> {
    fn extend(board: &Board, in_cells: bool, path: &mut Vec<Candidate>, found: &mut BTreeMap<Candidate, usize>) {
        let (layout, last) = (board.layout(), path[path.len() - 1]);
        let is_on = path.len().is_multiple_of(2);
        if is_on && path.len() >= if in_cells { 6 } else { 4 } && path[0].digit == last.digit {
            let seers = layout.seen_by(path[0]) & layout.seen_by(last) & *board.candidates();
            for target in seers.iter().filter(|target| target.digit == last.digit && !path.contains(target)) {
                let fewest = found.entry(target).or_insert(usize::MAX);
                *fewest = (*fewest).min(path.len() / 2);
            }
        }
        for next in (layout.seen_by(last) & *board.candidates()).iter() {
            let follows = if is_on {
                next.digit == last.digit
            } else {
                (next.cell == last.cell) == in_cells && Truth::of_pair(board, last, next).is_some()
            };
            if follows && path.len() < 2 * LONGEST && !path.contains(&next) {
                path.push(next);
                extend(board, in_cells, path, found);
                path.pop();
            }
        }
    }
    let mut found = BTreeMap::new();
    for start in board.candidates().iter() {
        extend(board, technique == Technique::XyChain, &mut vec![start], &mut found);
    }
    found
}

#[test]
fn no_chain_is_missed_and_none_is_longer_than_it_need_be() {
    let mut compared = 0;
    for position in (0..40).flat_map(|seed| stuck_positions(seed).into_iter().take(1)) {
        for technique in [Technique::XCycle, Technique::XyChain] {
            let listed = steps(&position, technique);
            for (target, links) in reference(position.board(), technique) {
                let shortest =
                    listed.iter().filter(|step| step.eliminate.contains(target)).map(|step| step.size()).min();
                assert!(
                    shortest.is_some_and(|size| size <= links),
                    "{technique} on {target}: {shortest:?}, not {links}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_perfect_loop_is_preferred_to_imperfect_ones_of_its_size() {
    let loop_example = example("perfect-loop");
    let perfect = loop_example.step();
    assert_eq!(perfect.chain().unwrap().form, Form::Perfect);
    for step in steps(&loop_example.position(), Technique::XCycle) {
        assert!(step == perfect || step.size() < perfect.size() || !step.eliminate.intersects(&perfect.eliminate));
    }
}

#[test]
fn an_imperfect_loop_removes_all_that_sees_its_two_ends() {
    let position = example("imperfect-loop-removes").position();
    let mut whole_steps = 0;
    for step in solve::instances(&position, Technique::XCycle, &Cancel::default()).unwrap() {
        let chain = step.chain().unwrap();
        if let Form::Refutes(start) = chain.form {
            let (first, last) = chain.ends();
            let seers = position.board().layout().common_peers(first.cells | last.cells) - chain.cells();
            assert_eq!(step.eliminate[start.digit], seers & position.board().places(start.digit));
            whole_steps += usize::from(step.eliminate.len() > 1);
        }
    }
    assert!(whole_steps > 0);
}
