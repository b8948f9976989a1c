//! Collects drill positions from the paths of random puzzles. A puzzle gives each technique one position at most.

use std::sync::Arc;

use crate::generate::drill::{Sighting, home_layout, sparse_puzzle};
use crate::generate::quick_solve::quick_solve;
use crate::generate::{GenerateError, Length, Random, Topic, dig};
use crate::grid::Layout;
use crate::position::Position;
use crate::solve::Cancel;
use crate::step::{Family, Technique};

/// The techniques that the trainer is about, which get the most positions.
pub fn is_core(technique: Technique) -> bool {
    use Technique as T;
    technique <= T::XCycle
        || [T::Jellyfish, T::SimpleColouring, T::XyChain, T::Medusa, T::Aic, T::AlsXz].contains(&technique)
}

/// The best positions so far for one topic and length, best first.
pub struct Shelf {
    pub topic: Topic,
    length: Length,
    room: usize,
    pub kept: Vec<Sighting>,
}

impl Shelf {
    /// What a newcomer has to beat.
    fn worst(&self) -> Option<Technique> {
        self.kept.get(self.room - 1).map(|sighting| sighting.easiest)
    }

    fn is_done(&self) -> bool {
        self.worst() == Some(self.topic.ideal_easiest())
    }

    fn would_take(&self, sighting: &Sighting) -> bool {
        self.topic.length(sighting.size) == self.length && Some(sighting.easiest) > self.worst()
    }

    fn add(&mut self, sighting: Sighting) {
        self.kept.insert(self.kept.partition_point(|kept| kept.easiest >= sighting.easiest), sighting);
        self.kept.truncate(self.room);
    }
}

fn room(topic: Topic, length: Length, layout: &Arc<Layout>) -> usize {
    let is_home = home_layout(topic.technique) == *layout;
    let is_any_length = !topic.has_lengths();
    match (is_home, is_core(topic.technique), length) {
        (_, _, Length::Medium | Length::Long) if is_any_length => 0,
        (true, true, Length::Short) => 50,
        (true, true, _) => 20,
        (true, false, Length::Short) if topic.technique == Technique::NestedForcingNet => 10,
        (true, false, Length::Short) => 30,
        (true, false, _) => 10,
        (false, true, _) if topic.technique == Technique::GeneralizedXWing => 0,
        (false, true, Length::Short) => 20,
        (false, true, _) => 8,
        (false, false, _) => 0,
    }
}

pub struct Mine {
    layout: Arc<Layout>,
    /// Those of one technique lie together, the rarest first.
    pub shelves: Vec<Shelf>,
}

impl Mine {
    pub fn new(layout: Arc<Layout>) -> Self {
        let topics = Technique::ALL.iter().flat_map(|&technique| Topic::from(technique).parts());
        let kinds = topics.flat_map(|topic| Length::ALL.into_iter().rev().map(move |length| (topic, length)));
        let shelves =
            kinds.map(|(topic, length)| Shelf { topic, length, room: room(topic, length, &layout), kept: vec![] });
        Self { shelves: shelves.filter(|shelf| shelf.room > 0).collect(), layout }
    }

    /// Looks through new puzzles for the techniques up to `hardest`.
    pub fn dig(
        &mut self,
        puzzles: usize,
        hardest: Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<(), GenerateError> {
        (0..puzzles).try_for_each(|_| self.sift(&sparse_puzzle(&self.layout, random, cancel)?, hardest, cancel))
    }

    pub fn sift(&mut self, puzzle: &Position, hardest: Technique, cancel: &Cancel) -> Result<(), GenerateError> {
        let mut wanting: Vec<(&mut Shelf, Option<Sighting>)> = (self.shelves.iter_mut())
            .filter(|shelf| shelf.topic.technique <= hardest && !shelf.is_done())
            .map(|shelf| (shelf, None))
            .collect();
        let Some(hardest) = wanting.last().map(|(shelf, _)| shelf.topic.technique) else { return Ok(()) };
        quick_solve(puzzle, hardest, cancel, |position, analysis, easiest| {
            for (shelf, best) in &mut wanting {
                // A net is always there, and is slow to find, so it is sought only where it is needed.
                if shelf.topic.technique.family() == Family::LastResorts
                    && easiest < shelf.topic.technique.min(Technique::ForcingNet)
                {
                    continue;
                }
                let to_beat = best.as_ref().map(|best| best.easiest).or(shelf.worst());
                let found = Sighting::at(shelf.topic, (position, analysis, easiest), to_beat);
                *best = found.filter(|found| shelf.would_take(found)).or(best.take());
            }
        })?;
        let mut served = None;
        for (shelf, best) in wanting {
            if let Some(best) = best.filter(|_| served != Some(shelf.topic.technique)) {
                served = Some(shelf.topic.technique);
                shelf.add(best);
            }
        }
        Ok(())
    }

    /// Where a position still has an easier step, climbs through neighbouring puzzles towards one that has not.
    pub fn polish(
        &mut self,
        tries: usize,
        hardest: Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<(), GenerateError> {
        for shelf in self.shelves.iter_mut().filter(|shelf| shelf.topic.technique <= hardest) {
            let (topic, length) = (shelf.topic, shelf.length);
            for kept in &mut shelf.kept {
                for _ in 0..tries {
                    if kept.easiest == topic.ideal_easiest() {
                        break;
                    }
                    let board = dig::neighbour(&kept.position, random);
                    let found = Sighting::along(topic, &Position::new(board)?, None, cancel)?;
                    if let Some(found) =
                        found.filter(|found| found.easiest >= kept.easiest && topic.length(found.size) == length)
                    {
                        *kept = found;
                    }
                }
            }
        }
        Ok(())
    }
}
