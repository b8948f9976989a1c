//! Holds each group together, so that a link to one of its candidates is a link to them all.
//!
//! In colour that is a band, which leaves the gutters to the links. Otherwise it is a ring in the gutters.

use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use super::route::{Route, Segment};
use crate::config::Tint;
use crate::explain::Role;
use crate::grid::{CandidateSet, Cell, CellSet};
use crate::sort;

/// One character of a ring.
pub(super) struct Piece {
    pub point: Point,
    arms: [bool; 4],
    is_faded: bool,
}

pub(super) fn outlines(layout: &DigitLayout) -> Vec<Piece> {
    let scale = layout.scale();
    let mut pieces = Vec::new();
    for group in layout.scene.rings().into_iter().filter(|_| layout.has_rings) {
        let cells = enclosed(group.cells());
        let is_faded = group.iter().all(|member| layout.scene.is_faded(member));
        let around = cells.iter().flat_map(|cell| scale.corridor(cell, cell).points());
        for point in around.filter(|&point| layout.is_blank(point) && point.y != layout.placement.label_line()) {
            let arms = scale.outline(point, |cell| cell.is_some_and(|cell| cells.contains(cell)));
            pieces.extend(arms.map(|arms| Piece { point, arms, is_faded }));
        }
    }
    pieces
}

/// Cuts a line off at a group's ring, so that it singles out no member. Bands and short lines need no cut.
pub(super) fn stop_at_rings(layout: &DigitLayout, route: &mut Route) {
    const SHORTEST: usize = 2;
    for group in layout.scene.rings().into_iter().filter(|group| layout.has_rings && group.len() > 1) {
        let cells = enclosed(group.cells());
        let is_inside = |piece: &&Segment| is_inside(layout, cells, piece.point);
        let count = route.segments.len();
        if group.contains(route.link.to) {
            let inside = route.segments.iter().rev().take_while(is_inside).count();
            // It would seem to point at a solved digit between the members.
            let entry = route.segments.get(count - inside).and_then(|piece| layout.scale().cell_at(piece.point));
            let is_astray = entry.is_some_and(|cell| !group.cells().contains(cell));
            route.segments.truncate(if count - inside >= SHORTEST && !is_astray { count - inside } else { count });
        } else if group.contains(route.link.from) {
            let inside = route.segments.iter().take_while(is_inside).count();
            route.segments.drain(..if count - inside >= SHORTEST { inside } else { 0 });
        }
    }
}

/// The cells that bands run through.
pub(super) fn banded(layout: &DigitLayout) -> CellSet {
    let groups = layout.scene.rings().into_iter().filter(|_| !layout.has_rings);
    groups.fold(CellSet::EMPTY, |all, group| all | enclosed(group.cells()))
}

/// Whether the point is in one of the cells, or in a gutter between them.
fn is_inside(layout: &DigitLayout, cells: CellSet, point: Point) -> bool {
    layout.scale().around(point).iter().all(|cell| cell.is_some_and(|cell| cells.contains(cell)))
}

/// The cells, with those that lie between two of them in a line.
fn enclosed(cells: CellSet) -> CellSet {
    let lies_between = |cell: Cell, line: fn(Cell) -> usize| {
        let in_line = || cells.iter().filter(|&own| line(own) == line(cell));
        in_line().any(|own| own <= cell) && in_line().any(|own| own >= cell)
    };
    Cell::all().filter(|&cell| lies_between(cell, Cell::row) || lies_between(cell, Cell::column)).collect()
}

pub(super) fn draw(painter: &mut Painter, layout: &DigitLayout) {
    let look = painter.look;
    let mut groups = layout.scene.rings();
    let is_faded = |group: &CandidateSet| group.iter().all(|member| layout.scene.is_faded(member));
    sort::by_key(&mut groups, |group| !is_faded(group));
    for (group, fill) in groups.iter().filter_map(|group| Some((group, look.band_fill(&layout.scene, *group)?))) {
        let cells = enclosed(group.cells());
        let columns: Vec<i32> = group.iter().filter_map(|member| Some(layout.point(member)?.x)).collect();
        let is_upright = layout.scale().is_flat()
            && cells.iter().all(|cell| cells.first().is_some_and(|first| first.column() == cell.column()));
        // As wide as its flat cells, an upright band would outweigh the marks. So it narrows between them.
        let is_in_the_neck = |point: Point| {
            !is_upright || (columns.iter().any(|&x| x - 1 <= point.x) && columns.iter().any(|&x| point.x <= x + 1))
        };
        let is_banded = |point: Point| match layout.scale().cell_at(point) {
            // A cell with a part of its own keeps that colour.
            Some(cell)
                if layout.scene.shown_role(cell).is_some_and(|role| !matches!(role, Role::Pattern | Role::Deadly)) =>
            {
                false
            }
            Some(cell) if group.cells().contains(cell) => true,
            _ => is_inside(layout, cells, point) && is_in_the_neck(point),
        };
        let around = cells.iter().flat_map(|cell| layout.scale().corridor(cell, cell).points());
        // A cell that the band only passes is no member.
        let is_passed = |point| layout.scale().cell_at(point).is_some_and(|cell| !group.cells().contains(cell));
        for point in around.filter(|&point| is_banded(point)) {
            painter.fill(point, if is_passed(point) { look.wash(fill) } else { fill });
        }
    }
    for Piece { point, arms, is_faded } in outlines(layout) {
        let style = if is_faded { look.quiet(Tint::Faded) } else { look.ink(Tint::Letter) };
        painter.sketch(point, look.glyphs.bond.piece(|arm| arms[arm as usize]), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_takes_in_a_gap_of_its_line_and_nothing_else() {
        let cells = |names: &str| names.split(' ').map(|name| Cell::parse(name).unwrap()).collect::<CellSet>();
        assert_eq!(enclosed(cells("r3c7 r3c9")), cells("r3c7 r3c8 r3c9"));
        assert_eq!(enclosed(cells("r1c1 r2c2")), cells("r1c1 r2c2"));
    }
}
