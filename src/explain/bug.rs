//! A BUG: a grid with two candidates in every cell, which cannot have just one solution.

use super::leftovers::show_leftovers;
use super::words::{all_digits, by_count, counted, number};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Region};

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
            "The one exception is the {digit}. It has three places in {}, and likewise in {}. Only {} is in all of \
             those, so we call its {digit} extra.",
            words.regions(regions.first().into_iter().collect()),
            words.regions(regions.iter().skip(1).collect()),
            words.cell(cell),
        ));
    });
    narrator.aside(|narrator| {
        narrator.define(Highlight::Off, "supposed false");
        narrator.scene.needed = *deadly;
        narrator.suppose(
            node,
            false,
            format!("Suppose {}, and rub that {digit} out. Then {TWO_OF_EACH}.", words.off(node)),
        );
        show_leftovers(narrator, deadly, step.place);
    });
    narrator.place(step.place);
    narrator
        .say(format!(
            "So if {}, the puzzle has two solutions. But it has only one. Therefore {}.",
            words.off(node),
            words.on(node)
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.on(node)));
    narrator.add_if_it_fits(&name(1));
}

/// What the title means.
pub fn name(extras: usize) -> String {
    format!(
        "(Players call a grid in which everything comes in twos a BUG. With {}, it is BUG+{extras}.)",
        counted(extras, "extra")
    )
}

/// So many candidates have a frame on why they are extra.
const MOST_SHOWN: usize = 4;
const TWO_OF_EACH: &str =
    "every empty cell has two candidates, and in every row, column and box each missing digit has just two places";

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
    for (index, &(extra, region)) in examples.iter().enumerate() {
        narrator.aside(|narrator| show_extra(narrator, extra, region, index == 0));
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
            "In all, the {are} {}. Without {}, no row, column or box has more than two places for any digit.",
            words.candidates(extras),
            by_count(count, "that one", "those")
        ));
    });
    narrator.highlight(extras, Highlight::Off);
    narrator.define(Highlight::Off, "supposed false");
    narrator.scene.needed = *deadly;
    narrator.say(format!(
        "Suppose {}. Then {TWO_OF_EACH}.",
        by_count(count, "it is false, and rub it out", "all the extra candidates are false, and rub them out")
    ));
    narrator.recap(RecapKind::Supposition, "If no extra candidate is true:");
    narrator.scene.premise = Some("no extra candidate is true".to_owned());
    show_leftovers(narrator, deadly, extras);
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
        "Now count the places for each missing digit, in each row, column and box. Nearly always there are just two. \
         For example, the {digit} of {} can only go in {}.",
        words.region(region),
        words.any_cell(places),
    ));
}

/// A region in which this is the digit's only place in a cell with more than two candidates, and with few such cells.
fn example(board: &Board, extras: CandidateSet, extra: Candidate) -> Option<(Candidate, Region)> {
    let layout = board.layout();
    let is_plain = |&region: &Region| (board.places_in(region, extra.digit) & extras.cells()).len() == 1;
    let regions = layout.regions_of(extra.cell).iter().filter(is_plain);
    let crowding = |&region: &Region| [extras.cells(), board.open()].map(|cells| (layout.cells(region) & cells).len());
    Some((extra, regions.min_by_key(crowding)?))
}

fn show_extra(narrator: &mut Narrator<'_>, extra: Candidate, region: Region, is_first: bool) {
    let words = narrator.words;
    let Candidate { cell, digit } = extra;
    let places = narrator.board.places_in(region, digit);
    narrator.highlight(CandidateSet::of_digit(digit, places), Highlight::Pattern);
    narrator.highlight(CandidateSet::only(extra), Highlight::Extra);
    narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
    narrator.shade([region]);
    narrator.scene.needed = narrator.board.candidates_in(narrator.board.layout().cells(region));
    let [name, count, cell] = [words.region(region), number(places.len()), words.cell(cell)];
    narrator.say(match is_first {
        true => format!(
            "A few candidates spoil that pattern of twos. We call them extras. {cell} has too many candidates, and \
             its extra is the {digit}: with it, {name} has {count} places for {digit}, and without it just two."
        ),
        false => format!(
            "The extra in {cell} is its {digit}: with it, {name} has {count} places for {digit}, and without it just \
             two."
        ),
    });
}

/// An extra candidate that shows only once the others are set aside.
fn show_last_extra(narrator: &mut Narrator<'_>, known: CandidateSet, Candidate { cell, digit }: Candidate) {
    let words = narrator.words;
    let row = Region::row(cell.row());
    let places = CandidateSet::of_digit(digit, narrator.board.places_in(row, digit)) - known;
    narrator.highlight(known, Highlight::Off);
    narrator.define(Highlight::Off, "set aside");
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
        self.define_role(Role::Deadly, "over two candidates");
    }
}
