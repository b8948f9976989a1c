//! The count that refutes a fish's target: if that were true, the base would need more digits than fit.

use super::fish::{kind_of, places};
use super::words::{a_digit, by_count, counted, joined, number};
use super::{Highlight, Narrator, RecapKind, Shade};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Region, RegionSet};
use crate::step::{Fish, Node};

/// Blue would be taken for the target's cell, and teal is nearest to its green.
const PAINTS: [Shade; 3] = [Shade::Orange, Shade::Pink, Shade::Teal];

const MOST_NAMED: usize = 3;

/// What is left of a fish if one of its targets is true.
pub struct Shortage {
    fish: Fish,
    /// The base regions that still need the digit.
    pub needy: RegionSet,
    /// Their places that are ruled out.
    pub lost: CellSet,
    /// Their other places, by the cover region that has them.
    room: Vec<(Region, CellSet)>,
}

impl Shortage {
    /// The target rules out the places that it sees, and chains those in `further`.
    pub fn new(narrator: &Narrator<'_>, fish: &Fish, target: Candidate, further: CellSet) -> Self {
        let layout = narrator.board.layout();
        let served = if target.digit == fish.digit { layout.regions_of(target.cell) } else { RegionSet::EMPTY };
        let needy = fish.base - served;
        let all = places(narrator, fish, needy).cells;
        let lost = all & (layout.seen_by(target)[fish.digit] | further);
        let mut left = all - lost;
        let mut take = |region| {
            let inside = left & layout.cells(region);
            left -= inside;
            (!inside.is_empty()).then_some((region, inside))
        };
        Self { fish: *fish, needy, lost, room: fish.cover.iter().filter_map(&mut take).collect() }
    }

    /// Whether all the fins are lost, and the cover has too few regions left.
    pub fn is_proven(&self) -> bool {
        self.room.len() < self.needy.len() && self.fish.fins.is_subset(self.lost)
    }

    /// Shows that the places which are left will not do. The lost ones are red by now.
    pub fn tell(&self, narrator: &mut Narrator<'_>) {
        let digit = self.fish.digit;
        let has_none = |&region: &Region| narrator.board.places_in(region, digit).is_subset(self.lost);
        narrator.scene.links.clear();
        if let Some(region) = self.needy.iter().find(has_none) {
            narrator.scene.base = RegionSet::only(region);
            let fault = format!("{} has no place for {digit}", narrator.words.region(region));
            return narrator
                .say_impossible(format!("Now {fault}, which is impossible."))
                .recap(RecapKind::Plain, fault);
        }

        narrator.scene.past = narrator.scene.highlighted(Highlight::Off);
        // The digit's other candidates would only be counted by mistake.
        narrator.scene.rubbed_out = *narrator.board.candidates();
        match self.room[..] {
            _ if !self.fish.is_rows_against_columns() => self.count_one_by_one(narrator),
            [(line, cells)] if self.needy.len() == 2 => self.clash(narrator, line, cells),
            _ => self.count_lines(narrator),
        }
    }

    /// The same in one frame, for a further target.
    pub fn retell(&self, narrator: &mut Narrator<'_>) {
        narrator.scene.links.clear();
        narrator.scene.base = self.needy;

        narrator.scene.past = narrator.scene.highlighted(Highlight::Off);
        narrator.shade(self.room.iter().map(|&(region, _)| region));
        let left = match self.room.len() {
            0 => "no place is left for them".to_owned(),
            count => {
                format!(
                    "there is room for only {1}, one from each colour: {0}",
                    self.paint_all(narrator),
                    number(count)
                )
            }
        };
        let needy = narrator.words.regions(self.needy);
        narrator
            .say_impossible(format!("{needy} still need {}. But {left}. That is impossible too.", self.needed()))
            .recap(RecapKind::Plain, "Too little room again");
    }

    /// Marks the places that are left as the count did, without a word.
    pub fn recall(&self, narrator: &mut Narrator<'_>) {
        match self.room[..] {
            [(_, cells)] if self.needy.len() == 2 => {
                narrator.highlight(CandidateSet::of_digit(self.fish.digit, cells), Highlight::On)
            }
            _ => _ = self.paint_all(narrator),
        }
    }

    fn needed(&self) -> String {
        counted(self.needy.len(), &self.fish.digit.to_string())
    }

    /// Names the places that are left, in the words and in the legend.
    fn left(&self, narrator: &mut Narrator<'_>) -> String {
        narrator.define(Highlight::Pattern, "a place that is left");
        format!("the {} marked places that are left", number(self.room.iter().map(|(_, cells)| cells.len()).sum()))
    }

