//! Wings and almost locked sets, argued by cases.

use super::links::if_strong;
use super::words::{a_digit, all_digits, counted, joined, number};
use super::{Highlight, LinkKind, Narrator, Role};
use crate::grid::{Candidate, CellSet, Digit, DigitSet};
use crate::step::{Als, AlsPair, Blossom, Chain, Node, Petal, Step, SueDeCoq};

/// Shows the set doing without one digit, and so holding the `wanted` ones. Returns the sentence for that.
fn lock(t: &mut Narrator<'_>, set: Als, name: &str, lost: Digit, wanted: DigitSet) -> String {
    let (words, board) = (t.words, t.board);
    for node in wanted.iter().map(|digit| set.node(board, digit)) {
        t.show(node, true);
        t.join(set.node(board, lost), node, LinkKind::Strong);
    }
    let consequences = match wanted.single() {
        Some(digit) => words.on(set.node(board, digit)),
        None => format!("it holds {}", all_digits(wanted)),
    };
    if set.cells.is_several() {
        format!(
            "{name} is left with {} for its {} cells and needs them all, so {consequences}",
            all_digits(set.digits.without(lost)),
            number(set.cells.len())
        )
    } else {
        format!("that leaves it one candidate, so {consequences}")
    }
}

pub fn xy_wing(t: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let [first, pivot, last] = chain.links[..] else { return };
    let petals =
        [first.to, last.from].map(|wing| Petal { link: wing.digit, set: Als::of(t.board, wing.cells) }).to_vec();
    if let Some(stem) = pivot.from.cells.first() {
        blossom(t, step, &Blossom { stem, digit: first.from.digit, petals });
    }
}

/// Each candidate of the stem is a case. With single cells for petals, this is the pivot and its wings.
pub fn blossom(t: &mut Narrator<'_>, step: &Step, Blossom { stem, digit, petals }: &Blossom) {
    let (words, board, digit) = (t.words, t.board, *digit);
    let are_wings = petals.iter().all(|petal| !petal.set.cells.is_several());
    let (centre, stem_name) = (if are_wings { "pivot" } else { "stem" }, words.cell(*stem));
    t.set_role(CellSet::only(*stem), Role::Start);
    t.highlight(board.candidates_in(CellSet::only(*stem)), Highlight::Pattern);
    t.say(format!(
        "{stem_name} is the {centre}. It must be {}, so we try each in turn.",
        joined(board.marks(*stem).iter(), "or")
    ));
    let (mut witnesses, mut sets) = (Vec::new(), Vec::new());
    for (index, petal) in petals.iter().enumerate() {
        let (choice, lost) = (Node::of(Candidate::new(*stem, petal.link)), petal.set.node(board, petal.link));
        let is_new = !sets.contains(&petal.set);
        sets.extend(is_new.then_some(petal.set));
        let name = if are_wings { words.cells(petal.set.cells) } else { t.present_set(petal.set) };
        t.set_role(petal.set.cells, Role::Pattern);
        t.highlight(board.candidates_in(petal.set.cells), Highlight::Pattern);
        if is_new && !are_wings {
            t.say(format!("{}. It can do without one of them, but not two.", t.describe_set(petal.set, &name)));
        }
        let before = t.scene.clone();
        t.turn(choice, true);
        let (kind, region) = t.draw_weak(choice, lost);
        let through = region.map(|region| format!(" {}", words.through(region))).unwrap_or_default();
        let seen = if are_wings { format!("the wing {name}") } else { format!("every {} of {name}", petal.link) };
        let instead = if index == 0 { "" } else { " instead that" };
        t.say(format!(
            "Suppose{instead} {}. It sees {seen}{through}{}, so {}.",
            words.on(choice),
            if_strong(kind),
            words.off(lost)
        ))
        .recap(Some(kind), format!("If {}, {}", words.on(choice), words.off(lost)));
        let (locked, found) =
            (lock(t, petal.set, &name, petal.link, DigitSet::only(digit)), petal.set.node(board, digit));
        let had = if petal.set.cells.is_several() {
            "Then".to_owned()
        } else {
            format!("{} had only {}.", words.cells(lost.cells), all_digits(petal.set.digits))
        };
        t.say(format!("{had} {locked}.")).recap(Some(LinkKind::Strong), format!("so {}", words.on(found)));
        t.scene.highlights = before.highlights;
        if !are_wings {
            t.scene.links = before.links;
        }
        witnesses.push(found);
    }
    if petals.len() < board.marks(*stem).len() {
        let own = Node::of(Candidate::new(*stem, digit));
        t.aside(|t| {
            t.turn(own, true);
            t.say(format!("The last case: suppose {}. Then the {digit} is in the {centre} itself.", words.on(own)))
                .recap(None, format!("Or {}", words.on(own)));
        });
        witnesses.push(own);
    }
    either_way(t, step, &format!("Whatever the {centre} is"), &witnesses);
}

