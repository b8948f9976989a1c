//! Two almost locked sets that one or two digits tie together.

use super::narrator::Idea;
use super::words::{a_digit, a_name, all_digits, any_digit, joined, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, Scene, cases, chain, double_link};
use crate::grid::{CandidateSet, Digit};
use crate::step::{Als, AlsPair, Basis, Node, Step, StrongLink, Technique};

/// Shows where the step is going, with the whole pattern in view.
fn open_with(narrator: &mut Narrator<'_>, step: &Step, about: &str) {
    narrator.aside(|narrator| {
        narrator.letter_sets();
        narrator.aim_at(step.eliminate);
        narrator.say(format!("We will rule out {}. {about}", narrator.words.targets(step)));
    });
}

pub fn pair(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let words = narrator.words;
    let cells = pair.a.cells | pair.b.cells;
    let goal = joined(step.eliminate.digits().iter().map(a_digit), "and one gets");
    let is_a_wing = matches!(step.technique, Technique::XyzWing | Technique::WxyzWing);
    let about = match step.technique {
        _ if pair.restricted.is_several() => {
            "We use two sets of cells, A and B, and see which digits they are sure to use up.".to_owned()
        }
        _ => format!(
            "We use two sets of cells, A and B, and show that one of the sets gets {goal}. Players call this ALS-XZ. \
             First we look at the sets, and at what ALS means."
        ),
    };
    match step.eliminate.digits().single().filter(|_| is_a_wing && !pair.restricted.is_several()) {
        Some(digit) => narrator.aside(|narrator| {
            narrator.aim_at(step.eliminate);
            narrator.set_role(cells, Role::Pattern);
            chain::tell_the_plan(narrator, step, [pair.b, pair.a].map(|set| set.node(words.board, digit)));
        }),
        None => open_with(narrator, step, &about),
    }
    // A doubly linked pair has so many targets that they would outshine it.
    if !pair.restricted.is_several() {
        narrator.aim_at(step.eliminate);
    }

    let lone = [[pair.b, pair.a], [pair.a, pair.b]].into_iter().find(|[set, _]| !set.cells.is_several());
    // A single cell that the cases start from is introduced with them.
    let is_new = |set: &Als| pair.restricted.is_several() || lone.is_none_or(|[cell, _]| cell != *set);
    match lone.filter(|_| is_a_wing) {
        Some(sets) => split_a_wing(narrator, sets),
        None => [pair.a, pair.b].into_iter().filter(is_new).for_each(|set| narrator.introduce_set(set)),
    }
    narrator.letter_sets();
    match (pair.restricted.single(), lone) {
        (Some(link), Some(sets)) => from_a_cell(narrator, step, sets, link),
        (Some(link), None) => {
            tell_rivals(narrator, pair, link);
            step.eliminate.digits().iter().for_each(|digit| singly_linked(narrator, step, pair, link, digit));
        }
        (None, _) => double_link::tell(narrator, step, pair),
    }
    if let Some(link) = pair.restricted.single().filter(|_| step.technique == Technique::AlsXz) {
        narrator.add_if_it_fits(&format!(
            "(In the name, X is the {link} and Z the {}.)",
            any_digit(step.eliminate.digits())
        ));
    }
    if matches!(step.technique, Technique::XyzWing | Technique::WxyzWing) {
        narrator.add_if_it_fits(&format!(
            "(Such a pattern of {} cells is called {}.)",
            number(cells.len()),
            a_name(step.technique.name())
        ));
    }
}

/// A wing is so small that its sets need only names. What the larger does without a digit is told when it loses one.
fn split_a_wing(narrator: &mut Narrator<'_>, [lone, set]: [Als; 2]) {
    let words = narrator.words;
    let [one, other] = [set, lone].map(|own| narrator.letter_set(own.cells));
    narrator.is_new(Idea::Set(set.cells));
    let region = words.shared_region(set.cells);
    narrator.shade(region);
    narrator
        .say(format!(
            "{} share {}, and have only {} between them. Call them set {one}. The other cell, {} (set {other}), has \
             only {}.",
            words.cells(set.cells),
            region.map(|region| words.region(region)).unwrap_or_default(),
            all_digits(set.digits),
            words.cells(lone.cells),
            all_digits(lone.digits),
        ))
        .recap(RecapKind::Plain, format!("Set {one} has {}", all_digits(set.digits)));
}

/// Why one of the sets has to go without the digit that links them.
fn tell_rivals(narrator: &mut Narrator<'_>, pair: &AlsPair, digit: Digit) {
    let words = narrator.words;
    let board = narrator.board;
    let in_a = pair.a.node(board, digit);
    let in_b = pair.b.node(board, digit);
    let region = words.shared_region(in_a.cells | in_b.cells);
    narrator.scene.highlights.clear();
    narrator.scene.links.clear();
    narrator.highlight(in_a.candidates() | in_b.candidates(), Highlight::Pattern);
    define_places(narrator);
    narrator.say(format!(
        "Both sets have the candidate {digit}. Set A can have it only in {}, and set B only in {}.",
        words.any_cell(in_a.cells),
        words.any_cell(in_b.cells),
    ));

    show_rivals(narrator, pair, digit);
    narrator.shade(region);
    let why = match region {
        Some(region) => format!("{} share {}", words.cells(in_a.cells | in_b.cells), words.region(region)),
        None => "Each of A's places shares a row, column or box with each of B's".to_owned(),
    };
    let result = format!("So at least one goes without: set A gets no {digit}, or set B gets no {digit}.");
    narrator
        .say(format!("{why}, so the sets cannot both end up with {}. {result}", a_digit(digit)))
        .recap(RecapKind::Link(LinkKind::Weak), format!("Not both sets get {}", a_digit(digit)));
}

