//! Where the cells lie. Every position here is counted from the board's top-left corner.

use std::ops::{Index, IndexMut};

use ratatui::layout::{Position, Rect, Size};

use crate::grid::{Cell, Digit};
use crate::tui::look::Direction;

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

/// A rectangle of characters, its corners included.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub first: Point,
    pub last: Point,
}

impl Bounds {
    pub const fn contains(self, Point { x, y }: Point) -> bool {
        self.first.x <= x && x <= self.last.x && self.first.y <= y && y <= self.last.y
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.first.y..=self.last.y).flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Point { x, y }))
    }
}

/// The size of the cells, in characters. A gutter of one character runs between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// Of each column. They differ only in a walk.
    widths: [i32; 9],
    pub(super) height: i32,
}

impl Scale {
    /// Solved digits are large, and each candidate has its fixed place. The largest comes first.
    pub const TALL: &[Self] = &[
        Self::new(15, 5),
        Self::new(13, 5),
        Self::new(11, 5),
        Self::new(11, 4),
        Self::new(9, 4),
        Self::new(11, 3),
        Self::new(9, 3),
        Self::new(7, 3),
    ];
    /// A cell is one line of candidates.
    pub const FLAT: &[Self] = &[Self::new(9, 1), Self::SMALLEST];
    const SMALLEST: Self = Self::new(7, 1);
    /// The lines that a frame round the board adds.
    pub const FRAME_LINES: u16 = 2;

    pub(super) const fn new(width: i32, height: i32) -> Self {
        Self { widths: [width; 9], height }
    }

    pub(super) const fn width(self, cell: Cell) -> i32 {
        self.widths[cell.column()]
    }

    pub(super) const fn usual_width(self) -> i32 {
        self.gutter(9) / 9 - 1
    }

    /// Where the gutter before a column is.
    const fn gutter(self, mut column: usize) -> i32 {
        let mut x = 0;
        while column > 0 {
            column -= 1;
            x += self.widths[column] + 1;
        }
        x
    }

    /// The column that this place is in, with the gutter before it. -1 and 9 are off the board.
    fn column_at(self, x: i32) -> i32 {
        let mut gutter = 0;
        let ends = self.widths.iter().take_while(|&width| {
            gutter += width + 1;
            gutter <= x
        });
        if x < 0 { -1 } else { ends.count() as i32 }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::TALL.iter().chain(Self::FLAT).copied()
    }

    /// The least room that the board needs, which is without its frame.
    pub const fn size(self) -> Size {
        let last = self.bounds().last;
        Size::new((MARGIN + last.x + 1) as u16, last.y as u16)
    }

    pub(super) const fn is_flat(self) -> bool {
        self.height == 1
    }

    /// Whether a highlighted candidate has room for a patch three characters wide.
    pub(super) const fn has_wide_patches(self) -> bool {
        self.usual_width() >= 13
    }

    /// The cells and every gutter, the outer ones too.
    pub(super) const fn bounds(self) -> Bounds {
        Bounds { first: Point { x: 0, y: 0 }, last: Point { x: self.gutter(9), y: 9 * (self.height + 1) } }
    }

    /// The cell's top-left character.
    pub(super) const fn corner(self, cell: Cell) -> Point {
        Point { x: self.gutter(cell.column()) + 1, y: cell.row() as i32 * (self.height + 1) + 1 }
    }

    pub(super) const fn centre(self, cell: Cell) -> Point {
        self.corner(cell).by(self.width(cell) / 2, self.height / 2)
    }

    /// The smallest block of cells that holds both, with the gutters round it.
    pub(super) fn corridor(self, a: Cell, b: Cell) -> Bounds {
        let first = Cell::at(a.row().min(b.row()), a.column().min(b.column()));
        let last = Cell::at(a.row().max(b.row()), a.column().max(b.column()));
        Bounds { first: self.corner(first).by(-1, -1), last: self.corner(last).by(self.width(last), self.height) }
    }

