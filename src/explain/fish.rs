//! Fish: some rows need a digit each, and their places fit in as many columns, or the other way round.

use super::finned_fish;
use super::fish_count::{count_out, definition, show_opposite_corners, takes_one};
use super::words::{a_digit, by_count, capitalised};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{CandidateSet, CellSet, Region, RegionSet};
use crate::step::{Fish, Node, Step, Technique};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    narrator.scene.digit = Some(fish.digit);
    narrator.define(Highlight::Pattern, format!("place for {}", fish.digit));
    if fish.is_rows_against_columns() && fish.fins.is_empty() {
        plain(narrator, step, fish)
    } else {
        finned_fish::tell(narrator, step, fish)
    }
}

/// The digit's places in some regions.
pub(super) fn places(narrator: &Narrator<'_>, fish: &Fish, regions: RegionSet) -> Node {
    Node { digit: fish.digit, cells: narrator.board.layout().cells_of_all(regions) & narrator.board.places(fish.digit) }
}

/// The coloured cells of many targets would outshine the fish.
fn aim(narrator: &mut Narrator<'_>, step: &Step) {
    const MOST_COLOURED: usize = 2;
    if step.eliminate.len() > MOST_COLOURED { narrator.ring(step.eliminate) } else { narrator.aim_at(step.eliminate) }
}

pub(super) fn open_with(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    narrator.aside(|narrator| {
        narrator.highlight(places(narrator, fish, fish.base).candidates(), Highlight::Pattern);
        aim(narrator, step);
        narrator.scene.base = fish.base;
        let base = words.regions(fish.base);
        let digit = fish.digit;
        narrator.say(format!(
            "We will rule out {}, by looking at where {base} can put their {digit}s.",
            words.targets(step)
        ));
    });
}

/// One frame for each region that needs the digit.
pub(super) fn present(narrator: &mut Narrator<'_>, fish: &Fish) {
    let words = narrator.words;
    for (index, region) in fish.base.iter().enumerate() {
        let node = places(narrator, fish, RegionSet::only(region));
        let name = words.region(region);
        let cells = words.any_cell(node.cells);
        narrator.highlight(node.candidates(), Highlight::Pattern);
        narrator.scene.base = RegionSet::only(region);

        narrator
            .say(match index {
                0 => format!("{name} must have {}, and it can only go in {cells}.", a_digit(fish.digit)),
                _ => format!("The {} of {name} can only go in {cells}.", fish.digit),
            })
            .recap(RecapKind::Plain, format!("{name}: {cells}"));
        narrator.add_if_it_fits(&words.earlier_removals(RegionSet::only(region), fish.digit));
    }
    narrator.scene.base = fish.base;
}

/// `row` or `column`, for lines that all run one way.
pub(super) fn kind_of(lines: RegionSet) -> &'static str {
    if lines.iter().all(|line| line < Region::column(0)) { "row" } else { "column" }
}

fn plain(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let digit = fish.digit;
    let size = fish.base.len();
    let body = places(narrator, fish, fish.base);
    open_with(narrator, step, fish);
    aim(narrator, step);
    present(narrator, fish);
    let covers = words.regions(fish.cover);
    if size == 2 && body.cells.len() == 4 {
        x_wing_cases(narrator, fish, body);
        narrator.aside(|narrator| {
            show_opposite_corners(narrator, body);
            narrator.scene.cover = fish.cover;
            narrator.say(format!(
                "So either both pink corners are {digit}, or both teal ones. Either way, {covers} get one {digit} \
                 each. This pattern is called an X-Wing."
            ));
        });
    } else {
        narrator.scene.cover = fish.cover;
        narrator.say(format!("All those places lie in {covers}. {}", definition(fish)));
        count_out(narrator, fish);
    }
    narrator.recap(RecapKind::Conclusion, format!("So they use up the {digit}s of {covers}."));
    narrator.scene.links.clear();
    clear_the_cover(narrator, step, fish);
}

