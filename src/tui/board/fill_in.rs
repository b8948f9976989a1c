//! Puts back hidden candidates that the reader may want to check, in the room that the links have left.

use std::collections::BTreeSet;

use super::BoardView;
use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use crate::config::Tint;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet};

/// Those of the chain's cells, which would else pass for singles, and those of a region whose places are counted.
pub(super) fn draw(painter: &mut Painter, view: &BoardView, layout: &DigitLayout, lines: &BTreeSet<Point>) {
    if !view.hides_the_rest() {
        return;
    }
    let look = view.look;
    let all = view.marks.unwrap_or(*view.board.candidates());
    let targets = layout.scene.concluded.cells() & layout.scene.needed.cells();
    let in_play: CellSet = layout.scene.roles.keys().copied().collect();
    for cell in (in_play | view.counted_cells()).iter() {
        let is_hidden = |candidate: &Candidate| layout.point(*candidate).is_none();
        let hidden: Vec<Candidate> =
            (all & CandidateSet::in_cells(CellSet::only(cell))).iter().filter(is_hidden).collect();
        let is_free = |point: Point| layout.is_blank(point) && !lines.contains(&point);
        let places = match layout.scale().is_flat() {
            // Among a chain's digits and arrows they would only be in the way.
            true => in_a_line(layout, cell, hidden.len(), is_free).filter(|run| {
                let is_unbroken = run.windows(2).all(|pair| pair[0].by(1, 0) == pair[1]);
                !in_play.contains(cell) || (is_unbroken && (targets.contains(cell) || !touches(layout, lines, run)))
            }),
            false => in_their_slots(layout, &hidden, is_free),
        };
        for (candidate, point) in hidden.iter().zip(places.unwrap_or_default()) {
            let is_small = layout.scale().is_flat() && (in_play.contains(cell) || hidden.len() == 1);
            let symbol = if is_small { look.glyphs.small_digit(candidate.digit) } else { candidate.digit.to_char() };
            painter.print(point, symbol, if targets.contains(cell) { look.text } else { look.ink(Tint::Candidate) });
        }
    }
}

fn touches(layout: &DigitLayout, lines: &BTreeSet<Point>, run: &[Point]) -> bool {
    let mut beside = run.iter().flat_map(|point| [point.by(-1, 0), point.by(1, 0)]);
    beside.any(|point| !layout.is_blank(point) || lines.contains(&point))
}

/// Side by side and clear of the rest if that can be done. None unless there is room for all.
fn in_a_line(layout: &DigitLayout, cell: Cell, count: usize, is_free: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let scale = layout.scale();
    let free: Vec<Point> =
        (0..scale.width).map(|x| scale.corner(cell).by(x, 0)).filter(|&point| is_free(point)).collect();
    let cost = |run: &&[Point]| {
        let [first, last] = [run[0], run[count - 1]];
        let touches = [first.by(-1, 0), last.by(1, 0)].into_iter().filter(|&beside| !layout.is_blank(beside)).count();
        (last.x - first.x, touches, (first.x + last.x - 2 * scale.centre(cell).x).abs())
    };
    (count > 0).then(|| free.windows(count).min_by_key(cost).map(<[Point]>::to_vec))?
}

/// Each in its slot, or else in the nearest free place of its cell.
fn in_their_slots(layout: &DigitLayout, hidden: &[Candidate], is_free: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let scale = layout.scale();
    let homes: Vec<Point> = hidden.iter().map(|candidate| scale.slot(candidate.cell, candidate.digit)).collect();
    let mut places: Vec<Point> = Vec::new();
    for (&Candidate { cell, .. }, &home) in hidden.iter().zip(&homes) {
        let is_open = |&point: &Point| {
            let is_taken = places.contains(&point) || (point != home && homes.contains(&point));
            scale.cell_at(point) == Some(cell) && is_free(point) && !is_taken
        };
        let distance = |point: &Point| (point.x - home.x).abs() + 2 * (point.y - home.y).abs();
        places.push(scale.corridor(cell, cell).points().filter(is_open).min_by_key(distance)?);
    }
    Some(places)
}
