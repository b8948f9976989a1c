//! Two almost locked sets that one or two digits tie together.

use super::narrator::Idea;
use super::words::{a_digit, a_name, all_digits, any_digit, joined, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Scene, cases};
use crate::grid::{CandidateSet, CellSet, Digit};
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
    let board = narrator.board;
    let cells = pair.a.cells | pair.b.cells;
    let goal = joined(step.eliminate.digits().iter().map(a_digit), "and one gets");
    let is_a_wing = matches!(step.technique, Technique::XyzWing | Technique::WxyzWing) && !pair.restricted.is_several();
    let about = match step.technique {
        _ if is_a_wing => {
            format!(
                "We use {}. We will show that one of their {}s must be true, and that any of those would rule it out.",
                words.cells(cells),
                any_digit(step.eliminate.digits())
            )
        }
        _ if pair.restricted.is_several() => "We use two sets of cells, A and B, and see which digits they use up. \
                                              Two digits tie the sets together, so they are called doubly linked."
            .to_owned(),
        _ => format!(
            "We use two sets of cells, A and B, and show that one of the sets gets {goal}. Players call this ALS-XZ. \
             First we look at the sets, and at what ALS means."
        ),
    };
    open_with(narrator, step, &about);
    // A doubly linked pair has so many targets that they would outshine it.
    if !pair.restricted.is_several() {
        narrator.aim_at(step.eliminate);
    }

    let lone = [[pair.b, pair.a], [pair.a, pair.b]].into_iter().find(|[set, _]| !set.cells.is_several());
    let lone = lone.zip(pair.restricted.single());
    // A single cell that the cases start from is introduced with them.
    let is_new = |set: &Als| lone.is_none_or(|([cell, _], _)| cell != *set);
    match lone.filter(|_| is_a_wing) {
        Some((sets, _)) => split_a_wing(narrator, sets),
        None => [pair.a, pair.b].into_iter().filter(is_new).for_each(|set| narrator.introduce_set(set)),
    }
    narrator.letter_sets();
    for digit in pair.restricted.iter().filter(|_| lone.is_none()) {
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
        let result = match pair.restricted.is_several() {
            true => format!("At least one of them ends up with no {digit}."),
            false => format!("So at least one goes without: set A gets no {digit}, or set B gets no {digit}."),
        };
        narrator
            .say(format!("{why}, so the sets cannot both end up with {}. {result}", a_digit(digit)))
            .recap(RecapKind::Link(LinkKind::Weak), format!("Not both sets get {}", a_digit(digit)));
    }
    match pair.restricted.single() {
        _ if let Some((sets, link)) = lone => from_a_cell(narrator, step, sets, link),
        Some(link) => step.eliminate.digits().iter().for_each(|digit| singly_linked(narrator, step, pair, link, digit)),
        None => doubly_linked(narrator, step, pair),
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
            "{} share {}, and have only {} between them. Call them set {one}. The other cell, {}, has only {}. Call \
             it set {other}.",
            words.cells(set.cells),
            region.map(|region| words.region(region)).unwrap_or_default(),
            all_digits(set.digits),
            words.cells(lone.cells),
            all_digits(lone.digits),
        ))
        .recap(RecapKind::Plain, format!("Set {one} has {}", all_digits(set.digits)));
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

fn doubly_linked(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let board = narrator.board;
    let words = narrator.words;
    let [first, second] = pair.restricted.iter().collect::<Vec<_>>()[..2] else {
        unreachable!("they are doubly linked")
    };
    narrator.scene.links.clear();
    narrator.scene.highlights.clear();
    for digit in [first, second] {
        [pair.a, pair.b]
            .iter()
            .for_each(|set| narrator.highlight(set.node(board, digit).candidates(), Highlight::Pattern));
    }
    define_places(narrator);
    narrator.say(format!(
        "So one of the sets must do without the {first}, and one without the {second}. No set can do without both, as \
         it would have fewer digits than cells. That leaves just two ways."
    ));
    narrator.scene.highlights.clear();
    let either =
        format!("Either way, one set has the {first}, one has the {second}, and each uses all its other digits.");
    let ways = [([first, second], "One way", ""), ([second, first], "The other way", &either)];
    for ([of_a, of_b], name, result) in ways {
        narrator.aside(|narrator| {
            narrator.highlight(
                pair.a.node(board, of_a).candidates() | pair.b.node(board, of_b).candidates(),
                Highlight::Off,
            );
            narrator.define(Highlight::Off, "lost in this way");
            let kept = board.candidates_in(pair.a.cells | pair.b.cells) - narrator.scene.highlighted(Highlight::Off);
            narrator.highlight(kept, Highlight::Pattern);
            narrator.define(Highlight::Pattern, "digits that must be used");
            let [in_a, in_b] = [(pair.a, of_a), (pair.b, of_b)].map(|(set, lost)| all_digits(set.digits.without(lost)));
            narrator.say(format!(
                "{name}: set A loses its {of_a}, and so must use {in_a}. Set B loses its {of_b}, and so must use \
                 {in_b}. {result}"
            ));
        });
    }
    narrator.recap(RecapKind::Conclusion, "So each set uses all its other digits.");
    let node = |set: Als, digit| set.node(board, digit);
    narrator.rule_out_because(
        step.eliminate,
        |target| {
            let nodes = [pair.a, pair.b].map(|set| node(set, target.digit)).into_iter();
            let seen = nodes.filter(|node| !node.cells.is_empty() && node.sees(Node::of(target), board.layout()));
            seen.take(if pair.restricted.contains(target.digit) { 2 } else { 1 }).collect()
        },
        |witnesses| match *witnesses {
            [only] => {
                let letter = if only == node(pair.a, only.digit) { 'A' } else { 'B' };
                let places = if only.cells.is_several() {
                    format!(", in {}", words.any_cell(only.cells))
                } else {
                    String::new()
                };
                format!("Set {letter} must use its {}{places}.", only.digit)
            }
            _ => {
                let places = witnesses.iter().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
                format!("One of the sets gets the {}, in {}.", witnesses[0].digit, words.any_cell(places))
            }
        },
    );
}
