//! The way that a link takes across the characters of the board.

use super::geometry::Point;
use crate::explain::{Link, LinkKind};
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

/// Lines that fan out from one candidate may share a stretch as a tree's branches do. Lines that fan in may not, as
/// they would look like one link between their starts.
pub(super) fn may_merge(a: Link, b: Link) -> bool {
    matches!(a.kind, LinkKind::Weak | LinkKind::Sight)
        && a.kind == b.kind
        && a.is_current == b.is_current
        && a.from == b.from
}
