//! Takes out of a frame what would hide the step that it speaks of.

use super::{Frame, Highlight, Link, LinkKind, Role, Scene};
use crate::grid::{Candidate, CandidateSet, CellSet, RegionSet};

const MOST_LINES_OVER_A_CHAIN: usize = 2;
/// A link between groups is drawn candidate by candidate, if that takes no more lines than this.
const MOST_IN_A_FORK: usize = 3;
const MOST_BRIGHT_GREENS: usize = 4;
const MOST_IN_A_SET: usize = 2;

pub fn sharpen(frames: &mut [Frame]) {
    let mut latest = CandidateSet::EMPTY;
    for Frame { scene, .. } in frames {
        if scene.fades_the_chain {
            clear_verdict(scene);
        } else {
            // The trail of a net criss-crosses the board, and its letters give the order.
            scene.links.retain(|link| link.is_current || link.kind != LinkKind::Leads || scene.letters.is_empty());
            let spoken_of = spoken_of(scene);
            if !scene.sets.is_empty() && scene.premise.is_some() && !scene.links.is_empty() {
                // A frame that introduces a set has no step of its own, and keeps the result of the one before.
                latest = if spoken_of.is_empty() { latest - scene.highlighted(Highlight::Off) } else { spoken_of };
                keep_to_the_step(scene, latest);
            } else if !spoken_of.is_empty() {
                fade_earlier_groups(scene, spoken_of);
                fade_idle_greens(scene, spoken_of);
            }
        }
        fork_links(scene);
        free_colours(scene);
    }
}

/// The ends of the current links, each with its group.
fn spoken_of(scene: &Scene) -> CandidateSet {
    let current = scene.links.iter().filter(|link| link.is_current && link.kind != LinkKind::Bond);
    current.flat_map(|link| [link.from, link.to]).fold(CandidateSet::EMPTY, |all, end| all | scene.group_of(end))
}

/// A faded chain stays behind a verdict only if both are plain, and it keeps out of the ends' and the targets' cells.
fn clear_verdict(scene: &mut Scene) {
    // A fish's bands would hide the regions through which the target is seen.
    if !scene.cover.is_empty() {
        [scene.base, scene.cover] = [RegionSet::EMPTY; 2];
        return;
    }
    let targets = scene.highlighted(Highlight::Eliminated).cells();
    let is_in_the_way = |link: &Link| match link.kind {
        LinkKind::Sight => false,
        LinkKind::Bond | LinkKind::Leads => true,
        _ => targets.contains(link.from.cell) || targets.contains(link.to.cell),
    };
    let sights = scene.links.iter().filter(|link| link.kind == LinkKind::Sight).count();
    let is_crowded = sights > MOST_LINES_OVER_A_CHAIN || !scene.sets.is_empty();
    if is_crowded || sights == scene.links.len() || scene.links.iter().any(is_in_the_way) {
        *scene = scene.without_the_chain();
        return;
    }
    scene.letters.clear();
    // Greens and reds held in one case only, and a verdict speaks of all.
    let decided = scene.highlights.values_mut().filter(|mark| matches!(mark, Highlight::On | Highlight::Off));
    decided.for_each(|mark| *mark = Highlight::Pattern);
}

/// Only the latest group is "one of these".
fn fade_earlier_groups(scene: &mut Scene, spoken_of: CandidateSet) {
    let earlier = (scene.highlighted(Highlight::OneOf) - spoken_of).iter();
    scene.past |=
        earlier.filter(|&member| scene.premise.is_some() && scene.group_of(member).len() > 1).collect::<CandidateSet>();
}

/// A net draws only its latest links. Among many greens, those that it uses must stand out.
fn fade_idle_greens(scene: &mut Scene, spoken_of: CandidateSet) {
    let greens = scene.highlighted(Highlight::On);
    if greens.len() > MOST_BRIGHT_GREENS && scene.links.iter().all(|link| link.is_current) {
        let newest = scene.letters.iter().max_by_key(|(_, letter)| **letter).map(|(&cell, _)| cell);
        let in_hand = CandidateSet::in_cells(spoken_of.cells() | newest.into_iter().collect());
        scene.past |= greens - in_hand - scene.supposed;
    }
}

