//! Fish of every kind.

use super::{transcript, walks_of};
use crate::explain::{Frame, Highlight, Shade, WalkOptions, walk};
use crate::fixtures::{drill, steps};
use crate::grid::Cell;
use crate::step::{Branching, Fish, Proof, Reason, Step, Technique};

/// The fish of a step, be it the whole proof or the reason for its cases.
fn fish_of(step: &Step) -> Fish {
    match &step.proof {
        Proof::Fish(fish) | Proof::Branching(Branching { split: Some(Reason::Fish(fish)), .. }) => *fish,
        _ => panic!("{step:?}"),
    }
}

#[test]
fn a_supposed_target_leaves_a_fish_fewer_regions_than_it_needs_digits() {
    for technique in
        [Technique::FinnedSwordfish, Technique::SashimiJellyfish, Technique::ComplexFish, Technique::KrakenFish]
    {
        let mut counts = 0;
        for (step, told) in walks_of(technique) {
            let fish = fish_of(&step);
            for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.contains("there is room for"))
            {
                let paints = Shade::ALL.map(|shade| scene.highlighted(Highlight::Shade(shade)));
                assert!(paints.iter().filter(|paint| !paint.is_empty()).count() < fish.base.len(), "{text}");
                assert!(scene.highlighted(Highlight::Pattern).is_empty(), "{text}");
                assert!(fish.fins.is_subset(scene.highlighted(Highlight::Off).cells()), "{text}");
                assert_eq!(scene.highlighted(Highlight::On), step.eliminate.iter().take(1).collect(), "{text}");
                counts += 1;
            }
        }
        assert!(counts > 0, "{technique}");
    }
}

#[test]
fn a_supposed_target_forces_both_lines_of_a_finned_x_wing_into_one() {
    for (step, told) in [Technique::FinnedXWing, Technique::SashimiXWing].into_iter().flat_map(walks_of) {
        let clash = told.frames.iter().find(|frame| frame.text.starts_with("But then")).expect("a clash");
        let (first, second) = (clash.scene.highlighted(Highlight::On) - step.eliminate).cells().pair().unwrap();
        assert!(first.row() == second.row() || first.column() == second.column(), "{step:?}");
        assert!(clash.is_contradiction && clash.scene.is_broken);
    }
}

#[test]
fn a_finned_fish_ends_by_showing_its_shape_and_its_fins() {
    for (step, told) in [Technique::FinnedXWing, Technique::SashimiSwordfish].into_iter().flat_map(walks_of) {
        let (fish, last) = (fish_of(&step), &told.frames.last().unwrap().scene);
        assert_eq!(
            (last.base, last.cover, last.highlighted(Highlight::Extra).cells()),
            (fish.base, fish.cover, fish.fins)
        );
        assert_eq!(last.highlighted(Highlight::Eliminated), step.eliminate);
    }
}

#[test]
fn a_fishs_example_has_one_digit_in_each_of_its_lines() {
    let mut examples = 0;
    for (step, told) in [Technique::Swordfish, Technique::Jellyfish].into_iter().flat_map(walks_of) {
        let fish = fish_of(&step);
        for frame in told.frames.iter().filter(|frame| frame.text.contains("Teal shows")) {
            let cells = frame.scene.highlighted(Highlight::Shade(super::Shade::Teal)).cells();
            let count =
                |line: fn(Cell) -> usize| cells.iter().map(line).collect::<std::collections::BTreeSet<_>>().len();
            assert_eq!([cells.len(), count(Cell::row), count(Cell::column)], [fish.base.len(); 3], "{}", frame.text);

            examples += 1;
        }
    }
    assert!(examples > 2, "{examples}");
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

#[test]
fn a_kraken_says_what_its_name_means_once() {
    for (_, told) in walks_of(Technique::KrakenFish) {
        let meanings = ["In a Kraken", "Kraken means", "this pattern a Kraken"];
        let count = |frame: &Frame| meanings.iter().filter(|words| frame.text.contains(*words)).count();
        assert!(told.frames.iter().map(count).sum::<usize>() <= 1, "{}", transcript(&told));
        assert!(told.frames.iter().any(|frame| frame.text.contains("Kraken")), "{}", transcript(&told));
    }
}

#[test]
fn each_chain_of_a_kraken_is_lettered_and_listed_from_its_target() {
    let mut branches = 0;
    for seed in 0..12 {
        let position = drill(Technique::KrakenFish, seed);
        let told = walk(position.board(), &steps(&position, Technique::KrakenFish)[0], WalkOptions::default());
        for frame in told.frames.iter().filter(|frame| frame.text.starts_with("Chain ")) {
            for recap in frame.recaps.iter().filter(|recap| recap.letter.is_some()) {
                assert_eq!(frame.scene.letters.get(&super::claims::cells_in(&recap.text)[0]), recap.letter.as_ref());
            }
            assert_eq!(frame.scene.letters[&frame.scene.supposed.cells().single().unwrap()], 'a');
            branches += usize::from(frame.text.contains("branches off"));
        }
    }
    assert!(branches > 0);
}
