//! Patterns of almost locked sets that are argued by counting: two linked sets, and the Sue de Coq.

use super::words::{a_digit, all_digits, counted, joined, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{Digit, DigitSet};
use crate::step::{Als, AlsPair, Node, Step, SueDeCoq, Technique};

/// Shows where the step is going, with the whole pattern in view.
fn open_with(narrator: &mut Narrator<'_>, step: &Step, about: &str) {
    narrator.aside(|narrator| {
        narrator.show_cells(step.pattern(narrator.board).cells());
        narrator.letter_sets();
        narrator.set_role(step.eliminate.cells(), Role::Target);
        narrator.highlight(step.eliminate, Highlight::Pattern);
        narrator.say(format!("We will rule out {}. {about}", narrator.words.targets(step)));
    });
}

pub fn pair(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let words = narrator.words;
    let board = narrator.board;
    let about = match step.technique {
        Technique::XyzWing => {
            "An XYZ-Wing is three cells with three digits between them. We split it into two sets, A and B."
        }
        Technique::WxyzWing => {
            "A WXYZ-Wing is four cells with four digits between them. We split it into two sets, A and B."
        }
        _ => "An ALS-XZ uses two almost locked sets (ALS), A and B. Each has just one more digit than it has cells.",
    };
    open_with(narrator, step, about);
    narrator.introduce_set(pair.a);
    narrator.introduce_set(pair.b);
    narrator.letter_sets();
    for digit in pair.restricted.iter() {
        let in_a = pair.a.node(board, digit);
        let in_b = pair.b.node(board, digit);
        let region = words.shared_region(in_a.cells | in_b.cells);
        narrator.highlight(in_a.candidates() | in_b.candidates(), Highlight::Pattern);
        narrator.shade(region);
        narrator.join(in_b, in_a, LinkKind::Weak);
        let why = match region {
            Some(region) => format!("{} has room for only one", words.region(region)),
            None => "each of the first is in line with each of the second".to_owned(),
        };
        narrator
            .say(format!(
                "A could have {} in {}, and B could in {}. But {why}. So at least one of the sets has no {digit}.",
                a_digit(digit),
                words.any_cell(in_a.cells),
                words.any_cell(in_b.cells),
            ))
            .recap(RecapKind::Link(LinkKind::Weak), format!("A or B has no {digit}"));
    }
    match pair.restricted.single() {
        Some(link) => step.eliminate.digits().iter().for_each(|digit| singly_linked(narrator, step, pair, link, digit)),
        None => doubly_linked(narrator, step, pair),
    }
}

/// Whichever set lacks `link` holds `digit`.
fn singly_linked(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair, link: Digit, digit: Digit) {
    let words = narrator.words;
    let board = narrator.board;
    for (set, opening) in [(pair.b, "Suppose"), (pair.a, "Suppose instead that")] {
        narrator.aside(|narrator| {
            let letter = narrator.letter_set(set.cells);
            let lost = set.node(board, link);
            let on = set.node(board, digit);
            narrator.show(lost, false);
            narrator.show(on, true);
            narrator.join(lost, on, LinkKind::Strong);
            let result = if set.cells.is_several() {
                narrator.locked_sentence(set, on)
            } else {
                format!("Its one cell, {}, is then {digit}.", words.cells(set.cells))
            };
            narrator.say(format!("{opening} set {letter} has no {link}. {result}")).recap_at(
                Some(letter),
                RecapKind::Plain,
                format!("Without {link}, {}", words.on(on)),
            );
        });
    }
    let places = Node { digit, cells: (pair.a.cells | pair.b.cells) & board.places(digit) };
    narrator.highlight(narrator.scene.highlighted(Highlight::OneOf), Highlight::Pattern);
    narrator.highlight(places.candidates(), Highlight::OneOf);
    let certain = words.on(places);
    narrator
        .say(format!(
            "So whichever set goes without the {link}, {certain}. We do not know which, and we do not need to."
        ))
        .recap(RecapKind::Conclusion, format!("So {certain}."));
    narrator.rule_out(Node { digit, cells: step.eliminate[digit] }.candidates(), |_| vec![places]);
}

fn doubly_linked(narrator: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let board = narrator.board;
    let links = all_digits(pair.restricted);
    narrator.show_cells(pair.a.cells | pair.b.cells);
    narrator
        .say(format!(
            "So the sets are doubly linked, by {links}. Each can do without only one digit, so one set lacks the one \
         and the other set lacks the other. Each must use every other digit that it has."
        ))
        .recap(RecapKind::Conclusion, "Neither set has a digit to spare.");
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
                format!("{} must use its {}.", if only == node(pair.a, only.digit) { 'A' } else { 'B' }, only.digit)
            }
            _ => format!("One of the sets must use its {}.", witnesses[0].digit),
        },
    );
}

