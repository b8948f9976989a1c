//! Widens the columns in which a walk has most to show, at the cost of the others.
//!
//! The widths follow from the whole walk, so they hold still from frame to frame.

use ratatui::layout::Rect;

use super::BoardView;
use super::geometry::{Placement, Scale};
use crate::explain::Outlook;
use crate::grid::{Candidate, Cell, DigitSet};

/// A flat cell that is narrower than this looks like no cell.
const NARROWEST_FLAT: i32 = 5;
/// Unless it only ever shows a solved digit or a note.
const NARROWEST_IDLE: i32 = 4;
/// A tall cell keeps a blank between its slots at the first width, and one after a sign at the second.
const NARROWEST_TALL: i32 = 6;
const TALL_WITH_SIGNS: i32 = 9;
/// More than this over the usual width, and the board no longer looks like a grid.
const MOST_WIDENING: i32 = 8;
/// A chain shows few of a cell's candidates at once, and reads better on a more even grid.
const MOST_FOR_A_CHAIN: i32 = 3;
/// All nine digits, apart, with a sign.
const FOR_A_TALLY: i32 = 19;
/// How much wider the whole board may grow, if its area has the room.
const MOST_GROWTH: i32 = 4;
/// Two linked candidates in upright neighbours stand apart, with a letter each.
const ROOM_TO_STEP_ASIDE: i32 = 10;
/// A letter, a passing link or the sign for hidden candidates, with its blank.
const ASIDE: i32 = 2;

impl BoardView<'_> {
    /// Where this view lies when it is drawn in `area`.
    pub(super) fn placement(&self, area: Rect) -> Placement {
        let placement = Placement::new(area);
        let Some(scene) = self.scene.filter(|_| self.is_following()) else { return placement };
        let scale = placement.scale;
        let shown = self.marks.unwrap_or(*self.board.candidates());
        let tally = scene.outlook.tally();
        let digits = |cell: Cell| if Some(cell) == tally { DigitSet::ALL } else { shown.digits_in(cell) };
        let of_columns = |measure: &dyn Fn(Cell) -> i32| -> [i32; 9] {
            std::array::from_fn(|column| (0..9).map(|row| measure(Cell::at(row, column))).max().unwrap_or(0))
        };
        let usual = scale.usual_width();
        let is_idle = |cell: Cell| scene.outlook.shown.is_some_and(|shown| !shown.contains(cell));
        let least = of_columns(&|cell| match scale.is_flat() {
            true if is_idle(cell) => NARROWEST_IDLE,
            true => (digits(cell).len() as i32).clamp(NARROWEST_FLAT, usual),
            false => NARROWEST_TALL,
        });
        let spare = i32::from(area.width.saturating_sub(scale.size().width)).min(MOST_GROWTH);
        let total = 9 * usual + spare;
        let for_links = |is_padded: bool| {
            of_columns(&|cell| match scale.is_flat() {
                true => linked_width(&scene.outlook, cell, digits(cell), is_padded),
                false => 0,
            })
        };
        let needed = |linked: [i32; 9]| (0..9).map(|column| least[column].max(linked[column])).sum::<i32>();
        let is_padded = scene.outlook.allows_wide_marks() && needed(for_links(true)) <= total;
        let linked = for_links(is_padded);
        let wanted = of_columns(&|cell| {
            let outlook = &scene.outlook;
            let is_spelt_out = outlook.in_sets.contains(cell)
                || outlook.is_of_one_step
                || outlook.links.is_empty()
                || outlook.signed.digits_in(cell).is_several();
            let most = usual + if is_spelt_out { MOST_WIDENING } else { MOST_FOR_A_CHAIN };
            let wanted = wanted_width(scale, outlook, cell, digits(cell)).min(most);
            let tagged = tagged_width(scale, outlook, cell, digits(cell));
            if Some(cell) == tally && scale.is_flat() {
                FOR_A_TALLY
            } else {
                let roomy = if is_padded && scale.is_flat() && outlook.linked_pairs.contains_key(&cell) {
                    linked_width(outlook, cell, digits(cell), true) + 2
                } else {
                    0
                };
                wanted.max(tagged).min(usual + MOST_WIDENING).max(roomy)
            }
        });
        if wanted.iter().chain(&linked).all(|&width| width <= usual) {
            return placement;
        }
        // A chain's links come first: a tag can go on a tab, and a target's idle candidates can close up.
        let first = needed(linked).min(total);
        placement.with_widths(share_out(total, share_out(first, least, linked), wanted))
    }
}

