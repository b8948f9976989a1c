//! What a picture of the board shows, and the order of its layers.

use std::collections::BTreeMap;

use super::letters::Letter;
use super::{Colours, Drawing, Geometry, Point, cells, digits, links, routing, tags};
use crate::config::Tint;
use crate::explain::{Link, Scene};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, Notation};

/// A board and all that lies on it.
#[derive(Clone, Debug)]
pub struct Diagram<'a> {
    pub board: &'a Board,
    pub notation: Notation,
    pub scene: Scene,
    /// The candidates that are drawn.
    pub shown: CandidateSet,
    /// Hidden candidates of cells that show others. Each is a dot, or its cell would seem to have no more.
    pub dotted: CandidateSet,
    /// The candidates that have left their own places for another digit's, to make room for a link.
    pub slots: BTreeMap<Candidate, Digit>,
    /// The cells whose rows and columns take room from the others.
    pub enlarged: CellSet,
    /// The marks that have their cells to themselves, and are drawn large.
    pub large: CandidateSet,
    /// The digits that stay clear. The rest recede.
    pub emphasised: CandidateSet,
    /// The candidates that the player has asked to have picked out.
    pub focused: CandidateSet,
    /// The player's notes, among all the candidates.
    pub underlined: CandidateSet,
    /// Links without a direction.
    pub pairs: Vec<Link>,
    /// Cells with a colour of their own, under those that the scene colours. The first layer that has a cell wins.
    pub coloured: Vec<(CellSet, Tint)>,
    /// Framed as one shape, such as the cursor.
    pub selection: CellSet,
    pub wrong: CellSet,
    /// The candidate that the player is asking about.
    pub pointed_at: Option<Candidate>,
}

impl Diagram<'_> {
    pub fn draw(&self, drawing: &mut Drawing, geometry: Geometry, colours: &Colours) {
        let geometry = self.fitted(geometry);
        let tags = tags::places(self, geometry);
        let mut diagram = self.clone();
        diagram.shown -= tags::hidden(self, geometry);
        diagram.slots.extend(tags::make_way(self, geometry));
        let letters = Letter::place_all(&diagram, geometry, &tags);
        let routes = routing::route(&diagram, geometry, &letters, &tags);
        let mut painter = Painter { drawing, geometry, colours, diagram: &diagram };
        cells::draw(&mut painter);
        digits::draw_values(&mut painter);
        tags::draw(&mut painter, &tags);
        links::draw(&mut painter, &routes);
        digits::draw_candidates(&mut painter, &routes, &letters);
    }

    /// Where the scene is about one digit and shows no other, its candidates are drawn larger.
    pub fn fitted(&self, geometry: Geometry) -> Geometry {
        let mut geometry = geometry.enlarging(self.enlarged, self.enlarged & self.scene.outlook.knotted);
        geometry.is_roomy = self.scene.digit.is_some() && self.shown.digits().len() == 1;
        let outlook = &self.scene.outlook;
        let is_sparse = outlook.is_a_survey
            && self.scene.is_a_close_up
            && self.scene.hides_the_rest
            && self.scene.links.is_empty()
            && self.scene.premise.is_some();
        if is_sparse || (!self.enlarged.is_empty() && outlook.compared().is_empty()) {
            geometry = geometry.bolder();
        }
        geometry
    }

    /// The cell's nearest candidate to a point that is known only to within `slack` each way.
    pub fn digit_at(&self, geometry: Geometry, cell: Cell, point: Point, slack: Point) -> Option<Digit> {
        let geometry = self.fitted(geometry);
        let moved = tags::make_way(self, geometry);
        let slot = |one: Candidate| moved.get(&one).map(|&digit| geometry.spot(Candidate { digit, ..one }));
        let offset = |candidate| slot(candidate).unwrap_or_else(|| self.spot(geometry, candidate)) - point;
        let reach = slack + Point::from(geometry.pitch() * 0.6);
        let near =
            self.candidates(cell).filter(|&one| offset(one).x.abs() <= reach.x && offset(one).y.abs() <= reach.y);
        near.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length())).map(|nearest| nearest.digit)
    }

    /// Where a candidate is drawn.
    pub(super) fn spot(&self, geometry: Geometry, candidate: Candidate) -> Point {
        geometry.spot(self.slots.get(&candidate).map_or(candidate, |&digit| Candidate { digit, ..candidate }))
    }

    /// The one large digit of a cell, if it shows one.
    pub(super) fn value(&self, cell: Cell) -> Option<Digit> {
        self.scene.what_if.get(&cell).copied().or(self.board.value(cell))
    }

    /// The small digits of a cell.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Candidate> {
        let is_open = self.value(cell).is_none();
        let all = Digit::all().map(move |digit| Candidate::new(cell, digit));
        all.filter(move |&candidate| is_open && self.shown.contains(candidate))
    }
}

/// What each layer draws with.
pub(super) struct Painter<'a> {
    pub drawing: &'a mut Drawing,
    pub geometry: Geometry,
    pub colours: &'a Colours,
    pub diagram: &'a Diagram<'a>,
}
