//! The grid of a screenshot or a photograph, to compare with the board.

use ratatui::layout::Rect;

use super::{Picture, PictureStyle, SPARE_PIXELS};
use crate::drawing::{Colour, Point};
use crate::grid::Cell;
use crate::photo::Rgb;

/// In pixels. Digits cannot be read on a smaller one.
const SMALLEST_SIDE: usize = 130;
/// Colours are rounded to this step, so that a photograph's grain makes runs and fits a palette.
const COLOUR_STEP: usize = 12;
const FRAME_WIDTH: f32 = 2.0;
/// It stands out on any app's theme and on paper.
const FRAME: Colour = Colour::opaque([255, 120, 0]);

impl PictureStyle {
    /// The square picture at the foot of the room, with a frame around one cell. None if the room is too small.
    pub fn photo(&self, photo: &Rgb, cursor: Cell, room: Rect) -> Option<Picture> {
        let size = self.pixels(room.as_size());
        let side = (size.x.min(size.y - SPARE_PIXELS) as usize).min(photo.width);
        if side < SMALLEST_SIDE {
            return None;
        }
        let rows = ((side as f32 + SPARE_PIXELS) / f32::from(self.character.height)).ceil() as u16;
        let mut picture = self.blank(Rect { y: room.bottom() - rows, height: rows, ..room });
        for y in 0..side {
            let row: Vec<[u8; 3]> = (0..side).map(|x| shrunk_pixel(photo, side, x, y)).collect();
            let mut corner = Point::new(0.0, y as f32);
            for run in row.chunk_by(|first, second| first == second) {
                picture.drawing.rectangle(corner, Point::new(run.len() as f32, 1.0), Colour::opaque(run[0]));
                corner.x += run.len() as f32;
            }
        }
        let pitch = (side as f32 - 2.0 * FRAME_WIDTH) / 9.0;
        let corner = Point::new(cursor.column() as f32, cursor.row() as f32) * pitch + Point::from(FRAME_WIDTH / 2.0);
        for far in [0.0, pitch] {
            let length = pitch + FRAME_WIDTH;
            picture.drawing.rectangle(corner + Point::new(0.0, far), Point::new(length, FRAME_WIDTH), FRAME);
            picture.drawing.rectangle(corner + Point::new(far, 0.0), Point::new(FRAME_WIDTH, length), FRAME);
        }
        Some(picture)
    }
}

/// The mean of the photo's pixels that one pixel of a smaller copy touches.
fn shrunk_pixel(photo: &Rgb, side: usize, x: usize, y: usize) -> [u8; 3] {
    let span = |at: usize| at * photo.width / side..((at + 1) * photo.width).div_ceil(side);
    let pixels = photo.samples.as_chunks::<3>().0;
    let touched = || span(y).flat_map(|row| &pixels[row * photo.width..][span(x)]);
    std::array::from_fn(|channel| {
        let mean = touched().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / (span(x).len() * span(y).len());
        ((mean + COLOUR_STEP / 2) / COLOUR_STEP * COLOUR_STEP) as u8
    })
}
