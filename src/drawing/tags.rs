//! A word or two in a cell, such as `case 1`, which saves a look at the legend.

use std::collections::BTreeMap;

use super::diagram::Painter;
use super::shapes::{Font, Text, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::grid::{Candidate, Cell};

/// From a cell's centre to a tag in it, in cells.
const INSIDE: f32 = 0.33;
const OVER_A_DIGIT: f32 = 0.42;
const HEIGHT: f32 = 0.28;

/// The middle of each tag.
pub(super) fn places(diagram: &Diagram, geometry: Geometry) -> BTreeMap<Cell, Point> {
    let cells = diagram.scene.tags.keys();
    let mut places: BTreeMap<Cell, Point> =
        cells.filter_map(|&cell| Some((cell, place(diagram, geometry, cell)?))).collect();
    if !diagram.scene.are_tags_told_by(places.keys().copied().collect()) {
        places.clear();
    }
    places
}

/// At the cell's top or foot, if no candidate or link is there. On a neighbour it would be read as that one's.
fn place(diagram: &Diagram, geometry: Geometry, cell: Cell) -> Option<Point> {
    let scene = &diagram.scene;
    let at = |share: f32| geometry.centre(cell) + Point::new(0.0, share * geometry.cell);
    // Links come and go on the side of their other ends.
    let is_in_the_way = |share: f32| {
        let ends = scene.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
        let mut far_ends = ends.filter(|[own, _]| own.cell == cell).map(|[_, other]| other.cell);
        far_ends.any(|far| (geometry.centre(far).y - geometry.centre(cell).y) * share > 0.0)
    };
    let distance = |one: Candidate, share: f32| (diagram.spot(geometry, one).y - at(share).y).abs() / geometry.pitch();
    let is_empty = |share: f32| diagram.candidates(cell).all(|one| distance(one, share) > 0.9);
    let inner = if diagram.value(cell).is_some() { OVER_A_DIGIT } else { INSIDE };
    [-inner, inner].into_iter().find(|&share| is_empty(share) && !is_in_the_way(share)).map(at)
}

pub(super) fn draw(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for (cell, at) in places(diagram, geometry) {
        let words = &diagram.scene.tags[&cell];
        let fitting = geometry.cell * 0.8 / Font::bold(1.0).width(words);
        let font = Font::bold((geometry.cell * 0.2).max(10.0).min(fitting));
        let size = Point::new(0.92, HEIGHT) * geometry.cell;
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, geometry.cell * 0.08), colours[Tint::Text]);
        painter.drawing.text(Text::centred(words, at, font, colours[Tint::Background]));
    }
}