    /// A candidate's fixed place in a tall cell, as on a telephone's keypad.
    pub(super) const fn slot(self, cell: Cell, digit: Digit) -> Point {
        let index = digit.index() as i32;
        self.centre(cell).by((index % 3 - 1) * (self.width(cell) / 3), (index / 3 - 1) * ((self.height - 1) / 2))
    }

    /// The cells to the top left, top right, bottom left and bottom right of a point. Inside a cell all four are that
    /// cell; in a gutter they are the cells that it parts.
    pub(super) fn around(self, point: Point) -> [Option<Cell>; 4] {
        [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(x, y)| {
            let row = (point.y + y).div_euclid(self.height + 1);
            let column = self.column_at(point.x + x);
            ((0..9).contains(&row) && (0..9).contains(&column)).then(|| Cell::at(row as usize, column as usize))
        })
    }

    /// The cell that a point is inside.
    pub(super) fn cell_at(self, point: Point) -> Option<Cell> {
        let [first, .., last] = self.around(point);
        first.filter(|_| first == last)
    }

    /// Whether four cells, or the board's edge and two, meet here.
    pub(super) fn is_junction(self, point: Point) -> bool {
        self.column_at(point.x - 1) != self.column_at(point.x) && point.y % (self.height + 1) == 0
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
    /// Without a frame, the column labels stand in the top gutter and there is no bottom one.
    pub has_frame: bool,
    area: Rect,
}

impl Placement {
    /// The largest board that fits.
    pub fn new(area: Rect) -> Self {
        let fits = |scale: &Scale| scale.size().width <= area.width && scale.size().height <= area.height;
        let scale = Scale::all().find(fits).unwrap_or(Scale::SMALLEST);
        Self { scale, has_frame: area.height >= scale.size().height + Scale::FRAME_LINES, area }
    }

    /// The widths must fit in the area.
    pub const fn with_widths(self, widths: [i32; 9]) -> Self {
        Self { scale: Scale { widths, ..self.scale }, ..self }
    }

    /// The line of the column labels.
    pub const fn label_line(self) -> i32 {
        -(self.has_frame as i32)
    }

    /// The cells and the gutters that are on the screen.
    pub const fn bounds(self) -> Bounds {
        let Bounds { first, last } = self.scale.bounds();
        Bounds { first, last: last.by(0, self.has_frame as i32 - 1) }
    }

    const fn origin(self) -> Point {
        Point { x: self.area.x as i32 + MARGIN, y: self.area.y as i32 - self.label_line() }
    }

    pub fn on_screen(self, point: Point) -> Option<Position> {
        let Point { x, y } = self.origin().by(point.x, point.y);
        Some(Position::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&position| self.area.contains(position))
    }

    pub const fn point_at(self, position: Position) -> Point {
        Point { x: position.x as i32 - self.origin().x, y: position.y as i32 - self.origin().y }
    }
}

/// A value for every point of a rectangle.
#[derive(Clone, Debug)]
pub(super) struct PointMap<T> {
    bounds: Bounds,
    values: Vec<T>,
}

impl<T: Clone> PointMap<T> {
    pub fn new(bounds: Bounds, value: T) -> Self {
        let Bounds { first, last } = bounds;
        Self { bounds, values: vec![value; ((last.x - first.x + 1) * (last.y - first.y + 1)) as usize] }
    }
}

impl<T> PointMap<T> {
    pub fn get(&self, point: Point) -> Option<&T> {
        self.bounds.contains(point).then(|| &self[point])
    }

    const fn offset(&self, point: Point) -> usize {
        let Bounds { first, last } = self.bounds;
        ((point.y - first.y) * (last.x - first.x + 1) + point.x - first.x) as usize
    }
}

impl<T> Index<Point> for PointMap<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.values[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for PointMap<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.values[offset]
    }
}
