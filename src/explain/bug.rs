//! A BUG: a grid with two candidates in every cell, which cannot have just one solution.

use super::words::{all_digits, by_count, counted, number};
use super::{Highlight, Narrator, RecapKind, Role, Shade};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Layout, Region};
use crate::sort;
use crate::step::{Node, Step};

pub fn plus_one(narrator: &mut Narrator<'_>, step: &Step, deadly: &CandidateSet) {
    let extra = step.place.first().expect("a BUG+1 places a digit");
    let Candidate { cell, digit } = extra;
    let words = narrator.words;
    let layout = narrator.board.layout();
    let regions = layout.regions_of(cell);
    let node = Node::of(extra);
    narrator.show_extras(step.place);
    narrator
        .say(format!("We will show that {}, using the fact that the puzzle has only one solution.", words.on(node)));
    narrator.scene.needed = *deadly;
    narrator.say(format!(
        "Every empty cell has just two candidates, except {}, which has {}.",
        words.cell(cell),
        all_digits(narrator.board.marks(cell)),
    ));
    narrator.scene.needed = CandidateSet::EMPTY;
    narrator.aside(|narrator| show_two_places(narrator, deadly, extra));
    narrator.aside(|narrator| {
        narrator.scene.needed = narrator.board.candidates_in(layout.peers(cell));
        narrator.highlight(CandidateSet::of_digit(digit, layout.peers(cell)), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
        narrator.highlight(step.place, Highlight::Extra);
        narrator.define(Highlight::Extra, format!("the extra {digit}"));
        narrator.shade(regions.iter());
        narrator.say(format!(
            "The one exception is the {digit}. It has three places in {}, and likewise in {}. One of the three is \
             always {}, so we call the {digit} there extra.",
            words.regions(regions.first().into_iter().collect()),
            words.regions(regions.iter().skip(1).collect()),
            words.cell(cell),
        ));
    });
    narrator.aside(|narrator| {
        narrator.define(Highlight::Off, "supposed false");
        narrator.scene.needed = *deadly;
        narrator.suppose(node, false, format!("Suppose {}. Then {TWO_OF_EACH}.", words.off(node)));
        show_leftovers(narrator, deadly, step.place);
    });
    narrator.place(step.place);
    narrator
        .say(format!(
            "But our puzzle has exactly one solution. So it was wrong to suppose that {}. Therefore {}.",
            words.off(node),
            words.on(node)
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.on(node)));
    narrator.add_if_it_fits(&name(1));
}

/// What the title means.
pub fn name(extras: usize) -> String {
    format!(
        "(BUG+{extras} is players' name for a grid of two-candidate cells, plus {}.)",
        counted(extras, "extra candidate")
    )
}

/// So many candidates have a frame on why they are extra.
const MOST_SHOWN: usize = 4;
/// The candidates of a box that makes a good example.
const PLAINEST: usize = 8;
const PAINTS: [(Shade, &str); 2] = [(Shade::Orange, "used"), (Shade::Blue, "left over")];
const TWO_OF_EACH: &str =
    "every empty cell has two candidates, and in every row, column and box each missing digit has just two places";

/// Why one of several extra candidates is true.
pub fn introduce(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    narrator.show_extras(extras);
    // The goal would outshine the candidates that are counted.
    narrator.scene.targets = CandidateSet::EMPTY;
    narrator.scene.roles.retain(|_, role| *role != Role::Target);
    narrator.aside(|narrator| {
        narrator.scene.needed = *deadly;
        narrator.say(format!("Every empty cell has just two candidates, except {}.", words.cells(extras.cells())));
    });
    narrator.define(Highlight::Extra, "an extra candidate");
    let count = extras.len();
    extras.first().into_iter().for_each(|extra| narrator.aside(|narrator| show_two_places(narrator, deadly, extra)));
    let examples: Vec<_> =
        extras.iter().filter_map(|extra| example(narrator.board, extras, extra)).take(MOST_SHOWN).collect();
    for (index, &(extra, region)) in examples.iter().enumerate() {
        narrator.aside(|narrator| show_extra(narrator, extra, region, if index == 0 { "But" } else { "Likewise," }));
    }
    let known: CandidateSet = examples.iter().map(|&(extra, _)| extra).collect();
    if let Some(last) = (extras - known).first().filter(|_| (extras - known).len() == 1 && !known.is_empty()) {
        narrator.aside(|narrator| show_last_extra(narrator, known, last));
    }
    narrator.aside(|narrator| {
        narrator.scene.needed = *deadly;
        narrator.highlight(extras, Highlight::Extra);
        let are = by_count(count, "only extra candidate is", "extra candidates are");
        narrator.say(format!(
            "In all, the {are} {}. Without {}, no row, column or box has more than two places for any digit.",
            words.candidates(extras),
            by_count(count, "that one", "those")
        ));
    });
    narrator.highlight(extras, Highlight::Off);
    narrator.define(Highlight::Off, "supposed false");
    narrator.scene.needed = *deadly;
    narrator.say(format!(
        "Suppose {}. Then {TWO_OF_EACH}.",
        by_count(count, "it is false", "all the extra candidates are false")
    ));
    narrator.recap(RecapKind::Supposition, "If no extra candidate is true:");
    narrator.scene.premise = Some("no extra candidate is true".to_owned());
    show_leftovers(narrator, deadly, extras);
}

/// Shows a digit that has no extra place, beside an extra candidate.
fn show_two_places(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extra: Candidate) {
    let words = narrator.words;
    let board = narrator.board;
    let own = (*deadly & CandidateSet::in_cells(CellSet::only(extra.cell))).digits();
    let mut pairs =
        board.layout().regions_of(extra.cell).iter().flat_map(|region| own.iter().map(move |digit| (region, digit)));
    let Some((region, digit)) = pairs.find(|&(region, digit)| board.places_in(region, digit).len() == 2) else {
        return;
    };
    let places = board.places_in(region, digit);
    narrator.highlight(CandidateSet::of_digit(digit, places), Highlight::Pattern);
    narrator.define(Highlight::Pattern, format!("place for {digit}"));
    narrator.scene.needed = *deadly;
    narrator.shade([region]);
    narrator.say(format!(
        "Now count the places for each missing digit, in each row, column and box. Nearly always there are just two. \
         For example, the {digit} of {} can only go in {}.",
        words.region(region),
        words.any_cell(places),
    ));
}

/// A region in which this is the digit's only place in a cell with more than two candidates.
fn example(board: &Board, extras: CandidateSet, extra: Candidate) -> Option<(Candidate, Region)> {
    let layout = board.layout();
    let is_plain = |&region: &Region| (board.places_in(region, extra.digit) & extras.cells()).len() == 1;
    let regions = layout.regions_of(extra.cell).iter().filter(is_plain);
    Some((extra, regions.min_by_key(|&region| (layout.cells(region) & board.open()).len())?))
}

fn show_extra(narrator: &mut Narrator<'_>, extra: Candidate, region: Region, lead: &str) {
    let words = narrator.words;
    let Candidate { cell, digit } = extra;
    let places = narrator.board.places_in(region, digit);
    narrator.highlight(CandidateSet::of_digit(digit, places), Highlight::Pattern);
    narrator.highlight(CandidateSet::only(extra), Highlight::Extra);
    narrator.define(Highlight::Pattern, format!("the other places for {digit}"));
    narrator.shade([region]);
    narrator.scene.needed = narrator.board.candidates_in(narrator.board.layout().cells(region));
    narrator.say(format!(
        "{lead} {} has {} places for {digit}. One of them is in {}, which has more than two candidates. We call that \
         {digit} extra: without it, {0} would have two places for {digit}, as usual.",
        words.region(region),
        number(places.len()),
        words.cell(cell),
    ));
}

/// An extra candidate that shows only once the others are set aside.
fn show_last_extra(narrator: &mut Narrator<'_>, known: CandidateSet, Candidate { cell, digit }: Candidate) {
    let words = narrator.words;
    let row = Region::row(cell.row());
    let places = CandidateSet::of_digit(digit, narrator.board.places_in(row, digit)) - known;
    narrator.highlight(known, Highlight::Off);
    narrator.define(Highlight::Off, "set aside");
    narrator.highlight(places, Highlight::Pattern);
    narrator.highlight(CandidateSet::only(Candidate { cell, digit }), Highlight::Extra);
    narrator.define(Highlight::Pattern, format!("place for {digit}"));
    narrator.shade([row]);
    narrator.scene.needed = narrator.board.candidates_in(narrator.board.layout().cells(row));
    narrator.say(format!(
        "Now set aside what we have called extra. {0} still has three candidates, and {1} still has three places for \
         {digit}. So the {digit} in {0} is extra too.",
        words.cell(cell),
        words.region(row),
    ));
}

impl Narrator<'_> {
    /// Marks the cells that keep the grid from being a BUG.
    pub(super) fn show_extras(&mut self, extras: CandidateSet) {
        self.set_role(extras.cells(), Role::Deadly);
        self.define_role(Role::Deadly, "over two candidates");
    }
}

