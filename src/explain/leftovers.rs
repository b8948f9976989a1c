//! Why a BUG cannot have one solution: the candidates that a solution leaves over would be a second.

use super::words::all_digits;
use super::{Highlight, Narrator, RecapKind, Shade};
use crate::grid::{Candidate, CandidateSet, CellSet, Layout, Region};
use crate::sort;

/// The candidates of a box that makes a good example.
const PLAINEST: usize = 8;
const PAINTS: [(Shade, &str); 2] = [(Shade::Orange, "used"), (Shade::Blue, "left over")];

/// Part of an imagined solution. The grid has no such solution, so an example fits only so many regions.
struct Example {
    /// A row and a column, the one with fewer open cells first.
    lines: [Region; 2],
    block: Option<Region>,
    /// What it uses, and what it leaves over.
    ways: [CandidateSet; 2],
}

impl Example {
    /// One that breaks no rule, through a cell with an extra candidate if it can.
    fn find(layout: &Layout, deadly: CandidateSet, extras: CandidateSet) -> Self {
        let pairs = |region: Region| deadly & CandidateSet::in_cells(layout.cells(region));
        let mut blocks: Vec<Region> = (0..9).map(Region::block).filter(|&block| !pairs(block).is_empty()).collect();
        sort::by_key(&mut blocks, |&block| pairs(block).len().abs_diff(PLAINEST));
        let mut starts: Vec<Candidate> = deadly.iter().collect();
        sort::by_key(&mut starts, |start| !extras.cells().contains(start.cell));
        let through = |start: Candidate, block: Option<Region>| {
            let mut lines = [Region::row(start.cell.row()), Region::column(start.cell.column())];
            sort::by_key(&mut lines, |&line| pairs(line).len());
            let all = lines.into_iter().chain(block).fold(CandidateSet::EMPTY, |all, region| all | pairs(region));
            Self { lines, block, ways: fillings(layout, all, start) }
        };
        let is_legal =
            |example: &Self| example.ways.iter().all(|way| way.iter().all(|one| !way.intersects(&layout.seen_by(one))));
        let with_a_box = starts.iter().flat_map(|&start| blocks.iter().map(move |&block| (start, Some(block))));
        let tries = with_a_box.chain(starts.iter().map(|&start| (start, None)));
        tries.map(|(start, block)| through(start, block)).find(is_legal).unwrap_or_else(|| {
            // Each line is still right by itself.
            let lines = through(starts[0], None).lines;
            let [first, second] = lines.map(|line| fillings(layout, pairs(line), starts[0]));
            Self { lines, block: None, ways: [0, 1].map(|way| first[way] | second[way]) }
        })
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
pub fn show_leftovers(narrator: &mut Narrator<'_>, deadly: &CandidateSet, extras: CandidateSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let pairs = |region: Region| *deadly & CandidateSet::in_cells(layout.cells(region));
    let Example { lines, block, ways } = Example::find(layout, *deadly, extras);
    let paint = |narrator: &mut Narrator<'_>, line: Region| {
        narrator.scene.past = extras;
        (narrator.scene.hides_the_rest, narrator.scene.is_a_close_up) = (true, true);
        narrator.scene.needed = pairs(line);
        narrator.shade([line]);
        let ways = ways.map(|way| way & pairs(line));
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
            "Take {first}, which is missing {}. For example, the solution might use the orange candidates there. Then \
             the blue ones are left over.",
            digits
        ));
        let digit = ways[0].first().expect("the line has an open cell").digit;
        let [used, left] = ways.map(|way| words.cells(way[digit]));
        narrator.shade([lines[0]]);
        narrator.scene.past |= pairs(lines[0]) - CandidateSet::of_digit(digit, CellSet::ALL);
        narrator.say(format!(
            "The {digit} has two places in {first}. Our example uses one of them, {used}. So exactly one {digit} is \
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
                "{second} is the same. If the solution uses the orange candidates there, then again each missing \
                 digit is left over exactly once (blue)."
            ))
            .recap(RecapKind::Plain, format!("{second}: the leftovers fit too"));
    });
    narrator.aside(|narrator| {
        paint(narrator, block.unwrap_or(lines[1]));
        let named = block.map_or_else(String::new, |block| format!("{}, and for ", words.region(block)));
        narrator
            .say(format!(
                "The same goes for {named}every other row, column and box: of a digit's two places, one is used and \
                 one is left over. So the leftovers of the whole grid would break no rule. They would be a second \
                 solution."
            ))
            .recap(RecapKind::Conclusion, "So one solution would mean two.");
    });
}
