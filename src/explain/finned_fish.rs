//! A fish of rows and columns with fins. Without its fins it is argued by counting, and a fin sees the targets itself.

use super::fish::{self, kind_of, places};
use super::fish_count::{count_out, definition, takes_one};
use super::sashimi::{self, follow_the_lone_place, is_a_short_chain};
use super::words::{a_digit, by_count, counted};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, cases};
use crate::grid::{Candidate, CandidateSet, CellSet, RegionSet};
use crate::step::{Fish, Node, Step, seers};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    fish::open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    fish::present(narrator, fish);
    show_fins(narrator, fish);

    narrator.aside(|narrator| count(narrator, step, fish));
    narrator.aside(|narrator| with_a_fin(narrator, step, fish));
    conclude(narrator, step, fish);
    sashimi::add_name(narrator, fish);
}

fn conclude(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let fins = Node { digit: fish.digit, cells: fish.fins };
    narrator.scene.cover = fish.cover;
    // Targets in one region have the same two ends: the fish's places there, and the fins.
    let line = narrator.board.layout().cells_of_all(covers_of(narrator, fish, step.eliminate.cells()));
    let own = Node { cells: (places(narrator, fish, fish.base).cells & line) - fish.fins, ..fins };
    let ends = own.candidates() | fins.candidates();
    if !own.cells.is_empty() && step.eliminate.is_subset(&seers(narrator.board, ends)) {
        narrator.highlight(ends, Highlight::OneOf);
        narrator.define(Highlight::OneOf, format!("one of these is {}", fish.digit));
        let lead = format!(
            "Case 1 put {} in {}, and case 2 put one in {}. One of the two cases must hold, and each",
            a_digit(fish.digit),
            words.any_cell(own.cells),
            words.any_cell(fins.cells),
        );
        return narrator.give_verdict(&[own, fins], step.eliminate, &lead);
    }
    narrator.eliminate(step.eliminate);
    narrator.whole = Some(narrator.scene.clone());
    // The targets lie where the fins' box meets the cover, which all the bands together would hide.
    narrator.scene.base = RegionSet::EMPTY;
    narrator.scene.cover = covers_of(narrator, fish, step.eliminate.cells());
    narrator.shade(words.shared_region(fish.fins | step.eliminate.cells()));
    narrator.scene.past = narrator.scene.highlighted(Highlight::Pattern) - CandidateSet::in_cells(line);
    let lead = format!("One of the two cases must hold, and each rules out {}.", words.targets(step));
    let removals = words.removals(step.eliminate);
    narrator
        .say(format!("{lead} So remove {removals}."))
        .recap(RecapKind::Conclusion, format!("So remove {removals}."));
}

const MOST_LINES_FROM_FINS: usize = 4;

const fn the_fin(fish: &Fish) -> &'static str {
    if fish.fins.is_several() { "a fin" } else { "the fin" }
}

/// `the fin, r5c4, is not 7`, `no fin is 7`.
pub fn without_fins(narrator: &Narrator<'_>, fish: &Fish) -> String {
    match fish.fins.single() {
        Some(fin) => format!("the fin, {}, is not {}", narrator.words.cell(fin), fish.digit),
        None => format!("no fin is {}", fish.digit),
    }
}

/// The cover regions that have any of the cells.
pub(super) fn covers_of(narrator: &Narrator<'_>, fish: &Fish, cells: CellSet) -> RegionSet {
    fish.cover & narrator.board.layout().regions_meeting(cells)
}

pub(super) fn show_fins(narrator: &mut Narrator<'_>, fish: &Fish) {
    let words = narrator.words;
    narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Extra);
    narrator.set_role(fish.fins, Role::Fin);
    narrator.tag(fish.fins, "fin");
    narrator.define(Highlight::Extra, "fin");
    narrator.define_role(Role::Fin, "fin");
    narrator.scene.cover = fish.cover;
    let strays = fish.fins - narrator.board.layout().cells_of_all(fish.cover);
    let shared = fish.fins - strays;
    let called = |cells: CellSet| by_count(cells.len(), "is called a fin", "are called fins");
    let cover = words.regions(fish.cover);
    let mut text = match strays.is_empty() {
        true => format!("All those places lie in {cover}."),
        false if !fish.is_rows_against_columns() => {
            format!(
                "The marked places all lie in {cover}, except for {}, which {}.",
                words.cells(strays),
                called(strays)
            )
        }
        false => format!(
            "Except for {}, all the places for {} in these {} lie in just {}: {cover}. The {} {}.",
            words.cells(strays),
            fish.digit,
            counted(fish.base.len(), kind_of(fish.base)),
            counted(fish.cover.len(), kind_of(fish.cover)),
            by_count(strays.len(), "exception", "exceptions"),
            called(strays)
        ),
    };
    let fins = format!("{}: {}", by_count(fish.fins.len(), "Fin", "Fins"), words.cells(fish.fins));
    if !shared.is_empty() {
        narrator.say(std::mem::take(&mut text));
        let twice = shared.first().map(|cell| fish.base & narrator.board.layout().regions_of(cell)).unwrap_or_default();
        text = format!(
            "We are going to count one {digit} for each of {}. But {} in {} would serve {} at once, and spoil the \
             count. So we treat {}.",
            words.regions(fish.base),
            a_digit(fish.digit),
            words.any_cell(shared),
            if shared.is_several() { "two of them".to_owned() } else { words.regions(twice) },
            by_count(shared.len(), "it as a fin", "those as fins"),
            digit = fish.digit,
        );
    }
    narrator.say(text).recap(RecapKind::Plain, fins);
}

