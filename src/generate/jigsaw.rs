//! Random jigsaw pieces.

use std::sync::Arc;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{Random, fill};
use crate::grid::{Cell, CellSet, Layout, Pieces, Variant};

/// Enough to change every box, and few enough to leave the pieces compact.
const TRADES: usize = 28;

/// Nine connected pieces that admit a solution.
pub fn jigsaw(seed: u64) -> Arc<Layout> {
    jigsaw_with(Variant::CLASSIC, seed)
}

/// The same, together with a variant's regions. Few pieces fit those, so it tries ever tamer ones.
pub fn jigsaw_with(variant: Variant, seed: u64) -> Arc<Layout> {
    const TRIES_FOR_EACH_TRADE: usize = 8;
    const FEWEST_TRADES: usize = 4;
    let random = &mut Random::seed_from_u64(seed);
    let mut tries = 0;
    loop {
        let trades = TRADES.saturating_sub(tries / TRIES_FOR_EACH_TRADE).max(FEWEST_TRADES);
        tries += 1;
        let layout = Layout::new(variant, pieces(trades, random));
        if layout.jigsaw().is_some() && fill::attempt(&layout, random).is_some() {
            return layout;
        }
    }
}

/// Starts from the boxes, and lets neighbouring pieces trade cells.
fn pieces(wanted_trades: usize, random: &mut Random) -> Option<Pieces> {
    let boxes = Pieces::boxes();
    let mut pieces: [CellSet; 9] =
        std::array::from_fn(|number| Cell::all().filter(|&cell| usize::from(boxes.of(cell)) == number).collect());
    let mut trades = 0;
    while trades < wanted_trades {
        let a = random.random_range(0..9);
        let b = random.random_range(0..9);
        let mut border = |own: usize, other: usize| (pieces[own] & around(pieces[other])).iter().choose(random);
        let Some((from_a, from_b)) = border(a, b).zip(border(b, a)) else { continue };
        let new_a = pieces[a].without(from_a) | CellSet::only(from_b);
        let new_b = pieces[b].without(from_b) | CellSet::only(from_a);
        if is_connected(new_a) && is_connected(new_b) {
            pieces[a] = new_a;
            pieces[b] = new_b;
            trades += 1;
        }
    }
    let labels: Vec<_> = Cell::all().map(|cell| pieces.iter().position(|piece| piece.contains(cell))).collect();
    Pieces::from_labels(&labels).ok()
}

/// The other cells that share an edge with one of these.
fn around(cells: CellSet) -> CellSet {
    let beside = |cell: Cell| {
        let row = cell.row();
        let column = cell.column();
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
    };
    let on_grid = cells.iter().flat_map(beside).filter(|&(row, column)| row < 9 && column < 9);
    on_grid.map(|(row, column)| Cell::at(row, column)).collect::<CellSet>() - cells
}

pub fn is_connected(cells: CellSet) -> bool {
    let mut reached: CellSet = cells.first().into_iter().collect();
    loop {
        let more = around(reached) & cells;
        if more.is_empty() {
            return reached == cells;
        }
        reached |= more;
    }
}
