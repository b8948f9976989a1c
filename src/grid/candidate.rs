//! A digit in a cell.

use std::fmt;

use super::bits::set_operators;
use super::{Cell, CellSet, Digit, DigitSet};

/// A digit that a cell might hold. It prints as `7r4c3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const COUNT: usize = 729;

    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Reads `7r4c3` or `7D3`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut symbols = text.chars();
        let digit = Digit::from_char(symbols.next()?)?;
        Some(Self::new(Cell::parse(symbols.as_str())?, digit))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    #[inline]
    pub fn only(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, CellSet::only(candidate.cell))
    }

    #[inline]
    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    /// Every digit in each of the cells.
    pub const fn in_cells(cells: CellSet) -> Self {
        Self([cells; 9])
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit] -= CellSet::only(candidate.cell);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// The cells that hold any member.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// How many members each cell holds.
    #[inline]
    pub fn tally(&self) -> super::Tally<CellSet> {
        super::Tally::of((0..self.0.len()).map(|index| self.0[index]))
    }

    /// The digits that any member has.
    pub fn digits(&self) -> DigitSet {
        DigitSet::matching(|digit| !self[digit].is_empty())
    }

    /// The digits that it has in one cell.
    pub(crate) fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    pub fn first(&self) -> Option<Candidate> {
        self.iter().next()
    }

    /// The members, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        Members { set: *self, later: self.digits(), digit: Digit::from_index(0), cells: CellSet::EMPTY }
    }

    #[inline]
    fn combine(mut self, other: Self, operation: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        for index in 0..self.0.len() {
            self.0[index] = operation(self.0[index], other.0[index]);
        }
        self
    }
}

/// Goes through a set. Nested iterators would do the same, but are slower to run and to compile.
#[derive(Clone)]
struct Members {
    set: CandidateSet,
    later: DigitSet,
    digit: Digit,
    /// What is left of that digit.
    cells: CellSet,
}

impl Iterator for Members {
    type Item = Candidate;

    #[inline]
    fn next(&mut self) -> Option<Candidate> {
        if self.cells.is_empty() {
            self.digit = self.later.pop()?;
            self.cells = self.set[self.digit];
        }
        Some(Candidate::new(self.cells.pop()?, self.digit))
    }
}

set_operators!(CandidateSet, |a, b| a.combine(b, |x, y| x | y), a.combine(b, |x, y| x & y), a.combine(b, |x, y| x - y));

impl std::ops::Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl std::ops::IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
