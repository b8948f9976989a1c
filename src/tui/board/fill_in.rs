//! Puts back hidden candidates that the reader may want to check, in the room that the links have left.

use std::collections::BTreeSet;

use super::BoardView;
use super::contents::Content;
use super::digit_layout::{DigitLayout, Occupant};
use super::geometry::Point;
use super::painter::Painter;
use crate::config::Tint;
use crate::explain::Highlight;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet};

/// Those of a region whose places are counted, and in tall cells those of the chain. A sign stands for the others of a cell that shows any.
pub(super) fn draw(painter: &mut Painter, view: &BoardView, layout: &DigitLayout, lines: &BTreeSet<Point>) {
    let is_free = |point: Point| layout.is_blank(point) && !lines.contains(&point);
    layout
        .scene
        .absent
        .iter()
        .filter(|_| view.is_following())
        .for_each(|gone| note_absence(painter, layout, gone, lines));
    if !view.hides_the_rest() {
        return;
    }
    let look = view.look;
    let all = view.marks.unwrap_or(*view.board.candidates()) - view.overwritten();
    let in_play: CellSet = layout.scene.roles.keys().copied().collect();
    let counted = view.counted_cells() - layout.scene.accounted_for();
    let reached = view.reached_cells();
    let is_open = |cell: &Cell| matches!(layout.contents[cell.index()], Content::Candidates(_));
    for cell in (CellSet::ALL - layout.scene.absent.cells()).iter().filter(is_open) {
        let is_reached = reached.contains(cell);
        let is_hidden = |candidate: &Candidate| layout.point(*candidate).is_none() || !is_reached;
        let hidden: Vec<Candidate> =
            (all & CandidateSet::in_cells(CellSet::only(cell))).iter().filter(is_hidden).collect();
        let is_alone = layout.candidates(cell).is_empty();
        // Beside a tag, a candidate would read as a part of it.
        let is_tagged = layout.scene.tags.contains_key(&cell);
        let places = match layout.scale().is_flat() {
            // Among a chain's digits and arrows they would only be in the way.
            true if counted.contains(cell) && is_alone => in_a_line(layout, cell, hidden.len(), is_free)
                .or_else(|| in_a_line(layout, cell, hidden.len(), |point| layout.is_blank(point))),
            true if counted.contains(cell) && !is_tagged && !has_a_sign(layout, cell, look.glyphs.more) => {
                let is_apart = |point: Point| (-1..=1).all(|x| is_free(point.by(x, 0)));
                in_a_line(layout, cell, hidden.len(), is_apart)
                    .filter(|run| run.windows(2).all(|pair| pair[1].x - pair[0].x == 2))
            }
            false if counted.contains(cell) => {
                in_their_slots(layout, &hidden, is_free).or_else(|| in_a_line(layout, cell, hidden.len(), is_free))
            }
            false if in_play.contains(cell) && !is_tagged => in_their_slots(layout, &hidden, is_free),
            _ => None,
        };
        if let Some(places) = places {
            for (candidate, point) in hidden.iter().zip(places) {
                let tint = if counted.contains(cell) { Tint::Candidate } else { Tint::Faded };
                painter.print(point, candidate.digit.to_char(), look.ink(tint));
            }
        } else if is_reached && !is_alone && !hidden.is_empty() && !has_a_sign(layout, cell, look.glyphs.more) {
            // Against a letter it reads as one word with it, but that is better than no sign.
            let is_by_a_letter = |point: &Point| {
                [-1, 1].into_iter().any(|x| matches!(layout.occupants.get(point.by(x, 0)), Some(Occupant::Badge(..))))
            };
            let apart = after_the_digits(layout, cell, |point| is_free(point) && !is_by_a_letter(&point));
            let point = apart.filter(|&point| is_free(point)).or_else(|| after_the_digits(layout, cell, is_free));
            point.into_iter().for_each(|point| painter.print(point, look.glyphs.more, look.ink(Tint::Faded)));
        }
    }
}

/// `no 5`, as near the middle of its cell as the links allow.
fn note_absence(
    painter: &mut Painter,
    layout: &DigitLayout,
    Candidate { cell, digit }: Candidate,
    lines: &BTreeSet<Point>,
) {
    let scale = layout.scale();
    let placed = |note: String| {
        let length = note.len() as i32;
        let middle = scale.centre(cell).by(-length / 2, 0);
        let starts =
            (0..scale.height).flat_map(|y| (0..=scale.width(cell) - length).map(move |x| scale.corner(cell).by(x, y)));
        let starts = starts.filter(|start| (0..length).all(|x| !lines.contains(&start.by(x, 0))));
        Some((starts.min_by_key(|start| (start.y.abs_diff(middle.y), start.x.abs_diff(middle.x)))?, note))
    };
    // A line along a flat cell passes behind it.
    let centre = scale.centre(cell);
    let is_along = scale.is_flat() && (-2..=1).all(|x| lines.contains(&centre.by(x, 0)));
    let behind = || is_along.then(|| (centre.by(-2, 0), format!("no {digit}")));
    if let Some((start, note)) = placed(format!("no {digit}")).or_else(|| placed(format!("no{digit}"))).or_else(behind)
    {
        painter.write(start, &note, painter.look.absent());
    }
}

