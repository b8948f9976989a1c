use crate::fixtures::{drill, stuck_positions};
use crate::solve::{self, Cancel, Level};
use crate::step::Technique;

#[test]
fn the_rating_nearly_always_names_the_hardest_technique_on_the_path() {
    let positions: Vec<_> = (0..120).flat_map(|seed| stuck_positions(seed).into_iter().take(1)).collect();
    let agreeing = positions.iter().filter(|position| {
        let path = solve::path(position, Technique::ALL, &Cancel::default()).unwrap();
        solve::rate(position, &Cancel::default()).unwrap().hardest == path.steps.iter().map(|step| step.technique).max()
    });
    assert!(positions.len() > 30 && agreeing.count() * 10 >= positions.len() * 9);
}

#[test]
fn no_step_is_free_not_even_one_without_truths() {
    for (&technique, seed) in Technique::ALL.iter().flat_map(|technique| (0..3).map(move |seed| (technique, seed))) {
        let position = drill(technique, seed);
        let first = solve::next_step(&position, Technique::ALL, &Cancel::default()).unwrap().map(|step| step.technique);
        assert!(solve::rate(&position, &Cancel::default()).unwrap().hardest >= first, "{technique}");
    }
}

#[test]
fn levels_follow_the_ladder() {
    assert!(Technique::ALL.iter().map(|&technique| Level::of(technique)).is_sorted());
    assert_eq!(Level::of(Technique::NakedSingle), Level::Easy);
    assert_eq!(Level::of(Technique::XCycle), Level::Hard);
    assert_eq!(Level::of(Technique::XyChain), Level::Expert);
    assert_eq!(Level::of(Technique::ForcingNet), Level::Extreme);
}
