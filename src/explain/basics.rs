//! Singles, locked candidates and subsets.

use super::title::eliminations;
use super::words::{a_digit, all_digits, any_digit, by_count, capitalised, counted, number};
use super::{Highlight, LinkKind, Narrator, Role};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Region};
use crate::step::{Node, Step, Subset, Truth};

pub fn single(t: &mut Narrator<'_>, step: &Step, truth: Truth) {
    let Some(placed) = step.place.first() else { return };
    let (words, Candidate { cell, digit }) = (t.words, placed);
    let text = match truth {
        Truth::Cell(_) => {
            other_digits_are_gone(t, placed);
            format!("That leaves only {digit}, so {} is {digit}.", words.cell(cell))
        }
        Truth::Region(region, _) => {
            let others = (t.board.layout().cells(region) & t.board.open()).without(cell);
            let (name, cell) = (words.region(region), words.cell(cell));
            t.shade([region]);
            if others.is_empty() {
                format!("{name} has just one empty cell, and just one digit is missing from it. So {cell} is {digit}.")
            } else {
                t.say(format!(
                    "{name} must have {} somewhere. It has {}: try each in turn.",
                    a_digit(digit),
                    counted(others.len() + 1, "empty cell")
                ));
                other_places_are_gone(t, region, digit, others);
                t.shade([region]);
                format!("That leaves one place for {digit} in {name}, so {cell} is {digit}.")
            }
        }
    };
    t.place(step.place);
    t.say(text);
}

fn holders(t: &Narrator<'_>, among: CellSet, is_wanted: impl Fn(Digit) -> bool) -> CellSet {
    among.iter().filter(|&cell| t.board.value(cell).is_some_and(&is_wanted)).collect()
}

fn other_digits_are_gone(t: &mut Narrator<'_>, Candidate { cell, digit }: Candidate) {
    let (words, layout) = (t.words, t.board.layout());
    let (mut left, mut clauses) = (DigitSet::ALL.without(digit), Vec::new());
    t.set_role(CellSet::only(cell), Role::Start);
    for region in layout.regions_of(cell).iter() {
        let filled = holders(t, layout.cells(region), |value| left.contains(value));
        let digits: DigitSet = filled.iter().filter_map(|cell| t.board.value(cell)).collect();
        if !digits.is_empty() {
            clauses.push(format!("{} has {}", words.region(region), all_digits(digits)));
            t.set_role(filled, Role::Pattern);
            t.shade([region]);
            left -= digits;
        }
    }
    if !left.is_empty() {
        clauses.push(format!("{} {} been ruled out already", all_digits(left), by_count(left.len(), "has", "have")));
    }
    t.say(format!("Which digits can {} still be? {}.", words.cell(cell), capitalised(&clauses.join("; "))));
}

fn other_places_are_gone(t: &mut Narrator<'_>, region: Region, digit: Digit, mut left: CellSet) {
    let (words, layout) = (t.words, t.board.layout());
    let placed = holders(t, CellSet::ALL, |value| value == digit);
    let reach = |cell: Cell, left: CellSet| (layout.peers(cell) & left).len();
    let mut clauses = Vec::new();
    while let Some(blocker) = placed.iter().filter(|&cell| reach(cell, left) > 0).max_by_key(|&cell| reach(cell, left))
    {
        let blocked = layout.peers(blocker) & left;
        clauses.push(format!("The {digit} in {} rules out {}.", words.cell(blocker), words.cells(blocked)));
        t.set_role(CellSet::only(blocker), Role::Pattern);
        t.shade(blocked.iter().filter_map(|cell| words.shared_region([cell, blocker].into_iter().collect())));
        left -= blocked;
    }
    if !left.is_empty() {
        clauses.push(format!("{digit} has already been removed from {}.", words.cells(left)));
    }
    t.shade([region]);
    t.say(clauses.join(" "));
}

