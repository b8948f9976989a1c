//! Finds a way across the characters of the board for each link.
//!
//! Each link is an A* search over the characters. A state is a character and the direction in which the line entered
//! it, so that a bend can cost extra. Crossing a line, passing behind a digit and straying also cost.
//!
//! Links are taken in order, and each sees only the digits and the links before it. So a link stays where it is as
//! later ones are added.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::digit_layout::{DigitLayout, Occupant};
use super::geometry::{Point, PointMap};
use super::lines::is_same_line;
use crate::explain::{Link, LinkKind};

use crate::tui::look::Direction;

type Cost = u16;

/// A character is about twice as high as it is wide.
const ACROSS: Cost = 2;
const DOWN: Cost = 4;
const BEND: Cost = 7;
/// An arrowhead would hide a bend right beside an end.
const BEND_AT_END: Cost = 3;
/// Using the far side of an end takes the way in that a link from that side would need.
const FAR_SIDE: Cost = 20;
const CROSSING: Cost = 12;
/// A crossing right beside an end leaves it unclear which line the candidate is on.
const CROSSING_AT_END: Cost = 14;
/// Ending a character away from the candidate is better than a long way round, or no line.
const STOPPING_SHORT: Cost = 50;
const ALONGSIDE_A_LINK: Cost = 2;
/// Passing a candidate of the link's own digit looks like calling at it, and takes a way in that a later link may need.
const PAST_THE_SAME_DIGIT: Cost = 5;
/// No link ends at a filled cell, so one can pass behind its digit and still be followed.
const BEHIND_A_VALUE: Cost = 6;
const BEHIND_A_CANDIDATE: Cost = 32;
/// A bond that winds about confuses more than it tells.
const BOND_DETOUR: Cost = 60;
/// How far from the straight line, in character widths, a route may go for free, and at all.
const FREE_STRAY: f32 = 4.5;
pub(super) const MOST_STRAY: f32 = 14.0;

/// One character of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Segment {
    pub point: Point,
    /// The way that the route is going as it comes in, and as it goes out.
    pub arrives: Direction,
    pub leaves: Direction,
}

/// A link, and the characters between its ends. Those that hold a digit are passed behind, not drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub link: Link,
    pub segments: Vec<Segment>,
}

/// What earlier routes have left of a point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usage {
    Clear,
    /// A straight piece, which may be crossed.
    Straight {
        is_horizontal: bool,
    },
    /// A corner or an end.
    Closed,
}

/// Routes the links. One for which there is no room is left out, unless it is current: then those in its way are.
pub(super) fn route(digit_layout: &DigitLayout, links: &[Link]) -> Vec<Route> {
    let mut router = Router::new(digit_layout);
    let mut routes: Vec<Route> = Vec::new();
    let mut crowded_out = Vec::new();
    for &link in links {
        if let Some(route) = routes.iter_mut().find(|route| is_same_line(&route.link, &link)) {
            // A line that says more than "these belong together" stays as it is.
            if link.kind != LinkKind::Bond {
                route.replace_link(link);
            }
        } else if let Some(route) = router.add(link) {
            routes.push(route);
        } else if link.is_current && link.kind != LinkKind::Bond {
            crowded_out.push(link);
        }
    }
    if !crowded_out.is_empty() {
        let mut router = Router::new(digit_layout);
        routes.iter().filter(|route| route.link.is_current).for_each(|route| router.occupy(route));
        let urgent: Vec<Route> = crowded_out.into_iter().filter_map(|link| router.add(link)).collect();
        routes.retain(|route| route.link.is_current || !urgent.iter().any(|other| route.overlaps(other)));
        routes.extend(urgent);
    }
    routes
}

impl Segment {
    fn crosses(self, other: Self) -> bool {
        self.arrives == self.leaves
            && other.arrives == other.leaves
            && self.leaves.is_horizontal() != other.leaves.is_horizontal()
    }
}

impl Route {
    /// Whether the two share a character other than by crossing.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.segments.iter().any(|a| other.segments.iter().any(|b| a.point == b.point && !a.crosses(*b)))
    }

    /// Lets a later link between the same two candidates take over the line.
    fn replace_link(&mut self, link: Link) {
        if self.link.is_current && !link.is_current {
            return;
        }
        if link.from != self.link.from {
            self.segments.reverse();
            for segment in &mut self.segments {
                (segment.arrives, segment.leaves) = (segment.leaves.reversed(), segment.arrives.reversed());
            }
        }
        self.link = link;
    }
}

/// The cheapest known way to reach a point going one way, and the way that the route was going before that.
#[derive(Clone, Copy)]
struct Reached {
    cost: Cost,
    before: Direction,
}

/// The link being routed, with the places of its ends.
#[derive(Clone, Copy)]
struct Request {
    link: Link,
    start: Point,
    goal: Point,
}

