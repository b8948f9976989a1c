//! Where the cells lie. Every position here is counted from the board's top-left corner.

use std::ops::{Index, IndexMut};

use ratatui::layout::{Position, Rect, Size};

use crate::grid::{Cell, Digit};
use crate::tui::look::Direction;

pub(super) const CELL_WIDTH: i32 = 7;
/// A cell and one gutter.
const PITCH: i32 = CELL_WIDTH + 1;
const WIDTH: i32 = 9 * PITCH + 1;
/// The room for row labels.
pub(super) const MARGIN: i32 = 3;

/// One character of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn by(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub const fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => self.by(0, -1),
            Direction::Right => self.by(1, 0),
            Direction::Down => self.by(0, 1),
            Direction::Left => self.by(-1, 0),
        }
    }
}

/// The two sizes of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A cell is one line of candidates.
    Small,
    /// A cell has three lines, and each candidate has its fixed place.
    Large,
}

impl Scale {
    /// The least room that the board needs. Given a line more, it lifts the column labels out of its top border.
    pub const fn size(self) -> Size {
        Size::new((MARGIN + WIDTH) as u16, self.height() as u16)
    }

    pub(super) const fn cell_height(self) -> i32 {
        match self {
            Self::Small => 1,
            Self::Large => 3,
        }
    }

    const fn pitch(self) -> i32 {
        self.cell_height() + 1
    }

    const fn height(self) -> i32 {
        9 * self.pitch() + 1
    }

    pub(super) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height()).flat_map(|y| (0..WIDTH).map(move |x| Point { x, y }))
    }

    /// The cell's top-left character.
    pub(super) const fn corner(self, cell: Cell) -> Point {
        Point { x: cell.column() as i32 * PITCH + 1, y: cell.row() as i32 * self.pitch() + 1 }
    }

    pub(super) const fn centre(self, cell: Cell) -> Point {
        self.corner(cell).by(CELL_WIDTH / 2, self.cell_height() / 2)
    }

    /// A candidate's fixed place in a large cell.
    pub(super) const fn slot(cell: Cell, digit: Digit) -> Point {
        Self::Large.corner(cell).by(1 + digit.index() as i32 % 3 * 2, digit.index() as i32 / 3)
    }

    /// The cells to the top left, top right, bottom left and bottom right of a point. Inside a cell all four are that
    /// cell; in a gutter they are the cells that it parts.
    pub(super) fn around(self, point: Point) -> [Option<Cell>; 4] {
        [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(x, y)| {
            let (row, column) = ((point.y + y).div_euclid(self.pitch()), (point.x + x).div_euclid(PITCH));
            ((0..9).contains(&row) && (0..9).contains(&column)).then(|| Cell::at(row as usize, column as usize))
        })
    }

    /// The cell that a point is inside.
    pub(super) fn cell_at(self, point: Point) -> Option<Cell> {
        let [first, .., last] = self.around(point);
        first.filter(|_| first == last)
    }

    /// Whether four cells, or the board's edge and two, meet here.
    pub(super) const fn is_junction(self, point: Point) -> bool {
        point.x % PITCH == 0 && point.y % self.pitch() == 0
    }

    /// The arms of the outline that passes through a point, between cells whose `side` differs.
    pub(super) fn outline<T: PartialEq>(self, point: Point, side: impl Fn(Option<Cell>) -> T) -> Option<[bool; 4]> {
        let [top_left, top_right, low_left, low_right] = self.around(point).map(side);
        let arms = [top_left != top_right, top_right != low_right, low_left != low_right, top_left != low_left];
        arms.contains(&true).then_some(arms)
    }
}

/// A board's place on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub scale: Scale,
    /// The line of the column labels: above the top border, or in it.
    pub label_line: i32,
    area: Rect,
}

impl Placement {
    pub fn new(area: Rect) -> Self {
        let scale = if area.height >= Scale::Large.size().height { Scale::Large } else { Scale::Small };
        Self { scale, label_line: -i32::from(area.height > scale.size().height), area }
    }

    const fn origin(self) -> Point {
        Point { x: self.area.x as i32 + MARGIN, y: self.area.y as i32 - self.label_line }
    }

    pub fn on_screen(self, point: Point) -> Option<Position> {
        let Point { x, y } = self.origin().by(point.x, point.y);
        Some(Position::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&position| self.area.contains(position))
    }

    pub const fn point_at(self, position: Position) -> Point {
        Point { x: position.x as i32 - self.origin().x, y: position.y as i32 - self.origin().y }
    }
}

/// A value for every point of the board.
#[derive(Clone, Debug)]
pub(super) struct PointMap<T>(Vec<T>);

impl<T: Clone> PointMap<T> {
    pub fn new(scale: Scale, value: T) -> Self {
        Self(vec![value; (WIDTH * scale.height()) as usize])
    }

    pub fn get(&self, point: Point) -> Option<&T> {
        self.0.get(usize::try_from(point.y * WIDTH + point.x).ok().filter(|_| (0..WIDTH).contains(&point.x))?)
    }
}

impl<T> Index<Point> for PointMap<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.0[(point.y * WIDTH + point.x) as usize]
    }
}

impl<T> IndexMut<Point> for PointMap<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[(point.y * WIDTH + point.x) as usize]
    }
}
