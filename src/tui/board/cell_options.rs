//! The arrangements that each cell offers.

use std::collections::BTreeMap;

use super::BoardView;
use super::arrangement::Arrangement;
use super::contents::Content;
use super::flat_cell::{self, Item};
use super::geometry::Scale;
use crate::explain::{Highlight, Scene};
use crate::grid::{Candidate, Cell, Digit, DigitSet};

/// How much it is worth to keep a letter in its cell, against the oddness of a tight one.
const LETTER: i32 = 16;
/// The same for a tag, which can go on a tab.
const TAG: i32 = 9;
/// How odd it is for the higher digit to stand at the left.
const TURNED: i32 = 4;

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

    fn gets_a_sign(&self, cell: Cell, digit: Digit) -> bool {
        self.scene.outlook.signed.contains(Candidate::new(cell, digit))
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
        // Where only one digit is shown, its links run from middle to middle, and its other places keep out of the way.
        if self.scene.digit.is_some() && self.view.is_following() && digits.len() == 1 {
            let slot = Digit::from_index(if self.scene.cells_in_play().contains(cell) { 4 } else { 0 });
            return vec![arranged(&|_| slot, 0)];
        }
        let usual = |digit| *self.slots.get(&Candidate::new(cell, digit)).unwrap_or(&digit);
        let mut options = vec![arranged(&usual, 12)];
        let pair = self.view.linked_pair(cell);
        let Some([a, b]) = pair.filter(|_| self.scene.hides_the_rest) else { return options };
        let others = digits.without(a).without(b);
        for line in (0..3).filter(|&line| others.iter().all(|other| other.index() / 3 != line)) {
            let [left, right] = [0, 2].map(|column| Digit::from_index(3 * line + column));
            for (first, second, turning) in [(a, b, 0), (b, a, TURNED)] {
                let slot_of = |digit| {
                    [(first, left), (second, right)].iter().find(|pair| pair.0 == digit).map_or(digit, |pair| pair.1)
                };
                let moved = i32::from(left != first) + i32::from(right != second);
                options.push(arranged(&slot_of, turning + moved + i32::from(line != 1)));
            }
        }
        options
    }

    fn flat(&self, cell: Cell, letters: i32) -> Vec<Arrangement> {
        let Self { view, scale, .. } = *self;
        let shows_notes = view.marks.is_some_and(|marks| marks != *view.board.candidates()) && !view.is_following();
        let is_idle = self.scene.digit.is_some() && view.is_following() && !self.scene.cells_in_play().contains(cell);
        if let Some(digit) = self.digits(cell).single().filter(|_| (shows_notes || is_idle) && letters == 0) {
            // In the middle of its cell, a lone note would pass for a placed digit, and be in the way of links.
            return vec![Arrangement { digits: vec![(digit, scale.corner(cell).by(1, 0))], ..Arrangement::default() }];
        }
        let items = self.items(cell);
        let mut options = flat_cell::options(scale, cell, &items, letters);
        // A set's letter always comes first, so that it is not looked for among the digits.
        // So does a tag among several candidates, as it is about the first.
        if !self.scene.set_letters(cell).is_empty() || (self.scene.tags.contains_key(&cell) && items.len() > 1) {
            options.retain(|option| option.letters.is_none_or(|at| at == scale.corner(cell)));
        }
        if letters > 0 {
            let without_them = flat_cell::options(scale, cell, &items, 0).into_iter();
            let loss = if self.scene.tags.contains_key(&cell) { TAG } else { LETTER };
            options.extend(without_them.map(|option| Arrangement { oddness: option.oddness + loss, ..option }));
        }
        if options.is_empty() {
            // The signs then go over or under their digits.
            let unsigned: Vec<Item> = items.iter().map(|&item| Item { has_sign: false, ..item }).collect();
            options = flat_cell::options(scale, cell, &unsigned, 0);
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
        // A link's ends stand side by side, so that it runs through no other digit.
        if let Some([left, right]) = self.view.linked_pair(cell) {
            let [left, right] = if digits.len() == 2 { [left, right] } else { [left.min(right), left.max(right)] };
            digits.sort_by_key(|&digit| {
                (if digit == left || digit == right { left.min(right) } else { digit }, digit == right)
            });
        }
        // A tag is about the candidate that stays.
        if self.scene.tags.contains_key(&cell) {
            digits.sort_by_key(|&digit| self.highlight(cell, digit) == Some(Highlight::Eliminated));
        }
        let item = |(index, &digit): (usize, &Digit)| {
            let highlight = self.highlight(cell, digit);
            let next = digits.get(index + 1);
            let is_linked_on = next.is_some_and(|&next| is_inner(digit) && is_inner(next));
            let is_to_come = is_following && self.gets_a_sign(cell, digit);
            let has_sign = is_to_come || highlight.is_some_and(|highlight| self.view.look.sign(highlight).is_some());
            let is_marked = has_sign || highlight.is_some() || is_linked(digit);
            Item { digit, is_marked, has_sign, is_linked_on }
        };
        digits.iter().enumerate().map(item).collect()
    }
}
