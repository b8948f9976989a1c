//! Draws the board, and a scene over it.

mod arrangement;
mod backdrop;
mod cell_options;
mod columns;
mod contents;
mod digit_layout;
mod digits;
mod fill_in;
mod flat_cell;
mod geometry;
mod groups;
mod large_digits;
mod lines;
mod links;
mod painter;
mod route;
mod router;

mod tags;
#[cfg(test)]
pub mod tests;
mod untangle;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use contents::Content;
pub use contents::Unused;
use digit_layout::DigitLayout;
pub use geometry::Scale;
pub use lines::lines;
use painter::Painter;

use super::look::Look;
use crate::config::Tint;
use crate::explain::{Highlight, Link, LinkKind, Scene, Shade};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit};

/// What the player has asked to have picked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    None,
    /// One digit.
    Places(Digit),
    /// One digit, with its strong links.
    Digit(Digit),
    /// The cells with two candidates.
    Bivalue,
}

impl Focus {
    pub const fn digit(self) -> Option<Digit> {
        match self {
            Self::Places(digit) | Self::Digit(digit) => Some(digit),
            Self::None | Self::Bivalue => None,
        }
    }

    /// A digit is shown plainly at first. A second press adds its strong links, and a third takes them away.
    pub fn pressing(self, digit: Digit) -> Self {
        if self == Self::Places(digit) { Self::Digit(digit) } else { Self::Places(digit) }
    }
}

/// The colour of a cell that the player has given each of [`Shade::ALL`].
pub const CELL_TINTS: [Tint; 4] = [Tint::BlueCell, Tint::OrangeCell, Tint::PinkCell, Tint::TealCell];

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    /// The candidate shown there.
    pub digit: Option<Digit>,
}

/// The board as a widget. Its area decides its [`Scale`].
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub look: &'a Look,
    pub cursor: Option<Cell>,
    pub scene: Option<&'a Scene>,
    pub focus: Focus,
    pub wrong: CellSet,
    /// The candidates and the cells that the player has given each of [`Shade::ALL`].
    pub paint: [CandidateSet; 4],
    pub coloured: [CellSet; 4],
    /// The cells that are selected along with the cursor.
    pub selection: CellSet,
    /// The candidates to show instead of the board's own.
    pub marks: Option<CandidateSet>,
    /// The player's notes, where they stand among all the candidates.
    pub underlined: CandidateSet,
    pub selected: Option<Candidate>,
}

impl<'a> BoardView<'a> {
    /// The bare board.
    pub const fn new(board: &'a Board, look: &'a Look) -> Self {
        Self {
            board,
            look,
            cursor: None,
            scene: None,
            focus: Focus::None,
            wrong: CellSet::EMPTY,
            paint: [CandidateSet::EMPTY; 4],
            coloured: [CellSet::EMPTY; 4],
            selection: CellSet::EMPTY,
            underlined: CandidateSet::EMPTY,
            marks: None,
            selected: None,
        }
    }

    /// What is at a position of the screen, when this view is drawn in `area`.
    pub fn hit(&self, area: Rect, position: Position) -> Option<Hit> {
        let layout = DigitLayout::new(self, self.placement(area));
        let point = layout.placement.point_at(position);
        let candidate = layout.occupants.get(point)?.candidate();
        match candidate.filter(|candidate| layout.candidates(candidate.cell).contains(candidate.digit)) {
            Some(Candidate { cell, digit }) => Some(Hit { cell, digit: Some(digit) }),
            None => Some(Hit { cell: layout.owner(point)?, digit: None }),
        }
    }

    /// The scene, with the player's paint on the candidates that it does not highlight.
    pub fn painted_scene(&self, contents: &[Content; 81]) -> Scene {
        let mut scene = self.scene.cloned().unwrap_or_default();
        let is_shown = |candidate: &Candidate| contents[candidate.cell.index()].candidates().contains(candidate.digit);
        for (painted, shade) in self.paint.iter().zip(Shade::ALL) {
            for candidate in painted.iter().filter(is_shown) {
                scene.highlights.entry(candidate).or_insert(Highlight::Shade(shade));
            }
        }
        scene
    }

    /// The strong links of the digit in focus, among the candidates shown.
    pub fn focused_pairs(&self, contents: &[Content; 81]) -> Vec<Link> {
        let Focus::Digit(digit) = self.focus else { return Vec::new() };
        let layout = self.board.layout();
        let places: CellSet = Cell::all().filter(|cell| contents[cell.index()].candidates().contains(digit)).collect();

        let link = |(from, to)| Link {
            from: Candidate::new(from, digit),
            to: Candidate::new(to, digit),
            kind: LinkKind::Strong,
            is_current: false,
        };
        layout.regions().filter_map(|region| (layout.cells(region) & places).pair()).map(link).collect()
    }
}

impl Widget for BoardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let placement = self.placement(area);
        let layout = DigitLayout::new(&self, placement);
        let mut painter = Painter { buffer, placement, look: self.look };
        backdrop::draw(&mut painter, &self, &layout);
        groups::draw(&mut painter, &layout);
        let lines = links::draw(&mut painter, &self, &layout);
        digits::draw(&mut painter, &self, &layout, &lines);
        fill_in::draw(&mut painter, &self, &layout, &lines);
    }
}
