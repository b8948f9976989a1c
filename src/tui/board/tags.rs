//! A word or two in, over or under a cell, such as `case 1`, where the links have left room.

use std::collections::BTreeSet;

use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use crate::config::Tint;
use crate::tui::look::Look;

/// Returns the points that it and the links have taken.
pub(super) fn draw(painter: &mut Painter, layout: &DigitLayout, lines: &BTreeSet<Point>) -> BTreeSet<Point> {
    let look = painter.look;
    let scale = layout.scale();
    let mut taken = lines.clone();
    for (&cell, words) in &layout.scene.tags {
        let length = words.len() as i32;
        let points = |start: Point| (0..length).map(move |x| start.by(x, 0));
        let is_free = |&start: &Point| points(start).all(|point| layout.is_blank(point) && !taken.contains(&point));
        let centred = (scale.width - length) / 2;
        // It may hang over a corner, so long as half of it touches its cell.
        let mut along: Vec<i32> = (-length / 2..=scale.width - length / 2).collect();
        along.sort_by_key(|x| (x - centred).abs());
        let starts = along.into_iter().flat_map(|x| [-1, scale.height].map(|y| scale.corner(cell).by(x, y)));
        let mut starts = starts.filter(|start| start.y != layout.placement.label_line());
        // A tall cell may have a line to spare.
        let inside = [0, scale.height - 1].map(|y| scale.corner(cell).by(centred, y));
        // Against a digit or its letter, it would read as one word with them.
        let is_apart = |start: &Point| {
            let beside = [start.by(-1, 0), start.by(length, 0)];
            length + 2 > scale.width || beside.into_iter().all(|point| layout.is_blank(point))
        };
        let is_spare = |start: &Point| is_free(start) && is_apart(start) && !scale.is_flat() && length <= scale.width;
        let Some(start) = inside.into_iter().find(is_spare).or_else(|| starts.find(is_free)) else { continue };
        // In its cell's colour, so that it is not read as the neighbour's.
        let fill = layout.scene.roles.get(&cell).and_then(|&role| look.role_fill(role)).or(look.fill(Tint::Cell));
        painter.write(start, words, fill.map_or(look.text, Look::patch));
        taken.extend((-1..=length).map(|x| start.by(x, 0)));
    }
    taken
}