/// Gives a flat target its sign before any link can take the room, or it would seem to lose its last candidate.
pub(super) fn keep_signs(layout: &mut DigitLayout, view: &BoardView) {
    let doomed = layout.scene.targets | layout.scene.highlighted(Highlight::Eliminated);
    // The lines of a verdict need every side of their target.
    let is_wanted = view.hides_the_rest() && layout.scale().is_flat() && !layout.scene.fades_the_chain;
    for cell in doomed.cells().iter().filter(|_| is_wanted) {
        let is_alone = layout.candidates(cell).len() == 1 && view.board.marks(cell).is_several();
        let point = after_the_digits(layout, cell, |point| layout.is_blank(point));
        if let Some(point) = point.filter(|_| is_alone) {
            layout.occupants[point] = Occupant::Badge(cell, view.look.glyphs.more);
        }
    }
}

fn has_a_sign(layout: &DigitLayout, cell: Cell, sign: char) -> bool {
    let corner = layout.scale().corner(cell);
    (0..layout.scale().width(cell)).any(|x| layout.occupants[corner.by(x, 0)] == Occupant::Badge(cell, sign))
}

/// A free place on a cell's middle line, after its candidates or else well clear of them. Failing that, on another line.
fn after_the_digits(layout: &DigitLayout, cell: Cell, is_free: impl Fn(Point) -> bool) -> Option<Point> {
    let scale = layout.scale();
    let centre = scale.centre(cell);
    let shown = layout.candidates(cell).iter().filter_map(|digit| layout.point(Candidate::new(cell, digit)));
    let columns: Vec<i32> = shown.map(|point| point.x).collect();
    let [first, last] = [columns.iter().min(), columns.iter().max()].map(|x| *x.unwrap_or(&centre.x));
    let line = (0..scale.width(cell)).map(|x| Point { x: scale.corner(cell).x + x, ..centre });
    let touches = |point: Point| [-1, 1].into_iter().filter(|&x| !is_free(point.by(x, 0))).count();
    let is_tagged = layout.scene.tags.contains_key(&cell);
    let is_by_a_tag = |point: Point| {
        (last..=point.x + 1).any(|x| matches!(layout.occupants[Point { x, ..point }], Occupant::Tag(..)))
    };
    let is_clear =
        |&point: &Point| is_free(point) && !is_by_a_tag(point) && (point.x > last || (point.x < first && !is_tagged));
    let beside = line.filter(is_clear).min_by_key(|&point| (point.x < last, touches(point), point.x.abs_diff(last)));
    let columns = (0..scale.width(cell)).rev();
    let others = (0..scale.height).rev().flat_map(|y| columns.clone().map(move |x| scale.corner(cell).by(x, y)));
    // Without its sign a cell would seem to have no more candidates, so in the end any place will do.
    let anywhere = || {
        [last + 1, first - 1]
            .map(|x| Point { x, ..centre })
            .into_iter()
            .find(|&point| is_free(point) || layout.is_padding(point))
    };
    beside.or_else(|| others.into_iter().find(|&point| point.y != centre.y && is_free(point))).or_else(anywhere)
}

/// Side by side and clear of the rest if that can be done. None unless there is room for all.
fn in_a_line(layout: &DigitLayout, cell: Cell, count: usize, is_free: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let scale = layout.scale();
    let line = |y| (0..scale.width(cell)).map(move |x| scale.corner(cell).by(x, y)).filter(|&point| is_free(point));
    let lines: Vec<Vec<Point>> = (0..scale.height).map(|y| line(y).collect()).collect();
    let cost = |run: &&[Point]| {
        let [first, last] = [run[0], run[run.len() - 1]];
        let touches = [first.by(-1, 0), last.by(1, 0)].into_iter().filter(|&beside| !layout.is_blank(beside)).count();
        let centre = scale.centre(cell);
        (last.x - first.x, touches, first.y.abs_diff(centre.y), (first.x + last.x - 2 * centre.x).abs())
    };
    let best = |length: usize| lines.iter().flat_map(|free| free.windows(length)).min_by_key(cost);
    // With blanks between them, and at both ends, they are not read as one number.
    let is_unbroken = |run: &&[Point]| run[2 * count].x - run[0].x == 2 * count as i32;
    let spaced = best(2 * count + 1).filter(is_unbroken).map(|run| run.iter().copied().skip(1).step_by(2).collect());
    (count > 0).then(|| spaced.or_else(|| best(count).map(<[Point]>::to_vec)))?
}

/// Each in its own slot, where the reader has seen it. None unless all of those are free.
fn in_their_slots(layout: &DigitLayout, hidden: &[Candidate], is_free: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    hidden.iter().map(|&candidate| Some(layout.home(candidate)).filter(|&point| is_free(point))).collect()
}