fn define_places(narrator: &mut Narrator<'_>) {
    let digits = narrator.scene.highlighted(Highlight::Pattern).digits();
    narrator.define(Highlight::Pattern, format!("the sets' places for {}", all_digits(digits)));
}

/// Shows a digit that at most one of the sets can get.
fn show_rivals(narrator: &mut Narrator<'_>, pair: &AlsPair, digit: Digit) {
    let rivals = [pair.a, pair.b].map(|set| set.node(narrator.board, digit));
    for node in rivals {
        narrator.highlight(node.candidates(), Highlight::Pattern);
        narrator.bond(node);
    }
    narrator.join(rivals[0], rivals[1], LinkKind::Weak);
    define_places(narrator);
    narrator.define_link(LinkKind::Weak, Scene::RIVALS);
}

/// One set is a single cell, so its two candidates are the cases.
fn from_a_cell(narrator: &mut Narrator<'_>, step: &Step, [lone, set]: [Als; 2], link: Digit) {
    let words = narrator.words;
    let board = narrator.board;
    let digit = lone.digits.without(link).first().expect("the cell has two candidates");
    let [direct, through] = [digit, link].map(|own| lone.node(board, own));
    let [lost, held] = [link, digit].map(|own| set.node(board, own));
    let cell = words.cells(lone.cells);
    let finish = |narrator: &mut Narrator<'_>, opening: &str, on: Node, closing: &str| {
        let losses = narrator.strike(on, step.eliminate);
        narrator
            .say(format!("{opening} {losses}. {closing}"))
            .recap(RecapKind::Conclusion, format!("Then {}.", words.none_of(step.eliminate)));
    };
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    narrator.aside(|narrator| {
        narrator.assume(direct, true);
        narrator.scene.resting = set.cells;
        let letter = narrator.letter_set(lone.cells);
        let opening = match step.technique {
            Technique::AlsXz => {
                format!("Set {letter} is just {cell}, which is {digit} or {link}. Case 1: suppose it is {digit}. Then")
            }
            _ => {
                format!("We try both digits of {cell}. Case 1: suppose it is {digit}. Then")
            }
        };
        finish(narrator, &opening, direct, &cases::done(1));
        narrator.recap_before(None, RecapKind::Supposition, format!("Case 1: if {}:", words.on(direct)));
    });
    narrator.aside(|narrator| {
        narrator.assume(through, true);
        narrator
            .say(format!("Case 2: suppose {}.", words.on(through)))
            .recap(RecapKind::Supposition, format!("Case 2: if {}:", words.on(through)));
        narrator.skip_link_names();
        let on = narrator.tell_hop_slowly(through, &StrongLink { from: lost, to: held, basis: Basis::Als(set) }, "");
        narrator.scene.links.retain(|line| line.kind == LinkKind::Bond);
        finish(narrator, &words.since(on), on, "That is the same result as in case 1.");
    });
    narrator.highlight(direct.candidates() | held.candidates(), Highlight::OneOf);
    narrator.give_verdict(&[direct, held], step.eliminate, &words.by_cases(direct, held));
}

/// Whichever set lacks `link` holds `digit`.
fn singly_linked(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair, link: Digit, digit: Digit) {
    let words = narrator.words;
    let board = narrator.board;
    let targets = CandidateSet::of_digit(digit, step.eliminate[digit]);
    narrator.scene.highlights.retain(|_, highlight| *highlight == Highlight::Eliminated);
    narrator.scene.links.clear();
    narrator.scene.link_meanings.clear();
    narrator.scene.fades_the_chain = false;
    for (number, set) in (1..).zip([pair.a, pair.b]) {
        narrator.aside(|narrator| {
            let letter = narrator.letter_set(set.cells);
            let lost = set.node(board, link);
            let on = set.node(board, digit);
            let premise = format!("set {letter} gets no {link}");
            narrator.scene.premise = Some(premise.clone());
            narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
            narrator.scene.supposed = lost.candidates();
            narrator.scene.resting = (pair.a.cells | pair.b.cells) - set.cells;
            narrator.turn(lost, false);
            narrator
                .say(format!("Case {number}: suppose {premise}. That means that {}.", words.off(lost)))
                .recap(RecapKind::Supposition, format!("Case {number}: if {premise}:"));
            narrator.show(lost, false);
            narrator.show(on, true);
            narrator.join(lost, on, LinkKind::Strong);
            let result = if set.cells.is_several() {
                narrator.locked_sentence(set, link, on)
            } else {
                let cell = words.cells(set.cells);
                format!("{cell} has only {}. It is not {link}, so it is {digit}.", all_digits(set.digits))
            };
            narrator.say(result);
            narrator.recap(RecapKind::Plain, words.on(on));
            if on.cells.is_several() {
                // One faded arrow into a group would single out one of its cells.
                narrator.scene.links.clear();
                narrator.bond(on);
            }
            let losses = narrator.strike(on, targets);
            let verdict = if number == 1 { &cases::done(1) } else { "That is the same result as in case 1." };
            narrator
                .say(format!("{} {losses}. {verdict}", words.since(on)))
                .recap(RecapKind::Conclusion, format!("So {}.", words.none_of(targets)));
        });
    }
    let ends = [pair.a, pair.b].map(|set| set.node(board, digit));
    show_rivals(narrator, pair, link);
    narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
    ends.iter().for_each(|end| narrator.highlight(end.candidates(), Highlight::OneOf));
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    narrator.give_verdict(&ends, targets, &words.by_sets(['A', 'B'], ends));
}
