//! A word or two in a tall cell, such as `case 1`, where the links have left room.

use std::collections::BTreeSet;

use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use crate::config::Tint;
use crate::grid::Cell;
use crate::tui::look::Look;

struct Tag {
    start: Point,
    text: String,
}

impl Tag {
    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let start = self.start;
        (0..self.text.chars().count() as i32).map(move |x| start.by(x, 0))
    }

    /// The points just before and after it.
    fn margins(&self) -> [Point; 2] {
        [self.start.by(-1, 0), self.start.by(self.text.chars().count() as i32, 0)]
    }
}

/// Returns the points that it and the links have taken.
pub(super) fn draw(painter: &mut Painter, layout: &DigitLayout, lines: &BTreeSet<Point>) -> BTreeSet<Point> {
    let look = painter.look;
    let mut taken = lines.clone();
    let mut placed: Vec<(Cell, Tag)> = Vec::new();
    for (&cell, words) in &layout.scene.tags {
        // Against a line, it would be read as that line's.
        let is_free = |tag: &Tag| {
            tag.points().all(|point| layout.is_blank(point) && !taken.contains(&point))
                && tag.margins().iter().all(|point| !lines.contains(point))
        };
        if let Some(tag) = inside(layout, cell, words).find(is_free) {
            taken.extend(tag.points().chain(tag.margins()));
            placed.push((cell, tag));
        }
    }
    if !layout.scene.are_tags_told_by(placed.iter().map(|&(cell, _)| cell).collect()) {
        return lines.clone();
    }
    for (cell, tag) in placed {
        // In its cell's colour, so that it is not read as the neighbour's.
        let fill = layout.scene.roles.get(&cell).and_then(|&role| look.role_fill(role)).or(look.fill(Tint::Cell));
        painter.write(tag.start, &tag.text, fill.map_or(look.text, Look::patch));
    }
    taken
}

/// On a tall cell's first or last line.
fn inside<'a>(layout: &'a DigitLayout, cell: Cell, words: &'a str) -> impl Iterator<Item = Tag> + 'a {
    let scale = layout.scale();
    let length = words.len() as i32;
    let lines = [0, scale.height - 1].into_iter().filter(move |_| !scale.is_flat() && length <= scale.width(cell));
    let tags = lines.map(move |y| Tag {
        start: scale.corner(cell).by((scale.width(cell) - length) / 2, y),
        text: words.to_owned(),
    });
    // Against a digit or its letter, it would read as one word with them.
    tags.filter(move |tag| {
        length + 2 > scale.width(cell) || tag.margins().into_iter().all(|point| layout.is_blank(point))
    })
}
