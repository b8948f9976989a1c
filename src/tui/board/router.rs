//! Finds a way across the characters of the board for each link.
//!
//! Links are taken in order, and each sees only the digits and the links before it. So a link stays where it is as
//! later ones are added.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::geometry::{Sheet, Spot};
use super::lines::is_same_line;
use super::plan::{Plan, Print};
use crate::explain::{Link, LinkKind};

use crate::tui::look::Heading;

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
pub(super) struct Stitch {
    pub spot: Spot,
    /// The way that the route is going as it comes in, and as it goes out.
    pub arrives: Heading,
    pub leaves: Heading,
}

/// A link, and the characters between its ends. Those that hold a digit are passed behind, not drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub link: Link,
    pub stitches: Vec<Stitch>,
}

/// What earlier routes have left of a spot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Traffic {
    Clear,
    /// A straight piece, which may be crossed.
    Straight {
        is_level: bool,
    },
    /// A corner or an end.
    Closed,
}

/// Routes the links. One for which there is no room is left out, unless it is current: then those in its way are.
pub(super) fn route(plan: &Plan, links: &[Link]) -> Vec<Route> {
    let mut router = Router::new(plan);
    let mut routes: Vec<Route> = Vec::new();
    let mut crowded_out = Vec::new();
    for &link in links {
        if let Some(route) = routes.iter_mut().find(|route| is_same_line(&route.link, &link)) {
            // A line that says more than "these belong together" stays as it is.
            if link.kind != LinkKind::Bond {
                route.retell(link);
            }
        } else if let Some(route) = router.lay(link) {
            routes.push(route);
        } else if link.is_current && link.kind != LinkKind::Bond {
            crowded_out.push(link);
        }
    }
    if !crowded_out.is_empty() {
        let mut router = Router::new(plan);
        routes.iter().filter(|route| route.link.is_current).for_each(|route| router.occupy(route));
        let urgent: Vec<Route> = crowded_out.into_iter().filter_map(|link| router.lay(link)).collect();
        routes.retain(|route| route.link.is_current || !urgent.iter().any(|other| route.overlaps(other)));
        routes.extend(urgent);
    }
    routes
}

impl Stitch {
    fn crosses(self, other: Self) -> bool {
        self.arrives == self.leaves
            && other.arrives == other.leaves
            && self.leaves.is_level() != other.leaves.is_level()
    }
}

impl Route {
    /// Whether the two share a character other than by crossing.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.stitches.iter().any(|a| other.stitches.iter().any(|b| a.spot == b.spot && !a.crosses(*b)))
    }

    /// Lets a later link between the same two candidates take over the line.
    fn retell(&mut self, link: Link) {
        if self.link.is_current && !link.is_current {
            return;
        }
        if link.from != self.link.from {
            self.stitches.reverse();
            for stitch in &mut self.stitches {
                (stitch.arrives, stitch.leaves) = (stitch.leaves.reversed(), stitch.arrives.reversed());
            }
        }
        self.link = link;
    }
}

/// The cheapest known way to reach a spot going one way, and the way that the route was going before that.
#[derive(Clone, Copy)]
struct Reached {
    cost: Cost,
    before: Heading,
}

/// The link being routed, with the places of its ends.
#[derive(Clone, Copy)]
struct Errand {
    link: Link,
    start: Spot,
    goal: Spot,
}

impl Errand {
    /// The way that the link mostly goes.
    const fn bearing(self) -> Heading {
        let (run, rise) = (self.goal.x - self.start.x, 2 * (self.goal.y - self.start.y));
        match (run.abs() > rise.abs(), run > 0, rise > 0) {
            (true, true, _) => Heading::Right,
            (true, false, _) => Heading::Left,
            (false, _, true) => Heading::Down,
            (false, _, false) => Heading::Up,
        }
    }
}

struct Router<'a> {
    plan: &'a Plan,
    traffic: Sheet<Traffic>,
}

impl<'a> Router<'a> {
    fn new(plan: &'a Plan) -> Self {
        Self { plan, traffic: Sheet::new(plan.scale, Traffic::Clear) }
    }

