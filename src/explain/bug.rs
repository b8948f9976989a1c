//! A BUG: a grid with two candidates in every cell, which cannot have just one solution.

use super::words::{all_digits, by_count, counted, joined};
use super::{Highlight, Narrator, RecapKind, Role, Shade};
use crate::grid::{Candidate, CandidateSet, CellSet, Layout, Region};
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
    narrator.aside(|narrator| {
        narrator.highlight(CandidateSet::of_digit(digit, layout.peers(cell)), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
        narrator.highlight(step.place, Highlight::Extra);
        narrator.define(Highlight::Extra, format!("the extra {digit}"));
        narrator.shade(regions.iter());
        narrator.say(format!(
            "The {digit} in {} is the extra one: {digit} has three places in each of {}. Every other missing digit has \
             just two places there.",
            words.cell(cell),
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
        .say(format!(
            "Our puzzle has exactly one solution, so it was wrong to leave out its extra candidate: {}.",
            words.on(node)
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.on(node)));
}

const TWO_OF_EACH: &str = "every empty cell has two candidates, and in every row, column and box each missing digit has just two \
     places";

/// Why one of several extra candidates is true.
pub fn introduce(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    narrator.show_extras(extras);
    narrator.aside(|narrator| {
        narrator.scene.needed = *deadly;
        narrator.say(format!("Every empty cell has just two candidates, except {}.", words.cells(extras.cells())));
    });
    narrator.highlight(extras, Highlight::Extra);
    narrator.define(Highlight::Extra, "an extra candidate");
    let count = extras.len();
    let first = extras.first().expect("a BUG has an extra");
    let layout = narrator.board.layout();
    let count_in = |&region: &Region| narrator.board.places_in(region, first.digit).len();
    let region = layout.regions_of(first.cell).iter().min_by_key(count_in).expect("a cell has regions");
    let places = narrator.board.places_in(region, first.digit);
    narrator.aside(|narrator| {
        narrator.shade([region]);
        narrator.highlight(CandidateSet::of_digit(first.digit, places) - extras, Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("the other places for {}", first.digit));
        narrator.say(format!(
            "Call {} the extra {}. {} one place too many for its digit: {} has {} in {}, say, where a digit \
             with no extra has two.",
            words.candidates(extras),
            by_count(count, "candidate", "candidates"),
            by_count(count, "It is", "Each is"),
            first.digit,
            counted(places.len(), "place"),
            words.region(region),
        ));
    });
    narrator.highlight(extras, Highlight::Off);
    narrator.define(Highlight::Off, "left out");
    narrator.scene.needed = *deadly;
    narrator.say(format!("Leave {} out for a moment. Then {TWO_OF_EACH}.", by_count(count, "it", "them")));
    narrator.recap(RecapKind::Supposition, "If no extra candidate is true:");
    show_swap(narrator, deadly, extras);
}

impl Narrator<'_> {
    /// Marks the cells that keep the grid from being a BUG.
    pub(super) fn show_extras(&mut self, extras: CandidateSet) {
        self.set_role(extras.cells(), Role::Deadly);
        self.define_role(Role::Deadly, "has an extra candidate");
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

/// Shows, in the smallest region that will do and then in another, a way of filling the cells and its opposite.
fn show_swap(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let start = (*deadly & CandidateSet::in_cells(extras.cells())).first().expect("a cell with an extra has a pair");
    let mut regions: Vec<Region> = layout.regions_of(start.cell).iter().collect();
    sort::by_key(&mut regions, |&region| (layout.cells(region) & deadly.cells()).len());
    let ways = fillings(layout, deadly, regions[0], start);
    let name = words.region(regions[0]);
    let name_each = |filling: CandidateSet, phrase: &dyn Fn(Candidate) -> String| {
        let mut filling: Vec<Candidate> = filling.iter().collect();
        sort::ascending(&mut filling);
        joined(filling.into_iter().map(phrase), "and")
    };
    let other = |ways: [CandidateSet; 2]| {
        ways[1].iter().find(|each| each.digit == start.digit).map(|each| words.cell(each.cell))
    };
    let moves = |ways| {
        let back = other(ways).unwrap_or_default();
        format!("loses its {} in {}, but gets it back in {back}", start.digit, words.cell(start.cell))
    };
    let agrees = |&(_, more): &(Region, [CandidateSet; 2])| {
        let is_sound = |way: CandidateSet| way.iter().all(|each| !way.intersects(&layout.seen_by(each)));
        !more[0].is_subset(&ways[0]) && is_sound(more[0] | ways[0]) && is_sound(more[1] | ways[1])
    };
    let another = regions[1..].iter().map(|&region| (region, fillings(layout, deadly, region, start))).find(agrees);
    narrator.scene.needed = *deadly;
    narrator.aside(|narrator| {
        narrator.highlight(ways[0], Highlight::Shade(Shade::Orange));
        narrator.define(Highlight::Shade(Shade::Orange), "the imagined solution");
        narrator.shade([regions[0]]);
        let first = name_each(ways[0], &|each| format!("{} in {}", each.digit, words.cell(each.cell)));
        narrator.say(format!(
            "In such a grid, any solution has a twin. To see why, imagine that we have a solution. In {name} it might \
             have {first}."
        ));
        narrator.scene.highlights.retain(|&marked, _| extras.contains(marked));
        ways.into_iter().for_each(|way| narrator.imagine(way));
        narrator.shade([regions[0]]);
        narrator.say(format!(
            "Now swap every empty cell to its other candidate. Then {name} {}, its only other place. The same goes \
             for every digit, so {name} still has each of them once.",
            moves(ways)
        ));
        if let Some((region, more)) = another {
            [0, 1].into_iter().for_each(|way| narrator.imagine(more[way] | ways[way]));
            narrator.shade([region]);
            narrator.say(format!(
                "Likewise {} {}. It gets its other digits back too.",
                words.region(region),
                moves(more)
            ));
        }
        narrator.say(
            "Only a few cells are drawn swapped, but every row, column and box works the same way: each missing digit \
             has just two places there. So the swapped grid is a second solution.",
        );
    });
    narrator
        .say(format!(
            "So such a grid never has just one solution. Players call it a BUG, for \"bivalue (two-candidate) \
             universal grave\". Ours has {}: BUG+{}.",
            counted(extras.len(), "extra candidate"),
            extras.len()
        ))
        .recap(RecapKind::Conclusion, "That never gives just one solution.");
}
