//! Patterns of almost locked sets that are argued by counting: two linked sets, and the Sue de Coq.

use super::words::{a_digit, a_name, all_digits, any_digit, by_count, joined, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Scene, Shade, cases};
use crate::grid::{CandidateSet, CellSet, Digit, DigitSet};
use crate::step::{Als, AlsPair, Basis, Node, Step, StrongLink, SueDeCoq, Technique};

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
            format!("We use two sets of cells, A and B. We will show that one of the sets must get {goal}.")
        }
        _ if pair.restricted.is_several() => {
            "We use two sets of cells, A and B, and see which digits they use up.".to_owned()
        }
        _ => format!(
            "We use two sets of cells, A and B, and show that one of the sets gets {goal}. Players call this ALS-XZ. \
             First we look at the sets, and at what ALS means."
        ),
    };
    open_with(narrator, step, &about);
    narrator.aim_at(step.eliminate);
    narrator.introduce_set(pair.a);
    narrator.introduce_set(pair.b);
    narrator.letter_sets();
    for digit in pair.restricted.iter() {
        let in_a = pair.a.node(board, digit);
        let in_b = pair.b.node(board, digit);
        let region = words.shared_region(in_a.cells | in_b.cells);
        narrator.highlight(in_a.candidates() | in_b.candidates(), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("the sets' places for {}", all_digits(pair.restricted)));
        narrator.say(format!(
            "The {digit} ties the two sets together. Set A can have it only in {}, and set B only in {}.",
            words.cells(in_a.cells),
            words.cells(in_b.cells),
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
        Some(link) => step.eliminate.digits().iter().for_each(|digit| singly_linked(narrator, step, pair, link, digit)),
        None => doubly_linked(narrator, step, pair),
    }
    if let Some(link) = pair.restricted.single().filter(|_| step.technique == Technique::AlsXz) {
        narrator.add_if_it_fits(&format!(
            "(In the name, X is the {link} and Z the {}.)",
            any_digit(step.eliminate.digits())
        ));
    }
    if is_a_wing {
        narrator.add_if_it_fits(&format!(
            "(With {} cells in all, this is called {}.)",
            number(cells.len()),
            a_name(step.technique.name())
        ));
    }
}

/// Shows a digit that at most one of the sets can get.
fn show_rivals(narrator: &mut Narrator<'_>, pair: &AlsPair, digit: Digit) {
    let rivals = [pair.a, pair.b].map(|set| set.node(narrator.board, digit));
    for node in rivals {
        narrator.highlight(node.candidates(), Highlight::Pattern);
        narrator.bond(node);
    }
    narrator.join(rivals[0], rivals[1], LinkKind::Weak);
    narrator.define(Highlight::Pattern, format!("the sets' places for {}", all_digits(pair.restricted)));
    narrator.define_link(LinkKind::Weak, Scene::RIVALS);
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
            narrator.say_with_the_rest(&StrongLink { from: lost, to: on, basis: Basis::Als(set) }, &result);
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
    narrator.say(format!(
        "Each set has only one digit to spare, so neither can go without both the {first} and the {second}. So one \
         set loses its {first}, and the other its {second}."
    ));
    narrator.scene.links.clear();
    narrator.scene.highlights.clear();
    let ways = [
        ([first, second], "One way", ""),
        ([second, first], "The other way", "Either way, each set has lost one digit, and must use all its others."),
    ];
    for ([of_a, of_b], name, result) in ways {
        narrator.aside(|narrator| {
            narrator.highlight(
                pair.a.node(board, of_a).candidates() | pair.b.node(board, of_b).candidates(),
                Highlight::Off,
            );
            narrator.define(Highlight::Off, "lost in this way");
            narrator.say(format!("{name}: set A loses its {of_a}, and set B its {of_b}. {result}"));
        });
    }
    narrator.recap(RecapKind::Conclusion, "Neither set has a digit to spare.");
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

pub fn sue_de_coq(narrator: &mut Narrator<'_>, step: &Step, &SueDeCoq { crossing, arms }: &SueDeCoq) {
    let words = narrator.words;
    let board = narrator.board;
    let regions = arms.map(|(region, _)| region);
    let both = words.regions(regions.into_iter().collect());
    let digits = board.marks_of_all(crossing);
    let about = format!("We use three sets of cells in {both}, and count their digits: a pattern named Sue de Coq.");
    open_with(narrator, step, &about);
    narrator.letter_set(crossing);
    narrator.shade(regions);
    narrator
        .say(format!("Set A is {}, in both {both}. Its candidates are {}.", words.cells(crossing), all_digits(digits)))
        .recap(RecapKind::Plain, format!("Set A has {}", all_digits(digits)));
    let arm_digits = arms.map(|(_, cells)| board.marks_of_all(cells));
    let only_in_a = digits - arm_digits[0] - arm_digits[1];
    for (&(region, cells), supply) in arms.iter().zip(arm_digits) {
        let letter = narrator.letter_set(cells);
        narrator.shade([region]);
        narrator
            .say(format!(
                "Set {letter} is {}, in {}. It has only {}.",
                words.cells(cells),
                words.region(region),
                all_digits(supply)
            ))
            .recap(RecapKind::Plain, format!("Set {letter} has {}", all_digits(supply)));
    }
    let total = number(step.size());
    narrator.say(format!(
        "Together the three sets have {total} cells, and just {total} digits to fill them with: {}. We will see that \
         none of those digits can be used twice.",
        all_digits(digits | arm_digits[0] | arm_digits[1])
    ));
    let paint = |narrator: &mut Narrator<'_>, digits: DigitSet, cells: CellSet, shade: Shade| {
        narrator.scene.past = narrator.scene.highlights.keys().copied().collect();
        digits
            .iter()
            .for_each(|digit| narrator.highlight(CandidateSet::of_digit(digit, cells), Highlight::Shade(shade)));
        narrator.define(Highlight::Shade(shade), format!("the {}: once at most", all_digits(digits)));
    };
    for ((&(region, cells), supply), shade) in arms.iter().zip(arm_digits).zip([Shade::Orange, Shade::Blue]) {
        let name = words.region(region);
        paint(narrator, supply, crossing | cells, shade);
        narrator.shade([region]);
        narrator
            .say(format!(
                "In our {total} cells, every {} ({}) lies in {name}. As {name} can hold a digit only once, our cells \
                 can use each of these once at most.",
                all_digits(supply),
                shade.name()
            ))
            .recap(RecapKind::Plain, format!("{}: once at most", all_digits(supply)));
    }
    if !only_in_a.is_empty() {
        paint(narrator, only_in_a, crossing, Shade::Pink);
        narrator.shade(regions);
        narrator
            .say(format!(
                "That leaves the {} (pink), which only set A has. Set A lies in both {both}, so {} too can be used \
                 once at most.",
                all_digits(only_in_a),
                by_count(only_in_a.len(), "that digit", "each of those digits")
            ))
            .recap(RecapKind::Plain, format!("{}: once at most", all_digits(only_in_a)));
    }
    narrator.scene.past = CandidateSet::EMPTY;
    narrator
        .say(format!(
            "So we have {total} cells to fill, and {total} digits that can each be used once at most: {}. Leave one \
             out, and a cell would stay empty. So the sets must use every one of them.",
            all_digits(digits | arm_digits[0] | arm_digits[1])
        ))
        .recap(RecapKind::Conclusion, format!("So all {total} digits are used."));

    let paints = narrator.scene.highlights.clone();
    narrator.scene.meanings.values_mut().for_each(|meaning| *meaning = "in the sets".to_owned());
    let mut left = step.eliminate;
    for ((region, cells), own) in arms.into_iter().zip(arm_digits) {
        let used = own | only_in_a;
        let outside = board.layout().cells(region) - crossing - cells;
        let targets: CandidateSet =
            left.iter().filter(|target| outside.contains(target.cell) && used.contains(target.digit)).collect();
        if targets.is_empty() {
            continue;
        }
        left -= targets;
        let used = targets.digits();
        let name = words.region(region);
        narrator.scene.highlights.retain(|_, mark| *mark == Highlight::Eliminated);
        narrator.scene.past = narrator.scene.highlighted(Highlight::Eliminated);
        narrator.scene.highlights.extend(paints.iter().filter(|(one, _)| used.contains(one.digit)));
        narrator.eliminate(targets);
        narrator.shade([region]);
        narrator
            .say(format!(
                "As the sets use all {total} digits, they hold {}. Their {} all lie in {name}, so no cell of {name} \
                 outside the sets can be {}. {}",
                joined(used.iter().map(a_digit), "and"),
                joined(used.iter().map(|digit| format!("{digit}s")), "and"),
                any_digit(used),
                words.orders(targets)
            ))
            .recap(RecapKind::Conclusion, format!("So no other {} in {name}.", any_digit(used)));
    }
}
