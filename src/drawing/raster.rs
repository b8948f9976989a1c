//! Turns a drawing into pixels.

use std::collections::HashMap;

use zeno::{Cap, Command, Fill, Join, Mask, Placement, Stroke, Style};

use super::curve::Curve;
use super::shapes::{Path, Pen, Shape, Text};
use super::{Colour, Drawing, Point};

/// A letter may start at so many places within a pixel.
const SUBPIXELS: f32 = 4.0;

/// Text with less contrast than this is faint.
const FAINT: f32 = 3.2;

/// Part of a raster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// Pixels in rows, each as `0xRRGGBB`.
pub struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
    /// Whether faint text has hard edges.
    is_thrifty: bool,
}

/// How much of each pixel in a box a shape covers.
struct Coverage {
    alphas: Vec<u8>,
    place: Placement,
}

/// A board repeats nine digits in a few sizes, so each is traced once.
#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    symbol: char,
    size_bits: u32,
    is_bold: bool,
    subpixel: u8,
    halo_width_bits: Option<u32>,
    is_hard: bool,
}

impl Coverage {
    /// Of the path's inside, or with a pen of its line.
    fn new(path: &Path, pen: Option<Pen>) -> Self {
        let dashes = pen.and_then(|pen| pen.dashes);
        let dashes = dashes.as_ref().map_or(&[][..], |dashes| dashes);
        let stroke =
            |pen: Pen| Style::Stroke(*Stroke::new(pen.width).cap(Cap::Round).join(Join::Round).dash(dashes, 0.0));
        let flat = (!dashes.is_empty()).then(|| flattened(path));
        let (alphas, place) =
            Mask::new(flat.as_ref().unwrap_or(path)).style(pen.map_or(Style::Fill(Fill::NonZero), stroke)).render();
        Self { alphas, place }
    }
}

/// The path with its curves as short lines. zeno's dashes skip a stretch of a curve where it turns upright or level.
fn flattened(path: &Path) -> Path {
    const STEP: f32 = 6.0;
    let mut flat = Path::new();
    let mut at = Point::ZERO;
    for &command in path {
        match command {
            Command::CurveTo(first, second, end) => {
                flat.extend(Curve([at, first, second, end]).points(STEP).chain([end]).map(Command::LineTo));
            }
            other => flat.push(other),
        }
        if let Command::MoveTo(end) | Command::LineTo(end) | Command::QuadTo(_, end) | Command::CurveTo(.., end) =
            command
        {
            at = end;
        }
    }
    flat
}

impl Raster {
    pub fn new(drawing: &Drawing) -> Self {
        Self::paint(drawing, false)
    }

    /// With hard edges on faint text, where smoothing hardly shows but doubles its cost in Sixel.
    pub fn thrifty(drawing: &Drawing) -> Self {
        Self::paint(drawing, true)
    }

    fn paint(drawing: &Drawing, is_thrifty: bool) -> Self {
        let Drawing { width, height, background, .. } = *drawing;
        let mut raster = Self { width, height, pixels: vec![packed(background); width * height], is_thrifty };
        let mut glyphs = HashMap::new();
        for shape in &drawing.shapes {
            match shape {
                Shape::Rectangle { corner, size, colour } => raster.rectangle(*corner, *size, *colour),
                Shape::Fill { path, colour } => raster.cover(&Coverage::new(path, None), Point::ZERO, *colour),
                Shape::Stroke { path, pen } => raster.cover(&Coverage::new(path, Some(*pen)), Point::ZERO, pen.colour),
                Shape::Text(text) => {
                    if text.halo.is_some() {
                        raster.text(text, text.halo, &mut glyphs);
                    }
                    raster.text(text, None, &mut glyphs);
                }
            }
        }
        raster
    }

    pub const fn whole(&self) -> PixelRect {
        PixelRect { x: 0, y: 0, width: self.width, height: self.height }
    }

    pub fn rows(&self, part: PixelRect) -> impl Iterator<Item = &[u32]> {
        (part.y..part.y + part.height).map(move |y| &self.pixels[y * self.width + part.x..][..part.width])
    }

    fn rectangle(&mut self, corner: Point, size: Point, colour: Colour) {
        let span =
            |from: f32, length: f32, most: usize| (from as usize).min(most)..((from + length) as usize).min(most);
        let columns = span(corner.x, size.x, self.width);
        for y in span(corner.y, size.y, self.height) {
            let row = &mut self.pixels[y * self.width..][columns.clone()];
            if colour.alpha == u8::MAX {
                row.fill(packed(colour));
            } else {
                row.iter_mut().for_each(|pixel| blend(pixel, colour, u8::MAX));
            }
        }
    }

