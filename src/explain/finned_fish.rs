//! A fish with fins, or of mixed regions. Without its fins it is argued by counting, and a fin sees the targets itself.

use super::fish::{self, kind_of, places, shape_name, size_name};
use super::words::{Words, a_digit, a_name, by_count, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{Candidate, CandidateSet, CellSet, Region, RegionSet};
use crate::step::{Fish, Node, Step, Technique};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let fins = Node { digit: fish.digit, cells: fish.fins };
    fish::open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    fish::present(narrator, fish);
    let mut lead = String::new();
    if fish.fins.is_empty() {
        narrator.aside(|narrator| count(narrator, step, fish));
    } else {
        show_fins(narrator, fish);
        name_sashimi(narrator, step, fish);
        narrator.aside(|narrator| count(narrator, step, fish));
        narrator.aside(|narrator| with_a_fin(narrator, step, fish));
        lead = format!("One of the two cases must hold, and each rules out {}.", words.targets(step));
    }
    narrator.eliminate(step.eliminate);
    narrator.scene.cover = fish.cover;
    // The targets in one line show what happens to them all.
    let body = places(narrator, fish, fish.base).cells - fish.fins;
    if let Some(target) = step.eliminate.first().filter(|target| !body.contains(target.cell)) {
        let cover = covers_of(narrator, fish, CellSet::only(target.cell)).first();
        let line = cover.map_or(CellSet::EMPTY, |cover| narrator.board.layout().cells(cover));
        let own = Node { cells: body & line, ..fins };
        let in_line = step.eliminate & CandidateSet::in_cells(line - body);
        if (own.cells | fins.cells).len() <= MOST_LINES_FROM_FINS {
            narrator.draw_sight_lines(&[own, fins], in_line);
        }
        if !fish.fins.is_empty() && !own.cells.is_empty() && in_line == step.eliminate {
            narrator.scene.tags.clear();
            narrator.tag_cases([own.cells, fish.fins]);
            narrator.highlight(own.candidates() | fins.candidates(), Highlight::OneOf);
            narrator.define(Highlight::OneOf, format!("one of these is {}", fish.digit));
            lead = format!("So {}. Each rules out {}.", words.by_cases(own, fins), words.targets(step));
        }
    }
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
fn covers_of(narrator: &Narrator<'_>, fish: &Fish, cells: CellSet) -> RegionSet {
    fish.cover & narrator.board.layout().regions_meeting(cells)
}

fn show_fins(narrator: &mut Narrator<'_>, fish: &Fish) {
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
        false => format!(
            "Nearly all those places lie in {cover}. The {}, {}, {}.",
            by_count(strays.len(), "exception", "exceptions"),
            words.cells(strays),
            called(strays)
        ),
    };
    if !shared.is_empty() {
        text += &format!(
            " {} in {} would be counted twice, so {} {}.",
            a_digit(fish.digit),
            words.any_cell(shared),
            by_count(shared.len(), "that", "those"),
            called(shared)
        );
    }
    let fins = format!("{}: {}", by_count(fish.fins.len(), "Fin", "Fins"), words.cells(fish.fins));
    narrator.say(text).recap(RecapKind::Plain, fins);
}

/// With no fin true, the base regions fill the cover regions.
fn count(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let digit = fish.digit;
    let size = fish.base.len();
    let body = Node { digit, cells: places(narrator, fish, fish.base).cells - fish.fins };
    let [base, cover] = [fish.base, fish.cover].map(|regions| words.regions(regions));
    let needed = format!("{} {digit}s", number(size));
    let premise = without_fins(narrator, fish);
    let opening = if fish.fins.is_empty() { String::new() } else { format!("Case 1 of 2: suppose {premise}.") };
    narrator.highlight(CandidateSet::of_digit(digit, fish.fins), Highlight::Off);
    narrator.scene.premise = (!fish.fins.is_empty()).then(|| without_fins(narrator, fish));
    narrator.define(Highlight::Off, "false in this case");
    if fish.is_rows_against_columns() {
        narrator.say(format!("{opening} {base} still need one {digit} each, and every place left lies in {cover}."));
    } else {
        narrator.scene.cover = RegionSet::EMPTY;
        narrator.say(format!(
            "{opening} {base} need {} each. No place that is left lies in two of them at once, so that makes {needed} in different cells.",
            a_digit(digit)
        ));
    }
    if !fish.fins.is_empty() {
        narrator.recap(RecapKind::Supposition, format!("Case 1: if {premise}:"));
    }
    let name = a_name(size_name(fish));
    narrator.scene.cover = fish.cover;
    if fish.is_rows_against_columns() {
        narrator.say(format!("{}. This pattern is called {name}.", one_in_each(words, fish)));
    } else {
        show_room(narrator, fish, body);
        narrator.say(format!(
            "That was every place. {needed} are needed, and {cover} have room for just {}. So each of \
             them gets exactly one of the marked {digit}s.",
            number(size)
        ));
    }
    narrator.recap(RecapKind::Plain, format!("{cover} get one each"));
    if let Some(shape) = shape_name(fish) {
        let mix = if shape == "Franken" { "uses a box" } else { "mixes rows and columns" };
        narrator.say(format!("Players call a count of {needed} like this {name}, and \"{shape}\" if it {mix}."));
    }
    strike(narrator, step, fish, body);
}