/// One of the witnesses of each digit is true, so what sees them all goes.
fn either_way(t: &mut Narrator<'_>, step: &Step, opening: &str, witnesses: &[Node]) {
    let digits: DigitSet = witnesses.iter().map(|node| node.digit).collect();
    let places = |digit| Node {
        digit,
        cells: witnesses
            .iter()
            .filter(|node| node.digit == digit)
            .fold(CellSet::EMPTY, |cells, node| cells | node.cells),
    };
    let words = t.words;
    // The cases are over, so nothing is ON any more. Only a wing is simple enough to keep its links.
    let is_wing = t.scene.roles.values().all(|role| !matches!(role, Role::Set(_)));
    if !is_wing {
        t.scene.highlights.clear();
        t.scene.links.clear();
    }
    witnesses.iter().for_each(|node| t.highlight(node.candidates(), Highlight::Pattern));
    let certain = match digits.single() {
        Some(digit) => format!("{} in {}", a_digit(digit), words.any_cell(places(digit).cells)),
        None => format!("{} in one of the sets", joined(digits.iter().map(a_digit), "and")),
    };
    t.say(format!("{opening}, there is {certain}. We do not know where, and we do not need to."))
        .recap(None, format!("So there is {certain}"));
    t.rule_out(step.eliminate, |digit| format!("One of those is {digit}"), |target| vec![places(target.digit)]);
}

pub fn pair(t: &mut Narrator<'_>, step: &Step, pair: &AlsPair) {
    let (words, board) = (t.words, t.board);
    for (number, set) in [(0, pair.a), (1, pair.b)] {
        let name = t.present_set(set);
        t.highlight(board.candidates_in(set.cells), Highlight::Pattern);
        let remark = [
            "With one digit to spare it is almost locked (an ALS): take any digit away, and it needs all the rest.",
            "So it is almost locked too.",
        ];
        t.say(format!("{}. {}", t.describe_set(set, &name), remark[number]))
            .recap(None, format!("{name}: {} in {}", set.digits, words.cells(set.cells)));
    }
    for digit in pair.restricted.iter() {
        let (in_a, in_b) = (pair.a.node(board, digit), pair.b.node(board, digit));
        let region = words.shared_region(in_a.cells | in_b.cells);
        t.shade(region);
        t.join(in_b, in_a, LinkKind::Weak);
        let through = region.map(|region| format!(" {}", words.through(region))).unwrap_or_default();
        t.say(format!(
            "Every {digit} in A ({}) sees every {digit} in B ({}){through}. So at most one of the sets can hold {digit}: it is their restricted common candidate.",
            words.cells(in_a.cells),
            words.cells(in_b.cells),
        ))
        .recap(Some(LinkKind::Weak), format!("A and B cannot both hold {digit}"));
    }
    let concluded = step.eliminate.digits();
    match (pair.restricted.single(), pair.restricted.pair()) {
        (Some(link), _) => {
            two_cases(t, pair, link, [concluded, concluded]);
            let witnesses: Vec<Node> =
                concluded.iter().flat_map(|digit| [pair.a, pair.b].map(|set| set.node(board, digit))).collect();
            either_way(t, step, "In both cases", &witnesses);
        }
        (_, Some((link, other))) => doubly_linked(t, step, pair, link, other),
        _ => {}
    }
}

