//! Positions for the unit tests: the worked examples, and positions from the generator.

use serde::Deserialize;

use crate::format::{self, Defaults};
use crate::generate;
use crate::grid::{Board, Candidate, CandidateSet, Layout, Variant};
use crate::position::Position;
use crate::solve::{self, Cancel};
use crate::step::{Step, Technique};

/// From the generator. Its plain solution has many steps past the basics, and a short one has a few.
pub const EXPERT: &str = ".47......281.47...6..8.2.......25.4.1...8...2.3.71.......9.4..8...23.457......69.";

#[derive(Deserialize)]
pub struct Example {
    pub name: String,
    variant: String,
    position: String,
    pub technique: Technique,
    pub place: Vec<String>,
    pub eliminate: Vec<String>,
    pub pattern: Vec<Vec<String>>,
}

impl Example {
    pub fn position(&self) -> Position {
        Position::new(board(&self.position, self.variant.parse().unwrap())).unwrap()
    }

    /// The listed step that has the example's cells and conclusions.
    pub fn step(&self) -> Step {
        let position = self.position();
        let is_it = |step: &Step| {
            step.pattern(position.board()).cells() == candidates(&self.pattern.concat()).cells()
                && candidates(&self.place).is_subset(&step.place)
                && candidates(&self.eliminate).is_subset(&step.eliminate)
        };
        steps(&position, self.technique)
            .into_iter()
            .find(is_it)
            .unwrap_or_else(|| panic!("{} is not listed", self.name))
    }
}

pub fn examples() -> Vec<Example> {
    serde_json::from_str(include_str!("../tests/data/examples.json")).unwrap()
}

pub fn example(name: &str) -> Example {
    examples().into_iter().find(|example| example.name == name).unwrap()
}

pub fn board(text: &str, variant: Variant) -> Board {
    format::read(text.as_bytes(), &Defaults { variant, jigsaw: None }).next().unwrap().unwrap().board
}

pub fn classic(text: &str) -> Position {
    Position::new(board(text, Variant::CLASSIC)).unwrap()
}

pub fn candidates<T: AsRef<str>>(names: &[T]) -> CandidateSet {
    names.iter().map(|name| Candidate::parse(name.as_ref()).unwrap()).collect()
}

pub fn steps(position: &Position, technique: Technique) -> Vec<Step> {
    solve::steps(position, &[technique], &Cancel::default()).unwrap()
}

pub fn drill(technique: Technique, seed: u64) -> Position {
    generate::drill(technique, &generate::home_layout(technique), seed, &Cancel::default()).unwrap()
}

/// The positions on a generated puzzle's path where the basics have run out. Seeds take the layouts in turn.
pub fn stuck_positions(seed: u64) -> Vec<Position> {
    let variants = [Variant::CLASSIC, Variant::DIAGONAL, Variant::WINDOKU, Variant::DIAGONAL_WINDOKU];
    let layout =
        variants.get((seed % 5) as usize).map_or_else(|| generate::jigsaw(seed), |&variant| Layout::new(variant, None));
    let mut position = generate::puzzle(&layout, None, seed, &Cancel::default()).unwrap();
    let path = solve::path(&position, Technique::ALL, &Cancel::default()).unwrap();
    assert!(path.is_solved);
    let mut stuck = Vec::new();
    for step in path.steps {
        if !step.technique.is_basic() {
            stuck.push(position.clone());
        }
        position.play(&step.place, &step.eliminate);
    }
    stuck
}
