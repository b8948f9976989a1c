//! Following a supposition along links, each with its reason.

use super::narrator::Idea;
use super::words::{all_digits, by_count, capitalised};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{CellSet, Notation, Region};
use crate::step::{Basis, Node, StrongLink, Truth};

const STRONG_LINK: &str = r#"Such a step, from "is not" to "is", is called a strong link. We draw it solid."#;

/// A weak link that has been drawn.
pub struct Drawn {
    pub kind: LinkKind,
    /// None inside a cell, or if a group is seen through several regions.
    pub region: Option<Region>,
}

impl Narrator<'_> {
    /// Opens a line of reasoning at a node, in a frame with this text.
    pub fn suppose(&mut self, node: Node, on: bool, text: impl AsRef<str>) {
        self.assume(node, on);
        let supposition = format!("If {}:", self.words.state(node, on));
        self.say(text).recap(RecapKind::Supposition, supposition);
    }

    /// Marks a node as the supposition, without a frame.
    pub(super) fn assume(&mut self, node: Node, on: bool) {
        self.set_role(node.cells, Role::Start);
        self.show(node, on);
        self.scene.premise = Some(self.words.state(node, on));
        self.scene.supposed = node.candidates();
    }

    /// Draws the link by which `from`, being ON, turns `to` OFF.
    pub fn draw_weak(&mut self, from: Node, to: Node) -> Drawn {
        let pair = from.single().zip(to.single()).and_then(|(a, b)| Truth::of_pair(self.board, a, b));
        let region = match pair {
            Some(Truth::Region(region, _)) => Some(region),
            _ => self.words.shared_region(from.cells | to.cells).filter(|_| from.digit == to.digit),
        };
        let kind = if pair.is_some() { LinkKind::StrongAsWeak } else { LinkKind::Weak };
        self.show(to, false);
        self.join(from, to, kind);
        self.shade(region);
        Drawn { kind, region }
    }

    /// What the drawn link does to `to`: `r1c7 in the same row is not 8`.
    pub fn turned_off(&self, from: Node, to: Node, drawn: &Drawn) -> String {
        let cells = self.words.cells(to.cells);
        let is = by_count(to.cells.len(), "is", "are");
        match drawn.region {
            Some(region) => format!("{cells} {} {is} not {}", self.words.in_the_same(region), to.digit),
            None if from.digit != to.digit => format!("it is not {}", to.digit),
            None => {
                let share = by_count(to.cells.len(), "shares", "share");
                let with = |cell| {
                    let region = self.words.shared_region(CellSet::only(cell) | to.cells)?;
                    Some(format!("{} with {}", self.words.region(region), self.words.cell(cell)))
                };
                let each: Option<Vec<String>> = from.cells.iter().map(with).collect();
                let ties = each.filter(|each| each.len() == 2).map(|each| each.join(" and "));
                let ties = ties.as_deref().unwrap_or("a row, column or box with it");
                format!("{cells}, which {share} {ties}, {is} not {}", to.digit)
            }
        }
    }

    /// One frame for a weak link. `and_then` is added to it.
    pub fn tell_weak(&mut self, from: Node, to: Node, and_then: &str) {
        let drawn = self.draw_weak(from, to);
        let letter = self.letter(to.cells);
        let text = format!("{} {}. {and_then}", self.words.since(from), self.turned_off(from, to, &drawn));
        let recap = self.words.off(to);
        self.say(text).recap_at(letter, RecapKind::Link(drawn.kind), recap);
    }

    /// One frame for a strong link, after one for its set if that is new. Returns what is ON.
    pub fn tell_strong(&mut self, link: &StrongLink, and_then: &str) -> Node {
        self.introduce_set_of(link);
        self.cross(None, link, and_then)
    }

    /// From a node that is ON, over a weak link and a strong one. Between plain candidates that takes one frame.
    pub fn tell_hop(&mut self, on: Node, link: &StrongLink, and_then: &str) -> Node {
        self.hop(on, link, and_then, false)
    }

    /// The same for a chain that is the whole proof, where only the two links of a cell share a frame.
    pub(super) fn tell_hop_slowly(&mut self, on: Node, link: &StrongLink, and_then: &str) -> Node {
        self.hop(on, link, and_then, matches!(link.basis, Basis::Region(_)))
    }

    fn hop(&mut self, on: Node, link: &StrongLink, and_then: &str, takes_two_frames: bool) -> Node {
        let is_new_set = self.is_yet_to_meet(link);
        if !is_new_set {
            self.introduce_set_of(link);
        }
        let drawn = self.draw_weak(on, link.from);
        let letter = self.letter(link.from.cells);
        let lead = format!("{} {}.", self.words.since(on), self.turned_off(on, link.from, &drawn));
        let recap = self.words.off(link.from);
        let remark = if is_new_set { String::new() } else { self.remark_on_weak(&drawn, link) };
        if takes_two_frames || is_new_set || !remark.is_empty() || link.has_group() || on.cells.is_several() {
            self.say(format!("{lead} {remark}")).recap_at(letter, RecapKind::Link(drawn.kind), recap);
            return self.tell_strong(link, and_then);
        }
        let next = self.cross(Some(&lead), link, and_then);
        self.recap_before(letter, RecapKind::Link(drawn.kind), recap);
        next
    }

    /// What there is to say of a weak link that leads into this strong one.
    fn remark_on_weak(&mut self, drawn: &Drawn, link: &StrongLink) -> String {
        // With arrows, a pair is drawn solid even here, so it is no example of a weak link.
        let looks_weak = drawn.kind == LinkKind::Weak || self.words.notation != Notation::Arrows;
        if let Some(letter) = self.set_letter_of(link) {
            // A name that came later would leave this first arrow unexplained.
            self.is_new(Idea::WeakLink);
            format!("Set {letter} has no other place for {digit}, so it has lost that digit.", digit = link.from.digit)
        } else if self.is_new(Idea::WeakLink) && looks_weak {
            self.define_link(LinkKind::Weak, "weak link: if true, forces false");
            "Such a step, from \"is\" to \"is not\", is called a weak link. We draw it dashed.".to_owned()
        } else if matches!(link.basis, Basis::Region(_)) && link.from.cells.is_several() && self.is_new(Idea::Group) {
            "They are ruled out together, so we mark them as one group.".to_owned()
        } else {
            String::new()
        }
    }

    /// Leaves the words "strong link" and "weak link" out of a walk that has no use for them.
    pub fn skip_link_names(&mut self) {
        self.is_new(Idea::StrongLink);
        self.is_new(Idea::WeakLink);
    }

    /// One frame for the strong link. `lead` has just told that its start is OFF, or else the frame says that itself.
    pub(super) fn cross(&mut self, lead: Option<&str>, link: &StrongLink, and_then: &str) -> Node {
        let on = self.still_possible(link.to);
        let is_in_a_region = matches!(link.basis, Basis::Region(_));
        let is_a_new_group = is_in_a_region && on.cells.is_several() && self.is_new(Idea::Group);
        let is_a_true_group = is_in_a_region && on.cells.is_several() && self.is_new(Idea::TrueGroup);
        let is_a_new_link = self.set_letter_of(link).is_none() && self.is_new(Idea::StrongLink);
        if is_a_new_link {
            self.define_link(LinkKind::Strong, "strong link: if false, forces true");
        }
        let remark = if is_a_new_group {
            "We need not know which, so we take them together, as a group."
        } else if is_a_new_link {
            STRONG_LINK
        } else if is_a_true_group {
            "We need not settle which."
        } else if is_in_a_region && link.from.cells.is_several() && self.is_new(Idea::Group) {
            "Places that are ruled out together are marked as one group."
        } else {
            ""
        };
        // A frame has room for one aside.
        let earlier = match link.basis {
            Basis::Region(region) if remark.is_empty() && and_then.is_empty() => {
                self.note_earlier_removals(region, on.digit)
            }
            _ => String::new(),
        };
        let reason = self.reason(lead.is_some(), link, on, &earlier);
        self.show(on, true);
        self.join(link.from, on, LinkKind::Strong);
        // What an earlier fact has ruled out helps to force it too.
        let lost = Node { cells: link.to.cells - on.cells, ..on };
        if !lost.cells.is_empty() {
            self.join(lost, on, LinkKind::Strong);
            self.define_link(LinkKind::Strong, "all false → true");
        }
        let letter = self.letter(on.cells);
        let recap = self.words.on(on);
        let text = format!("{} {reason} {remark} {and_then}", lead.unwrap_or_default());
        self.say(text.split_whitespace().collect::<Vec<_>>().join(" "));
        self.recap_at(letter, RecapKind::Link(LinkKind::Strong), recap);
        if is_a_new_group && is_a_new_link {
            self.join(link.from, on, LinkKind::Strong);
            self.say(STRONG_LINK);
        }
        on
    }

    /// Why `on`, which is what is left of the link's end, is ON. `earlier` is a remark on its region's places.
    fn reason(&mut self, has_lead: bool, link: &StrongLink, on: Node, earlier: &str) -> String {
        let words = self.words;
        let digit = on.digit;
        match link.basis {
            Basis::Region(region) => {
                self.shade([region]);

                let name = words.region(region);
                let places = link.from.cells | link.to.cells;
                let off = capitalised(&words.off(Node { digit, cells: places - on.cells }));
                let result = words.on(on);
                if has_lead && places.len() == 2 {
                    format!("{earlier} {name} has only one other place for {digit}, so {result}.")
                } else if has_lead {
                    format!("{earlier} That leaves {name} only one place for {digit}, so {result}.")
                } else if !earlier.is_empty() {
                    format!("{earlier} So {}. {off}, so {result}.", words.only_places(region, digit))
                } else if places.len() == 2 {
                    format!("{name} has only two places for {digit}. {off}, so {result}.")
                } else {
                    format!("{}. {off}, so {result}.", words.only_places(region, digit))
                }
            }
            Basis::Als(set) if set.cells.is_several() => self.locked_sentence(set, link.from.digit, on),
            Basis::Cell(_) | Basis::Als(_) => {
                let cell = words.cells(on.cells);
                let digits = all_digits(self.board.marks_of_all(on.cells));
                if has_lead {
                    format!("{cell} has only {digits}, so it is {digit}.")
                } else {
                    format!(
                        "{cell} has only two candidates, {digits}. It is not {}, so it is {digit}.",
                        link.from.digit
                    )
                }
            }
        }
    }

    /// The group without its red candidates and those whose cells a green has filled, each of which gets a frame.
    fn still_possible(&mut self, node: Node) -> Node {
        let layout = self.board.layout();
        let mut cells = node.cells - self.scene.highlighted(Highlight::Off)[node.digit];
        if cells.is_empty() {
            return node;
        }
        for green in (self.scene.highlighted(Highlight::On) - self.stand_in).iter() {
            let lost = Node { cells: cells & layout.seen_by(green)[node.digit] & CellSet::only(green.cell), ..node };
            if lost.cells.is_empty() || lost.cells == cells {
                continue;
            }
            cells -= lost.cells;
            let on = Node::of(green);
            let drawn = self.draw_weak(on, lost);
            let text = format!(
                "Before the next step, recall that {} {} either.",
                self.words.since(on),
                self.turned_off(on, lost, &drawn)
            );
            let recap = self.words.off(lost);
            self.say(text).recap(RecapKind::Link(drawn.kind), recap);
        }
        Node { cells, ..node }
    }
}
