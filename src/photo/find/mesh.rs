//! Where the lines of a grid cross.

use std::array::from_fn;

use crate::grid::Cell;
use crate::photo::geometry::{Homography, Point, Quad};
use crate::photo::raster::{Grey, Rgb, quantile};

/// Pixels along the side of the smallest cell that can be read.
const SMALLEST_CELL: f32 = 11.0;

/// The ten by ten crossings, row by row.
#[derive(Clone, Debug)]
pub struct Mesh(pub(super) [[Point; 10]; 10]);

impl Mesh {
    pub(super) fn flat(view: &Homography) -> Self {
        Self(from_fn(|row| from_fn(|column| view.apply(Point::new(column as f32, row as f32)))))
    }

    pub fn cell(&self, cell: Cell) -> Quad {
        self.block(cell.row(), cell.column(), 1)
    }

    pub(super) fn outline(&self) -> Quad {
        self.block(0, 0, 9)
    }

    fn block(&self, row: usize, column: usize, size: usize) -> Quad {
        let [top, bottom] = [self.0[row], self.0[row + size]];
        Quad([top[column], top[column + size], bottom[column + size], bottom[column]])
    }

    /// With columns for rows, as in a mirror.
    pub(super) fn transposed(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[column][row])))
    }

    /// For a picture that needs a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[9 - column][row])))
    }

    /// For a picture with this EXIF orientation.
    pub fn oriented(&self, orientation: u32) -> Self {
        let start = if matches!(orientation, 2 | 4 | 5 | 7) { self.transposed() } else { self.clone() };
        let turns = match orientation {
            2 | 6 => 1,
            3 | 7 => 2,
            4 | 8 => 3,
            _ => 0,
        };
        (0..turns).fold(start, |mesh, _| mesh.turned())
    }

    /// Whether its lines run along the picture's own, as in a screenshot.
    pub fn is_flat(&self) -> bool {
        let slant = |line: &[Point; 10]| (line[8].x - line[1].x).abs().min((line[8].y - line[1].y).abs());
        let lines = self.0.into_iter().chain(self.transposed().0);
        lines.filter(|line| slant(line) > 0.003 * self.outline().side()).count() <= 8
    }

    /// With each line straight and level, at the middle of its crossings.
    pub(super) fn levelled(&self) -> Self {
        let xs = self.transposed().0.map(|line| quantile(&mut line.map(|point| point.x), 0.5));
        let ys = self.0.map(|line| quantile(&mut line.map(|point| point.y), 0.5));
        Self(ys.map(|y| xs.map(|x| Point::new(x, y))))
    }

    /// Whether no corner is more than this many cells from the other's.
    pub(super) fn is_near(&self, other: &Self, cells: f32) -> bool {
        let own = self.outline();
        let corners = own.0.into_iter().zip(other.outline().facing(own.across()).0);
        corners.map(|(own, other)| (own - other).length()).all(|distance| distance < cells * own.side() / 9.0)
    }

    /// Whether every cell is large enough, fairly square and in the picture.
    pub(super) fn is_plausible(&self, grey: &Grey) -> bool {
        let usual = self.outline().side() / 9.0;
        let is_sound = |quad: Quad| {
            let is_sized = |side: Point| (0.45..2.0).contains(&(side.length() / usual));
            let is_unfolded = quad.across().cross(quad.down()) > 0.0;
            is_sized(quad.across())
                && is_sized(quad.down())
                && is_unfolded
                && grey.overshoot(quad.centre()) < 0.2 * usual
        };
        usual >= SMALLEST_CELL && Cell::all().all(|cell| is_sound(self.cell(cell)))
    }

    /// The grid as a square picture, with a slim margin so that its frame shows.
    pub fn straighten(&self, picture: &Rgb, side: usize) -> Rgb {
        const MARGIN: f32 = 0.08;
        let in_cells = |pixel: f32| pixel / side as f32 * (9.0 + 2.0 * MARGIN) - MARGIN;
        let colour = |x: f32, y: f32| {
            let [across, down] = [x, y].map(in_cells);
            let [column, row] = [across, down].map(|at| (at as usize).min(8));
            picture.at(self.block(row, column, 1).at(across - column as f32, down - row as f32))
        };
        let pixel = |index: usize| -> [u8; 3] {
            let [x, y] = [index % side, index / side].map(|at| at as f32);
            let spots = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(dx, dy)| colour(x + dx, y + dy));
            from_fn(|channel| (spots.iter().map(|spot| u16::from(spot[channel])).sum::<u16>() / 4) as u8)
        };
        Rgb { width: side, height: side, samples: (0..side * side).flat_map(pixel).collect() }
    }
}