    /// Two lines are left with one place each, side by side.
    fn clash(&self, narrator: &mut Narrator<'_>, line: Region, cells: CellSet) {
        let words = narrator.words;
        let digit = self.fish.digit;
        let layout = narrator.board.layout();
        let forced = self
            .needy
            .iter()
            .map(|own| format!("{} has only {} left", words.region(own), words.cells(cells & layout.cells(own))));
        narrator.highlight(CandidateSet::of_digit(digit, cells), Highlight::On);
        narrator
            .say_impossible(format!(
                "Now {}. So both of those cells are {digit}.",
                forced.collect::<Vec<_>>().join(", and ")
            ))
            .recap(RecapKind::Plain, format!("{} are both {digit}", words.cells(cells)));
        narrator.shade([line]);
        narrator.scene.is_broken = true;
        let fault = format!("{} has two {digit}s", words.region(line));
        narrator.scene.regions_name = Some(fault.clone());
        narrator
            .say_impossible(format!("But then {fault}, in {}. That is impossible.", words.cells(cells)))
            .recap(RecapKind::Plain, format!("But then {fault}"));
    }

    /// Rows against columns, which the eye takes in at once.
    fn count_lines(&self, narrator: &mut Narrator<'_>) {
        let digit = self.fish.digit;
        let needy = narrator.words.regions(self.needy);
        let kind = kind_of(self.fish.cover);
        let lines = counted(self.room.len(), kind);
        narrator.scene.base = self.needy;
        let left = self.left(narrator);
        narrator
            .say(format!("{needy} still need {} each. So {} must go in {}.", a_digit(digit), self.needed(), left))
            .recap(RecapKind::Plain, format!("We need {}", self.needed()));
        narrator.shade(self.room.iter().map(|&(line, _)| line));
        let painted = self.paint_all(narrator);
        let room = counted(self.room.len(), &digit.to_string());
        narrator
            .say_impossible(format!(
                "But those places lie in just {lines}: {painted}. Each {kind} holds one {digit}. So there is room for \
                 {room}, but we need {}. That is impossible.",
                number(self.needy.len())
            ))
            .recap(RecapKind::Plain, format!("But {lines} hold only {}", number(self.room.len())));
    }

    /// Mixed regions have no shape that the eye can take in, so each gets a frame.
    fn count_one_by_one(&self, narrator: &mut Narrator<'_>) {
        let words = narrator.words;
        let digit = self.fish.digit;
        let layout = narrator.board.layout();
        narrator.scene.base = self.needy;
        let left = self.left(narrator);
        let shared: CellSet = Cell::all().filter(|&cell| (layout.regions_of(cell) & self.needy).len() > 1).collect();
        let apart = match shared.len() {
            0 => String::new(),
            1..=MOST_NAMED => {
                let why = match shared.intersects(narrator.board.open()) {
                    true => format!("where no {digit} can go"),
                    false => format!("which {} filled", by_count(shared.len(), "is", "are")),
                };
                format!("They cannot share one, as they cross only in {}, {why}.", words.cells(shared))
            }
            _ => "They cannot share one, as no marked place lies where they cross.".to_owned(),
        };
        narrator
            .say(format!(
                "{} still need {} each. {apart} So {} must go in {left}.",
                words.regions(self.needy),
                a_digit(digit),
                self.needed()
            ))
            .recap(RecapKind::Plain, format!("We need {}", self.needed()));
        for ((count, &(region, cells)), &shade) in (1..).zip(&self.room).zip(PAINTS.iter().cycle()) {
            self.paint(narrator, (region, cells), shade);
            narrator.shade([region]);
            let [name, colour] = [&words.region(region), shade.name()];
            let limit = match cells.single() {
                Some(cell) => format!("{} ({colour}) can take one", words.cell(cell)),
                None => format!("{} ({colour}) share {name}, so at most one of them is {digit}", words.cells(cells)),
            };
            narrator
                .say(format!(
                    "{} {limit}. So far, that is {} at most.",
                    if count == 1 { "How many of those places can be true at once?" } else { "" },
                    counted(count, &digit.to_string())
                ))
                .recap(RecapKind::Plain, format!("{name} has room for one"));
        }
        let room = counted(self.room.len(), &digit.to_string());
        narrator.shade(self.room.iter().map(|&(region, _)| region));
        narrator
            .say_impossible(format!(
                "Every place that was left now has a colour, and each colour holds one {digit} at most. So there is \
                 room for {room}, but {} need {}. That is impossible.",
                words.regions(self.needy),
                number(self.needy.len())
            ))
            .recap(RecapKind::Plain, format!("But that is room for only {room}"));
    }

    fn paint(&self, narrator: &mut Narrator<'_>, (region, cells): (Region, CellSet), shade: Shade) {
        let digit = self.fish.digit;
        narrator.highlight(Node { digit, cells }.candidates(), Highlight::Shade(shade));
        narrator.define(Highlight::Shade(shade), format!("{}: one {digit} at most", narrator.words.region(region)));
    }

    /// Returns `the orange ones in column 2 and the teal one in box 2`.
    fn paint_all(&self, narrator: &mut Narrator<'_>) -> String {
        let painted = self.room.iter().zip(PAINTS.iter().cycle()).map(|(&part, &shade)| {
            self.paint(narrator, part, shade);
            format!(
                "the {} {} in {}",
                shade.name(),
                by_count(part.1.len(), "one", "ones"),
                narrator.words.region(part.0)
            )
        });
        joined(painted, "and")
    }
}
