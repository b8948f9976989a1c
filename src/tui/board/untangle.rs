//! Leaves out of a scene the lines that characters have no room to trace.
//!
//! The scene is routed, and the bends and crossings of its lines are counted. While there are too many, it is made
//! plainer: first the lines that the frame does not speak of go, oldest first. A verdict then points at one target
//! only, and last its lines of sight turn into shaded regions.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::BoardView;
use super::digit_layout::{DigitLayout, Occupant};
use super::geometry::Placement;
use super::links::routes;
use super::route::Route;
use crate::explain::{Highlight, Link, LinkKind, Scene};
use crate::grid::{CandidateSet, Layout};

/// What each fault of a line counts for. A bend counts for one.
const CROSSING: usize = 4;
/// Between flat cells there is no room to see which line is which.
const CROSSING_WHEN_FLAT: usize = 8;
const BEHIND_A_DIGIT: usize = 3;
const AMONG_THE_LABELS: usize = 6;
const OVERLAP: usize = 100;
/// More links between cells than this cannot be traced, however they run.
const MOST_LINKS: usize = 16;
/// A tag pushes its flat cell's digits out of line with their links.
const MOST_BESIDE_TAGS: usize = 2;
const MOST_AMONG_FLAT_SETS: usize = 5;
/// A plain chain is one line from end to end, which the eye can follow through much more.
const FOR_A_PLAIN_CHAIN: usize = 40;

const FOR_A_CHAIN_OF_SETS: usize = 14;
/// A plain chain in tall cells, or any on a board that the player is working on.
const FOR_THE_WHOLE: usize = 30;
const FOR_CURRENT_LINKS: usize = 5;
/// The links between cells that stay when older ones have to go.
const LATEST: usize = 3;
/// Even lines with several bends tie the ends to a target better than shading does.
const FOR_A_BARE_VERDICT: usize = 10;

const FOR_ANY_STEP: usize = 3;
const FOR_ONE_DIGIT: usize = 3;
const FOR_TALL_CELLS: usize = 3;

impl BoardView<'_> {
    /// A plainer scene to draw in `area`, if this view's would be a tangle there.
    pub fn untangled(&self, area: Rect) -> Option<Scene> {
        let placement = self.placement(area);
        let mut plainer: Option<Scene> = None;
        for simplify in [
            without_forks_among_sets,
            without_tags,
            without_a_trail,
            with_latest_links,
            without_earlier_links,
            without_leads,
            with_one_target,
            with_sight_shaded,
        ] {
            let scene = plainer.as_ref().or(self.scene)?;
            let Some(next) = simplify(scene, self.board.layout()) else { continue };
            if (BoardView { scene: Some(scene), ..*self }).can_be_traced(scene, placement) {
                break;
            }
            plainer = Some(next);
        }
        plainer
    }

    fn can_be_traced(&self, scene: &Scene, placement: Placement) -> bool {
        if without_forks_among_sets(scene, self.board.layout()).is_some() {
            return false;
        }
        let has_trail = scene.links.iter().any(|link| scene.is_of_a_trail(link));
        if placement.scale.is_flat()
            && (has_trail || (scene.fades_the_chain && scene.links.iter().any(|link| !link.is_current)))
        {
            return false;
        }
        let between_cells = scene.links.iter().filter(|link| !link.is_inside_a_cell()).count();
        if placement.scale.is_flat() && between_cells > MOST_BESIDE_TAGS && has_passing_tags(scene) {
            return false;
        }
        let is_among_sets = placement.scale.is_flat() && !scene.sets.is_empty() && scene.premise.is_some();
        let has_earlier = scene.links.iter().any(|link| !link.is_current && link.kind != LinkKind::Bond);
        if between_cells > if is_among_sets && has_earlier { MOST_AMONG_FLAT_SETS } else { MOST_LINKS } {
            return false;
        }
        let is_of_a_chain = |link: &Link| !matches!(link.kind, LinkKind::Leads | LinkKind::Sight);
        let is_plain = scene.sets.is_empty() && !scene.fades_the_chain && scene.links.iter().all(is_of_a_chain);
        let allowance = between_cells
            + if scene.links.iter().all(|link| link.is_current && link.kind != LinkKind::Leads) {
                FOR_CURRENT_LINKS
            } else {
                0
            }
            + if scene.fades_the_chain && scene.links.iter().all(|link| link.is_current) {
                FOR_A_BARE_VERDICT
            } else {
                0
            }
            + if scene.fades_the_chain { 0 } else { FOR_ANY_STEP }
            + if scene.digit.is_some() { FOR_ONE_DIGIT } else { 0 }
            + if is_plain { FOR_A_PLAIN_CHAIN } else { 0 }
            + if !scene.sets.is_empty() && scene.premise.is_some() { FOR_A_CHAIN_OF_SETS } else { 0 }
            + if !self.is_following() || (is_plain && !placement.scale.is_flat()) { FOR_THE_WHOLE } else { 0 }
            + if placement.scale.is_flat() { 0 } else { FOR_TALL_CELLS };
        let layout = DigitLayout::new(self, placement);
        faults(&routes(self, &layout, &[]), &layout) <= allowance
    }
}

