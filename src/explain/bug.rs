//! A BUG: a grid with two candidates in every cell, which cannot have just one solution.

use super::words::{all_digits, by_count, counted, joined};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{Candidate, CandidateSet, CellSet};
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
    narrator.say(format!(
        "Every empty cell has just two candidates, except {}, which has {}.",
        words.cell(cell),
        all_digits(narrator.board.marks(cell)),
    ));
    narrator.aside(|narrator| {
        narrator.highlight(CandidateSet::of_digit(digit, layout.peers(cell)), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
        narrator.highlight(step.place, Highlight::Extra);
        narrator.define(Highlight::Extra, format!("the extra {digit}"));
        narrator.shade(regions.iter());
        narrator.say(format!(
            "Of those, {digit} is the odd one out: it has three places in each of {}. The other two digits have \
             only two.",
            words.regions(regions)
        ));
    });
    narrator.aside(|narrator| {
        narrator.define(Highlight::Off, "left out");
        narrator.scene.needed = *deadly;
        narrator.suppose(node, false, format!("Suppose {}. Then {TWO_OF_EACH}.", words.off(node)));
        show_swap(narrator, deadly, step.place);
    });
    narrator.highlight(CandidateSet::of_digit(digit, layout.peers(cell)), Highlight::Pattern);
    narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
    narrator.shade(regions.iter());
    narrator.place(step.place);
    narrator
        .say(format!("Our puzzle has exactly one solution, so it needs its one extra candidate: {}.", words.on(node)))
        .recap(RecapKind::Conclusion, format!("So {}.", words.on(node)));
}

const TWO_OF_EACH: &str = "every empty cell has two candidates, and in every row, column and box each missing digit has just two \
     places";

/// Why one of several extra candidates is true.
pub fn introduce(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    narrator.show_extras(extras);
    narrator.say(format!("Every empty cell has just two candidates, except {}.", words.cells(extras.cells())));
    narrator.highlight(extras, Highlight::Extra);
    narrator.define(Highlight::Extra, "an extra candidate");
    let count = extras.len();
    narrator.shade(narrator.board.layout().regions_meeting(extras.cells()).iter().filter(|_| count == 1));
    narrator.say(format!(
        "The odd {} {}: {} more than two places in the row, in the column and in the box. Call {}.",
        by_count(count, "one out is", "ones out are"),
        words.candidates(extras),
        by_count(count, "that one has", "each of them has"),
        by_count(count, "it the extra candidate", "them the extra candidates"),
    ));
    narrator.say(format!("Without {}, {TWO_OF_EACH}.", by_count(count, "it", "them")));
    show_swap(narrator, deadly, extras);
}

impl Narrator<'_> {
    /// Marks the cells that keep the grid from being a BUG.
    pub(super) fn show_extras(&mut self, extras: CandidateSet) {
        self.set_role(extras.cells(), Role::Deadly);
        self.define_role(Role::Deadly, "a cell with an extra");
    }
}

/// Shows, in the smallest region that will do, a way of filling the cells and its opposite.
fn show_swap(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let open_in = |region| layout.cells(region) & deadly.cells();
    let region = layout
        .regions_meeting(extras.cells())
        .iter()
        .min_by_key(|&region| open_in(region).len())
        .expect("a cell has regions");
    narrator.scene.needed = *deadly;
    let mut left = *deadly & CandidateSet::in_cells(open_in(region));
    let mut fillings = [CandidateSet::EMPTY; 2];
    let mut next = left.first();
    // The digit that a cell does not take has to go in its one other place, which is the next cell to fill.
    while let Some(taken) = next {
        let in_cell = left & CandidateSet::in_cells(CellSet::only(taken.cell));
        let other = in_cell - CandidateSet::only(taken);
        fillings[0].insert(taken);
        fillings[1] |= other;
        left -= in_cell;
        next = left.iter().find(|candidate| other.digits().contains(candidate.digit)).or(left.first());
    }
    let name = words.region(region);
    let [first, second] = fillings.map(|filling| {
        let mut filling: Vec<Candidate> = filling.iter().collect();
        sort::ascending(&mut filling);
        joined(filling.iter().map(|each| format!("{} in {}", each.digit, words.cell(each.cell))), "and")
    });
    narrator.aside(|narrator| {
        narrator.highlight(extras, Highlight::Off);
        narrator.define(Highlight::Off, "left out");
        narrator.imagine(fillings[0]);
        narrator.shade([region]);
        narrator.say(format!("Imagine that such a grid had a solution. In {name} it might have {first}."));
        narrator.imagine(fillings[1]);
        narrator.shade([region]);
        narrator.say(format!(
            "Now switch each of those cells to its other candidate: {second}. Each digit has only moved to its other \
             place in {name}."
        ));
        narrator.shade([region]);
        narrator
            .say(
                "Switch every other empty cell too. In any row, column or box a digit has just two places, so it \
                 only moves to the other one. That makes a second solution.",
            )
            .recap(RecapKind::Plain, "Without: no solution, or two");
    });
    narrator.say(format!(
        "So such a grid has no solution, or at least two. Players call it a BUG (bivalue universal grave). Ours \
         has {}: BUG+{}.",
        counted(extras.len(), "extra candidate"),
        extras.len()
    ));
}
