//! The count at the heart of a fish: rows whose places fit in as many columns fill them all, or the other way round.

use super::fish::{kind_of, places, size_name};
use super::words::{Words, a_digit, a_name, capitalised, counted, joined, number};
use super::{Highlight, LinkKind, Narrator, Shade};
use crate::grid::{Candidate, CandidateSet, CellSet, Layout, Region, RegionSet};
use crate::step::{Fish, Node};

/// One way to place the digits, and then why every way is alike. The fins count as false.
pub(super) fn count_out(narrator: &mut Narrator<'_>, fish: &Fish) {
    let words = narrator.words;
    let digit = fish.digit;
    let body = Node { digit, cells: places(narrator, fish, fish.base).cells - fish.fins };
    let [base, cover] = [fish.base, fish.cover].map(|lines| words.regions(lines));
    let kind = kind_of(fish.cover);
    if let [a, b, c, d] = body.cells.iter().collect::<Vec<_>>()[..]
        && fish.base.len() == 2
    {
        let [one, other] = [[a, d], [b, c]].map(|way| words.cells(way.into_iter().collect()));
        return narrator.aside(|narrator| {
            show_opposite_corners(narrator, body);
            narrator.say(format!(
                "The {digit}s of {base} cannot share a {kind}, so they take opposite corners of a rectangle. One way \
                 is {one} (pink), and the other {other} (teal). Either way, {cover} get one each."
            ));
        });
    }
    let all = counted(fish.base.len(), &digit.to_string());
    let layout = narrator.board.layout();
    // Two in one box would make a poor example.
    let ways = [layout.regions().collect(), fish.cover].map(|apart| one_way(layout, fish.base, apart, body.cells));
    let first = ways.into_iter().flatten().next().unwrap_or_default();
    let others = first
        .iter()
        .filter_map(|cell| one_way(layout, fish.base, layout.regions().collect(), body.cells.without(cell)));
    let second = others.min_by_key(|&cells| (cells & first).len());
    let show = |narrator: &mut Narrator<'_>, cells: CellSet, meaning: &str| {
        let example = CandidateSet::of_digit(digit, cells);
        narrator.highlight(example, Highlight::Shade(Shade::Teal));
        narrator.define(Highlight::Shade(Shade::Teal), meaning);
        narrator.scene.past = if example.is_empty() { example } else { body.candidates() - example };
    };
    narrator.aside(|narrator| {
        show(narrator, first, "one way");
        let shown = (!first.is_empty()).then(|| {
            format!("Teal shows one way to place them: {}. That puts one in each of {cover}.", words.cells(first))
        });
        narrator.say(format!(
            "{base} need {} each, and no two of those {digit}s can share a {kind}. {}",
            a_digit(digit),
            shown.unwrap_or_default()
        ));
    });
    narrator.aside(|narrator| {
        show(narrator, second.unwrap_or(first), if second.is_some() { "another way" } else { "one way" });
        let lead = if second.is_some() { "Teal now shows another way." } else { "" };
        narrator.say(format!(
            "{lead} Whichever way we place them, the {all} need {} different {kind}s, and only {cover} are on offer. \
             So each of those {kind}s gets its {digit} from one of our {}s.",
            number(fish.base.len()),
            kind_of(fish.base)
        ));
    });
}

/// A place in each of the base's lines, no two in one of the regions that must stay `apart`.
fn one_way(layout: &Layout, base: RegionSet, apart: RegionSet, places: CellSet) -> Option<CellSet> {
    let Some(line) = base.first() else { return Some(CellSet::EMPTY) };
    (places & layout.cells(line)).iter().find_map(|cell| {
        let left = places - layout.cells_of_all(apart & layout.regions_of(cell));
        Some(one_way(layout, base - RegionSet::only(line), apart, left)? | CellSet::only(cell))
    })
}

/// Where a cover region's digit is, once it has to come from the base.
pub(super) fn takes_one(words: Words<'_>, fish: &Fish, region: Region, places: CellSet) -> String {
    let (name, digit, cells) = (words.region(region), fish.digit, words.any_cell(places));
    let homes = fish.base & words.board.layout().regions_meeting(places);
    if homes == fish.base && homes.len() == 2 {
        return format!(
            "{name} gets its {digit} from {}, so in {cells}",
            joined(homes.iter().map(|line| words.region(line)), "or")
        );
    }
    let lead = format!("{name} gets its {digit} from one of the {}", counted(fish.base.len(), kind_of(fish.base)));
    if homes == fish.base {
        return format!("{lead}, so in {cells}");
    }
    format!("{lead}. Of those, only {} can put it there, so it is in {cells}", words.regions(homes),)
}

/// `Three rows whose places fit in three columns are called a Swordfish.`
pub(super) fn definition(fish: &Fish) -> String {
    let [base, cover] = [fish.base, fish.cover].map(|lines| counted(lines.len(), kind_of(lines)));
    capitalised(&format!("{base} whose places fit in {cover} are called {}.", a_name(size_name(fish))))
}

/// Colours the two pairs of an X-Wing's four corners.
pub(super) fn show_opposite_corners(narrator: &mut Narrator<'_>, body: Node) {
    let [a, b, c, d] = body.candidates().iter().collect::<Vec<Candidate>>()[..] else { return };
    for (way, shade, meaning) in [([a, d], Shade::Pink, "one way"), ([b, c], Shade::Teal, "the other way")] {
        narrator.highlight(way.into_iter().collect(), Highlight::Shade(shade));
        narrator.define(Highlight::Shade(shade), meaning);
        narrator.draw(way[0], way[1], LinkKind::Pair);
    }
}
