//! The patterns that would be deadly but for a few candidates, which are their ways out.

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Layout, Region};
use crate::step::{fillings, twin};

const LONGEST_LOOP: usize = 14;

/// Looks for patterns among the open cells. Each is given as all its digits in all its cells, present or not.
#[derive(Clone, Copy)]
pub struct DeadlySearch<'a> {
    pub board: &'a Board,
    /// The candidates that may be ways out.
    pub ways_out: CandidateSet,
    /// How many of a pattern's cells may have a way out.
    pub most_cells: usize,
}

/// The cells that a pattern on some digits can use.
#[derive(Clone, Copy)]
struct Room {
    digits: DigitSet,
    cells: CellSet,
    /// Those without a way out.
    pure: CellSet,
}

impl Room {
    fn pattern(self, cells: CellSet) -> CandidateSet {
        self.digits.iter().fold(CandidateSet::EMPTY, |all, digit| all | CandidateSet::of_digit(digit, cells))
    }
}

impl DeadlySearch<'_> {
    pub fn all(self) -> Vec<CandidateSet> {
        [self.loops(4), self.extended_rectangles(), self.grave().into_iter().collect()].concat()
    }

    /// The room for each choice of so many digits that has enough for a pattern of this size.
    fn rooms(self, digits: u32, size: usize) -> impl Iterator<Item = Room> {
        let board = self.board;
        let choices = (0..512u16).filter(move |mask| mask.count_ones() == digits).map(DigitSet::from_mask);
        let rooms = choices.map(move |digits| {
            let mut others = *board.candidates();
            digits.iter().for_each(|digit| others[digit] = CellSet::EMPTY);
            let places = digits.iter().fold(CellSet::EMPTY, |all, digit| all | board.places(digit));
            Room { digits, cells: places - (others - self.ways_out).cells(), pure: places - others.cells() }
        });
        rooms.filter(move |room| room.pure.len() + self.most_cells >= size && room.cells.len() >= size)
    }

    /// Loops on two digits with at least this many cells. One of four cells is a rectangle.
    pub fn loops(self, fewest_cells: usize) -> Vec<CandidateSet> {
        let mut found = Vec::new();
        for mut room in self.rooms(2, fewest_cells) {
            let starts = if self.most_cells < fewest_cells { room.pure } else { room.cells };
            for start in starts.iter() {
                let mut loops = Vec::new();
                for digit in (self.board.marks(start) & room.digits).iter() {
                    self.close_loop(room, CandidateSet::only(Candidate::new(start, digit)), &mut loops);
                }
                found.extend(
                    loops.into_iter().filter(|cells| cells.len() >= fewest_cells).map(|cells| room.pattern(cells)),
                );
                room.cells = room.cells.without(start);
            }
        }
        found
    }

    /// Fills cells until every region that has one of the two digits has the other too.
    fn close_loop(self, room: Room, filling: CandidateSet, loops: &mut Vec<CellSet>) {
        let layout = self.board.layout();
        let cells = filling.cells();
        if (cells - room.pure).len() > self.most_cells || cells.len() > LONGEST_LOOP {
            return;
        }
        let Some((region, digit)) = lacking(layout, room.digits, &filling) else {
            if !loops.contains(&cells) {
                loops.push(cells);
            }
            return;
        };
        for cell in ((self.board.places_in(region, digit) & room.cells) - cells).iter() {
            if !filling[digit].intersects(layout.peers(cell)) {
                self.close_loop(room, filling | CandidateSet::only(Candidate::new(cell, digit)), loops);
            }
        }
    }

    /// Three cells in each of two parallel lines, on three digits.
    pub fn extended_rectangles(self) -> Vec<CandidateSet> {
        let layout = self.board.layout();
        let mut found = Vec::new();
        for room in self.rooms(3, 6) {
            for cells in two_by_threes(room.cells).filter(|&cells| (cells - room.pure).len() <= self.most_cells) {
                let deadly = room.pattern(cells);
                let all = fillings(layout, &deadly);
                if all.iter().any(|filling| filling.is_subset(self.board.candidates()))
                    && all.iter().all(|filling| twin(layout, &all, filling).is_some())
                {
                    found.push(deadly);
                }
            }
        }
        found
    }

    /// All the candidates but a few, if that leaves two in each cell and two of each digit in each region.
    pub fn grave(self) -> Option<CandidateSet> {
        let board = self.board;
        let crowded = board.open() - board.candidates().tally().just_twice();
        (1..=self.most_cells).contains(&crowded.len()).then(|| self.trim(*board.candidates(), crowded))?
    }

    /// Takes candidates out of the crowded cells, one at a time.
    fn trim(self, left: CandidateSet, crowded: CellSet) -> Option<CandidateSet> {
        let layout = self.board.layout();
        let count = |region, digit| (left[digit] & layout.cells(region)).len();
        let Some(cell) = crowded.first() else {
            let is_paired = |region| Digit::all().all(|digit| matches!(count(region, digit), 0 | 2));
            return layout.regions().all(is_paired).then_some(left);
        };
        let here = left & CandidateSet::in_cells(CellSet::only(cell));
        if here.len() == 2 {
            return self.trim(left, crowded.without(cell));
        }
        let is_spare = |extra: &Candidate| layout.regions_of(cell).iter().all(|region| count(region, extra.digit) > 2);
        let mut extras = (here & self.ways_out).iter().filter(is_spare).filter(|_| here.len() <= 4);
        extras.find_map(|extra| self.trim(left - CandidateSet::only(extra), crowded))
    }
}

/// A region in which the filling has one of the two digits, with the other.
fn lacking(layout: &Layout, digits: DigitSet, filling: &CandidateSet) -> Option<(Region, Digit)> {
    filling.iter().find_map(|Candidate { cell, digit }| {
        let other = digits.without(digit).first()?;
        let lacks = |&region: &Region| !filling[other].intersects(layout.cells(region));
        layout.regions_of(cell).iter().find(lacks).map(|region| (region, other))
    })
}

/// Each block of two lines by three that lies within the cells.
fn two_by_threes(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let orientations: [fn(usize, usize) -> Cell; 2] = [Cell::at, |column, row| Cell::at(row, column)];
    let line_pairs = (0..9).flat_map(|first| (first + 1..9).map(move |second| [first, second]));
    let sides = orientations.into_iter().flat_map(move |at| line_pairs.clone().map(move |lines| (at, lines)));
    sides.flat_map(move |(at, lines)| {
        let rungs = (0..9).map(|across| lines.into_iter().map(|line| at(line, across)).collect::<CellSet>());
        let rungs: Vec<CellSet> = rungs.filter(|rung| rung.is_subset(cells)).collect();
        let mut blocks = Vec::new();
        for (index, &middle) in rungs.iter().enumerate() {
            for &first in &rungs[..index] {
                blocks.extend(rungs[index + 1..].iter().map(|&last| first | middle | last));
            }
        }
        blocks
    })
}
