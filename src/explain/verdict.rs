//! The end of a proof by cases: one of the cases' ends is true, and each rules the targets out.

use super::forks::is_in_a_line;
use super::witnesses::{MOST_SIGHT_LINES, Sighting};
use super::words::{by_count, counted, joined};
use super::{Frame, Highlight, LinkKind, Narrator, RecapKind};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Region, RegionSet};
use crate::step::Node;

/// More lines than this would pile up on a target, and some alone would mislead. So its shaded regions stand for them.
const MOST_TO_A_TARGET: usize = 4;
const MOST_BESIDE_AN_INNER: usize = 3;
/// The room that the position of a box may take.
const BOX_POSITION: usize = 16;
const MOST_IN_A_WING: usize = 4;
const MOST_NAMED: usize = 3;
/// Past so many further targets, the reader has the idea.
const MOST_SHOWN: usize = 5;

impl Narrator<'_> {
    /// What led to the ends fades, and they point at the targets.
    ///
    /// `lead` says that one of the ends is true, and is followed by "rules out".
    pub(super) fn give_verdict(&mut self, ends: &[Node], targets: CandidateSet, lead: &str) {
        self.ends = ends.to_vec();
        let lead_alone = targets.first().filter(|_| self.has_too_many_lines(ends, targets));
        let others = targets - lead_alone.map_or(targets, CandidateSet::only);
        let targets = targets - others;
        self.eliminate(targets);
        targets.iter().for_each(|target| self.point_at_target(ends, target));
        self.unshade_among_sets();
        let removals = self.words.removals(targets);
        let named = self.words.few(targets);
        let them = if named.starts_with("the ") { by_count(targets.len(), "it", "them") } else { &removals };
        let has_lines = self.scene.links.iter().any(|link| link.kind == LinkKind::Sight);
        let unpointed = targets.first().filter(|_| targets.len() == 1 && !has_lines);
        let ties = unpointed
            .map(|target| self.ties(target, ends).replacen(&self.words.cell(target.cell), ", which", 1))
            .unwrap_or_default();
        let verdict = |ties: &str| format!("{lead} rules out {named}{ties}. So remove {them}.");
        self.say(verdict(if verdict(&ties).len() + BOX_POSITION <= Frame::LONGEST { &ties } else { "" }))
            .recap(RecapKind::Conclusion, format!("So remove {removals}."));
        self.extend_verdict(ends, targets, others);
    }

    /// Whether the targets are better taken one at a time.
    fn has_too_many_lines(&mut self, ends: &[Node], targets: CandidateSet) -> bool {
        let mut lines = 0;
        self.aside(|narrator| {
            targets.iter().for_each(|target| narrator.point_at_target(ends, target));
            lines = narrator.scene.links.iter().filter(|link| link.is_current && targets.contains(link.to)).count();
        });
        lines > MOST_SIGHT_LINES
    }

    /// Shows that the ends which have ruled out `done` reach the other targets too.
    pub(super) fn extend_verdict(&mut self, ends: &[Node], done: CandidateSet, others: CandidateSet) {
        let words = self.words;
        let shown = if others.len() > MOST_SHOWN { MOST_SHOWN - 1 } else { others.len() };
        let in_all = format!("In all, remove {}.", words.removals(done | others));
        for (count, target) in (1..).zip(others.iter().take(shown)) {
            self.point_at_target(ends, target);
            let closing = if count == others.len() { &in_all } else { "Remove it too." };
            let why = self
                .effects(target, ends)
                .map_or_else(|| format!(", as {}.", self.ties(target, ends)), |each| format!(". {each}"));
            self.say(format!("The same cases also rule out {}{why} {closing}", words.candidate(target)))
                .recap(RecapKind::Conclusion, format!("Remove {} from {} too.", target.digit, words.cell(target.cell)));
        }
        if shown < others.len() {
            self.eliminate(others);
            self.say(format!("The same cases rule out {}. {in_all}", counted(others.len() - shown, "more candidate")));
        }
    }

    /// Among the colours of large sets, one more would only be noise, if arrows say the same.
    fn unshade_among_sets(&mut self) {
        let sights = self.scene.links.iter().filter(|link| link.kind == LinkKind::Sight);
        let has_all = self.scene.highlighted(Highlight::OneOf).is_subset(&sights.map(|link| link.from).collect());
        let in_sets: usize = self.scene.sets.values().map(|set| set.len()).sum();
        if has_all && in_sets > MOST_IN_A_WING {
            self.scene.regions = RegionSet::EMPTY;
        }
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
        let seers = seen.iter().fold(CandidateSet::EMPTY, |all, end| all | end.candidates());
        // Of many ends, those of one case that lie side by side are a group, with one line.
        let is_whole = |end: &Node| {
            let cells: Vec<Cell> = end.cells.iter().collect();
            cells.len() == 1
                || (is_in_a_line(end.candidates()) && cells.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1))
        };
        if seers.len() > MOST_BESIDE_AN_INNER
            && self.scene.sets.is_empty()
            && seen.len() == 2
            && !seen[0].cells.intersects(seen[1].cells)
            && seen.iter().all(is_whole)
        {
            for &end in &seen {
                self.bond(end);
                self.join(end, Node::of(target), LinkKind::Sight);
            }
            return;
        }
        // Inside the target's cell there is room for a line only if few others arrive.
        let has_room = |seer: &Candidate| {
            seers.len() <= if seer.cell == target.cell { MOST_BESIDE_AN_INNER } else { MOST_TO_A_TARGET }
        };
        seers.iter().filter(has_room).for_each(|seer| self.draw(seer, target, LinkKind::Sight));
    }

    /// What each of two ends does to the target, if their digits differ.
    pub(super) fn effects(&self, target: Candidate, ends: &[Node]) -> Option<String> {
        let words = self.words;
        let &[first, last] = ends else { return None };
        let effect = |end: Node| {
            let loss = match words.shared_region(end.cells | CellSet::only(target.cell)) {
                _ if end.digit != target.digit => "it cannot also be".to_owned(),
                region => format!("{} {} is not", words.cell(target.cell), words.in_the_same(region?)),
            };
            Some(format!("If {} is {}, then {loss} {}.", words.any_cell(end.cells), end.digit, target.digit))
        };
        Some(format!("{} {}", effect(first)?, effect(last)?)).filter(|_| first.digit != last.digit)
    }

    /// How a target sees its witnesses: `r3c6 shares row 3 with r3c1, and box 2 with r2c5`.
    pub(super) fn ties(&self, target: Candidate, witnesses: &[Node]) -> String {
        let words = self.words;
        let sightings = self.sightings(target, witnesses);
        let cell = words.cell(target.cell);
        let (own, others): (Vec<Sighting>, Vec<Sighting>) =
            sightings.into_iter().partition(|seen| seen.region.is_none());
        let regions = others.iter().filter_map(|seen| seen.region);
        let shares = if others.len() > 2 || others.iter().map(|seen| seen.node.cells.len()).sum::<usize>() > MOST_NAMED
        {
            format!(
                "{} with each cell that has a diamond",
                joined(regions.collect::<RegionSet>().iter().map(|one| words.region(one)), "or")
            )
        } else {
            let tie = |(region, seen): (Region, &Sighting)| {
                format!("{} with {}", words.region(region), words.cells(seen.node.cells))
            };
            regions.zip(&others).map(tie).collect::<Vec<_>>().join(", and ")
        };
        match (own.is_empty(), others.is_empty()) {
            (true, _) => format!("{cell} shares {shares}"),
            (false, true) => format!("{cell} can hold only one digit"),
            (false, false) => format!("{cell} can hold only one digit, and shares {shares}"),
        }
    }
}
