//! Uniqueness steps: the two solutions that would otherwise exist, and what avoiding them forces.

use super::title::eliminations;
use super::words::{all_digits, any_digit, by_count, counted, number};
use super::{Highlight, Narrator, Role};
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, RegionSet};
use crate::step::{Escape, Node, Rectangle, Step, Subset};

pub fn rectangle(t: &mut Narrator<'_>, step: &Step, rectangle: &Rectangle) {
    let (words, board) = (t.words, t.board);
    let extras = board.candidates_in(rectangle.cells()) - rectangle.deadly();
    two_solutions(t, rectangle);
    t.highlight(extras, Highlight::Extra);
    let ways_out = extras.cells().iter().map(|cell| {
        format!(
            "{} in {}",
            any_digit((extras & CandidateSet::in_cells(CellSet::only(cell))).digits()),
            words.cell(cell)
        )
    });
    t.say(format!(
        "We assume that the puzzle has only one solution. So the four cells are not all {}, and some other candidate in them is true: {}.",
        any_digit(rectangle.digits.into_iter().collect()),
        ways_out.collect::<Vec<_>>().join(", or "),
    ))
    .recap(None, "So another candidate is true");
    match rectangle.escape {
        Escape::OneCorner => {
            t.eliminate(step.eliminate);
            t.say(format!(
                "Only {} offers a way out, so it has to take it. Remove {}.",
                words.cells(extras.cells()),
                eliminations(words, step.eliminate)
            ));
        }
        Escape::OneDigit => {
            t.rule_out(
                step.eliminate,
                |digit| format!("One of those must be {digit}"),
                |target| vec![Node { digit: target.digit, cells: extras.cells() }],
            );
        }
        Escape::Subset(subset) => with_subset(t, step, &subset, extras),
        Escape::Confined { digit, regions } | Escape::Hidden { digit, regions } => {
            confined(t, step, rectangle, digit, regions)
        }
    }
}

fn two_solutions(t: &mut Narrator<'_>, rectangle: &Rectangle) {
    let (words, board) = (t.words, t.board);
    let (cells, [a, b]) = (rectangle.cells(), rectangle.digits);

    let placed = cells - board.open();
    let remark = if placed.is_empty() {
        String::new()
    } else {
        format!(" {} were filled in while solving, not given.", words.cells(placed))
    };
    t.set_role(cells, Role::Pattern);
    t.highlight(rectangle.deadly(), Highlight::Pattern);
    t.say(format!("{} form a rectangle, and each region that holds one corner holds exactly two.{remark} Watch the digits {a} and {b}.", words.cells(cells)));
    let digit_at = |index: usize, shift: usize| rectangle.digits[(index + shift) % 2];
    let fits = |index: usize| {
        let (cell, digit) = (rectangle.corners[index], digit_at(index, 0));
        board.marks(cell).contains(digit) || board.value(cell) == Some(digit)
    };
    let possible = usize::from(!(0..4).all(fits));
    let [even, odd] =
        [0, 1].map(|start| words.cells([rectangle.corners[start], rectangle.corners[start + 2]].into_iter().collect()));
    t.aside(|t| {
        let fill = |t: &mut Narrator<'_>, shift| t.scene.what_if = (0..4).map(|index| (rectangle.corners[index], digit_at(index, shift))).collect();
        fill(t, possible);
        t.say(format!("Suppose the solution had only those two digits there: say {} in {even}, and {} in {odd}.", digit_at(0, possible), digit_at(1, possible)));
        fill(t, possible + 1);
        t.say(format!("Now swap them. Every region still has one {a} and one {b}, and no given has changed. That would be a second solution."))
            .recap(None, format!("Only {a} and {b}: two solutions"));
    });
}

fn with_subset(t: &mut Narrator<'_>, step: &Step, subset: &Subset, extras: CandidateSet) {
    let (words, board, count) = (t.words, t.board, subset.cells.len() + 1);
    t.shade([subset.region]);
    t.say(format!(
        "So {} is {}. Both are in {}, where we can count them as one cell with just those candidates.",
        words.any_cell(extras.cells()),
        any_digit(extras.digits()),
        words.region(subset.region),
    ));
    t.set_role(subset.cells, Role::Set(0));
    t.highlight(board.candidates_in(subset.cells), Highlight::Pattern);
    t.shade([subset.region]);
    t.say(format!(
        "With {}, that makes {} with only {} digits, {}: a naked subset, which uses them all up.",
        words.cells(subset.cells),
        counted(count, "cell"),
        number(count),
        all_digits(subset.digits),
    ));
    let members = extras | board.candidates_in(subset.cells);
    t.rule_out(
        step.eliminate,
        |digit| format!("One of those must be {digit}"),
        |target| vec![Node { digit: target.digit, cells: members[target.digit] }],
    );
}

