//! The way that a link takes across the characters of the board.

use super::geometry::Point;
use crate::explain::{Link, LinkKind};
use crate::grid::{Candidate, Cell};
use crate::tui::look::Direction;

/// One character of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Segment {
    pub point: Point,
    /// The way that the route is going as it comes in, and as it goes out.
    pub arrives: Direction,
    pub leaves: Direction,
}

impl Segment {
    pub fn has_arm(self, arm: Direction) -> bool {
        arm == self.leaves || arm == self.arrives.reversed()
    }

    pub fn is_straight(self) -> bool {
        self.arrives == self.leaves
    }

    pub fn crosses(self, other: Self) -> bool {
        self.is_straight() && other.is_straight() && self.leaves.is_horizontal() != other.leaves.is_horizontal()
    }
}

/// A link, and the characters between its ends. Those that hold a digit are passed behind, not drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub link: Link,
    pub segments: Vec<Segment>,
}

impl Route {
    pub fn passes(&self, point: Point) -> bool {
        self.segments.iter().any(|segment| segment.point == point)
    }

    pub fn crosses(&self, other: &Self) -> bool {
        self.meets(other, Segment::crosses)
    }

    /// Whether the two share a character other than by crossing or merging.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.meets(other, |a, b| !a.crosses(b))
    }

    fn meets(&self, other: &Self, how: impl Fn(Segment, Segment) -> bool) -> bool {
        !may_merge(self.link, other.link)
            && self.segments.iter().any(|&a| other.segments.iter().any(|&b| a.point == b.point && how(a, b)))
    }
}

/// Lines that fan out from one candidate may share a stretch as a tree's branches do, and so may those from one group
/// to one candidate. Other lines that fan in may not, as they would look like one link between their starts.
pub(super) fn may_merge(a: Link, b: Link) -> bool {
    let is_a_fan = a.from == b.from || (a.to == b.to && is_one_group([a.from, b.from], a.to.cell));
    !matches!(a.kind, LinkKind::Pair | LinkKind::Bond | LinkKind::Leads)
        && a.kind == b.kind
        && a.is_current == b.is_current
        && is_a_fan
}

/// Whether they are one digit in one line, close together or else both on one side of the cell that they point at.
fn is_one_group([a, b]: [Candidate; 2], aim: Cell) -> bool {
    let lies_along = |line: fn(Cell) -> usize, place: fn(Cell) -> usize| {
        let [first, second, aimed] = [a.cell, b.cell, aim].map(place);
        let is_on_one_side = line(aim) == line(a.cell) && first.cmp(&aimed) == second.cmp(&aimed);
        line(a.cell) == line(b.cell) && (is_on_one_side || (first / 3 == second / 3 && line(aim) != line(a.cell)))
    };
    a.digit == b.digit && (lies_along(Cell::row, Cell::column) || lies_along(Cell::column, Cell::row))
}
