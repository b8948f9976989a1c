//! Chooses how each link bends.
//!
//! Everything that a link should keep clear of is stamped on a coarse map of costs: marked candidates most, then
//! letters and plain candidates, then large digits. Each link in turn tries a few dozen bends, takes the one whose
//! path over the map costs least, and is stamped on the map itself, so that later links keep clear of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::curve::{Bend, Curve};
use super::letters::Letter;
use super::links::HALO;
use super::{Diagram, Geometry, Point, branches};
use crate::explain::{Highlight, Link, LinkKind};
use crate::grid::{Candidate, CandidateSet, Cell};
use crate::sort;

/// What it costs to run for the side of a cell through the middle of each thing.
const MARK: f32 = 300.0;
const NEAR_A_MARK: f32 = 25.0;
const LETTER: f32 = 40.0;
/// A link that ran through its own digit would seem to stop there.
const SAME_DIGIT: f32 = 22.0;
const CANDIDATE: f32 = 5.0;
/// A candidate of a cell that the proof uses.
const USED_CANDIDATE: f32 = 22.0;
const VALUE: f32 = 0.8;
const LINK: f32 = 26.0;
/// A link inside a cell is too short to survive a crossing.
const SHORT_LINK: f32 = 240.0;
/// A link that ran along a thick line would be lost in it.
const BORDER: f32 = 9.0;
const THIN_LINE: f32 = 2.0;
const OFF_THE_BOARD: f32 = 40.0;
/// Out of the cell, row or column that both of its ends are in.
const ASTRAY: f32 = 4.0;
/// Where the frame of that row or column runs, when it is shaded.
const ALONG_A_FRAME: f32 = 4.0;
/// What it costs to bend by the side of a cell.
const BENDING: f32 = 4.0;
/// How far the middle of an arrowhead is from its tip, in cells, and how much more it counts than the rest.
const HEAD: f32 = 0.1;
const AT_THE_HEAD: f32 = 1.5;
const TOO_SHORT_TO_SEE: f32 = 200.0;
/// The least length at which an arrow shows its kind and its head, in cells.
const SHORTEST: f32 = 0.26;
const SHORTEST_SIGHT: f32 = 0.45;

/// How much more a line may cost if it joins another, in place of having a head of its own.
const SECOND_HEAD: f32 = 16.0;

/// The depths that are tried, in cells.
const DEPTHS: [f32; 8] = [0.08, 0.15, 0.22, 0.3, 0.4, 0.52, 0.66, 0.85];
const INSETS: [[f32; 2]; 5] = [[0.33, 0.33], [0.14, 0.14], [0.0, 0.4], [0.4, 0.0], [0.0, 0.0]];
/// Squares of the map along the side of a cell.
const FINENESS: usize = 20;
const MAP_SIDE: usize = 9 * FINENESS;

/// A link, and the curve that it shows between the marks at its ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub link: Link,
    pub curve: Curve,
    pub is_directed: bool,
}

/// Bonds go first, as links end on them, and then links inside a cell, which have the least room. The rest keep the
/// scene's order, so that one that a frame adds seldom pushes the earlier ones about.
pub(super) fn route(
    diagram: &Diagram,
    geometry: Geometry,
    letters: &[Letter],
    tags: &BTreeMap<Cell, Point>,
) -> Vec<Route> {
    let directed = diagram.scene.links.iter().map(|&link| (link, diagram.scene.has_arrowhead(link)));
    let mut links: Vec<_> = directed.chain(diagram.pairs.iter().map(|&link| (link, false))).collect();
    links.retain(|(link, _)| link.from != link.to);
    if links.is_empty() {
        return Vec::new();
    }
    let order: Vec<Link> = links.iter().map(|&(link, _)| link).collect();
    let first_of_its_fork = |link: &Link| order.iter().position(|other| other == link || act_together(*other, *link));
    sort::by_key(&mut links, |(link, _)| {
        (
            link.kind != LinkKind::Bond,
            !link.is_inside_a_cell(),
            link.kind == LinkKind::Sight,
            first_of_its_fork(link),
            Reverse(link.from.cell.steps_to(link.to.cell)),
        )
    });
    // In a walk, what other frames show is in the way too, so that a link keeps its course.
    let scene = &diagram.scene;
    let is_steady = scene.outlook.is_known && scene.digit.is_none();
    let elsewhere = match scene.hides_the_rest {
        true => scene.outlook.used | diagram.board.candidates_in(scene.outlook.aimed),
        false => *diagram.board.candidates(),
    };
    let obstacles = if is_steady { diagram.shown | elsewhere } else { diagram.shown };
    let mut router = Router { diagram, geometry, obstacles, costs: vec![0.0; MAP_SIDE * MAP_SIDE] };
    router.stamp_borders();
    router.obstacles.iter().for_each(|candidate| router.stamp_candidate(candidate, 1.0));
    for cell in Cell::all() {
        if diagram.value(cell).is_some() {
            router.stamp(geometry.centre(cell), geometry.digit_room() * 0.34, VALUE);
        }
    }
    letters.iter().for_each(|letter| router.stamp(letter.at, geometry.pitch() * 0.6, LETTER));
    for &at in tags.values() {
        [-0.2, 0.0, 0.2]
            .into_iter()
            .for_each(|x| router.stamp(at + Point::new(x * geometry.cell, 0.0), geometry.cell * 0.17, MARK));
    }
    let mut routes: Vec<Route> = Vec::new();
    for (link, is_directed) in links {
        routes.push(router.add(link, is_directed, &routes));
    }
    routes
}

