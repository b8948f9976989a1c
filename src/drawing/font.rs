//! The outlines and widths of letters. The font is DejaVu Sans, which is compiled in.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use zeno::Command;

use super::Point;
use super::shapes::{Font, Path, Text};

/// The height of a digit, as a share of the font's size.
const DIGIT_HEIGHT: f32 = 0.73;

static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|file| Face::parse(file, 0).expect("the built-in font is sound"))
});

impl Font {
    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.is_bold)]
    }

    fn scale(self) -> f32 {
        self.size / f32::from(self.face().units_per_em())
    }

    /// Glyph 0 is the font's sign for a character that it lacks.
    fn glyph(self, symbol: char) -> GlyphId {
        self.face().glyph_index(symbol).unwrap_or(GlyphId(0))
    }

    pub(super) fn advance(self, symbol: char) -> f32 {
        self.face().glyph_hor_advance(self.glyph(symbol)).map_or(0.0, |advance| f32::from(advance) * self.scale())
    }

    pub(super) fn width(self, words: &str) -> f32 {
        words.chars().map(|symbol| self.advance(symbol)).sum()
    }

    /// Breaks at spaces into lines no wider than this.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().filter(|line| self.width(line) + self.advance(' ') + self.width(word) <= width) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// The shape of a character whose baseline starts at `origin`.
    pub(super) fn outline(self, symbol: char, origin: Point) -> Path {
        let mut tracer = Tracer { path: Path::new(), origin, scale: self.scale() };
        self.face().outline_glyph(self.glyph(symbol), &mut tracer);
        tracer.path
    }
}

impl Text {
    /// On a whole pixel, which keeps the feet of small digits sharp.
    pub(super) fn baseline(&self) -> f32 {
        (self.at.y + self.font.size * DIGIT_HEIGHT / 2.0).round()
    }
}

struct Tracer {
    path: Path,
    origin: Point,
    scale: f32,
}

impl Tracer {
    /// A font's y runs up.
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(x, -y) * self.scale
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo(self.point(x1, y1), self.point(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo(self.point(x1, y1), self.point(x2, y2), self.point(x, y)));
    }

    fn close(&mut self) {
        self.path.push(Command::Close);
    }
}
