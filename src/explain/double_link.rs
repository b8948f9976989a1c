//! Two almost locked sets that two digits tie together. Whichever way they share those, both use up all the rest.

use super::words::{a_digit, all_digits, by_count, counted, number};
use super::{Highlight, LinkKind, Narrator, RecapKind};
use crate::grid::{CellSet, Digit};
use crate::step::{Als, AlsPair, Node, Step};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let (first, second) = pair.restricted.pair().expect("they are doubly linked");
    let [small, large] = if pair.a.cells.len() < pair.b.cells.len() { [pair.a, pair.b] } else { [pair.b, pair.a] };
    narrator.define(Highlight::OneOf, "one of these, in this case");
    if small.cells.is_several() {
        narrator.aside(|narrator| with_the_digit(narrator, [small, large], [first, second]));
        narrator.aside(|narrator| without_the_digit(narrator, [small, large], [first, second]));
    } else {
        for (number, digit) in (1..).zip([first, second]) {
            narrator.aside(|narrator| from_a_cell(narrator, [small, large], digit, number));
        }
    }
    compare(narrator, pair, [first, second]);
    remove(narrator, step, pair);
}

/// One set is a single cell, so its two candidates are the cases.
fn from_a_cell(narrator: &mut Narrator<'_>, [lone, set]: [Als; 2], digit: Digit, number: usize) {
    let words = narrator.words;
    let on = lone.node(narrator.board, digit);
    let opening =
        if number == 1 { format!("We try both digits of {}.", words.cells(lone.cells)) } else { String::new() };
    narrator.assume(on, true);
    take_from(narrator, on, set, &format!("{opening} Case {number}: suppose {}. Then", words.on(on)));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case {number}: if {}:", words.on(on)));
}

fn with_the_digit(narrator: &mut Narrator<'_>, [set, other]: [Als; 2], [first, second]: [Digit; 2]) {
    let words = narrator.words;
    let letter = narrator.letter_set(set.cells);
    let on = set.node(narrator.board, first);
    let premise = format!("set {letter} gets {}", a_digit(first));
    narrator.assume(on, true);
    narrator.scene.premise = Some(premise.clone());
    narrator
        .say(format!(
            "Either {premise} or it does not. Case 1: suppose it does. Its {first} would be in {}.",
            words.any_cell(on.cells)
        ))
        .recap(RecapKind::Supposition, format!("Case 1: if {premise}:"));
    take_from(narrator, on, other, &words.since(on));
    pass_on(narrator, [other, set], second);
}

fn without_the_digit(narrator: &mut Narrator<'_>, [set, other]: [Als; 2], [first, second]: [Digit; 2]) {
    let lost = set.node(narrator.board, first);
    let premise = format!("set {} gets no {first}", narrator.letter_set(set.cells));
    narrator.assume(lost, false);
    narrator.scene.premise = Some(premise.clone());
    narrator.scene.resting = other.cells;
    use_the_rest(narrator, set, first, &format!("Case 2: suppose {premise}."));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case 2: if {premise}:"));
    pass_on(narrator, [set, other], second);
}

/// A set that must use the digit takes it from the other.
fn pass_on(narrator: &mut Narrator<'_>, [set, other]: [Als; 2], digit: Digit) {
    let on = set.node(narrator.board, digit);
    let letter = narrator.letter_set(set.cells);
    narrator.scene.links.clear();
    narrator.show(on, true);
    let lead = format!(
        "So set {letter} has {}, in {}. {}",
        a_digit(digit),
        narrator.words.any_cell(on.cells),
        by_count(on.cells.len(), "Then", "Whichever it is,")
    );
    take_from(narrator, on, other, &lead);
}

fn take_from(narrator: &mut Narrator<'_>, on: Node, set: Als, lead: &str) {
    let lost = set.node(narrator.board, on.digit);
    let drawn = narrator.draw_weak(on, lost);
    let loss = narrator.turned_off(on, lost, &drawn);
    use_the_rest(narrator, set, on.digit, &format!("{lead} {loss}."));
}

fn use_the_rest(narrator: &mut Narrator<'_>, set: Als, lost: Digit, lead: &str) {
    let letter = narrator.letter_set(set.cells);
    let left = all_digits(set.digits.without(lost));
    let size = set.cells.len();
    let all = if size == 2 { "both".to_owned() } else { format!("all {}", number(size)) };
    let result = match size {
        1 => format!("That leaves set {letter} only its {left}."),
        _ => format!("That leaves set {letter} just {left} for its {}, so it must use {all}.", counted(size, "cell")),
    };
    narrator.say(format!("{lead} {result}")).recap(RecapKind::Plain, format!("Set {letter} uses {left}"));
}

fn compare(narrator: &mut Narrator<'_>, pair: &AlsPair, [first, second]: [Digit; 2]) {
    let board = narrator.board;
    let kept = |(letter, set): (char, Als)| {
        let digits = set.digits - pair.restricted;
        (!digits.is_empty()).then(|| format!("set {letter} uses its {}", all_digits(digits)))
    };
    let kept: Vec<String> = [('A', pair.a), ('B', pair.b)].into_iter().filter_map(kept).collect();
    narrator.aside(|narrator| {
        for digit in [first, second] {
            let places = pair.a.node(board, digit).candidates() | pair.b.node(board, digit).candidates();
            narrator.highlight(places, Highlight::Pattern);
        }
        narrator.define(Highlight::Pattern, "the digits that tie the sets");
        narrator
            .say(format!(
                "Now compare the cases. In both, one set gets the {first} and the other the {second}, so the sets are \
                 called doubly linked. And in both, {}.",
                kept.join(", and ")
            ))
            .recap(RecapKind::Conclusion, "Either way:");
    });
    narrator.define(Highlight::OneOf, "one of these is true");
    narrator.define_link(LinkKind::Sight, "rules out, if true");
}

fn remove(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let board = narrator.board;
    let words = narrator.words;
    narrator.rule_out_because(
        step.eliminate,
        |target| {
            let nodes = [pair.a, pair.b].map(|set| set.node(board, target.digit)).into_iter();
            let seen = nodes.filter(|node| !node.cells.is_empty() && node.sees(Node::of(target), board.layout()));
            seen.take(if pair.restricted.contains(target.digit) { 2 } else { 1 }).collect()
        },
        |witnesses| {
            let digit = witnesses[0].digit;
            let places = words.any_cell(witnesses.iter().fold(CellSet::EMPTY, |cells, node| cells | node.cells));
            match *witnesses {
                [only] => {
                    let letter = if only == pair.a.node(board, digit) { 'A' } else { 'B' };
                    format!("In both cases set {letter} uses its {digit}, in {places}.")
                }
                _ => format!("In both cases one of the sets gets the {digit}, in {places}."),
            }
        },
    );
}
