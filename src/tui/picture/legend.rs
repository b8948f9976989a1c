//! Which things a picture's legend explains.

use std::collections::BTreeSet;

use super::view;
use crate::drawing::{LegendEntry, Sample};
use crate::explain::Scene;
use crate::tui::look::Look;
use crate::tui::stage::meanings::{self, highlight_meaning, link_meaning};

pub(super) fn entries(scene: &Scene, look: &Look) -> Vec<LegendEntry> {
    let mut entries = Vec::new();
    let mut add = |sample, wordings| entries.push(LegendEntry { sample, wordings });
    for highlight in scene.highlights.values().copied().collect::<BTreeSet<_>>() {
        add(Sample::Mark(highlight), highlight_meaning(highlight));
    }
    if let Some(&digit) = scene.what_if.values().next() {
        add(Sample::WhatIf(digit), meanings::WHAT_IF);
    }
    for kind in view::lines(scene, look).iter().map(|link| link.kind).collect::<BTreeSet<_>>() {
        add(Sample::Link(kind), link_meaning(kind));
    }
    if let Some(digit) = scene.digit {
        add(Sample::Candidate(digit), meanings::ONLY_DIGIT);
    }
    for (role, wordings) in meanings::roles(scene) {
        add(Sample::Role(role), wordings);
    }
    if let Some(&first) = scene.letters.values().min() {
        add(Sample::Letter(first), meanings::LETTERS);
    }
    for (tint, wordings) in meanings::regions(scene) {
        add(Sample::Region(tint), wordings);
    }
    entries
}