/// Any of the targets would force the rest of the deadly pattern.
fn confined(t: &mut Narrator<'_>, step: &Step, rectangle: &Rectangle, digit: Digit, regions: RegionSet) {
    let (words, board) = (t.words, t.board);
    let places = regions.iter().map(|region| {
        format!(
            "{} can have its {digit} only in {}",
            words.region(region),
            words.any_cell(board.places_in(region, digit))
        )
    });
    t.shade(regions.iter());
    t.say(format!("Also, {}.", places.collect::<Vec<_>>().join(", and ")))
        .recap(None, format!("{digit} stays inside the rectangle"));
    for target in step.eliminate.iter() {
        let Some(start) = rectangle.corners.iter().position(|&corner| corner == target.cell) else { continue };
        let shift = start + usize::from(rectangle.digits[1] == target.digit);
        let filled: CandidateSet = (0..4)
            .map(|index| Candidate::new(rectangle.corners[index], rectangle.digits[(index + shift) % 2]))
            .collect();
        let forced = Node { digit, cells: (filled[digit] & board.layout().cells_of_all(regions)).without(target.cell) };
        let rest = rectangle.cells().without(target.cell) - forced.cells;
        t.aside(|t| {
            t.highlight(filled, Highlight::On);
            t.shade(regions.iter());
            t.say(format!(
                "Suppose {}. Then {} must take {}. {} {} nothing but {} anyway, so no way out is left.",
                words.on(Node::of(target)),
                words.cells(forced.cells),
                if forced.cells.is_several() { format!("the {digit}s") } else { format!("the {digit}") },
                words.cells(rest),
                by_count(rest.len(), "has", "have"),
                all_digits(rectangle.digits.into_iter().collect()),
            ));
        });
    }
    t.eliminate(step.eliminate);
    t.say(format!(
        "That would give the puzzle two solutions, or none. Remove {}.",
        eliminations(words, step.eliminate)
    ));
}

pub fn bug(t: &mut Narrator<'_>, step: &Step, deadly: &CandidateSet) {
    let Some(extra) = step.place.first() else { return };
    let (words, board, Candidate { cell, digit }) = (t.words, t.board, extra);
    let regions = board.layout().regions_of(cell);
    t.set_role(CellSet::only(cell), Role::Start);
    t.set_role(deadly.cells(), Role::Pattern);
    t.say(format!(
        "Every empty cell has two candidates, except {}, which has three: {}.",
        words.cell(cell),
        all_digits(board.marks(cell))
    ));
    t.highlight(CandidateSet::of_digit(digit, board.layout().peers(cell)), Highlight::Pattern);
    t.highlight(step.place, Highlight::Extra);
    t.shade(regions.iter());
    t.say(format!(
        "And each missing digit has exactly two places in each region, except {digit}, which has three in {}.",
        words.regions(regions)
    ));
    t.aside(|t| {
        t.turn(Node::of(extra), false);
        t.say(format!("Suppose {}. Then everything comes in twos: two candidates in each cell, and two places for each digit in each region.", words.off(Node::of(extra))));
        show_swap(t, deadly, extra);
    });
    t.place(step.place);
    t.say(format!(
        "So the puzzle would have two solutions, or none. We assume that it has exactly one, so the supposition is wrong: {} is {}.",
        words.cell(cell),
        digit,
    ));
}

/// Shows, in one region, a way of filling the cells and its opposite.
fn show_swap(t: &mut Narrator<'_>, deadly: &CandidateSet, extra: Candidate) {
    let layout = t.board.layout();
    let Some(region) =
        layout.regions_of(extra.cell).iter().max_by_key(|&region| (layout.cells(region) & deadly.cells()).len())
    else {
        return;
    };
    let mut left = *deadly & CandidateSet::in_cells(layout.cells(region));
    let mut fillings = [CandidateSet::EMPTY; 2];
    let mut next = left.first();
    while let Some(taken) = next {
        let in_cell = left & CandidateSet::in_cells(CellSet::only(taken.cell));
        let other = in_cell - CandidateSet::only(taken);
        fillings[0].insert(taken);
        fillings[1] |= other;
        left -= in_cell;
        next = (left & CandidateSet::of_digit(other.first().unwrap_or(taken).digit, CellSet::ALL))
            .first()
            .or(left.first());
    }
    let name = t.words.region(region);
    let texts = [
        format!("Imagine any solution of that grid. In {name}, it might look like this."),
        format!(
            "Now switch every empty cell of the grid to its other candidate. Each digit moves to its other place, as here in {name}, and that is a solution too."
        ),
    ];
    for (filling, text) in fillings.into_iter().zip(texts) {
        t.scene.what_if = filling.iter().map(|candidate| (candidate.cell, candidate.digit)).collect();
        t.shade([region]);
        t.say(text);
    }
}