pub fn sue_de_coq(narrator: &mut Narrator<'_>, step: &Step, &SueDeCoq { crossing, arms }: &SueDeCoq) {
    let words = narrator.words;
    let board = narrator.board;
    let regions = arms.map(|(region, _)| region);
    let both = words.regions(regions.into_iter().collect());
    let digits = board.marks_of_all(crossing);
    let about = format!(
        "We count cells and digits around the crossing of {both}. The pattern is called Sue de Coq, after the \
         forum name of its finder."
    );
    open_with(narrator, step, &about);
    narrator.letter_set(crossing);
    narrator.show_cells(crossing);
    narrator.shade(regions);
    let cells = words.cells(crossing);
    narrator
        .say(format!("Call {cells} set A. They lie in both {both}, and choose from {}.", all_digits(digits)))
        .recap_at(Some('A'), RecapKind::Plain, format!("{cells}: {}", all_digits(digits)));
    let arm_digits = arms.map(|(_, cells)| board.marks_of_all(cells));
    for (&(region, cells), own) in arms.iter().zip(arm_digits) {
        let letter = narrator.letter_set(cells);
        let name = words.region(region);
        narrator.show_cells(cells);
        narrator.shade([region]);
        narrator
            .say(format!(
                "Call {} set {letter}. It has only {}. A and {letter} both lie in {name}, so together they can use \
             each of those digits only once.",
                words.cells(cells),
                all_digits(own),
            ))
            .recap_at(Some(letter), RecapKind::Plain, format!("{} once each in {name}", all_digits(own)));
    }
    let only_in_a = digits - arm_digits[0] - arm_digits[1];
    let supply: [(DigitSet, &str); 3] =
        [(arm_digits[0], "A and B"), (arm_digits[1], "A and C"), (only_in_a, "A alone")];
    let supply = supply.iter().filter(|(digits, _)| !digits.is_empty());
    let supply = joined(supply.map(|(digits, sets)| format!("{} for {sets}", all_digits(*digits))), "and also");
    let total = number(step.size());
    narrator
        .say(format!(
            "Now count what these cells can be filled with: {supply}. That is {}, each of which can be used once.",
            counted(step.size(), "digit")
        ))
        .recap(RecapKind::Plain, format!("{total} digits, once each"));
    narrator
        .say(format!(
            "And there are {total} cells to fill. If even one of the {total} digits went unused, a cell would stay \
         empty. So every one of them is used."
        ))
        .recap(RecapKind::Conclusion, "So every digit is used.");
    narrator.rule_out_because(
        step.eliminate,
        |target| {
            let used = (0..2).filter_map(|side| {
                let cells = crossing | arms[side].1;
                let is_in_region = (board.layout().cells(regions[side]) - cells).contains(target.cell);
                let uses_it = (arm_digits[side] | only_in_a).contains(target.digit);
                (is_in_region && uses_it)
                    .then(|| Node { digit: target.digit, cells: cells & board.places(target.digit) })
            });
            used.take(1).collect()
        },
        |witnesses| format!("The {} is used.", witnesses[0].digit),
    );
}
