//! Plays the basics to their end, without proofs. A search for a short solution does this thousands of times.
//!
//! The order in which basics are played does not change where they end, so it takes the cheapest first: naked singles,
//! then hidden singles and locked candidates, then subsets. Each scan looks only at the regions that have lost a
//! candidate since it last ran.

use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit, DigitSet, Layout};
use crate::position::Position;
use crate::step::{Moves, Technique};

/// Where each digit is or might be: a filled cell keeps its digit. So progress only ever takes places away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Places {
    places: CandidateSet,
    open: CellSet,
}

impl Places {
    pub fn of(board: &Board) -> Self {
        let filled = (CellSet::ALL - board.open()).iter();
        let digits = filled.filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?)));
        Self { places: *board.candidates() | digits.collect(), open: board.open() }
    }

    pub const fn open(&self) -> CellSet {
        self.open
    }

    pub const fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    pub fn candidates(&self) -> CandidateSet {
        self.places & CandidateSet::in_cells(self.open)
    }

    /// Whether everything that is known in `other` is known here.
    pub fn includes(&self, other: &Self) -> bool {
        self.places.is_subset(&other.places)
    }

    /// The same as a position, given an earlier one of its puzzle.
    pub fn position(&self, earlier: &Position) -> Position {
        let mut position = earlier.clone();
        position.play(&(self.places - self.candidates()), &(CandidateSet::ALL - self.places));
        position
    }

    fn fill(&mut self, layout: &Layout, candidate: Candidate) {
        self.places -= layout.seen_by(candidate);
        self.open = self.open.without(candidate.cell);
    }

    fn play(mut self, layout: &Layout, moves: &Moves) -> Self {
        self.places -= moves.eliminate;
        if !moves.place.is_empty() {
            moves.place.iter().for_each(|candidate| self.fill(layout, candidate));
        }
        self
    }
}

/// The basics that may be used on a layout.
#[derive(Clone, Copy)]
pub struct Basics<'a> {
    layout: &'a Layout,
    pointing: bool,
    claiming: bool,
    /// Whether naked and hidden subsets are in use, by size. Size 1 is the singles.
    naked: [bool; 10],
    hidden: [bool; 10],
}

impl<'a> Basics<'a> {
    /// Those among these techniques.
    pub fn new(layout: &'a Layout, techniques: &[Technique]) -> Self {
        use Technique as T;
        let by_size = |kinds: [T; 4]| {
            std::array::from_fn(|size| (1..=4).contains(&size) && techniques.contains(&kinds[size - 1]))
        };
        Self {
            layout,
            pointing: techniques.contains(&T::Pointing),
            claiming: techniques.contains(&T::Claiming),
            naked: by_size([T::NakedSingle, T::NakedPair, T::NakedTriple, T::NakedQuad]),
            hidden: by_size([T::HiddenSingle, T::HiddenPair, T::HiddenTriple, T::HiddenQuad]),
        }
    }

    /// Where the basics end.
    pub fn close(&self, start: Places) -> Places {
        self.run(start, CandidateSet::ALL)
    }

    /// Where they end after these moves.
    pub fn close_after(&self, start: &Places, moves: &Moves) -> Places {
        self.close(start.play(self.layout, moves))
    }

    /// The same, but quicker, for a start at which they had ended.
    pub fn resume(&self, closed: &Places, moves: &Moves) -> Places {
        self.run(closed.play(self.layout, moves), closed.places)
    }

    /// `scanned` is an earlier state in which the basics had nothing to do.
    fn run(&self, mut grid: Places, mut scanned: CandidateSet) -> Places {
        let mut scanned_for_subsets = scanned;
        while !grid.is_full() {
            if self.naked_singles(&mut grid) || self.scan_digits(&mut grid, &mut scanned) {
                continue;
            }
            let changed = (scanned_for_subsets - grid.places).cells() & grid.open;
            scanned_for_subsets = grid.places;
            self.subsets(&mut grid, changed);
            if grid.places == scanned_for_subsets {
                break;
            }
        }
        grid
    }

    /// Returns whether there were any.
    fn naked_singles(&self, grid: &mut Places) -> bool {
        let singles = grid.places.tally().just_once() & grid.open;
        if singles.is_empty() || !self.naked[1] {
            return false;
        }
        for digit in Digit::all() {
            for cell in (grid.places[digit] & singles).iter() {
                if grid.places[digit].contains(cell) {
                    grid.places[digit] -= self.layout.peers(cell);
                    grid.open = grid.open.without(cell);
                }
            }
        }
        true
    }

    /// Plays the hidden singles and locked candidates of the first digit that has any, and returns whether one had.
    fn scan_digits(&self, grid: &mut Places, scanned: &mut CandidateSet) -> bool {
        let layout = self.layout;
        for digit in Digit::all() {
            let before = grid.places[digit];
            let lost = std::mem::replace(&mut scanned[digit], before) - before;
            if lost.is_empty() || !before.intersects(grid.open) {
                continue;
            }
            let open_before = grid.open;
            for region in layout.regions().filter(|&region| layout.cells(region).intersects(lost)) {
                let places = grid.places[digit] & layout.cells(region) & grid.open;
                let (Some(first), Some(last)) = (places.first(), places.last()) else { continue };
                if first == last {
                    if self.hidden[1] {
                        grid.fill(layout, Candidate::new(first, digit));
                    }
                    continue;
                }
                let seen_by_ends = (grid.places[digit] - places) & layout.peers(first) & layout.peers(last);
                if !seen_by_ends.is_empty() && if layout.kind(region).is_line() { self.claiming } else { self.pointing }
                {
                    grid.places[digit] -= seen_by_ends & layout.common_peers(places);
                }
            }
            if grid.places[digit] != before || grid.open != open_before {
                return true;
            }
        }
        false
    }

    /// A hidden subset is the rest of its region's open cells being a naked one, so one search finds both.
    fn subsets(&self, grid: &mut Places, changed: CellSet) {
        for region in self.layout.regions().filter(|&region| self.layout.cells(region).intersects(changed)) {
            let open = self.layout.cells(region) & grid.open;
            let count = open.len();
            if count < 4 {
                continue;
            }
            let mut marks = [DigitSet::EMPTY; 9];
            for (marks, cell) in marks.iter_mut().zip(open.iter()) {
                let has = |digit: Digit| u16::from(grid.places[digit].contains(cell)) << digit.index();
                *marks = DigitSet::from_mask(Digit::all().map(has).sum());
            }
            let marks = &marks[..count];
            for_each_naked(marks, count - 2, 0, DigitSet::EMPTY, &mut |digits| {
                if self.naked[digits.len()] || self.hidden[count - digits.len()] {
                    let others = open.iter().zip(marks).filter(|(_, marks)| !marks.is_subset(digits));
                    let others: CellSet = others.map(|(cell, _)| cell).collect();
                    digits.iter().for_each(|digit| grid.places[digit] -= others);
                }
            });
        }
    }
}

/// Adds cells from `rest` to the `chosen` that hold `digits`, and visits the digits of each naked subset up to `largest`.
fn for_each_naked(
    rest: &[DigitSet],
    largest: usize,
    chosen: usize,
    digits: DigitSet,
    visit: &mut impl FnMut(DigitSet),
) {
    for (index, &marks) in rest.iter().enumerate() {
        let digits = digits | marks;
        let size = digits.len();
        if size == chosen + 1 && size <= largest {
            visit(digits);
        }
        if size <= largest.min(chosen + rest.len() - index) {
            for_each_naked(&rest[index + 1..], largest, chosen + 1, digits, visit);
        }
    }
}