impl Request {
    /// The way that the link mostly goes.
    const fn main_direction(self) -> Direction {
        let (run, rise) = (self.goal.x - self.start.x, 2 * (self.goal.y - self.start.y));
        match (run.abs() > rise.abs(), run > 0, rise > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }
}

struct Router<'a> {
    digit_layout: &'a DigitLayout,
    usage: PointMap<Usage>,
}

impl<'a> Router<'a> {
    fn new(digit_layout: &'a DigitLayout) -> Self {
        Self { digit_layout, usage: PointMap::new(digit_layout.scale, Usage::Clear) }
    }

    fn add(&mut self, link: Link) -> Option<Route> {
        // Always searched the same way round, so that a link keeps its place when it is told backwards.
        let (from, to) = (link.from.min(link.to), link.from.max(link.to));
        let request = Request {
            link: Link { from, to, ..link },
            start: self.digit_layout.point(from)?,
            goal: self.digit_layout.point(to)?,
        };
        let mut route = Route { link: request.link, segments: self.search(request)? };
        // Where the character next to an end is taken, the line stops short of it.
        let ends = [route.segments.first().copied(), route.segments.last().copied()];
        route.segments.retain(|&segment| !ends.contains(&Some(segment)) || self.can_end_with(segment));
        route.replace_link(link);
        self.occupy(&route);
        Some(route)
    }

    fn occupy(&mut self, route: &Route) {
        for segment in &route.segments {
            let is_end = [route.segments.first(), route.segments.last()].contains(&Some(segment));
            let can_be_crossed = segment.arrives == segment.leaves && self.usage[segment.point] == Usage::Clear;
            self.usage[segment.point] = if can_be_crossed && !is_end {
                Usage::Straight { is_horizontal: segment.leaves.is_horizontal() }
            } else {
                Usage::Closed
            };
        }
    }

    /// A* over a point together with the way that the route entered it.
    fn search(&self, request: Request) -> Option<Vec<Segment>> {
        let Request { start, goal, .. } = request;
        if start == goal {
            return None;
        }
        let mut reached =
            PointMap::new(self.digit_layout.scale, [Reached { cost: Cost::MAX, before: Direction::Up }; 4]);
        let mut frontier = BinaryHeap::from([Reverse((0, Reverse(0), start, Direction::Up as usize))]);
        while let Some(Reverse((_, Reverse(cost), point, way))) = frontier.pop() {
            let arrived = Direction::ALL[way];
            if request.link.kind == LinkKind::Bond
                && cost > least_cost(start, request.main_direction(), goal) + BOND_DETOUR
            {
                continue;
            }
            if point == goal {
                return Some(retrace(&reached, request, arrived));
            }
            if cost > reached[point][way].cost {
                continue;
            }
            for direction in Direction::ALL {
                let next = point.step(direction);
                let Some(step_cost) = self.step_cost(request, Segment { point, arrives: arrived, leaves: direction })
                else {
                    continue;
                };
                let (cost, best) = (cost + step_cost, &mut reached[next][direction as usize]);
                if cost < best.cost {
                    *best = Reached { cost, before: arrived };
                    let estimate = cost + least_cost(next, direction, goal);
                    frontier.push(Reverse((estimate, Reverse(cost), next, direction as usize)));
                }
            }
        }
        None
    }

    /// The cost of making this segment and entering the next point, if that is allowed.
    fn step_cost(&self, request: Request, here: Segment) -> Option<Cost> {
        let next = here.point.step(here.leaves);
        let (is_first, is_last) = (here.point == request.start, next == request.goal);
        if next == request.start || (is_first && is_last) {
            return None;
        }
        let stride = if here.leaves.is_horizontal() { ACROSS } else { DOWN };
        let is_far_side = (is_first || is_last) && here.leaves == request.main_direction().reversed();
        let shape_cost = if is_first { 0 } else { self.shape_cost(request, here)? };
        let is_beside_end = is_first || next.x.abs_diff(request.goal.x) + next.y.abs_diff(request.goal.y) == 1;
        // A point beside an end that is taken may still be stopped short of, which `segmenting` judges one step later.
        let may_stop_short =
            || (is_beside_end && self.digit_layout.occupants.get(next) == Some(&Occupant::Blank)).then_some(0);
        let entry_cost =
            if is_last { 0 } else { self.entry_cost(request, next, here.leaves).or_else(may_stop_short)? };
        Some(stride + Cost::from(is_far_side) * FAR_SIDE + shape_cost + entry_cost)
    }

