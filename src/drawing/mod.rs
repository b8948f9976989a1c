//! The board as a picture. One list of shapes serves the screen, the SVG export and the PNG export.
//!
//! A [`Diagram`] says what to show, and a [`Geometry`] where. They give a [`Drawing`], which is then either written
//! as SVG, or turned into a [`Raster`] and reduced to an [`Indexed`] image for PNG and Sixel.

mod branches;
mod cells;
mod colour;
mod curve;
mod diagram;
mod digits;
mod font;
mod geometry;
mod indexed;
mod legend;
mod letters;
mod links;
mod marks;
mod page;
mod raster;
mod routing;
mod shapes;
mod slots;
mod svg;
mod tags;
#[cfg(test)]
mod tests;

pub use colour::{Colour, Colours};
pub use diagram::Diagram;
pub use geometry::Geometry;
pub use indexed::{Fidelity, Indexed};
pub use legend::{Legend, LegendEntry, Sample};
pub use page::Page;
pub use raster::{PixelRect, Raster};
pub use shapes::{Drawing, Point};
pub use slots::{MIDDLE, slots};
