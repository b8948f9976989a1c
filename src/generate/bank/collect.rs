//! Collects drill positions from the paths of random puzzles. A puzzle gives each technique one position at most.

use std::sync::Arc;

use crate::generate::drill::{Sighting, home_layout, sparse_puzzle};
use crate::generate::quick_solve::quick_solve;
use crate::generate::{GenerateError, Length, Outcome, Random, Topic, dig};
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
pub struct Bucket {
    pub topic: Topic,
    length: Length,
    capacity: usize,
    pub kept: Vec<Sighting>,
}

impl Bucket {
    /// The easiest technique of the worst position, once the bucket is full. A new position has to beat it.
    fn worst(&self) -> Option<Technique> {
        self.kept.get(self.capacity - 1).map(|sighting| sighting.easiest)
    }

    fn is_done(&self) -> bool {
        self.worst() == Some(self.topic.ideal_easiest())
    }

    fn would_take(&self, sighting: &Sighting) -> bool {
        sighting.is_plain && self.topic.length(sighting.size) == self.length && Some(sighting.easiest) > self.worst()
    }

    fn add(&mut self, sighting: Sighting) {
        self.kept.insert(self.kept.partition_point(|kept| kept.easiest >= sighting.easiest), sighting);
        self.kept.truncate(self.capacity);
    }
}

fn capacity(topic: Topic, length: Length, layout: &Arc<Layout>) -> usize {
    let is_home = home_layout(topic.technique) == *layout;
    let is_any_length = !topic.has_lengths();
    let is_daily_fare = topic.technique == Technique::XyChain || topic == Topic::x_cycle(Outcome::Removes);
    match (is_home, is_core(topic.technique), length) {
        (_, _, Length::Medium | Length::Long) if is_any_length => 0,
        (true, _, _) if is_daily_fare => [180, 100, 40][length as usize],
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

/// A bucket being filled, and the best position for it in the puzzle in hand.
struct Offer<'a> {
    bucket: &'a mut Bucket,
    best: Option<Sighting>,
}

/// Fills a bucket for each topic and length.
pub struct Collector {
    layout: Arc<Layout>,
    /// Those of one technique lie together, the rarest first.
    pub buckets: Vec<Bucket>,
}

impl Collector {
    pub fn of(techniques: &[Technique], layout: Arc<Layout>) -> Self {
        let chosen = Technique::ALL.iter().filter(|technique| techniques.contains(technique));
        let topics = chosen.flat_map(|&technique| Topic::from(technique).parts());
        let kinds = topics.flat_map(|topic| Length::ALL.into_iter().rev().map(move |length| (topic, length)));
        let buckets = kinds.map(|(topic, length)| Bucket {
            topic,
            length,
            capacity: capacity(topic, length, &layout),
            kept: vec![],
        });
        Self { buckets: buckets.filter(|bucket| bucket.capacity > 0).collect(), layout }
    }

    pub fn is_done(&self) -> bool {
        self.buckets.iter().all(Bucket::is_done)
    }

    /// Takes a position that was found earlier, if its bucket has room for it.
    pub fn keep(&mut self, topic: Topic, sighting: Sighting) {
        let is_its_own = |bucket: &&mut Bucket| bucket.topic == topic && bucket.would_take(&sighting);
        if let Some(bucket) = self.buckets.iter_mut().find(is_its_own) {
            bucket.add(sighting);
        }
    }

    /// Looks through new puzzles for the techniques up to `hardest`.
    pub fn search_random_puzzles(
        &mut self,
        puzzles: usize,
        hardest: Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<(), GenerateError> {
        (0..puzzles)
            .try_for_each(|_| self.search_puzzle(&sparse_puzzle(&self.layout, random, cancel)?, hardest, cancel))
    }

    /// Solves the puzzle, and offers each bucket the position on the way whose easiest step is hardest.
    pub fn search_puzzle(
        &mut self,
        puzzle: &Position,
        hardest: Technique,
        cancel: &Cancel,
    ) -> Result<(), GenerateError> {
        let givens = puzzle.board().givens();
        let has_puzzle = |bucket: &&Bucket| bucket.kept.iter().any(|kept| kept.position.board().givens() == givens);
        let repeats: Vec<_> = self.buckets.iter().filter(has_puzzle).map(|bucket| bucket.topic.technique).collect();
        let mut unfilled: Vec<Offer<'_>> = (self.buckets.iter_mut())
            .filter(|bucket| !repeats.contains(&bucket.topic.technique))
            .filter(|bucket| bucket.topic.technique <= hardest && !bucket.is_done())
            .map(|bucket| Offer { bucket, best: None })
            .collect();
        let Some(hardest) = unfilled.last().map(|offer| offer.bucket.topic.technique) else { return Ok(()) };
        quick_solve(puzzle, hardest, cancel, |position, analysis, easiest| {
            for Offer { bucket, best } in &mut unfilled {
                // A net is always there, and is slow to find, so it is sought only where it is needed.
                if bucket.topic.technique.family() == Family::LastResorts
                    && easiest < bucket.topic.technique.min(Technique::ForcingNet)
                {
                    continue;
                }
                let to_beat = best.as_ref().map(|best| best.easiest).or(bucket.worst());
                let found = Sighting::at(bucket.topic, (position, analysis, easiest), to_beat);
                *best = found.filter(|found| bucket.would_take(found)).or(best.take());
            }
        })?;
        let mut served = None;
        for Offer { bucket, best } in unfilled {
            if let Some(best) = best.filter(|_| served != Some(bucket.topic.technique)) {
                served = Some(bucket.topic.technique);
                bucket.add(best);
            }
        }
        Ok(())
    }

    /// Where a position still has an easier step, climbs through neighbouring puzzles towards one that has not.
    pub fn improve(
        &mut self,
        tries: usize,
        hardest: Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<(), GenerateError> {
        for bucket in self.buckets.iter_mut().filter(|bucket| bucket.topic.technique <= hardest) {
            let topic = bucket.topic;
            let length = bucket.length;
            for kept in &mut bucket.kept {
                for _ in 0..tries {
                    if kept.easiest == topic.ideal_easiest() {
                        break;
                    }
                    let board = dig::neighbour(&kept.position, random);
                    let found = Sighting::along(topic, &Position::new(board)?, None, cancel)?;
                    if let Some(found) = found.filter(|found| {
                        found.is_plain && found.easiest >= kept.easiest && topic.length(found.size) == length
                    }) {
                        *kept = found;
                    }
                }
            }
        }
        Ok(())
    }
}
