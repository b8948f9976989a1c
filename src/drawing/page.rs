//! A picture to share: the board, with a title above it and its legend and words below.

use super::shapes::{Font, Text};
use super::{Colours, Diagram, Drawing, Fidelity, Geometry, Indexed, Legend, LegendEntry, Point, Raster, svg};
use crate::config::Tint;

const BOARD: f32 = 760.0;
const MARGIN: f32 = 20.0;
const TOP: f32 = 60.0;
const LINE_HEIGHT: f32 = 22.0;
const LEGEND_LINES: usize = 6;
const TITLE_SIZE: f32 = 24.0;
const CAPTION: Font = Font::regular(18.0);

/// A finished picture that needs no other file.
#[derive(Clone, Debug)]
pub struct Page {
    title: String,
    caption: String,
    drawing: Drawing,
}

impl Page {
    pub fn new(diagram: &Diagram, legend: &[LegendEntry], title: &str, caption: &str, colours: &Colours) -> Self {
        let geometry = Geometry::fit(Point::new(MARGIN / 2.0, TOP), BOARD);
        let left = geometry.origin.x;
        let mut drawing = Drawing::new((BOARD + 2.0 * MARGIN) as usize, 0, colours[Tint::Background]);
        let title_size = TITLE_SIZE.min(geometry.side() / Font::bold(1.0).width(title));
        drawing.text(Text::from_left(title, Point::new(left, TOP * 0.6), Font::bold(title_size), colours[Tint::Text]));
        diagram.draw(&mut drawing, geometry, colours);

        let mut y = TOP + BOARD + MARGIN / 2.0;
        let legend = Legend::new(legend, geometry.side(), LINE_HEIGHT, LEGEND_LINES);
        legend.draw(&mut drawing, Point::new(left, y), colours);
        y += legend.height();
        for line in CAPTION.wrap(caption, geometry.side()) {
            y += CAPTION.size * 1.45;
            drawing.text(Text::from_left(line, Point::new(left, y), CAPTION, colours[Tint::Text]));
        }
        drawing.height = (y + 1.5 * MARGIN) as usize;
        Self { title: title.to_owned(), caption: caption.to_owned(), drawing }
    }

    pub fn svg(&self) -> String {
        svg::write(&self.drawing, &self.title, &self.caption)
    }

    pub fn png(&self) -> Vec<u8> {
        let raster = Raster::new(&self.drawing);
        Indexed::new(&raster, raster.whole(), Fidelity::BEST).png()
    }
}
