//! The ways to set out a cell that is one line high.

use super::arrangement::Arrangement;
use super::contents::Content;
use super::geometry::{Point, Scale};
use crate::grid::{Cell, Digit};

/// The room for a link with its arrowhead.
const LINK: i32 = 2;
const WIDEST_GAP: i32 = 2;
/// How odd it is for letters to stand at the right, out of the way of a link from the left.
const LETTERS_LAST: i32 = 3;
const AGAINST_A_PATCH: i32 = 2;
/// More than this are a tag.
const MOST_LETTERS: i32 = 3;

/// A candidate, and what it needs around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub digit: Digit,
    pub is_marked: bool,
    /// Its sign goes to its right.
    pub has_sign: bool,
    /// Whether a link joins it to the next.
    pub is_linked_on: bool,
}

/// The items in this order, with room for so many letters.
pub(super) fn options(scale: Scale, cell: Cell, items: &[Item], letters: i32) -> Vec<Arrangement> {
    // A blank parts the letters from the digits.
    let lead = letters + i32::from(letters > 0);
    let room = scale.width(cell) - lead;
    let span = |offsets: &[i32]| {
        items.last().zip(offsets.last()).map_or(0, |(item, last)| last + 1 + i32::from(item.has_sign))
    };
    // Unmarked digits keep a blank at each side, or a row of cells would read as one string.
    let least = 1 + i32::from(items.iter().any(|item| item.is_marked));
    let widest_gap = ((scale.width(cell) - 3) / (items.len() as i32 - 1).max(1))
        .min(WIDEST_GAP + 1)
        .min(scale.width(cell) / 2)
        .max(least)
        - 1;
    // In a wide gap a sign leaves the digits evenly spaced. In a narrow one it needs a blank of its own.
    let spaced = |gap: i32| offsets(items, LINK, |pair| gap.max(1 + i32::from(pair[0].has_sign)));
    let even = (1..=widest_gap).rev().map(|gap| (0, spaced(gap)));
    let around_marks = |pair: &[Item]| i32::from(pair[0].is_marked || pair[1].is_marked);
    let tight = [
        (2, offsets(items, LINK, |pair| around_marks(pair) + i32::from(pair[0].has_sign))),
        (6, offsets(items, LINK, around_marks)),
        (10, offsets(items, LINK, |_| 0)),
        (14, offsets(items, 1, |_| 0)),
        (18, offsets(items, 0, |_| 0)),
    ];
    // Spaced from edge to edge, plain digits would run on into the next cell's.
    let is_plain = items.iter().all(|item| !item.is_linked_on && !item.has_sign);
    let room_for_digits = if is_plain && letters == 0 { (room - 1).max(items.len() as i32).min(room) } else { room };
    let Some((tightness, offsets)) = even.chain(tight).find(|(_, offsets)| span(offsets) <= room_for_digits) else {
        return Vec::new();
    };
    let margins = [0, items.last().map_or(0, |item| i32::from(item.has_sign))];
    let options = slid(scale, cell, items, &offsets, margins, letters);
    options.map(|option| Arrangement { oddness: option.oddness + tightness, ..option }).collect()
}

/// The same, with each mark on a patch three characters wide. None if those do not fit.
pub(super) fn padded(scale: Scale, cell: Cell, items: &[Item], letters: i32) -> Vec<Arrangement> {
    let pad = |item: &Item| i32::from(item.is_marked);
    let margins = [items.first(), items.last()].map(|item| item.map_or(0, pad));
    // A patch touches a plain digit only if there is no room for a blank between them.
    let spaced = |beside_a_patch: i32, link: i32| {
        let mut offsets = vec![0];
        for (index, pair) in items.windows(2).enumerate() {
            let blank = if pair[0].is_marked == pair[1].is_marked { 1 } else { beside_a_patch };
            let gap = if pair[0].is_linked_on { link } else { blank };
            offsets.push(offsets[index] + 1 + pad(&pair[0]) + gap + pad(&pair[1]));
        }
        slid(scale, cell, items, &offsets, margins, letters)
            .map(|option| Arrangement { is_padded: true, ..option })
            .collect::<Vec<_>>()
    };
    // A longer link shows its kind, but must leave the cell room to line its digits up with others.
    let roomy = Some(spaced(1, LINK + 1)).filter(|options| options.len() > 2);
    roomy.or_else(|| Some(spaced(1, LINK)).filter(|options| !options.is_empty())).unwrap_or_else(|| spaced(0, LINK))
}

