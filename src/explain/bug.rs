//! A BUG: a grid with two candidates in every cell, which cannot have just one solution.

use super::words::{all_digits, by_count, counted, joined, number};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Layout, Region};
use crate::sort;
use crate::step::{Node, Step};

pub fn plus_one(narrator: &mut Narrator<'_>, step: &Step, deadly: &CandidateSet) {
    let extra = step.place.first().expect("a BUG+1 places a digit");
    let Candidate { cell, digit } = extra;
    let words = narrator.words;
    let layout = narrator.board.layout();
    let regions = layout.regions_of(cell);
    let node = Node::of(extra);
    narrator.show_extras(step.place);
    narrator
        .say(format!("We will show that {}, using the fact that the puzzle has only one solution.", words.on(node)));
    narrator.scene.needed = *deadly;
    narrator.say(format!(
        "Every empty cell has just two candidates, except {}, which has {}.",
        words.cell(cell),
        all_digits(narrator.board.marks(cell)),
    ));
    narrator.scene.needed = CandidateSet::EMPTY;
    narrator.aside(|narrator| show_two_places(narrator, deadly, extra));
    narrator.aside(|narrator| {
        narrator.scene.needed = narrator.board.candidates_in(layout.peers(cell));
        narrator.highlight(CandidateSet::of_digit(digit, layout.peers(cell)), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
        narrator.highlight(step.place, Highlight::Extra);
        narrator.define(Highlight::Extra, format!("the extra {digit}"));
        narrator.shade(regions.iter());
        narrator.say(format!(
            "The one exception is the {digit}. It has three places in each of {}, and one of the three is always {}. So we call the {digit} in that cell extra.",
            words.regions(regions),
            words.cell(cell),
        ));
    });
    narrator.aside(|narrator| {
        narrator.define(Highlight::Off, "supposed false");
        narrator.scene.needed = *deadly;
        narrator.suppose(node, false, format!("Suppose {}. Then {TWO_OF_EACH}.", words.off(node)));
        show_swap(narrator, deadly, step.place);
    });
    narrator.place(step.place);
    narrator
        .say(format!(
            "But our puzzle has exactly one solution. So it was wrong to suppose that {}. Therefore {}.",
            words.off(node),
            words.on(node)
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.on(node)));
}

/// So many candidates have a frame on why they are extra.
const MOST_SHOWN: usize = 4;
/// A longer filling is read more easily off the board.
const MOST_SPELT: usize = 4;
const TWO_OF_EACH: &str = "every empty cell has two candidates, and in every row, column and box each missing digit has just two \
     places";

/// Why one of several extra candidates is true.
pub fn introduce(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    narrator.show_extras(extras);
    // The goal would outshine the candidates that are counted.
    narrator.scene.targets = CandidateSet::EMPTY;
    narrator.scene.roles.retain(|_, role| *role != Role::Target);
    narrator.aside(|narrator| {
        narrator.scene.needed = *deadly;
        narrator.say(format!("Every empty cell has just two candidates, except {}.", words.cells(extras.cells())));
    });
    narrator.define(Highlight::Extra, "an extra candidate");
    let count = extras.len();
    extras.first().into_iter().for_each(|extra| narrator.aside(|narrator| show_two_places(narrator, deadly, extra)));
    let examples: Vec<_> =
        extras.iter().filter_map(|extra| example(narrator.board, extras, extra)).take(MOST_SHOWN).collect();
    for &(extra, region) in &examples {
        narrator.aside(|narrator| show_extra(narrator, extra, region));
    }
    let known: CandidateSet = examples.iter().map(|&(extra, _)| extra).collect();
    if let Some(last) = (extras - known).first().filter(|_| (extras - known).len() == 1 && !known.is_empty()) {
        narrator.aside(|narrator| show_last_extra(narrator, known, last));
    }
    narrator.aside(|narrator| {
        narrator.scene.needed = *deadly;
        narrator.highlight(extras, Highlight::Extra);
        let are = by_count(count, "only extra candidate is", "extra candidates are");
        narrator.say(format!(
            "In all, the {are} {}. Without {}, no row, column or box has a third place for any digit.",
            words.candidates(extras),
            by_count(count, "that one", "those")
        ));
    });
    narrator.highlight(extras, Highlight::Off);
    narrator.define(Highlight::Off, "supposed false");
    narrator.scene.needed = *deadly;
    narrator.say(format!(
        "Suppose {}. Then {TWO_OF_EACH}.",
        by_count(count, "it is false", "all the extra candidates are false")
    ));
    narrator.recap(RecapKind::Supposition, "If no extra candidate is true:");
    show_swap(narrator, deadly, extras);
}

/// Shows a digit that has no extra place, beside an extra candidate.
fn show_two_places(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extra: Candidate) {
    let words = narrator.words;
    let board = narrator.board;
    let own = (*deadly & CandidateSet::in_cells(CellSet::only(extra.cell))).digits();
    let mut pairs =
        board.layout().regions_of(extra.cell).iter().flat_map(|region| own.iter().map(move |digit| (region, digit)));
    let Some((region, digit)) = pairs.find(|&(region, digit)| board.places_in(region, digit).len() == 2) else {
        return;
    };
    let places = board.places_in(region, digit);
    narrator.highlight(CandidateSet::of_digit(digit, places), Highlight::Pattern);
    narrator.define(Highlight::Pattern, format!("place for {digit}"));
    narrator.scene.needed = *deadly;
    narrator.shade([region]);
    narrator.say(format!(
        "Now count the places for each missing digit, in each row, column and box. Nearly always there are just two. For example, the {digit} of {} can only go in {}.",
        words.region(region),
        words.any_cell(places),
    ));
}

/// A region in which this is the digit's only place in a cell with more than two candidates.
fn example(board: &Board, extras: CandidateSet, extra: Candidate) -> Option<(Candidate, Region)> {
    let layout = board.layout();
    let is_plain = |&region: &Region| (board.places_in(region, extra.digit) & extras.cells()).len() == 1;
    let regions = layout.regions_of(extra.cell).iter().filter(is_plain);
    Some((extra, regions.min_by_key(|&region| (layout.cells(region) & board.open()).len())?))
}

fn show_extra(narrator: &mut Narrator<'_>, extra: Candidate, region: Region) {
    let words = narrator.words;
    let Candidate { cell, digit } = extra;
    let places = narrator.board.places_in(region, digit);
    narrator.highlight(CandidateSet::of_digit(digit, places), Highlight::Pattern);
    narrator.highlight(CandidateSet::only(extra), Highlight::Extra);
    narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
    narrator.shade([region]);
    narrator.scene.needed = narrator.board.candidates_in(narrator.board.layout().cells(region));
    narrator.say(format!(
        "{} breaks that pattern: it has {} places for {digit}. Only one of them, {}, has a third \
         candidate, so we call the {digit} there extra.",
        words.region(region),
        number(places.len()),
        words.cell(cell),
    ));
}

/// An extra candidate that shows only once the others are set aside.
fn show_last_extra(narrator: &mut Narrator<'_>, known: CandidateSet, Candidate { cell, digit }: Candidate) {
    let words = narrator.words;
    let row = Region::row(cell.row());
    let places = CandidateSet::of_digit(digit, narrator.board.places_in(row, digit)) - known;
    narrator.highlight(known, Highlight::Extra);
    narrator.highlight(places, Highlight::Pattern);
    narrator.highlight(CandidateSet::only(Candidate { cell, digit }), Highlight::Extra);
    narrator.define(Highlight::Pattern, format!("place for {digit}"));
    narrator.shade([row]);
    narrator.scene.needed = narrator.board.candidates_in(narrator.board.layout().cells(row));
    narrator.say(format!(
        "Now set aside what we have called extra. {0} still has three candidates, and {1} still has three places for \
         {digit}. So the {digit} in {0} is extra too.",
        words.cell(cell),
        words.region(row),
    ));
}

impl Narrator<'_> {
    /// Marks the cells that keep the grid from being a BUG.
    pub(super) fn show_extras(&mut self, extras: CandidateSet) {
        self.set_role(extras.cells(), Role::Deadly);
        self.define_role(Role::Deadly, by_count(extras.cells().len(), "the odd cell out", "more than two candidates"));
    }
}

