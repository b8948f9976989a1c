//! Where each digit, sign and letter goes. Links then find their way between them.

use std::collections::BTreeMap;

use super::cell_options::Cells;
use super::contents::{Content, Source};
use super::geometry::{Bounds, Placement, Point, PointMap, Scale};
use super::large_digits::Font;
use super::{BoardView, fill_in, tags};
use crate::config::Tint;
use crate::drawing;
use crate::explain::{Highlight, Link, Outlook, Scene};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::sort;
use crate::tui::look::{Direction, Look};

/// What a point is taken by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    Blank,
    /// Part of a cell's one digit.
    Value(Candidate),
    Candidate(Candidate),
    /// The rest of a highlighted candidate's patch: its sign, or a space.
    Patch(Candidate, char),
    /// A letter or a sign that belongs to a whole cell.
    Badge(Cell, char),
    /// A letter of a cell's tag.
    Tag(Cell, char),
    /// The name of a column, where it stands in the top gutter.
    ColumnLabel,
}

impl Occupant {
    pub const fn candidate(self) -> Option<Candidate> {
        match self {
            Self::Value(candidate) | Self::Candidate(candidate) | Self::Patch(candidate, _) => Some(candidate),
            _ => None,
        }
    }
}

/// The digits of a board, laid out.
pub(super) struct DigitLayout {
    pub placement: Placement,
    pub contents: [Content; 81],
    /// The view's scene, with the player's paint.
    pub scene: Scene,
    pub occupants: PointMap<Occupant>,
    points: [Option<Point>; Candidate::COUNT],
    /// Whether groups have rings, for want of a colour for their bands.
    pub has_rings: bool,
    covers_values: bool,
    /// The flat cells whose one candidate steps aside for a line.
    idle: CellSet,
    /// The cells of each diagonal that is a region.
    diagonals: Vec<CellSet>,

    /// The slots of the candidates that have left their own.
    slots: BTreeMap<Candidate, Digit>,
}

