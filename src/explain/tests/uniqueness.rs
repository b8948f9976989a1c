//! Deadly patterns and their swaps.

use super::walks_of;
use crate::explain::{Frame, Highlight, RecapKind, Shade, WalkOptions, walk};
use crate::fixtures::{drill, steps};
use crate::step::Technique;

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
