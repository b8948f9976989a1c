//! Which things a picture's legend explains.

use std::collections::BTreeSet;

use super::view;
use crate::config::Tint;
use crate::drawing::{LegendEntry, Sample};
use crate::explain::{Highlight, LinkKind, Role, Scene, Shade};
use crate::tui::look::Look;

pub(super) fn entries(scene: &Scene, look: &Look) -> Vec<LegendEntry> {
    let highlights: BTreeSet<_> = scene.highlights.values().copied().collect();
    let links: BTreeSet<_> = view::lines(scene, look).iter().map(|link| link.kind).collect();
    let roles: BTreeSet<_> = scene.roles.values().copied().collect();
    let regions = [(scene.base, Tint::BaseCell), (scene.cover, Tint::CoverCell), (scene.regions, Tint::RegionCell)];
    let mut samples: Vec<Sample> = highlights.into_iter().map(Sample::Mark).collect();
    samples.extend(scene.what_if.values().next().copied().map(Sample::WhatIf));
    samples.extend(links.into_iter().map(Sample::Link));
    samples.extend(
        roles.into_iter().filter(|role| matches!(role, Role::Start | Role::Fin | Role::Set(_))).map(Sample::Role),
    );
    samples.extend(scene.digit.map(Sample::Candidate));
    samples.extend(scene.letters.values().min().copied().map(Sample::Letter));
    samples
        .extend(regions.into_iter().filter(|(regions, _)| !regions.is_empty()).map(|(_, tint)| Sample::Region(tint)));
    samples.into_iter().map(|sample| LegendEntry { sample, wordings: wordings(sample) }).collect()
}

const fn wordings(sample: Sample) -> [&'static str; 3] {
    match sample {
        Sample::Mark(Highlight::On) => ["true", "true if so", "green: true (ON) in this case"],
        Sample::Mark(Highlight::Off) => ["false", "false if so", "red: false (OFF) in this case"],
        Sample::Mark(Highlight::OneOf) => ["one is true", "one of these is true", "at least one of these is true"],
        Sample::Mark(Highlight::Eliminated) => ["remove", "remove it", "remove it from its light blue cell"],
        Sample::Mark(Highlight::Placed) => ["place", "place it", "place it: this is the cell's digit"],
        Sample::Mark(Highlight::Pattern) => ["pattern", "in the pattern", "a candidate that the argument uses"],
        Sample::Mark(Highlight::Extra) => ["extra", "extra candidate", "an extra candidate, beyond the pattern"],
        Sample::Mark(Highlight::Shade(shade @ (Shade::Blue | Shade::Orange | Shade::Pink | Shade::Teal))) => {
            [shade.name(); 3]
        }
        Sample::Link(LinkKind::Strong | LinkKind::StrongAsWeak) => {
            ["either", "one or other", "strong link: one end must be true"]
        }
        Sample::Link(LinkKind::Weak) => ["not both", "not both", "weak link: the ends are not both true"],
        Sample::Link(LinkKind::Sight) => ["rules out", "rules out", "if true, rules out what it points at"],
        Sample::Link(LinkKind::Bond) => ["group", "one group", "a group: these count as one"],
        Sample::Role(Role::Start) => ["start", "the start", "where the argument starts"],
        Sample::Role(Role::Fin) => ["fin", "fin: extra place", "fin: a place outside the pattern"],
        Sample::Role(_) => ["set", "a set of cells", "the cells of the set with this letter"],
        Sample::Region(Tint::BaseCell) => ["needs it", "needs the digit", "each of these needs the digit once"],
        Sample::Region(Tint::CoverCell) => ["gets it", "where it lands", "these hold the places it can go"],
        Sample::Region(_) => ["look here", "look here", "the row, column or box to look at"],
        Sample::Letter(_) => ["order", "cells in order", "letters give the order of the cells"],
        Sample::Candidate(_) => ["only", "alone is shown", "only this digit's candidates are shown"],
        Sample::WhatIf(_) => ["what if", "if filled so", "if the cell were filled like this"],
    }
}
