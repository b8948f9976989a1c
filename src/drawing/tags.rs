//! A word or two at a cell, such as `case 1`, which saves a look at the legend.

use std::collections::BTreeMap;

use super::diagram::Painter;
use super::shapes::{Font, Text, polygon, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::grid::{Candidate, Cell};

/// From a cell's centre to a tag in it, and to one just outside it, in cells.
const INSIDE: f32 = 0.33;
const OVER_A_DIGIT: f32 = 0.42;
const OUTSIDE: f32 = 0.7;
const HEIGHT: f32 = 0.28;

/// The middle of each tag. An earlier one keeps a later one away.
pub(super) fn places(diagram: &Diagram, geometry: Geometry) -> BTreeMap<Cell, Point> {
    let mut places = BTreeMap::new();
    for &cell in diagram.scene.tags.keys() {
        let is_taken = |at: Point| places.values().any(|&other| at.distance_to(other) < HEIGHT * geometry.cell);
        if let Some(at) = place(diagram, geometry, cell, is_taken) {
            places.insert(cell, at);
        }
    }
    if !diagram.scene.are_tags_told_by(places.keys().copied().collect()) {
        places.clear();
    }
    places
}

/// At the cell's top or foot if no candidate is there, and else on a neighbour that has no mark, clear of its candidates.
fn place(diagram: &Diagram, geometry: Geometry, cell: Cell, is_taken: impl Fn(Point) -> bool) -> Option<Point> {
    let scene = &diagram.scene;
    let at = |share: f32| geometry.centre(cell) + Point::new(0.0, share * geometry.cell);
    let is_left = |share: f32| {
        let ends = scene
            .links
            .iter()
            .filter(|link| link.is_current)
            .flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
        let mut far_ends = ends.filter(|[own, _]| own.cell == cell).map(|[_, other]| other.cell);
        far_ends.any(|far| (geometry.centre(far).y - geometry.centre(cell).y) * share > 0.0)
    };
    let distance = |one: Candidate, share: f32| (diagram.spot(geometry, one).y - at(share).y).abs() / geometry.pitch();
    let has_inner_link = scene.links.iter().any(|link| link.is_inside_a_cell() && link.from.cell == cell);
    let is_empty = |share: f32| diagram.candidates(cell).all(|one| distance(one, share) > 0.8);
    let marks_of = |cell| {
        diagram.candidates(cell).filter(|one| scene.highlights.contains_key(one) || scene.targets.contains(*one))
    };
    let is_misleading = |share: f32| {
        scene
            .subject_of_tag(cell)
            .is_some_and(|own| marks_of(cell).any(|one| distance(one, share) < distance(own, share)))
    };
    // On another cell of the argument, it would be read as that one's.
    let is_idle = |share: f32| {
        geometry.cell_at(at(share)).is_some_and(|other| {
            !scene.tags.contains_key(&other)
                && scene.set_letters(other).is_empty()
                && marks_of(other).next().is_none()
                && diagram.candidates(other).all(|one| distance(one, share) > 0.8)
        })
    };
    let inner = if diagram.value(cell).is_some() { OVER_A_DIGIT } else { INSIDE };
    let inside = [-inner, inner].into_iter().filter(|&share| is_empty(share));
    let outside = [-OUTSIDE, OUTSIDE].into_iter().filter(|&share| is_idle(share) && !is_left(share));
    let free = inside.chain(outside).filter(|&share| !is_taken(at(share)));
    // Links come and go on the side of their other ends.
    let is_in_the_way = |share: f32| is_left(share) || (has_inner_link && share.abs() < OUTSIDE);
    free.min_by_key(|&share| (is_misleading(share), is_in_the_way(share))).map(at)
}

pub(super) fn draw(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for (cell, at) in places(diagram, geometry) {
        let words = &diagram.scene.tags[&cell];
        let fitting = geometry.cell * 0.8 / Font::bold(1.0).width(words);
        let font = Font::bold((geometry.cell * 0.2).max(10.0).min(fitting));
        let size = Point::new(0.92, HEIGHT) * geometry.cell;
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, geometry.cell * 0.08), colours[Tint::Text]);
        if geometry.cell_at(at) != Some(cell) {
            let side = Point::new(geometry.cell * 0.14, 0.0);
            let across = diagram.scene.subject_of_tag(cell).map_or(0.0, |own| diagram.spot(geometry, own).x - at.x);
            let root = at + Point::new(across * 0.6, 0.0);
            let tip = at + Point::new(across, (geometry.centre(cell).y - at.y) * 0.38);
            painter.drawing.fill(polygon([root - side, root + side, tip]), colours[Tint::Text]);
        }
        painter.drawing.text(Text::centred(words, at, font, colours[Tint::Background]));
    }
}
