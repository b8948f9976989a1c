//! Where the cells and the candidates of a board lie in a picture.

use super::Point;
use crate::grid::{Candidate, Cell, CellSet};

/// The most that a row or a column grows to, in cells: one that is idle, one in use, and one with a knot. Any more, and
/// the board no longer looks like a Sudoku.
const WIDEST: [f32; 3] = [0.0, 1.25, 1.55];

/// A square board, with its labels above and to the left. All that it gives lies on whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// The top left corner of the first cell.
    pub(super) origin: Point,
    /// The usual side of a cell.
    pub(super) cell: f32,
    /// From the origin to each line of the grid.
    lines: [Point; 10],
    /// How much larger than usual the marks are.
    zoom: f32,
    /// Whether each cell has one candidate at most, which can then be larger.
    pub(super) is_roomy: bool,
}

impl Geometry {
    /// The room for the labels and for the far border, in cells.
    const LABELS: f32 = 0.38;
    const BORDER: f32 = 0.07;
    /// From one candidate to the next, as a share of their cell.
    const PITCH: f32 = 0.305;
    const ROOMY_PITCH: f32 = 0.4;
    /// The least that a row or a column shrinks to: in cells, and in pixels so that nine candidates can be read.
    const NARROWEST: f32 = 0.72;
    const FEWEST_PIXELS: f32 = 39.0;
    /// A cell that would not gain this much in area leaves the grid even.
    const LEAST_WORTHWHILE: f32 = 1.15;

    /// The largest board in a square with this corner and side.
    pub fn fit(corner: Point, side: f32) -> Self {
        let cell = (side / (9.0 + Self::LABELS + Self::BORDER)).floor();
        let margin = (side - (9.0 + Self::BORDER) * cell).floor();
        let lines = std::array::from_fn(|line| Point::from(line as f32 * cell));
        Self { origin: corner + Point::from(margin), cell, lines, zoom: 1.0, is_roomy: false }
    }

    /// With the rows and columns of these cells enlarged at the cost of the others, if those have enough to spare.
    /// Those of the `knotted` cells among them grow most.
    pub(super) fn enlarging(self, cells: CellSet, knotted: CellSet) -> Self {
        let narrowest = Self::NARROWEST.max(Self::FEWEST_PIXELS / self.cell);
        let [columns, rows] = [Cell::column, Cell::row].map(|line| {
            let has = |cells: CellSet, index| cells.iter().any(|cell| line(cell) == index);
            shares(
                std::array::from_fn(|index| usize::from(has(cells, index)) + usize::from(has(knotted, index))),
                narrowest,
            )
        });
        let [across, down] = [columns, rows].map(|shares| shares.into_iter().fold(1.0, f32::max));
        if across * down < Self::LEAST_WORTHWHILE {
            return self;
        }
        // The marks are all of one size, and a knot has its extra room for its arrows.
        let least = cells.iter().map(|cell| columns[cell.column()].min(rows[cell.row()])).fold(WIDEST[1], f32::min);
        let distance = |shares: &[f32]| (shares.iter().sum::<f32>() * self.cell).round();
        let lines = std::array::from_fn(|line| Point::new(distance(&columns[..line]), distance(&rows[..line])));
        Self { lines, zoom: least.max(1.0).sqrt(), ..self }
    }

    /// With marks that grow as fast as their cells, and a little more. Only cells that show few have the room.
    pub(super) fn bolder(self) -> Self {
        Self { zoom: (self.zoom.powi(2) * 1.12).max(if self.is_roomy { 1.0 } else { 1.24 }), ..self }
    }

    pub(super) fn label_distance(self) -> f32 {
        (self.cell * 0.22).round()
    }

    pub(super) fn side(self) -> f32 {
        9.0 * self.cell
    }

    /// The room that a candidate has each way.
    pub(super) fn pitch(self) -> f32 {
        (self.cell * self.zoom * if self.is_roomy { Self::ROOMY_PITCH } else { Self::PITCH }).round()
    }

    /// The radius of the shape behind a marked candidate.
    pub(super) fn mark_radius(self) -> f32 {
        (self.pitch() * 0.53).max(7.5).min(self.pitch() * 0.6)
    }

    /// A share of a cell's side as the width of a sharp line.
    pub(super) fn line_width(self, share: f32) -> f32 {
        (self.cell * share).round().max(1.0)
    }

