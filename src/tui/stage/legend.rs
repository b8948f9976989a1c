//! Says what the marks of a scene mean, and mentions no others. The less room there is, the fewer words it uses.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use crate::config::Tint;
use crate::explain::{Highlight, LinkKind, Role, Scene, Shade};
use crate::tui::board;
use crate::tui::look::{Direction, Look};

/// The room between entries that are run together.
const GAP: usize = 2;

/// A mark's meaning in ever more words.
type Wordings = [&'static str; 3];

struct Entry {
    sample: Span<'static>,
    wordings: Wordings,
    /// Which of the wordings is used.
    length: usize,
    /// Whether it is one of the first to go, as the text names what it marks.
    is_minor: bool,
}

impl Entry {
    const fn new(sample: Span<'static>, wordings: Wordings) -> Self {
        Self { sample, wordings, length: 0, is_minor: false }
    }

    fn line(&self, look: &Look, sample_width: usize) -> Line<'static> {
        let space = " ".repeat(sample_width.saturating_sub(self.sample.width()) + 1);
        Line::from(vec![self.sample.clone(), Span::styled(space + self.wordings[self.length], look.dim)])
    }
}

/// The legend in at most `height` lines: a list if there is room, and else run together.
pub(super) fn lines(look: &Look, scene: &Scene, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut entries = entries(look, scene);
    let is_list = entries.len() <= height;
    let major = entries.iter().filter(|entry| !entry.is_minor).count();
    let gap = if run_together(look, &entries[..major], width, GAP).len() > height { 1 } else { GAP };
    let arrange = |entries: &[Entry]| match is_list {
        true => entries.iter().map(|entry| entry.line(look, 2)).collect(),
        false => run_together(look, entries, width, gap),
    };
    let fits = |lines: Vec<Line>| lines.len() <= height && lines.iter().all(|line| line.width() <= width);
    while !entries.is_empty() && !fits(arrange(&entries)) {
        entries.pop();
    }
    for length in 1..if is_list { 3 } else { 2 } {
        for index in 0..entries.len() {
            let before = std::mem::replace(&mut entries[index].length, length);
            if !fits(arrange(&entries)) {
                entries[index].length = before;
            }
        }
    }
    arrange(&entries)
}

/// Whether one line has room for every entry.
pub(super) fn fits_one_line(look: &Look, scene: &Scene, width: usize) -> bool {
    run_together(look, &entries(look, scene), width, GAP).len() <= 1
}

fn run_together(look: &Look, entries: &[Entry], width: usize, gap: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for entry in entries.iter().map(|entry| entry.line(look, 0)) {
        match lines.last_mut().filter(|line| line.width() + gap + entry.width() <= width) {
            Some(line) => line.extend([" ".repeat(gap).into()].into_iter().chain(entry.spans)),
            None => lines.push(entry),
        }
    }
    lines
}

/// A short piece of a link.
pub(super) fn stroke(look: &Look, kind: LinkKind, is_current: bool) -> Span<'static> {
    let (line_set, style) = look.link(kind, is_current);
    Span::styled(line_set.piece(Direction::is_horizontal).to_string().repeat(2), style)
}

/// The minor entries come last.
fn entries(look: &Look, scene: &Scene) -> Vec<Entry> {
    let mut entries = Vec::new();
    let shown = scene.highlights.iter().filter(|(candidate, _)| !scene.what_if.contains_key(&candidate.cell));
    for highlight in shown.map(|(_, &highlight)| highlight).collect::<BTreeSet<_>>() {
        let examples = scene.highlights.iter().filter(|(_, other)| **other == highlight);
        let digit = examples.map(|(candidate, _)| candidate.digit.to_char()).take(1);
        let sample = Span::styled(digit.chain(look.sign(highlight)).collect::<String>(), look.highlight(highlight));
        entries.push(Entry::new(sample, highlight_meaning(highlight)));
    }
    if let Some(digit) = scene.what_if.values().next() {
        let sample = Span::styled(format!("{digit}?"), look.accent.bold());
        entries.push(Entry::new(sample, ["what if", "if filled so", "if the cell were filled like this"]));
    }
    for kind in board::lines(scene).iter().map(|link| look.drawn_as(link.kind)).collect::<BTreeSet<_>>() {
        entries.push(Entry::new(stroke(look, kind, true), link_meaning(kind)));
    }
    entries.extend(cell_entries(look, scene).into_iter().map(|entry| Entry { is_minor: true, ..entry }));
    entries
}

