//! Makes the bank's files from a seed. All budgets count work, so a seed always gives the same files.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::collect::Collector;
use super::harden::harden;
use super::{write_drill, write_puzzle};
use crate::generate::dig::Pattern;
use crate::generate::drill::sparse_puzzle;
use crate::generate::symmetry::Symmetry;
use crate::generate::{GenerateError, Random, jigsaw, level, tier};
use crate::grid::{Layout, Variant};
use crate::position::Position;
use crate::solve::{self, Cancel, Level};
use crate::step::Technique;

type Make = fn(&mut Random, &Cancel) -> Result<String, GenerateError>;

/// The name of each file in `assets/bank`, with a way to make its contents. Each takes a minute or more.
pub fn rebuild_bank(seed: u64) -> impl Iterator<Item = (&'static str, impl FnOnce() -> Result<String, GenerateError>)> {
    let files: [(&str, Make); 4] = [
        ("drills-classic.txt", classic_drills),
        ("drills-diagonal.txt", diagonal_drills),
        ("puzzles.txt", puzzles),
        ("campaign.txt", tier::mine),
    ];
    files
        .into_iter()
        .map(move |(name, make)| (name, move || make(&mut Random::seed_from_u64(seed), &Cancel::default())))
}

fn classic_drills(random: &mut Random, cancel: &Cancel) -> Result<String, GenerateError> {
    let layout = Layout::classic();
    let mut collector = Collector::of(Technique::ALL, layout.clone());
    collector.search_random_puzzles(5000, Technique::ForcingNet, random, cancel)?;
    for (puzzles, tries) in [(120, 100), (12, 1500)] {
        for _ in 0..puzzles {
            let puzzle = harden(sparse_puzzle(&layout, random, cancel)?, tries, random, cancel)?;
            collector.search_puzzle(&puzzle, Technique::NestedForcingNet, cancel)?;
        }
    }
    collector.search_random_puzzles(20_000, Technique::SashimiJellyfish, random, cancel)?;
    collector.search_random_puzzles(110_000, Technique::Jellyfish, random, cancel)?;
    collector.improve(300, Technique::SashimiJellyfish, random, cancel)?;
    write_drills(&collector, random, cancel)
}

fn diagonal_drills(random: &mut Random, cancel: &Cancel) -> Result<String, GenerateError> {
    let mut collector = Collector::of(Technique::ALL, Layout::new(Variant::DIAGONAL, None));
    collector.search_random_puzzles(500, Technique::AlsXz, random, cancel)?;
    collector.search_random_puzzles(12_000, Technique::Jellyfish, random, cancel)?;
    write_drills(&collector, random, cancel)
}

/// Shuffled within each technique, so that drills taken in turn vary in length and outcome.
fn write_drills(collector: &Collector, random: &mut Random, cancel: &Cancel) -> Result<String, GenerateError> {
    let mut text = String::new();
    for buckets in collector.buckets.chunk_by(|a, b| a.topic.technique == b.topic.technique) {
        let mut lines: Vec<String> = (buckets.iter())
            .flat_map(|bucket| bucket.kept.iter().map(|kept| write_drill(bucket.topic, kept, cancel)))
            .collect::<Result<_, _>>()?;
        lines.shuffle(random);
        text.extend(lines);
    }
    Ok(text)
}

fn puzzles(random: &mut Random, cancel: &Cancel) -> Result<String, GenerateError> {
    let mut text = String::new();
    let variants = [Variant::CLASSIC, Variant::DIAGONAL, Variant::WINDOKU, Variant::DIAGONAL_WINDOKU];
    for &level in Level::ALL {
        for variant in variants.map(Some).into_iter().chain([None]) {
            let mut wanted = match variant {
                // These are made on the spot, and hardly ever come from the bank.
                Some(_) if level == Level::Easy => 5,
                Some(Variant::CLASSIC) => 60,
                _ => 30,
            };
            while wanted > 0 {
                let layout = variant.map_or_else(|| jigsaw(random.random()), |variant| Layout::new(variant, None));
                if let Some(puzzle) = level::search(&layout, level, 20, random, cancel)?
                    && keeps_level(&puzzle, level, random, cancel)?
                {
                    text += &write_puzzle(level, puzzle.board());
                    wanted -= 1;
                }
            }
        }
    }
    Ok(text)
}

/// A rating can hang on which of two equal steps comes first, and a disguise changes that.
fn keeps_level(puzzle: &Position, level: Level, random: &mut Random, cancel: &Cancel) -> Result<bool, GenerateError> {
    for _ in 0..2 {
        let board = Symmetry::keeping(puzzle.board().layout(), Pattern::HalfTurn, random).apply(puzzle.board());
        if solve::rate(&Position::new(board)?, cancel)?.level != level {
            return Ok(false);
        }
    }
    Ok(true)
}
