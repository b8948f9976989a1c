//! Draws links: solid for strong, and dashed for weak or for a line of sight.

use super::curve::Curve;
use super::diagram::Painter;
use super::routing::Route;
use super::shapes::{Pen, polygon, rounded_hull};
use super::{Colour, Colours, Drawing, Point};
use crate::config::Tint;
use crate::explain::{Highlight, LinkKind};
use crate::grid::Cell;

/// Below this contrast with its cell, a line is lost.
const SWALLOWED: f32 = 2.8;
/// Cells this much brighter or darker than a plain one can swallow a line.
const UNLIKE: f32 = 2.0;

/// How much a link stands out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Prominence {
    Bright,
    /// In the colour of the case that it belongs to.
    OfCase(Tint),
    Earlier,
    /// Behind a verdict, or between faded marks.
    Faded,
}

/// A link's line, on the board or in the legend.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrow {
    pub kind: LinkKind,
    pub curve: Curve,
    pub has_head: bool,
    pub look: Prominence,
    /// The width of a strong link. All other lengths follow from it.
    pub weight: f32,
}

pub(super) fn draw(painter: &mut Painter, routes: &[Route]) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    // A chain recedes behind its newest link, and not behind the lines of sight that end it.
    let has_lead = |is_sight: bool| {
        diagram.scene.has_lead() || (is_sight && routes.iter().any(|Route { link, .. }| link.is_current))
    };
    let has_earlier = routes.iter().any(|Route { link, .. }| !link.is_current);
    let fills: Vec<Colour> = Cell::all().map(|cell| painter.fill(cell)).collect();
    for group in diagram.scene.rings() {
        let spots: Vec<Point> = group.iter().map(|member| diagram.spot(geometry, member)).collect();
        let is_faded = group.iter().all(|member| diagram.scene.is_faded(member));
        draw_group(painter.drawing, &spots, geometry.mark_radius(), is_faded, colours);
    }
    let mut routes: Vec<Route> = routes.iter().copied().filter(|route| route.link.kind != LinkKind::Bond).collect();
    routes.sort_by_key(|Route { link, .. }| {
        ((link.kind == LinkKind::Sight) == diagram.scene.fades_the_chain, link.is_current)
    });
    for Route { link, curve, is_directed } in routes {
        let look = match diagram.scene.highlights.get(&link.from) {
            Some(&shade @ Highlight::Shade(_)) if link.kind == LinkKind::Leads => {
                Prominence::OfCase(Tint::of_highlight(shade))
            }
            _ if link.is_current => Prominence::Bright,
            _ if diagram.scene.is_earlier(link) || link.kind == LinkKind::Leads => Prominence::Faded,
            // Inside a cell a link is too short to show unless it is bright.
            _ if has_lead(link.kind == LinkKind::Sight) && !link.is_inside_a_cell() => Prominence::Earlier,
            _ => Prominence::Bright,
        };
        let share = match look {
            Prominence::Faded => 0.9,
            _ if link.is_inside_a_cell() => 1.0,
            Prominence::Earlier => 0.9,
            _ if link.is_current && (has_earlier || link.kind == LinkKind::Sight) => 1.25,
            _ => 1.0,
        };
        let weight = (geometry.cell * 0.052).max(2.2) * share;
        let paper = |point| geometry.cell_at(point).map_or(colours[Tint::Background], |cell| fills[cell.index()]);
        Arrow { kind: link.kind, curve, has_head: is_directed, look, weight }.draw(painter.drawing, colours, paper);
    }
}

/// How far a group's outline is from its candidates, as a share of a mark's radius.
pub(super) const HALO: f32 = 1.55;

/// One outline round all the candidates of a group.
pub(super) fn draw_group(drawing: &mut Drawing, spots: &[Point], radius: f32, is_faded: bool, colours: &Colours) {
    let ink = colours[Tint::Cell].towards(colours[Tint::Text], if is_faded { 0.4 } else { 0.85 });
    let path = || rounded_hull(spots, radius * HALO);
    drawing.fill(path(), colours[Tint::Background].with_opacity(0.55));
    drawing.stroke(path(), Pen::solid(ink, (radius * 0.15).max(1.0)));
}

impl Arrow {
    /// `paper` is the colour of the cell at a point. Over one that would swallow it, the line changes its shade.
    pub fn draw(self, drawing: &mut Drawing, colours: &Colours, paper: impl Fn(Point) -> Colour) {
        let pen = self.pen(colours);
        let ink = |paper: Colour| match paper.contrast(colours[Tint::Cell]) > UNLIKE
            && pen.colour.contrast(paper) < SWALLOWED
            && !matches!(self.look, Prominence::Faded)
        {
            true => pen.colour.legible_on(paper, 4.5),
            false => pen.colour,
        };
        let head_length =
            (self.weight * if self.kind == LinkKind::Sight { 3.2 } else { 3.7 }).min(self.curve.length() * 0.45);
        let shaft = if self.has_head { self.curve.trimmed(0.0, head_length) } else { self.curve };
        // A casing in the cell's colour parts the line from a digit or another line that it crosses.
        let stretches = shaft.split_by(self.weight, |point| {
            Some(paper(point)).filter(|&paper| paper.contrast(colours[Tint::Cell]) > UNLIKE)
        });
        for (stretch, dark) in stretches {
            let under = dark.unwrap_or(colours[Tint::Cell]);
            drawing.stroke(
                stretch.path(),
                Pen { colour: under.with_opacity(0.7), width: pen.width + self.weight * 0.7, ..pen },
            );
            drawing.stroke(stretch.path(), Pen { colour: dark.map_or(pen.colour, ink), ..pen });
        }
        if self.has_head {
            let along = self.curve.end() - shaft.end();
            let barb = Point::new(along.y, -along.x) * 0.48;
            let base = shaft.end() - along * 0.12;
            drawing.fill(
                polygon([self.curve.end(), base + barb, shaft.end(), base - barb]),
                ink(paper(shaft.end() + along * 0.4)),
            );
        }
    }

    fn pen(self, colours: &Colours) -> Pen {
        let weight = self.weight;
        let colour = |bright, earlier: Tint| match self.look {
            Prominence::Bright => colours[bright],
            Prominence::OfCase(tint) => colours[tint].legible_on(colours[Tint::Cell], 2.6),
            Prominence::Earlier => colours[earlier],
            Prominence::Faded => colours[earlier].towards(colours[Tint::Cell], 0.08),
        };
        match self.kind {
            LinkKind::Weak => {
                // Even the shortest weak link shows a gap.
                let period = (weight * 5.2).min(self.curve.length() * 0.36).max(weight * 2.4);
                let dashes = Some([period * 0.66 - weight * 0.8, period * 0.34 + weight * 0.8]);
                Pen { colour: colour(Tint::WeakLink, Tint::EarlierWeakLink), width: weight * 0.82, dashes }
            }
            LinkKind::Sight => {
                // A scrap or two would not make a line.
                let dashes = Some([weight * 3.2, weight * 1.9]).filter(|_| self.curve.length() > weight * 9.0);
                Pen { colour: colour(Tint::SightLine, Tint::EarlierSightLine), width: weight, dashes }
            }
            LinkKind::Pair | LinkKind::Leads => Pen::solid(colour(Tint::Text, Tint::Dim), weight * 0.85),
            LinkKind::Strong | LinkKind::StrongAsWeak | LinkKind::Bond => {
                Pen::solid(colour(Tint::StrongLink, Tint::EarlierStrongLink), weight)
            }
        }
    }
}
