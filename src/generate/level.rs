//! The search for a puzzle of a given level.

use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::dig::{self, Pattern};
use super::quick_solve::quick_solve;
use super::{GenerateError, Random, fill};
use crate::grid::Layout;
use crate::position::Position;
use crate::solve::{self, Cancel, Level};
use crate::step::Technique;

/// Where there is no bank to fall back on.
pub const PATIENT_TRIES: usize = 600;

/// An easy puzzle should also be short.
const EASY_GIVENS: usize = 34;

/// How many tries fit into the blink of an eye. Harder levels are too rare, and too slow to rate.
pub fn quick_tries(layout: &Arc<Layout>, level: Level) -> usize {
    if level == Level::Easy || level <= Level::Hard && *layout == Layout::classic() { 3 } else { 0 }
}

/// Digs a puzzle, and gives digits back while it is too hard. If it ends up too easy, that is one try.
pub fn search(
    layout: &Arc<Layout>,
    level: Level,
    tries: usize,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Option<Position>, GenerateError> {
    // A puzzle that needs nested nets is past what anyone would want to be dealt.
    let allowed = Technique::ALL.iter().filter(|&&technique| Level::of(technique) <= level);
    let hardest = allowed.fold(Technique::FullHouse, |_, &technique| technique.min(Technique::ForcingNet));
    let fewest = if level == Level::Easy { EASY_GIVENS } else { dig::fewest_givens(layout) };
    for _ in 0..tries {
        let grid = fill::grid(layout, random, cancel)?;
        let mut position = Position::new(dig::puzzle(&grid, Pattern::HalfTurn, fewest, random))?;
        loop {
            let mut reached = Level::Easy;
            let end =
                quick_solve(&position, hardest, cancel, |_, _, easiest| reached = reached.max(Level::of(easiest)))?;
            if let Some(stuck) = end.board().open().iter().choose(random) {
                let givens = position.board().givens() | Pattern::HalfTurn.orbit(stuck);
                position = Position::new(dig::with_givens(&grid, givens))?;
            } else if reached == level && solve::rate(&position, cancel)?.level == level {
                return Ok(Some(position));
            } else {
                break;
            }
        }
    }
    Ok(None)
}
