//! Tells each frame what only the whole walk knows, so that a board can hide the rest and hold still.

use super::{Frame, Highlight, Link, LinkKind, Role, Scene, Words};
use crate::grid::{Board, CandidateSet, CellSet};
use crate::step::{Proof, Step, Technique};

pub fn inform(frames: &mut [Frame], step: &Step, words: Words<'_>) {
    let has_detail = frames.iter().any(|frame| !frame.scene.links.is_empty() || !frame.scene.sets.is_empty());
    for (index, Frame { scene, .. }) in frames.iter_mut().enumerate().filter(|_| has_detail) {
        scene.hides_the_rest = true;
        // Where there is room, the opening shows the pattern among all the pencil marks, as a player has to find it.
        scene.is_a_close_up = index > 0;
        scene.needed |= scene.targets;
    }
    frames.iter_mut().skip(1).for_each(|frame| frame.scene.is_under_way = true);
    close_up(frames, step, words.board);
    for Frame { scene, .. } in frames {
        // A supposition that has been refuted is no longer a start, though the end of a chain stays an end.
        let refuted = scene.highlighted(Highlight::Eliminated).cells() - scene.highlighted(Highlight::OneOf).cells();
        let starts = scene.roles.iter_mut().filter(|(cell, role)| **role == Role::Start && refuted.contains(**cell));
        starts.for_each(|(_, role)| *role = Role::Target);
        let shown = scene.needed | scene.highlights.keys().copied().collect();
        scene.hides_the_rest &= !words.board.candidates().is_subset(&shown);
        name_regions(scene, words);
    }
}

/// Some proofs have no links, and still need only a few cells: a subset, a single, a deadly pattern.
fn close_up(frames: &mut [Frame], step: &Step, board: &Board) {
    let is_a_subset = matches!(step.proof, Proof::NakedSubset(_) | Proof::HiddenSubset(_) | Proof::SueDeCoq(_));
    let is_a_single = matches!(step.technique, Technique::NakedSingle | Technique::FullHouse);
    for (index, Frame { scene, .. }) in frames.iter_mut().enumerate() {
        let is_deadly = !scene.framed.is_empty() && scene.digit.is_none();
        if !(is_a_subset || is_a_single || is_deadly) {
            continue;
        }
        (scene.hides_the_rest, scene.is_a_close_up) = (true, is_a_single || index > 0);
        if is_a_single {
            // Its evidence is the placed digits.
            let shaded = board.layout().cells_of_all(scene.regions) - board.open();
            let counted = if step.technique == Technique::FullHouse { shaded } else { CellSet::EMPTY };
            scene.needed |= CandidateSet::in_cells(counted);
        } else if step.technique == Technique::SueDeCoq {
            // Its walk says which candidates it needs.
        } else if scene.what_if.is_empty() {
            let is_read = scene.links.is_empty() && scene.sought.is_none();
            let shaded = if is_read { board.layout().cells_of_all(scene.regions) } else { CellSet::EMPTY };
            scene.needed |= step.conclusions() | board.candidates_in(shaded);
        } else {
            // An imagined solution has no candidates.
            scene.needed &= board.filled();
            scene.targets = CandidateSet::EMPTY;
            scene.roles.retain(|_, role| *role != Role::Target);
        }
    }
}

/// Gives the legend what it needs to explain the shaded regions.
pub fn name_regions(scene: &mut Scene, words: Words<'_>) {
    // A band of the cover lies over it, but a verdict has none.
    if !scene.fades_the_chain {
        scene.regions -= scene.cover;
    }
    scene.band_names = [scene.base, scene.cover].map(|regions| words.regions(regions));
    scene.diagonals = words.board.layout().diagonals();
    if !scene.regions.is_empty() {
        scene.regions_name.get_or_insert_with(|| words.regions(scene.regions));
    }
}

/// Gives each frame the links that are to come.
pub fn plan_links(frames: &mut [Frame]) {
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
        // The lines of a fork come and go, so no room is kept for them.
        if all.iter().any(|a| all.iter().any(|b| a != b && a.kind == b.kind && (a.from == b.from || a.to == b.to))) {
            scene.upcoming.retain(Link::is_inside_a_cell);
        }
    }
}