    /// The cost of a segment's shape on its point.
    fn shape_cost(&self, request: Request, segment: Segment) -> Option<Cost> {
        let Segment { point, arrives, leaves } = segment;
        let (before, next) = (point.step(arrives.reversed()), point.step(leaves));
        if next == before {
            return None;
        }
        let is_beside_end = before == request.start || next == request.goal;
        let bend = Cost::from(arrives != leaves) * (BEND + Cost::from(is_beside_end) * BEND_AT_END);
        if !is_beside_end {
            return self.can_pass(segment).then_some(bend);
        }
        if self.can_end_with(segment) {
            return Some(bend + Cost::from(!self.is_clear(point)) * CROSSING_AT_END);
        }
        let end = if next == request.goal { before } else { next };
        let can_stop_short =
            matches!(self.digit_layout.occupants[point], Occupant::Blank | Occupant::Label) && self.is_clear(end);
        can_stop_short
            .then_some(bend + if request.link.kind == LinkKind::Sight { STOPPING_SHORT / 2 } else { STOPPING_SHORT })
    }

    fn is_clear(&self, point: Point) -> bool {
        self.digit_layout.occupants.get(point) == Some(&Occupant::Blank) && self.usage[point] == Usage::Clear
    }

    /// Whether the segment fits on its point: alone, straight across another link, or straight behind a digit.
    fn can_pass(&self, Segment { point, arrives, leaves }: Segment) -> bool {
        let across = Usage::Straight { is_horizontal: !leaves.is_horizontal() };
        self.is_clear(point) || (arrives == leaves && [Usage::Clear, across].contains(&self.usage[point]))
    }

    /// Either end of a route may get the arrowhead, which has to be seen.
    fn can_end_with(&self, segment: Segment) -> bool {
        self.digit_layout.occupants[segment.point] == Occupant::Blank && self.can_pass(segment)
    }

    /// The cost of what is at a point and beside it, if a route may enter it this way.
    fn entry_cost(&self, request: Request, point: Point, direction: Direction) -> Option<Cost> {
        let Link { from, to, kind, .. } = request.link;
        let parallel = Usage::Straight { is_horizontal: direction.is_horizontal() };
        let mut entry_cost = match *self.usage.get(point)? {
            Usage::Clear => 0,
            usage @ Usage::Straight { .. } if usage != parallel => CROSSING,
            _ => return None,
        };
        let behind = match self.digit_layout.occupants[point] {
            Occupant::Blank => 0,
            Occupant::Value | Occupant::Label => BEHIND_A_VALUE * if direction.is_horizontal() { 1 } else { 3 },
            Occupant::Candidate(other)
                if [from.digit, to.digit].contains(&other.digit) || [from.cell, to.cell].contains(&other.cell) =>
            {
                return None;
            }
            Occupant::Candidate(_) => BEHIND_A_CANDIDATE,
        };
        // A line of sight says most by being straight.
        entry_cost += if kind == LinkKind::Sight { behind / 3 } else { behind };
        for side in Direction::ALL.into_iter().filter(|side| side.is_horizontal() != direction.is_horizontal()) {
            let beside = point.step(side);
            entry_cost += Cost::from(self.usage.get(beside) == Some(&parallel)) * ALONGSIDE_A_LINK;
            if let Some(&Occupant::Candidate(other)) = self.digit_layout.occupants.get(beside) {
                entry_cost += Cost::from(other.digit == to.digit && other != from && other != to) * PAST_THE_SAME_DIGIT;
            }
        }
        let stray = stray(point, request.start, request.goal);
        (stray <= MOST_STRAY).then_some(entry_cost + ((stray - FREE_STRAY) * 0.7) as Cost)
    }
}

/// What the rest of a route must cost at least.
fn least_cost(point: Point, direction: Direction, goal: Point) -> Cost {
    let (across, down) = (point.x.abs_diff(goal.x) as Cost, point.y.abs_diff(goal.y) as Cost);
    let must_bend = if direction.is_horizontal() { down > 0 } else { across > 0 };
    across * ACROSS + down * DOWN + Cost::from(must_bend) * BEND
}

/// How far a point looks from the straight line between two others, in character widths.
pub(super) fn stray(point: Point, start: Point, goal: Point) -> f32 {
    let from_start = |point: Point| ((point.x - start.x) as f32, 2.0 * (point.y - start.y) as f32);
    let ((x, y), (run, rise)) = (from_start(point), from_start(goal));
    let along = ((x * run + y * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
    ((x - along * run).powi(2) + (y - along * rise).powi(2)).sqrt()
}

fn retrace(reached: &PointMap<[Reached; 4]>, request: Request, last: Direction) -> Vec<Segment> {
    let mut segments = Vec::new();
    let (mut ahead, mut leaves) = (request.goal, last);
    loop {
        let point = ahead.step(leaves.reversed());
        if point == request.start {
            segments.reverse();
            return segments;
        }
        let arrives = reached[ahead][leaves as usize].before;
        segments.push(Segment { point, arrives, leaves });
        (ahead, leaves) = (point, arrives);
    }
}
