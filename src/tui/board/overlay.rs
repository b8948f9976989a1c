//! What goes between the digits: links, and then the signs of candidates and cells.

use ratatui::style::Style;

use super::digit_layout::{DigitLayout, Occupant};
use super::geometry::{CELL_WIDTH, Point, PointMap, Scale};
use super::painter::Painter;
use super::router::{self, Route};
use super::{BoardView, lines};
use crate::config::Tint;
use crate::explain::{Link, LinkKind, Scene};
use crate::grid::{Candidate, Cell};
use crate::tui::look::{Direction, LineSet};

/// How much is lost by drawing over a point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    Line,
    Arrowhead,
    Fixed,
}

struct Overlay<'a, 'b> {
    painter: &'a mut Painter<'b>,
    digit_layout: &'a DigitLayout,
    claims: PointMap<Claim>,
}

/// Draws the scene's links and signs, and `pairs`, which are links without a direction.
pub(super) fn draw(painter: &mut Painter, view: &BoardView, scene: &Scene, digit_layout: &DigitLayout, pairs: &[Link]) {
    let mut routes = router::route(digit_layout, &[&lines(scene), pairs].concat());
    // Where two cross, the current one is on top.
    routes.sort_by_key(|route| route.link.is_current);
    let look = painter.look;
    let mut overlay = Overlay { painter, digit_layout, claims: PointMap::new(digit_layout.scale, Claim::None) };
    // Links recede only behind a current one. Without colour that makes them as faint as the grid, which is too much
    // when only lines of sight are new.
    let has_colour = look.fill(Tint::StrongLink).is_some();
    let has_lead =
        routes.iter().any(|Route { link, .. }| link.is_current && (has_colour || link.kind != LinkKind::Sight));
    for route in &routes {
        let is_directed = route.link.kind != LinkKind::Bond && !pairs.contains(&route.link);
        let (line_set, style) = look.link(route.link.kind, route.link.is_current || !has_lead);
        // A bond takes the colour of its group.
        let group = scene.highlights.get(&route.link.from).filter(|_| route.link.kind == LinkKind::Bond);
        let style = group.and_then(|&highlight| look.highlight(highlight).bg).map_or(style, |colour| style.fg(colour));
        overlay.draw_route(route, line_set, style, is_directed);
    }
    if let Some(candidate) = view.selected {
        overlay.point_at(candidate);
    }
    for (&candidate, &highlight) in &scene.highlights {
        if let Some((sign, style)) = look.sign(highlight) {
            overlay.sign(candidate, sign, style);
        }
    }
    for (&cell, &role) in &scene.roles {
        if let Some(badge) = look.badge(role) {
            overlay.badge(cell, badge, look.title);
        }
    }
    for cell in (view.wrong & view.board.open()).iter() {
        overlay.badge(cell, '!', look.title);
    }
}

impl Overlay<'_, '_> {
    fn claim(&self, point: Point) -> Claim {
        if self.digit_layout.occupants.get(point) == Some(&Occupant::Blank) { self.claims[point] } else { Claim::Fixed }
    }

    fn put(&mut self, point: Point, symbol: char, style: Style, claim: Claim) {
        self.claims[point] = claim;
        self.painter.print(point, symbol, style);
    }

    fn draw_route(&mut self, Route { link, segments }: &Route, line_set: LineSet, style: Style, is_directed: bool) {
        let look = self.painter.look;

        // One character cannot show both kind and direction. While the link is current, the text gives its kind.
        let head = segments.last().filter(|_| is_directed && (segments.len() > 1 || link.is_current));
        for segment in segments {
            if Some(segment) == head {
                self.put(segment.point, look.glyphs.arrowheads[segment.leaves as usize], style, Claim::Arrowhead);
            } else if self.claim(segment.point) <= Claim::Line {
                let piece = line_set.piece(|arm| arm == segment.leaves || arm == segment.arrives.reversed());
                self.put(segment.point, piece, style, Claim::Line);
            }
        }
    }

    /// Puts a sign beside its candidate: after it if possible, and where no other digit could be taken to own it.
    fn sign(&mut self, candidate: Candidate, sign: char, style: Style) {
        let Some(home) = self.digit_layout.point(candidate) else { return };
        let is_misleading = |side: Direction| {
            let beyond = self.digit_layout.occupants.get(home.step(side).step(side));
            let is_in_another_slot = self.digit_layout.scale == Scale::Large && !side.is_horizontal();
            is_in_another_slot || (side != Direction::Right && matches!(beyond, Some(Occupant::Candidate(_))))
        };
        let has_room = |side: &Direction| match self.claim(home.step(*side)) {
            Claim::Fixed => false,
            // Where colour says it too, a sign is not worth a gap in a link or a place outside the cell.
            claim => self.painter.look.needs_signs || (claim == Claim::None && side.is_horizontal()),
        };
        let side = [Direction::Right, Direction::Left, Direction::Down, Direction::Up]
            .into_iter()
            .filter(has_room)
            .min_by_key(|&side| (self.claim(home.step(side)), is_misleading(side)));
        if let Some(side) = side {
            self.put(home.step(side), sign, style, Claim::Fixed);
        }
    }

    /// Puts a badge in a corner of its cell, or failing that in the gutter above.
    fn badge(&mut self, cell: Cell, badge: char, style: Style) {
        let (corner, right, low) =
            (self.digit_layout.scale.corner(cell), CELL_WIDTH - 1, self.digit_layout.scale.cell_height() - 1);
        let points = [(0, 0), (right, 0), (0, low), (right, low), (0, -1), (right, -1)].map(|(x, y)| corner.by(x, y));
        let point =
            points.into_iter().filter(|&point| self.claim(point) < Claim::Fixed).min_by_key(|&point| self.claim(point));
        if let Some(point) = point {
            self.put(point, badge, style, Claim::Fixed);
        }
    }

    /// Brackets the selected candidate. If it has no room at its sides, a caret points at it from below.
    fn point_at(&mut self, candidate: Candidate) {
        let Some(home) = self.digit_layout.point(candidate) else { return };
        let [left, right] = self.painter.look.glyphs.cursor;
        let brackets = [(home.by(-1, 0), left), (home.by(1, 0), right)];
        let has_room = brackets.iter().all(|&(point, _)| self.claim(point) == Claim::None);
        let caret = [(home.by(0, 1), '^')];
        for &(point, symbol) in if has_room { &brackets[..] } else { &caret } {
            if self.claim(point) <= Claim::Line {
                self.put(point, symbol, self.painter.look.ink(Tint::Cursor).bold(), Claim::Line);
            }
        }
    }
}
