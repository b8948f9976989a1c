//! The curve that a link follows.

use zeno::Command;

use super::Point;
use super::shapes::Path;

/// A cubic Bézier curve: its start, two control points, and its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Curve(pub [Point; 4]);

/// A way to bend between two points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bend {
    /// How far the middle of the curve lies from the straight line. The sign gives the side.
    pub depth: f32,
    /// How far along the line each control point lies from its end, as a share. A third gives an even arc, less gives
    /// a shoulder that steps round a neighbour, and less than nothing a horseshoe.
    pub insets: [f32; 2],
}

impl Bend {
    pub const STRAIGHT: Self = Self { depth: 0.0, insets: [1.0 / 3.0; 2] };
}

impl Curve {
    pub fn new(from: Point, to: Point, bend: Bend) -> Self {
        let along = to - from;
        // The middle of a cubic goes three quarters of the way to its control points.
        let aside = Point::new(along.y, -along.x).normalize() * (bend.depth / 0.75);
        Self([from, from + along * bend.insets[0] + aside, to - along * bend.insets[1] + aside, to])
    }

    /// De Casteljau's construction, with a parameter of its own for each of its three rounds.
    fn blossom(self, [first, second, third]: [f32; 3]) -> Point {
        let between = |a: Point, b: Point, share: f32| a + (b - a) * share;
        let [a, b, c] = [0, 1, 2].map(|index| between(self.0[index], self.0[index + 1], first));
        between(between(a, b, second), between(b, c, second), third)
    }

    pub fn at(self, t: f32) -> Point {
        self.blossom([t; 3])
    }

    pub const fn end(self) -> Point {
        self.0[3]
    }

    fn part(self, from: f32, to: f32) -> Self {
        Self([[from; 3], [from, from, to], [from, to, to], [to; 3]].map(|parameters| self.blossom(parameters)))
    }

    /// Without what lies within these distances of its start and of its end.
    pub fn trimmed(self, at_start: f32, at_end: f32) -> Self {
        let leaves = |end: f32, distance: f32| {
            let mut inside = end;
            let mut outside = 0.5 + (0.5 - end) * 0.6;
            for _ in 0..12 {
                let middle = inside.midpoint(outside);
                *if self.at(middle).distance_to(self.at(end)) < distance { &mut inside } else { &mut outside } = middle;
            }
            inside
        };
        let from = leaves(0.0, at_start);
        self.part(from, leaves(1.0, at_end).max(from))
    }

    /// The stretches along which `kind` stays the same, found to within `step`.
    pub fn split_by<T: PartialEq>(self, step: f32, kind: impl Fn(Point) -> T) -> Vec<(Self, T)> {
        let points = self.points(step);
        let count = points.len() as f32;
        let mut starts: Vec<(f32, T)> =
            points.enumerate().map(|(index, point)| (index as f32 / count, kind(point))).collect();
        starts.dedup_by(|later, earlier| later.1 == earlier.1);
        let ends: Vec<f32> = starts.iter().skip(1).map(|(start, _)| *start).chain([1.0]).collect();
        starts.into_iter().zip(ends).map(|((start, kind), end)| (self.part(start, end), kind)).collect()
    }

    /// Close enough for gentle curves: the mean of the chord and the control polygon.
    pub fn length(self) -> f32 {
        let around: f32 = self.0.windows(2).map(|pair| pair[0].distance_to(pair[1])).sum();
        around.midpoint(self.0[0].distance_to(self.0[3]))
    }

    /// Points along it, about `step` apart.
    pub fn points(self, step: f32) -> impl ExactSizeIterator<Item = Point> {
        let count = (self.length() / step).ceil().max(1.0);
        (0..count as usize).map(move |index| self.at((index as f32 + 0.5) / count))
    }

    pub fn passes(self, point: Point, distance: f32) -> bool {
        let is_between = |part: fn(&Point) -> f32| {
            self.0.iter().any(|own| part(own) <= part(&point) + distance)
                && self.0.iter().any(|own| part(own) >= part(&point) - distance)
        };
        is_between(|point| point.x)
            && is_between(|point| point.y)
            && self.points(distance).any(|own| own.distance_to(point) < distance)
    }

    pub fn path(self) -> Path {
        let [from, first, second, to] = self.0;
        vec![Command::MoveTo(from), Command::CurveTo(first, second, to)]
    }
}
