//! Why a BUG cannot have one solution: the candidates that a solution leaves over would be a second.

use super::words::{all_digits, joined};
use super::{Highlight, Narrator, RecapKind, Shade};
use crate::grid::{CandidateSet, CellSet, Layout, Region};

/// The open cells of a region that makes a good example. Two would look like a mere pair.
const PLAINEST: usize = 3;

/// The least is the best.
const fn plainness(open_cells: usize) -> (bool, usize) {
    (open_cells < PLAINEST, open_cells)
}

fn plainest_column(layout: &Layout, deadly: CandidateSet) -> Region {
    let open = |region: Region| (layout.cells(region) & deadly.cells()).len();
    let columns = (0..9).map(Region::column).filter(|&column| open(column) > 0);
    columns.min_by_key(|&column| plainness(open(column))).expect("a BUG has open cells")
}

/// Two opposite ways to fill the open cells of a region, from their pairs of candidates.
fn fillings(layout: &Layout, pairs: CandidateSet) -> [CandidateSet; 2] {
    let mut ways = [CandidateSet::EMPTY; 2];
    let seen = |way: CandidateSet| way.iter().fold(CandidateSet::EMPTY, |all, one| all | layout.seen_by(one)) & pairs;
    while let Some(unreached) = (pairs - ways[0] - ways[1]).first() {
        let grown = [ways[0] | seen(ways[1]), ways[1] | seen(ways[0])];
        ways = if grown == ways { [ways[0] | CandidateSet::only(unreached), ways[1]] } else { grown };
    }
    ways
}

/// `3, 3, 4, 4, 8 and 8`.
fn listed(pairs: CandidateSet) -> String {
    joined(pairs.digits().iter().flat_map(|digit| pairs[digit].iter().map(move |_| digit)), "and")
}

/// Counts in one column that a solution leaves each missing digit over once, and then goes on to the whole grid.
pub fn show_leftovers(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let close_in_on = |narrator: &mut Narrator<'_>, region: Region| {
        let pairs = *deadly & CandidateSet::in_cells(layout.cells(region));
        (narrator.scene.hides_the_rest, narrator.scene.is_a_close_up) = (true, true);
        narrator.scene.needed = pairs;
        narrator.highlight(pairs, Highlight::Pattern);
        narrator.define(Highlight::Pattern, "each digit twice");
        narrator.shade([region]);
        pairs
    };
    // With its extras gone, such a cell is like any other.
    narrator.scene.roles.clear();
    narrator.scene.highlights.clear();
    narrator.scene.rubbed_out = extras;
    narrator.scene.needed = *deadly;
    let column = plainest_column(layout, *deadly);
    let name = words.region(column);
    let [used, left] = fillings(layout, *deadly & CandidateSet::in_cells(layout.cells(column)));
    narrator.aside(|narrator| {
        let one = used.first().expect("the column has an open cell");
        let own = CandidateSet::in_cells(CellSet::only(one.cell));
        paint(narrator, [used & own, left & own]);
        narrator.say(format!(
            "In each empty cell, the puzzle's solution then uses one of the two candidates. The other is left over. \
             In {}, it might use the {} and leave the {}. We will show that the leftovers would be a second solution.",
            words.cell(one.cell),
            one.digit,
            all_digits((left & own).digits())
        ));
    });
    narrator.aside(|narrator| {
        let pairs = close_in_on(narrator, column);
        let digits = pairs.digits();
        let one_of_each = joined(digits.iter().map(|digit| format!("one {digit}")), "and");

        narrator
            .say(format!(
                "Take {name}, which is missing {}. Each of those has two places, so the column's candidates are {}.",
                all_digits(digits),
                listed(pairs)
            ))
            .recap(RecapKind::Plain, format!("{name} has {}", listed(pairs)));
        narrator.define(Highlight::Pattern, "the others");
        paint(narrator, [used, CandidateSet::EMPTY]);
        narrator.shade([column]);
        narrator
            .say(format!(
                "To fill {name}, the solution uses {}. For example, it might use the orange ones.",
                one_of_each
            ))
            .recap(RecapKind::Plain, format!("A solution uses {}", all_digits(digits)));
        paint(narrator, [used, left]);
        narrator.shade([column]);
        narrator
            .say(format!(
                "Whichever it uses, {} are left over (blue), in different cells. So the leftovers would fill {name} \
                 correctly too.",
                one_of_each
            ))
            .recap(RecapKind::Plain, format!("That leaves {} again", all_digits(digits)));
    });
    if let Some((region, ways)) = second_example(layout, *deadly, column, [used, left]) {
        narrator.aside(|narrator| {
            let pairs = close_in_on(narrator, region);
            paint(narrator, ways);
            narrator.say(format!(
                "Nothing is special about {name}. For instance, {} has the candidates {}. Again the solution uses one \
                 of each (orange, say), and so one of each is left over (blue).",
                words.region(region),
                listed(pairs)
            ));
        });
    }
    paint(narrator, [used, left]);
    narrator.shade([column]);
    narrator
        .say(
            "The colours are only samples. Every row, column and box has its missing digits twice, so its leftovers \
             fill it correctly too. Writing the leftover in every empty cell gives a second solution.",
        )
        .recap(RecapKind::Plain, "So there is a second solution");
}

/// What a solution uses, and what it leaves over.
fn paint(narrator: &mut Narrator<'_>, ways: [CandidateSet; 2]) {
    for (way, (shade, meaning)) in ways.into_iter().zip([(Shade::Orange, "used"), (Shade::Blue, "left over")]) {
        narrator.highlight(way, Highlight::Shade(shade));
        narrator.define(Highlight::Shade(shade), meaning);
    }
}

/// A box or a row with other cells than the column, and a filling of it that goes with the column's.
fn second_example(
    layout: &Layout,
    deadly: CandidateSet,
    column: Region,
    first: [CandidateSet; 2],
) -> Option<(Region, [CandidateSet; 2])> {
    let open = |region: Region| layout.cells(region) & deadly.cells();
    let regions = (0..9).map(Region::block).chain((0..9).map(Region::row));
    let regions = regions.filter(|&region| !open(region).is_empty() && !open(region).intersects(open(column)));
    let examples = regions.flat_map(|region| {
        let [a, b] = fillings(layout, deadly & CandidateSet::in_cells(open(region)));
        [(region, [a, b]), (region, [b, a])]
    });
    let agrees = |(_, ways): &(Region, [CandidateSet; 2])| {
        ways.iter().zip(first).all(|(way, earlier)| way.iter().all(|one| !earlier.intersects(&layout.seen_by(one))))
    };
    examples.filter(agrees).min_by_key(|&(region, _)| plainness(open(region).len()))
}
