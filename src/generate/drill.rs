//! Positions in which a technique is the thing to find: from the bank, or else from a search.

use std::sync::Arc;

use rand::SeedableRng;

use super::bank::{self, DrillLine};
use super::dig::{self, Pattern};
use super::quick_solve::{applies, quick_solve};
use super::symmetry::Symmetry;
use super::{GenerateError, Length, Random, Topic, fill};
use crate::analysis::Analysis;
use crate::grid::{Board, CandidateSet, Layout};
use crate::position::Position;
use crate::solve::{Cancel, Cancelled};
use crate::sort;
use crate::step::{Deduction, Step, Technique};

/// How many puzzles a search looks through before it gives up.
const MOST_PUZZLES: usize = 300;
/// After this many, it settles for a position that also has an easier step.
const CHOOSY_PUZZLES: usize = 30;
/// Positions of about one difficulty are taken in turn from so many, so that they do not soon come back.
const NEAREST: usize = 32;
/// A set of more cells than this cannot be counted at a glance.
const LARGEST_PLAIN_SET: usize = 4;

/// A drill position, with the shortest true example of its topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Position,
    pub step: Step,
}

/// The layout on which a technique is taught.
pub fn home_layout(technique: Technique) -> Arc<Layout> {
    Layout::new(technique.definition().drills.home, None)
}

/// Whether drills on this layout are in the bank, and so appear at once.
pub fn has_drills(topic: Topic, layout: &Layout) -> bool {
    !bank::drills(topic, layout).is_empty()
}

/// A position from a real puzzle in which the basics are used up and the technique is there.
///
/// Consecutive seeds go through the bank without coming back to a position until all have been given.
pub fn drill(
    technique: Technique,
    layout: &Arc<Layout>,
    seed: u64,
    cancel: &Cancel,
) -> Result<Position, GenerateError> {
    Ok(choose(technique.into(), &bank::drills(technique.into(), layout), layout, seed, cancel)?.1)
}

/// A [`drill`] with its example. The chain has the wanted length if the bank has a fair choice of those.
pub fn exercise(
    topic: Topic,
    length: Option<Length>,
    layout: &Arc<Layout>,
    seed: u64,
    cancel: &Cancel,
) -> Result<Exercise, GenerateError> {
    let lines = nearest_in_length(bank::drills(topic, layout), length);
    let (part, position) = choose(topic, &lines, layout, seed, cancel)?;
    with_example(part, position, cancel)
}

/// An [`exercise`] among those nearest to a [difficulty](super::difficulty), and no longer than `longest`.
pub fn exercise_near(
    topic: Topic,
    longest: Length,
    difficulty: u32,
    layout: &Arc<Layout>,
    seed: u64,
    cancel: &Cancel,
) -> Result<Exercise, GenerateError> {
    let mut lines = bank::drills(topic, layout);
    sort::by_key(&mut lines, |line| {
        let own = line.board(layout).map(|board| super::difficulty(topic.technique, line.size, &board));
        (line.topic.length(line.size) > longest, own.map_or(u32::MAX, |own| own.abs_diff(difficulty)))
    });
    // A drill of several outcomes takes them by turns, or the easiest would crowd out the rest.
    let parts = topic.parts();
    if let Some(&part) = parts.get((seed % 5) as usize).filter(|_| parts.len() > 1) {
        lines.retain(|line| line.topic == part);
    }
    lines.truncate(NEAREST);
    let (part, position) = choose(topic, &lines, layout, seed, cancel)?;
    with_example(part, position, cancel)
}

/// One hand of a topic's positions, when they are dealt out.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub index: usize,
    pub among: usize,
}

/// A share of the banked positions of a topic on its home layout, simplest first and undisguised.
pub fn examples(topic: Topic, share: Share, cancel: &Cancel) -> impl Iterator<Item = Result<Exercise, GenerateError>> {
    let layout = home_layout(topic.technique);
    let mut lines = bank::drills(topic, &layout);
    sort::by_key(&mut lines, |line| (line.size, line.open_cells()));
    lines.into_iter().skip(share.index).step_by(share.among).map(move |line| {
        let board = line.board(&layout).ok_or(GenerateError::NoDrill { topic })?;
        with_example(line.topic, Position::new(board)?, cancel)
    })
}

fn with_example(topic: Topic, position: Position, cancel: &Cancel) -> Result<Exercise, GenerateError> {
    let found = topic.example(&Analysis::new(&position, cancel));
    cancel.check()?;
    let step = found.and_then(|deduction| Step::expected(position.board(), position.unique_by(), deduction));
    Ok(Exercise { step: step.ok_or(GenerateError::NoDrill { topic })?, position })
}

