//! Draws the links between the digits.

use std::collections::BTreeSet;

use ratatui::style::Style;

use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use super::route::{Route, Segment, may_merge};
use super::router;

use super::{BoardView, groups, lines};
use crate::config::Tint;
use crate::explain::{Highlight, Link, LinkKind};
use crate::grid::Candidate;
use crate::sort;

/// A route for every link of the scene, and for `pairs`.
pub(super) fn routes(view: &BoardView, layout: &DigitLayout, pairs: &[Link]) -> Vec<Route> {
    let links = [&lines(&layout.scene), pairs].concat();
    let mut distinct: Vec<Link> = Vec::new();
    let links = links.iter().filter(|link| link.kind != LinkKind::Bond);
    for link in links.map(|&link| Link { kind: view.look.drawn_as(link.kind), ..link }) {
        match distinct.iter_mut().find(|earlier| earlier.is_same_line(&link)) {
            Some(earlier) if link.is_current => *earlier = link,
            Some(_) => {}
            None => distinct.push(link),
        }
    }
    let (sights, mut planned): (Vec<Link>, Vec<Link>) = distinct.iter().partition(|link| link.kind == LinkKind::Sight);
    let is_drawn =
        |link: &&Link| view.is_following() && !matches!(link.kind, LinkKind::Sight | LinkKind::Leads | LinkKind::Bond);
    let upcoming = layout.scene.upcoming.iter().filter(is_drawn);
    planned.extend(upcoming.map(|&link| Link { kind: view.look.drawn_as(link.kind), is_current: false, ..link }));
    planned.extend(sights);
    let mut routes = router::route(layout, view.board.layout(), &planned);
    routes.retain(|route| distinct.contains(&route.link));
    routes.iter_mut().for_each(|route| groups::stop_at_rings(layout, route));
    routes
}

/// Returns the points that it has drawn on.
pub(super) fn draw(painter: &mut Painter, view: &BoardView, layout: &DigitLayout) -> BTreeSet<Point> {
    let look = view.look;
    let pairs = view.focused_pairs(&layout.contents);
    let mut routes = routes(view, layout, &pairs);
    let has_lead = layout.scene.has_lead();
    let style = |link: Link| match layout.scene.highlights.get(&link.from) {
        // The way of a case has that case's colour.
        Some(&shade @ Highlight::Shade(_)) if link.kind == LinkKind::Leads => look.highlight_ink(shade),
        _ => look.link(link.kind, link.is_current || !(has_lead || layout.scene.is_earlier(link))).1,
    };

    // Where two cross, a link is on top of a line of sight, and a current link of an earlier one.
    sort::by_key(&mut routes, |route| {
        ((route.link.kind == LinkKind::Sight) == layout.scene.fades_the_chain, route.link.is_current)
    });
    for route in &routes {
        draw_segments(painter, layout, route.link, &route.segments, &routes, style(route.link));
    }
    // No crossing may part a line from its ends.
    for Route { link, segments } in &routes {
        draw_segments(painter, layout, *link, &[segments[0], segments[segments.len() - 1]], &routes, style(*link));
    }
    clear_lone_heads(painter, layout, &routes);
    let is_directed = |link: &Link| !pairs.contains(link) && layout.scene.has_arrowhead(*link);
    for route in routes.iter().filter(|route| is_directed(&route.link)) {
        // With no line to show its kind, and no colour, a weak link's head is hollow.
        let is_hollow = route.segments.len() == 1 && route.link.kind == LinkKind::Weak && look.needs_signs;
        let heads = if is_hollow { look.glyphs.hollow_heads } else { look.glyphs.arrowheads };
        if let Some(head) = route.segments.last().filter(|head| layout.is_open_to_lines(head.point)) {
            painter.print(head.point, heads[head.leaves as usize], style(route.link));
        }
    }

    if let Some(candidate) = view.selected {
        point_at(painter, layout, &routes, candidate);
    }

    routes.iter().flat_map(|route| &route.segments).map(|segment| segment.point).collect()
}

/// A box's border would swallow a link that is only its head, so the border gives way at both sides.
fn clear_lone_heads(painter: &mut Painter, layout: &DigitLayout, routes: &[Route]) {
    const CLEARING: i32 = 2;
    let is_free = |&point: &Point| layout.is_blank(point) && !routes.iter().any(|route| route.passes(point));
    for route in routes {
        if let [head] = route.segments[..]
            && !head.leaves.is_horizontal()
        {
            let beside = (-CLEARING..=CLEARING).map(|x| head.point.by(x, 0));
            beside.filter(is_free).for_each(|point| painter.print(point, ' ', Style::new()));
        }
    }
}

fn draw_segments(
    painter: &mut Painter,
    layout: &DigitLayout,
    link: Link,
    segments: &[Segment],
    routes: &[Route],
    style: Style,
) {
    let is_earlier = layout.scene.is_earlier(link) || (layout.scene.has_lead() && !link.is_current);
    let line_set = if is_earlier { painter.look.earlier_line(link.kind) } else { painter.look.link(link.kind, true).0 };
    let branches = routes.iter().filter(|other| may_merge(link, other.link));
    let branches: Vec<Segment> = branches.flat_map(|other| other.segments.iter().copied()).collect();
    for segment in segments.iter().filter(|segment| layout.is_open_to_lines(segment.point)) {
        let here = || branches.iter().filter(|other| other.point == segment.point).chain([segment]);
        painter.print(segment.point, line_set.piece(|arm| here().any(|piece| piece.has_arm(arm))), style);
    }
}

/// Brackets the selected candidate. If it has no room at its sides, a caret points at it from below.
fn point_at(painter: &mut Painter, layout: &DigitLayout, routes: &[Route], candidate: Candidate) {
    let Some(home) = layout.point(candidate) else { return };
    let style = painter.look.ink(Tint::Cursor).bold();
    let is_free = |point| layout.is_blank(point) && !routes.iter().any(|route| route.passes(point));
    if is_free(home.by(-1, 0)) && is_free(home.by(1, 0)) {
        let [left, right] = painter.look.glyphs.cursor;
        painter.print(home.by(-1, 0), left, style);
        painter.print(home.by(1, 0), right, style);
    } else if layout.is_blank(home.by(0, 1)) {
        painter.print(home.by(0, 1), '^', style);
    }
}