impl DigitLayout {
    pub fn new(view: &BoardView, placement: Placement) -> Self {
        let mut contents = view.thinned_contents();
        // An answer that has a tall cell to itself is as large as a solved digit.
        for scene in view.scene.into_iter().filter(|_| view.is_following() && !placement.scale.is_flat()) {
            for answer in scene.highlighted(Highlight::Placed).iter().filter(|&answer| !scene.is_link_end(answer)) {
                if contents[answer.cell.index()].candidates().len() == 1 && view.look.has_shades() {
                    contents[answer.cell.index()] = Content::Value(answer.digit, Source::Given);
                }
            }
        }
        let rules = view.board.layout();
        let mut layout = Self {
            placement,
            contents,
            scene: view.painted_scene(&contents),
            occupants: PointMap::new(placement.bounds(), Occupant::Blank),
            points: [None; _],
            has_rings: !view.look.has_bands(),
            covers_values: view.is_following(),
            idle: CellSet::EMPTY,
            diagonals: rules.diagonals().iter().map(|region| rules.cells(region)).collect(),
            slots: BTreeMap::new(),
        };
        let outlook = match view.scene.filter(|_| view.is_following()) {
            Some(scene) if scene.outlook.is_known => scene.outlook.clone(),
            Some(scene) => Outlook::of(&[scene], view.board),
            None => Outlook::default(),
        };
        if view.is_following() && placement.scale.is_flat() && layout.scene.digit.is_some() {
            layout.idle = CellSet::ALL - layout.scene.cells_in_play() - outlook.marked.cells();
        }
        if !placement.has_frame {
            for centre in (0..9).map(|column| placement.scale.centre(Cell::at(0, column))) {
                (-1..=0).for_each(|x| layout.occupants[Point { x: centre.x + x, y: 0 }] = Occupant::ColumnLabel);
            }
        }
        let badges: [Vec<char>; 81] = std::array::from_fn(|index| layout.badges(view, Cell::from_index(index)));
        for cell in Cell::all() {
            if let Content::Value(digit, source) = contents[cell.index()] {
                layout.place_value(view, Candidate::new(cell, digit), source);
            }
        }
        let scale = placement.scale;
        let slots = if scale.is_flat() { BTreeMap::new() } else { drawing::slots(&outlook, *view.board.candidates()) };
        layout.slots.clone_from(&slots);

        let is_padded = view.is_following()
            && layout.scene.outlook.is_known
            && view.look.fill(Tint::On).is_some()
            && (!scale.is_flat() || outlook.allows_wide_marks());
        let cells =
            Cells { view, scene: &layout.scene, outlook: &outlook, contents: &contents, scale, slots, is_padded };
        // A crowded cell has its set's letter on a tab of the set's colour.
        let has_tabs = scale.is_flat() && view.look.fill(Tint::SetCCell).is_some();
        let is_crowded = |cell: Cell| layout.candidates(cell).len() as i32 + 2 > scale.width(cell);
        let tabbed: CellSet = Cell::all()
            .filter(|&cell| has_tabs && is_crowded(cell) && !layout.scene.set_letters(cell).is_empty())
            .collect();
        // A flat cell without letters has its tag in their place, if there is room.
        let tags = layout.scene.tags.clone();

        let tag = |cell: Cell| tags.get(&cell).filter(|_| scale.is_flat() && badges[cell.index()].is_empty());
        let inside = |cell: Cell| match tag(cell) {
            Some(words) => words.len() + 1,
            None if tabbed.contains(cell) => 0,
            None => badges[cell.index()].len(),
        };
        let shown = Cell::all().map(|cell| (cell, layout.candidates(cell), inside(cell)));
        let chosen = cells.arrange(shown.filter(|(_, digits, _)| !digits.is_empty()));
        for (&cell, arrangement) in &chosen {
            for &(digit, point) in &arrangement.digits {
                let candidate = Candidate::new(cell, digit);
                layout.occupants[point] = Occupant::Candidate(candidate);
                layout.points[candidate.index()] = Some(point);
            }
        }
        layout
            .place_patches(view.look, chosen.iter().filter(|(_, own)| own.is_padded).map(|(&cell, _)| cell).collect());
        for cell in Cell::all() {
            // A letter that is to come keeps its place, so that no link has to give way to it.
            let is_ahead = scale.is_flat()
                && !layout.scene.letters.is_empty()
                && outlook.lettered.contains(cell)
                && layout.scene.upcoming.iter().any(|link| link.to.cell == cell)
                && chosen.get(&cell).is_some_and(|own| own.letters.is_some());
            let own = if is_ahead && badges[cell.index()].is_empty() { &vec![' '] } else { &badges[cell.index()] };
            let tab = Some(scale.corner(cell).by(0, -1)).filter(|&tab| {
                tabbed.contains(cell) && (0..own.len() as i32).all(|x| layout.is_free_for(cell, tab.by(x, 0)))
            });
            match tab.or(chosen.get(&cell).and_then(|arrangement| arrangement.letters)) {
                Some(start) => {
                    (0..)
                        .zip(own)
                        .for_each(|(x, &badge)| layout.occupants[start.by(x, 0)] = Occupant::Badge(cell, badge));
                }
                None => {
                    own.iter()
                        .for_each(|&badge| layout.place_badge(cell, badge, own.len() == 1, view.board.marks(cell)));
                }
            }
        }
        let inner = chosen.iter().filter_map(|(&cell, arrangement)| tag(cell).and(Some((cell, arrangement.letters?))));
        tags::place(&mut layout, view.look, &inner.collect());
        fill_in::keep_signs(&mut layout, view);
        layout
    }

    pub const fn scale(&self) -> Scale {
        self.placement.scale
    }

    /// Where the digit is shown, as a candidate or as its cell's value.
    pub const fn point(&self, candidate: Candidate) -> Option<Point> {
        self.points[candidate.index()]
    }

    /// Where a tall cell would show a candidate that it hides.
    pub fn home(&self, candidate: Candidate) -> Point {
        self.scale().slot(candidate.cell, *self.slots.get(&candidate).unwrap_or(&candidate.digit))
    }

