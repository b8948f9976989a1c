//! The shapes that every picture is made of. They know nothing of Sudoku, nor of any file format.

pub use zeno::Point;
use zeno::{Command, PathBuilder};

use super::Colour;

pub type Path = Vec<Command>;

/// How a line is drawn. Its ends are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash, and of the gap after it.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashes: None }
    }
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    /// Halfway up a digit, at the text's middle if it is centred and else at its left end.
    pub at: Point,
    pub is_centred: bool,
    pub font: Font,
    pub colour: Colour,
    /// An outline behind the letters, which parts them from a line that they lie on.
    pub halo: Option<Pen>,
}

impl Text {
    pub fn centred(words: impl ToString, at: Point, font: Font, colour: Colour) -> Self {
        Self { words: words.to_string(), at, is_centred: true, font, colour, halo: None }
    }

    pub fn from_left(words: impl ToString, at: Point, font: Font, colour: Colour) -> Self {
        Self { is_centred: false, ..Self::centred(words, at, font, colour) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Upright, and on whole pixels, so that its edges are sharp.
    Rectangle {
        corner: Point,
        size: Point,
        colour: Colour,
    },
    Fill {
        path: Path,
        colour: Colour,
    },
    Stroke {
        path: Path,
        pen: Pen,
    },
    Text(Text),
}

/// Shapes on a background, the lowest first. Lengths are in pixels, and y runs down.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub(super) background: Colour,
    pub(super) shapes: Vec<Shape>,
}

impl Drawing {
    pub const fn new(width: usize, height: usize, background: Colour) -> Self {
        Self { width, height, background, shapes: Vec::new() }
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, colour: Colour) {
        self.shapes.push(Shape::Rectangle { corner: rounded(corner), size: rounded(size), colour });
    }

    pub(super) fn fill(&mut self, path: Path, colour: Colour) {
        self.shapes.push(Shape::Fill { path, colour });
    }

    pub(super) fn stroke(&mut self, path: Path, pen: Pen) {
        self.shapes.push(Shape::Stroke { path, pen });
    }

    pub(super) fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }
}

pub fn rounded(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}

pub fn line(from: Point, to: Point) -> Path {
    vec![Command::MoveTo(from), Command::LineTo(to)]
}

pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Path {
    let mut corners = corners.into_iter();
    let start = corners.next().map(Command::MoveTo);
    start.into_iter().chain(corners.map(Command::LineTo)).chain([Command::Close]).collect()
}

pub fn circle(centre: Point, radius: f32) -> Path {
    let mut path = Path::new();
    path.add_circle(centre, radius).close();
    path
}

pub fn rounded_square(centre: Point, half_side: f32, radius: f32) -> Path {
    rounded_rectangle(centre - Point::from(half_side), Point::from(2.0 * half_side), radius)
}

pub fn rounded_rectangle(corner: Point, size: Point, radius: f32) -> Path {
    let mut path = Path::new();
    path.add_round_rect(corner, size.x, size.y, radius, radius);
    path
}

/// The smallest convex shape that keeps this far from all the points.
pub fn rounded_hull(points: &[Point], radius: f32) -> Path {
    const SIDES: u8 = 48;
    // Each way, the outline lies beyond the point that reaches furthest that way.
    let corner = |side: u8| {
        let angle = (f32::from(side) + 0.5) * std::f32::consts::TAU / f32::from(SIDES);
        let way = Point::new(angle.cos(), angle.sin());
        points.iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).map(|&furthest| furthest + way * radius)
    };
    polygon((0..SIDES).filter_map(corner))
}
