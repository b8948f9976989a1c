//! Reduces pixels to a palette, which Sixel needs and which makes a PNG a third of the size.
//!
//! A board is a few flat colours and the blends along their edges. The flat ones are kept exactly. Of the blends, the
//! commonest are kept unless the palette has one like them, and the rest take their nearest. There is no dithering.

use super::{PixelRect, Raster};

/// A colour that fills so many pixels in a row is a flat one.
const FLAT_RUN: usize = 8;
/// So is one that would fill so many columns, as the upright lines of the grid do.
const FLAT_COLUMNS: usize = 4;

/// How closely a palette follows the picture.
#[derive(Clone, Copy, Debug)]
pub struct Fidelity {
    /// At most 256.
    pub colours: usize,
    /// Blends that differ by less than this in red, green and blue are one colour.
    pub tolerance: u32,
}

impl Fidelity {
    pub const BEST: Self = Self { colours: 256, tolerance: 6 };
}

/// An image whose pixels are places in its palette.
pub struct Indexed {
    pub width: usize,
    pub height: usize,
    pub palette: Vec<[u8; 3]>,
    pub pixels: Vec<u8>,
}

/// The colours that agree in their highest bits.
struct Bucket {
    key: usize,
    /// The one with the longest run.
    colour: [u8; 3],
    longest_run: usize,
    count: usize,
}

/// Five bits of red, six of green and five of blue.
const fn key(pixel: u32) -> usize {
    (pixel >> 8 & 0xf800 | pixel >> 5 & 0x7e0 | pixel >> 3 & 0x1f) as usize
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl Indexed {
    pub fn new(raster: &Raster, part: PixelRect, fidelity: Fidelity) -> Self {
        let mut buckets = buckets(raster, part);
        let is_flat = |bucket: &Bucket| bucket.longest_run >= FLAT_RUN || bucket.count >= FLAT_COLUMNS * part.height;
        buckets.sort_by_key(|bucket| std::cmp::Reverse((is_flat(bucket), bucket.count)));
        let mut palette: Vec<[u8; 3]> = Vec::new();
        for bucket in &buckets {
            let is_new = || palette.iter().all(|&kept| distance(kept, bucket.colour) > 3 * fidelity.tolerance.pow(2));
            if palette.len() < fidelity.colours && (is_flat(bucket) || is_new()) {
                palette.push(bucket.colour);
            }
        }
        let mut places = vec![0; 1 << 16];
        for bucket in &buckets {
            let nearest = (0..palette.len()).min_by_key(|&place| distance(palette[place], bucket.colour));
            places[bucket.key] = nearest.expect("the first bucket is always kept") as u8;
        }
        let mut pixels = Vec::with_capacity(part.width * part.height);
        raster.rows(part).for_each(|row| pixels.extend(row.iter().map(|&pixel| places[key(pixel)])));
        Self { width: part.width, height: part.height, palette, pixels }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.pixels));
        written.expect("the image is not empty, and memory takes any write");
        file
    }
}

fn buckets(raster: &Raster, part: PixelRect) -> Vec<Bucket> {
    let mut buckets: Vec<Bucket> = Vec::new();
    // For each key, its bucket's number from 1.
    let mut numbers = vec![0_u32; 1 << 16];
    for run in raster.rows(part).flat_map(|row| row.chunk_by(|a, b| a == b)) {
        let key = key(run[0]);
        let [_, colour @ ..] = run[0].to_be_bytes();
        if numbers[key] == 0 {
            buckets.push(Bucket { key, colour, longest_run: 0, count: 0 });
            numbers[key] = buckets.len() as u32;
        }
        let bucket = &mut buckets[numbers[key] as usize - 1];
        bucket.count += run.len();
        if run.len() > bucket.longest_run {
            bucket.longest_run = run.len();
            bucket.colour = colour;
        }
    }
    buckets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{Colour, Drawing, Point};

    #[test]
    fn an_upright_line_keeps_its_colour_beside_a_similar_patch() {
        let line = [128, 132, 146];
        let mut drawing = Drawing::new(60, 40, Colour::opaque([0; 3]));
        drawing.rectangle(Point::new(2.0, 0.0), Point::new(4.0, 40.0), Colour::opaque(line));
        drawing.rectangle(Point::new(20.0, 5.0), Point::new(10.0, 10.0), Colour::opaque([136, 116, 156]));
        let raster = Raster::new(&drawing);
        let image = Indexed::new(&raster, raster.whole(), Fidelity { tolerance: 26, ..Fidelity::BEST });
        assert_eq!(image.palette[usize::from(image.pixels[3])], line);
    }
}