/// With no fin true, the base regions fill the cover regions.
fn count(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let digit = fish.digit;
    let body = Node { digit, cells: places(narrator, fish, fish.base).cells - fish.fins };
    let cover = words.regions(fish.cover);
    let premise = without_fins(narrator, fish);
    let opening = match fish.fins.is_several() {
        true => format!("Either no fin is {digit}, or some fin is. Case 1: suppose no fin is {digit}."),
        false => format!("Either the fin is {digit} or it is not. Case 1: suppose it is not."),
    };
    narrator.define(Highlight::Off, "false in this case");
    if is_a_short_chain(narrator, step, fish) {
        return follow_the_lone_place(narrator, step, fish, &opening);
    }
    narrator.highlight(CandidateSet::of_digit(digit, fish.fins), Highlight::Off);
    narrator.scene.premise = Some(premise.clone());
    narrator.scene.supposed = CandidateSet::of_digit(digit, fish.fins);
    // Red and a tag say all that there is to say of a fin here.
    narrator.scene.roles.retain(|_, role| *role != Role::Fin);
    narrator
        .say(format!("{opening} Then {} can put their {digit}s only in {cover}.", words.regions(fish.base)))
        .recap(RecapKind::Supposition, format!("Case 1: if {premise}:"));
    narrator.add_if_it_fits(&definition(fish));
    count_out(narrator, fish);
    narrator.recap(RecapKind::Plain, format!("{} use up the {digit}s of {cover}", words.regions(fish.base)));
    strike(narrator, step, fish, body);
}

/// Turns the targets OFF, one cover region at a time.
fn strike(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish, body: Node) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let digit = fish.digit;
    let mut left = step.eliminate[digit];
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    for region in fish.cover.iter() {
        let lost = Node { digit, cells: left & layout.cells(region) };
        let own = Node { digit, cells: body.cells & layout.cells(region) };
        if lost.cells.is_empty() {
            continue;
        }
        left -= lost.cells;
        let name = words.region(region);
        narrator.scene.cover = RegionSet::only(region);
        narrator.scene.base = fish.base;
        if own.cells.is_empty() {
            narrator.highlight(lost.candidates(), Highlight::Off);
            narrator.say_impossible(format!("But none of their places lies in {name}, so this case is impossible."));
            return;
        }
        narrator.aside(|narrator| {
            narrator.highlight(own.candidates(), if own.cells.is_several() { Highlight::OneOf } else { Highlight::On });
            let goal = if left.is_empty() { cases::done(1) } else { String::new() };
            narrator.scene.past = body.candidates() - own.candidates();
            let losses = narrator.strike(own, lost.candidates());
            narrator.scene.regions = RegionSet::EMPTY;
            // The band shows it well enough.
            if own.cells.len() * lost.cells.len() > 2 {
                narrator.scene.links.clear();
            }
            let then = by_count(own.cells.len(), "So", "Whichever it is,");
            narrator.say(format!("{}. {then} {losses}. {goal}", takes_one(words, fish, region, own.cells)));
            if left.is_empty() {
                narrator.recap(RecapKind::Conclusion, format!("Then {}.", words.none_of(step.eliminate)));
            }
        });
        narrator.highlight(lost.candidates(), Highlight::Off);
    }
}

fn with_a_fin(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let fins = Node { digit: fish.digit, cells: fish.fins };
    narrator.scene.base = RegionSet::EMPTY;
    narrator.scene.cover = RegionSet::EMPTY;
    narrator.scene.premise = Some(format!("{} is {}", the_fin(fish), fish.digit));
    narrator.scene.highlights.clear();
    narrator.turn(fins, true);
    narrator.define(Highlight::OneOf, format!("one of these is {}", fish.digit));
    let is_scattered =
        step.eliminate.cells().iter().any(|cell| words.shared_region(fish.fins | CellSet::only(cell)).is_none());
    let losses = if is_scattered && fish.fins.is_several() {
        let by_fin = |fin: Candidate| {
            format!("if it is {}, {}", words.cell(fin.cell), narrator.strike(Node::of(fin), step.eliminate))
        };
        fins.candidates().iter().map(by_fin).collect::<Vec<_>>().join(". ")
    } else {
        let losses = narrator.strike(fins, step.eliminate);
        format!("{} {losses}", by_count(fish.fins.len(), "then", "whichever it is,"))
    };
    if fins.cells.len() * step.eliminate.len() > MOST_LINES_FROM_FINS && !narrator.scene.regions.is_empty() {
        narrator.scene.links.retain(|link| link.kind != LinkKind::Weak);
    }
    let supposed = match fish.fins.single() {
        Some(fin) => format!("the fin, {}, is {}.", words.cell(fin), fish.digit),
        None => format!("one of the fins ({}) is {}.", words.any_cell(fish.fins), fish.digit),
    };
    narrator
        .say(format!("Case 2: suppose {supposed} {losses}. That is the same result as in case 1."))
        .recap(RecapKind::Conclusion, format!("Again {}.", words.none_of(step.eliminate)));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case 2: if {}:", words.on(fins)));
}
