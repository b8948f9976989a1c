//! A fish with fins or of mixed regions, told from its target: that rules out so many places that the rest will not do.

use super::fins::look_back;
use super::fish;
use super::shortage::Shortage;
use super::title::complex_name;
use super::words::a_digit;
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::step::{Fish, Node, Step};

/// Past so many further targets, the reader has the idea.
const MOST_REPEATS: usize = 2;
const MOST_ARROWS: usize = 2;

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let shortage = |narrator: &Narrator<'_>, target| Shortage::new(narrator, fish, target, CellSet::EMPTY);
    fish::open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    fish::present(narrator, fish);
    let mut targets = step.eliminate.iter();
    let lead = targets.next().expect("a fish removes something");
    let first = shortage(narrator, lead);
    narrator.aside(|narrator| {
        suppose(narrator, fish, lead, first.lost, true);
        first.tell(narrator);
    });
    for target in targets.take(MOST_REPEATS) {
        let own = shortage(narrator, target);
        narrator.aside(|narrator| match (own.needy, own.lost) == (first.needy, first.lost) {
            true => suppose_alike(narrator, lead, target, &own),
            false => {
                suppose(narrator, fish, target, own.lost, false);
                own.retell(narrator);
            }
        });
    }
    conclude(narrator, step);
    if fish.is_rows_against_columns() {
        return look_back(narrator, fish, step.technique);
    }
    narrator.add_if_it_fits(&format!(
        "(Players call any count like this a fish. The name for this kind is {}.)",
        complex_name(fish)
    ));
    narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Extra);
    narrator.define(Highlight::Extra, "fin");
    narrator.scene.cover = fish.cover;
    narrator.whole = Some(narrator.scene.clone());
}

/// Removes the targets, whose suppositions have failed.
pub fn conclude(narrator: &mut Narrator<'_>, step: &Step) {
    let words = narrator.words;
    narrator.eliminate(step.eliminate);
    let wrong = match step.eliminate.len() {
        1 => format!("So it was wrong to suppose that {}.", words.one_of(step.eliminate)),
        all if all <= 1 + MOST_REPEATS => "Each supposition has led to something impossible, so".to_owned(),
        _ => format!("The same count rules out all {}, so", words.targets(step)),
    };
    let removals = words.removals(step.eliminate);
    narrator.say(format!("{wrong} remove {removals}.")).recap(RecapKind::Conclusion, format!("So remove {removals}."));
}

/// Turns the target ON and the places that it sees OFF, in a frame for each region through which it does.
pub fn suppose(narrator: &mut Narrator<'_>, fish: &Fish, target: Candidate, seen: CellSet, is_first: bool) {
    let words = narrator.words;
    let node = Node::of(target);
    let on = words.on(node);
    narrator.assume(node, true);
    hide_the_goal(narrator);
    let served = fish.base & narrator.board.layout().regions_of(target.cell);
    let mut text = match is_first {
        true => format!(
            "We will see that {} in {} would rule out too many of those places. Suppose {on}.",
            a_digit(target.digit),
            words.cell(target.cell)
        ),
        false => format!("Suppose instead that {on}."),
    };
    if target.digit == fish.digit && !served.is_empty() {
        text += &format!(" That is the {} of {}.", fish.digit, words.regions(served));
    }
    // The target's own line of the cover comes first, and whole.
    let layout = narrator.board.layout();
    let in_line =
        seen & layout.cells_of_all((fish.cover & layout.regions_of(target.cell)).first().into_iter().collect());
    let others = narrator
        .sightings(target, &[Node { digit: fish.digit, cells: seen - in_line }])
        .into_iter()
        .map(|seen| seen.node);
    let first = Some(Node { digit: fish.digit, cells: in_line }).filter(|node| !node.cells.is_empty());
    if seen.is_empty() {
        narrator.say(&text).recap(RecapKind::Supposition, format!("If {on}:"));
    }
    for (index, lost) in first.into_iter().chain(others).enumerate() {
        narrator.scene.links.clear();
        let loss = narrator.strike(node, lost.candidates());
        // So many arrows would tangle, and the shading says the same.
        if lost.cells.len() > MOST_ARROWS {
            narrator.scene.links.clear();
        }
        let text = if index == 0 { format!("{text} Then {loss}.") } else { format!("{on}, so {loss} either.") };
        narrator.say(text).recap(RecapKind::Plain, words.off(lost));
        if index == 0 {
            narrator.recap_before(None, RecapKind::Supposition, format!("If {on}:"));
        }
    }
}

/// The other targets would only compete with the one that is supposed.
fn hide_the_goal(narrator: &mut Narrator<'_>) {
    narrator.scene.roles.retain(|_, role| *role != Role::Target);
    narrator.scene.targets = CandidateSet::EMPTY;
}

/// A further target that rules out the same places as the first.
fn suppose_alike(narrator: &mut Narrator<'_>, lead: Candidate, target: Candidate, shortage: &Shortage) {
    let words = narrator.words;
    let node = Node::of(target);
    narrator.assume(node, true);
    hide_the_goal(narrator);
    shortage.recall(narrator);
    narrator.strike(node, CandidateSet::of_digit(target.digit, shortage.lost));
    narrator.scene.links.clear();
    let regions = words.regions(narrator.scene.regions);
    narrator
        .say_impossible(format!(
            "Suppose instead that {}. It lies in {regions} too, so it rules out the very same places as {} did. That \
             is just as impossible.",
            words.on(node),
            words.cell(lead.cell)
        ))
        .recap(RecapKind::Plain, "Impossible in the same way");
    narrator.recap_before(None, RecapKind::Supposition, format!("If {}:", words.on(node)));
}
