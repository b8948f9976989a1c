//! Takes out of a frame what would hide the step that it speaks of.

use super::{Frame, Highlight, Link, LinkKind, Scene};
use crate::grid::{Candidate, CandidateSet, CellSet};

const MOST_LINES_OVER_A_CHAIN: usize = 2;
/// A weak link between groups is drawn candidate by candidate, if that takes no more lines than this.
const MOST_IN_A_FORK: usize = 3;

pub fn sharpen(frames: &mut [Frame]) {
    for Frame { scene, .. } in frames {
        if scene.fades_the_chain {
            clear_verdict(scene);
        } else if scene.links.iter().any(|link| link.is_current && link.kind != LinkKind::Bond) {
            fade_earlier_groups(scene);
            let_sets_stand_for_links(scene);
        }
    }
}

/// A faded chain stays behind a verdict only if both are plain, and it keeps out of the ends' and the targets' cells.
fn clear_verdict(scene: &mut Scene) {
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
    let ends = scene.highlighted(Highlight::OneOf).cells();
    let marked = scene.highlights.keys().copied();
    let cleared: CandidateSet = marked.filter(|&marked| ends.contains(marked.cell) && scene.is_faded(marked)).collect();
    scene.highlights.retain(|&marked, _| !cleared.contains(marked));
    scene.links.retain(|link| link.is_current || !link.is_inside_a_cell() || !ends.contains(link.from.cell));
}

/// Only the latest group is "one of these".
fn fade_earlier_groups(scene: &mut Scene) {
    let current = scene.links.iter().filter(|link| link.is_current).flat_map(|link| [link.from, link.to]);
    let spoken_of = current.fold(CandidateSet::EMPTY, |all, end| all | scene.group_of(end));
    let earlier = (scene.highlighted(Highlight::OneOf) - spoken_of).iter();
    scene.past = earlier.filter(|&member| scene.premise.is_some() && scene.group_of(member).len() > 1).collect();
}

/// A set's colour holds its groups together, so they need no bonds, except for an arrow to end on.
fn let_sets_stand_for_links(scene: &mut Scene) {
    let is_in_a_set = |cells: CellSet| scene.sets.values().any(|set| cells.is_subset(*set));
    let is_forcing = |link: &Link| link.is_current && link.kind == LinkKind::Strong;
    let weak_links = scene.links.iter().filter(|link| link.is_current && link.kind == LinkKind::Weak).count();
    let mut links = Vec::new();
    for &link in &scene.links {
        let [from, to] = [link.from, link.to].map(|end| scene.group_of(end));
        let is_of_a_group_in_a_set = [from, to].iter().any(|end| end.len() > 1 && is_in_a_set(end.cells()));
        match link.kind {
            _ if !is_of_a_group_in_a_set => links.push(link),
            LinkKind::Bond if !scene.links.iter().any(|other| is_forcing(other) && from.contains(other.to)) => {}
            LinkKind::Weak if link.is_current && from.len() * to.len() * weak_links <= MOST_IN_A_FORK => {
                let fork = |from: Candidate| to.iter().map(move |to| Link { from, to, ..link });
                links.extend(from.iter().flat_map(fork));
            }
            _ => links.push(link),
        }
    }
    if links != scene.links {
        let is_first = |(index, link): &(usize, &Link)| !links[..*index].contains(link);
        scene.links = links.iter().enumerate().filter(is_first).map(|(_, &link)| link).collect();
    }
    if !scene.sets.is_empty() {
        scene.upcoming.clear();
    }
}
