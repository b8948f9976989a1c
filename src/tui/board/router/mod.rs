//! Finds a way across the characters of the board for each link.
//!
//! Each link is an A* search. A state is a character and the direction in which the line entered it, so that a bend
//! can cost extra. The search is confined to the block of cells between the link's ends and its gutters, so a link in
//! a row stays in that row. Inside that block nothing is forbidden, only costly, so every link gets a route.
//!
//! Links inside a cell go first, as they have the fewest ways. Then each link that met another is routed again, now
//! that it can see all the rest. If any still meet, two other orders are tried, and the cheapest whole is kept.

mod cost;

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use self::cost::{Cost, least_cost};
use super::digit_layout::DigitLayout;
use super::geometry::{Point, PointMap};
use super::groups;
use super::route::{Route, Segment, may_merge};
use crate::explain::Link;
use crate::grid::{Candidate, CandidateSet, CellSet, Layout, Pieces};
use crate::sort;
use crate::tui::look::Direction;

/// A route for each link whose ends are on the board.
pub(super) fn route(layout: &DigitLayout, rules: &Layout, links: &[Link]) -> Vec<Route> {
    let scene = &layout.scene;
    let ends = scene.planned_links().flat_map(|link| [link.from, link.to]);
    let nodes: CandidateSet = scene.highlights.keys().copied().chain(ends).collect();
    let busy_cells = nodes.cells() | scene.roles.keys().copied().collect();
    let outlines: BTreeSet<Point> = groups::outlines(layout).into_iter().map(|piece| piece.point).collect();
    let attempt = |mut links: Vec<Link>| {
        sort::by_key(&mut links, |link| !link.is_inside_a_cell());
        let mut router = Router {
            layout,
            nodes,
            busy_cells,
            outlines: &outlines,
            pieces: rules.jigsaw().unwrap_or_else(Pieces::boxes),
            laid: PointMap::new(layout.placement.bounds(), Vec::new()),
        };
        let routes = router.add_all(&links);
        Attempt {
            cost: routes
                .iter()
                .flat_map(|route| route.segments.iter().map(|&piece| router.cost(route.link, piece)))
                .sum(),
            is_clean: !routes.iter().any(|route| router.meets_another(route)),
            routes,
        }
    };
    let in_order = attempt(links.to_vec());
    if in_order.is_clean {
        return in_order.routes;
    }
    let mut shortest_first = links.to_vec();
    sort::by_key(&mut shortest_first, |link| link.from.cell.steps_to(link.to.cell));
    let others = [shortest_first, links.iter().rev().copied().collect()].map(attempt);
    others.into_iter().fold(in_order, |best, other| if other.cost < best.cost { other } else { best }).routes
}

/// The routes that one order of the links gives.
struct Attempt {
    routes: Vec<Route>,
    cost: Cost,
    /// Whether no two of them meet.
    is_clean: bool,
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
    fn add_all(&mut self, links: &[Link]) -> Vec<Route> {
        let mut routes: Vec<Route> = links.iter().filter_map(|&link| self.add(link)).collect();
        for route in &mut routes {
            if self.meets_another(route) {
                self.remove(route);
                *route = self.add(route.link).expect("a link that had a route still has one");
            }
        }
        routes
    }

    fn add(&mut self, link: Link) -> Option<Route> {
        let segments = self.search(link)?;
        for (index, &segment) in segments.iter().enumerate() {
            let is_end = index == 0 || index + 1 == segments.len();
            self.laid[segment.point].push(Laid { link, segment, is_end });
        }
        Some(Route { link, segments })
    }

    fn remove(&mut self, route: &Route) {
        route.segments.iter().for_each(|segment| self.laid[segment.point].retain(|laid| laid.link != route.link));
    }

    fn meets_another(&self, route: &Route) -> bool {
        let mut met = route.segments.iter().flat_map(|segment| &self.laid[segment.point]);
        met.any(|laid| laid.link != route.link && !may_merge(laid.link, route.link))
    }

    /// Whether the point belongs to the patch of a link's end.
    fn is_part_of(&self, end: Candidate, point: Point) -> bool {
        self.layout.occupants.get(point).and_then(|occupant| occupant.candidate()) == Some(end)
    }

    fn search(&self, link: Link) -> Option<Vec<Segment>> {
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
                return Some(self.retrace(&reached, link, point, arrives));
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
