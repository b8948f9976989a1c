//! A word or two in a cell, such as `case 1`, which saves a look at the legend.

use super::diagram::Painter;
use super::shapes::{Font, Text, rounded_rectangle};
use super::{Diagram, Geometry, Point};
use crate::config::Tint;
use crate::grid::Cell;

/// The middle of a cell's tag: the row of candidates that has no mark and hides the fewest others, if there is one.
pub(super) fn place(diagram: &Diagram, geometry: Geometry, cell: Cell) -> Option<Point> {
    diagram.scene.tags.get(&cell)?;
    let centre = geometry.centre(cell);
    let is_full = geometry.is_roomy || diagram.value(cell).is_some();
    let shares: &[f32] = if is_full { &[-0.35, 0.35] } else { &[-0.32, 0.32, 0.0] };
    let hidden = |at: Point| {
        diagram.candidates(cell).filter(move |&one| (geometry.spot(one).y - at.y).abs() < geometry.pitch() * 0.8)
    };
    let rows = shares.iter().map(|share| centre + Point::new(0.0, share * geometry.cell));
    let free = rows.filter(|&at| hidden(at).all(|candidate| !diagram.scene.highlights.contains_key(&candidate)));
    free.min_by_key(|&at| hidden(at).count())
}

pub(super) fn draw(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for (&cell, words) in &diagram.scene.tags {
        let Some(at) = place(diagram, geometry, cell) else { continue };
        let fitting = geometry.cell * 0.8 / Font::bold(1.0).width(words);
        let font = Font::bold((geometry.cell * 0.2).max(10.0).min(fitting));
        let size = Point::new(geometry.cell * 0.9, geometry.cell * 0.26);
        painter.drawing.fill(rounded_rectangle(at - size / 2.0, size, geometry.cell * 0.08), colours[Tint::Text]);
        painter.drawing.text(Text::centred(words, at, font, colours[Tint::Background]));
    }
}