fn cell_entries(look: &Look, scene: &Scene) -> Vec<Entry> {
    let mut entries = Vec::new();
    let swatch = |symbol: Option<char>, fill: Option<_>| {
        let text = format!("{:2}", symbol.map(String::from).unwrap_or_default());
        (symbol.is_some() || fill.is_some()).then(|| Span::styled(text, fill.map_or(look.text, Look::patch)))
    };
    if let Some(digit) = scene.digit {
        let sample = Span::styled(format!("{digit}s"), look.ink(Tint::Candidate));
        entries.push(Entry::new(sample, ["only", "only: others hidden", "only: other candidates are hidden"]));
    }
    let roles: BTreeSet<Role> = scene.roles.values().copied().collect();
    let has_two_ends =
        scene.roles.values().filter(|&&role| role == Role::Start).count() > 1 && !scene.letters.is_empty();
    // One set stands for them all.
    let later_sets: Vec<&Role> = roles.iter().filter(|role| matches!(role, Role::Set(_))).skip(1).collect();
    for &role in roles.iter().filter(|role| !later_sets.contains(role)) {
        // The cross and the tick explain their cells, and highlights explain a pattern's.
        let is_explained =
            matches!(role, Role::Target | Role::Solved) || (role == Role::Pattern && !scene.highlights.is_empty());
        if let Some(sample) = swatch(look.badge(role), look.role_fill(role)).filter(|_| !is_explained) {
            entries.push(Entry::new(sample, role_meaning(role, has_two_ends)));
        }
    }
    if let Some(&first) = scene.letters.values().min() {
        let sample = Span::styled(first.to_string(), look.badge_style(first));
        entries.push(Entry::new(sample, ["order", "cells in order", "letters give the order of the cells"]));
    }
    let regions = [
        (
            scene.base,
            Tint::BaseCell,
            look.glyphs.region,
            ["needs it", "needs the digit", "each of these needs the digit once"],
        ),
        (
            scene.cover,
            Tint::CoverCell,
            look.glyphs.cover,
            ["gets it", "where it lands", "these hold the places it can go"],
        ),
        (
            scene.regions,
            Tint::RegionCell,
            look.glyphs.region,
            ["look here", "look here", "the row, column or box to look at"],
        ),
    ];
    for (_, tint, texture, wordings) in regions.into_iter().filter(|(regions, ..)| !regions.is_empty()) {
        let fill = look.fill(tint);
        entries.extend(swatch(fill.is_none().then_some(texture), fill).map(|sample| Entry::new(sample, wordings)));
    }
    entries
}

/// The explanations speak of green and red, so the legend has those words even where there is no colour.
pub(super) const fn highlight_meaning(highlight: Highlight) -> Wordings {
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

pub(super) const fn link_meaning(kind: LinkKind) -> Wordings {
    match kind {
        LinkKind::Strong | LinkKind::StrongAsWeak => {
            ["either", "strong: one or other", "strong link: one end must be true"]
        }
        LinkKind::Weak => ["not both", "weak: not both", "weak link: the ends are not both true"],
        LinkKind::Sight => ["sees", "rules out", "if true, rules out what it points at"],
        LinkKind::Bond => ["group", "one group", "a group: these count as one"],
    }
}

const fn role_meaning(role: Role, has_two_ends: bool) -> Wordings {
    match role {
        Role::Start if has_two_ends => ["ends", "the chain's ends", "the two ends of the chain"],
        Role::Start => ["start", "the start", "where the argument starts"],
        Role::Fin => ["fin", "fin: extra place", "fin: a place outside the pattern"],
        Role::Set(_) => ["set", "capitals mark sets", "cells with one capital form a set"],
        Role::Pattern | Role::Target | Role::Solved => ["used", "cell in use", "a cell that the argument uses"],
    }
}
