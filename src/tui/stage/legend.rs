//! Says what the marks of a scene mean, and mentions no others.

use std::collections::BTreeSet;

use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::config::Tint;
use crate::explain::{Highlight, LinkKind, Role, Scene};
use crate::grid::Digit;
use crate::tui::board;
use crate::tui::look::{Direction, Look};

/// The entries, in as many columns as fit the width.
pub(super) fn lines(look: &Look, scene: &Scene, width: usize) -> Vec<Line<'static>> {
    let entries = entries(look, scene);
    let column = entries.iter().map(Line::width).max().unwrap_or(0) + 2;
    let rows = entries.len().div_ceil(((width + 2) / column).max(1));
    let mut lines = vec![Line::default(); rows];
    for (index, entry) in entries.into_iter().enumerate() {
        let line = &mut lines[index % rows];
        line.push_span(" ".repeat(index / rows * column - line.width()));
        line.extend(entry.spans);
    }
    lines
}

/// A short piece of a link.
pub(super) fn stroke(look: &Look, kind: LinkKind, is_current: bool) -> Span<'static> {
    let (line_set, style) = look.link(kind, is_current);
    Span::styled(line_set.piece(Direction::is_horizontal).to_string().repeat(2), style)
}

fn entries(look: &Look, scene: &Scene) -> Vec<Line<'static>> {
    let mut entries = Vec::new();
    let mut add = |sample: Vec<Span<'static>>, meaning: &str| {
        let mut entry = Line::from(sample);
        entry.push_span(Span::styled(" ".repeat(3 - entry.width()) + meaning, look.dim));
        entries.push(entry);
    };
    for highlight in scene.highlights.values().copied().collect::<BTreeSet<_>>() {
        let example =
            scene.highlights.iter().find(|(_, other)| **other == highlight).map(|(candidate, _)| candidate.digit);
        let digit =
            Span::styled(example.map(Digit::to_char).into_iter().collect::<String>(), look.highlight(highlight));
        let sign = look.sign(highlight).map(|(sign, style)| Span::styled(sign.to_string(), style));
        add([digit].into_iter().chain(sign).collect(), highlight_meaning(highlight));
    }
    if let Some(digit) = scene.what_if.values().next() {
        add(vec![Span::styled(digit.to_string(), look.selected), Span::styled("?", look.title)], "if filled so");
    }
    for kind in board::lines(scene).iter().map(|link| look.drawn_as(link.kind)).collect::<BTreeSet<_>>() {
        add(vec![stroke(look, kind, true)], link_meaning(kind));
    }
    let swatch = |symbols: String, fill: Option<Color>| {
        vec![Span::styled(format!("{symbols:2}"), fill.map_or(look.text, Look::patch))]
    };
    for role in scene.roles.values().copied().collect::<BTreeSet<_>>() {
        let (badge, fill) = (look.badge(role), look.role_fill(role));
        if badge.is_some() || fill.is_some() {
            add(swatch(badge.into_iter().collect(), fill), &role_meaning(role));
        }
    }
    let regions = [
        (scene.base, Tint::BaseCell, "B", look.glyphs.region, "base"),
        (scene.cover, Tint::CoverCell, "C", look.glyphs.cover, "cover"),
        (scene.regions, Tint::RegionCell, "", look.glyphs.region, "region in play"),
    ];
    for (_, tint, letter, texture, meaning) in regions.into_iter().filter(|(regions, ..)| !regions.is_empty()) {
        let fill = look.fill(tint);
        add(swatch(letter.chars().chain(fill.is_none().then_some(texture)).collect(), fill), meaning);
    }
    entries
}

/// The explanations speak of green and red, so the legend has those words even where there is no colour.
const fn highlight_meaning(highlight: Highlight) -> &'static str {
    match highlight {
        Highlight::On => "green: ON, true",
        Highlight::Off => "red: OFF, false",
        Highlight::OneOf => "one is true",
        Highlight::Eliminated => "eliminated",
        Highlight::Placed => "placed",
        Highlight::Pattern => "in the pattern",
        Highlight::Extra => "extra candidate",
        Highlight::Shade(shade) => shade.name(),
    }
}

const fn link_meaning(kind: LinkKind) -> &'static str {
    match kind {
        LinkKind::Strong | LinkKind::StrongAsWeak => "strong link",
        LinkKind::Weak => "weak link",
        LinkKind::Sight => "sees",
        LinkKind::Bond => "one group",
    }
}

fn role_meaning(role: Role) -> String {
    match role {
        Role::Start => "first cell".to_owned(),
        Role::Target => "loses a digit".to_owned(),
        Role::Solved => "gets its digit".to_owned(),
        Role::Pattern => "pattern cell".to_owned(),
        Role::Fin => "fin".to_owned(),
        Role::Set(number) => format!("set {}", Role::set_letter(number)),
    }
}
