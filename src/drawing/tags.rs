//! A word or two on a cell's edge, such as `case 1`, which saves a look at the legend.

use super::diagram::Painter;
use super::shapes::{Font, Text, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::grid::Cell;

/// The middle of a cell's tag: on its top edge, unless a mark or a link is nearer to that than to the bottom one.
pub(super) fn place(diagram: &Diagram, geometry: Geometry, cell: Cell) -> Point {
    let scene = &diagram.scene;
    let centre = geometry.centre(cell);
    let marked = diagram.candidates(cell).filter(|candidate| scene.highlights.contains_key(candidate));
    let ends = scene.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
    let far_ends = ends.filter(|[own, other]| own.cell == cell && other.cell != cell).map(|[_, other]| other);
    let lean: f32 = marked.chain(far_ends).map(|other| (geometry.spot(other).y - centre.y).clamp(-1.0, 1.0)).sum();
    centre + Point::new(0.0, if lean < 0.0 { 0.47 } else { -0.47 } * geometry.cell)
}

pub(super) fn draw(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    let font = Font::bold((geometry.cell * 0.18).max(10.0));
    for (&cell, words) in &diagram.scene.tags {
        let at = place(diagram, geometry, cell);
        let size = Point::new(font.width(words) + font.size * 0.6, font.size * 1.2);
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, font.size * 0.4), colours[Tint::Text]);
        painter.drawing.text(Text::centred(words, at, font, colours[Tint::Background]));
    }
}