/// Why rows that fit in as many columns fill them all, or the other way round.
pub fn one_in_each(words: Words<'_>, fish: &Fish) -> String {
    let digit = fish.digit;
    let kind = kind_of(fish.cover);
    format!(
        "no {kind} can take two {digit}s, so those {} go in different {kind}s. That makes exactly one in each of {}",
        number(fish.base.len()),
        words.regions(fish.cover),
    )
}

/// A frame for each cover region, with the places that it accounts for.
fn show_room(narrator: &mut Narrator<'_>, fish: &Fish, body: Node) {
    let words = narrator.words;
    let mut uncounted = body.cells;
    for (count, region) in (1..).zip(fish.cover.iter()) {
        let inside = uncounted & narrator.board.layout().cells(region);
        uncounted -= inside;
        if inside.is_empty() {
            continue;
        }
        narrator.aside(|narrator| {
            narrator.scene.cover = fish.cover.iter().take(count).collect();
            let name = words.region(region);
            narrator
                .say(format!(
                    "Of the places left, {} {} in {name}, which has room for one {}. {}",
                    words.cells(inside),
                    by_count(inside.len(), "lies", "lie"),
                    fish.digit,
                    if count > 1 {
                        format!("So far that is room for {} in all.", number(count))
                    } else {
                        String::new()
                    }
                ))
                .recap(RecapKind::Plain, format!("{name} has room for one"));
        });
    }
}

/// Turns the targets OFF, one cover region at a time.
fn strike(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish, body: Node) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let digit = fish.digit;
    let in_this_case = if fish.fins.is_empty() { "" } else { "In this case" };
    let mut left = step.eliminate[digit] - body.cells;
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    for cell in (step.eliminate[digit] & body.cells).iter() {
        narrator.scene.cover = covers_of(narrator, fish, CellSet::only(cell));
        narrator.highlight(CandidateSet::of_digit(digit, CellSet::only(cell)), Highlight::Off);
        let cell = words.cell(cell);
        narrator
            .say(format!(
                "{} in {cell} would use up the room in {} at once, and leave too little for the others. So {cell} \
                 is not {digit}.",
                a_digit(digit),
                words.regions(narrator.scene.cover)
            ))
            .recap(RecapKind::Plain, format!("{cell} is not {digit}"));
    }
    for region in fish.cover.iter() {
        let lost = Node { digit, cells: left & layout.cells(region) };
        let own = Node { digit, cells: body.cells & layout.cells(region) };
        if lost.cells.is_empty() {
            continue;
        }
        left -= lost.cells;
        let name = words.region(region);
        narrator.scene.cover = RegionSet::only(region);
        narrator.highlight(lost.candidates(), Highlight::Off);
        if own.cells.is_empty() {
            narrator.say_impossible(format!("But {name} has no marked place, so this case is impossible."));
            return;
        }
        narrator.aside(|narrator| {
            narrator.highlight(own.candidates(), if own.cells.is_several() { Highlight::OneOf } else { Highlight::On });
            let goal = if left.is_empty() { "That is our goal." } else { "" };
            let losses = narrator.strike(own, lost.candidates());
            narrator.scene.regions = RegionSet::EMPTY;
            if own.cells.len() * lost.cells.len() > MOST_LINES_FROM_FINS {
                narrator.scene.links.clear();
            }
            let cells = words.cells(own.cells);
            let fact = match own.single() {
                Some(_) => format!("Of the places that we counted, it has only {cells}. So {}, and", words.on(own)),
                None => format!("Of the places that we counted, it has {cells}. Whichever is {digit},"),
            };
            narrator.say(format!("{in_this_case} {name} gets one of those {digit}s. {fact} {losses}. {goal}"));
            if left.is_empty() {
                narrator.recap(RecapKind::Conclusion, format!("So {}.", words.none_of(step.eliminate)));
            }
        });
    }
}

fn with_a_fin(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let fins = Node { digit: fish.digit, cells: fish.fins };
    narrator.scene.base = RegionSet::EMPTY;
    narrator.scene.cover = RegionSet::EMPTY;
    narrator.scene.premise = Some(format!("{} is {}", the_fin(fish), fish.digit));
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
        None => format!("a fin, {}, is {}.", words.any_cell(fish.fins), fish.digit),
    };
    narrator
        .say(format!("Case 2 of 2: suppose {supposed} {losses}. That is the same result as in case 1."))
        .recap(RecapKind::Conclusion, format!("Again {}.", words.none_of(step.eliminate)));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case 2: if {}:", words.on(fins)));
}

/// What the title's "sashimi" means, if it has that word.
fn name_sashimi(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let is_thin = |&region: &Region| (narrator.board.places_in(region, fish.digit) - fish.fins).len() == 1;
    let is_named = step.technique != Technique::ComplexFish && fish.is_rows_against_columns();
    let Some(thin) = fish.base.iter().find(is_thin).filter(|_| is_named) else { return };
    narrator.say(format!(
        "Besides its {}, {} has just one place, {}. That is all that \"sashimi\" in the title means.",
        by_count((narrator.board.places_in(thin, fish.digit) & fish.fins).len(), "fin", "fins"),
        narrator.words.region(thin),
        narrator.words.cells(narrator.board.places_in(thin, fish.digit) - fish.fins),
    ));
}
