//! The patterns that a branch can pass through: what each one is, and what it forces.

use super::fins::{show_fins, without_fins};
use super::fish::{present, size_name};
use super::fish_count::{count_out, definition};
use super::narrator::Idea;
use super::words::{Batch, Words, a_name, all_digits, any_digit, batches, by_count, counted, joined, number};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{CandidateSet, CellSet, Digit, Region, RegionSet};
use crate::step::{Als, DeadlyShape, Fish, Inference, Node, Reason, Truth};

impl Words<'_> {
    /// `one of r1c1 and r1c2 is 7`, `r1c1 is 2 or 3, or r5c5 is 4`.
    pub fn one_of(self, candidates: CandidateSet) -> String {
        if let Some(node) = Node::of_all(candidates) {
            return self.on(node);
        }
        self.any_of(candidates)
    }

    /// `r1c1 or r1c2 is 7`, `r1c1 is 2 or 3, or r5c5 is 4`.
    pub fn any_of(self, candidates: CandidateSet) -> String {
        let phrase = |Batch { digits, cells }| format!("{} is {}", self.any_cell(cells), any_digit(digits));
        batches(candidates).into_iter().map(phrase).collect::<Vec<_>>().join(", or ")
    }

    /// `r1c1 is not 7`, `r1c1 is not 2 or 3 and r5c5 is not 4`.
    pub fn none_of(self, candidates: CandidateSet) -> String {
        if let Some(node) = Node::of_all(candidates) {
            return self.off(node);
        }
        let phrase = |Batch { digits, cells }| {
            format!("{} {} not {}", self.cells(cells), by_count(cells.len(), "is", "are"), any_digit(digits))
        };
        joined(batches(candidates).into_iter().map(phrase), "and")
    }

    /// `the 7 in r1c1 and the 4s in r5c5 and r5c6`.
    pub fn candidates(self, candidates: CandidateSet) -> String {
        match candidates.cells().single() {
            Some(cell) => format!("the {} in {}", all_digits(candidates.digits()), self.cell(cell)),
            None if nodes(candidates).all(|node| node.cells == candidates.cells()) => {
                let digits = joined(candidates.digits().iter().map(|digit| format!("{digit}s")), "and");
                format!("the {digits} in {}", self.cells(candidates.cells()))
            }
            None => joined(nodes(candidates).map(|node| self.node(node)), "and"),
        }
    }
}

/// The candidates, digit by digit.
pub(super) fn nodes(candidates: CandidateSet) -> impl Iterator<Item = Node> {
    candidates.digits().iter().map(move |digit| Node { digit, cells: candidates[digit] })
}

/// `rectangle`, as in "the rectangle needs a way out".
pub(super) fn deadly_noun(deadly: &CandidateSet) -> &'static str {
    match DeadlyShape::of(deadly) {
        DeadlyShape::Rectangle | DeadlyShape::Extended => "rectangle",
        DeadlyShape::Loop => "loop",
        DeadlyShape::Grave => "grid",
    }
}

