//! Deadly patterns and their swaps.

use super::walks_of;
use crate::explain::Highlight;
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
fn the_extra_candidates_of_a_bug_stay_false_while_its_cells_are_swapped() {
    for (_, told) in walks_of(Technique::BugPlusOne) {
        let frame = told.frames.iter().find(|frame| frame.text.contains("every grey cell")).unwrap();
        assert_eq!(frame.scene.highlighted(Highlight::Off).len(), 1, "{}", frame.text);
    }
}