fn faults(routes: &[Route], layout: &DigitLayout) -> usize {
    let crossing = if layout.scale().is_flat() { CROSSING_WHEN_FLAT } else { CROSSING };
    let of_route = |(index, route): (usize, &Route)| {
        let points = || route.segments.iter().map(|segment| segment.point);
        let is_hidden = |&point: &_| {
            matches!(
                layout.occupants[point],
                Occupant::Candidate(_) | Occupant::Patch(..) | Occupant::Badge(..) | Occupant::Tag(..)
            )
        };
        let meeting = |earlier: &Route| {
            usize::from(route.overlaps(earlier)) * OVERLAP + usize::from(route.crosses(earlier)) * crossing
        };
        route.segments.iter().filter(|segment| !segment.is_straight() && !layout.is_a_stair(route.link)).count()
            + points().filter(is_hidden).count() * BEHIND_A_DIGIT
            + usize::from(points().any(|point| point.y == layout.placement.label_line())) * AMONG_THE_LABELS
            + routes[..index].iter().map(meeting).sum::<usize>()
    };
    routes.iter().enumerate().map(of_route).sum()
}

/// The scene with only these links, or None if that is all of them. No room is kept for those to come.
fn keeping(scene: &Scene, is_kept: impl Fn(&Link) -> bool) -> Option<Scene> {
    // Without its bond, a line to a group would single one candidate out.
    let steps = scene.links.iter().filter(|link| link.kind != LinkKind::Bond && is_kept(link));
    let reached =
        steps.fold(CandidateSet::EMPTY, |all, link| all | scene.group_of(link.from) | scene.group_of(link.to));
    let stays = |link: &&Link| is_kept(link) || (link.kind == LinkKind::Bond && reached.contains(link.from));
    let (links, dropped): (Vec<Link>, Vec<Link>) = scene.links.iter().partition(stays);
    let ends: CandidateSet = dropped.iter().flat_map(|link| [link.from, link.to]).collect();
    (!dropped.is_empty()).then(|| Scene { links, upcoming: Vec::new(), needed: scene.needed | ends, ..scene.clone() })
}

