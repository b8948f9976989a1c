//! Forcing nets and their side arguments.

use super::{transcript, walks_of};
use crate::explain::{Frame, Highlight, LinkKind, WalkOptions, walk};
use crate::fixtures::{drill, steps};
use crate::step::Technique;

#[test]
fn each_lemma_can_be_skipped_to_its_result() {
    let position = drill(Technique::NestedForcingNet, 1);
    let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
    let openings: Vec<&Frame> =
        told.frames.iter().filter(|frame| frame.text.contains("suppose for a moment")).collect();
    assert!(!openings.is_empty());
    assert!(openings.iter().all(|frame| told.frames[frame.skip_to.unwrap()].text.starts_with("That ends")));
}

#[test]
fn a_long_net_opens_with_an_outline_whose_stages_lead_to_their_details() {
    let mut outlined = 0;
    for seed in 0..6 {
        let position = drill(Technique::NestedForcingNet, seed);
        let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
        let (outline, proof) = told.frames.split_at(told.frames.iter().take_while(|frame| frame.is_outline).count());
        assert_eq!(outline.is_empty(), proof.len() <= 25);
        let Some(opening) = outline.first() else { continue };
        assert!(
            opening.text.contains(&format!("{} frames", proof.len())) && outline.len() <= 12,
            "{}",
            transcript(&told)
        );
        let details: Vec<usize> = outline.iter().filter_map(|frame| frame.skip_to).collect();
        assert!(details.len() > 1 && details.is_sorted() && details[0] == outline.len() + 1);
        outlined += 1;
    }
    assert!(outlined > 0);
}

#[test]
fn a_side_argument_gives_no_letter_a_second_meaning() {
    for seed in [0, 1, 2, 3, 771] {
        let position = drill(Technique::NestedForcingNet, seed);
        let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
        let recaps = told.frames.iter().flat_map(|frame| &frame.recaps);
        let meanings: std::collections::BTreeSet<_> =
            recaps.filter(|recap| recap.letter == Some('a')).map(|recap| &recap.text).collect();
        assert_eq!(meanings.len(), 1, "{}", transcript(&told));
    }
}

#[test]
fn a_net_shows_the_letter_of_each_step_that_it_names() {
    for (_, told) in [Technique::ForcingNet, Technique::NestedForcingNet].into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| !frame.is_outline) {
            for letter in text.split("(step ").skip(1).filter_map(|rest| rest.chars().next()) {
                assert!(scene.letters.values().any(|&shown| shown == letter), "{text}");
            }
        }
    }
}

#[test]
fn a_side_argument_opens_without_the_choices_that_earlier_steps_have_ruled_out() {
    let mut narrowed = 0;
    for seed in 0..8 {
        let position = drill(Technique::NestedForcingNet, seed);
        let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
        for Frame { scene, text, .. } in told
            .frames
            .iter()
            .filter(|frame| frame.text.starts_with("That leaves") && frame.text.contains("suppose for a moment"))
        {
            let earlier = scene.highlighted(Highlight::On) - scene.supposed;
            let open = scene.highlighted(Highlight::Pattern);
            assert!(earlier.iter().all(|green| !open.intersects(&position.board().layout().seen_by(green))), "{text}");
            narrowed += 1;
        }
    }
    assert!(narrowed > 0);
}

#[test]
fn after_a_side_argument_the_list_has_the_earlier_steps_again() {
    for (_, told) in super::walks_of(Technique::NestedForcingNet) {
        let back = told.frames.iter().find(|frame| frame.text.starts_with("That ends")).unwrap();
        let listed: Vec<char> = back.recaps.iter().filter_map(|recap| recap.letter).collect();
        assert!(listed.is_sorted() && listed.contains(&'a'), "{}", transcript(&told));
    }
}

#[test]
fn no_side_argument_tests_a_choice_that_is_already_forced() {
    let position = drill(Technique::NestedForcingNet, 1951);
    let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
    assert_eq!(
        told.frames.iter().filter(|frame| frame.text.contains("suppose for a moment")).count(),
        1,
        "{}",
        transcript(&told)
    );
}

#[test]
fn no_arrow_rules_a_digit_out_of_a_cell_that_an_earlier_step_has_filled() {
    for (_, told) in [Technique::ForcingNet, Technique::NestedForcingNet].into_iter().flat_map(walks_of) {
        for pair in told.frames.windows(2) {
            let filled = pair[0].scene.highlighted(Highlight::On) & pair[1].scene.highlighted(Highlight::On);
            let mut arrows = pair[1].scene.links.iter().filter(|link| link.kind == LinkKind::Weak);
            assert!(
                arrows.all(|link| !filled.cells().contains(link.to.cell) || filled.contains(link.to)),
                "{}",
                pair[1].text
            );
        }
    }
}

#[test]
fn the_end_of_a_side_argument_shows_no_choice_as_open_that_a_green_has_ruled_out() {
    for seed in 0..8 {
        let position = drill(Technique::NestedForcingNet, seed);
        let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.starts_with("That ends")) {
            let open = scene.needed - scene.highlighted(Highlight::Off);
            let mut greens = scene.highlighted(Highlight::On).iter();
            assert!(greens.all(|green| !open.intersects(&position.board().layout().seen_by(green))), "{text}");
        }
    }
}
