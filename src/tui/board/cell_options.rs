//! The arrangements that each cell offers. They follow from the outlook, and so are the same in every frame of a walk.

use std::collections::BTreeMap;

use super::BoardView;
use super::arrangement::{self, Arrangement};
use super::contents::Content;
use super::flat_cell::{self, Item};
use super::geometry::{Point, Scale};
use crate::explain::{Highlight, Outlook, Scene, Shade};
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::sort;

/// How much it is worth to keep a letter in its cell, against the oddness of a tight one.
const LETTER: i32 = 16;
/// The same for a tag, which can go on a tab.
const TAG: i32 = 9;
const AGAINST_THE_COLON: i32 = 3;
/// The sign for hidden candidates would read as one word with it.
const AGAINST_THE_LETTER: i32 = 6;
/// How odd it is for a linked pair to stand the other way round.
const TURNED: i32 = 4;
/// The same for digits that change places from one frame to the next.
const REORDERED: i32 = 30;

/// What the cells' arrangements are made from.
pub(super) struct Cells<'a> {
    pub view: &'a BoardView<'a>,
    pub scene: &'a Scene,
    /// Empty while the player works on the board, as candidates then stay where they are.
    pub outlook: &'a Outlook,
    pub contents: &'a [Content; 81],
    pub scale: Scale,
    /// The slots of the candidates that have stepped apart.
    pub slots: BTreeMap<Candidate, Digit>,
    /// Whether marks are to have patches three characters wide, on which they are found more quickly.
    pub is_padded: bool,
}

