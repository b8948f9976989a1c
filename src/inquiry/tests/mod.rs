//! The worked examples, and seeded positions for every technique and layout.

mod builder;
mod question;
mod share;
mod why;
mod written;

use std::sync::LazyLock;

use crate::format::{self, Defaults};
use crate::generate;
use crate::grid::{Candidate, CandidateSet, Layout, Variant};
use crate::position::Position;
use crate::solve::{self, Cancel};
use crate::step::{Step, Technique};

fn example(name: &str) -> (Position, Step) {
    let examples: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/data/examples.json")).unwrap();
    let example = examples.iter().find(|example| example["name"] == name).unwrap();
    let field = |name: &str| example[name].as_str().unwrap();
    let defaults = Defaults { variant: field("variant").parse().unwrap(), jigsaw: None };
    let position =
        Position::new(format::read(field("position").as_bytes(), &defaults).next().unwrap().unwrap().board).unwrap();
    let named =
        |list: &str| example[list].as_array().unwrap().iter().map(|name| candidate(name.as_str().unwrap())).collect();
    let steps = solve::instances(&position, field("technique").parse().unwrap(), &Cancel::default()).unwrap();
    let step = steps.into_iter().find(|step| (step.place, step.eliminate) == (named("place"), named("eliminate")));
    (position, step.unwrap())
}

fn candidate(name: &str) -> Candidate {
    Candidate::parse(name).unwrap()
}

fn candidates(names: &str) -> CandidateSet {
    names.split_whitespace().map(candidate).collect()
}

/// Positions of each layout in which the basics have run out.
fn stuck_positions() -> Vec<Position> {
    let layouts = [Variant::CLASSIC, Variant::DIAGONAL, Variant::WINDOKU].map(|variant| Layout::new(variant, None));
    let basics: Vec<Technique> = Technique::ALL.iter().copied().filter(|technique| technique.is_basic()).collect();
    let stuck = |layout| {
        (0..).find_map(|seed| {
            let mut position = generate::puzzle(&layout, None, seed, &Cancel::default()).unwrap();
            let path = solve::path(&position, &basics, &Cancel::default()).unwrap();
            path.steps.iter().for_each(|step| position.play(&step.place, &step.eliminate));
            (!path.is_solved).then_some(position)
        })
    };
    layouts.into_iter().chain([generate::jigsaw(1)]).filter_map(stuck).collect()
}

/// Steps of each technique from its drills, and of all but the last resorts on each layout.
static STEPS: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let cancel = Cancel::default();
    let drills = Technique::ALL.iter().flat_map(|&technique| (0..2).map(move |seed| (technique, seed))).filter_map(
        |(technique, seed)| {
            let layout = generate::home_layout(technique);
            generate::has_drills(technique.into(), &layout)
                .then(|| (generate::drill(technique, &layout, seed, &cancel).unwrap(), technique))
        },
    );
    let everywhere = Technique::ALL.iter().copied().filter(|&technique| technique < Technique::ComplexFish);
    let stuck = stuck_positions()
        .into_iter()
        .flat_map(|position| everywhere.clone().map(move |technique| (position.clone(), technique)));
    let steps_of = |(position, technique): (Position, Technique)| {
        let steps = solve::steps(&position, &[technique], &cancel).unwrap();
        let stride = steps.len().div_ceil(5).max(1);
        steps.into_iter().step_by(stride).map(move |step| (position.clone(), step))
    };
    drills.chain(stuck).flat_map(steps_of).collect()
});

#[test]
fn the_seeded_steps_cover_the_techniques() {
    let missing: Vec<_> =
        Technique::ALL.iter().filter(|&&technique| STEPS.iter().all(|(_, step)| step.technique != technique)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
