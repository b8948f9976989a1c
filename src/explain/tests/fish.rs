//! Fish of every kind.

use super::{transcript, walks_of};
use crate::explain::{Frame, Highlight, Role, Shade, WalkOptions, walk};
use crate::fixtures::{drill, steps};
use crate::grid::Cell;
use crate::step::Technique;

#[test]
fn a_finned_fish_rules_its_first_target_out_with_its_fins_and_without_them() {
    let techniques = [Technique::FinnedXWing, Technique::SashimiSwordfish, Technique::FinnedJellyfish];
    for (step, told) in techniques.into_iter().flat_map(walks_of) {
        let second = told.frames.iter().position(|frame| frame.text.starts_with("Case 2")).unwrap();
        for frame in &told.frames[second - 1..=second] {
            assert!(
                frame.scene.highlighted(Highlight::Off).contains(step.eliminate.first().unwrap()),
                "{}",
                transcript(&told)
            );
        }
    }
}

#[test]
fn a_sashimi_x_wing_without_its_fins_is_followed_step_by_step() {
    for (step, told) in walks_of(Technique::SashimiXWing) {
        let first = told.frames.iter().find(|frame| frame.text.contains("Case 1")).unwrap();
        assert_eq!(first.scene.highlighted(Highlight::On).len(), 1, "{step:?}");
    }
}

#[test]
fn a_mixed_fish_paints_fewer_regions_than_it_needs_digits() {
    let mut counts = 0;
    for (_, told) in walks_of(Technique::ComplexFish) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.contains("is now painted")) {
            let paints = Shade::ALL.map(|shade| scene.highlighted(Highlight::Shade(shade)));
            assert!(paints.iter().filter(|paint| !paint.is_empty()).count() < scene.base.len(), "{text}");
            assert!(scene.highlighted(Highlight::Pattern).is_empty(), "{text}");
            counts += 1;
        }
    }
    assert!(counts > 0);
}

#[test]
fn a_fishs_example_has_one_digit_in_each_of_its_lines() {
    let mut examples = 0;
    for (step, told) in [Technique::Swordfish, Technique::FinnedJellyfish].into_iter().flat_map(walks_of) {
        let crate::step::Proof::Fish(fish) = &step.proof else { panic!("{step:?}") };
        for frame in told.frames.iter().filter(|frame| frame.text.contains("Teal shows")) {
            let cells = frame.scene.highlighted(Highlight::Shade(super::Shade::Teal)).cells();
            let count =
                |line: fn(Cell) -> usize| cells.iter().map(line).collect::<std::collections::BTreeSet<_>>().len();
            assert_eq!([cells.len(), count(Cell::row), count(Cell::column)], [fish.base.len(); 3], "{}", frame.text);
            assert!(!cells.intersects(fish.fins), "{}", frame.text);
            examples += 1;
        }
    }
    assert!(examples > 2, "{examples}");
}

#[test]
fn a_verdict_on_a_finned_fish_calls_no_end_a_start() {
    for (step, told) in [Technique::FinnedXWing, Technique::SashimiSwordfish].into_iter().flat_map(walks_of) {
        assert!(told.frames.last().unwrap().scene.cells_with(Role::Start).is_empty(), "{step:?}");
    }
}

#[test]
fn a_generalized_x_wing_is_told_by_two_ways_that_fill_opposite_corners() {
    for (step, told) in walks_of(Technique::GeneralizedXWing) {
        let greens = told.frames.iter().map(|frame| frame.scene.highlighted(Highlight::On).cells());
        let ways: Vec<_> = greens.filter(|cells| cells.is_several()).collect();
        assert_eq!(ways.len(), 2, "{}", transcript(&told));
        assert_eq!(ways[0] | ways[1], step.chain().unwrap().cells());
    }
}

#[test]
fn a_finned_fishs_verdict_shades_the_line_through_which_the_fish_reaches_its_target() {
    let position = drill(Technique::FinnedXWing, 1111);
    let told = walk(position.board(), &steps(&position, Technique::FinnedXWing)[0], WalkOptions::default());
    assert_eq!(told.frames.last().unwrap().scene.regions_name.as_deref(), Some("column 2 and box 7"));
}

#[test]
fn a_kraken_takes_each_fin_by_itself_only_where_each_has_a_case() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let position = drill(Technique::KrakenFish, seed);
        let step = steps(&position, Technique::KrakenFish).swap_remove(0);
        let told = walk(position.board(), &step, WalkOptions::default());
        if let Some(frame) = told.frames.iter().find(|frame| frame.text.starts_with("Either no fin")) {
            let fins = frame.scene.tags.len();
            let cases = told.frames.iter().filter(|frame| frame.text.contains(": suppose")).count();
            assert_eq!(frame.text.contains("fins one by one"), cases == fins + 1, "{}", frame.text);
            seen.insert(cases == fins + 1);
        }
    }
    assert_eq!(seen.len(), 2);
}
