//! Finds a place for a word or two at a cell, such as `pivot`, on the side that its links leave alone.
//!
//! A cell that has room has it inside. A narrow flat one has it on a tab in the gutter, in the cell's own colour.

use std::collections::BTreeMap;

use super::digit_layout::{DigitLayout, Occupant};
use super::geometry::Point;
use crate::config::Tint;
use crate::explain::Highlight;
use crate::grid::Cell;
use crate::tui::look::Look;

/// `reserved` has the starts of those that flat cells have kept room for.
pub(super) fn place(layout: &mut DigitLayout, look: &Look, reserved: &BTreeMap<Cell, Point>) {
    // Without its cell's colour, a tab could belong to the cell on either side of it.
    let has_tabs = !layout.scale().is_flat() || look.fill(Tint::Cell).is_some();
    let mut placed: Vec<(Cell, Point)> = Vec::new();
    for (cell, words) in layout.scene.tags.clone() {
        let elsewhere = || best_start(layout, cell, words.len() as i32).filter(|_| has_tabs);
        let Some(start) = reserved.get(&cell).copied().or_else(elsewhere) else { continue };
        // A blank at each side keeps the cell's other candidates off it.
        let is_inside = |&(x, _): &(i32, char)| {
            (0..words.len() as i32).contains(&x)
                || (layout.scale().cell_at(start.by(x, 0)) == Some(cell) && !layout.scale().is_flat())
        };
        for (x, letter) in (-1..).zip(format!(" {words} ").chars()).filter(is_inside).collect::<Vec<_>>() {
            layout.occupants[start.by(x, 0)] = Occupant::Tag(cell, letter);
            placed.push((cell, start.by(x, 0)));
        }
    }
    if !layout.scene.are_tags_told_by(placed.iter().map(|&(cell, _)| cell).collect()) {
        placed.into_iter().for_each(|(_, point)| layout.occupants[point] = Occupant::Blank);
    }
}

fn best_start(layout: &DigitLayout, cell: Cell, length: i32) -> Option<Point> {
    let scale = layout.scale();
    let spare = scale.width(cell) - length;
    let lines = if scale.is_flat() { vec![-1, 1] } else { vec![0, scale.height - 1, -1, scale.height] };
    let starts = lines.into_iter().flat_map(|y| (0..=spare).map(move |x| scale.corner(cell).by(x, y)));
    let is_free = |start: &Point| {
        // Against a digit or its letter, it would read as one word with them.
        let is_apart = |point: Point| layout.owner(point) != Some(cell) || layout.is_blank(point);
        start.y != layout.placement.label_line()
            && (0..length).all(|x| layout.is_free_for(cell, start.by(x, 0)))
            && [-1, length].into_iter().all(|x| is_apart(start.by(x, 0)))
    };
    let ends = layout.scene.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
    let ways: Vec<[Point; 2]> = ends
        .filter(|[own, _]| own.cell == cell)
        .filter_map(|[a, b]| Some([layout.point(a)?, layout.point(b)?]))
        .collect();
    let ends = layout.scene.highlighted(Highlight::OneOf);
    let end = ends.iter().find(|end| end.cell == cell).and_then(|end| layout.point(end));
    let awkwardness = |start: &Point| {
        let is_crossed = |[own, other]: &&[Point; 2]| {
            let is_along = [own.y, other.y] == [start.y; 2] && (start.x - own.x) * (other.x - own.x) > 0;
            is_along || (start.y - own.y) * (other.y - start.y) > 0
        };
        let down = start.y - scale.centre(cell).y;
        let beyond = scale.cell_at(start.by(0, down)).filter(|_| scale.is_flat());
        let is_between_two = beyond.is_some_and(|other| layout.scene.roles.contains_key(&other));
        let middle = end.map_or(scale.corner(cell).x + spare / 2, |end| end.x - length / 2 + 1);
        let off_centre = (start.x - middle).abs();
        let is_outside = scale.cell_at(*start).is_none();
        (is_between_two, ways.iter().filter(is_crossed).count(), is_outside, down > 0, off_centre)
    };
    let best = starts.filter(is_free).min_by_key(awkwardness)?;
    // Between two rows in use, a tab would fuse their cells.
    Some(best).filter(|best| !awkwardness(best).0)
}
