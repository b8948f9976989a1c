//! Breeds very hard puzzles, which chance alone gives too seldom.

use rand::RngExt;

use crate::generate::{GenerateError, Random, dig};
use crate::position::Position;
use crate::solve::{self, Cancel, Rating};
use crate::step::Technique;

/// A climb that never steps down is soon stuck on a small hill.
const LARGEST_STEP_DOWN: f64 = 0.4;

#[derive(Clone)]
struct Rated {
    rating: Rating,
    puzzle: Position,
}

/// Hill climbing: changes one given at a time, keeps the change unless the rating falls by more than a random slack,
/// and returns the hardest puzzle that it met.
pub fn harden(start: Position, tries: usize, random: &mut Random, cancel: &Cancel) -> Result<Position, GenerateError> {
    let mut current = Rated { rating: solve::rate(&start, cancel)?, puzzle: start };
    let mut best = current.clone();
    for _ in 0..tries {
        let puzzle = Position::new(dig::neighbour(&current.puzzle, random))?;
        if puzzle == current.puzzle {
            continue;
        }
        let rating = solve::rate(&puzzle, cancel)?;
        let slack = LARGEST_STEP_DOWN * random.random::<f64>().powi(2);
        if rating.difficulty.value() + slack >= current.rating.difficulty.value() {
            current = Rated { rating, puzzle };
            if rating.difficulty > best.rating.difficulty {
                best = current.clone();
            }
        }
        if best.rating.hardest == Some(Technique::NestedForcingNet) {
            break;
        }
    }
    Ok(best.puzzle)
}
