//! Fish, with and without fins.

use super::links::if_strong;
use super::words::{a_digit, by_count, number};
use super::{Highlight, LinkKind, Narrator, Role};
use crate::grid::{CellSet, Region, RegionSet};
use crate::step::{Fish, Node, Step};

/// A fish with the places that it is made of.
struct Shown<'a> {
    fish: &'a Fish,
    body: CellSet,
    /// The places that would go if no fin were true.
    exposed: CellSet,
}

impl Shown<'_> {
    const fn node(&self, cells: CellSet) -> Node {
        Node { digit: self.fish.digit, cells }
    }
}

pub fn tell(t: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let (layout, places) = (t.board.layout(), t.board.places(fish.digit));
    let (base, cover) = (layout.cells_of_all(fish.base), layout.cells_of_all(fish.cover));
    let shown = Shown { fish, body: (base & places) - fish.fins, exposed: (cover - base) & places };
    present(t, &shown);
    if fish.fins.is_empty() { without_fins(t, step, &shown) } else { with_fins(t, step, &shown) }
}

fn present(t: &mut Narrator<'_>, shown: &Shown<'_>) {
    let (words, fish, digit) = (t.words, shown.fish, shown.fish.digit);
    for (index, region) in fish.base.iter().enumerate() {
        let places = shown.node(t.board.places_in(region, digit));
        t.scene.base.insert(region);
        t.highlight(places.candidates(), Highlight::Pattern);
        t.set_role(places.cells, Role::Pattern);
        let (name, too) = (words.region(region), if index == 0 { "" } else { " too" });
        t.say(format!(
            "{name} must have {}{too}, and it can only go in {}.",
            a_digit(digit),
            words.any_cell(places.cells)
        ))
        .recap(None, format!("{name}: {}", words.on(places)));
    }
    t.scene.cover = fish.cover;
    t.highlight(shown.node(fish.fins).candidates(), Highlight::Extra);
    t.set_role(fish.fins, Role::Fin);
    let (base, cover) = (words.regions(fish.base), words.regions(fish.cover));
    let text = if fish.fins.is_empty() {
        format!("All those places lie in {cover}. We call {base} the base, and {cover} the cover.")
    } else {
        let fins = by_count(fish.fins.len(), "That one is the fin", "Those are the fins");
        let has_overlap = fish.fins.iter().any(|fin| (t.board.layout().regions_of(fin) & fish.base).len() > 1);
        let how = if has_overlap { "serve just one base region, and lie" } else { "lie" };
        format!("All those places {how} in {cover} (the cover), except {}. {fins}.", words.cells(fish.fins))
    };
    t.say(text).recap(None, format!("Covered by {cover}"));
}

fn counting(t: &Narrator<'_>, fish: &Fish) -> String {
    let (count, digit) = (number(fish.base.len()), fish.digit);
    format!(
        "{} take {count} {digit}s, all inside {}, which have room for only {count}",
        t.words.regions(fish.base),
        t.words.regions(fish.cover)
    )
}

fn without_fins(t: &mut Narrator<'_>, step: &Step, shown: &Shown<'_>) {
    let (words, layout, fish) = (t.words, t.board.layout(), shown.fish);
    let cover_of = |cell| (layout.regions_of(cell) & fish.cover).first();
    if fish.base.len() == 2 && shown.body.len() == 4 {
        x_wing_cases(t, shown);
    } else if let Some(target) = step.eliminate.first()
        && let Some(region) = cover_of(target.cell)
    {
        t.aside(|t| {
            let (target, lost) = (Node::of(target), shown.node(shown.body & layout.cells(region)));
            t.turn(target, true);
            t.turn(lost, false);
            lost.candidates().iter().for_each(|member| t.join(target, Node::of(member), LinkKind::Sight));
            t.say(format!(
                "Suppose {}. That uses up {}, so {} must fit their {} {}s into {}. There is no room for that.",
                words.on(target),
                words.region(region),
                words.regions(fish.base),
                number(fish.base.len()),
                fish.digit,
                words.regions(fish.cover.without(region)),
            ));
        });
    }
    t.say(format!(
        "However it works out, {}. So each of those gets its {} from the base.",
        counting(t, fish),
        fish.digit
    ));
    let witnesses = |region: Region| shown.node(shown.body & layout.cells(region));
    t.rule_out(
        step.eliminate,
        |digit| format!("One of those is {digit}"),
        |target| cover_of(target.cell).map(witnesses).into_iter().collect(),
    );
}

