//! Ties each elimination to the candidates that it sees, and the regions that it sees them through.

use super::title::eliminations;
use super::words::{by_count, joined};
use super::{LinkKind, Narrator};
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, Region};
use crate::step::Node;

/// More sight lines than this in one frame hide more than they show.
const MOST_SIGHT_LINES: usize = 6;

/// Witnesses, and the region through which they are seen. There is none if they share the target's cell.
type Sighting = (Node, Option<Region>);

impl Narrator<'_> {
    fn sightings(&self, target: Candidate, witnesses: &[Node]) -> Vec<Sighting> {
        let layout = self.board.layout();
        let everything = witnesses.iter().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
        let mut sightings: Vec<Sighting> = Vec::new();
        for node in witnesses {
            for cell in node.cells.iter() {
                let shared = layout.regions_of(cell) & layout.regions_of(target.cell);
                let left_out = |cells: CellSet, region| (cells - layout.cells(region)).len();
                let fullest =
                    shared.iter().min_by_key(|&region| (left_out(node.cells, region), left_out(everything, region)));
                let region = fullest.filter(|_| node.digit == target.digit);
                match sightings.iter_mut().find(|(seen, through)| (seen.digit, *through) == (node.digit, region)) {
                    Some((seen, _)) => seen.cells.insert(cell),
                    None => sightings.push((Node { digit: node.digit, cells: CellSet::only(cell) }, region)),
                }
            }
        }
        sightings
    }

    /// Draws how the targets see the witnesses, and says it: `the 5 in r5c5 sees r2c5 down column 5 and ...`.
    pub fn sight(&mut self, targets: Node, witnesses: &[Node]) -> String {
        let Some(first) = targets.candidates().first() else { return String::new() };
        let (words, sightings) = (self.words, self.sightings(first, witnesses));
        self.shade(sightings.iter().filter_map(|&(_, region)| region));
        let seen: Vec<Candidate> = sightings.iter().flat_map(|(node, _)| node.candidates().iter()).collect();
        // Inside one region, the shading shows that the other targets are like the first.
        let drawn = if sightings.len() == 1 { 1 } else { (MOST_SIGHT_LINES / seen.len().max(1)).max(1) };
        for target in targets.candidates().iter().take(drawn) {
            seen.iter().for_each(|&witness| self.draw(witness, target, LinkKind::Sight));
        }
        let has_two_digits = sightings.iter().any(|(node, _)| node.digit != targets.digit);
        let phrases = sightings.iter().map(|&(node, region)| match region {
            Some(region) if has_two_digits => format!("{} {}", words.node(node), words.through(region)),
            Some(region) => format!("{} {}", words.cells(node.cells), words.through(region)),
            None => format!("the {} in its own cell", node.digit),
        });
        let is_plain = sightings.iter().all(|(node, _)| !node.cells.is_several());
        let seen = joined(phrases, if is_plain { "and" } else { "and also" });
        format!("{} {} {seen}", words.node(targets), by_count(targets.cells.len(), "sees", "see"))
    }

    /// Eliminates the targets, and sums up if that takes several frames. `why` says why one witness is true.
    pub fn rule_out(
        &mut self,
        targets: CandidateSet,
        why: impl Fn(Digit) -> String,
        witnesses_of: impl Fn(Candidate) -> Vec<Node>,
    ) {
        if self.rule_out_in_groups(targets, why, witnesses_of) > 1 {
            self.sum_up(targets);
        }
    }

    /// Says one frame for each group of targets that share their witnesses, and returns how many there were.
    pub fn rule_out_in_groups(
        &mut self,
        targets: CandidateSet,
        why: impl Fn(Digit) -> String,
        witnesses_of: impl Fn(Candidate) -> Vec<Node>,
    ) -> usize {
        let mut groups: Vec<(Node, Vec<Node>, Vec<Sighting>)> = Vec::new();
        for target in targets.iter() {
            let witnesses = witnesses_of(target);
            let sightings = self.sightings(target, &witnesses);
            match groups.iter_mut().find(|(group, _, seen)| group.digit == target.digit && *seen == sightings) {
                Some((group, ..)) => group.cells.insert(target.cell),
                None => groups.push((Node::of(target), witnesses, sightings)),
            }
        }
        for (group, witnesses, _) in &groups {
            self.eliminate(group.candidates());
            let (sight, cells) = (self.sight(*group, witnesses), self.words.cells(group.cells));
            let (summary, digit) = (self.words.off(*group), group.digit);
            let is_certain = witnesses.iter().all(|node| node.single().is_some() && *node == witnesses[0]);
            let why = if is_certain { format!("That cell is {digit} in every case") } else { why(digit) };
            self.say(format!("{sight}. {why}, so remove {digit} from {cells}.")).recap(None, summary);
        }
        groups.len()
    }

    /// A last frame that lists every elimination.
    pub fn sum_up(&mut self, eliminated: CandidateSet) {
        self.eliminate(eliminated);
        self.say(format!("In all, remove {}.", eliminations(self.words, eliminated)));
    }
}
