//! Takes out of a frame what would hide the step that it speaks of.

use super::{Frame, Highlight, Link, LinkKind, Scene};
use crate::grid::CandidateSet;

const MOST_LINES_OVER_A_CHAIN: usize = 2;
/// A link between groups is drawn candidate by candidate, if that takes no more lines than this.
const MOST_IN_A_FORK: usize = 3;

pub fn sharpen(frames: &mut [Frame]) {
    for Frame { scene, .. } in frames {
        if scene.fades_the_chain {
            clear_verdict(scene);
        } else if scene.links.iter().any(|link| link.is_current && link.kind != LinkKind::Bond) {
            fade_earlier_groups(scene);
            fork_links_of_sets(scene);
        }
    }
}

/// A faded chain stays behind a verdict only if both are plain, and it keeps out of the ends' and the targets' cells.
fn clear_verdict(scene: &mut Scene) {
    let targets = scene.highlighted(Highlight::Eliminated).cells();
    // A cell with a cross and a diamond has no room for more.
    if scene.tags.keys().any(|&cell| targets.contains(cell)) {
        scene.tags.clear();
    }
    let is_in_the_way = |link: &Link| match link.kind {
        LinkKind::Sight => false,
        LinkKind::Bond | LinkKind::Leads => true,
        _ => targets.contains(link.from.cell) || targets.contains(link.to.cell),
    };
    let sights = scene.links.iter().filter(|link| link.kind == LinkKind::Sight).count();
    let is_crowded = sights > MOST_LINES_OVER_A_CHAIN || !scene.sets.is_empty();
    if is_crowded || sights == scene.links.len() || scene.links.iter().any(is_in_the_way) {
        *scene = scene.without_the_chain();
        fork_links_of_sets(scene);
        return;
    }
    scene.letters.clear();
    let ends = scene.highlighted(Highlight::OneOf).cells();
    let marked = scene.highlights.keys().copied();
    let cleared: CandidateSet = marked.filter(|&marked| ends.contains(marked.cell) && scene.is_faded(marked)).collect();
    scene.highlights.retain(|&marked, _| !cleared.contains(marked));
    scene.links.retain(|link| link.is_current || !link.is_inside_a_cell() || !ends.contains(link.from.cell));
    // Greens and reds held in one case only, and a verdict speaks of all.
    let decided = scene.highlights.values_mut().filter(|mark| matches!(mark, Highlight::On | Highlight::Off));
    decided.for_each(|mark| *mark = Highlight::Pattern);
}

/// Only the latest group is "one of these".
fn fade_earlier_groups(scene: &mut Scene) {
    let current = scene.links.iter().filter(|link| link.is_current).flat_map(|link| [link.from, link.to]);
    let spoken_of = current.fold(CandidateSet::EMPTY, |all, end| all | scene.group_of(end));
    let earlier = (scene.highlighted(Highlight::OneOf) - spoken_of).iter();
    scene.past = earlier.filter(|&member| scene.premise.is_some() && scene.group_of(member).len() > 1).collect();
}

/// A set's colour holds its groups together. A link then needs no bond, and reaches each candidate of a small group.
/// Such forks would tangle, so only a current link is forked.
fn fork_links_of_sets(scene: &mut Scene) {
    if scene.sets.is_empty() {
        return;
    }
    let aimed = scene.links.iter().filter(|link| link.is_current && scene.targets.contains(link.to));
    let aimed = aimed.map(|link| link.to).collect::<CandidateSet>().len();
    let mut links: Vec<Link> = Vec::new();
    let mut forces_a_group = false;
    for &link in scene.links.iter().filter(|link| link.kind != LinkKind::Bond) {
        let [from, to] = [link.from, link.to].map(|end| scene.group_of(end));
        let count = from.len().max(to.len());
        let times = if scene.targets.contains(link.to) { aimed } else { 1 };
        let pairs = from.iter().cycle().zip(to.iter().cycle()).take(count).map(|(from, to)| Link { from, to, ..link });
        let is_forked =
            count == 1 || (link.is_current && count * times <= MOST_IN_A_FORK && from.len().min(to.len()) == 1);
        forces_a_group |= link.is_current && link.kind == LinkKind::Strong && to.len() > 1;
        // A group that has one line for all its candidates still needs its bonds.
        let bonds = scene.links.iter().filter(|bond| bond.kind == LinkKind::Bond && (from | to).contains(bond.from));
        let shown: Vec<Link> = if is_forked { pairs.collect() } else { bonds.copied().chain([link]).collect() };
        for link in shown {
            if !links.contains(&link) {
                links.push(link);
            }
        }
    }
    if forces_a_group {
        scene.link_meanings.insert(LinkKind::Strong, "forces one true".to_owned());
    }
    scene.links = links;
    scene.upcoming.clear();
}