    fn lay(&mut self, link: Link) -> Option<Route> {
        // Always searched the same way round, so that a link keeps its place when it is told backwards.
        let (from, to) = (link.from.min(link.to), link.from.max(link.to));
        let errand =
            Errand { link: Link { from, to, ..link }, start: self.plan.spot(from)?, goal: self.plan.spot(to)? };
        let mut route = Route { link: errand.link, stitches: self.search(errand)? };
        // Where the character next to an end is taken, the line stops short of it.
        let ends = [route.stitches.first().copied(), route.stitches.last().copied()];
        route.stitches.retain(|&stitch| !ends.contains(&Some(stitch)) || self.can_end_with(stitch));
        route.retell(link);
        self.occupy(&route);
        Some(route)
    }

    fn occupy(&mut self, route: &Route) {
        for stitch in &route.stitches {
            let is_end = [route.stitches.first(), route.stitches.last()].contains(&Some(stitch));
            let can_be_crossed = stitch.arrives == stitch.leaves && self.traffic[stitch.spot] == Traffic::Clear;
            self.traffic[stitch.spot] = if can_be_crossed && !is_end {
                Traffic::Straight { is_level: stitch.leaves.is_level() }
            } else {
                Traffic::Closed
            };
        }
    }

    /// A* over a spot together with the way that the route entered it.
    fn search(&self, errand: Errand) -> Option<Vec<Stitch>> {
        let Errand { start, goal, .. } = errand;
        if start == goal {
            return None;
        }
        let mut reached = Sheet::new(self.plan.scale, [Reached { cost: Cost::MAX, before: Heading::Up }; 4]);
        let mut frontier = BinaryHeap::from([Reverse((0, Reverse(0), start, Heading::Up as usize))]);
        while let Some(Reverse((_, Reverse(cost), spot, way))) = frontier.pop() {
            let arrived = Heading::ALL[way];
            if errand.link.kind == LinkKind::Bond && cost > least_cost(start, errand.bearing(), goal) + BOND_DETOUR {
                continue;
            }
            if spot == goal {
                return Some(retrace(&reached, errand, arrived));
            }
            if cost > reached[spot][way].cost {
                continue;
            }
            for heading in Heading::ALL {
                let next = spot.step(heading);
                let Some(price) = self.price(errand, Stitch { spot, arrives: arrived, leaves: heading }) else {
                    continue;
                };
                let (cost, best) = (cost + price, &mut reached[next][heading as usize]);
                if cost < best.cost {
                    *best = Reached { cost, before: arrived };
                    let estimate = cost + least_cost(next, heading, goal);
                    frontier.push(Reverse((estimate, Reverse(cost), next, heading as usize)));
                }
            }
        }
        None
    }

    /// The cost of making this stitch and entering the next spot, if that is allowed.
    fn price(&self, errand: Errand, here: Stitch) -> Option<Cost> {
        let next = here.spot.step(here.leaves);
        let (is_first, is_last) = (here.spot == errand.start, next == errand.goal);
        if next == errand.start || (is_first && is_last) {
            return None;
        }
        let stride = if here.leaves.is_level() { ACROSS } else { DOWN };
        let is_far_side = (is_first || is_last) && here.leaves == errand.bearing().reversed();
        let stitching = if is_first { 0 } else { self.stitching(errand, here)? };
        let is_doorstep = is_first || next.x.abs_diff(errand.goal.x) + next.y.abs_diff(errand.goal.y) == 1;
        // A doorstep that is taken may still be stopped short of, which `stitching` judges one step later.
        let may_stop_short = || (is_doorstep && self.plan.prints.get(next) == Some(&Print::Blank)).then_some(0);
        let toll = if is_last { 0 } else { self.toll(errand, next, here.leaves).or_else(may_stop_short)? };
        Some(stride + Cost::from(is_far_side) * FAR_SIDE + stitching + toll)
    }

    /// The cost of a stitch's shape on its spot. A doorstep is a spot next to one of the link's ends.
    fn stitching(&self, errand: Errand, stitch: Stitch) -> Option<Cost> {
        let Stitch { spot, arrives, leaves } = stitch;
        let (before, next) = (spot.step(arrives.reversed()), spot.step(leaves));
        if next == before {
            return None;
        }
        let is_doorstep = before == errand.start || next == errand.goal;
        let bend = Cost::from(arrives != leaves) * (BEND + Cost::from(is_doorstep) * BEND_AT_END);
        if !is_doorstep {
            return self.can_pass(stitch).then_some(bend);
        }
        if self.can_end_with(stitch) {
            return Some(bend + Cost::from(!self.is_clear(spot)) * CROSSING_AT_END);
        }
        let end = if next == errand.goal { before } else { next };
        let can_stop_short = matches!(self.plan.prints[spot], Print::Blank | Print::Label) && self.is_clear(end);
        can_stop_short
            .then_some(bend + if errand.link.kind == LinkKind::Sight { STOPPING_SHORT / 2 } else { STOPPING_SHORT })
    }