/// A frame for each cover region that has targets, and one for the whole fish.
fn clear_the_cover(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let digit = fish.digit;
    let body = places(narrator, fish, fish.base);
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    for region in (fish.cover & layout.regions_meeting(step.eliminate.cells())).iter() {
        let [own, lost] =
            [body.cells, step.eliminate.cells()].map(|cells| Node { digit, cells: cells & layout.cells(region) });
        narrator.highlight(body.candidates(), Highlight::Pattern);
        narrator.highlight(own.candidates(), Highlight::OneOf);
        // The lines that have been cleared recede too.
        narrator.scene.past =
            (body.candidates() - own.candidates()) | narrator.scene.highlighted(Highlight::Eliminated);
        narrator.scene.cover = RegionSet::only(region);
        narrator.eliminate(lost.candidates());
        let name = words.region(region);
        let removals = words.removals(lost.candidates());
        narrator
            .say(format!(
                "{}. So no other cell of {name} can be {digit}. Remove {removals}.",
                takes_one(words, fish, region, own.cells)
            ))
            .recap(RecapKind::Conclusion, format!("Remove {removals}."));
    }
    narrator.highlight(body.candidates(), Highlight::Pattern);
    narrator.scene.past = CandidateSet::EMPTY;
    narrator.scene.cover = fish.cover;
    narrator.say(format!(
        "Here is the whole {}. The {digit}s of {covers} must lie in {}, so we remove all the other {digit}s from \
         those {}s.",
        size_name(fish),
        words.regions(fish.base),
        kind_of(fish.cover),
        covers = words.regions(fish.cover),
    ));
    let idle = fish.cover - layout.regions_meeting(step.eliminate.cells());
    if !idle.is_empty() {
        let has = by_count(idle.len(), "has", "have");
        narrator.add_if_it_fits(&capitalised(&format!("{} {has} none to remove.", words.regions(idle))));
    }
}

/// The two ways to fill an X-Wing.
fn x_wing_cases(narrator: &mut Narrator<'_>, fish: &Fish, body: Node) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let [first, second] = fish.base.iter().collect::<Vec<_>>()[..] else { unreachable!("an X-Wing has two lines") };
    let node = |cells: CellSet| Node { cells, ..body };
    for (index, corner) in (body.cells & layout.cells(first)).iter().enumerate() {
        let in_line = layout.cells_of_all(layout.regions_of(corner) & fish.cover);
        let blocked = node(body.cells & layout.cells(second) & in_line);
        let opposite = node((body.cells & layout.cells(second)) - in_line);
        let corner = node(CellSet::only(corner));
        narrator.aside(|narrator| {
            narrator.assume(corner, true);
            narrator.scene.highlights.retain(|_, mark| *mark != Highlight::Pattern);
            let drawn = narrator.draw_weak(corner, blocked);
            narrator.scene.regions = RegionSet::EMPTY;
            narrator.scene.roles.retain(|_, role| *role != Role::Pattern);
            narrator.turn(opposite, true);
            narrator.join(blocked, opposite, LinkKind::Strong);
            let (opening, either) =
                if index == 0 { ("Suppose", "One way:") } else { ("Suppose instead that", "Or else:") };
            narrator
                .say(format!(
                    "{opening} {}. Then {}. That leaves {} one place, so {}.",
                    words.on(corner),
                    narrator.turned_off(corner, blocked, &drawn),
                    words.region(second),
                    words.on(opposite),
                ))
                .recap(
                    RecapKind::Plain,
                    format!("{either} {} are {}", words.cells(corner.cells | opposite.cells), fish.digit),
                );
        });
    }
}

/// The name of a plain fish of this size.
pub fn size_name(fish: &Fish) -> &'static str {
    match fish.base.len() {
        ..=2 => Technique::XWing.name(),
        3 => Technique::Swordfish.name(),
        _ => Technique::Jellyfish.name(),
    }
}

/// Franken if rows and columns stay on their own sides, mutant if they mix, and none for rows against columns.
pub fn shape_name(fish: &Fish) -> Option<&'static str> {
    let [rows, columns]: [RegionSet; 2] = [Region::row, Region::column].map(|line| (0..9).map(line).collect());
    let keeps_apart =
        |one: RegionSet, other: RegionSet| (fish.base & one).is_empty() && (fish.cover & other).is_empty();
    let is_franken = keeps_apart(rows, columns) || keeps_apart(columns, rows);
    (!fish.is_rows_against_columns()).then_some(if is_franken { "Franken" } else { "Mutant" })
}
