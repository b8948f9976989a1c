//! Draws a link to or from a group as a line for each candidate, where a set or a band already holds them together.

use std::collections::BTreeSet;

use super::{Link, LinkKind, Scene};
use crate::grid::{Candidate, CandidateSet, Cell};

pub const MOST_IN_A_FORK: usize = 3;

/// A link reaches each candidate of such a group, if it is small.
pub fn fork_links(scene: &mut Scene) {
    let aimed = scene.links.iter().filter(|link| link.is_current && scene.targets.contains(link.to));
    let aimed = aimed.map(|link| link.to).collect::<CandidateSet>().len();
    // One line stands for all between two groups, so both keep their rings.
    let groups = |link: &Link| [link.from, link.to].map(|end| scene.group_of(end));
    let between = scene
        .links
        .iter()
        .filter(|link| link.is_current && link.kind == LinkKind::Weak && scene.premise.is_some())
        .map(groups);
    let joined = between
        .filter(|ends| ends.iter().all(|&end| may_have_a_ring(scene, end)))
        .flatten()
        .fold(CandidateSet::EMPTY, |all, end| all | end);
    let is_ringed = |link: &&Link| {
        link.kind == LinkKind::Bond && (joined.contains(link.from) || is_loose(scene, scene.group_of(link.from)))
    };
    let mut links: Vec<Link> = scene.links.iter().filter(is_ringed).copied().collect();
    let mut forces_a_group = false;
    let mut force_together = false;
    for &link in scene.links.iter().filter(|link| link.kind != LinkKind::Bond) {
        let times = if scene.targets.contains(link.to) { aimed } else { 1 };
        let fork = fork(scene, link, MOST_IN_A_FORK / times.max(1));
        // An earlier arrow to a ring claims nothing false, but one to each candidate would.
        let is_telling = fork.len() > usize::from(!link.is_current);
        forces_a_group |= is_telling && link.kind == LinkKind::Strong && scene.group_of(link.to).len() > 1;
        force_together |= link.kind == LinkKind::Strong && fork.iter().any(|line| line.from != fork[0].from);
        for link in fork {
            match links.iter_mut().find(|earlier| earlier.is_same_line(&link)) {
                Some(earlier) => earlier.is_current |= link.is_current,
                None => links.push(link),
            }
        }
    }
    if forces_a_group {
        scene.link_meanings.insert(LinkKind::Strong, "forces one true".to_owned());
    }
    if force_together {
        scene.link_meanings.insert(LinkKind::Strong, "together force true".to_owned());
    }
    scene.links = links;
}

/// The lines that stand for one link, which reach each candidate of a group if `most` lines can.
fn fork(scene: &Scene, link: Link, most: usize) -> Vec<Link> {
    let members = |end| Some(scene.group_of(end)).filter(|&group| !is_loose(scene, group));
    let [from, to] = [link.from, link.to].map(|end| members(end).unwrap_or(CandidateSet::only(end)));
    let count = from.len().max(to.len());
    // So many lines between rivals would tangle, and their shaded region says the same.
    if scene.premise.is_none() && link.kind == LinkKind::Weak && count >= MOST_IN_A_FORK && !scene.regions.is_empty() {
        return Vec::new();
    }
    if count == 1 {
        return vec![link];
    }
    let pairs = from.iter().cycle().zip(to.iter().cycle()).take(count);
    let lines: Vec<Link> = pairs.map(|(from, to)| Link { from, to, ..link }).collect();
    let is_in_a_set = scene.sets.values().any(|&cells| (from | to).cells().is_subset(cells));
    if is_in_a_set && link.kind == LinkKind::Strong && (to.len() > 1 || count > most) {
        // An arrow into a group would single one out, and the marks show what the set must hold.
        return Vec::new();
    }
    // Lines from group to group would pair their candidates off, which says more than is known.
    if from.len() > 1 && to.len() > 1 {
        let is_ringed = may_have_a_ring(scene, from) && may_have_a_ring(scene, to);
        return if is_ringed || scene.regions.is_empty() || scene.premise.is_none() { vec![link] } else { Vec::new() };
    }
    if count <= most {
        return lines;
    }
    // A line from one of a group would single it out. The shaded region shows the step.
    if from.len() > 1 && link.is_current && !scene.regions.is_empty() {
        return Vec::new();
    }
    // One line to the far end passes all the others.
    let distance = |end: &Candidate| end.cell.steps_to(link.from.cell);
    vec![Link { to: to.iter().max_by_key(distance).unwrap_or(link.to), ..link }]
}

/// Whether it is several candidates of one row or column, round which a ring looks like one.
pub fn is_in_a_line(group: CandidateSet) -> bool {
    let is_along = |line: fn(Cell) -> usize| group.cells().iter().map(line).collect::<BTreeSet<_>>().len() == 1;
    group.len() > 1 && (is_along(Cell::row) || is_along(Cell::column))
}

/// Inside a set, a ring would take in the set's other digits.
fn may_have_a_ring(scene: &Scene, group: CandidateSet) -> bool {
    is_in_a_line(group) && !scene.sets.values().any(|&set| group.cells().is_subset(set))
}

/// Whether a group needs its bond, as nothing else on the board holds it together.
fn is_loose(scene: &Scene, group: CandidateSet) -> bool {
    // A ring for each member would not say that a line to one of them is a line to all.
    (group.len() == 1 || (is_in_a_line(group) && scene.rings().contains(&group)))
        && scene.base.is_empty()
        && scene.cover.is_empty()
        && !scene.sets.values().any(|&set| group.cells().is_subset(set))
}