/// The two ways to fill an X-Wing.
fn x_wing_cases(t: &mut Narrator<'_>, shown: &Shown<'_>) {
    let (words, layout, fish) = (t.words, t.board.layout(), shown.fish);
    let Some(first_base) = fish.base.first().map(|region| layout.cells(region)) else { return };
    for (index, corner) in (shown.body & first_base).iter().enumerate() {
        let blocked = (shown.body - first_base) & layout.peers(corner);
        let (Some(cover), opposite) =
            (words.shared_region(blocked | CellSet::only(corner)), shown.body - first_base - blocked)
        else {
            continue;
        };
        let [corner, blocked, opposite] = [CellSet::only(corner), blocked, opposite].map(|cells| shown.node(cells));
        let other_base: RegionSet = fish.base.iter().skip(1).collect();
        t.aside(|t| {
            t.turn(shown.node(shown.body), false);
            t.turn(corner, true);
            let (kind, _) = t.draw_weak(corner, blocked);
            t.turn(opposite, true);
            t.join(blocked, opposite, LinkKind::Strong);
            t.say(format!(
                "Suppose{} {}. Then {}, as they share {}{}. That leaves {} one place, so {}.",
                if index == 0 { "" } else { " instead that" },
                words.on(corner),
                words.off(blocked),
                words.region(cover),
                if_strong(kind),
                words.regions(other_base),
                words.on(opposite),
            ))
            .recap(
                None,
                format!(
                    "{} {} are {}",
                    ["Either", "Or"][index.min(1)],
                    words.cells(corner.cells | opposite.cells),
                    fish.digit
                ),
            );
        });
    }
}

fn with_fins(t: &mut Narrator<'_>, step: &Step, shown: &Shown<'_>) {
    let (words, fish, digit) = (t.words, shown.fish, shown.fish.digit);
    let (fins, targets) = (shown.node(fish.fins), shown.node(step.eliminate[digit]));
    let the_fins = by_count(fish.fins.len(), "the fin", "every fin");
    t.aside(|t| {
        t.turn(fins, false);
        t.say(format!("First case: suppose {}. Then {}.", words.off(fins), counting(t, fish)));
        t.turn(shown.node(shown.exposed), false);
        t.say(format!(
            "So in this case the cover has no {digit} to spare for any other cell: {}.",
            words.off(shown.node(shown.exposed))
        ))
        .recap(None, format!("No fin: {}", words.off(targets)));
    });
    t.aside(|t| {
        t.turn(fins, true);
        t.bond(fins);
        t.turn(targets, false);
        targets.candidates().iter().for_each(|target| t.join(fins, Node::of(target), LinkKind::Sight));
        let region = words.shared_region(fins.cells | targets.cells);
        t.shade(region);
        let through = region.map(|region| format!(" {}", words.through(region))).unwrap_or_default();
        let see = by_count(targets.cells.len(), "sees", "see");
        t.say(format!(
            "Second case: suppose {}. {} {see} {the_fins}{through}, so again {}.",
            words.on(fins),
            words.cells(targets.cells),
            words.off(targets)
        ))
        .recap(None, format!("A fin: {}", words.off(targets)));
    });
    let spared = shown.node(shown.exposed - targets.cells);
    if !spared.cells.is_empty() {
        t.aside(|t| {
            t.highlight(spared.candidates(), Highlight::Pattern);
            let (verb, stay) = if spared.cells.is_several() { ("do", "they stay") } else { ("does", "it stays") };
            t.say(format!(
                "{} {verb} not see {the_fins}, so the second case proves nothing there, and {stay}.",
                words.node(spared)
            ));
        });
    }
    t.eliminate(step.eliminate);
    t.say(format!(
        "Only a candidate that is in the cover and sees {the_fins} loses in both cases. Remove {digit} from {}.",
        words.cells(targets.cells)
    ));
}
