//! The positions and puzzles that are built in, one to a line. A line is decoded only when it is chosen.
//!
//! A drill is `topic size cells removed`, and a puzzle is `level layout cells`. In `cells`, a given is a digit, a
//! placed digit is a letter from `a` to `i`, and an open cell is a dot. `removed` has two base-36 figures for each
//! candidate. `layout` is a variant, or the map of a jigsaw. A `!` after the size says that one step of the topic
//! leaves only singles. A puzzle of the campaign is `tier cells`.

mod collect;
mod extend;
mod harden;
mod rebuild;

use std::sync::Arc;

#[cfg(test)]
pub use collect::is_core;
pub use extend::Extension;
pub use rebuild::rebuild_bank;

use super::crack::cracking_step;
use super::drill::Sighting;
use super::{Tier, Topic};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, Layout, Variant};
use crate::solve::{Cancel, Cancelled, Level};

const CLASSIC_DRILLS: &str = include_str!("../../../assets/bank/drills-classic.txt");
const DIAGONAL_DRILLS: &str = include_str!("../../../assets/bank/drills-diagonal.txt");
const PUZZLES: &str = include_str!("../../../assets/bank/puzzles.txt");
const CAMPAIGN: &str = include_str!("../../../assets/bank/campaign.txt");

const RADIX: u32 = 36;

pub struct DrillLine<'a> {
    text: &'a str,
    pub topic: Topic,
    /// Of the shortest example.
    pub size: usize,
    /// Whether one step of the topic leaves only singles.
    pub is_cracked: bool,
    cells: &'a str,
    removed: &'a str,
}

pub struct PuzzleLine {
    layout: &'static str,
    cells: &'static str,
}

fn key(topic: Topic) -> String {
    let id = topic.technique.id();
    topic.outcome.map_or_else(|| id.to_owned(), |outcome| format!("{id}/{}", outcome.id()))
}

pub fn drills(topic: Topic, layout: &Layout) -> Vec<DrillLine<'static>> {
    let text = match (layout.variant(), layout.jigsaw()) {
        (Variant::CLASSIC, None) => CLASSIC_DRILLS,
        (Variant::DIAGONAL, None) => DIAGONAL_DRILLS,
        _ => "",
    };
    read_drills(text, topic)
}

fn read_drills<'a>(text: &'a str, topic: Topic) -> Vec<DrillLine<'a>> {
    let keys: Vec<(String, Topic)> = topic.parts().into_iter().map(|part| (key(part), part)).collect();
    let read = |line: &'a str| {
        let mut fields = line.split(' ');
        let key = fields.next()?;
        let &(_, topic) = keys.iter().find(|(wanted, _)| wanted == key)?;
        let size = fields.next()?;
        let is_cracked = size.ends_with('!');
        let size = size.trim_end_matches('!').parse().ok()?;
        Some(DrillLine {
            text: line,
            topic,
            size,
            is_cracked,
            cells: fields.next()?,
            removed: fields.next().unwrap_or_default(),
        })
    };
    text.lines().filter_map(read).collect()
}

/// The puzzles of a level on a variant with boxes, or else the jigsaws.
pub fn puzzles(level: Level, variant: Option<Variant>) -> Vec<PuzzleLine> {
    let read = |line: &'static str| {
        let (layout, cells) = line.strip_prefix(level.name())?.trim_start().split_once(' ')?;
        (layout.parse().ok() == variant).then_some(PuzzleLine { layout, cells })
    };
    PUZZLES.lines().filter_map(read).collect()
}

fn tier_lines(tier: Tier) -> impl Iterator<Item = &'static str> + Clone {
    CAMPAIGN.lines().filter_map(move |line| line.strip_prefix(tier.id())?.strip_prefix(' '))
}

/// One of the campaign's puzzles. After a tier's last comes its first again.
pub fn tier_puzzle(tier: Tier, index: usize) -> Board {
    let cells = tier_lines(tier).nth(index % tier_lines(tier).count());
    cells.and_then(|cells| read_cells(Layout::classic(), cells)).expect("the tests read every puzzle")
}

/// The tier and the index of the campaign's puzzle that has this board's givens.
pub fn tier_of(board: &Board) -> Option<(Tier, usize)> {
    let givens = (*board.layout() == Layout::classic()).then(|| write_cells(&board.start()))?;
    Tier::ALL.into_iter().find_map(|tier| Some((tier, tier_lines(tier).position(|cells| cells == givens)?)))
}

impl DrillLine<'_> {
    pub fn open_cells(&self) -> usize {
        self.cells.matches('.').count()
    }

    pub fn board(&self, layout: &Arc<Layout>) -> Option<Board> {
        let mut board = read_cells(layout.clone(), self.cells)?;
        for start in (0..self.removed.len()).step_by(2) {
            let index = usize::from_str_radix(self.removed.get(start..start + 2)?, RADIX).ok()?;
            board.eliminate(Candidate::new(Cell::all().nth(index / 9)?, Digit::from_index(index % 9)));
        }
        Some(board)
    }
}

impl PuzzleLine {
    pub fn board(&self) -> Option<Board> {
        let layout = match self.layout.parse() {
            Ok(variant) => Layout::new(variant, None),
            Err(_) => Layout::new(Variant::CLASSIC, Some(self.layout.parse().ok()?)),
        };
        read_cells(layout, self.cells)
    }
}

fn read_cells(layout: Arc<Layout>, text: &str) -> Option<Board> {
    let symbols: [u8; 81] = text.as_bytes().try_into().ok()?;
    let givens: CellSet = Cell::all().filter(|cell| symbols[cell.index()].is_ascii_digit()).collect();
    let values = symbols.map(|symbol| match symbol {
        b'a'..=b'i' => Digit::new(symbol - b'a' + 1),
        _ => Digit::from_char(symbol.into()),
    });
    Some(Board::from_values(layout, values, givens))
}

fn write_cells(board: &Board) -> String {
    let symbol = |cell| match board.value(cell) {
        Some(digit) if board.givens().contains(cell) => digit.to_char(),
        Some(digit) => char::from(b'a' + digit.value() - 1),
        None => '.',
    };
    Cell::all().map(symbol).collect()
}

fn write_drill(topic: Topic, Sighting { position, size, .. }: &Sighting, cancel: &Cancel) -> Result<String, Cancelled> {
    let board = position.board();
    let crack = if cracking_step(topic, position, cancel)?.is_some() { "!" } else { "" };
    let figures =
        board.removed().iter().map(|gone| gone.index() as u32).flat_map(|index| [index / RADIX, index % RADIX]);
    let removed: String = figures.filter_map(|figure| char::from_digit(figure, RADIX)).collect();
    Ok(format!("{} {size}{crack} {} {removed}", key(topic), write_cells(board)).trim_end().to_owned() + "\n")
}

pub fn write_tier_puzzle(tier: Tier, board: &Board) -> String {
    format!("{} {}\n", tier.id(), write_cells(board))
}

fn write_puzzle(level: Level, board: &Board) -> String {
    let layout = board.layout();
    let name = layout.jigsaw().map_or_else(|| layout.variant().to_string(), |pieces| pieces.to_string());
    format!("{level} {name} {}\n", write_cells(board))
}
