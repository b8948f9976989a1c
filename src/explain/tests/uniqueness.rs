//! Deadly patterns and their swaps.

use super::{check_walk, walks_of};
use crate::explain::{Frame, Highlight, RecapKind, Shade, WalkOptions, walk};
use crate::fixtures::{classic, drill, steps};
use crate::grid::CandidateSet;
use crate::step::{Escape, Proof, Rectangle, Technique};

#[test]
fn a_swap_shows_what_each_cell_held_before() {
    let techniques = [Technique::UniqueRectangle, Technique::ExtendedRectangle, Technique::UniqueLoop];
    for (_, told) in techniques.into_iter().flat_map(walks_of) {
        let swapped = told.frames.iter().map(|frame| &frame.scene).find(|scene| !scene.before_swap.is_empty()).unwrap();
        assert!(swapped.what_if.iter().all(|(cell, digit)| swapped.before_swap[cell] != *digit));
        assert!(told.last_scene().what_if.is_empty());
    }
}

#[test]
fn what_a_bug_leaves_over_has_each_missing_digit_of_a_region_once() {
    let mut shown = 0;
    for technique in [Technique::BugPlusOne, Technique::BugPlusN] {
        for seed in 0..6 {
            let position = drill(technique, seed);
            let board = position.board();
            let told = walk(board, &steps(&position, technique)[0], WalkOptions::default());
            let counts = told.frames.iter().filter(|frame| !frame.scene.rubbed_out.is_empty());
            for Frame { scene, text, .. } in counts.filter(|frame| !frame.scene.regions.is_empty()) {
                let open = board.layout().cells_of_all(scene.regions) & board.open();
                let left = board.candidates_in(open) - scene.rubbed_out;
                assert!(left.digits().iter().all(|digit| left[digit].len() == 2), "{text}");
                for half in [Shade::Orange, Shade::Blue].map(|shade| scene.highlighted(Highlight::Shade(shade))) {
                    assert!(
                        half.is_empty()
                            || (half.cells(), half.len(), half.digits()) == (open, open.len(), left.digits()),
                        "{text}"
                    );
                    shown += usize::from(!half.is_empty());
                }
            }
        }
    }
    assert!(shown > 4 * 12, "{shown}");
}

#[test]
fn a_bugs_supposition_is_closed_before_its_extras_are_marked_as_true() {
    for (_, told) in walks_of(Technique::BugPlusN) {
        let end = told.frames.iter().position(|frame| frame.text.contains("cannot all be false")).unwrap();
        assert!(
            told.frames[end..]
                .iter()
                .take(2)
                .flat_map(|frame| &frame.recaps)
                .any(|recap| recap.kind == RecapKind::Conclusion)
        );
    }
}

#[test]
fn a_rectangle_with_a_subset_has_a_case_for_each_extra_digit() {
    let mut told_by_cases = 0;
    for seed in 0..60 {
        let position = drill(Technique::UniqueRectangle, seed);
        let board = position.board();
        for step in steps(&position, Technique::UniqueRectangle) {
            let Proof::Rectangle(rectangle @ Rectangle { escape: Escape::Subset(_), .. }) = &step.proof else {
                continue;
            };
            let told = walk(board, &step, WalkOptions::default());
            check_walk(board, &step, &told);
            let supposed = told.frames.iter().fold(CandidateSet::EMPTY, |all, frame| all | frame.scene.supposed);
            assert_eq!(supposed, board.candidates_in(rectangle.cells()) - rectangle.deadly());
            told_by_cases += 1;
        }
    }
    assert!(told_by_cases > 0);
}

#[test]
fn cases_that_take_the_same_steps_are_told_once_and_after_the_set_that_they_use() {
    let position = classic(
        ":0000:x:.+61.5..297+2.+1.+9..+5+5+3+986+21+74+185+2.....+64+259..+1.3+974+1.+5.2+2.......1..692..5.9...8.+2..\
         :347 348 396 477 478 496 647 648 676 696 747 749 756 792 796 877::",
    );
    let told = walk(position.board(), &steps(&position, Technique::ExtendedRectangle)[0], WalkOptions::default());
    let first = |words| told.frames.iter().position(|frame| frame.text.contains(words)).unwrap();
    assert!(first("Set A is") < first("Case 1 of 2: suppose one of r7c6 and r8c6 is 3"));
}
