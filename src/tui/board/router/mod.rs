//! Finds a way across the characters of the board for each link.
//!
//! Each link is an A* search. A state is a character and the direction in which the line entered it, so that a bend
//! can cost extra. The search is confined to the block of cells between the link's ends and its gutters, so a link in
//! a row stays in that row. Inside that block nothing is forbidden, only costly, so every link gets a route.
//!
//! Links inside a cell go first, as they have the fewest ways. Then each link that others have made dearer takes the way
//! that it would have alone, and those that were in its way are routed again. The change stays if the whole is cheaper.

mod cost;

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use self::cost::{Cost, least_cost};
use super::digit_layout::DigitLayout;
use super::geometry::{Point, PointMap};
use super::groups;
use super::route::{Route, Segment};
use crate::explain::Link;
use crate::grid::{Candidate, CandidateSet, CellSet, Layout, Pieces};
use crate::sort;
use crate::tui::look::Direction;

const MOST_ROUNDS: usize = 3;

/// A route for each link whose ends are on the board.
pub(super) fn route(layout: &DigitLayout, rules: &Layout, links: &[Link]) -> Vec<Route> {
    let scene = &layout.scene;
    let ends = scene.planned_links().flat_map(|link| [link.from, link.to]);
    let nodes: CandidateSet = scene.highlights.keys().copied().chain(ends).collect();
    let busy_cells = nodes.cells() | scene.roles.keys().copied().collect();
    let outlines: BTreeSet<Point> = groups::outlines(layout).into_iter().map(|piece| piece.point).collect();
    let mut router = Router {
        layout,
        nodes,
        busy_cells,
        outlines: &outlines,
        pieces: rules.jigsaw().unwrap_or_else(Pieces::boxes),
        laid: PointMap::new(layout.placement.bounds(), Vec::new()),
    };
    let mut links = links.to_vec();
    sort::by_key(&mut links, |link| !link.is_inside_a_cell());
    let alone: Vec<Route> = links.iter().filter_map(|&link| router.search(link)).collect();
    let mut routes: Vec<Route> = alone.iter().filter_map(|route| router.add(route.link)).collect();
    // A short link has the fewest ways, so the whole may be plainer if those choose first.
    if routes.iter().zip(&alone).any(|(route, wish)| route.segments != wish.segments) {
        let mut shortest_first: Vec<usize> = (0..routes.len()).collect();
        sort::by_key(&mut shortest_first, |&index| alone[index].segments.len());
        router.reroute(&mut routes, &shortest_first);
    }
    for _ in 0..MOST_ROUNDS {
        let improved = alone.iter().filter(|wish| router.make_way(&mut routes, wish)).count();
        if improved == 0 {
            break;
        }
    }
    routes
}

/// A segment of a route that has been laid.
#[derive(Clone, Copy)]
struct Laid {
    link: Link,
    segment: Segment,
    is_end: bool,
}

/// The cheapest known way to enter a point going one way, and the way that the route was going before that.
#[derive(Clone, Copy)]
struct Reached {
    cost: Cost,
    before: Direction,
}

struct Router<'a> {
    layout: &'a DigitLayout,
    /// The candidates that are marked or linked, now or in the frames to come.
    nodes: CandidateSet,
    busy_cells: CellSet,
    outlines: &'a BTreeSet<Point>,

    pieces: Pieces,
    laid: PointMap<Vec<Laid>>,
}

