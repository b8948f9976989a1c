//! A word or two at a cell, such as `case 1`, which saves a look at the legend.

use super::diagram::Painter;
use super::shapes::{Font, Text, polygon, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::grid::Cell;

/// From a cell's centre to a tag in it, and to one just outside it, in cells.
const INSIDE: f32 = 0.33;
const OUTSIDE: f32 = 0.7;

/// The middle of a cell's tag: at its top or its foot if no digit is there, and else on a neighbour that plays no part.
pub(super) fn place(diagram: &Diagram, geometry: Geometry, cell: Cell) -> Option<Point> {
    let scene = &diagram.scene;
    scene.tags.get(&cell)?;
    let at = |share: f32| geometry.centre(cell) + Point::new(0.0, share * geometry.cell);
    let is_left = |share: f32| {
        let ends = scene.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
        let mut far_ends = ends.filter(|[own, _]| own.cell == cell).map(|[_, other]| other.cell);
        far_ends.any(|far| far == cell || (geometry.centre(far).y - geometry.centre(cell).y) * share > 0.0)
    };
    let is_empty = |&share: &f32| {
        diagram.candidates(cell).all(|one| (geometry.spot(one).y - at(share).y).abs() > geometry.pitch() * 0.8)
    };
    let is_idle = |&share: &f32| geometry.cell_at(at(share)).is_some_and(|other| !scene.roles.contains_key(&other));
    let free = [-INSIDE, INSIDE].into_iter().filter(is_empty).chain([-OUTSIDE, OUTSIDE].into_iter().filter(is_idle));
    // Links come and go on the side of their other ends.
    free.min_by_key(|&share| is_left(share)).map(at)
}

pub(super) fn draw(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for (&cell, words) in &diagram.scene.tags {
        let Some(at) = place(diagram, geometry, cell) else { continue };
        let fitting = geometry.cell * 0.8 / Font::bold(1.0).width(words);
        let font = Font::bold((geometry.cell * 0.2).max(10.0).min(fitting));
        let size = Point::new(font.width(words) + geometry.cell * 0.12, geometry.cell * 0.26);
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, geometry.cell * 0.08), colours[Tint::Text]);
        if geometry.cell_at(at) != Some(cell) {
            let side = Point::new(geometry.cell * 0.16, 0.0);
            let tip = at + (geometry.centre(cell) - at) * 0.38;
            painter.drawing.fill(polygon([at - side, at + side, tip]), colours[Tint::Text]);
        }
        painter.drawing.text(Text::centred(words, at, font, colours[Tint::Background]));
    }
}
