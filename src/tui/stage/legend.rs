//! Says what the marks of a scene mean, and mentions no others. The less room there is, the fewer words it uses.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use super::meanings::{self, Wordings, highlight_meaning, link_meaning};
use crate::config::Tint;
use crate::explain::{LinkKind, Scene};
use crate::tui::board;
use crate::tui::look::{Direction, Look};

/// The room between entries that are run together.
const GAP: usize = 2;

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
        entries.push(Entry::new(sample, meanings::WHAT_IF));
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
        entries.push(Entry::new(sample, meanings::ONLY_DIGIT));
    }
    for (role, wordings) in meanings::roles(scene) {
        entries.extend(swatch(look.badge(role), look.role_fill(role)).map(|sample| Entry::new(sample, wordings)));
    }
    if let Some(&first) = scene.letters.values().min() {
        let sample = Span::styled(first.to_string(), look.badge_style(first));
        entries.push(Entry::new(sample, meanings::LETTERS));
    }
    for (tint, wordings) in meanings::regions(scene) {
        let texture = if tint == Tint::CoverCell { look.glyphs.cover } else { look.glyphs.region };
        let fill = look.fill(tint);
        entries.extend(swatch(fill.is_none().then_some(texture), fill).map(|sample| Entry::new(sample, wordings)));
    }
    entries
}
