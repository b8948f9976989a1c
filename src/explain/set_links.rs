//! Almost locked sets: what one is, and what it does once it has lost a digit.

use super::narrator::Idea;
use super::words::{all_digits, by_count, counted, number};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{CellSet, Digit};
use crate::step::{Als, Basis, Node, StrongLink};

impl Narrator<'_> {
    /// The letter of the link's set, if that has several cells.
    pub(super) fn set_letter_of(&mut self, link: &StrongLink) -> Option<char> {
        match link.basis {
            Basis::Als(set) if set.cells.is_several() => Some(self.letter_set(set.cells)),
            _ => None,
        }
    }

    /// Why a set that has lost a digit holds this node.
    pub(super) fn locked_sentence(&mut self, set: Als, lost: Digit, on: Node) -> String {
        let words = self.words;
        let letter = self.letter_set(set.cells);
        let digit = on.digit;
        let left = format!(
            "Without the {lost}, set {letter} has just {} for its {}",
            all_digits(set.digits.without(lost)),
            counted(set.cells.len(), "cell")
        );
        let is_a_pair = set.cells.iter().all(|cell| self.board.marks(cell).without(lost).len() == 2);
        let home = words.shared_region(set.cells).map(|region| words.region(region)).unwrap_or_default();
        let uses = match set.cells.len() {
            2 if is_a_pair => ". That is a pair, so it must use both".to_owned(),
            2 => ", so it must use both".to_owned(),
            size => format!(". The cells share {home}, so they must hold all {} digits", number(size)),
        };
        let gone = Node { cells: set.node(self.board, digit).cells - on.cells, digit };
        let known = if gone.cells.is_empty() { String::new() } else { format!("We saw that {}. ", words.off(gone)) };
        let result = match on.single() {
            _ if on.cells == set.cells => format!("So {}.", words.on(on)),
            Some(_) => {
                format!("{known}In the set, only {} can take the {digit}, so {}.", words.cells(on.cells), words.on(on))
            }
            None => format!(
                "{known}In the set, only {} can take the {digit}, so one of them is {digit}.",
                words.cells(on.cells)
            ),
        };
        format!("{left}{uses}. {result}")
    }

    /// Whether the link lies in a set of several cells that has had no frame yet.
    pub(super) fn is_yet_to_meet(&self, link: &StrongLink) -> bool {
        matches!(link.basis, Basis::Als(set) if set.cells.is_several() && !self.has_explained(Idea::Set(set.cells)))
    }

    pub(super) fn introduce_set_of(&mut self, link: &StrongLink) {
        let cells = link.own_cells();
        let is_under_way = self.scene.premise.is_some();
        match link.basis {
            Basis::Region(_) => {}
            _ if cells.is_several() => self.describe_set(Als::of(self.board, cells), is_under_way.then_some(link.from)),
            _ if self.is_set(cells) && is_under_way => _ = self.letter_set(cells),
            _ if self.is_set(cells) => self.introduce_set(Als::of(self.board, cells)),
            Basis::Als(_) | Basis::Cell(_) => {}
        }
    }

    /// A frame that shows the set and counts its digits, unless it has had one.
    pub fn introduce_set(&mut self, set: Als) {
        self.describe_set(set, None);
    }

    /// The same before the cases that will use it, none of which it then interrupts.
    pub(super) fn foreshow_set(&mut self, set: Als) {
        let first = self.frames.len();
        self.aside(|narrator| narrator.introduce_set(set));
        let is_first_set = self.frames[..first].iter().all(|frame| frame.scene.sets.is_empty());
        let opening = if is_first_set { "The cases use a set." } else { "They use another too." };
        self.frames.get_mut(first).into_iter().for_each(|frame| frame.open_with(opening));
    }

    /// `lost` is the digit that a chain has just taken from it.
    fn describe_set(&mut self, set: Als, lost: Option<Node>) {
        if !self.is_new(Idea::Set(set.cells)) {
            return;
        }
        let words = self.words;
        let overlaps = |(_, other): &(&u8, &CellSet)| **other != set.cells && other.intersects(set.cells);
        let shared = self.scene.sets.iter().find(overlaps).map(|(&number, &other)| (number, other & set.cells));
        let letter = self.letter_set(set.cells);
        let cells = words.cells(set.cells);
        let digits = all_digits(set.digits);
        let size = number(set.cells.len());
        let region = words.shared_region(set.cells).filter(|_| set.cells.is_several());
        let is_under_way = self.scene.premise.is_some();
        let set_is = match lost {
            Some(lost) if lost.cells == set.cells => format!("Those cells make up set {letter}:"),
            Some(lost) => format!(
                "{} {} to set {letter}:",
                words.cells(lost.cells),
                by_count(lost.cells.len(), "belongs", "belong")
            ),
            None => format!("Set {letter} is"),
        };
        let mut text = match region {
            Some(region) => format!(
                "{set_is} {cells}, in {}. These {size} cells need {size} different digits, and {} only {} to choose \
                 from: {digits}.",
                words.region(region),
                if lost.is_some() { "had" } else { "have" },
                number(set.digits.len()),
            ),
            None => {
                format!("{set_is} the single cell {cells}, which has only {digits}. If it is not one, it is the other.")
            }
        };
        if let Some(lost) = lost {
            text += &format!(" They have just lost the {}.", lost.digit);
        }
        if let Some((number, cells)) = shared {
            text += &format!(" Sets may overlap: set {} has {} too.", Role::set_letter(number), words.cells(cells),);
        }
        let is_named = region.is_some() && self.is_new(Idea::SetName);
        if region.is_some() && !is_named && !is_under_way {
            text += &format!(" So if set {letter} loses one digit, it must use the other {size}.");
        }
        self.aside(|narrator| {
            // Among other sets, its marks say which one is meant.
            if !is_under_way && narrator.scene.sets.len() > 2 {
                narrator.highlight(narrator.board.candidates_in(set.cells), Highlight::Pattern);
                narrator.define(Highlight::Pattern, format!("set {letter}'s digits"));
            }
            narrator.scene.resting =
                narrator.scene.sets.values().fold(CellSet::EMPTY, |all, &cells| all | cells) - set.cells;
            narrator.shade(region);
            narrator.say(text);
        });
        if !is_under_way {
            self.recap(RecapKind::Plain, format!("Set {letter} has {digits}"));
        }
        if is_named {
            let all = self.scene.sets.values().fold(CellSet::EMPTY, |all, &cells| all | cells);
            let before = std::mem::replace(&mut self.scene.resting, all - set.cells);
            self.shade(region);
            self.say(format!(
                "So set {letter} has just one digit to spare. If the set loses any one digit, it must use all the \
                 others. Such a set is called an almost locked set, or ALS."
            ));
            self.scene.resting = before;
        }
    }
}
