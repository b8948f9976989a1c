//! A cell whose every candidate leads to the same digit: the pivot and its wings, or the stem and its petals.

use super::words::{a_digit, a_name, all_digits, any_digit};
use super::{Highlight, Link, LinkKind, Narrator, RecapKind, Role, cases};
use crate::grid::{Candidate, CellSet};
use crate::step::{Als, Basis, Blossom, Chain, Node, Petal, Step, StrongLink};

/// The most cells that a verdict lists.
const MOST_NAMED: usize = 6;

pub fn xy_wing(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let [first, pivot, last] = chain.links[..] else { unreachable!("an XY-Wing has three cells") };
    let petal = |wing: Node| Petal { link: wing.digit, set: Als::of(narrator.board, wing.cells) };
    let stem = pivot.from.cells.first().expect("a node has a cell");
    let pattern = Blossom { stem, digit: first.from.digit, petals: vec![petal(first.to), petal(last.from)] };
    blossom(narrator, step, &pattern);
}

pub fn blossom(narrator: &mut Narrator<'_>, step: &Step, pattern: &Blossom) {
    let Blossom { stem, digit, ref petals } = *pattern;
    let words = narrator.words;
    let board = narrator.board;
    narrator.skip_link_names();
    narrator.skip_letters();
    let are_wings = step.proof.sets().is_empty();
    let centre = if are_wings { "pivot" } else { "stem" };
    let cells = petals.iter().fold(CellSet::only(stem), |cells, petal| cells | petal.set.cells);
    narrator.set_role(CellSet::only(stem), Role::Start);
    narrator.define_role(Role::Start, format!("the {centre}"));
    narrator.define_role(Role::Pattern, "the wings");
    narrator.define(Highlight::Pattern, if are_wings { "the digits that we use" } else { "the stem's digits" });
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    narrator.set_role(if are_wings { cells } else { CellSet::EMPTY }, Role::Pattern);
    narrator.aim_at(step.eliminate);
    narrator.scene.needed = board.candidates_in(CellSet::only(stem));
    narrator.aside(|narrator| open(narrator, step, pattern, are_wings));
    narrator.scene.tags.clear();
    narrator.scene.needed |= board.candidates_in(if are_wings { cells } else { CellSet::EMPTY });
    let mut links: Vec<Link> = Vec::new();
    for (number, petal) in (1..).zip(petals) {
        if !are_wings {
            let first = narrator.frames.len();
            narrator.introduce_set(petal.set);
            // In the list, it would seem to belong to the case before.
            narrator.frames[first..].iter_mut().for_each(|frame| frame.recaps.clear());
        }
        narrator.aside(|narrator| {
            tell_petal(narrator, step, pattern, petal, number);
            links.extend(&narrator.scene.links);
        });
    }
    if petals.len() < board.marks(stem).len() {
        let own = Node::of(Candidate::new(stem, digit));
        narrator.aside(|narrator| {
            narrator.assume(own, true);
            let losses = narrator.strike(own, step.eliminate);
            narrator
                .say(format!(
                    "The last case: suppose the {centre} itself, {}, is {digit}. Then {losses}.",
                    words.cell(stem)
                ))
                .recap(RecapKind::Plain, format!("Or {}", words.on(own)));
        });
    }
    let places = Node { digit, cells: cells & board.places(digit) };
    if !are_wings {
        narrator.letter_sets();
        narrator.tag(CellSet::only(stem), centre);
        narrator.highlight(places.candidates(), Highlight::OneOf);
        let results: Vec<_> = (1..).zip(petals.iter().map(|petal| petal.set.node(board, digit).candidates())).collect();
        let lead = match places.cells.len() <= MOST_NAMED && petals.len() == board.marks(stem).len() {
            true => format!("One of the cases must hold. {} Each of those", cases::listed(words, &results)),
            false => format!(
                "We have tried every digit of the stem, and each has put {} on a diamond. Any of those",
                a_digit(digit)
            ),
        };
        let petals = petals.iter().map(|petal| petal.set.node(board, digit));
        let own = Node { digit, cells: places.cells & CellSet::only(stem) };
        return narrator.give_verdict(&petals.chain([own]).collect::<Vec<_>>(), step.eliminate, &lead);
    }
    narrator.aside(|narrator| {
        narrator.recall(&links);
        narrator.highlight(places.candidates(), Highlight::OneOf);
        narrator.eliminate(step.eliminate);
        narrator.draw_sight_lines(&[places], step.eliminate);
        narrator.whole = Some(narrator.scene.clone());
    });
    narrator.define_link(LinkKind::Leads, "if true, leads to");
    for petal in petals {
        let choice = Node::of(Candidate::new(stem, petal.link));
        narrator.highlight(choice.candidates(), Highlight::Pattern);
        narrator.join(choice, petal.set.node(board, digit), LinkKind::Leads);
    }
    narrator.highlight(places.candidates(), Highlight::OneOf);
    narrator.define(Highlight::Pattern, "the pivot's two choices");
    let certain = words.on(places);
    narrator
        .say(format!(
            "So whether the pivot is {}, one of the wings becomes {}. We do not know which, but at least {certain}.",
            any_digit(board.marks(stem)),
            a_digit(digit)
        ))
        .recap(RecapKind::Conclusion, format!("So {certain}."));
    narrator.scene.links.clear();
    narrator.scene.fades_the_chain = true;
    narrator.rule_out(step.eliminate, |_| vec![places]);
}