/// B lacks the restricted digit, or else A does. The set that lacks it holds its `wanted` digits.
fn two_cases(t: &mut Narrator<'_>, pair: &AlsPair, link: Digit, [wanted_in_a, wanted_in_b]: [DigitSet; 2]) {
    let (words, board) = (t.words, t.board);
    let (in_a, in_b) = (pair.a.node(board, link), pair.b.node(board, link));
    t.aside(|t| {
        t.show(in_b, false);
        let locked = lock(t, pair.b, "B", link, wanted_in_b);
        t.say(format!("First case: suppose B has no {link}, that is, {}. {locked}.", words.off(in_b)))
            .recap(Some(LinkKind::Strong), format!("If B lacks {link}, B holds {}", all_digits(wanted_in_b)));
    });
    t.aside(|t| {
        t.show(in_b, true);
        t.draw_weak(in_b, in_a);
        t.say(format!(
            "Second case: suppose B does hold {link}, that is, {}. Then A cannot: {}.",
            words.on(in_b),
            words.off(in_a)
        ));
        let locked = lock(t, pair.a, "A", link, wanted_in_a);
        t.say(format!("{locked}."))
            .recap(Some(LinkKind::Strong), format!("If B holds {link}, A holds {}", all_digits(wanted_in_a)));
    });
}

fn doubly_linked(t: &mut Narrator<'_>, step: &Step, pair: &AlsPair, link: Digit, other: Digit) {
    let (board, layout) = (t.board, t.board.layout());
    two_cases(t, pair, link, [DigitSet::only(other); 2]);
    t.say(format!(
        "In each case one set lacks {link} and takes {other}. The other set then lacks {other}, so it takes {link}. Each has lost its one spare digit, and must hold all its remaining ones."
    ))
    .recap(None, format!("The sets share out {link} and {other}"));
    t.rule_out(
        step.eliminate,
        |digit| format!("One of those is {digit}"),
        |target| {
            let nodes = [pair.a, pair.b].map(|set| set.node(board, target.digit));
            let seen = nodes.into_iter().filter(|node| !node.cells.is_empty() && node.sees(Node::of(target), layout));
            seen.take(if pair.restricted.contains(target.digit) { 2 } else { 1 }).collect()
        },
    );
}

pub fn sue_de_coq(t: &mut Narrator<'_>, step: &Step, SueDeCoq { crossing, arms }: &SueDeCoq) {
    let (words, board, layout) = (t.words, t.board, t.board.layout());
    let (digits, regions) = (board.marks_of_all(*crossing), arms.map(|(region, _)| region));
    t.letter_set(*crossing);
    t.highlight(board.candidates_in(*crossing), Highlight::Pattern);
    t.shade(regions);
    t.say(format!(
        "Set A ({}) lies where {} cross. Its {} choose from {}.",
        words.cells(*crossing),
        words.regions(regions.into_iter().collect()),
        counted(crossing.len(), "cell"),
        all_digits(digits),
    ));
    let arm_digits = arms.map(|(_, cells)| board.marks_of_all(cells));
    for (index, &(region, cells)) in arms.iter().enumerate() {
        let (letter, name, own) = (t.letter_set(cells), words.region(region), all_digits(arm_digits[index]));
        t.highlight(board.candidates_in(cells), Highlight::Pattern);
        t.shade([region]);
        t.say(format!("Set {letter} ({}) has only {own}. It shares {name} with A, so A and {letter} together can use each of those digits just once.", words.cells(cells)))
            .recap(None, format!("A and {letter}: {own} once each"));
    }
    let only_in_a = digits - arm_digits[0] - arm_digits[1];
    let tally = [(arm_digits[0], "A and B"), (arm_digits[1], "A and C"), (only_in_a, "A alone")];
    let tally = tally
        .iter()
        .filter(|(digits, _)| !digits.is_empty())
        .map(|(digits, sets)| format!("{} for {sets}", all_digits(*digits)));
    let total = number(step.size());
    t.say(format!("Now count. There are {total} cells to fill, and just {total} digits to fill them with: {}. None can be spared.", tally.collect::<Vec<_>>().join("; ")))
        .recap(None, format!("{total} cells, {total} digits"));
    t.rule_out(
        step.eliminate,
        |digit| format!("One of those must be {digit}"),
        |target| {
            let uses_it = |index: &usize| {
                layout.cells(regions[*index]).contains(target.cell)
                    && !(*crossing | arms[*index].1).contains(target.cell)
                    && (arm_digits[*index] | only_in_a).contains(target.digit)
            };
            (0..2)
                .find(uses_it)
                .map(|index| Node {
                    digit: target.digit,
                    cells: (*crossing | arms[index].1) & board.places(target.digit),
                })
                .into_iter()
                .collect()
        },
    );
}