fn choose(
    topic: Topic,
    lines: &[DrillLine<'_>],
    layout: &Arc<Layout>,
    seed: u64,
    cancel: &Cancel,
) -> Result<(Topic, Position), GenerateError> {
    cancel.check()?;
    let random = &mut Random::seed_from_u64(seed);
    let Some(index) = seed.checked_rem(lines.len() as u64) else {
        return Ok((topic, search(topic, layout, random, cancel)?));
    };
    let line = &lines[index as usize];
    let board = line.board(layout).ok_or(GenerateError::NoDrill { topic })?;
    Ok((line.topic, Position::new(Symmetry::keeping(layout, Pattern::Any, random).apply(&board))?))
}

/// The lines of the wanted length, and of the lengths next to it until there are enough not to repeat soon.
fn nearest_in_length(mut lines: Vec<DrillLine<'_>>, wanted: Option<Length>) -> Vec<DrillLine<'_>> {
    const ENOUGH: usize = 8;
    let Some(wanted) = wanted else { return lines };
    let gap = |line: &DrillLine| (line.topic.length(line.size) as usize).abs_diff(wanted as usize);
    if let Some(widest) = (0..2).find(|&widest| lines.iter().filter(|line| gap(line) <= widest).count() >= ENOUGH) {
        lines.retain(|line| gap(line) <= widest);
    }
    lines
}

/// A position that would do as a drill.
#[derive(Clone)]
pub struct Sighting {
    pub position: Position,
    pub size: usize,
    /// The position's easiest technique, or the topic's ideal if that is less. Harder is better.
    pub easiest: Technique,
    /// The bank takes no others.
    pub is_plain: bool,
}

impl Sighting {
    /// The sighting here, if there is one and it beats a position whose easiest technique is `to_beat`.
    pub fn at(
        topic: Topic,
        (position, analysis, easiest): (&Position, &Analysis<'_>, Technique),
        to_beat: Option<Technique>,
    ) -> Option<Self> {
        let capped = easiest.min(topic.ideal_easiest());
        let step = (topic.is_ripe(easiest) && Some(capped) > to_beat).then(|| topic.qualify(analysis))??;
        let is_plain = is_plain(analysis.board, &step);
        Some(Self { position: position.clone(), size: step.size(), easiest: capped, is_plain })
    }

    /// The sighting in this very position.
    pub fn here(topic: Topic, position: &Position, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let analysis = Analysis::new(position, cancel);
        let easier = Technique::ALL.iter().copied().take_while(|&technique| technique < topic.technique);
        let easiest = { easier }.find(|&technique| applies(&analysis, technique)).unwrap_or(topic.technique);
        let sighting = Self::at(topic, (position, &analysis, easiest), None);
        cancel.check().map(|()| sighting)
    }

    /// The best sighting along the puzzle's path, if it beats `to_beat`.
    pub fn along(
        topic: Topic,
        puzzle: &Position,
        to_beat: Option<Technique>,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let mut best: Option<Self> = None;
        quick_solve(puzzle, topic.technique, cancel, |position, analysis, easiest| {
            let to_beat = best.as_ref().map(|best| best.easiest).or(to_beat);
            best = Self::at(topic, (position, analysis, easiest), to_beat).or(best.take());
        })?;
        Ok(best)
    }
}

/// Whether an example is free of what is sound but confuses a learner: large or overlapping sets, and a deadly pattern
/// of two digits that has lost some of its candidates.
fn is_plain(board: &Board, step: &Deduction) -> bool {
    let sets = step.proof.sets();
    let is_worn = |deadly: CandidateSet| {
        deadly.digits().len() == 2 && deadly.cells().is_subset(board.open()) && !deadly.is_subset(board.candidates())
    };
    (sets.is_empty() || (!step.proof.has_overlap() && sets.iter().all(|set| set.len() <= LARGEST_PLAIN_SET)))
        && !step.deadly().is_some_and(is_worn)
}

/// A puzzle with as few givens as will do, since those need the most techniques.
pub fn sparse_puzzle(layout: &Arc<Layout>, random: &mut Random, cancel: &Cancel) -> Result<Position, GenerateError> {
    let grid = fill::grid(layout, random, cancel)?;
    Ok(Position::new(dig::puzzle(&grid, Pattern::Any, dig::fewest_givens(layout), random))?)
}

fn search(topic: Topic, layout: &Arc<Layout>, random: &mut Random, cancel: &Cancel) -> Result<Position, GenerateError> {
    let mut best: Option<Sighting> = None;
    for tried in 0..MOST_PUZZLES {
        let to_beat = best.as_ref().map(|best| best.easiest);
        if to_beat.is_some_and(|easiest| easiest == topic.ideal_easiest() || tried >= CHOOSY_PUZZLES) {
            break;
        }
        best = Sighting::along(topic, &sparse_puzzle(layout, random, cancel)?, to_beat, cancel)?.or(best);
    }
    best.map(|best| best.position).ok_or(GenerateError::NoDrill { topic })
}
