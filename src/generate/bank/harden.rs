//! Breeds very hard puzzles, which chance alone gives too seldom.

use rand::RngExt;

use crate::generate::{GenerateError, Random, dig};
use crate::position::Position;
use crate::solve::{self, Cancel};
use crate::step::Technique;

/// A climb that never steps down is soon stuck on a small hill.
const LARGEST_STEP_DOWN: f64 = 0.4;

/// Climbs through neighbouring puzzles by their rating, and returns the hardest that it met.
pub fn harden(start: Position, tries: usize, random: &mut Random, cancel: &Cancel) -> Result<Position, GenerateError> {
    let mut current = (solve::rate(&start, cancel)?, start);
    let mut best = current.clone();
    for _ in 0..tries {
        let puzzle = Position::new(dig::neighbour(&current.1, random))?;
        if puzzle == current.1 {
            continue;
        }
        let rating = solve::rate(&puzzle, cancel)?;
        let slack = LARGEST_STEP_DOWN * random.random::<f64>().powi(2);
        if rating.difficulty.value() + slack >= current.0.difficulty.value() {
            current = (rating, puzzle);
            if rating.difficulty > best.0.difficulty {
                best = current.clone();
            }
        }
        if best.0.hardest == Some(Technique::NestedForcingNet) {
            break;
        }
    }
    Ok(best.1)
}