/// Two opposite ways to fill the open cells of a region. The first takes `start`.
fn fillings(layout: &Layout, deadly: &CandidateSet, region: Region, start: Candidate) -> [CandidateSet; 2] {
    let mut left = *deadly & CandidateSet::in_cells(layout.cells(region));
    let mut fillings = [CandidateSet::EMPTY; 2];
    let mut next = Some(start);
    // The digit that a cell does not take has to go in its one other place, which is the next cell to fill.
    while let Some(taken) = next {
        let in_cell = left & CandidateSet::in_cells(CellSet::only(taken.cell));
        let other = in_cell - CandidateSet::only(taken);
        fillings[0].insert(taken);
        fillings[1] |= other;
        left -= in_cell;
        next = left.iter().find(|candidate| other.digits().contains(candidate.digit)).or(left.first());
    }
    fillings
}

/// Shows, in the smallest region that will do, a way of filling the cells and its opposite.
fn show_swap(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let start = (*deadly & CandidateSet::in_cells(extras.cells())).first().expect("a cell with an extra has a pair");
    let mut regions: Vec<Region> = layout.regions_of(start.cell).iter().collect();
    // With its extras gone, such a cell is like any other.
    let roles = std::mem::take(&mut narrator.scene.roles);
    sort::by_key(&mut regions, |&region| (layout.cells(region) & deadly.cells()).len());
    let ways = fillings(layout, deadly, regions[0], start);
    let name = words.region(regions[0]);
    let spelt = |filling: CandidateSet| {
        let mut filling: Vec<Candidate> = filling.iter().collect();
        sort::by_key(&mut filling, |each| each.cell);
        let each = filling.iter().map(|each| format!("{} in {}", each.digit, words.cell(each.cell)));
        if filling.len() > MOST_SPELT { ", as shown".to_owned() } else { format!(": {}", joined(each, "and")) }
    };
    narrator.scene.needed = *deadly;
    narrator.aside(|narrator| {
        narrator.imagine(ways[0]);
        narrator.shade([regions[0]]);
        narrator
            .say(format!("See what that does to {name}, for example. Imagine it filled in some way{}.", spelt(ways[0])))
            .recap(RecapKind::Plain, format!("Fill {name} in some way"));
        narrator.imagine(ways[1]);
        narrator.shade([regions[0]]);
        narrator
            .say(format!(
                "Now swap each of those cells to its other candidate{}. {name} still has each digit once.",
                spelt(ways[1])
            ))
            .recap(RecapKind::Plain, format!("Swap each cell: {name} still fits"));
    });
    narrator.aside(|narrator| {
        let digit = start.digit;
        let [giver, taker] = ways.map(|way| way[digit]);
        ways.into_iter().for_each(|way| narrator.imagine(way & CandidateSet::in_cells(giver | taker)));
        narrator.shade([regions[0]]);
        narrator.say(format!(
            "That was no accident. Take the {digit}, which has just two places in {name}. The swap takes it out of {}. But \
             {} swaps from {other} to its only other candidate, the {digit}. So each digit just moves to its other place.",
            words.cells(giver),
            words.cells(taker),
            other = all_digits((ways[0] & CandidateSet::in_cells(taker)).digits()),
        ));
    });
    narrator.aside(|narrator| {
        narrator.scene.roles = deadly.cells().iter().map(|cell| (cell, Role::Pattern)).collect();
        narrator.define_role(Role::Pattern, "all these cells swap");
        narrator
            .say(
                "Now imagine the puzzle solved with no extra candidate, and swap every grey cell at once. In each row, \
                 column and box, the digits only trade places like that. No rule is broken, so we get a second solution.",
            )
            .recap(RecapKind::Plain, "Swap all cells: the grid still fits");
    });
    narrator
        .say(format!(
            "So without the extra {}, any solution would come with a second one. Players call such a grid a BUG, for \"bivalue (two-candidate) universal grave\". \
             Ours is a BUG plus {}: BUG+{}.",
            by_count(extras.len(), "candidate", "candidates"),
            counted(extras.len(), "extra candidate"),
            extras.len()
        ))
        .recap(RecapKind::Conclusion, "Then any solution would have a twin.");
    narrator.scene.roles = roles;
}
