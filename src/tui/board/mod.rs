//! Draws the board, and a scene over it.

mod backdrop;
mod canvas;
mod digits;
mod geometry;
mod lines;
mod overlay;
mod plan;
mod router;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use canvas::Canvas;
use geometry::Placement;
pub use geometry::Scale;
pub use lines::lines;
use plan::Plan;

use super::look::Look;
use crate::explain::{Highlight, Link, LinkKind, Scene, Shade};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit};

/// What the player has asked to have picked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    None,
    /// One digit, with its strong links.
    Digit(Digit),
    /// The cells with two candidates.
    Bivalue,
}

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
    /// The candidates that the player has painted blue, and orange.
    pub paint: [CandidateSet; 2],
    /// The candidates to show instead of the board's own.
    pub marks: Option<&'a CandidateSet>,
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
            paint: [CandidateSet::EMPTY; 2],
            marks: None,
            selected: None,
        }
    }

    /// What is at a position of the screen, when this view is drawn in `area`.
    pub fn hit(&self, area: Rect, position: Position) -> Option<Hit> {
        let placement = Placement::new(area);
        let spot = placement.spot_at(position);
        let plan = Plan::new(self, placement);
        let cell = plan.owner(spot)?;
        let digit = plan.marks(cell).iter().find(|&digit| plan.spot(Candidate::new(cell, digit)) == Some(spot));
        Some(Hit { cell, digit })
    }

    /// The scene, with the player's paint on the candidates that it leaves unmarked.
    fn painted_scene(&self, plan: &Plan) -> Scene {
        let mut scene = self.scene.cloned().unwrap_or_default();
        for (painted, shade) in self.paint.iter().zip([Shade::Blue, Shade::Orange]) {
            for candidate in painted.iter().filter(|candidate| plan.marks(candidate.cell).contains(candidate.digit)) {
                scene.highlights.entry(candidate).or_insert(Highlight::Shade(shade));
            }
        }
        scene
    }

    /// The strong links of the digit in focus, among the candidates shown.
    fn focused_pairs(&self, plan: &Plan) -> Vec<Link> {
        let Focus::Digit(digit) = self.focus else { return Vec::new() };
        let layout = self.board.layout();
        let places: CellSet = Cell::all().filter(|&cell| plan.marks(cell).contains(digit)).collect();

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
        let placement = Placement::new(area);
        let plan = Plan::new(&self, placement);
        let scene = self.painted_scene(&plan);
        let mut canvas = Canvas { buffer, placement, look: self.look };
        backdrop::draw(&mut canvas, &self, &scene, &plan);
        overlay::draw(&mut canvas, &self, &scene, &plan, &self.focused_pairs(&plan));
        digits::draw(&mut canvas, &self, &scene, &plan);
    }
}