/// Two opposite ways to fill the open cells of a region, from their pairs of candidates. The first takes `start`.
fn fillings(layout: &Layout, pairs: CandidateSet, start: Candidate) -> [CandidateSet; 2] {
    let mut ways = [CandidateSet::only(start), CandidateSet::EMPTY];
    let seen = |way: CandidateSet| way.iter().fold(CandidateSet::EMPTY, |all, one| all | layout.seen_by(one)) & pairs;
    while let Some(unreached) = (pairs - ways[0] - ways[1]).first() {
        let grown = [ways[0] | seen(ways[1]), ways[1] | seen(ways[0])];
        ways = if grown == ways { [ways[0] | CandidateSet::only(unreached), ways[1]] } else { grown };
    }
    ways
}

/// Shows, in the row and the column of one cell, that the candidates which a solution leaves over are one too.
fn show_leftovers(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let start = (*deadly & CandidateSet::in_cells(extras.cells())).first().expect("a cell with an extra has a pair");
    let pairs = |region: Region| *deadly & CandidateSet::in_cells(layout.cells(region));
    // They share one cell, so their examples agree. The grid has no such solution, and a box's might not.
    let mut lines = [Region::row(start.cell.row()), Region::column(start.cell.column())];
    sort::by_key(&mut lines, |&line| pairs(line).len());
    let paint = |narrator: &mut Narrator<'_>, line: Region| {
        narrator.scene.highlights.retain(|marked, _| layout.cells(line).contains(marked.cell));
        narrator.scene.past = CandidateSet::EMPTY;
        (narrator.scene.hides_the_rest, narrator.scene.is_a_close_up) = (true, true);
        narrator.scene.needed = pairs(line);
        narrator.shade([line]);
        let ways = fillings(
            layout,
            pairs(line),
            pairs(line).first().filter(|_| !pairs(line).contains(start)).unwrap_or(start),
        );
        for (way, (shade, meaning)) in ways.into_iter().zip(PAINTS) {
            narrator.highlight(way, Highlight::Shade(shade));
            narrator.define(Highlight::Shade(shade), meaning);
        }
        ways
    };
    // With its extras gone, such a cell is like any other.
    narrator.scene.roles.clear();
    narrator.scene.needed = *deadly;
    narrator.say(
        "Now imagine a solution of that grid. In each empty cell, one of the two candidates is used and the other is \
         left over. We will show that those leftovers would be a second solution.",
    );
    let [first, second] = lines.map(|line| words.region(line));
    let digits = all_digits(pairs(lines[0]).digits());
    narrator.aside(|narrator| {
        let ways = paint(narrator, lines[0]);
        narrator.say(format!(
            "Take {first}, which is missing {}. Say that the solution uses the orange candidates there. Then the blue \
             ones are left over.",
            digits
        ));
        let digit = start.digit;
        let [used, left] = ways.map(|way| words.cells(way[digit]));
        narrator.shade([lines[0]]);
        narrator.scene.past |= pairs(lines[0]) - CandidateSet::of_digit(digit, CellSet::ALL);
        narrator.say(format!(
            "The {digit} has two places in {first}. The solution uses one of them, {used}. So exactly one {digit} is \
             left over, in {left}."
        ));
        paint(narrator, lines[0]);
        narrator
            .say(format!(
                "Each missing digit has two places, so each is left over exactly once. So the blue leftovers would \
                 fill {first} correctly too, with {}.",
                digits
            ))
            .recap(RecapKind::Plain, format!("{first}: the leftovers fit too"));
    });
    narrator.aside(|narrator| {
        paint(narrator, lines[1]);
        narrator
            .say(format!(
                "{second} is the same. Say that the solution uses the orange candidates there. Again each missing \
                 digit is left over exactly once (blue)."
            ))
            .recap(RecapKind::Plain, format!("{second}: the leftovers fit too"));
    });
    // An example that met the others might disagree with them.
    let others = layout.cells_of_all(lines.into_iter().collect());
    let blocks = (0..9).map(Region::block).filter(|&block| !pairs(block).is_empty());
    let block = blocks
        .min_by_key(|&block| (pairs(block).cells().intersects(others), pairs(block).len().abs_diff(PLAINEST)))
        .expect("a box has an open cell");
    narrator.aside(|narrator| {
        paint(narrator, block);
        narrator
            .say(format!(
                "The same goes for {}, and for every other row, column and box, as they all have two places for each \
                 digit. So the leftovers would break no rule anywhere. They would be a second solution.",
                words.region(block)
            ))
            .recap(RecapKind::Conclusion, "So one solution would mean two.");
    });
}