    fn is_clear(&self, spot: Spot) -> bool {
        self.plan.prints.get(spot) == Some(&Print::Blank) && self.traffic[spot] == Traffic::Clear
    }

    /// Whether the stitch fits on its spot: alone, straight across another link, or straight behind a digit.
    fn can_pass(&self, Stitch { spot, arrives, leaves }: Stitch) -> bool {
        let across = Traffic::Straight { is_level: !leaves.is_level() };
        self.is_clear(spot) || (arrives == leaves && [Traffic::Clear, across].contains(&self.traffic[spot]))
    }

    /// Either end of a route may get the arrowhead, which has to be seen.
    fn can_end_with(&self, stitch: Stitch) -> bool {
        self.plan.prints[stitch.spot] == Print::Blank && self.can_pass(stitch)
    }

    /// The cost of what is at a spot and beside it, if a route may enter it this way.
    fn toll(&self, errand: Errand, spot: Spot, heading: Heading) -> Option<Cost> {
        let Link { from, to, kind, .. } = errand.link;
        let parallel = Traffic::Straight { is_level: heading.is_level() };
        let mut toll = match *self.traffic.get(spot)? {
            Traffic::Clear => 0,
            traffic @ Traffic::Straight { .. } if traffic != parallel => CROSSING,
            _ => return None,
        };
        let behind = match self.plan.prints[spot] {
            Print::Blank => 0,
            Print::Value | Print::Label => BEHIND_A_VALUE * if heading.is_level() { 1 } else { 3 },
            Print::Candidate(other)
                if [from.digit, to.digit].contains(&other.digit) || [from.cell, to.cell].contains(&other.cell) =>
            {
                return None;
            }
            Print::Candidate(_) => BEHIND_A_CANDIDATE,
        };
        // A line of sight says most by being straight.
        toll += if kind == LinkKind::Sight { behind / 3 } else { behind };
        for side in Heading::ALL.into_iter().filter(|side| side.is_level() != heading.is_level()) {
            let beside = spot.step(side);
            toll += Cost::from(self.traffic.get(beside) == Some(&parallel)) * ALONGSIDE_A_LINK;
            if let Some(&Print::Candidate(other)) = self.plan.prints.get(beside) {
                toll += Cost::from(other.digit == to.digit && other != from && other != to) * PAST_THE_SAME_DIGIT;
            }
        }
        let stray = stray(spot, errand.start, errand.goal);
        (stray <= MOST_STRAY).then_some(toll + ((stray - FREE_STRAY) * 0.7) as Cost)
    }
}

/// What the rest of a route must cost at least.
fn least_cost(spot: Spot, heading: Heading, goal: Spot) -> Cost {
    let (across, down) = (spot.x.abs_diff(goal.x) as Cost, spot.y.abs_diff(goal.y) as Cost);
    let must_bend = if heading.is_level() { down > 0 } else { across > 0 };
    across * ACROSS + down * DOWN + Cost::from(must_bend) * BEND
}

/// How far a spot looks from the straight line between two others, in character widths.
pub(super) fn stray(spot: Spot, start: Spot, goal: Spot) -> f32 {
    let from_start = |spot: Spot| ((spot.x - start.x) as f32, 2.0 * (spot.y - start.y) as f32);
    let ((x, y), (run, rise)) = (from_start(spot), from_start(goal));
    let along = ((x * run + y * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
    ((x - along * run).powi(2) + (y - along * rise).powi(2)).sqrt()
}

fn retrace(reached: &Sheet<[Reached; 4]>, errand: Errand, last: Heading) -> Vec<Stitch> {
    let mut stitches = Vec::new();
    let (mut ahead, mut leaves) = (errand.goal, last);
    loop {
        let spot = ahead.step(leaves.reversed());
        if spot == errand.start {
            stitches.reverse();
            return stitches;
        }
        let arrives = reached[ahead][leaves as usize].before;
        stitches.push(Stitch { spot, arrives, leaves });
        (ahead, leaves) = (spot, arrives);
    }
}
