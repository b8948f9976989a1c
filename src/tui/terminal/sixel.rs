//! Writes an image as Sixel.
//!
//! Sixel paints a band of six rows at a time, in one pass for each colour. Here the commonest colours go first, and a
//! pass may paint over any pixel that a later pass will put right. So a cell's colour is one long run, and not a
//! pattern with a hole for every digit.

use std::io::{self, Write};

use crate::drawing::Indexed;

pub const BAND: usize = 6;
/// The character for a column with no pixel painted. The six bits of a column are added to it.
const BLANK: u8 = b'?';

/// The image's height must be a multiple of [`BAND`].
pub fn write(image: &Indexed, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "\x1bP0;1;0q\"1;1;{};{}", image.width, image.height)?;
    for (number, colour) in image.palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|part| (u16::from(part) * 100 + 127) / 255);
        write!(out, "#{number};2;{red};{green};{blue}")?;
    }
    let width = image.width;
    // For each colour, the pixels of each column that have it.
    let mut columns = vec![0_u8; image.palette.len() * width];
    for (index, band) in image.pixels.chunks(width * BAND).enumerate() {
        if index > 0 {
            out.push(b'-');
        }
        let mut counts = vec![0_usize; image.palette.len()];
        for (y, row) in band.chunks(width).enumerate() {
            for (x, &colour) in row.iter().enumerate() {
                columns[usize::from(colour) * width + x] |= 1 << y;
                counts[usize::from(colour)] += 1;
            }
        }
        let mut colours: Vec<usize> = (0..counts.len()).filter(|&colour| counts[colour] > 0).collect();
        colours.sort_by_key(|&colour| std::cmp::Reverse(counts[colour]));
        let mut unfinished = vec![0b11_1111; width];
        for (pass, colour) in colours.into_iter().enumerate() {
            let own = &mut columns[colour * width..][..width];
            write!(out, "{}#{colour}", if pass == 0 { "" } else { "$" })?;
            write_pass(own, &unfinished, out)?;
            unfinished.iter_mut().zip(own.iter()).for_each(|(left, done)| *left &= !done);
            own.fill(0);
        }
    }
    out.write_all(b"\x1b\\")
}

/// Paints at least `needed` and at most `allowed`, in runs that are as long as can be.
fn write_pass(needed: &[u8], allowed: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
    let end = needed.iter().rposition(|&column| column != 0).map_or(0, |last| last + 1);
    let mut start = 0;
    while start < end {
        let mut painted = 0;
        let mut free = u8::MAX;
        let mut length = 0;
        for (needed, allowed) in needed[start..end].iter().zip(&allowed[start..]) {
            if (painted | needed) & !(free & allowed) != 0 {
                break;
            }
            painted |= needed;
            free &= allowed;
            length += 1;
        }
        if length > 3 {
            write!(out, "!{length}")?;
        }
        out.extend(std::iter::repeat_n(BLANK + painted, if length > 3 { 1 } else { length }));
        start += length;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Paints as a terminal does, and gives each pixel's colour number.
    fn paint(sixel: &str, width: usize, height: usize) -> Vec<u8> {
        let mut pixels = vec![u8::MAX; width * height];
        let mut rest = &sixel[sixel.find('#').unwrap()..sixel.len() - 2];
        let [mut x, mut top, mut colour] = [0; 3];
        let mut repeat = 1;
        while let Some(symbol) = rest.bytes().next() {
            let (numbers, after) = rest[1..].split_at(rest[1..].find(|c| !"0123456789;".contains(c)).unwrap_or(0));
            rest = after;
            match symbol {
                b'#' => colour = numbers.split(';').next().unwrap().parse().unwrap(),
                b'!' => repeat = numbers.parse().unwrap(),
                b'$' | b'-' => {
                    x = 0;
                    top += if symbol == b'-' { BAND } else { 0 };
                }
                _ => {
                    for y in (0..BAND).filter(|y| (symbol - BLANK) >> y & 1 == 1) {
                        pixels[(top + y) * width..][..width][x..x + repeat].fill(colour as u8);
                    }
                    x += std::mem::replace(&mut repeat, 1);
                }
            }
        }
        pixels
    }

    #[test]
    fn every_pixel_ends_in_its_own_colour() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        for noise in [0.0, 0.02, 0.3, 1.0] {
            let pixel = |index: usize| {
                if random.random_bool(noise) { random.random_range(0..9) } else { (index % 50 / 20) as u8 }
            };
            let pixels = (0..50 * 18).map(pixel).collect();
            let image = Indexed { width: 50, height: 18, palette: vec![[0, 128, 255]; 9], pixels };
            let mut sixel = Vec::new();
            write(&image, &mut sixel).unwrap();
            let sixel = String::from_utf8(sixel).unwrap();
            assert!(sixel.contains("#8;2;0;50;100"));
            assert_eq!(paint(&sixel, 50, 18), image.pixels);
        }
    }
}