    fn cover(&mut self, Coverage { alphas, place }: &Coverage, shift: Point, colour: Colour) {
        let left = place.left + shift.x as i32;
        let hidden = (-left).max(0) as usize;
        let start = (left.max(0) as usize).min(self.width);
        for (y, alphas) in (place.top + shift.y as i32..).zip(alphas.chunks((place.width as usize).max(1))) {
            let Some(y) = usize::try_from(y).ok().filter(|&y| y < self.height) else { continue };
            let row = &mut self.pixels[y * self.width..][start..self.width];
            // Most of the box round a long link is empty, and is skipped in blocks.
            for (pixels, alphas) in row.chunks_mut(32).zip(alphas[hidden.min(alphas.len())..].chunks(32)) {
                if alphas != &[0; 32][..alphas.len()] {
                    pixels.iter_mut().zip(alphas).for_each(|(pixel, &alpha)| blend(pixel, colour, alpha));
                }
            }
        }
    }

    fn colour_at(&self, point: Point) -> Option<Colour> {
        let [_, rgb @ ..] = self.pixels.get(point.y as usize * self.width + point.x as usize)?.to_be_bytes();
        Some(Colour::opaque(rgb))
    }

    /// Draws the letters, or with a pen their outlines.
    fn text(&mut self, text: &Text, pen: Option<Pen>, glyphs: &mut HashMap<GlyphKey, Coverage>) {
        let font = text.font;
        let is_hard =
            self.is_thrifty && self.colour_at(text.at).is_some_and(|paper| paper.contrast(text.colour) < FAINT);
        let mut x = text.at.x - if text.is_centred { font.width(&text.words) / 2.0 } else { 0.0 };
        for symbol in text.words.chars() {
            let subpixel = (x.rem_euclid(1.0) * SUBPIXELS) as u8;
            let halo_width_bits = pen.map(|pen| pen.width.to_bits());
            let key = GlyphKey {
                symbol,
                size_bits: font.size.to_bits(),
                is_bold: font.is_bold,
                subpixel,
                halo_width_bits,
                is_hard,
            };
            let origin = Point::new(f32::from(subpixel) / SUBPIXELS, 0.0);
            let glyph = glyphs.entry(key).or_insert_with(|| {
                let mut coverage = Coverage::new(&font.outline(symbol, origin), pen);
                if is_hard {
                    coverage.alphas.iter_mut().for_each(|alpha| *alpha = if *alpha >= 112 { u8::MAX } else { 0 });
                }
                coverage
            });
            self.cover(glyph, Point::new(x.floor(), text.baseline()), pen.map_or(text.colour, |pen| pen.colour));
            x += font.advance(symbol);
        }
    }
}

const fn packed(Colour { rgb: [red, green, blue], .. }: Colour) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn blend(pixel: &mut u32, colour: Colour, coverage: u8) {
    // From 0 to 256, so that a shift divides.
    let share = (u32::from(coverage) * u32::from(colour.alpha) * 257 + 32_768) / 65_280;
    // Red and blue are far enough apart to be worked out in one multiplication.
    let mix = |mask: u32| (((packed(colour) & mask) * share + (*pixel & mask) * (256 - share)) >> 8) & mask;
    *pixel = mix(0xff_00ff) | mix(0xff00);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::curve::Bend;

    #[test]
    fn a_dashed_curve_has_no_gap_longer_than_its_own() {
        let pen = Pen { dashes: Some([6.0, 6.0]), ..Pen::solid(Colour::opaque([0; 3]), 3.0) };
        for (shift, depth) in
            (0..12).flat_map(|shift| (1..12).map(move |depth| (shift as f32 * 3.0, depth as f32 * 5.0)))
        {
            let bend = Bend { depth, insets: [0.14, 0.14] };
            let curve = Curve::new(Point::new(200.0, 700.0), Point::new(190.0 + shift, 100.0), bend);
            let Coverage { alphas, place } = Coverage::new(&curve.path(), Some(pen));
            let is_inked = |point: Point| {
                let [x, y] = [point.x as i32 - place.left, point.y as i32 - place.top];
                alphas.get((y * place.width as i32 + x) as usize).is_some_and(|&alpha| alpha > 0)
            };
            let inked: Vec<bool> = curve.points(1.0).map(is_inked).collect();
            assert!(inked.windows(20).all(|stretch| stretch.contains(&true)), "{shift} {depth}");
        }
    }
}