/// The width at which no two things in the cell touch.
fn wanted_width(scale: Scale, outlook: &Outlook, cell: Cell, digits: DigitSet) -> i32 {
    let signs = digits.iter().filter(|&digit| outlook.signed.contains(Candidate::new(cell, digit))).count() as i32;
    let has_link = outlook.linked_pairs.contains_key(&cell);
    if scale.is_flat() && !has_link && ((outlook.dropped_to & outlook.lettered) - outlook.in_sets).contains(cell) {
        ROOM_TO_STEP_ASIDE
    } else if outlook.is_of_one_digit {
        0
    } else if !scale.is_flat() {
        if signs > 0 || has_link { TALL_WITH_SIGNS } else { 0 }
    } else {
        let letter =
            if outlook.lettered.contains(cell) { ASIDE + i32::from(outlook.in_sets.contains(cell)) } else { 0 };
        let lane = if outlook.passed.contains(cell) { ASIDE } else { 0 };
        let is_thinned = outlook.shown.is_some() && !outlook.is_of_one_step;
        let shown = if is_thinned { (outlook.used.digits_in(cell).len() + 1).min(digits.len()) } else { digits.len() };
        let spelt_out = 2 * shown as i32 - 1 + signs + 2 * i32::from(has_link);
        match (signs > 0 || outlook.counted.contains(cell), has_link) {
            (true, _) => lane + letter + spelt_out + if has_link { 1 } else { 3 },
            (false, true) => linked_width(outlook, cell, digits, false),
            (false, false) if letter > 0 => scale.usual_width() + if digits.is_several() { ASIDE } else { 0 },
            (false, false) => 0,
        }
    }
}

/// The width that a flat cell needs for a link inside it, or for many wide marks.
fn linked_width(outlook: &Outlook, cell: Cell, digits: DigitSet, is_padded: bool) -> i32 {
    let pair_and_link = if is_padded { 6 } else { 4 };
    let asides = [outlook.lettered.contains(cell), outlook.passed.contains(cell), digits.len() > 2];
    let width = pair_and_link + asides.into_iter().filter(|&is_needed| is_needed).count() as i32 * ASIDE;
    // A blank at each side parts it from the next cell of the chain.
    let linked = if outlook.linked_pairs.contains_key(&cell) { width + 2 } else { 0 };
    let marks = outlook.marked.digits_in(cell).len() as i32;
    // Each wide mark of a crowded cell has a blank before it.
    linked.max(if is_padded && marks > 2 { 4 * marks + 1 + i32::from(linked > 0) } else { 0 })
}

/// The width at which a flat cell has room for its tag beside the candidates that have signs.
fn tagged_width(scale: Scale, outlook: &Outlook, cell: Cell, digits: DigitSet) -> i32 {
    let signs = digits.iter().filter(|&digit| outlook.signed.contains(Candidate::new(cell, digit))).count() as i32;
    let candidates = match signs {
        0 if outlook.is_of_one_digit => 2,
        0 => 2 * digits.len().min(3) as i32,
        _ => 4 * signs - 1 + i32::from(digits.len() as i32 > signs && !outlook.is_of_one_digit),
    };
    let width = |&length: &usize| {
        let lead = length as i32 + 1;
        // A fin stays in the middle of its cell, in line with the rest of its column.
        (lead + candidates).max(if outlook.fins.contains(cell) { 2 * lead + 1 } else { 0 })
    };
    outlook.tags.get(&cell).filter(|_| scale.is_flat()).map_or(0, width)
}

/// Gives each character in turn to the column that is shortest of what it wants, or else to the narrowest.
fn share_out(total: i32, least: [i32; 9], wanted: [i32; 9]) -> [i32; 9] {
    let mut widths = least;
    for _ in least.iter().sum()..total {
        let neediest = (0..9).min_by_key(|&column| ((widths[column] - wanted[column]).min(0), widths[column]));
        widths[neediest.unwrap_or(0)] += 1;
    }
    widths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crowded_columns_get_what_the_others_can_spare() {
        assert_eq!(share_out(63, [5; 9], [11, 0, 0, 0, 10, 0, 0, 0, 0]), [11, 6, 6, 6, 10, 6, 6, 6, 6]);
        assert_eq!(share_out(63, [6; 9], [13, 13, 13, 0, 0, 0, 0, 0, 0]), [9, 9, 9, 6, 6, 6, 6, 6, 6]);
        assert_eq!(share_out(63, [7; 9], [13; 9]), [7; 9]);
    }
}
