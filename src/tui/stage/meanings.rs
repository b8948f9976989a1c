//! The words of a legend, for the character board and the picture alike.

use std::collections::BTreeSet;

use crate::config::Tint;
use crate::explain::{Highlight, LinkKind, Role, Scene, Shade};

/// A mark's meaning in ever more words.
pub type Wordings = [&'static str; 3];

pub const WHAT_IF: Wordings = ["what if", "if filled so", "if the cell were filled like this"];
pub const ONLY_DIGIT: Wordings = ["only", "only: others hidden", "only: other candidates are hidden"];
pub const LETTERS: Wordings = ["order", "cells in order", "letters give the order of the cells"];

/// The cells' colours that need explaining.
pub fn roles(scene: &Scene) -> Vec<(Role, Wordings)> {
    let roles: BTreeSet<Role> = scene.roles.values().copied().collect();
    let has_two_ends =
        scene.roles.values().filter(|&&role| role == Role::Start).count() > 1 && !scene.letters.is_empty();
    let first_set = roles.iter().copied().find(|role| matches!(role, Role::Set(_)));
    let needs_entry = |role: &Role| match role {
        // The cross and the tick explain their cells, and highlights explain a pattern's.
        Role::Target | Role::Solved => false,
        Role::Pattern => scene.highlights.is_empty(),
        // One set stands for them all.
        Role::Set(_) => Some(*role) == first_set,
        Role::Start | Role::Fin => true,
    };
    roles.into_iter().filter(needs_entry).map(|role| (role, role_meaning(role, has_two_ends))).collect()
}

/// The colours of the regions in play.
pub fn regions(scene: &Scene) -> impl Iterator<Item = (Tint, Wordings)> {
    let layers = [
        (scene.base, Tint::BaseCell, ["needs it", "needs the digit", "each of these needs the digit once"]),
        (scene.cover, Tint::CoverCell, ["gets it", "where it lands", "these hold the places it can go"]),
        (scene.regions, Tint::RegionCell, ["look here", "look here", "the row, column or box to look at"]),
    ];
    layers.into_iter().filter(|(regions, ..)| !regions.is_empty()).map(|(_, tint, wordings)| (tint, wordings))
}

/// The explanations speak of green and red, so the legend has those words even where there is no colour.
pub const fn highlight_meaning(highlight: Highlight) -> Wordings {
    match highlight {
        Highlight::On => ["true", "true", "green: true (ON) in this case"],
        Highlight::Off => ["false", "false", "red: false (OFF) in this case"],
        Highlight::OneOf => ["one true", "one of these is true", "at least one of these is true"],
        Highlight::Eliminated => ["remove", "remove it", "remove it from its light blue cell"],
        Highlight::Placed => ["place", "place it", "place it: this is the cell's digit"],
        Highlight::Pattern => ["pattern", "in the pattern", "a candidate that the argument uses"],
        Highlight::Extra => ["extra", "extra candidate", "an extra candidate, beyond the pattern"],
        Highlight::Shade(Shade::Blue) => ["blue", "blue", "blue: all true, or else all false"],
        Highlight::Shade(Shade::Orange) => ["orange", "orange: blue's opposite", "orange: the opposite of blue"],
        Highlight::Shade(Shade::Pink) => ["pink", "pink", "pink: all true, or else all false"],
        Highlight::Shade(Shade::Teal) => ["teal", "teal: pink's opposite", "teal: the opposite of pink"],
    }
}

pub const fn link_meaning(kind: LinkKind) -> Wordings {
    match kind {
        LinkKind::Strong | LinkKind::StrongAsWeak => {
            ["either", "strong: one or other", "strong link: one end must be true"]
        }
        LinkKind::Weak => ["not both", "weak: not both", "weak link: the ends are not both true"],
        LinkKind::Sight => ["removes", "rules out", "if true, rules out what it points at"],
        LinkKind::Bond => ["group", "one group", "a group: these count as one"],
    }
}

const fn role_meaning(role: Role, has_two_ends: bool) -> Wordings {
    match role {
        Role::Start if has_two_ends => ["ends", "start and end", "where the argument starts and ends"],
        Role::Start => ["start", "the start", "where the argument starts"],
        Role::Fin => ["fin", "fin: extra place", "fin: a place outside the pattern"],
        Role::Set(_) => ["set", "capitals mark sets", "cells with one capital form a set"],
        Role::Pattern | Role::Target | Role::Solved => ["used", "cell in use", "a cell that the argument uses"],
    }
}