    /// Where the two lines of the grid with this number cross. The first is 0.
    pub(super) fn crossing(self, line: usize) -> Point {
        self.origin + self.lines[line]
    }

    pub(super) fn corner(self, cell: Cell) -> Point {
        Point::new(self.crossing(cell.column()).x, self.crossing(cell.row()).y)
    }

    pub(super) fn size(self, cell: Cell) -> Point {
        Point::new(self.crossing(cell.column() + 1).x, self.crossing(cell.row() + 1).y) - self.corner(cell)
    }

    /// The side of the square that all large digits are drawn for.
    pub(super) fn digit_room(self) -> f32 {
        let sizes = (0..9).map(|line| self.size(Cell::at(line, line)));
        let narrowest = sizes.fold(self.cell, |least, size| least.min(size.x).min(size.y));
        narrowest.midpoint(self.cell)
    }

    /// The most room that a candidate of this cell has each way.
    pub(super) fn pitch_in(self, cell: Cell) -> f32 {
        let size = self.size(cell);
        let share = if self.is_roomy { Self::ROOMY_PITCH } else { Self::PITCH };
        // Beside large marks, a plain candidate that grew with them would look placed.
        let side = if self.is_roomy { self.cell.min(size.x).min(size.y) } else { size.x.min(size.y) };
        self.pitch().min((side * share).round())
    }

    pub(super) fn centre(self, cell: Cell) -> Point {
        self.corner(cell) + (self.size(cell) / 2.0).ceil()
    }

    /// A candidate's place: 1 to 3 along the top of its cell, and 7 to 9 along the bottom.
    pub fn spot(self, Candidate { cell, digit }: Candidate) -> Point {
        let slot = Point::new((digit.index() % 3) as f32, (digit.index() / 3) as f32);
        let spacing = (self.size(cell) * if self.is_roomy { 0.18 } else { Self::PITCH } + Point::from(0.5)).floor();
        self.centre(cell) + (slot - Point::from(1.0)) * spacing
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let index = |along: fn(Point) -> f32| {
            (0..9).find(|&line| (along(self.crossing(line))..along(self.crossing(line + 1))).contains(&along(point)))
        };
        Some(Cell::at(index(|point| point.y)?, index(|point| point.x)?))
    }
}

/// The size of each of nine lines, in cells. Each goes the same part of the way from the narrowest to the widest of its
/// rank, and the idle ones have what is left.
fn shares(ranks: [usize; 9], narrowest: f32) -> [f32; 9] {
    if narrowest >= 1.0 {
        return [1.0; 9];
    }
    let wishes = ranks.map(|rank| (WIDEST[rank] - narrowest).max(0.0));
    let part = (9.0 * (1.0 - narrowest) / wishes.iter().sum::<f32>()).min(1.0);
    let idle = ranks.iter().filter(|&&rank| rank == 0).count() as f32;
    let spare = 9.0 * (1.0 - narrowest) - wishes.iter().sum::<f32>() * part;
    wishes.map(|wish| narrowest + if wish > 0.0 { wish * part } else { spare / idle })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(names: &str) -> CellSet {
        names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
    }

    #[test]
    fn enlarged_cells_still_fill_the_same_square() {
        let even = Geometry::fit(Point::ZERO, 540.0);
        let geometry = even.enlarging(cells("r2c2 r2c7 r8c7"), cells("r2c7"));
        assert_eq!(geometry.crossing(9), even.crossing(9));
        assert!(geometry.size(Cell::at(1, 6)).x > 1.1 * geometry.size(Cell::at(7, 1)).x);
        assert!(geometry.size(Cell::at(7, 1)).x > 1.2 * even.cell && geometry.size(Cell::at(0, 0)).y < even.cell);
        for cell in Cell::all() {
            assert_eq!(geometry.cell_at(geometry.corner(cell)), Some(cell));
            assert_eq!(geometry.cell_at(geometry.corner(cell) + geometry.size(cell) - Point::from(1.0)), Some(cell));
        }
    }

    #[test]
    fn the_grid_stays_even_if_the_other_lines_have_nothing_to_spare() {
        let [small, large] = [370.0, 900.0].map(|side| Geometry::fit(Point::ZERO, side));
        assert_eq!(small.enlarging(cells("r1c1"), cells("r1c1")), small);
        for all in [CellSet::EMPTY, CellSet::ALL] {
            assert_eq!(large.enlarging(all, all), large);
        }
    }
}