/// Strong links to one candidate force it only together, which one head shows. The longest is routed first, as the trunk.
fn act_together(a: Link, b: Link) -> bool {
    a.to == b.to && [a, b].iter().all(|link| link.kind == LinkKind::Strong && !link.is_inside_a_cell())
}

/// Where a link starts or stops.
#[derive(Clone, Copy)]
struct End {
    at: Point,
    /// How far short of that point the line stops.
    clearance: f32,
    /// None in the middle of a group.
    candidate: Option<Candidate>,
}

struct Router<'a> {
    diagram: &'a Diagram<'a>,
    geometry: Geometry,
    obstacles: CandidateSet,
    costs: Vec<f32>,
}

impl Router<'_> {
    fn add(&mut self, link: Link, mut is_directed: bool, earlier: &[Route]) -> Route {
        let [start, end] =
            [[link.from, link.to], [link.to, link.from]].map(|[own, other]| self.end(link.kind, own, other));
        let [from, to] = [start.at, end.at];
        self.adapt_to(link, [start, end], 1.0);
        let trimmed = |bend| Curve::new(from, to, bend).trimmed(start.clearance, end.clearance);
        let mut curve = trimmed(Bend::STRAIGHT);
        // The strokes of an X-Wing or a unique loop are known by their shape.
        let is_a_shape = !self.diagram.scene.base.is_empty() || !self.diagram.scene.framed.is_empty();
        let may_bend = link.kind != LinkKind::Bond && (link.kind != LinkKind::Pair || !is_a_shape);
        let mut lowest = self.cost(link, curve);
        for bend in self.bends(from.distance_to(to)).into_iter().filter(|_| may_bend) {
            let sharpness = 1.66 - bend.insets[0] - bend.insets[1];
            let bending = bend.depth.abs() / self.geometry.cell * BENDING * sharpness;
            if bending < lowest {
                let other = trimmed(bend);
                let cost = bending + self.cost(link, other);
                if cost < lowest {
                    curve = other;
                    lowest = cost;
                }
            }
        }
        if let Some((branch, _)) = self.branch(link, start, earlier).filter(|&(_, cost)| cost < lowest + SECOND_HEAD) {
            (curve, is_directed) = (branch, false);
        }
        self.adapt_to(link, [start, end], -1.0);
        let width = self.geometry.cell * 0.13;
        let cost = if link.is_inside_a_cell() { SHORT_LINK } else { LINK };
        curve.points(width).for_each(|point| self.stamp(point, width, cost));
        Route { link, curve, is_directed }
    }

    /// The cheapest curve into an earlier route that forces the same candidate, and its cost.
    fn branch(&self, link: Link, start: End, earlier: &[Route]) -> Option<(Curve, f32)> {
        let trunks = earlier.iter().filter(|route| route.is_directed && act_together(route.link, link));
        let ways = trunks.flat_map(|trunk| branches::into(trunk.curve, start.at, start.clearance, self.geometry.cell));
        ways.map(|way| (way, self.cost_along(link, way))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Takes the link's own ends off the map, and adds the other places of its digit. A `sign` of -1 undoes that.
    fn adapt_to(&mut self, link: Link, ends: [End; 2], sign: f32) {
        ends.into_iter().filter_map(|end| end.candidate).for_each(|end| self.stamp_candidate(end, -sign));
        let places = self.obstacles[link.to.digit] & self.diagram.board.open();
        for cell in places.iter().filter(|&cell| cell != link.from.cell && cell != link.to.cell) {
            let candidate = Candidate::new(cell, link.to.digit);
            let at = self.diagram.spot(self.geometry, candidate);
            let is_clear = self.diagram.emphasised.contains(candidate) && self.diagram.scene.digit.is_some();
            let cost = if is_clear { SAME_DIGIT } else { CANDIDATE };
            self.stamp(at, self.geometry.pitch() * 0.62, sign * cost);
        }
    }

    /// A group's one link meets its outline, if it can between two candidates, so that it singles out neither.
    fn end(&self, kind: LinkKind, own: Candidate, other: Candidate) -> End {
        let Self { diagram, geometry, .. } = *self;
        let radius = geometry.mark_radius();
        if diagram.value(own.cell).is_some() {
            return End { at: geometry.centre(own.cell), clearance: geometry.cell * 0.36, candidate: Some(own) };
        }
        let far = diagram.spot(geometry, other);
        let spot = diagram.spot(geometry, own);
        if kind == LinkKind::Bond {
            return End { at: spot, clearance: 0.0, candidate: Some(own) };
        }
        if let Some(group) = diagram.scene.rings().into_iter().find(|ring| ring.contains(own)) {
            let spots: Vec<Point> = group.iter().map(|member| diagram.spot(geometry, member)).collect();
            let middle = spots.iter().fold(Point::ZERO, |sum, &spot| sum + spot) / spots.len() as f32;
            let way = (far - middle).normalize();
            // How far the outline reaches from the middle that way, if the link comes from its side.
            let reach = spots.iter().map(|&spot| (spot - middle).dot(way)).fold(0.0, f32::max);
            let slant = (reach / spot.distance_to(middle).max(1.0)).min(0.9);
            let clearance = radius * HALO / (1.0 - slant * slant).sqrt();
            // Where two groups cross, their middle belongs to neither.
            let is_crossed = diagram.scene.rings().into_iter().filter(|ring| ring.contains(other)).any(|ring| {
                let sum = ring.iter().fold(Point::ZERO, |sum, member| sum + diagram.spot(geometry, member));
                (sum / ring.len() as f32).distance_to(middle) < geometry.cell * 0.8
            });
            // A line to the middle would seem to be meant for the digit between the members.
            let has_a_gap = group.cells().pair().is_some_and(|(a, b)| a.steps_to(b) > 1);
            return match group.len() > 1
                && !is_crossed
                && !has_a_gap
                && slant < 0.75
                && middle.distance_to(far) > clearance + 3.0 * radius
            {
                true => End { at: middle, clearance, candidate: None },
                false => End { at: spot, clearance: radius * HALO, candidate: Some(own) },
            };
        }
        if diagram.large.contains(own) {
            return End { at: spot, clearance: geometry.cell * 0.3, candidate: Some(own) };
        }
        let reach = match diagram.scene.highlights.get(&own) {
            // Several arrowheads meet at a target, and its cross needs room too.
            Some(Highlight::Eliminated) if own.cell != other.cell => 1.45,
            Some(Highlight::Eliminated | Highlight::Placed | Highlight::OneOf) => 1.25,
            _ => 1.12,
        };
        End { at: spot, clearance: radius * reach, candidate: Some(own) }
    }

    /// Gentle arcs for any link. Between close neighbours, where a straight line would not show, also horseshoes.
    fn bends(&self, distance: f32) -> Vec<Bend> {
        let pitch = self.geometry.pitch();
        let depths = DEPTHS.iter().map(|depth| depth * self.geometry.cell).filter(|&depth| depth < distance * 0.36);
        let mut bends: Vec<_> = depths.flat_map(|depth| INSETS.map(|insets| Bend { depth, insets })).collect();
        if distance < 2.4 * pitch {
            let inset = if distance < 1.2 * pitch { -0.55 } else { -0.05 };
            bends.extend([1.3, 1.6, 1.9].map(|depth| Bend { depth: depth * pitch, insets: [inset; 2] }));
        }
        bends.into_iter().flat_map(|bend| [bend, Bend { depth: -bend.depth, ..bend }]).collect()
    }

    fn cost(&self, link: Link, curve: Curve) -> f32 {
        let cell = self.geometry.cell;
        let is_hidden = curve.length() < cell * if link.kind == LinkKind::Sight { SHORTEST_SIGHT } else { SHORTEST };
        // Digits lie on top of links, so one that is near the tip would hide the arrowhead.
        let head = curve.at(1.0 - (HEAD * cell / curve.length()).min(0.5));
        self.cost_at(head) * AT_THE_HEAD + self.cost_along(link, curve) + if is_hidden { TOO_SHORT_TO_SEE } else { 0.0 }
    }

    fn cost_along(&self, link: Link, curve: Curve) -> f32 {
        let Geometry { cell, .. } = self.geometry;
        let home = self.geometry.centre(link.from.cell);
        let size = self.geometry.size(link.from.cell);
        let is_in_row = link.from.cell.row() == link.to.cell.row();
        let is_in_column = link.from.cell.column() == link.to.cell.column();
        let cost_at = |point: Point| {
            let offset = (point - home) / size;
            let aside = f32::max(offset.y.abs() * f32::from(is_in_row), offset.x.abs() * f32::from(is_in_column));
            self.cost_at(point)
                + match aside {
                    ..0.39 => 0.0,
                    ..0.52 if !link.is_inside_a_cell() => ALONG_A_FRAME,
                    ..0.52 => 0.0,
                    _ => ASTRAY,
                }
        };
        let points = curve.points(cell / 12.0);
        let step = curve.length() / cell / points.len() as f32;
        points.map(cost_at).sum::<f32>() * step
    }

    fn on_map(&self, point: Point) -> Point {
        (point - self.geometry.origin) * (FINENESS as f32 / self.geometry.cell)
    }

    fn cost_at(&self, point: Point) -> f32 {
        let Point { x, y } = self.on_map(point);
        let is_inside = [x, y].iter().all(|part| (0.0..MAP_SIDE as f32).contains(part));
        if is_inside { self.costs[y as usize * MAP_SIDE + x as usize] } else { OFF_THE_BOARD }
    }

    /// With a `sign` of -1, takes the stamp off again.
    fn stamp_candidate(&mut self, candidate: Candidate, sign: f32) {
        let at = self.diagram.spot(self.geometry, candidate);
        if self.diagram.value(candidate.cell).is_some() || !self.obstacles.contains(candidate) {
            return;
        }
        let scene = &self.diagram.scene;
        if scene.highlights.contains_key(&candidate)
            || scene.is_link_end(candidate)
            || scene.outlook.marked.contains(candidate)
            || self.diagram.focused.contains(candidate)
        {
            self.stamp(at, self.geometry.mark_radius() * 1.6, sign * NEAR_A_MARK);
            self.stamp(at, self.geometry.mark_radius() * 1.2, sign * MARK);
        } else {
            // In a target's cell, it would catch the head of an arrow.
            let is_by_a_target =
                (scene.targets | scene.highlighted(Highlight::Eliminated)).cells().contains(candidate.cell);
            let cost =
                if scene.outlook.used.contains(candidate) || is_by_a_target { USED_CANDIDATE } else { CANDIDATE };
            self.stamp(at, self.geometry.pitch() * 0.58, sign * cost);
        }
    }

    fn stamp_borders(&mut self) {
        for line in 0..=9 {
            let cost = if line % 3 == 0 { BORDER } else { THIN_LINE };
            let at = self.on_map(self.geometry.crossing(line)) + Point::from(0.5);
            let sides = |at: f32| (at as usize).saturating_sub(1)..(at as usize + 1).min(MAP_SIDE);
            for along in 0..MAP_SIDE {
                sides(at.y).for_each(|y| self.costs[y * MAP_SIDE + along] += cost);
                sides(at.x).for_each(|x| self.costs[along * MAP_SIDE + x] += cost);
            }
        }
    }

    /// Adds a round hill, so that grazing a thing costs less than running through it.
    fn stamp(&mut self, centre: Point, radius: f32, height: f32) {
        let centre = self.on_map(centre);
        let radius = radius * FINENESS as f32 / self.geometry.cell;
        let span = |middle: f32| (middle - radius).max(0.0) as usize..((middle + radius) as usize + 1).min(MAP_SIDE);
        for y in span(centre.y) {
            for x in span(centre.x) {
                let offset = Point::new(x as f32 + 0.5, y as f32 + 0.5) - centre;
                self.costs[y * MAP_SIDE + x] += height * (1.0 - offset.length_squared() / (radius * radius)).max(0.0);
            }
        }
    }
}
