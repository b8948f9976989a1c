//! What each character of a route costs. The dearer it is, the more it would mislead a reader.

use super::{Laid, Router};
use crate::explain::{Link, LinkKind};
use crate::grid::Candidate;

use crate::tui::board::contents::Content;
use crate::tui::board::digit_layout::Occupant;
use crate::tui::board::geometry::Point;
use crate::tui::board::route::{Segment, may_merge};
use crate::tui::look::Direction;

pub(super) type Cost = u32;

/// A character is about twice as high as it is wide.
const ACROSS: Cost = 2;
const DOWN: Cost = 4;
const ON_A_TRUNK: Cost = 1;
const BEND: Cost = 13;
/// An arrowhead reads best at the end of a straight piece.
const BEND_AT_HEAD: Cost = 6;
/// One that points sideways from the end of an upright line does not touch it.
const SIDEWAYS_HEAD: Cost = 45;
/// One character cannot show both the kind of a link and its direction.
const TOO_SHORT: Cost = 32;
/// There a lone head is still clearer than a hook.
const BETWEEN_WIDE_PATCHES: Cost = 5;
/// A link along a row that changes its level on the way has to be traced.
const KINK: Cost = 25;
/// A turn above both ends, or below both, makes a hook.
const OVERSHOOT: Cost = 14;
/// So does a link along a row that changes from one of its gutters to the other.
const SWITCHING_GUTTERS: Cost = 40;
/// And one that sets out along its row, only to step into a gutter.
const LEAVING_ITS_ROW: Cost = 45;
const OFF_CENTRE: Cost = 20;
const CROSSING: Cost = 16;
/// Between flat cells there is no room to see which line is which.
const CROSSING_WHEN_FLAT: Cost = 60;
/// A crossing right beside an end leaves it unclear which line the candidate is on.
const CROSSING_AT_END: Cost = 130;
const OVERLAP: Cost = 200;
const ALONGSIDE_A_LINK: Cost = 2;
/// A line that touched the head or the tail of another would seem to branch off it.
const AGAINST_AN_END: Cost = 30;
/// Passing close to another node looks like calling at it.
const PAST_A_NODE: Cost = 7;
const AGAINST_A_LETTER: Cost = 22;
/// A line that turned at a solved digit would seem to come from it.
const TURNING_AT_A_VALUE: Cost = 4;
/// It would seem to call at that cell, and a link across a box would read as one along a row and one along a column.
const TURNING_IN_ANOTHER_CELL: Cost = 30;
const AGAINST_A_DIGIT: Cost = 6;
const THROUGH_ANOTHER_NODES_CELL: Cost = 2;
/// It would read as a label of the link.
const THROUGH_A_NOTE: Cost = 60;
const OUT_OF_ITS_CELL: Cost = 6;
const ON_A_BORDER: Cost = 1;
const OVER_A_VALUE: Cost = 2;
/// A flat cell's candidate can step aside for an upright line, but a level one would seem to strike it out.
const OVER_AN_IDLE_CANDIDATE: Cost = 90;
const PAST_AN_IDLE_CANDIDATE: Cost = 3;
const ON_AN_OUTLINE: Cost = 5;
/// For each character that a link along a diagonal strays from the straight line.
const OFF_THE_DIAGONAL: f32 = 5.0;
const BEHIND_A_VALUE: Cost = 9;
const AMONG_THE_LABELS: Cost = 30;
/// On a level line, small digits look like stops. So a link along a row takes the gutter if two bends will do for that.
const OVER_THE_FIRST_VALUE_OF_ITS_ROW: Cost = 62;
const OVER_A_SMALL_VALUE: Cost = 25;
const BEHIND_A_SMALL_VALUE: Cost = 55;
const BEHIND_A_CANDIDATE: Cost = 100;
const BEHIND_A_NODE: Cost = 130;
/// A line can be followed behind a digit only if it comes out straight on the other side.
const HIDDEN_BEND_OR_END: Cost = 120;

