//! A word or two at a cell, such as `pivot`, which saves a look at the legend.
//!
//! It lies inside the cell if a line of that is free, and otherwise on a tab of the cell's colour.

use std::collections::BTreeMap;

use super::diagram::Painter;
use super::shapes::{Font, Text, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::explain::{Highlight, Role};
use crate::grid::{Candidate, CandidateSet, Cell, Digit};

/// From a cell's centre to the middle of a tag, in cells: at its top or foot, over a large digit, astride its
/// edge, and on a tab.
const AT_THE_EDGE: f32 = 0.36;
const OVER_A_DIGIT: f32 = 0.42;
const ASTRIDE: f32 = 0.52;
const ON_A_TAB: f32 = 0.62;
const HEIGHT: f32 = 0.25;
const WIDEST: f32 = 0.96;

/// What counts against a place.
const UNDER_A_LINK: u32 = 40;
const IN_ANOTHER_CELL_OF_THE_PROOF: u32 = 60;
const OVER_A_CLEAR_CANDIDATE: u32 = 30;
const TOUCHING_A_MARK: u32 = 90;
const BESIDE_A_CROSS: u32 = 24;
const MOVING_A_CANDIDATE: u32 = 3;
/// For each tenth of a cell that it lies outside its own.
const OUTSIDE: u32 = 100;

/// The middle of each tag, by the cell that it belongs to.
pub(super) fn places(diagram: &Diagram, geometry: Geometry) -> BTreeMap<Cell, Point> {
    let mut places = BTreeMap::new();
    for &cell in diagram.scene.tags.keys() {
        let costed =
            options(diagram, geometry, cell).filter_map(|at| Some((cost(diagram, geometry, cell, at, &places)?, at)));
        if let Some((_, at)) = costed.min_by_key(|&(cost, _)| cost) {
            places.insert(cell, at);
        }
    }
    if diagram.scene.are_tags_told_by(places.keys().copied().collect()) { places } else { BTreeMap::new() }
}

/// The candidates of other cells that lie under the tabs.
pub(super) fn hidden(diagram: &Diagram, geometry: Geometry) -> CandidateSet {
    let places = places(diagram, geometry);
    let covered = |(&cell, &at)| under(diagram, geometry, cell, at).filter(move |one| one.cell != cell);
    places.iter().flat_map(covered).collect()
}

/// The slots that a cell's candidates move to from under its tag: the nearest that are free.
pub(super) fn make_way(diagram: &Diagram, geometry: Geometry) -> BTreeMap<Candidate, Digit> {
    let mut moves = BTreeMap::new();
    for (cell, at) in places(diagram, geometry) {
        let mut free: Vec<Digit> = free_slots(diagram, geometry, cell, at).collect();
        for candidate in under(diagram, geometry, cell, at).filter(|one| one.cell == cell) {
            let home = diagram.spot(geometry, candidate);
            let distance = |&index: &usize| geometry.spot(Candidate::new(cell, free[index])).distance_to(home) as u32;
            let nearest = (0..free.len()).min_by_key(distance);
            moves.extend(nearest.map(|index| (candidate, free.remove(index))));
        }
    }
    moves
}

/// The slots of a cell that neither a candidate nor its tag takes.
fn free_slots(diagram: &Diagram, geometry: Geometry, cell: Cell, tag: Point) -> impl Iterator<Item = Digit> {
    Digit::all().filter(move |&slot| {
        let at = geometry.spot(Candidate::new(cell, slot));
        (at.y - tag.y).abs() > geometry.pitch() * 0.8
            && diagram.candidates(cell).all(|one| diagram.spot(geometry, one) != at)
    })
}

fn font(geometry: Geometry, words: &str) -> Font {
    let fitting = geometry.cell * (WIDEST - 0.08) / Font::bold(1.0).width(words);
    Font::bold((geometry.cell * 0.22).max(10.0).min(fitting))
}

fn size(diagram: &Diagram, geometry: Geometry, cell: Cell) -> Point {
    let words = &diagram.scene.tags[&cell];
    Point::new(font(geometry, words).width(words) + geometry.cell * 0.12, HEIGHT * geometry.cell)
}

fn options(diagram: &Diagram, geometry: Geometry, cell: Cell) -> impl Iterator<Item = Point> {
    let inside = if diagram.value(cell).is_some() { OVER_A_DIGIT } else { AT_THE_EDGE };
    let aside = 0.5 + size(diagram, geometry, cell).x / geometry.size(cell).x / 2.0;
    let upright = [-inside, inside, -ASTRIDE, ASTRIDE, -ON_A_TAB, ON_A_TAB].map(|y| Point::new(0.0, y));
    let level = [-aside, aside].into_iter().flat_map(|x| [-0.3, 0.0, 0.3].map(|y| Point::new(x, y)));
    upright.into_iter().chain(level).map(move |offset| geometry.centre(cell) + offset * geometry.size(cell))
}

fn is_within(offset: Point, reach: Point) -> bool {
    offset.x.abs() < reach.x && offset.y.abs() < reach.y
}

fn under(diagram: &Diagram, geometry: Geometry, cell: Cell, at: Point) -> impl Iterator<Item = Candidate> {
    let reach = size(diagram, geometry, cell) / 2.0 + Point::from(geometry.pitch() * 0.15);
    let near = geometry.cell_at(at).into_iter().flat_map(|host| diagram.candidates(host));
    near.filter(move |&one| is_within(diagram.spot(geometry, one) - at, reach))
}

/// None for a place that is off the board, or would hide a mark, another tag or a candidate that has nowhere to go.
fn cost(diagram: &Diagram, geometry: Geometry, cell: Cell, at: Point, others: &BTreeMap<Cell, Point>) -> Option<u32> {
    let scene = &diagram.scene;
    let host = geometry.cell_at(at)?;
    let size = size(diagram, geometry, cell);
    let is_marked = |one: Candidate| scene.highlights.contains_key(&one) || scene.targets.contains(one);
    let covered: Vec<Candidate> = under(diagram, geometry, cell, at).collect();
    let clearance = size / 2.0 + Point::from(geometry.mark_radius() * 0.95);
    let marks = || diagram.candidates(cell).filter(|&one| is_marked(one));
    if covered.iter().any(|&one| is_marked(one))
        || (host == cell && covered.len() > free_slots(diagram, geometry, cell, at).count())
        || (host != cell && marks().any(|one| is_within(diagram.spot(geometry, one) - at, clearance)))
        || others.values().any(|&other| is_within(other - at, size))
    {
        return None;
    }
    let reach = size / 2.0 + Point::from(geometry.cell * 0.1);
    let crossing = scene.links.iter().filter(|link| {
        let [from, to] = [link.from, link.to].map(|end| diagram.spot(geometry, end));
        let steps = (from.distance_to(to) / reach.y) as u32 + 1;
        (1..steps).any(|step| is_within(from + (to - from) * (step as f32 / steps as f32) - at, reach))
    });
    // Of a cell's marks, the tag is about the one that stays.
    let distance = |one: Candidate| (diagram.spot(geometry, one).distance_to(at) / geometry.cell * 10.0) as u32;
    let goes = |one: &Candidate| scene.highlights.get(one) == Some(&Highlight::Eliminated);
    let nearest = marks().filter(|one| !goes(one)).map(distance).min().unwrap_or(0);
    let is_in_use = scene.roles.contains_key(&host) || diagram.candidates(host).any(is_marked);
    let offset = at - geometry.centre(cell);
    let overhang = Point::new(offset.x.abs(), offset.y.abs()) + size / 2.0 - geometry.size(cell) / 2.0;
    let faults = [
        (crossing.count(), UNDER_A_LINK),
        (usize::from(host != cell && is_in_use), IN_ANOTHER_CELL_OF_THE_PROOF),
        (
            covered.iter().filter(|&&one| host != cell && diagram.emphasised.contains(one)).count(),
            OVER_A_CLEAR_CANDIDATE,
        ),
        (covered.iter().filter(|one| one.cell == cell).count(), MOVING_A_CANDIDATE),
        (marks().filter(|&one| is_within(diagram.spot(geometry, one) - at, clearance)).count(), TOUCHING_A_MARK),
        (marks().filter(goes).filter(|&one| distance(one) < nearest).count(), BESIDE_A_CROSS),
        ((overhang.x.max(overhang.y) / geometry.cell * 10.0).clamp(0.0, 4.0) as usize, OUTSIDE),
    ];
    Some(nearest + faults.iter().map(|&(count, cost)| count as u32 * cost).sum::<u32>())
}

pub(super) fn draw(painter: &mut Painter, places: &BTreeMap<Cell, Point>) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for (&cell, &at) in places {
        let words = &diagram.scene.tags[&cell];
        let size = size(diagram, geometry, cell);
        let is_a_tab = geometry.cell_at(at) != Some(cell);
        let is_an_end = diagram.scene.roles.get(&cell) == Some(&Role::Start);
        let paper = if is_a_tab && is_an_end { colours[Tint::StartCell] } else { painter.fill(cell) };
        // Its patch keeps a region's frame from running through it.
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, geometry.cell * 0.06), paper);
        let ink = colours[Tint::Text].legible_on(paper, 7.0);
        painter.drawing.text(Text::centred(words, at, font(geometry, words), ink));
    }
}