impl Router<'_> {
    /// Routes a link before those that it has to avoid or cross. Returns whether that has made the whole cheaper.
    fn make_way(&mut self, routes: &mut [Route], wish: &Route) -> bool {
        let Some(own) = routes.iter().position(|route| route.link == wish.link) else { return false };
        let is_near = |a: &Segment, b: &Segment| a.point.y == b.point.y && a.point.x.abs_diff(b.point.x) <= 1;
        let touches = |a: &Route, b: &Route| a.segments.iter().any(|a| b.segments.iter().any(|b| is_near(a, b)));
        let is_rival =
            |&index: &usize| index != own && (touches(&routes[index], wish) || touches(&routes[index], &routes[own]));
        let rivals: Vec<usize> = (0..routes.len()).filter(is_rival).collect();
        // Each rival alone, and then all of them.
        let mut groups: Vec<&[usize]> = rivals.chunks(1).collect();
        groups.extend(Some(&rivals[..]).filter(|all| all.len() > 1));
        groups.into_iter().any(|group| self.reroute(routes, &[&[own], group].concat()))
    }

    /// Routes some links again in this order, and keeps the result if it is cheaper.
    fn reroute(&mut self, routes: &mut [Route], order: &[usize]) -> bool {
        let before = self.total_cost(routes);
        let old: Vec<Route> = order.iter().map(|&index| routes[index].clone()).collect();
        old.iter().for_each(|route| self.remove(route));
        for &index in order {
            routes[index] = self.add(routes[index].link).expect("a link that had a route still has one");
        }
        let is_cheaper = self.total_cost(routes) < before;
        if !is_cheaper {
            order.iter().for_each(|&index| self.remove(&routes[index]));
            for (&index, route) in order.iter().zip(old) {
                self.lay(&route);
                routes[index] = route;
            }
        }
        is_cheaper
    }

    fn total_cost(&self, routes: &[Route]) -> Cost {
        let of_route = |Route { link, segments }: &Route| {
            let leaves = segments[0].arrives;
            let start = self.end_cost(link.from, segments[0].point.step(leaves.reversed()), leaves);
            start + segments.iter().map(|&segment| self.cost(*link, segment)).sum::<Cost>()
        };
        routes.iter().map(of_route).sum()
    }

    fn add(&mut self, link: Link) -> Option<Route> {
        self.search(link).inspect(|route| self.lay(route))
    }

    fn lay(&mut self, Route { link, segments }: &Route) {
        for (index, &segment) in segments.iter().enumerate() {
            let is_end = index == 0 || index + 1 == segments.len();
            self.laid[segment.point].push(Laid { link: *link, segment, is_end });
        }
    }

    fn remove(&mut self, route: &Route) {
        route.segments.iter().for_each(|segment| self.laid[segment.point].retain(|laid| laid.link != route.link));
    }

    /// Whether the point belongs to the patch of a link's end.
    fn is_part_of(&self, end: Candidate, point: Point) -> bool {
        self.layout.occupants.get(point).and_then(|occupant| occupant.candidate()) == Some(end)
    }

    fn search(&self, link: Link) -> Option<Route> {
        let goal = self.layout.point(link.to)?;
        let corridor = self.layout.scale().corridor(link.from.cell, link.to.cell);
        let is_open = |point: Point| {
            corridor.contains(point) && self.laid.get(point).is_some() && !self.is_part_of(link.from, point)
        };
        let mut reached = PointMap::new(corridor, [Reached { cost: Cost::MAX, before: Direction::Up }; 4]);
        let mut frontier = BinaryHeap::new();
        for start in corridor.points().filter(|&point| self.is_part_of(link.from, point)) {
            for direction in Direction::ALL {
                let next = start.step(direction);
                if is_open(next) && !self.is_part_of(link.to, next) {
                    let cost = self.end_cost(link.from, start, direction);
                    reached[next][direction as usize].cost = cost;
                    frontier.push(Reverse((cost + least_cost(next, goal), cost, next, direction as usize)));
                }
            }
        }
        while let Some(Reverse((_, cost, point, way))) = frontier.pop() {
            let arrives = Direction::ALL[way];
            if self.is_part_of(link.to, point) {
                return Some(Route { link, segments: self.retrace(&reached, link, point, arrives) });
            }
            if cost > reached[point][way].cost {
                continue;
            }
            for leaves in Direction::ALL.into_iter().filter(|&leaves| leaves != arrives.reversed()) {
                let next = point.step(leaves);
                if !is_open(next) {
                    continue;
                }
                let cost = cost + self.cost(link, Segment { point, arrives, leaves });
                let best = &mut reached[next][leaves as usize];
                if cost < best.cost {
                    *best = Reached { cost, before: arrives };
                    frontier.push(Reverse((cost + least_cost(next, goal), cost, next, leaves as usize)));
                }
            }
        }
        None
    }

    /// The segments that led to `end`, which was entered going `last`.
    fn retrace(&self, reached: &PointMap<[Reached; 4]>, link: Link, end: Point, last: Direction) -> Vec<Segment> {
        let mut segments = Vec::new();
        let mut ahead = end;
        let mut leaves = last;
        while !self.is_part_of(link.from, ahead.step(leaves.reversed())) {
            let arrives = reached[ahead][leaves as usize].before;
            ahead = ahead.step(leaves.reversed());
            segments.push(Segment { point: ahead, arrives, leaves });
            leaves = arrives;
        }
        segments.reverse();
        segments
    }
}