/// One choice of the stem. A wing takes one frame, and a set one for each step.
fn tell_petal(narrator: &mut Narrator<'_>, step: &Step, pattern: &Blossom, petal: &Petal, number: usize) {
    let words = narrator.words;
    let board = narrator.board;
    let choice = Node::of(Candidate::new(pattern.stem, petal.link));
    let lost = petal.set.node(board, petal.link);
    let link = StrongLink { from: lost, to: petal.set.node(board, pattern.digit), basis: Basis::Als(petal.set) };
    narrator.assume(choice, true);
    let drawn = narrator.draw_weak(choice, lost);
    let supposed = words.on(choice);
    let lead = format!("Case {number}: suppose {supposed}. Then {}.", narrator.turned_off(choice, lost, &drawn));
    let on = match narrator.set_letter_of(&link) {
        Some(letter) => {
            narrator
                .say(format!("{lead} Set {letter} has no other place for {}, so it has lost that digit.", petal.link));
            narrator.recap(RecapKind::Supposition, format!("Case {number}: if {supposed}:"));
            narrator.cross(None, &link, "")
        }
        None => {
            let on = narrator.cross(Some(&lead), &link, "");
            narrator.recap(RecapKind::Plain, words.on(on));
            narrator.recap_before(None, RecapKind::Supposition, format!("Case {number}: if {supposed}:"));
            on
        }
    };
    if !step.proof.sets().is_empty() {
        let losses = narrator.strike(on, step.eliminate);
        narrator
            .say(format!("{} {losses}. {}", words.since(on), cases::done(number)))
            .recap(RecapKind::Conclusion, format!("Then {}.", words.none_of(step.eliminate)));
    }
}

fn open(narrator: &mut Narrator<'_>, step: &Step, Blossom { stem, petals, digit }: &Blossom, are_wings: bool) {
    let words = narrator.words;
    let goal = format!("We will rule out {}.", words.targets(step));
    let cell = words.cell(*stem);
    let digits = any_digit(narrator.board.marks(*stem));
    narrator.show_cells(CellSet::only(*stem));
    if !are_wings {
        narrator.define(Highlight::Pattern, "its choices");
        narrator.define_role(Role::Start, "we start here");
        narrator.say(format!(
            "{goal} Start from {cell}, which must be {digits}. We will try each choice, and see that they all reach \
             that goal.",
        ));
        narrator.letter_sets();
        narrator.tag(CellSet::only(*stem), "stem");
        narrator.say(format!(
            "Each choice will force {} into one of the coloured sets of cells. Players picture {cell} as a stem, and \
             the sets as its petals: {}.",
            a_digit(*digit),
            a_name(step.technique.name()),
        ));
        return;
    }
    narrator.tag(CellSet::only(*stem), "pivot");
    narrator.say(format!(
        "{goal} Start from {cell}, which must be {digits}. It is called the pivot of this {}.",
        step.technique
    ));
    let wings = petals.iter().fold(CellSet::EMPTY, |cells, petal| cells | petal.set.cells);
    narrator.show_cells(wings);
    narrator.tag(wings, "wing");
    narrator.shade(wings.iter().filter_map(|wing| words.shared_region([wing, *stem].into_iter().collect())));
    let wing = |petal: &Petal| {
        let shared = words.shared_region(petal.set.cells | CellSet::only(*stem)).map(|region| words.region(region));
        let digits = all_digits(petal.set.digits);
        format!(
            "{} shares {} with the pivot, and has only {digits}.",
            words.cells(petal.set.cells),
            shared.unwrap_or_default()
        )
    };
    narrator.say(format!("Two more cells are its wings. {}", petals.iter().map(wing).collect::<Vec<_>>().join(" "),));
}