impl Cells<'_> {
    /// An arrangement for each cell, given with the digits that it shows and the room that its letters need.
    pub fn arrange(mut self, shown: impl Iterator<Item = (Cell, DigitSet, usize)>) -> BTreeMap<Cell, Arrangement> {
        let mut steady = self.steady();
        // Two sizes of patch would seem to mean something.
        let is_narrow =
            |(&cell, own): (&Cell, &Arrangement)| !own.is_padded && self.outlook.marked.cells().contains(cell);
        if self.is_padded && !self.outlook.is_of_one_digit && steady.iter().any(is_narrow) {
            self.is_padded = false;
            steady = self.steady();
        }
        let arranged = |(cell, digits, letters): (Cell, DigitSet, usize)| {
            let kept = steady.get(&cell);
            if let Some(kept) = kept.filter(|_| letters <= self.room_for_letters(cell)).and_then(|all| all.only(digits))
            {
                return Some((cell, kept));
            }
            let cost = |option: &Arrangement| {
                option.oddness
                    + kept.map_or(0, |kept| {
                        kept.distance_to(option) + i32::from(kept.is_reordered_in(option)) * REORDERED
                    })
            };
            Some((cell, self.options(cell, digits, letters).into_iter().min_by_key(cost)?))
        };
        shown.filter_map(arranged).collect()
    }

    /// In the middle of its cell like a solved digit, with its letter close by.
    fn written_in(&self, cell: Cell, digit: Digit, letters: usize) -> Arrangement {
        let centre = self.scale.centre(cell);
        let start = centre.by(-3, 0).max(self.scale.corner(cell));
        Arrangement {
            digits: vec![(digit, centre)],
            letters: Some(start).filter(|_| self.scale.is_flat() && letters == 1),
            is_padded: self.view.look.has_shades(),
            oddness: 0,
        }
    }

    /// The cells that the walk uses, each set out with all that it is going to show.
    fn steady(&self) -> BTreeMap<Cell, Arrangement> {
        let outlook = self.outlook;
        let offer = |cell: Cell| {
            let used = if outlook.tally() == Some(cell) {
                DigitSet::ALL
            } else {
                outlook.used.digits_in(cell) & self.view.board.marks(cell)
            };
            // A scene by itself has no other frames to allow for, and a walk on one digit shows the same in all.
            let is_fixed = outlook.is_of_one_digit || !self.scene.outlook.is_known || self.scene.writes_greens_in;
            let digits = if is_fixed { self.contents[cell.index()].candidates() } else { used };
            (outlook.is_known && !digits.is_empty())
                .then(|| (cell, self.options(cell, digits, self.room_for_letters(cell))))
        };
        // A fish is read along its lines, so its places step aside for no link.
        let links = if outlook.has_bands && outlook.is_of_one_digit { &[] } else { &outlook.links[..] };
        arrangement::choose(Cell::all().filter_map(offer).collect(), links)
    }

    /// A flat cell without letters has its tag in their place. Only a fin has one for long.
    fn room_for_letters(&self, cell: Cell) -> usize {
        let tag =
            self.outlook.tags.get(&cell).filter(|_| self.outlook.fins.contains(cell)).map_or(0, |length| length + 1);
        match self.outlook.lettered.contains(cell) {
            _ if !self.scale.is_flat() => usize::MAX,
            true => 1,
            false => tag,
        }
    }

    fn options(&self, cell: Cell, digits: DigitSet, letters: usize) -> Vec<Arrangement> {
        if let Some(digit) = digits.single().filter(|_| self.outlook.filled.cells().contains(cell)) {
            return vec![self.written_in(cell, digit, letters)];
        }
        if self.scale.is_flat() { self.flat(cell, digits, letters as i32) } else { self.tall(cell, digits) }
    }

    /// Whether the cell only shows a pattern's one digit, and plays no part itself.
    fn is_idle(&self, cell: Cell) -> bool {
        self.scene.digit.is_some() && self.view.is_following() && !self.outlook.marked.cells().contains(cell)
    }

    /// Whether a tall cell's patches would stay inside it, apart from each other, and leave room for a link between them.
    fn has_room_for_padding(&self, cell: Cell, points: &[(Digit, Point)]) -> bool {
        let marks = || points.iter().filter(|(digit, _)| self.outlook.marked.contains(Candidate::new(cell, *digit)));
        let is_inside = |point: Point| [-1, 1].into_iter().all(|x| self.scale.cell_at(point.by(x, 0)) == Some(cell));
        let are_apart = |&(a, first): &(Digit, Point), &(b, second): &(Digit, Point)| {
            let is_linked = self.outlook.inner_links(cell).any(|pair| pair == [a, b]);
            a >= b || first.y != second.y || first.x.abs_diff(second.x) >= if is_linked { 5 } else { 3 }
        };
        marks().all(|mark| is_inside(mark.1) && marks().all(|other| are_apart(mark, other)))
    }

    /// The two digits of the cell's one inner link, left to right.
    fn linked_pair(&self, cell: Cell) -> Option<[Digit; 2]> {
        let mut inner = self.outlook.inner_links(cell);
        let ends = inner.next().filter(|_| inner.next().is_none())?;
        let usual = self.outlook.linked_pairs.get(&cell).copied();
        Some(usual.filter(|pair| ends.iter().all(|end| pair.contains(end))).unwrap_or(ends))
    }

    /// Each candidate in its place. The ends of a link inside the cell may also face each other across any line.
    fn tall(&self, cell: Cell, digits: DigitSet) -> Vec<Arrangement> {
        let arranged = |slot_of: &dyn Fn(Digit) -> Digit, oddness| {
            let points: Vec<_> = digits.iter().map(|digit| (digit, self.scale.slot(cell, slot_of(digit)))).collect();
            let is_padded = self.is_padded && self.has_room_for_padding(cell, &points);
            Arrangement { digits: points, letters: None, is_padded, oddness }
        };
        // Where only one digit is shown, its links run from middle to middle, and its other places keep out of the way.
        if digits.len() == 1 && (self.outlook.is_of_one_digit || self.is_idle(cell)) {
            return vec![arranged(&|_| Digit::from_index(if self.is_idle(cell) { 0 } else { 4 }), 0)];
        }
        let is_free = self.scene.outlook.is_known && !self.outlook.counted.contains(cell);
        let usual = |digit| *self.slots.get(&Candidate::new(cell, digit)).unwrap_or(&digit);
        let mut options = vec![arranged(&usual, 12)];
        if digits.len() == 1
            && is_free
            && self.outlook.links.iter().any(|link| [link.from.cell, link.to.cell].contains(&cell))
        {
            // It can step aside from the middle, to get in line with its link.
            let steps = |slot: Digit| (slot.index() / 3).abs_diff(1) + (slot.index() % 3).abs_diff(1);
            return Digit::all().map(|slot| arranged(&|_| slot, 3 * steps(slot) as i32)).collect();
        }
        let Some([a, b]) = self.linked_pair(cell).filter(|_| is_free) else { return options };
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

    fn flat(&self, cell: Cell, digits: DigitSet, letters: i32) -> Vec<Arrangement> {
        let Self { view, scale, .. } = *self;
        let shows_notes = view.marks.is_some_and(|marks| marks != *view.board.candidates()) && !view.is_following();
        if let Some(digit) = digits.single().filter(|_| (shows_notes || self.is_idle(cell)) && letters == 0) {
            if !shows_notes && self.outlook.has_bands && !self.outlook.passed.contains(cell) {
                return vec![Arrangement { digits: vec![(digit, scale.centre(cell))], ..Arrangement::default() }];
            }
            // In the middle of its cell, a lone note would pass for a placed digit, and be in the way of links.
            return vec![Arrangement { digits: vec![(digit, scale.corner(cell).by(1, 0))], ..Arrangement::default() }];
        }
        let items = self.items(cell, digits);
        let mut options = self.padded_or_not(cell, &items, letters);
        // The other order of a linked pair may suit the links that come and go better.
        if let [left, right] = items[..]
            && left.is_linked_on
            && !self.outlook.counted.contains(cell)
        {
            let turned = [Item { is_linked_on: true, ..right }, Item { is_linked_on: false, ..left }];
            let turned = self.padded_or_not(cell, &turned, letters).into_iter();
            options.extend(turned.map(|option| Arrangement { oddness: option.oddness + TURNED, ..option }));
        }
        let is_tagged = letters > 2 && (self.outlook.tags.contains_key(&cell) || self.scene.tags.contains_key(&cell));
        // A set's letter always comes first, so that it is not looked for among the digits.
        // So does a tag among several candidates, as it is about the first.
        let is_in_a_set = self.outlook.in_sets.contains(cell) || !self.scene.set_letters(cell).is_empty();
        if is_in_a_set && letters == 1 {
            // With room for its colon too, it stands clear of the first digit.
            options.iter_mut().for_each(|option| option.oddness += AGAINST_THE_COLON);
            options.extend(flat_cell::options(scale, cell, &items, 2));
        }
        if is_in_a_set || self.outlook.filled.cells().contains(cell) || (is_tagged && items.len() > 1) {
            options.retain(|option| option.letters.is_none_or(|at| at == scale.corner(cell)));
        }
        if letters == 1 && !is_in_a_set {
            options.iter_mut().for_each(Arrangement::close_up_the_letter);
            let start = scale.corner(cell).x;
            let hides_some = view.hides_the_rest() && !view.board.marks(cell).is_subset(digits);
            let jammed = options
                .iter_mut()
                .filter(|option| hides_some && !option.has_room_for_a_sign(start..start + scale.width(cell)));
            jammed.for_each(|option| option.oddness += AGAINST_THE_LETTER);
        }
        if letters > 0 {
            let without_them = flat_cell::options(scale, cell, &items, 0).into_iter();
            let loss = if is_tagged { TAG } else { LETTER };
            options.extend(without_them.map(|option| Arrangement { oddness: option.oddness + loss, ..option }));
        }
        if options.is_empty() {
            // The signs then go over or under their digits.
            let unsigned: Vec<Item> = items.iter().map(|&item| Item { has_sign: false, ..item }).collect();
            options = flat_cell::options(scale, cell, &unsigned, 0);
        }
        // A pattern of one digit is known by its shape, so its marks are slow to leave the middle.
        options.iter_mut().filter(|_| self.outlook.is_of_one_digit).for_each(|option| option.oddness *= 2);
        options.push(flat_cell::packed(scale, cell, &items, self.contents));
        options
    }

    fn padded_or_not(&self, cell: Cell, items: &[Item], letters: i32) -> Vec<Arrangement> {
        let padded = if self.is_padded { flat_cell::padded(self.scale, cell, items, letters) } else { Vec::new() };
        if padded.is_empty() { flat_cell::options(self.scale, cell, items, letters) } else { padded }
    }

    /// A flat cell's candidates, in the order in which it lists them.
    fn items(&self, cell: Cell, digits: DigitSet) -> Vec<Item> {
        let inner: Vec<[Digit; 2]> = self.outlook.inner_links(cell).collect();
        let side = |digit| match self.scene.highlights.get(&Candidate::new(cell, digit)) {
            Some(Highlight::Shade(Shade::Orange)) => 0,
            Some(Highlight::Shade(Shade::Blue)) => 2,
            _ => 1,
        };
        let green = self.outlook.filled.digits_in(cell) & digits;
        let order = match self.linked_pair(cell) {
            // The two ways through a region are read off the two sides of its cells.
            _ if self.outlook.is_a_survey && digits.iter().any(|digit| side(digit) == 0) => {
                let mut order: Vec<Digit> = digits.iter().collect();
                sort::by_key(&mut order, |&digit| side(digit));
                order
            }
            _ if !green.is_empty() => green.iter().chain((digits - green).iter()).collect(),
            Some(pair) if digits == pair.into_iter().collect() && !self.outlook.counted.contains(cell) => pair.to_vec(),
            // A link that ran through a third digit would seem to stop there.
            Some(_)
                if digits.len() > 2
                    && !self.outlook.in_sets.contains(cell)
                    && !self.outlook.is_a_survey
                    && !self.scene.framed.contains(cell) =>
            {
                side_by_side(digits, &inner)
            }
            _ if self.outlook.counted.contains(cell) => digits.iter().collect(),
            _ => side_by_side(digits, &inner),
        };
        let item = |(index, &digit): (usize, &Digit)| {
            let candidate = Candidate::new(cell, digit);
            let is_linked_on =
                order.get(index + 1).is_some_and(|&next| inner.contains(&[digit.min(next), digit.max(next)]));
            // Paint has a sign only where there is no colour.
            let highlight = self.scene.highlights.get(&candidate);
            let has_sign = self.outlook.signed.contains(candidate)
                || highlight.is_some_and(|&highlight| self.view.look.sign(highlight).is_some());
            let is_marked =
                self.outlook.marked.contains(candidate) || highlight.is_some() || self.scene.is_link_end(candidate);
            Item { digit, is_marked, has_sign, is_linked_on }
        };
        order.iter().enumerate().map(item).collect()
    }
}