/// Among sets, only the link in hand may fork. The trail goes back as far as it is a single line.
fn without_forks_among_sets(scene: &Scene, _: &Layout) -> Option<Scene> {
    let is_crowded = |link: &Link| {
        link.is_inside_a_cell() && scene.sets.values().any(|set| set.is_several() && set.contains(link.to.cell))
    };
    let forks = |link: &Link| {
        scene
            .links
            .iter()
            .any(|other| other != link && other.kind == link.kind && (other.from == link.from || other.to == link.to))
    };
    let earlier = scene.links.iter().rev().filter(|link| link.kind != LinkKind::Bond && !link.is_current);
    let trail: Vec<&Link> = earlier.take_while(|link| !forks(link) && !is_crowded(link)).collect();
    let is_under_way = !scene.sets.is_empty() && scene.premise.is_some() && !scene.fades_the_chain;
    let mut plainer = keeping(scene, |link| link.is_current || trail.contains(&link)).filter(|_| is_under_way)?;
    if !plainer.links.iter().any(|link| link.kind == LinkKind::Strong && forks(link)) {
        plainer.link_meanings.remove(&LinkKind::Strong);
    }
    Some(plainer)
}

/// Whether it has tags for which the walk keeps no room, and the legend can name their cells.
fn has_passing_tags(scene: &Scene) -> bool {
    !scene.tags.is_empty() && scene.link_meanings.get(&LinkKind::Weak).is_some_and(|words| words == Scene::RIVALS)
}

fn without_tags(scene: &Scene, _: &Layout) -> Option<Scene> {
    has_passing_tags(scene).then(|| Scene { tags: BTreeMap::new(), ..scene.clone() })
}

/// Part of a net's trail would mislead, so all of it goes.
fn without_a_trail(scene: &Scene, _: &Layout) -> Option<Scene> {
    keeping(scene, |link| !scene.is_of_a_trail(link))
}

/// The letters carry the order of the rest.
fn without_earlier_links(scene: &Scene, _: &Layout) -> Option<Scene> {
    if !scene.fades_the_chain {
        let has_lead = scene.has_lead() || scene.links.iter().any(|link| link.is_current);
        return keeping(scene, |link| link.is_current || link.is_inside_a_cell() || !has_lead);
    }
    Some(scene.without_the_chain()).filter(|plainer| plainer.links != scene.links)
}

fn with_latest_links(scene: &Scene, _: &Layout) -> Option<Scene> {
    let is_a_step = |link: &&Link| !link.is_inside_a_cell() && link.kind != LinkKind::Bond;
    let older: Vec<&Link> = scene.links.iter().filter(is_a_step).rev().skip(LATEST).collect();
    let has_lead = !scene.fades_the_chain && scene.has_lead();
    // Part of a fork would say what the whole does not.
    let is_older =
        |link: &Link| older.iter().any(|old| old.kind == link.kind && (old.from == link.from || old.to == link.to));
    keeping(scene, |link| link.is_current || !is_older(link)).filter(|_| has_lead)
}

/// The others go for the same reason.
fn with_one_target(scene: &Scene, _: &Layout) -> Option<Scene> {
    let targets = scene.targets | scene.highlighted(Highlight::Eliminated);
    let is_aimed = |link: &Link| link.is_current && targets.contains(link.to);
    let first = scene.links.iter().find(|link| is_aimed(link))?.to;
    keeping(scene, |link| !is_aimed(link) || link.to == first)
}

/// The marks at the two ends of a case show it well enough.
fn without_leads(scene: &Scene, _: &Layout) -> Option<Scene> {
    keeping(scene, |link| link.kind != LinkKind::Leads)
}

fn with_sight_shaded(scene: &Scene, rules: &Layout) -> Option<Scene> {
    let mut plainer = keeping(scene, |link| link.kind != LinkKind::Sight || link.is_inside_a_cell())?;
    for link in scene.links.iter().filter(|link| link.kind == LinkKind::Sight && !link.is_inside_a_cell()) {
        let shared = rules.regions_of(link.from.cell) & rules.regions_of(link.to.cell);
        if let Some(region) = shared.first().filter(|_| (shared & plainer.regions).is_empty()) {
            plainer.regions.insert(region);
            plainer.regions_name = Some(Scene::RULED_OUT_HERE.to_owned());
        }
    }
    Some(plainer)
}
