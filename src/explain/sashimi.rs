//! A finned fish in which a line has only one place besides its fins.

use super::finned_fish::{covers_of, without_fins};
use super::fish::places;
use super::words::by_count;
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, cases};
use crate::grid::{Candidate, CellSet, Region, RegionSet};
use crate::sort;
use crate::step::{Fish, Node, Step};

/// Adds what the title's "sashimi" means to the last frame. Nothing is said of a fish that is only finned.
pub fn add_name(narrator: &mut Narrator<'_>, fish: &Fish) {
    let is_thin = |&line: &Region| (narrator.board.places_in(line, fish.digit) - fish.fins).len() == 1;
    let Some(line) = fish.base.iter().find(is_thin) else { return };
    let fins = by_count((fish.fins & narrator.board.layout().cells(line)).len(), "fin", "fins");
    let name = narrator.words.region(line);
    narrator.add_if_it_fits(&format!("(\"Sashimi\" only means that {name} has just one place besides its {fins}.)"));
}

/// An X-Wing that lacks a corner is no X, and is easier to follow than to count.
pub fn is_a_short_chain(narrator: &Narrator<'_>, step: &Step, fish: &Fish) -> bool {
    let body = places(narrator, fish, fish.base).cells - fish.fins;
    let layout = narrator.board.layout();
    let lone = body
        .iter()
        .filter(|&cell| !layout.cells_of_all(fish.cover & layout.regions_of(cell)).intersects(body.without(cell)));
    let reaches = |cell| step.eliminate.is_subset(&layout.seen_by(Candidate::new(cell, fish.digit)));
    fish.base.len() == 2 && body.len() == 3 && lone.into_iter().any(reaches)
}

/// From the line that has one place left, through the other, to the targets.
pub fn follow_the_lone_place(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish, opening: &str) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let node = |cells| Node { digit: fish.digit, cells };
    let mut lines: Vec<(Region, CellSet)> =
        fish.base.iter().map(|line| (line, narrator.board.places_in(line, fish.digit) - fish.fins)).collect();
    sort::by_key(&mut lines, |(_, cells)| cells.len());
    let [(thin, lone), (other, pair)] = lines[..] else { unreachable!("an X-Wing has two lines") };
    let blocked = node(pair & layout.cells_of_all(covers_of(narrator, fish, lone)));
    let [lone, last] = [lone, pair - blocked.cells].map(node);
    narrator.scene.cover = RegionSet::EMPTY;
    narrator.highlight(node(fish.fins).candidates(), Highlight::Off);
    narrator.scene.roles.retain(|_, role| *role != Role::Fin);
    narrator.scene.premise = Some(without_fins(narrator, fish));
    narrator.scene.supposed = node(fish.fins).candidates();
    narrator.turn(lone, true);
    let own_fins = fish.fins & layout.cells(thin);
    // It takes all the fins to force it, which a line from each would belie.
    if !own_fins.is_several() {
        narrator.join(node(own_fins), lone, LinkKind::Strong);
    }
    let supposition = format!("Case 1: if {}:", without_fins(narrator, fish));
    narrator
        .say(format!("{opening} Then {} has only one place left, so {}.", words.region(thin), words.on(lone)))
        .recap(RecapKind::Supposition, supposition);
    let drawn = narrator.draw_weak(lone, blocked);
    narrator.scene.roles.retain(|_, role| *role != Role::Pattern);
    narrator.turn(last, true);
    narrator.join(blocked, last, LinkKind::Strong);
    let loss = narrator.turned_off(lone, blocked, &drawn);
    narrator
        .say(format!(
            "{} {loss}. That leaves {} one place, so {}.",
            words.since(lone),
            words.region(other),
            words.on(last)
        ))
        .recap(RecapKind::Plain, words.on(last));
    let losses = narrator.strike(last, step.eliminate);
    narrator
        .say(format!("{} {losses}. {}", words.since(last), cases::done(1)))
        .recap(RecapKind::Conclusion, format!("Then {}.", words.none_of(step.eliminate)));
}
