//! Where each digit goes. A frame's marks play no part in that, so nothing shifts as a walk advances.

use super::BoardView;
use super::geometry::{CELL_WIDTH, Placement, Scale, Sheet, Spot};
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
    Marks(DigitSet),
}

/// What a spot is taken by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Print {
    Blank,
    /// A cell's one digit, or a bracket beside it.
    Value,
    Candidate(Candidate),
    /// The name of a column, where it stands in the top border.
    Label,
}

/// The digits of a board, laid out.
pub(super) struct Plan {
    pub scale: Scale,
    pub contents: [Content; 81],
    pub prints: Sheet<Print>,
    spots: [Option<Spot>; Candidate::COUNT],
}

impl Plan {
    pub fn new(view: &BoardView, placement: Placement) -> Self {
        let (scale, contents) = (placement.scale, contents(view));
        let mut plan = Self { scale, contents, prints: Sheet::new(scale, Print::Blank), spots: [None; _] };
        if placement.label_line == 0 {
            for centre in (0..9).map(|column| scale.centre(Cell::at(0, column))) {
                (-1..=0).for_each(|x| plan.prints[Spot { x: centre.x + x, y: 0 }] = Print::Label);
            }
        }
        for cell in Cell::all() {
            match contents[cell.index()] {
                Content::Value(digit, _) => {
                    let centre = scale.centre(cell);
                    (-1..=1).for_each(|x| plan.prints[centre.by(x, 0)] = Print::Value);
                    plan.spots[Candidate::new(cell, digit).index()] = Some(centre);
                }
                Content::Marks(digits) => {
                    for (order, digit) in (0..).zip(digits.iter()) {
                        let spot = match scale {
                            Scale::Large => Scale::slot(cell, digit),
                            Scale::Small => plan.in_line(cell, order),
                        };
                        let candidate = Candidate::new(cell, digit);
                        plan.prints[spot] = Print::Candidate(candidate);
                        plan.spots[candidate.index()] = Some(spot);
                    }
                }
            }
        }
        plan
    }

    /// Where the digit is shown, as a candidate or as its cell's value.
    pub const fn spot(&self, candidate: Candidate) -> Option<Spot> {
        self.spots[candidate.index()]
    }

    /// The cell that a spot is inside, or whose candidate has spilled onto it.
    pub fn owner(&self, spot: Spot) -> Option<Cell> {
        match self.prints.get(spot)? {
            Print::Candidate(candidate) => Some(candidate.cell),
            _ => self.scale.cell_at(spot),
        }
    }

    /// The candidates that a cell shows.
    pub const fn marks(&self, cell: Cell) -> DigitSet {
        match self.contents[cell.index()] {
            Content::Marks(digits) => digits,
            Content::Value(..) => DigitSet::EMPTY,
        }
    }

    /// The place of a small cell's candidate that has `order` others before it.
    fn in_line(&self, cell: Cell, order: i32) -> Spot {
        let count = self.marks(cell).len() as i32;
        // A gutter can be borrowed if the neighbour's digits keep clear of it.
        let can_borrow = |side: isize| {
            let column = cell.column().checked_add_signed(side).filter(|&column| column < 9);
            column.is_none_or(|column| self.marks(Cell::at(cell.row(), column)).len() <= 5)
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
            (None, None) => Content::Marks(Digit::all().filter(|&digit| shown[digit].contains(cell)).collect()),
        }
    })
}
