//! Where each digit goes. A frame's marks play no part in that, so nothing shifts as a walk advances.

use super::BoardView;
use super::geometry::{CELL_WIDTH, Placement, Point, PointMap, Scale};
use crate::grid::{Candidate, Cell, Digit, DigitSet};

/// Where a cell's one digit comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Given,
    Entered,
    WhatIf,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Content {
    Value(Digit, Source),
    Candidates(DigitSet),
}

/// What a point is taken by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    Blank,
    /// A cell's one digit, or a bracket beside it.
    Value,
    Candidate(Candidate),
    /// The name of a column, where it stands in the top border.
    Label,
}

/// The digits of a board, laid out.
pub(super) struct DigitLayout {
    pub scale: Scale,
    pub contents: [Content; 81],
    pub occupants: PointMap<Occupant>,
    points: [Option<Point>; Candidate::COUNT],
}

impl DigitLayout {
    pub fn new(view: &BoardView, placement: Placement) -> Self {
        let (scale, contents) = (placement.scale, contents(view));
        let mut digit_layout =
            Self { scale, contents, occupants: PointMap::new(scale, Occupant::Blank), points: [None; _] };
        if placement.label_line == 0 {
            for centre in (0..9).map(|column| scale.centre(Cell::at(0, column))) {
                (-1..=0).for_each(|x| digit_layout.occupants[Point { x: centre.x + x, y: 0 }] = Occupant::Label);
            }
        }
        for cell in Cell::all() {
            match contents[cell.index()] {
                Content::Value(digit, _) => {
                    let centre = scale.centre(cell);
                    (-1..=1).for_each(|x| digit_layout.occupants[centre.by(x, 0)] = Occupant::Value);
                    digit_layout.points[Candidate::new(cell, digit).index()] = Some(centre);
                }
                Content::Candidates(digits) => {
                    for (order, digit) in (0..).zip(digits.iter()) {
                        let point = match scale {
                            Scale::Large => Scale::slot(cell, digit),
                            Scale::Small => digit_layout.in_line(cell, order),
                        };
                        let candidate = Candidate::new(cell, digit);
                        digit_layout.occupants[point] = Occupant::Candidate(candidate);
                        digit_layout.points[candidate.index()] = Some(point);
                    }
                }
            }
        }
        digit_layout
    }

    /// Where the digit is shown, as a candidate or as its cell's value.
    pub const fn point(&self, candidate: Candidate) -> Option<Point> {
        self.points[candidate.index()]
    }

    /// The cell that a point is inside, or whose candidate has spilled onto it.
    pub fn owner(&self, point: Point) -> Option<Cell> {
        match self.occupants.get(point)? {
            Occupant::Candidate(candidate) => Some(candidate.cell),
            _ => self.scale.cell_at(point),
        }
    }

    /// The candidates that a cell shows.
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        match self.contents[cell.index()] {
            Content::Candidates(digits) => digits,
            Content::Value(..) => DigitSet::EMPTY,
        }
    }

    /// The place of a small cell's candidate that has `order` others before it.
    fn in_line(&self, cell: Cell, order: i32) -> Point {
        let count = self.candidates(cell).len() as i32;
        // A gutter can be borrowed if the neighbour's digits keep clear of it.
        let can_borrow = |side: isize| {
            let column = cell.column().checked_add_signed(side).filter(|&column| column < 9);
            column.is_none_or(|column| self.candidates(Cell::at(cell.row(), column)).len() <= 5)
        };
        let (x, y) = match count {
            // Far enough apart for a link with its arrowhead.
            2 => (2 + 3 * order, 0),
            3 => (1 + 2 * order, 0),
            ..=CELL_WIDTH => ((CELL_WIDTH + 1 - count) / 2 + order, 0),
            8 if can_borrow(1) => (order, 0),
            _ if can_borrow(-1) && (count == 8 || can_borrow(1)) => (order - 1, 0),
            _ if order < CELL_WIDTH => (order, 0),
            _ => (CELL_WIDTH - count + order, 1),
        };
        self.scale.corner(cell).by(x, y)
    }
}

fn contents(view: &BoardView) -> [Content; 81] {
    let mut shown = *view.marks.unwrap_or(view.board.candidates());
    // Whatever is spoken of must be visible, even if the player has not pencilled it in.
    if let Some(scene) = view.scene {
        let ends = scene.links.iter().flat_map(|link| [link.from, link.to]);
        shown |= scene.highlights.keys().copied().chain(ends).collect();
    }
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        match (view.scene.and_then(|scene| scene.what_if.get(&cell)), view.board.value(cell)) {
            (Some(&digit), _) => Content::Value(digit, Source::WhatIf),
            (None, Some(digit)) if view.board.givens().contains(cell) => Content::Value(digit, Source::Given),
            (None, Some(digit)) => Content::Value(digit, Source::Entered),
            (None, None) => Content::Candidates(Digit::all().filter(|&digit| shown[digit].contains(cell)).collect()),
        }
    })
}
