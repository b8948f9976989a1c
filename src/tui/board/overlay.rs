//! What goes between the digits: links, and then the signs of candidates and cells.

use ratatui::style::Style;

use super::canvas::Canvas;
use super::geometry::{CELL_WIDTH, Scale, Sheet, Spot};
use super::plan::{Plan, Print};
use super::router::{self, Route};
use super::{BoardView, lines};
use crate::config::Tint;
use crate::explain::{Link, LinkKind, Scene};
use crate::grid::{Candidate, Cell};
use crate::tui::look::{Heading, Pen};

/// How much is lost by drawing over a spot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    Line,
    Arrowhead,
    Fixed,
}

struct Overlay<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    plan: &'a Plan,
    claims: Sheet<Claim>,
}

/// Draws the scene's links and signs, and `pairs`, which are links without a direction.
pub(super) fn draw(canvas: &mut Canvas, view: &BoardView, scene: &Scene, plan: &Plan, pairs: &[Link]) {
    let mut routes = router::route(plan, &[&lines(scene), pairs].concat());
    // Where two cross, the current one is on top.
    routes.sort_by_key(|route| route.link.is_current);
    let look = canvas.look;
    let mut overlay = Overlay { canvas, plan, claims: Sheet::new(plan.scale, Claim::None) };
    // Links recede only behind a current one. Without colour that makes them as faint as the grid, which is too much
    // when only lines of sight are new.
    let has_colour = look.fill(Tint::StrongLink).is_some();
    let has_lead =
        routes.iter().any(|Route { link, .. }| link.is_current && (has_colour || link.kind != LinkKind::Sight));
    for route in &routes {
        let is_directed = route.link.kind != LinkKind::Bond && !pairs.contains(&route.link);
        let (pen, style) = look.link(route.link.kind, route.link.is_current || !has_lead);
        // A bond takes the colour of its group.
        let group = scene.highlights.get(&route.link.from).filter(|_| route.link.kind == LinkKind::Bond);
        let style = group.and_then(|&mark| look.highlight(mark).bg).map_or(style, |colour| style.fg(colour));
        overlay.draw_route(route, pen, style, is_directed);
    }
    if let Some(candidate) = view.selected {
        overlay.point_at(candidate);
    }
    for (&candidate, &mark) in &scene.highlights {
        if let Some((sign, style)) = look.sign(mark) {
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
    fn claim(&self, spot: Spot) -> Claim {
        if self.plan.prints.get(spot) == Some(&Print::Blank) { self.claims[spot] } else { Claim::Fixed }
    }

    fn put(&mut self, spot: Spot, symbol: char, style: Style, claim: Claim) {
        self.claims[spot] = claim;
        self.canvas.print(spot, symbol, style);
    }

    fn draw_route(&mut self, Route { link, stitches }: &Route, pen: Pen, style: Style, is_directed: bool) {
        let look = self.canvas.look;

        // One character cannot show both kind and direction. While the link is current, the text gives its kind.
        let head = stitches.last().filter(|_| is_directed && (stitches.len() > 1 || link.is_current));
        for stitch in stitches {
            if Some(stitch) == head {
                self.put(stitch.spot, look.glyphs.arrowheads[stitch.leaves as usize], style, Claim::Arrowhead);
            } else if self.claim(stitch.spot) <= Claim::Line {
                let piece = pen.piece(|arm| arm == stitch.leaves || arm == stitch.arrives.reversed());
                self.put(stitch.spot, piece, style, Claim::Line);
            }
        }
    }

    /// Puts a sign beside its candidate: after it if possible, and where no other digit could be taken to own it.
    fn sign(&mut self, candidate: Candidate, sign: char, style: Style) {
        let Some(home) = self.plan.spot(candidate) else { return };
        let is_misleading = |side: Heading| {
            let beyond = self.plan.prints.get(home.step(side).step(side));
            let is_in_another_slot = self.plan.scale == Scale::Large && !side.is_level();
            is_in_another_slot || (side != Heading::Right && matches!(beyond, Some(Print::Candidate(_))))
        };
        let has_room = |side: &Heading| match self.claim(home.step(*side)) {
            Claim::Fixed => false,
            // Where colour says it too, a sign is not worth a gap in a link or a place outside the cell.
            claim => self.canvas.look.needs_signs || (claim == Claim::None && side.is_level()),
        };
        let side = [Heading::Right, Heading::Left, Heading::Down, Heading::Up]
            .into_iter()
            .filter(has_room)
            .min_by_key(|&side| (self.claim(home.step(side)), is_misleading(side)));
        if let Some(side) = side {
            self.put(home.step(side), sign, style, Claim::Fixed);
        }
    }

    /// Puts a badge in a corner of its cell, or failing that in the gutter above.
    fn badge(&mut self, cell: Cell, badge: char, style: Style) {
        let (corner, right, low) = (self.plan.scale.corner(cell), CELL_WIDTH - 1, self.plan.scale.cell_height() - 1);
        let spots = [(0, 0), (right, 0), (0, low), (right, low), (0, -1), (right, -1)].map(|(x, y)| corner.by(x, y));
        let spot =
            spots.into_iter().filter(|&spot| self.claim(spot) < Claim::Fixed).min_by_key(|&spot| self.claim(spot));
        if let Some(spot) = spot {
            self.put(spot, badge, style, Claim::Fixed);
        }
    }

    /// Brackets the selected candidate. If it has no room at its sides, a caret points at it from below.
    fn point_at(&mut self, candidate: Candidate) {
        let Some(home) = self.plan.spot(candidate) else { return };
        let [left, right] = self.canvas.look.glyphs.cursor;
        let brackets = [(home.by(-1, 0), left), (home.by(1, 0), right)];
        let has_room = brackets.iter().all(|&(spot, _)| self.claim(spot) == Claim::None);
        let caret = [(home.by(0, 1), '^')];
        for &(spot, symbol) in if has_room { &brackets[..] } else { &caret } {
            if self.claim(spot) <= Claim::Line {
                self.put(spot, symbol, self.canvas.look.ink(Tint::Cursor).bold(), Claim::Line);
            }
        }
    }
}