impl Router<'_> {
    /// The cost of touching a candidate at this point of its patch. A line should aim at the digit.
    pub fn end_cost(&self, end: Candidate, point: Point, direction: Direction) -> Cost {
        let aims = |digit: Point| if direction.is_horizontal() { digit.y == point.y } else { digit.x == point.x };
        Cost::from(!self.layout.point(end).is_some_and(aims)) * OFF_CENTRE
    }

    pub fn cost(&self, link: Link, segment: Segment) -> Cost {
        let Segment { point, arrives, leaves } = segment;
        let is_last = self.is_part_of(link.to, point.step(leaves));
        let is_first = self.is_part_of(link.from, point.step(arrives.reversed()));
        let is_end = is_last || is_first;
        // Lines to one candidate share a trunk.
        let is_shared = |other: &Laid| {
            other.link != link && other.link.to == link.to && other.segment == segment && may_merge(link, other.link)
        };
        if self.laid[point].iter().any(is_shared) {
            return ON_A_TRUNK;
        }
        let mut cost = if leaves.is_horizontal() { ACROSS } else { DOWN };
        if is_last {
            cost += self.end_cost(link.to, point.step(leaves), leaves);
        }
        if is_last && is_first && self.layout.scene.has_arrowhead(link) && link.kind != LinkKind::Sight {
            let is_padded = self.layout.point(link.to).is_some_and(|at| self.is_part_of(link.to, at.by(-1, 0)));
            cost += if is_padded && !leaves.is_horizontal() { BETWEEN_WIDE_PATCHES } else { TOO_SHORT };
        }
        let is_a_stair = self.layout.is_a_stair(link);
        if is_a_stair {
            cost += self.straying_cost(link, point);
        }
        if !segment.is_straight() && (is_last || !is_a_stair) {
            let near = self.layout.scale().around(point).into_iter().flatten();
            let is_on_the_way = near
                .map(|cell| cell.column())
                .all(|at| ![link.from.cell.column(), link.to.cell.column()].contains(&at));
            let is_a_kink = link.from.cell.row() == link.to.cell.row() && is_on_the_way;
            let at_head = if leaves.is_horizontal() { SIDEWAYS_HEAD } else { BEND_AT_HEAD };
            cost += BEND + Cost::from(is_last) * at_head + Cost::from(is_a_kink) * KINK;
        }
        let is_on_a_small_digit = self.layout.scale().is_flat() && !self.layout.is_blank(point);
        let is_hidden = !self.layout.is_open_to_lines(point);
        if (is_hidden && !segment.is_straight()) || (is_end && (is_hidden || is_on_a_small_digit)) {
            cost += HIDDEN_BEND_OR_END;
        }
        for other in self.laid[point].iter().filter(|other| other.link != link && !may_merge(link, other.link)) {
            cost += match (segment.crosses(other.segment), is_end || other.is_end) {
                (true, false) if self.layout.scale().is_flat() => CROSSING_WHEN_FLAT,
                (true, false) => CROSSING,
                (true, true) => CROSSING_AT_END,
                (false, _) => OVERLAP,
            };
        }
        cost + self.detour_cost(link, segment) + self.ground_cost(link, segment) + self.neighbour_cost(link, segment)
    }

    /// It keeps a stair close to the line between its ends.
    fn straying_cost(&self, link: Link, point: Point) -> Cost {
        let Some((from, to)) = self.layout.point(link.from).zip(self.layout.point(link.to)) else { return 0 };
        let on_the_line = from.x as f32 + ((point.y - from.y) * (to.x - from.x)) as f32 / (to.y - from.y) as f32;
        ((point.x as f32 - on_the_line).abs() * OFF_THE_DIAGONAL) as Cost
    }

    fn detour_cost(&self, link: Link, segment: Segment) -> Cost {
        let Some((from, to)) = self.layout.point(link.from).zip(self.layout.point(link.to)) else { return 0 };
        let y = segment.point.y;
        if from.y == to.y {
            return match [y == to.y, segment.is_straight()] {
                [true, true] => Cost::from(!segment.leaves.is_horizontal()) * SWITCHING_GUTTERS,
                [true, false] => LEAVING_ITS_ROW,
                _ => 0,
            };
        }
        Cost::from(!segment.is_straight() && !(from.y.min(to.y)..=from.y.max(to.y)).contains(&y)) * OVERSHOOT
    }

    fn is_node(&self, candidate: Candidate) -> bool {
        self.nodes.contains(candidate)
    }

    /// The cost of what the segment lies on.
    fn ground_cost(&self, link: Link, segment: Segment) -> Cost {
        // A digit hides more of an upright line, whose characters are few and tall.
        let weight = if segment.leaves.is_horizontal() { 1 } else { 4 };
        let is_flat = self.layout.scale().is_flat();
        let is_level = segment.leaves.is_horizontal();
        let behind = match self.layout.occupants[segment.point] {
            Occupant::Blank => 0,
            Occupant::Value(value) if is_flat && is_level && self.layout.is_open_to_lines(segment.point) => {
                let first = link.passed().find(|cell| matches!(self.layout.contents[cell.index()], Content::Value(..)));
                match link.from.cell.row() == link.to.cell.row() {
                    true if first == Some(value.cell) => OVER_THE_FIRST_VALUE_OF_ITS_ROW,
                    true => OVER_A_VALUE,
                    false => OVER_A_SMALL_VALUE,
                }
            }
            Occupant::Value(_) if is_flat && is_level => BEHIND_A_SMALL_VALUE,
            Occupant::Value(_) if self.layout.is_open_to_lines(segment.point) => OVER_A_VALUE,
            Occupant::Value(_) if is_flat => BEHIND_A_SMALL_VALUE,
            Occupant::Value(_) | Occupant::ColumnLabel => BEHIND_A_VALUE * weight,
            Occupant::Candidate(_) if self.layout.is_open_to_lines(segment.point) => {
                if is_level {
                    OVER_AN_IDLE_CANDIDATE
                } else {
                    PAST_AN_IDLE_CANDIDATE
                }
            }
            Occupant::Candidate(other) if other.digit == link.to.digit || link.is_inside_a_cell() => BEHIND_A_NODE,
            Occupant::Candidate(other) if !self.is_node(other) => BEHIND_A_CANDIDATE,
            Occupant::Candidate(_) | Occupant::Patch(..) | Occupant::Badge(..) | Occupant::Tag(..) => BEHIND_A_NODE,
        };
        let around = self.layout.scale().around(segment.point);
        let place = match around {
            [Some(cell), .., Some(same)] if cell == same => {
                let is_foreign = cell != link.from.cell && cell != link.to.cell;
                // A pattern of one digit is known by its straight lines.
                let outlook = &self.layout.scene.outlook;
                let is_noted = is_flat
                    && is_level
                    && outlook.noted.contains(cell)
                    && !outlook.is_of_one_digit
                    && segment.point == self.layout.scale().centre(cell);
                Cost::from(is_foreign && !segment.is_straight() && !self.layout.is_a_stair(link))
                    * TURNING_IN_ANOTHER_CELL
                    + Cost::from(is_foreign && self.busy_cells.contains(cell)) * THROUGH_ANOTHER_NODES_CELL * weight
                    + Cost::from(is_foreign && is_noted) * THROUGH_A_NOTE
            }
            _ if link.from.cell == link.to.cell => OUT_OF_ITS_CELL,
            [Some(a), .., Some(b)] if self.pieces.of(a) == self.pieces.of(b) => 0,

            _ => ON_A_BORDER * weight.max(2 * Cost::from(is_flat)),
        };
        let is_among_labels = segment.point.y == self.layout.placement.label_line();
        let is_on_an_outline = self.outlines.contains(&segment.point);
        behind + place + Cost::from(is_among_labels) * AMONG_THE_LABELS + Cost::from(is_on_an_outline) * ON_AN_OUTLINE
    }

    /// The cost of what lies on either side of the segment.
    fn neighbour_cost(&self, link: Link, segment: Segment) -> Cost {
        let mut cost = 0;
        for side in Direction::ALL.into_iter().filter(|&side| !segment.has_arm(side)) {
            let beside = segment.point.step(side);
            let Some(laid) = self.laid.get(beside) else { continue };
            let others = || laid.iter().filter(|laid| laid.link != link);
            cost += Cost::from(others().any(|laid| !laid.segment.has_arm(side.reversed()))) * ALONGSIDE_A_LINK;
            cost += Cost::from(side.is_horizontal() && others().any(|laid| laid.is_end && !may_merge(link, laid.link)))
                * AGAINST_AN_END;
            let is_wedged = side.is_horizontal() && matches!(self.layout.occupants[beside], Occupant::Candidate(_));
            // A line that came out from beside a letter would seem to belong to it.
            let is_at_a_letter = side.is_horizontal() && matches!(self.layout.occupants[beside], Occupant::Badge(..));
            cost += Cost::from(is_at_a_letter && !segment.is_straight()) * AGAINST_A_LETTER;
            cost += Cost::from(is_wedged && self.layout.scale().is_flat()) * AGAINST_A_DIGIT;
            let is_at_a_value =
                matches!(self.layout.occupants[beside], Occupant::Value(_)) && self.layout.scale().is_flat();
            cost += Cost::from(is_at_a_value && !segment.is_straight()) * TURNING_AT_A_VALUE;
            let looks_like_a_node = match self.layout.occupants[beside] {
                Occupant::Candidate(other) | Occupant::Patch(other, _) if other != link.from && other != link.to => {
                    other.digit == link.to.digit || self.is_node(other)
                }
                _ => false,
            };
            cost += Cost::from(looks_like_a_node) * if segment.is_straight() { PAST_A_NODE } else { 3 * PAST_A_NODE };
        }
        cost
    }
}

/// What the rest of a route must cost at least. It may end at the edge of a large digit, short of `goal`.
pub(super) fn least_cost(point: Point, goal: Point) -> Cost {
    point.x.abs_diff(goal.x).saturating_sub(3) * ACROSS + point.y.abs_diff(goal.y).saturating_sub(2) * DOWN
}
