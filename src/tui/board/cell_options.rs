//! The arrangements that each cell offers.

use std::collections::BTreeMap;

use super::BoardView;
use super::arrangement::Arrangement;
use super::contents::Content;
use super::flat_cell::{self, Item, Join};
use super::geometry::Scale;
use crate::explain::{Highlight, Scene};
use crate::grid::{Candidate, Cell, Digit, DigitSet};

/// How much it is worth to keep a letter in its cell, against the oddness of a tight one.
const LETTER: i32 = 16;
/// How odd it is for a linked pair to stand in the order in which the chain passes through.
const REVERSED: i32 = 4;

/// What the cells' arrangements are made from.
pub(super) struct Cells<'a> {
    pub view: &'a BoardView<'a>,
    pub scene: &'a Scene,
    pub contents: &'a [Content; 81],
    pub scale: Scale,
    /// The slots of the candidates that have stepped apart.
    pub slots: BTreeMap<Candidate, Digit>,
}

impl Cells<'_> {
    pub fn options(&self, cell: Cell, letters: usize) -> Vec<Arrangement> {
        if self.scale.is_flat() { self.flat(cell, letters as i32) } else { self.tall(cell) }
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.contents[cell.index()].candidates()
    }

    fn is_concluded(&self, cell: Cell, digit: Digit) -> bool {
        self.scene.concluded.contains(Candidate::new(cell, digit))
    }

    fn highlight(&self, cell: Cell, digit: Digit) -> Option<Highlight> {
        self.scene.highlights.get(&Candidate::new(cell, digit)).copied()
    }

    /// Each candidate in its place. The ends of a link inside the cell may also face each other across any line.
    fn tall(&self, cell: Cell) -> Vec<Arrangement> {
        let digits = self.digits(cell);
        let arranged = |slot_of: &dyn Fn(Digit) -> Digit, oddness| {
            let points = digits.iter().map(|digit| (digit, self.scale.slot(cell, slot_of(digit)))).collect();
            Arrangement { digits: points, letters: None, oddness }
        };
        let usual = |digit| *self.slots.get(&Candidate::new(cell, digit)).unwrap_or(&digit);
        let mut options = vec![arranged(&usual, 12)];
        let Some([a, b]) = self.view.inner_link(cell).filter(|_| self.scene.hides_the_rest) else { return options };
        let others = digits.without(a).without(b);
        for line in (0..3).filter(|&line| others.iter().all(|other| other.index() / 3 != line)) {
            let [left, right] = [0, 2].map(|column| Digit::from_index(3 * line + column));
            let slot_of =
                |digit| [(a, left), (b, right)].iter().find(|pair| pair.0 == digit).map_or(digit, |pair| pair.1);
            let moved = i32::from(left != a) + i32::from(right != b);
            options.push(arranged(&slot_of, moved + i32::from(line != 1)));
        }
        options
    }

    fn flat(&self, cell: Cell, letters: i32) -> Vec<Arrangement> {
        let Self { view, scale, .. } = *self;
        let shows_notes = view.marks.is_some_and(|marks| marks != *view.board.candidates()) && !view.is_following();
        if let Some(digit) = self.digits(cell).single().filter(|_| shows_notes && letters == 0) {
            // In the middle of its cell, a lone note would pass for a placed digit.
            return vec![Arrangement { digits: vec![(digit, scale.corner(cell).by(1, 0))], ..Arrangement::default() }];
        }
        let items = self.items(cell);
        let mut options = flat_cell::options(scale, cell, &items, letters);
        if letters > 0 {
            let without_them = flat_cell::options(scale, cell, &items, 0).into_iter();
            options.extend(without_them.map(|option| Arrangement { oddness: option.oddness + LETTER, ..option }));
        }
        if let [low, high] = items[..]
            && low.join == Join::Link
        {
            let reversed = [Item { join: Join::Link, ..high }, Item { join: Join::Apart, ..low }];
            let reversed = flat_cell::options(scale, cell, &reversed, letters).into_iter();
            options.extend(reversed.map(|option| Arrangement { oddness: option.oddness + REVERSED, ..option }));
        }
        options.push(flat_cell::packed(scale, cell, &items, self.contents));
        options
    }

    /// A flat cell's candidates, in the order in which it lists them.
    fn items(&self, cell: Cell) -> Vec<Item> {
        let is_following = self.view.is_following();
        let inner = self.view.inner_link(cell);
        let is_inner = |digit| inner.is_some_and(|ends| ends.contains(&digit));
        let is_linked = |digit| self.scene.is_link_end(Candidate::new(cell, digit));
        let mut digits: Vec<Digit> = self.digits(cell).iter().collect();
        let is_removed = |&digit: &Digit| self.highlight(cell, digit) == Some(Highlight::Eliminated);
        let shares_crosses =
            (digits.len() + digits.iter().filter(|digit| is_removed(digit)).count()) as i32 > self.scale.width;
        let is_in_run = |digit| is_following && shares_crosses && is_removed(&digit) && !is_inner(digit);
        // A link's ends stand side by side, so that it runs through no other digit.
        if let Some([low, high]) = inner {
            digits.sort_by_key(|&digit| (if digit == high { low } else { digit }, digit));
        }
        let items = |digits: &[Digit]| {
            let item = |(index, &digit): (usize, &Digit)| {
                let highlight = self.highlight(cell, digit);
                let join = match digits.get(index + 1) {
                    Some(&next) if is_inner(digit) && is_inner(next) => Join::Link,
                    Some(&next) if is_in_run(digit) && self.highlight(cell, next) == highlight => Join::Run,
                    _ => Join::Apart,
                };
                let is_to_come = is_following
                    && self.is_concluded(cell, digit)
                    && !inner.is_some_and(|ends| ends.iter().all(|&end| self.is_concluded(cell, end)));
                let has_sign =
                    is_to_come || highlight.is_some_and(|highlight| self.view.look.sign(highlight).is_some());
                Item { digit, is_marked: has_sign || highlight.is_some() || is_linked(digit), has_sign, join }
            };
            digits.iter().enumerate().map(item).collect()
        };
        // If there is no room for a cross after each run of those that go, they stand together and share one.
        let runs = digits.split(|digit| !is_removed(digit)).filter(|run| !run.is_empty()).count();
        if is_following && inner.is_none() && runs > 1 && (digits.len() + runs) as i32 > self.scale.width {
            digits.sort_by_key(is_removed);
        }
        items(&digits)
    }
}
