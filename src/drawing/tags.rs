//! A word or two in a cell, such as `case 1`, which saves a look at the legend.

use std::collections::BTreeMap;

use super::diagram::Painter;
use super::shapes::{Font, Text, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::explain::Highlight;
use crate::grid::{Candidate, Cell, Digit};

/// From a cell's centre to a tag at its top or foot, in cells.
const AT_THE_EDGE: f32 = 0.36;
const OVER_A_DIGIT: f32 = 0.42;
const HEIGHT: f32 = 0.23;

/// The middle of each tag.
pub(super) fn places(diagram: &Diagram, geometry: Geometry) -> BTreeMap<Cell, Point> {
    let place = |&cell: &Cell| Some((cell, place(diagram, geometry, cell)?));
    let places: BTreeMap<Cell, Point> = diagram.scene.tags.keys().filter_map(place).collect();
    if diagram.scene.are_tags_told_by(places.keys().copied().collect()) { places } else { BTreeMap::new() }
}

/// The slots that the candidates under a tag move to: in their own columns if those have room.
pub(super) fn make_way(diagram: &Diagram, geometry: Geometry) -> BTreeMap<Candidate, Digit> {
    let mut moves = BTreeMap::new();
    for (cell, tag) in places(diagram, geometry) {
        let mut free: Vec<Digit> = free_slots(diagram, geometry, cell, tag).collect();
        for candidate in diagram.candidates(cell).filter(|&one| is_under(geometry, tag, diagram.spot(geometry, one))) {
            let home = diagram.spot(geometry, candidate);
            let distance = |&index: &usize| geometry.spot(Candidate::new(cell, free[index])).distance_to(home) as u32;
            let nearest = (0..free.len()).min_by_key(distance);
            moves.extend(nearest.map(|index| (candidate, free.remove(index))));
        }
    }
    moves
}

fn is_under(geometry: Geometry, tag: Point, spot: Point) -> bool {
    (spot.y - tag.y).abs() < geometry.pitch() * 0.8
}

/// The slots of a cell that neither a candidate nor this tag takes.
fn free_slots(diagram: &Diagram, geometry: Geometry, cell: Cell, tag: Point) -> impl Iterator<Item = Digit> {
    Digit::all().filter(move |&slot| {
        let at = geometry.spot(Candidate::new(cell, slot));
        !is_under(geometry, tag, at) && diagram.candidates(cell).all(|one| diagram.spot(geometry, one) != at)
    })
}

/// On a line of the cell that has no mark, and if it can be, neither a link nor a candidate.
fn place(diagram: &Diagram, geometry: Geometry, cell: Cell) -> Option<Point> {
    let scene = &diagram.scene;
    let at = |share: f32| geometry.centre(cell) + Point::new(0.0, share * geometry.cell);
    let covered =
        |tag: Point| diagram.candidates(cell).filter(move |&one| is_under(geometry, tag, diagram.spot(geometry, one)));
    let is_marked = |one: Candidate| scene.highlights.contains_key(&one) || scene.targets.contains(one);
    let ends = scene.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
    let ends = ends.filter(|[own, _]| own.cell == cell);
    let ways: Vec<[Point; 2]> = ends.map(|ends| ends.map(|end| diagram.spot(geometry, end))).collect();
    let crossings = |tag: Point| {
        let crosses = |[own, other]: &&[Point; 2]| {
            let part = (tag.y - own.y) / (other.y - own.y);
            (0.0..1.0).contains(&part) && (own.x + part * (other.x - own.x) - tag.x).abs() < geometry.cell * 0.5
        };
        ways.iter().filter(crosses).count()
    };
    // Between a cross and another mark, it could be about either.
    let has_a_cross = scene.highlighted(Highlight::Eliminated).cells().contains(cell);
    let shares: &[f32] = match diagram.value(cell) {
        Some(_) => &[-OVER_A_DIGIT],
        None if has_a_cross || geometry.is_roomy => &[-AT_THE_EDGE, AT_THE_EDGE],
        None => &[-AT_THE_EDGE, AT_THE_EDGE, 0.0],
    };
    let is_free = |&tag: &Point| {
        !covered(tag).any(is_marked) && covered(tag).count() <= free_slots(diagram, geometry, cell, tag).count()
    };
    shares.iter().copied().map(at).filter(is_free).min_by_key(|&tag| (crossings(tag), covered(tag).count()))
}

pub(super) fn draw(painter: &mut Painter, places: &BTreeMap<Cell, Point>) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for (cell, &at) in places {
        let words = &diagram.scene.tags[cell];
        let fitting = geometry.cell * 0.85 / Font::bold(1.0).width(words);
        let font = Font::bold((geometry.cell * 0.21).max(10.0).min(fitting));
        let size = Point::new(font.width(words) + geometry.cell * 0.06, HEIGHT * geometry.cell);
        let paper = painter.fill(*cell);
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, geometry.cell * 0.06), paper);
        painter.drawing.text(Text::centred(words, at, font, colours[Tint::Text].legible_on(paper, 7.0)));
    }
}
