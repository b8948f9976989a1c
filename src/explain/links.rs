//! One frame for one link, with its reason.

use super::words::{a_digit, all_digits, counted, number};
use super::{LinkKind, Narrator, Role};
use crate::grid::{Region, RegionSet};
use crate::step::{Als, Basis, Node, StrongLink, Truth};

impl Narrator<'_> {
    /// Shows a node in its colour, as one unit.
    pub fn show(&mut self, node: Node, on: bool) {
        self.turn(node, on);
        self.bond(node);
        self.set_role(node.cells, Role::Pattern);
    }

    /// Draws the link by which `from`, being ON, turns `to` OFF. Returns its kind and the region that it runs in.
    pub fn draw_weak(&mut self, from: Node, to: Node) -> (LinkKind, Option<Region>) {
        let pair = from.single().zip(to.single()).and_then(|(a, b)| Truth::of_pair(self.board, a, b));
        let region = match pair {
            Some(Truth::Region(region, _)) => Some(region),
            _ => self.words.shared_region(from.cells | to.cells).filter(|_| from.digit == to.digit),
        };
        let kind = if pair.is_some() { LinkKind::StrongAsWeak } else { LinkKind::Weak };
        self.show(to, false);
        self.join(from, to, kind);
        self.shade(region);
        (kind, region)
    }

    /// Tells that link. `and_then` is added to the frame.
    pub fn tell_weak(&mut self, from: Node, to: Node, and_then: &str) {
        let (words, digit) = (self.words, to.digit);
        let (kind, region) = self.draw_weak(from, to);
        let (reason, short_reason) = match region {
            Some(region) => (
                format!("{} can hold only one {digit}", words.region(region)),
                format!("{} has its {digit}", words.region(region)),
            ),
            None if from.digit != digit => ("a cell holds only one digit".to_owned(), "the cell is taken".to_owned()),
            None => {
                (format!("wherever that {digit} is, it sees {}", words.cells(to.cells)), "it sees the group".to_owned())
            }
        };
        let aside = match (kind, region) {
            (LinkKind::StrongAsWeak, Some(_)) if and_then.is_empty() => {
                format!(" They are its only two {digit}s, so the link is strong, though a weak one would do here.")
            }
            (LinkKind::StrongAsWeak, None) if and_then.is_empty() => {
                " It has only these two, so the link is strong, though a weak one would do here.".to_owned()
            }
            _ => String::new(),
        };
        self.say(format!("{}, and {reason}. So {}.{aside} {and_then}", words.on(from), words.off(to)))
            .recap(Some(kind), format!("{}: {short_reason}", words.off(to)));
    }

    /// Tells how the link's start, being OFF, turns its end ON.
    pub fn tell_strong(&mut self, link: &StrongLink, and_then: &str) {
        let (words, StrongLink { from, to, basis }) = (self.words, *link);
        let (off, on, digit) = (words.off(from), words.on(to), to.digit);
        let (text, short_reason) = match basis {
            Basis::Region(region) => {
                self.shade([region]);
                let name = words.region(region);
                let text = if (from.cells | to.cells).len() == 2 {
                    format!("{name} has only two places for {digit}. {off}, so {} is.", words.cells(to.cells))
                } else {
                    let group =
                        if to.cells.is_several() { " We need not know which: the group acts as one." } else { "" };
                    format!(
                        "{name} needs {}, and {off}. Its only other {}, so {on}.{group}",
                        a_digit(digit),
                        other_places(self, to)
                    )
                };
                (text, format!("last in {name}"))
            }
            Basis::Als(set) if set.cells.is_several() => {
                let name = self.present_set(set);
                let text = format!(
                    "{}. Without {} it needs all the others, so {on}.",
                    self.describe_set(set, &name),
                    from.digit
                );
                (text, format!("{name} needs it"))
            }
            Basis::Cell(_) | Basis::Als(_) => {
                let digits = all_digits(self.board.marks_of_all(to.cells));
                let text = format!(
                    "{} has only two candidates, {digits}. It is not {}, so it is {digit}.",
                    words.cells(to.cells),
                    from.digit
                );
                (text, "its other digit".to_owned())
            }
        };
        self.show(to, true);
        self.join(from, to, LinkKind::Strong);
        self.say(format!("{text} {and_then}")).recap(Some(LinkKind::Strong), format!("{on}: {short_reason}"));
    }

    /// Letters a set on the board, and returns its name.
    pub fn present_set(&mut self, set: Als) -> String {
        let letter = self.letter_set(set.cells);
        let region = self.words.shared_region(set.cells).filter(|_| set.cells.is_several());
        self.scene.regions |= region.map_or(RegionSet::EMPTY, RegionSet::only);
        format!("set {letter}")
    }

    /// `set A (r1c1 and r1c2) is two cells of row 1 with only three digits: 1, 4 and 7`.
    pub fn describe_set(&self, set: Als, name: &str) -> String {
        let (words, digits) = (self.words, all_digits(set.digits));
        match words.shared_region(set.cells).filter(|_| set.cells.is_several()) {
            Some(region) => format!(
                "{name} ({}) is {} of {} with only {} digits: {digits}",
                words.cells(set.cells),
                counted(set.cells.len(), "cell"),
                words.region(region),
                number(set.digits.len()),
            ),
            None => format!("{name} is the one cell {}, with only two digits: {digits}", words.cells(set.cells)),
        }
    }
}

/// Says why a link that only turns something OFF is drawn solid, if it is.
pub fn if_strong(kind: LinkKind) -> &'static str {
    if kind == LinkKind::StrongAsWeak { " (a strong link, though a weak one would do)" } else { "" }
}

fn other_places(narrator: &Narrator<'_>, node: Node) -> String {
    format!("{} {}", if node.cells.is_several() { "places are" } else { "place is" }, narrator.words.cells(node.cells))
}
