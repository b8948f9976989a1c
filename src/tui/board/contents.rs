//! What each cell shows, and how strongly.

use ratatui::layout::Rect;

use super::geometry::Placement;
use super::{BoardView, Focus};
use crate::explain::{Highlight, LinkKind, Role, Scene};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

/// Where a cell's one digit comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Given,
    Entered,
    WhatIf,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Value(Digit, Source),
    Candidates(DigitSet),
}

impl Content {
    pub const fn candidates(self) -> DigitSet {
        match self {
            Self::Candidates(digits) => digits,
            Self::Value(..) => DigitSet::EMPTY,
        }
    }
}

/// How the character board shows the candidates that a frame has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unused {
    Plain,
    /// Small, where one is alone in a flat cell.
    Small,
    /// Hidden, with a sign in a cell that shows others.
    Hidden,
    /// Hidden, and only in cells that show none.
    Cleared,
}

impl BoardView<'_> {
    pub fn unused(&self, area: Rect) -> Unused {
        match (self.hides_the_rest(), self.is_following() && Placement::new(area).scale.is_flat()) {
            (true, _) if self.thinned_contents() == self.contents() => Unused::Plain,
            (true, _) => Unused::Hidden,
            (false, true) => Unused::Small,
            (false, false) => Unused::Plain,
        }
    }

    /// Whether the player is only following a scene, and not looking for anything on the board.
    pub fn is_following(&self) -> bool {
        self.scene.is_some() && self.cursor.is_none() && self.focus == Focus::None
    }

    /// Whether the character board shows only what the frame needs. A pattern of one digit keeps all of that digit.
    pub fn hides_the_rest(&self) -> bool {
        self.is_following() && self.scene.is_some_and(|scene| scene.hides_the_rest && scene.digit.is_none())
    }

    /// What the character board shows, which has no room for links among all the candidates.
    pub(super) fn thinned_contents(&self) -> [Content; 81] {
        let Some(scene) = self.scene.filter(|_| self.hides_the_rest()) else { return self.contents() };
        Self { marks: Some(self.needed_by(scene)), ..*self }.contents()
    }

    /// What the picture shows. In a close-up that is what the frame needs, and the cells of the regions that it counts.
    pub fn cleared_contents(&self) -> [Content; 81] {
        let Some(scene) = self.scene.filter(|_| self.is_a_close_up()) else { return self.contents() };
        let is_about_regions = scene.links.is_empty()
            && scene.what_if.is_empty()
            && !scene.highlights.is_empty()
            && scene.highlighted(Highlight::Placed).is_empty();
        let counted =
            if is_about_regions { self.board.layout().cells_of_all(scene.regions) } else { self.counted_cells() };
        let checked = counted - scene.accounted_for();
        // A cell that loses a candidate would seem to lose its last, unless another is marked.
        let doomed = scene.targets | scene.highlighted(Highlight::Eliminated);
        let marked = scene.outlook.marked | scene.highlights.keys().copied().collect();
        let losers = doomed.cells() - (marked - doomed).cells();

        let kept = CandidateSet::in_cells(checked | losers)
            | (self.needed_by(scene) & CandidateSet::in_cells(self.reached_cells()));
        Self { marks: Some(self.marks.unwrap_or(*self.board.candidates()) & kept), ..*self }.contents()
    }

    /// The hidden candidates of the cells in which the picture shows others.
    pub fn dotted(&self) -> CandidateSet {
        let contents = self.cleared_contents();
        let all = self.marks.unwrap_or(*self.board.candidates()) - self.overwritten();
        let is_dotted = |one: &Candidate| {
            let shown = contents[one.cell.index()].candidates();
            !shown.is_empty() && !shown.contains(one.digit)
        };
        all.iter().filter(|_| self.is_a_close_up()).filter(is_dotted).collect()
    }

    /// The candidates that leave no trace: those that are rubbed out, and the unmarked ones beside a written green.
    pub(super) fn overwritten(&self) -> CandidateSet {
        let Some(scene) = self.scene.filter(|_| self.is_following()) else { return CandidateSet::EMPTY };
        let marked: CandidateSet = scene.highlights.keys().copied().collect();
        (CandidateSet::in_cells(scene.written_in().cells()) | scene.rubbed_out) - marked
    }

    /// Whether the picture hides the candidates that play no part.
    pub fn is_a_close_up(&self) -> bool {
        self.hides_the_rest() && self.scene.is_some_and(|scene| scene.is_a_close_up)
    }

    /// The cells that show candidates. Those that a chain has yet to reach only keep room for them.
    pub(super) fn reached_cells(&self) -> CellSet {
        let Some(scene) = self.scene.filter(|_| self.hides_the_rest()) else { return CellSet::ALL };
        let marked = scene.highlights.keys().map(|marked| marked.cell).chain(scene.roles.keys().copied());
        (self.counted_cells() - scene.absent.cells())
            | (scene.needed | scene.targets).cells()
            | scene.framed
            | marked.collect()
    }

    /// The cells of the regions in which this frame counts a digit's places.
    pub(super) fn counted_cells(&self) -> CellSet {
        self.scene.map_or(CellSet::EMPTY, |scene| scene.counted_cells(self.board.layout()))
    }

    /// The unmarked candidates that a frame cannot do without: all those of a cell whose digits are counted.
    fn needed_by(&self, scene: &Scene) -> CandidateSet {
        let inner = scene.planned_links().filter(|link| link.is_inside_a_cell() && link.kind == LinkKind::Strong);
        let counted = scene.roles.iter().filter(|(_, role)| matches!(role, Role::Set(_) | Role::Deadly));
        let whole: CellSet = inner.map(|link| link.from.cell).chain(counted.map(|(&cell, _)| cell)).collect();
        let ends: CandidateSet = scene.upcoming.iter().flat_map(|link| [link.from, link.to]).collect();
        // A cell that the chain has yet to reach shows all that it has while its region is counted.
        let ahead = (ends.cells() & self.counted_cells())
            - scene.roles.keys().copied().chain(scene.highlights.keys().map(|marked| marked.cell)).collect();
        let whole = CandidateSet::in_cells(whole | ahead | scene.framed);
        // Beside a green, a plain candidate would seem to be still possible.
        let settled = scene.highlighted(Highlight::On).cells() - scene.supposed.cells();
        let used =
            scene.outlook.used & CandidateSet::in_cells((scene.cells_in_play() | scene.needed.cells()) - settled);
        // A net comes back to a cell for another reason each time.
        let used = if scene.writes_greens_in { CandidateSet::EMPTY } else { used };
        (scene.needed | used | ends | whole) & *self.board.candidates()
    }

    pub fn contents(&self) -> [Content; 81] {
        let mut shown = self.marks.unwrap_or(*self.board.candidates());
        if let Some(scene) = self.scene {
            if let Some(digit) = scene.digit.filter(|_| self.is_following()) {
                shown &= CandidateSet::of_digit(digit, CellSet::ALL) | scene.targets;
            }
            shown -= self.overwritten();
            // Whatever is spoken of must be visible, even if the player has not pencilled it in.
            let ends = scene.links.iter().flat_map(|link| [link.from, link.to]);
            shown |= scene.highlights.keys().copied().chain(ends).chain(self.selected).collect();
        }
        std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            match (self.scene.and_then(|scene| scene.what_if.get(&cell)), self.board.value(cell)) {
                (Some(&digit), _) => Content::Value(digit, Source::WhatIf),
                (None, Some(digit)) if self.board.givens().contains(cell) => Content::Value(digit, Source::Given),
                (None, Some(digit)) => Content::Value(digit, Source::Entered),
                (None, None) => {
                    Content::Candidates(Digit::all().filter(|&digit| shown[digit].contains(cell)).collect())
                }
            }
        })
    }

    /// What the reader needs to see clearly, to check a claim such as "only two places for 7". The rest recedes.
    pub fn emphasised(&self) -> CandidateSet {
        match (self.focus, self.scene) {
            (Focus::Places(digit) | Focus::Digit(digit), _) => CandidateSet::of_digit(digit, CellSet::ALL),
            (Focus::Bivalue, _) => CandidateSet::EMPTY,
            (Focus::None, None) => CandidateSet::ALL,
            (Focus::None, Some(scene)) if self.hides_the_rest() => {
                let in_play = CandidateSet::in_cells(scene.roles.keys().copied().collect());
                let placed = CandidateSet::in_cells(CellSet::ALL - self.board.open());
                let counted =
                    (self.used_by(scene) | self.needed_by(scene)) & CandidateSet::in_cells(self.counted_cells());
                counted | scene.needed | ((self.needed_by(scene) | placed) & in_play)
            }
            (Focus::None, Some(scene)) => {
                // In a pattern of one digit, the other solved digits play no part.
                let is_idle =
                    |&cell: &Cell| scene.digit.zip(self.board.value(cell)).is_some_and(|(own, value)| own != value);
                let idle: CellSet = Cell::all().filter(is_idle).collect();
                let in_play = scene.roles.keys().copied().collect::<CellSet>() - idle;
                self.used_by(scene) | scene.needed | CandidateSet::in_cells(in_play)
            }
        }
    }

    fn used_by(&self, scene: &Scene) -> CandidateSet {
        let highlighted: DigitSet = scene.highlights.keys().map(|candidate| candidate.digit).collect();
        if let Some(digit) = scene.digit.or(highlighted.single().filter(|_| !self.is_following())) {
            // In a proof among the candidates, the placed digits have done their work.
            let is_proof = self.is_following() && !(highlighted.is_empty() && scene.targets.is_empty());
            // Once a walk has opened, the places outside the regions in hand only compete with the pattern.
            let is_a_count =
                scene.outlook.has_bands && scene.premise.is_some() && scene.counting_links().next().is_none();
            let in_hand =
                self.board.layout().cells_of_all(if is_a_count { scene.base } else { scene.regions | scene.base });
            let in_hand = if scene.is_under_way { in_hand } else { CellSet::ALL };
            return CandidateSet::of_digit(digit, if is_proof { self.board.open() & in_hand } else { CellSet::ALL });
        }
        if highlighted.is_empty() && (scene.roles.is_empty() || !self.is_following()) {
            return CandidateSet::ALL;
        }
        let in_regions = self.board.layout().cells_of_all(scene.regions);
        let between_cells = scene.links.iter().filter(|link| link.is_current && link.from.cell != link.to.cell);
        match between_cells.map(|link| link.to.digit).collect::<DigitSet>().single() {
            Some(digit) => CandidateSet::of_digit(digit, in_regions & self.board.open()),
            // Placed digits matter to a single, but would outshine a proof among the candidates.
            None if highlighted.is_empty() && scene.sets.is_empty() && scene.what_if.is_empty() => {
                CandidateSet::in_cells(in_regions)
            }
            None if !scene.highlighted(Highlight::Placed).is_empty() => CandidateSet::in_cells(in_regions),
            None if scene.hides_the_rest || !scene.what_if.is_empty() => CandidateSet::EMPTY,
            None => CandidateSet::in_cells(in_regions & self.board.open()),
        }
    }
}
