//! Why a BUG cannot have one solution: the candidates that a solution leaves over would be a second.

use super::words::{all_digits, joined};
use super::{Highlight, Narrator, RecapKind, Shade};
use crate::grid::{CandidateSet, Layout, Region};

/// The open cells of a region that makes a good example. Two would look like a mere pair.
const PLAINEST: usize = 3;

/// The plainest of the nine regions of a kind.
fn example(layout: &Layout, deadly: CandidateSet, kind: fn(usize) -> Region) -> Region {
    let open = |region: Region| (layout.cells(region) & deadly.cells()).len();
    let regions = (0..9).map(kind).filter(|&region| open(region) > 0);
    regions.min_by_key(|&region| (open(region) < PLAINEST, open(region))).expect("a BUG has open cells")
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
    narrator.say(
        "Now imagine any solution of this grid. It uses one candidate of each empty cell, and leaves the other over. \
         We will show that the leftovers would make a second solution.",
    );
    let column = example(layout, *deadly, Region::column);
    let name = words.region(column);
    narrator.aside(|narrator| {
        let pairs = close_in_on(narrator, column);
        let digits = pairs.digits();
        let [used, left] = fillings(layout, pairs);
        narrator
            .say(format!(
                "Take {name}, which is missing {}. Each of those has two places, so its candidates are {}.",
                all_digits(digits),
                listed(pairs)
            ))
            .recap(RecapKind::Plain, format!("{name} has {}", listed(pairs)));
        narrator.define(Highlight::Pattern, "the others");
        narrator.highlight(used, Highlight::Shade(Shade::Orange));
        narrator.define(Highlight::Shade(Shade::Orange), "used");
        narrator.shade([column]);
        narrator
            .say(format!(
                "To fill {name}, the solution uses {}. For example, it might use the orange ones.",
                joined(digits.iter().map(|digit| format!("one {digit}")), "and")
            ))
            .recap(RecapKind::Plain, format!("A solution uses {}", all_digits(digits)));
        narrator.highlight(left, Highlight::Shade(Shade::Blue));
        narrator.define(Highlight::Shade(Shade::Blue), "left over");
        narrator.shade([column]);
        narrator
            .say(format!(
                "Whichever it uses, that leaves over the other {} (blue), one in each empty cell. So the leftovers \
                 would fill {name} correctly too.",
                all_digits(digits)
            ))
            .recap(RecapKind::Plain, format!("That leaves {} again", all_digits(digits)));
    });
    narrator.aside(|narrator| {
        let block = example(layout, *deadly, Region::block);
        let pairs = close_in_on(narrator, block);
        narrator.say(format!(
            "Nothing is special about {name}. For instance, {} has {}. Again the solution uses one of each, and so \
             leaves one of each over.",
            words.region(block),
            listed(pairs)
        ));
    });
    narrator.highlight(*deadly, Highlight::Pattern);
    narrator.define(Highlight::Pattern, "each digit twice");
    narrator
        .say(
            "Every row, column and box has each missing digit twice, so its leftovers fill it correctly. So the \
             leftovers of the whole grid break no rule: they are a second solution.",
        )
        .recap(RecapKind::Conclusion, "So one solution would mean two.");
}
