//! The board as a picture, for terminals that show images and for sharing.

mod export;
mod layout;
mod photo;
#[cfg(test)]
mod tests;
mod view;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;

pub use export::page;
pub use layout::stage;
pub use view::colours;

use super::board::{BoardView, Hit};
use super::look::{self, Look};
use crate::config::Tint;
use crate::drawing::{Colour, Colours, Drawing, Geometry, Legend, Point};
use crate::explain::Scene;

/// Sixel paints six rows of pixels at a time, so as many as five at the foot of a picture may be left out.
const SPARE_PIXELS: f32 = 5.0;

/// What drawing a picture needs to know of the terminal and the theme.
#[derive(Clone, Debug)]
pub struct PictureStyle {
    /// The size of a character, in pixels.
    pub character: Size,
    /// Whether the place of a click comes in pixels, and not in characters.
    pub has_pixel_mouse: bool,
    pub colours: Colours,
}

/// A drawing, and the characters whose place it takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub area: Rect,
    pub drawing: Drawing,
    /// The part where text lies over it, if any does.
    pub covered: Option<Rect>,
}

/// Where the mouse was clicked.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub character: Position,
    /// None if the terminal reports only the character.
    pub pixel: Option<Position>,
}

impl Pointer {
    /// For a place as the terminal reports it.
    pub fn new(place: Position, style: Option<&PictureStyle>) -> Self {
        match style.filter(|style| style.has_pixel_mouse) {
            Some(PictureStyle { character, .. }) => Self {
                character: Position::new(place.x / character.width, place.y / character.height),
                pixel: Some(place),
            },
            None => Self { character: place, pixel: None },
        }
    }
}

impl PictureStyle {
    fn pixels(&self, size: Size) -> Point {
        let Size { width, height } = self.character;
        Point::new(f32::from(size.width) * f32::from(width), f32::from(size.height) * f32::from(height))
    }

    fn corner(&self, position: Position) -> Point {
        self.pixels(Size::new(position.x, position.y))
    }

    fn blank(&self, area: Rect) -> Picture {
        let size = self.pixels(area.as_size());
        Picture {
            area,
            covered: None,
            drawing: Drawing::new(size.x as usize, size.y as usize, self.colours[Tint::Background]),
        }
    }

    /// Within a picture that fills the area.
    pub fn geometry(&self, area: Rect) -> Geometry {
        let size = self.pixels(area.as_size());
        Geometry::fit(Point::ZERO, size.x.min((size.y / 6.0).floor() * 6.0))
    }

    pub fn board(&self, board: &BoardView, area: Rect) -> Picture {
        let mut picture = self.blank(area);
        view::diagram(board).draw(&mut picture.drawing, self.geometry(area), &self.colours);
        picture
    }

    /// What is under the pointer, when the board is drawn in the area.
    pub fn hit(&self, board: &BoardView, area: Rect, pointer: Pointer) -> Option<Hit> {
        let half_character = self.pixels(Size::new(1, 1)) / 2.0;
        let (point, slack) = match pointer.pixel {
            Some(pixel) => (Point::new(pixel.x.into(), pixel.y.into()), Point::ZERO),
            None => (self.corner(pointer.character) + half_character, half_character / 2.0),
        };
        let point = point - self.corner(area.as_position());
        let diagram = view::diagram(board);
        let geometry = self.geometry(area);
        let cell = diagram.fitted(geometry).cell_at(point)?;
        Some(Hit { cell, digit: diagram.digit_at(geometry, cell, point, slack) })
    }

    /// The scene's legend at the foot of the panel, if it has one that fits in so many rows.
    pub fn legend(&self, scene: &Scene, has_dots: bool, look: &Look, panel: Rect, most_rows: u16) -> Option<Picture> {
        let line = self.pixels(Size::new(panel.width, 1));
        let lines = usize::from(panel.height / 4).max(3);
        let legend = Legend::new(&view::legend(scene, has_dots, look), line.x, (line.y * 0.92).round(), lines);
        // A little more parts it from the text above.
        let rows = ((legend.height() + SPARE_PIXELS) / line.y + 0.3).ceil() as u16;
        if legend.height() == 0.0 || rows > most_rows {
            return None;
        }
        let mut picture = self.blank(Rect { y: panel.bottom() - rows, height: rows, ..panel });
        let top = picture.drawing.height as f32 - SPARE_PIXELS - legend.height();
        legend.draw(&mut picture.drawing, Point::new(0.0, top), &self.colours);
        Some(picture)
    }

    /// Makes room in the picture for whatever was drawn over it, such as a box.
    pub fn cut_out(&self, picture: &mut Picture, buffer: &mut Buffer) {
        let origin = self.corner(picture.area.as_position());
        for position in picture.area.positions() {
            let cell = &mut buffer[position];
            if !is_reserved(cell) {
                let here = Rect::new(position.x, position.y, 1, 1);
                picture.covered = Some(picture.covered.map_or(here, |covered| covered.union(here)));
                cell.modifier.remove(Modifier::HIDDEN);
                let paper = look::rgb(cell.bg).map_or(self.colours[Tint::Background], Colour::opaque);
                picture.drawing.rectangle(self.corner(position) - origin, self.pixels(Size::new(1, 1)), paper);
            }
        }
    }
}

impl Picture {
    /// Marks its characters as hidden blanks. They differ from all text, so they are written once when the picture
    /// comes, never while it stays, and again when it goes, which wipes it off.
    pub fn reserve(&self, buffer: &mut Buffer) {
        for position in self.area.positions() {
            buffer[position].reset();
            buffer[position].modifier = Modifier::HIDDEN;
        }
    }
}

/// Whether a picture shows in this character's place.
pub fn is_reserved(cell: &Cell) -> bool {
    cell.modifier.contains(Modifier::HIDDEN) && cell.symbol() == " "
}
