//! Tells each frame what only the whole walk knows, so that a board can hide the rest and hold still.

use super::{Frame, Highlight, Link, LinkKind, Role, Words};
use crate::grid::{Candidate, CandidateSet};
use crate::step::Step;

pub fn inform(frames: &mut [Frame], step: &Step, words: Words<'_>) {
    let last = frames.last().map(|frame| frame.scene.clone()).unwrap_or_default();
    let concluded = last.highlighted(Highlight::OneOf) | last.highlighted(Highlight::Eliminated);
    // The opening shows the pattern among all the pencil marks, as a player has to find it.
    let first_in_detail =
        frames.iter().skip(1).position(|frame| !frame.scene.links.is_empty() || !frame.scene.sets.is_empty());
    for frame in frames.iter_mut().skip(first_in_detail.map_or(usize::MAX, |index| index + 1)) {
        frame.scene.hides_the_rest = true;
        frame.scene.concluded = concluded;
        frame.scene.needed |= step.conclusions();
    }
    // Backwards, so that each run of frames that only add links knows the links of its last.
    let mut all: Vec<Link> = Vec::new();
    for Frame { scene, .. } in frames.iter_mut().rev() {
        let needs_room = |link: &&Link| link.kind != LinkKind::Sight || link.is_inside_a_cell();
        let own: Vec<Link> = scene.links.iter().filter(needs_room).copied().collect();
        let is_among = |links: &[Link], link: &Link| links.iter().any(|other| other.is_same_line(link));
        if !own.iter().all(|link| is_among(&all, link)) {
            all.clone_from(&own);
        }
        scene.upcoming = all.iter().filter(|link| !is_among(&own, link)).copied().collect();
        // A supposition that has been refuted is no longer a start, though the end of a chain stays an end.
        let refuted = scene.highlighted(Highlight::Eliminated).cells() - scene.highlighted(Highlight::OneOf).cells();
        let starts = scene.roles.iter_mut().filter(|(cell, role)| **role == Role::Start && refuted.contains(**cell));
        starts.for_each(|(_, role)| *role = Role::Target);
        scene.has_diagonals = words.board.layout().variant().diagonal;
        if !scene.regions.is_empty() {
            scene.regions_name.get_or_insert_with(|| words.regions(scene.regions));
        }
    }
}

/// A faded chain stays behind a verdict only if both are plain, and it keeps out of the ends' and the targets' cells.
pub fn clear_crowded_verdicts(frames: &mut [Frame]) {
    const MOST_LINES_OVER_A_CHAIN: usize = 2;
    for Frame { scene, .. } in frames.iter_mut().filter(|frame| frame.scene.fades_the_chain) {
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
        } else {
            let ends = scene.highlighted(Highlight::OneOf).cells();
            let is_faded = |(candidate, highlight): &(&Candidate, &Highlight)| {
                ends.contains(candidate.cell) && scene.is_faded(**highlight)
            };
            let cleared: CandidateSet = scene.highlights.iter().filter(is_faded).map(|(&marked, _)| marked).collect();
            scene.highlights.retain(|&marked, _| !cleared.contains(marked));
            scene.links.retain(|link| link.is_current || !link.is_inside_a_cell() || !ends.contains(link.from.cell));
        }
    }
}
