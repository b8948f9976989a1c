//! The end of a proof by cases: one of the cases' ends is true, and each rules the targets out.

use super::witnesses::{MOST_SIGHT_LINES, Sighting};
use super::words::{by_count, joined};
use super::{Link, LinkKind, Narrator, RecapKind};
use crate::grid::{Candidate, CandidateSet, Cell, Region, RegionSet};
use crate::step::Node;

/// More lines than this would pile up on a target, so the outlines of its regions stand for them.
const MOST_TO_A_TARGET: usize = 4;
const MOST_NAMED: usize = 3;

impl Narrator<'_> {
    /// What led to the ends fades, and they point at the targets.
    ///
    /// `lead` says that one of the ends is true, and is followed by "rules out".
    pub(super) fn give_verdict(&mut self, ends: &[Node], targets: CandidateSet, lead: &str) {
        self.eliminate(targets);
        targets.iter().for_each(|target| self.point_at_target(ends, target));
        if self.scene.links.iter().filter(|link| link.kind == LinkKind::Sight).count() > MOST_SIGHT_LINES {
            // One target shows how the others go.
            self.scene.links.retain(|link| link.kind != LinkKind::Sight);
            self.scene.regions = RegionSet::EMPTY;
            targets.first().into_iter().for_each(|target| self.point_at_target(ends, target));
        }
        self.unshade_lines_with_arrows();
        let removals = self.words.removals(targets);
        let named = self.words.few(targets);
        let them = if named.starts_with("the ") { by_count(targets.len(), "it", "them") } else { &removals };
        self.say(format!("{lead} rules out {named}, so remove {them}."))
            .recap(RecapKind::Conclusion, format!("So remove {removals}."));
    }

    /// An arrow along a row or a column shows by itself why its ends exclude each other. One across a box needs the box
    /// shaded, and then the other region is too, or it would seem to play no part.
    fn unshade_lines_with_arrows(&mut self) {
        let layout = self.board.layout();
        let regions = self.scene.regions;
        if regions.len() <= 2 && regions.iter().any(|region| !layout.kind(region).is_line()) {
            return;
        }
        let lines =
            |cell: Cell| RegionSet::only(Region::row(cell.row())) | RegionSet::only(Region::column(cell.column()));
        for link in self.scene.links.iter().filter(|link| link.kind == LinkKind::Sight && !link.is_inside_a_cell()) {
            self.scene.regions -= lines(link.from.cell) & lines(link.to.cell);
        }
    }

    /// Says beside the ends of a verdict whose case each is.
    pub(super) fn tag_ends(&mut self, ends: &[CandidateSet]) {
        self.scene.tags.clear();
        self.tag_cases(ends.iter().map(|end| end.cells()));
    }

    /// Crosses a target out, with a line from each end that sees it, in the regions through which they do.
    pub(super) fn point_at_target(&mut self, ends: &[Node], target: Candidate) {
        self.eliminate(CandidateSet::only(target));
        self.scene.fades_the_chain = true;
        let layout = self.board.layout();
        let seen = ends.iter().map(|end| Node { cells: end.cells & layout.seen_by(target)[end.digit], ..*end });
        let seen: Vec<Node> = seen.filter(|end| !end.cells.is_empty()).collect();
        let sightings = self.sightings(target, &seen);
        let regions: RegionSet = sightings.iter().filter_map(|seen| seen.region).collect();
        self.shade(regions.iter());
        let mut seers: CandidateSet = sightings.iter().flat_map(|seen| seen.node.candidates().iter()).collect();
        // Cells that run together under one tag have one line, from the nearest.
        for run in self.scene.tagged_runs() {
            let own = seers & CandidateSet::of_digit(target.digit, run);
            let nearest = own.iter().min_by_key(|seer| seer.cell.steps_to(target.cell));
            seers -= own - nearest.into_iter().collect();
        }
        // Inside the target's cell there is room for a line only if few others arrive.
        let has_room = |seer: &Candidate| seers.len() <= if seer.cell == target.cell { 2 } else { MOST_TO_A_TARGET };
        // Among many, the lines along one row or column are drawn as one, which passes from each end to the next.
        for seer in seers.iter().filter(has_room) {
            let way = Link { from: seer, to: target, kind: LinkKind::Sight, is_current: true };
            let tag = |end: &Candidate| self.scene.tags.get(&end.cell);
            let may_join = |other: &Candidate| {
                seers.len() > 3
                    && (tag(other) == tag(&seer)
                        || way.passed().filter(|&cell| seers.cells().contains(cell)).count() > 1)
            };
            let passed = seers.iter().filter(|other| may_join(other) && way.passed().any(|cell| cell == other.cell));
            let next = passed.min_by_key(|other| other.cell.steps_to(seer.cell));
            self.draw(seer, next.unwrap_or(target), LinkKind::Sight);
        }
    }

    /// How a target sees its witnesses: `it shares row 3 with r3c1, and box 2 with r2c5`.
    pub(super) fn ties(&self, target: Candidate, witnesses: &[Node]) -> String {
        let words = self.words;
        let sightings = self.sightings(target, witnesses);
        if sightings.len() > 2 || sightings.iter().map(|seen| seen.node.cells.len()).sum::<usize>() > MOST_NAMED {
            let name =
                |seen: &Sighting| seen.region.map_or_else(|| "its cell".to_owned(), |region| words.region(region));
            let mut names: Vec<String> = sightings.iter().map(name).collect();
            names.dedup();
            return format!("it shares {} with each cell that has a diamond", joined(names, "or"));
        }
        let tie = |Sighting { node, region }| match region {
            Some(region) => format!("{} with {}", words.region(region), words.cells(node.cells)),
            None => format!("its cell with the {}", node.digit),
        };
        format!("it shares {}", sightings.into_iter().map(tie).collect::<Vec<_>>().join(", and "))
    }
}
