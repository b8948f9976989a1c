//! The shape behind a marked candidate. Each meaning has a shape as well as a colour of its own.

use super::shapes::{Font, Path, Pen, Text, circle, line, polygon, rounded_square};
use super::{Colour, Colours, Drawing, Point};
use crate::config::Tint;
use crate::explain::{Highlight, Shade};
use crate::grid::Digit;

/// A highlight, on the board or in the legend.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub highlight: Highlight,
    pub digit: Option<Digit>,
    pub centre: Point,
    pub radius: f32,
    /// What it lies on.
    pub paper: Colour,
    pub is_faded: bool,
    /// From its centre to its cross, if it has one, in radii.
    pub shoulder: Point,
}

impl Mark {
    /// Where a cross can stand, the usual place first.
    pub const SHOULDERS: [Point; 4] =
        [Point::new(0.85, -0.8), Point::new(-0.85, -0.8), Point::new(0.85, 0.8), Point::new(-0.85, 0.8)];

    pub fn draw(self, drawing: &mut Drawing, colours: &Colours) {
        let Self { highlight, centre, radius, paper, .. } = self;
        // Red is dark to begin with.
        let fading = if highlight == Highlight::Off { 0.4 } else { 0.55 };
        let full = colours[Tint::of_highlight(highlight)];
        let faded = full.towards(colours[Tint::Cell], fading);
        // On a cell of its own hue, a faded mark would vanish.
        let is_faded = self.is_faded
            && (paper == colours[Tint::Cell]
                || faded.contrast(paper) > 1.5
                || matches!(highlight, Highlight::Shade(_)));
        let colour = if is_faded { faded } else { full };
        // An edge parts it from a neighbour, and from a cell that is nearly as bright as it is.
        let edge = if colour.contrast(paper) < 2.0 && !is_faded {
            paper.ink().towards(paper, if paper.is_light() { 0.5 } else { 0.0 })
        } else {
            paper
        };
        drawing.stroke(self.outline(), Pen::solid(edge, radius * if edge == paper { 0.2 } else { 0.3 }));
        if highlight == Highlight::Placed {
            drawing.stroke(circle(centre, radius * 1.28), Pen::solid(colour, radius * 0.16));
        }
        drawing.fill(self.outline(), colour);
        if let Some(digit) = self.digit {
            drawing.text(Text::centred(digit, centre, Font::bold(radius * 1.6), colour.ink()));
        }
        if highlight == Highlight::Eliminated {
            // A cross through a digit this small would leave neither readable.
            let shoulder = centre + self.shoulder * radius;
            let arms = [[1.0, 1.0], [1.0, -1.0]].map(|arm| Point::from(arm) * (radius * 0.29));
            let cross = arms.into_iter().flat_map(|arm| line(shoulder - arm, shoulder + arm)).collect();
            drawing.fill(circle(shoulder, radius * 0.64), colours[Tint::Off]);
            drawing.stroke(cross, Pen::solid(colours[Tint::Off].ink(), radius * 0.18));
        }
    }

    fn outline(self) -> Path {
        let Self { centre, radius, .. } = self;
        let corners =
            |corners: &[[f32; 2]]| polygon(corners.iter().map(|&corner| centre + Point::from(corner) * radius));
        // Which way it points: down for 1, and up for -1.
        let shield =
            |y: f32| corners(&[[-0.9, -0.88 * y], [0.9, -0.88 * y], [0.9, 0.5 * y], [0.0, 1.25 * y], [-0.9, 0.5 * y]]);
        let wedge = |y: f32| corners(&[[-1.15, -0.9 * y], [1.15, -0.9 * y], [0.62, 0.95 * y], [-0.62, 0.95 * y]]);
        match self.highlight {
            Highlight::On | Highlight::Placed => circle(centre, radius),
            Highlight::Eliminated => rounded_square(centre, radius * 0.95, radius * 0.3),
            Highlight::Off => rounded_square(centre, radius * 0.9, radius * 0.14),
            Highlight::OneOf => corners(&[[0.0, -1.34], [1.24, 0.0], [0.0, 1.34], [-1.24, 0.0]]),
            Highlight::Pattern => rounded_square(centre, radius * 0.92, radius * 0.55),
            Highlight::Extra => {
                corners(&[[-1.15, 0.0], [-0.6, -0.95], [0.6, -0.95], [1.15, 0.0], [0.6, 0.95], [-0.6, 0.95]])
            }
            Highlight::Shade(Shade::Blue) => shield(-1.0),
            Highlight::Shade(Shade::Orange) => shield(1.0),
            Highlight::Shade(Shade::Pink) => wedge(-1.0),
            Highlight::Shade(Shade::Teal) => wedge(1.0),
        }
    }
}