    /// Whether a link runs along a diagonal, which it then follows in small steps.
    pub fn is_a_stair(&self, Link { from, to, .. }: Link) -> bool {
        from.cell != to.cell && self.diagonals.iter().any(|cells| cells.contains(from.cell) && cells.contains(to.cell))
    }

    pub fn is_blank(&self, point: Point) -> bool {
        self.occupants.get(point) == Some(&Occupant::Blank)
    }

    /// Whether the point is the blank side of a wide patch.
    pub fn is_padding(&self, point: Point) -> bool {
        matches!(self.occupants.get(point), Some(Occupant::Patch(_, ' ')))
    }

    /// Whether the point is blank, and in the cell or a gutter.
    pub fn is_free_for(&self, cell: Cell, point: Point) -> bool {
        self.is_blank(point) && self.scale().cell_at(point).is_none_or(|own| own == cell)
    }

    /// Whether a line may be drawn here. In a walk it runs straight over the digits that play no part.
    pub fn is_open_to_lines(&self, point: Point) -> bool {
        match self.occupants.get(point) {
            Some(Occupant::Blank) => true,
            Some(Occupant::Value(value)) => self.covers_values && !self.scene.roles.contains_key(&value.cell),
            Some(Occupant::Candidate(candidate)) => self.idle.contains(candidate.cell),
            _ => false,
        }
    }

    /// The cell that a point is inside, or whose candidate or badge has spilled onto it.
    pub fn owner(&self, point: Point) -> Option<Cell> {
        match *self.occupants.get(point)? {
            Occupant::Candidate(Candidate { cell, .. }) | Occupant::Badge(cell, _) | Occupant::Tag(cell, _) => {
                Some(cell)
            }
            _ => self.scale().cell_at(point),
        }
    }