impl Narrator<'_> {
    /// Frames that show a pattern and say what it needs, unless it has had them. The colours so far step aside.
    pub(super) fn introduce_reason(&mut self, reason: &Reason) {
        let candidates = reason.candidates(self.board);
        let tell = |narrator: &mut Self| {
            narrator.scene.links.clear();
            narrator.scene.highlights.clear();
            narrator.scene.letters.clear();
            match reason {
                Reason::Hidden(homes) => narrator.introduce_hidden_set(homes, candidates),
                Reason::Fish(fish) => {
                    narrator.introduce_fish(fish);
                    narrator.count_without_fins(fish, &format!("Imagine that {}.", without_fins(narrator, fish)));
                }
                Reason::Deadly(deadly) => narrator.introduce_deadly(deadly, candidates),
                Reason::Truth(_) | Reason::Set(_) => {}
            }
        };
        match *reason {
            Reason::Truth(_) => {}
            Reason::Set(cells) if Als::of(self.board, cells).digits.len() == cells.len() + 1 => {
                self.introduce_set(Als::of(self.board, cells));
            }
            Reason::Set(_) => {}
            _ if self.is_new(Idea::Pattern(candidates.cells())) => self.aside(tell),
            _ => {}
        }
    }

    fn introduce_hidden_set(&mut self, homes: &[(Region, Digit)], candidates: CandidateSet) {
        let words = self.words;
        let regions: RegionSet = homes.iter().map(|&(region, _)| region).collect();
        let digits = all_digits(candidates.digits());
        let cells = candidates.cells();
        self.show_hidden_set(candidates);
        let letter = self.letter_set(cells);
        self.shade(regions.iter());
        self.scene.counted = regions;
        let places = match regions.first().filter(|_| regions.len() == 1) {
            Some(region) => format!("{} can have its {digits} only in {}.", words.region(region), words.cells(cells)),
            None => {
                let home = |&(region, digit): &(Region, Digit)| format!("the {digit} of {}", words.region(region));
                format!("{} can go only in {}.", joined(homes.iter().map(home), "and"), words.cells(cells))
            }
        };
        let count = format!("{} for {}", counted(cells.len(), "place"), counted(homes.len(), "digit"));
        let name = if cells.len() == homes.len() + 1 { ". Players call that an almost hidden set, or AHS" } else { "" };
        self.say(format!("{places} Those cells, marked {letter}, are {count}{name}."))
            .recap(RecapKind::Plain, format!("{digits} only in {}", words.cells(cells)));
        for &(region, digit) in homes {
            self.add_if_it_fits(&words.earlier_removals(RegionSet::only(region), digit));
        }
    }

    /// Marks the digits' places, but for those that have a colour already.
    fn show_hidden_set(&mut self, candidates: CandidateSet) {
        let unmarked = candidates.iter().filter(|candidate| !self.scene.highlights.contains_key(candidate));
        self.highlight(unmarked.collect(), Highlight::Pattern);
        self.define(Highlight::Pattern, format!("places for {}", all_digits(candidates.digits())));
        self.letter_set(candidates.cells());
    }

    pub(super) fn introduce_fish(&mut self, fish: &Fish) {
        self.scene.digit = Some(fish.digit);
        self.define(Highlight::Pattern, format!("place for {}", fish.digit));
        present(self, fish);
        show_fins(self, fish);
    }

    /// Why the fish fills its cover if no fin is true, which `opening` supposes.
    pub(super) fn count_without_fins(&mut self, fish: &Fish, opening: &str) {
        let words = self.words;
        let Fish { digit, base, cover, fins } = *fish;
        self.scene.digit = Some(digit);
        self.scene.cover = cover;
        let name = a_name(size_name(fish));
        self.highlight(CandidateSet::of_digit(digit, fins), Highlight::Off);
        self.define(Highlight::Off, "suppose these are false");
        let count = number(base.len());
        let need = format!("{opening} {} still need one {digit} each", words.regions(base));
        if fish.is_rows_against_columns() {
            self.say(format!(
                "{opening} Then {} can put their {digit}s only in {}.",
                words.regions(base),
                words.regions(cover)
            ));
            self.add_if_it_fits(&definition(fish));
            count_out(self, fish);
        } else {
            self.say(format!(
                "{need}, and those {count} {digit}s must go in {}. Each of those has room for one, so each takes one. \
                 That is called {name}.",
                words.regions(cover)
            ));
        }
    }

    /// Shows the whole of a pattern behind the cases that come from it.
    pub(super) fn outline_reason(&mut self, reason: &Reason) {
        match reason {
            Reason::Fish(fish) => {
                self.scene.base = fish.base;
                self.highlight(reason.candidates(self.board), Highlight::Pattern);
                self.define(Highlight::Pattern, format!("place for {}", fish.digit));
                self.set_role(fish.fins, Role::Fin);
                self.define_role(Role::Fin, "a fin");
                self.tag(fish.fins, "fin");
            }
            Reason::Hidden(_) => self.point_at_reason(reason),
            Reason::Truth(_) | Reason::Set(_) | Reason::Deadly(_) => {}
        }
    }

    /// Shows which cells or regions the reason is about, for the next frame.
    pub(super) fn point_at_reason(&mut self, reason: &Reason) {
        match reason {
            Reason::Truth(Truth::Cell(cell)) => self.set_role(CellSet::only(*cell), Role::Pattern),
            Reason::Truth(Truth::Region(region, _)) => self.shade([*region]),
            Reason::Set(cells) => self.set_role(*cells, Role::Pattern),
            Reason::Hidden(homes) => {
                self.shade(homes.iter().map(|&(region, _)| region));
                self.scene.counted = homes.iter().map(|&(region, _)| region).collect();
                self.show_hidden_set(reason.candidates(self.board));
            }
            Reason::Fish(fish) => {
                self.shade(fish.base.iter());
                self.set_role(fish.fins, Role::Fin);
                let unmarked = fish.fins - self.scene.highlights.keys().map(|marked| marked.cell).collect();
                self.highlight(CandidateSet::of_digit(fish.digit, unmarked), Highlight::Extra);
                self.define(Highlight::Extra, "fin");
            }
            Reason::Deadly(deadly) if DeadlyShape::of(deadly) == DeadlyShape::Grave => {
                self.show_extras(reason.candidates(self.board));
            }
            Reason::Deadly(deadly) => {
                self.frame_deadly(deadly);
            }
        }
    }

    /// What the reason needs once `off` is false, as a clause that "so" can follow.
    pub(super) fn need(&self, Inference { reason, off, on }: &Inference) -> String {
        let words = self.words;
        let left = reason.candidates(self.board) - *off;
        match reason {
            Reason::Truth(Truth::Cell(cell)) if off.is_empty() => format!("{} needs a digit", words.cell(*cell)),
            Reason::Truth(Truth::Cell(cell)) => format!("{} has nothing else left", words.cell(*cell)),
            Reason::Truth(Truth::Region(region, digit)) if on.len() == 1 && !off.is_empty() => {
                format!("{} has only one place left for {digit}", words.region(*region))
            }
            Reason::Truth(Truth::Region(region, digit)) => format!("{} needs its {digit}", words.region(*region)),
            Reason::Set(cells) if left.digits().len() == cells.len() => {
                format!("{} have only {} left, and need them all", words.cells(*cells), all_digits(left.digits()))
            }
            Reason::Set(cells) => format!("{} need {}", words.cells(*cells), counted(cells.len(), "digit")),
            Reason::Hidden(homes) => {
                let digits = joined(homes.iter().map(|(_, digit)| digit), "and");
                let without = (left - *on).cells();
                if off.is_empty()
                    && without.len() < homes.len()
                    && !without.is_empty()
                    && !without.intersects(on.cells())
                {
                    format!(
                        "{digits} each need a cell, and {} cannot hold {}. So at least one of the digits goes in {}",
                        words.cells(without),
                        if homes.len() == 2 { "both" } else { "them all" },
                        words.any_cell(on.cells()),
                    )
                } else if left.cells().len() == homes.len() {
                    format!("now {digits} can go only in {}, and must fill them", words.cells(left.cells()))
                } else {
                    format!("{digits} can spare only one of their cells")
                }
            }
            Reason::Fish(fish) if off.is_empty() => {
                format!("either a fin is {}, or we have the {}", fish.digit, size_name(fish))
            }
            Reason::Fish(fish) if on.cells().is_subset(fish.fins) => {
                format!("the {} no longer fits, and needs a fin", size_name(fish))
            }
            Reason::Fish(fish) => format!("unless a fin is {}, we have the {}", fish.digit, size_name(fish)),
            Reason::Deadly(deadly) => match DeadlyShape::of(deadly) {
                DeadlyShape::Grave => "so if no extra is true, the puzzle has two solutions. But it has only one, so \
                                       the extras cannot all be false"
                    .to_owned(),
                _ => format!(
                    "but the puzzle has only one solution. So at least one cell of the {} must hold a digit other \
                     than {}",
                    deadly_noun(deadly),
                    any_digit(deadly.digits())
                ),
            },
        }
    }

    /// What is wrong with a reason that cannot be met.
    pub(super) fn shortfall(&self, reason: &Reason) -> String {
        let words = self.words;
        match reason {
            Reason::Truth(Truth::Cell(cell)) => format!("{} has no digit left", words.cell(*cell)),
            Reason::Truth(Truth::Region(region, digit)) => {
                format!("{} has no place for {digit}", words.region(*region))
            }
            Reason::Set(cells) => format!("{} have too few digits left", words.cells(*cells)),
            Reason::Hidden(homes) => {
                format!("{} have too few cells left", joined(homes.iter().map(|(_, digit)| digit), "and"))
            }
            Reason::Fish(fish) => {
                format!("{} have too little room for their {}s", words.regions(fish.base), fish.digit)
            }
            Reason::Deadly(deadly) => {
                format!("the {} has only the digits that give two solutions", deadly_noun(deadly))
            }
        }
    }
}
