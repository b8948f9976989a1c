//! A fish of mixed regions, told from its target: if that were true, the base would need more digits than fit.

use super::fish::{self, places};
use super::title::complex_name;
use super::witnesses::MOST_SIGHT_LINES;
use super::words::{a_digit, a_name, by_count, counted, joined, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, Shade};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Region, RegionSet};
use crate::step::{Fish, Node, Step};

/// Blue would be taken for the target's cell.
const PAINTS: [Shade; 3] = [Shade::Orange, Shade::Pink, Shade::Teal];
/// Past so many further targets, the reader has the idea.
const MOST_REPEATS: usize = 2;
const MOST_NAMED: usize = 4;

/// What is left of a fish if one of its targets is true.
struct Shortage {
    /// The base regions that still need the digit.
    needy: RegionSet,
    /// Their places that the target rules out.
    lost: CellSet,
    /// Their other places, by the cover region that has them. There are fewer of these than of `needy`.
    room: Vec<(Region, CellSet)>,
}

impl Shortage {
    fn new(narrator: &Narrator<'_>, fish: &Fish, target: Candidate) -> Self {
        let layout = narrator.board.layout();
        let needy = fish.base - layout.regions_of(target.cell);
        let all = places(narrator, fish, needy).cells;
        let lost = all & layout.peers(target.cell);
        let mut left = all - lost;
        let mut take = |region| {
            let inside = left & layout.cells(region);
            left -= inside;
            (!inside.is_empty()).then_some((region, inside))
        };
        Self { needy, lost, room: fish.cover.iter().filter_map(&mut take).collect() }
    }

    fn needed(&self, fish: &Fish) -> String {
        counted(self.needy.len(), &fish.digit.to_string())
    }
}

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    fish::open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    fish::present(narrator, fish);
    let mut targets = step.eliminate.iter();
    let lead = targets.next().expect("a fish removes something");
    let pattern = narrator.scene.clone();
    refute(narrator, fish, lead);
    narrator.scene = pattern.clone();
    targets.take(MOST_REPEATS).for_each(|target| narrator.aside(|narrator| repeat(narrator, fish, target)));

    narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Extra);
    narrator.define(Highlight::Extra, "fin");
    narrator.scene.cover = fish.cover;
    narrator.eliminate(step.eliminate);
    narrator.whole = Some(narrator.scene.clone());

    narrator.scene = pattern;
    narrator.eliminate(step.eliminate);
    let wrong = match step.eliminate.len() {
        1 => format!("It was wrong to suppose that {}, so", words.on(Node::of(lead))),
        all if all <= 1 + MOST_REPEATS => "Each supposition has led to something impossible, so".to_owned(),
        _ => format!("The same count rules out all {}, so", words.targets(step)),
    };
    let removals = words.removals(step.eliminate);
    narrator.say(format!("{wrong} remove {removals}.")).recap(RecapKind::Conclusion, format!("So remove {removals}."));
    narrator.add_if_it_fits(&format!("(Players call this shape {}.)", a_name(&complex_name(fish))));
}

/// Turns the target ON and the places that it sees OFF.
fn suppose(narrator: &mut Narrator<'_>, target: Candidate, lost: CellSet) {
    narrator.assume(Node::of(target), true);
    let lost = CandidateSet::of_digit(target.digit, lost);
    narrator.highlight(lost, Highlight::Off);
    // More lines would tangle, and shading would paint over the fish's own bands.
    if lost.len() <= MOST_SIGHT_LINES {
        lost.iter().for_each(|place| narrator.draw(target, place, LinkKind::Sight));
    }
}

fn paint(narrator: &mut Narrator<'_>, fish: &Fish, (region, cells): (Region, CellSet), shade: Shade) {
    narrator.highlight(CandidateSet::of_digit(fish.digit, cells), Highlight::Shade(shade));
    let meaning = format!("{}: one {} at most", narrator.words.region(region), fish.digit);
    narrator.define(Highlight::Shade(shade), meaning);
}