/// Sets are too crowded for a whole chain. Earlier steps fade, and keep only their plainest lines.
fn keep_to_the_step(scene: &mut Scene, step: CandidateSet) {
    let touched = scene.sets.values().filter(|cells| step.cells().is_subset(**cells));
    let in_the_set = CandidateSet::in_cells(touched.fold(CellSet::EMPTY, |all, &cells| all | cells));
    let passed = scene.highlighted(Highlight::Off) | scene.highlighted(Highlight::OneOf);
    scene.past = passed - step - scene.supposed - scene.targets - in_the_set;
    let is_plain = |link: &Link| {
        let ends = (scene.group_of(link.from) | scene.group_of(link.to)).cells();
        !scene.sets.values().any(|&cells| ends.len() > 2 && ends.is_subset(cells))
    };
    let is_kept = |link: &Link| match link.kind {
        LinkKind::Bond => step.contains(link.from),
        _ => link.is_current || is_plain(link),
    };
    scene.links = scene.links.iter().copied().filter(is_kept).collect();
}

/// In a long chain of sets, one gives its colour up when a later one needs it.
fn free_colours(scene: &mut Scene) {
    let numbers: Vec<u8> = scene.sets.keys().copied().collect();
    let is_outdated = |number: u8| scene.premise.is_some() && numbers.contains(&(number + Role::SET_COLOURS));
    let outdated: Vec<u8> = numbers.iter().copied().filter(|&number| is_outdated(number)).collect();
    scene.sets.retain(|number, _| !outdated.contains(number));
    let roles = scene.roles.values_mut().filter(|role| matches!(role, Role::Set(number) if outdated.contains(number)));
    roles.for_each(|role| *role = Role::Pattern);
}

/// A link reaches each candidate of a small group, which then needs no bond.
fn fork_links(scene: &mut Scene) {
    let aimed = scene.links.iter().filter(|link| link.is_current && scene.targets.contains(link.to));
    let aimed = aimed.map(|link| link.to).collect::<CandidateSet>().len();
    let mut links: Vec<Link> = Vec::new();
    let mut forces_a_group = false;
    for &link in scene.links.iter().filter(|link| link.kind != LinkKind::Bond) {
        let times = if scene.targets.contains(link.to) { aimed } else { 1 };
        let fork = fork(scene, link, MOST_IN_A_FORK / times.max(1));
        if fork.is_empty() && link.is_current {
            // With no line of its own to stand out, the step would be lost among the earlier ones.
            let lost = scene.group_of(link.from);
            links.retain(|earlier| lost.contains(earlier.to));
            continue;
        }
        forces_a_group |= link.is_current && link.kind == LinkKind::Strong && scene.group_of(link.to).len() > 1;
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
    scene.links = links;
}

/// The lines that stand for one link.
fn fork(scene: &Scene, link: Link, most: usize) -> Vec<Link> {
    let [from, to] = [link.from, link.to].map(|end| scene.group_of(end));
    let count = from.len().max(to.len());
    if count == 1 {
        return vec![link];
    }
    let pairs = from.iter().cycle().zip(to.iter().cycle()).take(count);
    let lines: Vec<Link> = pairs.map(|(from, to)| Link { from, to, ..link }).collect();
    let is_in_a_set = scene.sets.values().any(|&cells| (from | to).cells().is_subset(cells));
    if is_in_a_set && link.kind == LinkKind::Strong {
        // What a set loses and what it must then hold are plain from its marks, and arrows would only cover them.
        let is_clear = count <= MOST_IN_A_SET && !from.cells().intersects(to.cells()) && from.len() != to.len();
        return if is_clear { lines } else { Vec::new() };
    }
    // Lines from group to group would pair their candidates off, which says more than is known.
    if from.len() > 1 && to.len() > 1 {
        return vec![link];
    }
    if count <= most {
        return lines;
    }
    // One line to the far end passes all the others.
    let distance = |end: &Candidate| {
        end.cell.row().abs_diff(link.from.cell.row()) + end.cell.column().abs_diff(link.from.cell.column())
    };
    vec![Link { to: to.iter().max_by_key(distance).unwrap_or(link.to), ..link }]
}