    /// The candidates that a cell shows.
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        self.contents[cell.index()].candidates()
    }

    fn badges(&self, view: &BoardView, cell: Cell) -> Vec<char> {
        let Scene { letters, roles, .. } = &self.scene;
        let sets = self.scene.set_letters(cell);
        let letter = letters.get(&cell).copied();
        let letter = letter.filter(|_| !self.scene.repeats_a_letter(cell));
        let role = roles.get(&cell).and_then(|&role| view.look.badge(role));
        let mistake = (view.wrong & view.board.open()).contains(cell).then_some('!');
        sets.into_iter().chain([letter, role, mistake].into_iter().flatten()).collect()
    }

    fn place_value(&mut self, view: &BoardView, value: Candidate, source: Source) {
        let centre = self.scale().centre(value.cell);
        let mut bounds = match Font::of(self.scale(), view.look) {
            Some(font) => font.bounds(centre),
            None => Bounds { first: centre, last: centre },
        };
        if brackets(view, self.scale(), value.cell, source).is_some() {
            bounds = Bounds { first: bounds.first.by(-1, 0), last: bounds.last.by(1, 0) };
        }
        if self.scene.before_swap.contains_key(&value.cell) {
            bounds.first = bounds.first.by(-2, 0);
        }
        bounds.points().for_each(|point| self.occupants[point] = Occupant::Value(value));
        self.points[value.index()] = Some(centre);
    }

    fn place_patches(&mut self, look: &Look, padded: CellSet) {
        let mut highlights: Vec<_> = self.scene.highlights.clone().into_iter().collect();
        // Crosses choose their places first.
        sort::by_key(&mut highlights, |&(_, highlight)| look.sign(highlight) != Some(look.glyphs.eliminated));
        for (candidate, highlight) in highlights {
            let is_candidate = |point: &Point| self.occupants[*point] == Occupant::Candidate(candidate);
            let Some(home) = self.point(candidate).filter(is_candidate) else { continue };
            let sign = look.sign(highlight).or(self.scene.struck.contains(candidate).then_some(look.glyphs.struck));
            if self.scale().has_wide_patches() || (padded.contains(candidate.cell) && self.has_room_at(home)) {
                self.pad(candidate, home, sign);
            } else if let Some((sign, point)) = sign.zip(self.sign_point(candidate.cell, home)) {
                self.occupants[point] = Occupant::Patch(candidate, sign);
            }
        }
        // The ends that are yet to be marked keep that room, so that no link moves when they are.
        let ends: CandidateSet = self.scene.upcoming.iter().flat_map(|link| [link.from, link.to]).collect();
        for end in (ends & CandidateSet::in_cells(padded)).iter() {
            if let Some(home) = self.point(end).filter(|&home| self.has_room_at(home)) {
                self.pad(end, home, None);
            }
        }
    }

    fn has_room_at(&self, home: Point) -> bool {
        [-1, 1].into_iter().all(|x| self.is_blank(home.by(x, 0)))
    }

    fn pad(&mut self, candidate: Candidate, home: Point, sign: Option<char>) {
        self.occupants[home.by(-1, 0)] = Occupant::Patch(candidate, ' ');
        self.occupants[home.by(1, 0)] = Occupant::Patch(candidate, sign.unwrap_or(' '));
    }

    /// After the digit, or where there is no room, over it or under it.
    fn sign_point(&self, cell: Cell, home: Point) -> Option<Point> {
        use Direction::{Down, Left, Right, Up};
        // The top gutter may be the line of the column labels.
        let [near, far] = if home.y == 1 && !self.placement.has_frame { [Down, Up] } else { [Up, Down] };
        [Right, near, far, Left].into_iter().map(|side| home.step(side)).find(|&point| self.is_free_for(cell, point))
    }

    /// In a corner of the cell that no digit touches, or else as a tab in the gutter.
    fn place_badge(&mut self, cell: Cell, badge: char, is_alone: bool, marks: DigitSet) {
        let [width, height] = [self.scale().width(cell), self.scale().height];
        let sides = [0, width - 1];
        let lines = [0, height - 1, height / 2, -1, height];
        let corner = self.placement.scale.corner(cell);
        // A second letter follows the first.
        let is_badge = |x| matches!(self.occupants[corner.by(x, 0)], Occupant::Badge(..));
        let second = (height == 1 && is_badge(0)).then(|| corner.by(1, 0));
        let points = second.into_iter().chain(lines.into_iter().flat_map(|y| sides.map(|x| corner.by(x, y))));
        // A tall cell's hidden candidates come back to their slots.
        let hidden = (marks - self.candidates(cell)).iter().filter(|_| height > 1);
        let slots: Vec<Point> = hidden.map(|digit| self.home(Candidate::new(cell, digit))).collect();
        let touches_digit = |point: &Point| {
            (-1..=1).map(|x| point.by(x, 0)).any(|beside| self.has_candidate(beside) || slots.contains(&beside))
        };
        // Links come and go along the lines of their ends.
        let ends = self.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
        let ends: Vec<Point> = ends
            .filter(|&end| self.scene.is_link_end(end) || self.scene.outlook.marked.contains(end))
            .filter_map(|end| self.point(end))
            .collect();
        let is_awkward = |point: &Point| {
            let is_outside = self.scale().cell_at(*point).is_none();
            (is_alone && touches_digit(point), is_outside, ends.iter().any(|end| end.y == point.y))
        };
        if let Some(point) = points.filter(|&point| self.is_free_for(cell, point)).min_by_key(is_awkward) {
            self.occupants[point] = Occupant::Badge(cell, badge);
        }
    }

    fn has_candidate(&self, point: Point) -> bool {
        matches!(self.occupants.get(point), Some(Occupant::Candidate(_) | Occupant::Patch(..)))
    }
}

/// What stands on either side of a cell's one digit. Where size or colour tells the kinds apart, nothing does.
pub(super) fn brackets(view: &BoardView, scale: Scale, cell: Cell, source: Source) -> Option<[char; 2]> {
    let is_untiled = scale.is_flat() && view.look.fill(Tint::Cell).is_none();
    match source {
        _ if view.wrong.contains(cell) => Some(['!', '!']),
        Source::WhatIf => {
            Some([' ', '?']).filter(|_| view.scene.is_none_or(|scene| !scene.before_swap.contains_key(&cell)))
        }
        Source::Given => is_untiled.then_some(['[', ']']),
        Source::Entered => (is_untiled || view.look.fill(Tint::Entered).is_none()).then_some(['(', ')']),
    }
}