/// The digits at these offsets from each other, in every place that leaves room for the margins and the letters.
fn slid(
    scale: Scale,
    cell: Cell,
    items: &[Item],
    offsets: &[i32],
    [before, after]: [i32; 2],
    letters: i32,
) -> impl Iterator<Item = Arrangement> {
    let width = scale.width(cell);
    let corner = scale.corner(cell);
    let lead = letters + i32::from(letters > 0);
    let last = offsets.last().copied().unwrap_or(0);
    // A sign hangs off the end, so that a lone digit stays where it is when it gets one.
    let centred = (width - last) / 2;
    // A tag pushes the digits to one side, which is not held against it.
    let home = move |at: i32| match (letters > MOST_LETTERS, at) {
        (false, _) => centred,
        (true, 0) => centred.max(lead),
        (true, _) => centred.min(width - lead - last - 1 - after),
    };
    let option = move |first: i32, at: i32, oddness: i32| Arrangement {
        digits: items.iter().zip(offsets).map(|(item, offset)| (item.digit, corner.by(first + offset, 0))).collect(),
        letters: (letters > 0).then_some(corner.by(at, 0)),
        is_padded: false,
        oddness: (first - home(at)).abs() + oddness,
    };
    let after_letters = (lead.max(before)..width - last - after)
        .map(move |first| option(first, 0, i32::from(letters > 0 && first < lead + before) * AGAINST_A_PATCH));
    let before_letters =
        (before..width - lead - last - after).map(move |first| option(first, width - letters, LETTERS_LAST));
    after_letters.chain(before_letters.filter(move |_| letters > 0))
}

/// How far each digit is from the first, with `link` blanks for a link and `gap`, which a sign stands in, between others.
fn offsets(items: &[Item], link: i32, gap: impl Fn(&[Item]) -> i32) -> Vec<i32> {
    let mut offsets = vec![0; items.len().min(1)];
    for (index, pair) in items.windows(2).enumerate() {
        let sign = i32::from(pair[0].has_sign);
        offsets.push(offsets[index] + 1 + if pair[0].is_linked_on { sign + link } else { gap(pair).max(sign) });
    }
    offsets
}

/// For a cell that has room for no sign, or not even for its digits.
pub(super) fn packed(scale: Scale, cell: Cell, items: &[Item], contents: &[Content; 81]) -> Arrangement {
    let point = |order| match items.len() as i32 {
        count if count > scale.width(cell) => overflowing(scale, cell, order, contents),
        _ => scale.corner(cell).by(order, 0),
    };
    let digits = (0..).zip(items).map(|(order, item)| (item.digit, point(order))).collect();
    Arrangement { digits, oddness: 120, ..Arrangement::default() }
}

/// The place of a candidate that has `order` others before it, in a cell too narrow for them all.
fn overflowing(scale: Scale, cell: Cell, order: i32, contents: &[Content; 81]) -> Point {
    let count_in = |cell: Cell| contents[cell.index()].candidates().len() as i32;
    let count = count_in(cell);
    let corner = scale.corner(cell);
    // A gutter can be borrowed if the neighbour's digits keep clear of it.
    let can_borrow = |side: isize| {
        let column = cell.column().checked_add_signed(side).filter(|&column| column < 9);
        column.is_none_or(|column| count_in(Cell::at(cell.row(), column)) <= 5)
    };
    match count {
        8 if can_borrow(1) => corner.by(order, 0),
        _ if can_borrow(-1) && (count == 8 || can_borrow(1)) => corner.by(order - 1, 0),
        _ if order < scale.width(cell) => corner.by(order, 0),
        // The last row may have no gutter below it.
        _ if cell.row() == 8 => corner.by(order - scale.width(cell), -1),
        _ => corner.by(scale.width(cell) - count + order, 1),
    }
}