fn refute(narrator: &mut Narrator<'_>, fish: &Fish, target: Candidate) {
    let words = narrator.words;
    let digit = fish.digit;
    let shortage = Shortage::new(narrator, fish, target);
    let on = words.on(Node::of(target));
    suppose(narrator, target, shortage.lost);
    let then = match shortage.lost.is_empty() {
        true => String::new(),
        false => format!(
            "That rules out {}, {} with it.",
            words.node(Node { digit, cells: shortage.lost }),
            by_count(shortage.lost.len(), "which shares a row, column or box", "which each share a row, column or box"),
        ),
    };
    let served = fish.base - shortage.needy;
    let served =
        if served.is_empty() { String::new() } else { format!("That is the {digit} of {}.", words.regions(served)) };
    narrator.say(format!("Suppose {on}. {served} {then}")).recap(RecapKind::Supposition, format!("If {on}:"));

    let has_none = |&region: &Region| narrator.board.places_in(region, digit).is_subset(shortage.lost);
    if let Some(region) = shortage.needy.iter().find(has_none) {
        narrator.shade([region]);
        let fault = format!("{} has no place for {digit}", words.region(region));
        return narrator.say_impossible(format!("Now {fault}, which is impossible.")).recap(RecapKind::Plain, fault);
    }
    narrator.scene.base = shortage.needy;
    narrator.aside(|narrator| {
        let layout = narrator.board.layout();
        let shared: CellSet =
            Cell::all().filter(|&cell| (layout.regions_of(cell) & shortage.needy).len() > 1).collect();
        narrator.set_role(shared, Role::Pattern);
        narrator.define_role(Role::Pattern, "where they cross");
        let cells = if shared.len() > MOST_NAMED { "a grey cell".to_owned() } else { words.any_cell(shared) };
        let apart =
            format!("Only {} in {cells} could serve two of them at once, and none can go there.", a_digit(digit));
        let apart = if shared.is_empty() { "" } else { &apart };
        narrator
            .say(format!(
                "{} still need {} each. {apart} So we need {}.",
                words.regions(shortage.needy),
                a_digit(digit),
                shortage.needed(fish)
            ))
            .recap(RecapKind::Plain, format!("We need {}", shortage.needed(fish)));
    });
    for ((count, &(region, cells)), &shade) in (1..).zip(&shortage.room).zip(PAINTS.iter().cycle()) {
        paint(narrator, fish, (region, cells), shade);
        narrator.shade([region]);
        let [name, colour] = [&words.region(region), shade.name()];
        let limit = match cells.single() {
            Some(cell) => format!("{} in {name} can take one more. Paint it {colour}", words.cell(cell)),
            None => {
                format!("{} share {name}, so at most one of them is {digit}. Paint them {colour}", words.cells(cells))
            }
        };
        narrator
            .say(format!(
                "{} {limit}. So far, that is {} at most.",
                if count == 1 { "How many can the remaining places hold?" } else { "" },
                counted(count, &digit.to_string())
            ))
            .recap(RecapKind::Plain, format!("{name} has room for one"));
    }
    let room = counted(shortage.room.len(), &digit.to_string());
    narrator
        .say_impossible(format!(
            "Every place that was left in {} is now painted, and each colour holds one {digit} at most. So there is \
             room for {room}, but we need {}. That is impossible.",
            words.regions(shortage.needy),
            number(shortage.needy.len())
        ))
        .recap(RecapKind::Plain, format!("But that is room for only {room}"));
}

/// The same count for a further target, in two frames.
fn repeat(narrator: &mut Narrator<'_>, fish: &Fish, target: Candidate) {
    let words = narrator.words;
    let shortage = Shortage::new(narrator, fish, target);
    let on = words.on(Node::of(target));
    suppose(narrator, target, shortage.lost);
    let loss = if shortage.lost.is_empty() {
        String::new()
    } else {
        format!("That takes away {}.", words.cells(shortage.lost))
    };
    narrator
        .say(format!(
            "Suppose instead that {on}. {loss} {} still need {} in all.",
            words.regions(shortage.needy),
            shortage.needed(fish)
        ))
        .recap(RecapKind::Supposition, format!("If {on}:"));
    narrator.scene.base = shortage.needy;
    shortage.room.iter().zip(PAINTS.iter().cycle()).for_each(|(&part, &shade)| paint(narrator, fish, part, shade));
    let painted = shortage.room.iter().zip(PAINTS.iter().cycle());
    let painted = painted.map(|(&(region, _), shade)| format!("{} ({})", words.region(region), shade.name()));
    let room = counted(shortage.room.len(), &fish.digit.to_string());
    let left = match shortage.room.len() {
        0 => "No place is left for them".to_owned(),
        _ => format!(
            "The places that are left lie in {}. Each holds one at most, so there is room for only {room}",
            joined(painted, "and")
        ),
    };
    narrator
        .say_impossible(format!("{left}. That is impossible too."))
        .recap(RecapKind::Plain, "Too little room again");
}
