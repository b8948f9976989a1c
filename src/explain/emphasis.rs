//! Takes out of a frame what would hide the step that it speaks of.

use super::forks::fork_links;
use super::{Frame, Highlight, Link, LinkKind, Role, Scene};
use crate::grid::{CandidateSet, CellSet, RegionSet};

const MOST_LINES_OVER_A_CHAIN: usize = 2;
const MOST_BRIGHT_GREENS: usize = 4;

pub fn sharpen(frames: &mut [Frame]) {
    let mut latest = CandidateSet::EMPTY;
    for Frame { scene, .. } in frames {
        if scene.fades_the_chain {
            clear_verdict(scene);
        } else {
            scene.links = scene.links.iter().copied().filter(|link| !scene.is_of_a_trail(link)).collect();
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
        // Among sets, and wherever a group is no stop of a lettered chain, a bond would be one more thing to explain.
        if !scene.sets.is_empty() || scene.letters.is_empty() || !scene.base.is_empty() {
            fork_links(scene);
        }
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
        !scene.sets.values().any(|&cells| ends.len().max(cells.len()) > 2 && ends.is_subset(cells))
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
