//! Where the cells and the candidates of a board lie in a picture.

use super::Point;
use crate::grid::{Candidate, Cell};

/// A square board, with its labels above and to the left. All that it gives lies on whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// The top left corner of the first cell.
    pub(super) origin: Point,
    /// The side of a cell.
    pub(super) cell: f32,
    /// Whether each cell has one candidate at most, which can then be larger.
    pub(super) is_roomy: bool,
}

impl Geometry {
    /// The room for the labels and for the far border, in cells.
    const LABELS: f32 = 0.38;
    const BORDER: f32 = 0.07;

    /// The largest board in a square with this corner and side.
    pub fn fit(corner: Point, side: f32) -> Self {
        let cell = (side / (9.0 + Self::LABELS + Self::BORDER)).floor();
        let margin = (side - (9.0 + Self::BORDER) * cell).floor();
        Self { origin: corner + Point::from(margin), cell, is_roomy: false }
    }

    pub(super) fn label_distance(self) -> f32 {
        (self.cell * 0.22).round()
    }

    pub(super) fn side(self) -> f32 {
        9.0 * self.cell
    }

    /// The room that a candidate has each way.
    pub(super) fn pitch(self) -> f32 {
        (self.cell * if self.is_roomy { 0.4 } else { 0.305 }).round()
    }

    /// The radius of the shape behind a marked candidate.
    pub(super) fn mark_radius(self) -> f32 {
        (self.pitch() * 0.53).max(7.5).min(self.pitch() * 0.6)
    }

    /// A share of a cell's side as the width of a sharp line.
    pub(super) fn line_width(self, share: f32) -> f32 {
        (self.cell * share).round().max(1.0)
    }

    pub(super) fn corner(self, cell: Cell) -> Point {
        self.origin + Point::new(cell.column() as f32, cell.row() as f32) * self.cell
    }

    pub(super) fn centre(self, cell: Cell) -> Point {
        self.corner(cell) + Point::from((self.cell / 2.0).ceil())
    }

    /// A candidate's place: 1 to 3 along the top of its cell, and 7 to 9 along the bottom.
    pub fn spot(self, Candidate { cell, digit }: Candidate) -> Point {
        let slot = Point::new((digit.index() % 3) as f32, (digit.index() / 3) as f32);
        let spacing = if self.is_roomy { (self.cell * 0.18).round() } else { self.pitch() };
        self.centre(cell) + (slot - Point::from(1.0)) * spacing
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let place = ((point - self.origin) / self.cell).floor();
        let is_inside = [place.x, place.y].iter().all(|part| (0.0..9.0).contains(part));
        is_inside.then(|| Cell::at(place.y as usize, place.x as usize))
    }
}