/// In rising order, but with the ends of each link side by side if that can be done, so that it runs through no digit.
fn side_by_side(digits: DigitSet, links: &[[Digit; 2]]) -> Vec<Digit> {
    let mut runs: Vec<Vec<Digit>> = digits.iter().map(|digit| vec![digit]).collect();
    for &[low, high] in links {
        let run_of = |digit| runs.iter().position(|run| [run[0], run[run.len() - 1]].contains(&digit));
        let Some((first, second)) = run_of(low).zip(run_of(high)).filter(|(a, b)| a != b) else { continue };
        let [mut left, mut right] = [first, second].map(|index| std::mem::take(&mut runs[index]));
        if left[left.len() - 1] != low {
            left.reverse();
        }
        if right[0] != high {
            right.reverse();
        }
        runs[first.min(second)] = [left, right].concat();
        runs.remove(first.max(second));
    }
    runs.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linked_digits_stand_side_by_side() {
        let order = |all: &str, links: &[&str]| {
            let digits = |text: &str| text.chars().map(|digit| Digit::from_char(digit).unwrap()).collect::<Vec<_>>();
            let links: Vec<[Digit; 2]> = links.iter().map(|pair| digits(pair).try_into().unwrap()).collect();
            side_by_side(digits(all).into_iter().collect(), &links).into_iter().map(Digit::to_char).collect::<String>()
        };
        assert_eq!(order("1357", &[]), "1357");
        assert_eq!(order("1357", &["15"]), "1537");
        assert_eq!(order("135", &["13", "15"]), "315");
        assert_eq!(order("135", &["13", "35", "15"]), "135");
    }
}