pub fn locked(t: &mut Narrator<'_>, step: &Step, region: Region, digit: Digit) {
    let words = t.words;
    let places = Node { digit, cells: t.board.places_in(region, digit) };
    let targets = Node { digit, cells: step.eliminate[digit] };
    t.highlight(places.candidates(), Highlight::Pattern);
    t.set_role(places.cells, Role::Pattern);
    t.shade([region]);
    t.say(format!(
        "{} must have {}, and its only places for one are {}.",
        words.region(region),
        a_digit(digit),
        words.cells(places.cells)
    ))
    .recap(None, format!("{}: {}", words.region(region), words.on(places)));
    for (index, place) in places.candidates().iter().map(Node::of).enumerate() {
        t.aside(|t| {
            t.turn(place, true);
            t.turn(targets, false);
            t.join(place, targets, LinkKind::Sight);
            let line = words.shared_region(place.cells | targets.cells);
            t.shade(line);
            let through = line.map(|line| format!(" {}", words.through(line))).unwrap_or_default();
            let instead = if index == 0 { "" } else { " instead that" };
            t.say(format!(
                "Suppose{instead} {}. It sees {}{through}, so {}.",
                words.on(place),
                words.cells(targets.cells),
                words.off(targets)
            ));
        });
    }
    t.rule_out(
        step.eliminate,
        |_| format!("One of those is the {digit} of {}", words.region(region)),
        |_| vec![places],
    );
}

fn present(t: &mut Narrator<'_>, subset: &Subset) -> CandidateSet {
    let members = subset.digits.iter().map(|digit| CandidateSet::of_digit(digit, subset.cells));
    let members = members.fold(CandidateSet::EMPTY, |all, more| all | more);
    t.highlight(members, Highlight::Pattern);
    t.set_role(subset.cells, Role::Pattern);
    t.shade([subset.region]);
    members
}

pub fn naked_subset(t: &mut Narrator<'_>, step: &Step, subset: &Subset) {
    let (words, board, size) = (t.words, t.board, subset.cells.len());
    let (cells, digits) = (words.cells(subset.cells), all_digits(subset.digits));
    let node = |digit| Node { digit, cells: subset.cells & board.places(digit) };
    present(t, subset);
    t.say(format!(
        "{cells} share {}, so they need {} different digits. Between them they have only {digits}.",
        words.region(subset.region),
        number(size)
    ))
    .recap(None, format!("{cells} hold {digits}"));
    if let Some(target) = step.eliminate.first() {
        t.aside(|t| {
            let (target, lost) = (Node::of(target), node(target.digit));
            t.turn(target, true);
            t.turn(lost, false);
            lost.candidates().iter().for_each(|member| t.join(target, Node::of(member), LinkKind::Sight));
            let left = subset.digits.without(target.digit);
            t.say(format!(
                "Suppose {}. Then {}, and the {} cells are left with only {}: one digit too few. So they need every one of their digits.",
                words.on(target),
                words.off(lost),
                number(size),
                all_digits(left),
            ));
        });
    }
    t.rule_out(step.eliminate, |digit| format!("One of those must be {digit}"), |target| vec![node(target.digit)]);
}

pub fn hidden_subset(t: &mut Narrator<'_>, step: &Step, subset: &Subset) {
    let (words, board, size) = (t.words, t.board, subset.cells.len());
    let (name, cells, digits) = (words.region(subset.region), words.cells(subset.cells), all_digits(subset.digits));
    let members = present(t, subset);
    let homes = subset
        .digits
        .iter()
        .map(|digit| format!("{digit} only in {}", words.any_cell(board.places_in(subset.region, digit))));
    t.say(format!(
        "{name} still needs {digits}, and they fit in few places: {}.",
        homes.collect::<Vec<_>>().join("; ")
    ))
    .recap(None, format!("{digits} fit only in {cells}"));
    if let Some(target) = step.eliminate.first() {
        t.aside(|t| {
            t.turn(Node::of(target), true);
            t.highlight(members & CandidateSet::in_cells(CellSet::only(target.cell)), Highlight::Off);
            t.shade([subset.region]);
            t.say(format!(
                "Suppose {}. Then it cannot be {}, and those {} digits have only {} left: one too few.",
                words.on(Node::of(target)),
                any_digit(subset.digits),
                number(size),
                counted(size - 1, "cell"),
            ));
        });
    }
    t.eliminate(step.eliminate);
    t.shade([subset.region]);
    t.say(format!(
        "So {digits} fill {cells}, with no room for anything else. Remove {}.",
        eliminations(words, step.eliminate)
    ));
}
