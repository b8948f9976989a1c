use super::*;
use crate::explain::Highlight;
use crate::generate::{self, Exercise};
use crate::inquiry::Toolkit;
use crate::solve::{self, Cancel};
use crate::step::Family;

fn exercise(technique: Technique, seed: u64) -> Exercise {
    generate::exercise(technique.into(), None, &generate::home_layout(technique), seed, &Cancel::default()).unwrap()
}

#[test]
fn every_search_is_short_and_shows_its_answer_only_at_the_end() {
    use Technique as T;
    let is_promised = |technique: &&T| {
        [
            T::XCycle,
            T::XyChain,
            T::Aic,
            T::GroupedAic,
            T::XWing,
            T::Swordfish,
            T::Jellyfish,
            T::FinnedSwordfish,
            T::SashimiXWing,
        ]
        .contains(technique)
            || technique.family() == Family::SingleDigit
            || [T::XyWing, T::XyzWing, T::WWing, T::WxyzWing, T::RemotePair].contains(technique)
    };
    for &technique in T::ALL.iter().filter(is_promised) {
        for seed in 0..8 {
            let Exercise { position, step } = exercise(technique, seed);
            let frames =
                search(position.board(), &step, Notation::Eureka).unwrap_or_else(|| panic!("{technique} {seed}"));
            assert!((3..=12).contains(&frames.len()), "{technique}: {}", frames.len());
            let last = &frames[frames.len() - 1].scene;
            assert_eq!(
                last.highlighted(Highlight::Eliminated) | last.highlighted(Highlight::Placed),
                step.conclusions()
            );
            assert!(
                frames[..frames.len() - 2]
                    .iter()
                    .all(|frame| frame.scene.highlighted(Highlight::Eliminated).is_empty())
            );
        }
    }
}

#[test]
fn most_searches_for_a_chain_meet_a_dead_end() {
    for technique in [Technique::XCycle, Technique::XyChain, Technique::Aic, Technique::XyWing] {
        let has_one = |&seed: &u64| {
            let Exercise { position, step } = exercise(technique, seed);
            search(position.board(), &step, Notation::Eureka)
                .unwrap()
                .iter()
                .any(|frame| frame.text.contains("dead end"))
        };
        assert!((0..12).filter(has_one).count() > 6, "{technique}");
    }
}

#[test]
fn a_digit_is_called_barren_only_if_the_engine_has_no_cycle_on_it() {
    let mut barren = 0;
    for seed in 0..20 {
        let Exercise { position, .. } = exercise(Technique::XCycle, seed);
        let board = position.board();
        let steps = solve::instances(&position, Technique::XCycle, &Cancel::default()).unwrap();
        for digit in crate::grid::Digit::all() {
            let links = Toolkit::OneDigit.links_on(board, digit);
            let has_cycle = steps.iter().any(|step| step.conclusions().digits().contains(digit));
            assert_eq!(Toolkit::OneDigit.shortest_from(board, &links).is_some(), has_cycle, "{digit} in {board:?}");
            barren += usize::from(!has_cycle);
        }
    }
    assert!(barren > 0);
}
