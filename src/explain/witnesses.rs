//! Ties each elimination to its witnesses: candidates that it sees, of which one is true.

use std::cmp::Reverse;

use super::words::{any_digit, by_count, joined};
use super::{Highlight, LinkKind, Narrator, RecapKind};
use crate::grid::{Candidate, CandidateSet, CellSet, Region};
use crate::step::Node;

/// More sight lines than this in one frame hide more than they show.
pub const MOST_SIGHT_LINES: usize = 4;
/// A larger group, like one that is bonded, has one line, from its nearest candidate.
const MOST_LINES_FROM_A_GROUP: usize = 3;
/// Past so many frames of one kind, the reader has the idea.
const MOST_FRAMES: usize = 7;

/// Witnesses that a target sees in one way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sighting {
    pub node: Node,
    /// None if they share the target's cell.
    pub region: Option<Region>,
}

/// Targets that see the same witnesses in the same ways.
struct Group {
    targets: Node,
    witnesses: Vec<Node>,
    sightings: Vec<Sighting>,
}

impl Narrator<'_> {
    /// Sorts the witnesses by the regions through which they are seen, using as few as will do.
    pub(super) fn sightings(&self, target: Candidate, witnesses: &[Node]) -> Vec<Sighting> {
        let layout = self.board.layout();
        let everything = witnesses.iter().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
        let mut sightings: Vec<Sighting> = Vec::new();
        for node in witnesses {
            for cell in node.cells.iter() {
                let shared = layout.regions_of(cell) & layout.regions_of(target.cell);
                let left_out = |cells: CellSet, region| (cells - layout.cells(region)).len();
                let fullest =
                    shared.iter().min_by_key(|&region| (left_out(everything, region), left_out(node.cells, region)));
                let region = fullest.filter(|_| node.digit == target.digit);
                match sightings.iter_mut().find(|seen| seen.node.digit == node.digit && seen.region == region) {
                    Some(seen) => seen.node.cells.insert(cell),
                    None => sightings.push(Sighting { node: Node::of(Candidate::new(cell, node.digit)), region }),
                }
            }
        }
        sightings
    }

    fn draw_sightings(&mut self, targets: Node, sightings: &[Sighting]) {
        self.shade(sightings.iter().filter_map(|seen| seen.region));
        // Inside one region the shading says it all, and more than two lines would tangle.
        if let [Sighting { node, region: Some(_) }] = sightings
            && node.cells.is_several()
            && (node.cells.len() * targets.cells.len() > 2
                || self.scene.links.iter().any(|link| link.kind != LinkKind::Bond))
        {
            return;
        }
        self.draw_sight_lines(&sightings.iter().map(|seen| seen.node).collect::<Vec<_>>(), targets.candidates());
    }

    /// Points from the witnesses at the first few targets. Each points only at what it sees.
    pub fn draw_sight_lines(&mut self, witnesses: &[Node], targets: CandidateSet) {
        self.point(witnesses, targets, LinkKind::Sight);
    }

    fn point(&mut self, witnesses: &[Node], targets: CandidateSet, kind: LinkKind) {
        let layout = self.board.layout();
        let has_one_line = |node: &&Node| node.cells.len() > MOST_LINES_FROM_A_GROUP || self.is_bonded(**node);
        let with_one_line: Vec<&Node> = witnesses.iter().filter(has_one_line).collect();
        let lines_from = |node: &Node| if with_one_line.contains(&node) { 1 } else { node.cells.len() };
        let count: usize = witnesses.iter().map(lines_from).sum();
        for target in targets.iter().take((MOST_SIGHT_LINES / count.max(1)).max(1)) {
            for node in witnesses {
                let cells = node.cells & layout.seen_by(target)[node.digit];
                let seers = Node { cells, ..*node };
                if lines_from(node) == 1 {
                    self.join(seers, Node::of(target), kind);
                } else {
                    seers.candidates().iter().for_each(|seer| self.draw(seer, target, kind));
                }
            }
        }
    }

    /// Turns OFF the targets that a node rules out once it is ON: `r6c7 in the same box is not 2`.
    pub(super) fn strike(&mut self, on: Node, targets: CandidateSet) -> String {
        let words = self.words;
        let layout = self.board.layout();
        self.highlight(targets, Highlight::Off);
        // From several to several, lines would tangle. In one region, its shading says the same.
        let is_in_a_set = self.scene.sets.values().any(|&set| on.cells.is_subset(set));
        let is_a_crowd =
            on.cells.is_several() && is_in_a_set && targets.len() > 1 && targets.digits().single() == Some(on.digit);
        if !is_a_crowd || words.shared_region(on.cells | targets.cells()).is_none() {
            self.point(&[on], targets, LinkKind::Weak);
        }
        let others = targets.digits().without(on.digit);
        let mut clauses = Vec::new();
        if !others.is_empty() {
            clauses.push(format!("it is not {}", any_digit(others)));
        }
        let mut left = targets[on.digit];
        let mut places: Vec<(CellSet, Option<Region>)> = Vec::new();
        while !left.is_empty() {
            let reach = |region: Region| (layout.cells(region) & left).len();
            let widest = layout.regions_holding(on.cells).iter().min_by_key(|&region| Reverse(reach(region)));
            let region = widest.filter(|&region| reach(region) > 0);
            let cells = region.map_or(left, |region| left & layout.cells(region));
            self.shade(region);
            places.push((cells, region));
            left -= cells;
        }
        let place = |&(cells, region): &(CellSet, Option<Region>)| match region.map(|region| words.in_the_same(region))
        {
            Some(same) if places.len() == 1 => format!("{} {same}", words.cells(cells)),
            Some(same) => format!("{} ({same})", words.cells(cells)),
            None if on.cells.is_several() => {
                format!("{} (in a row, column or box with each)", words.cells(cells))
            }
            None => words.cells(cells),
        };
        if !places.is_empty() {
            let is = by_count(targets[on.digit].len(), "is", "are");
            clauses.push(format!("{} {is} not {}", joined(places.iter().map(place), "and"), on.digit));
        }
        clauses.join(", and ")
    }

    /// Turns OFF the candidates that a true one sees, and says where they are: `r2c5 in the same column and ...`.
    pub fn knock_out(&mut self, on: Candidate, lost: Node) -> String {
        let words = self.words;
        let sightings = self.sightings(on, &[lost]);
        self.turn(lost, false);
        let phrases = sightings.iter().map(|&Sighting { node, region }| {
            node.candidates().iter().for_each(|lost| self.draw(on, lost, LinkKind::Weak));
            self.shade(region);
            match region {
                Some(region) => format!("{} {}", words.node(node), words.in_the_same(region)),
                None => format!("the {} in the same cell", node.digit),
            }
        });
        let mut phrases: Vec<String> = phrases.collect();
        let Some(last) = phrases.pop() else { return String::new() };
        if phrases.is_empty() { last } else { format!("{}, and {last}", phrases.join(", ")) }
    }

    /// Eliminates the targets. The frames before have shown that one of each target's witnesses is true.
    pub fn rule_out(&mut self, targets: CandidateSet, witnesses_of: impl Fn(Candidate) -> Vec<Node>) {
        self.rule_out_because(targets, witnesses_of, |_| String::new());
    }

    /// The same, where each frame opens with a sentence on why one of its witnesses is true.
    pub fn rule_out_because(
        &mut self,
        targets: CandidateSet,
        witnesses_of: impl Fn(Candidate) -> Vec<Node>,
        reason: impl Fn(&[Node]) -> String,
    ) {
        let mut groups: Vec<Group> = Vec::new();
        let mut rest = targets;
        for target in targets.iter() {
            let witnesses = witnesses_of(target);
            assert!(!witnesses.is_empty(), "{target} has no witness");
            if witnesses.iter().all(|node| node.cells == CellSet::only(target.cell)) {
                let in_cell = rest & CandidateSet::in_cells(CellSet::only(target.cell));
                let alike = in_cell.iter().filter(|&other| witnesses_of(other) == witnesses).collect();
                self.tell_full_cell(alike, &witnesses, &reason(&witnesses));
                rest -= alike;
                continue;
            }
            let sightings = self.sightings(target, &witnesses);
            match groups.iter_mut().find(|group| group.targets.digit == target.digit && group.sightings == sightings) {
                Some(group) => group.targets.cells.insert(target.cell),
                None => groups.push(Group { targets: Node::of(target), witnesses, sightings }),
            }
        }
        let told = if groups.len() > MOST_FRAMES { MOST_FRAMES - 1 } else { groups.len() };
        let mut said = String::new();
        for group in &groups[..told] {
            let reason = reason(&group.witnesses);
            self.tell_group(group, if reason == said { "" } else { &reason });
            said = reason;
            rest -= group.targets.candidates();
        }
        if !rest.is_empty() {
            self.eliminate(rest);
            self.say(format!("The same reasoning removes {}.", self.words.removals(rest)));
        }
    }

    /// For targets whose witnesses are all in their own cell.
    fn tell_full_cell(&mut self, targets: CandidateSet, witnesses: &[Node], reason: &str) {
        if targets.is_empty() {
            return;
        }
        let cell = self.words.cells(targets.cells());
        let digits = any_digit(witnesses.iter().map(|node| node.digit).collect());
        self.eliminate(targets);
        let removals = self.words.removals(targets);
        self.say(format!("{reason} So {cell} is {digits}, and can be nothing else. Remove {removals}."))
            .recap(RecapKind::Conclusion, format!("{cell} is not {}", any_digit(targets.digits())));
    }

    fn tell_group(&mut self, Group { targets, witnesses, sightings }: &Group, reason: &str) {
        // A verdict drops whatever has faded.
        let earlier = if self.scene.fades_the_chain {
            CandidateSet::EMPTY
        } else {
            self.scene.highlighted(Highlight::Eliminated)
        };
        self.eliminate(targets.candidates());
        let highlights = self.scene.highlights.clone();
        let past = self.scene.past;
        let all = witnesses.iter().fold(CandidateSet::EMPTY, |all, node| all | node.candidates());
        let is_painted = |candidate| matches!(highlights.get(&candidate), Some(Highlight::Shade(_)));
        match sightings[..] {
            _ if all.iter().all(is_painted) => {
                self.scene.past =
                    highlights.keys().copied().filter(|&one| is_painted(one) && !all.contains(one)).collect();
            }
            [only] => self.turn(only.node, true),
            _ => self.highlight(all, Highlight::OneOf),
        }
        // A witness that has been crossed out stays so.
        let crossed = highlights.iter().filter(|(_, mark)| **mark == Highlight::Eliminated);
        self.scene.highlights.extend(crossed);
        self.scene.past = (self.scene.past | earlier) - all - targets.candidates();
        self.draw_sightings(*targets, sightings);
        let recap = self.words.off(*targets);
        self.say(format!("{reason} {}", self.argument(*targets, sightings, !reason.is_empty())))
            .recap(RecapKind::Conclusion, recap);
        self.scene.highlights = highlights;
        self.scene.past = past;
    }

    /// Goes through the witnesses, and says what each would do to the targets.
    ///
    /// `is_reasoned` if the frame has just said that one of them is true.
    fn argument(&self, targets: Node, sightings: &[Sighting], is_reasoned: bool) -> String {
        let words = self.words;
        let digit = targets.digit;
        let cells = words.cells(targets.cells);
        if let [Sighting { node, region: Some(region) }] = *sightings {
            let region = words.region(region);
            let fact = if is_reasoned && node.cells.is_several() {
                format!("{} lie in {region}, so", if node.cells.len() == 2 { "Both" } else { "All of those" })
            } else {
                format!("{}, so", words.on(node))
            };
            return format!("{fact} no other cell of {region} can be {digit}. Remove {digit} from {cells}.");
        }
        let count = targets.cells.len();
        let is_not = format!("{} not {digit}", by_count(count, "is", "are"));
        let shares =
            |seen: &Sighting| Some(format!("{} with {}", words.region(seen.region?), words.cells(seen.node.cells)));
        let is_plain = sightings.len() == 2 && count == 1 && sightings.iter().all(|seen| !seen.node.cells.is_several());
        if let Some(shares) = sightings.iter().map(shares).collect::<Option<Vec<_>>>().filter(|_| !is_plain) {
            let shares = match &shares[..] {
                [first, second] => format!("{first}, and {second}"),
                _ => joined(shares, "and"),
            };
            let share = by_count(count, "shares", "share");
            let fact = if is_reasoned {
                "So we can".to_owned()
            } else {
                let holders = sightings.iter().fold(CellSet::EMPTY, |all, seen| all | seen.node.cells);
                format!("At least one of {} is {digit}. So", words.cells(holders))
            };
            return format!("{cells} {share} {shares}. {fact} remove {digit} from {cells}.");
        }
        let mut text = String::new();
        for &Sighting { node, region } in sightings {
            let place = words.any_cell(node.cells);
            text += &match region {
                Some(region) => format!("If {place} is {digit}, then {cells} {} {is_not}. ", words.in_the_same(region)),
                None => format!("If {place} is {}, it is not {digit}. ", node.digit),
            };
        }
        let always = if sightings.len() == 2 { "Either way" } else { "In every case" };
        format!("{text}{always}, remove {digit} from {cells}.")
    }
}
