//! Says what the marks of a scene mean, and mentions no others. The less room there is, the fewer words it uses.

use ratatui::text::{Line, Span};

use super::meanings;
use crate::config::Tint;
use crate::drawing::{LegendEntry, Sample};
use crate::explain::{LinkKind, Role, Scene};
use crate::tui::board::{self, Unused};
use crate::tui::look::{Direction, Look};

/// The room between entries that are run together.
const GAP: usize = 2;

/// The order in which entries get room. The text names what the later ones mark.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Needed,
    Target,
    Hidden,
    Set,
    Letter,
    Cell,
    Region,
}

#[derive(Clone)]
struct Entry {
    sample: Line<'static>,
    wordings: [String; 3],
    /// Which of the wordings is used.
    length: usize,
    rank: Rank,
    is_link: bool,
}

impl Entry {
    fn line(&self, look: &Look, sample_width: usize) -> Line<'static> {
        let space = " ".repeat(sample_width.saturating_sub(self.sample.width()) + 1);
        self.sample.clone() + Span::styled(space + &self.wordings[self.length], look.dim)
    }
}

/// The legend in at most `height` lines: a list if there is room, and else run together.
pub(super) fn lines(look: &Look, scene: &Scene, unused: Unused, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut entries = entries(look, scene, unused);
    if matches!(unused, Unused::Hidden | Unused::Cleared) {
        let ink = look.ink(Tint::Candidate);
        let style = look.fill(Tint::Cell).map_or(ink, |fill| ink.bg(fill));
        let (sign, longest) = match unused {
            Unused::Hidden => (look.glyphs.more.to_string(), "more candidates, not shown"),
            _ => ("  ".to_owned(), "an open cell, its candidates not shown"),
        };
        let sample = Span::styled(sign, style).into();
        let wordings = ["not shown", "candidates not shown", longest].map(String::from);
        entries.push(Entry { sample, wordings, length: 0, rank: Rank::Hidden, is_link: false });
    }
    entries.sort_by_key(|entry| entry.rank);
    let is_list = entries.len() <= height;
    if !is_list {
        merge_sets(&mut entries);
    }
    let mut minor = entries.split_off(entries.partition_point(|entry| entry.rank == Rank::Needed));
    let is_tight = run_together(look, &entries, width, GAP).len() > height;
    if is_tight {
        // The bit of its cell that stands before a mark goes first.
        entries
            .iter_mut()
            .filter(|entry| entry.sample.spans.len() > 1)
            .for_each(|entry| _ = entry.sample.spans.remove(0));
    }
    let gap = if run_together(look, &entries, width, GAP).len() > height { 1 } else { GAP };
    let arrange = |entries: &[Entry]| match is_list {
        true => entries.iter().map(|entry| entry.line(look, 3)).collect(),
        false => run_together(look, entries, width, gap),
    };
    let fits = |entries: &[Entry]| {
        let lines: Vec<Line> = arrange(entries);
        lines.len() <= height && lines.iter().all(|line| line.width() <= width)
    };
    let lengthen = |entries: &mut Vec<Entry>, length: usize, is_wanted: fn(&Entry) -> bool| {
        for index in (0..entries.len()).filter(|&index| is_wanted(&entries[index])).collect::<Vec<_>>() {
            // The kinds of link are read side by side, so their words grow together.
            let is_link = entries[index].is_link;
            let grows = |(other, entry): &(usize, &mut Entry)| *other == index || (is_link && entry.is_link);
            let mut longer = entries.clone();
            longer.iter_mut().enumerate().filter(grows).for_each(|(_, entry)| entry.length = length);
            if fits(&longer) {
                *entries = longer;
            }
        }
    };
    while !entries.is_empty() && !fits(&entries) {
        entries.pop();
    }
    let add = |entries: &mut Vec<Entry>, entry: Entry| {
        entries.push(entry);
        if !fits(entries) {
            entries.pop();
        }
    };
    let least = minor.split_off(minor.partition_point(|entry| entry.rank <= Rank::Letter));
    minor.into_iter().for_each(|entry| add(&mut entries, entry));
    lengthen(&mut entries, 1, |entry| entry.rank <= Rank::Target);
    // These are better left out than cut to a word that says nothing.
    least.into_iter().for_each(|entry| add(&mut entries, Entry { length: usize::from(!is_list), ..entry }));
    (1..if is_list { 3 } else { 2 }).for_each(|length| lengthen(&mut entries, length, |_| true));
    arrange(&entries)
}

/// One entry for all the sets, whose letters say the rest.
fn merge_sets(entries: &mut Vec<Entry>) {
    entries.dedup_by(|later, earlier| {
        let are_sets = later.rank == Rank::Set && earlier.rank == Rank::Set;
        if are_sets {
            earlier.sample.spans.append(&mut later.sample.spans);
            earlier.wordings = ["sets"; 3].map(String::from);
        }
        are_sets
    });
}

/// Whether one line has room for every entry, in more than its fewest words.
pub(super) fn fits_one_line(look: &Look, scene: &Scene, width: usize) -> bool {
    let entries: Vec<Entry> =
        entries(look, scene, Unused::Plain).into_iter().map(|entry| Entry { length: 1, ..entry }).collect();
    run_together(look, &entries, width, GAP).len() <= 1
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

fn entries(look: &Look, scene: &Scene, unused: Unused) -> Vec<Entry> {
    let kinds = board::lines(scene).into_iter().map(|link| look.drawn_as(link.kind));
    let entry = |LegendEntry { sample, wordings }| {
        let rank = match sample {
            Sample::Role(Role::Target) | Sample::Goal(..) => Rank::Target,
            Sample::Candidate(_) | Sample::Faded(_) => Rank::Hidden,
            Sample::FadedMark(_) if scene.fades_the_chain => Rank::Hidden,
            Sample::Region(Tint::BaseCell | Tint::CoverCell) => Rank::Target,
            Sample::Role(Role::Set(_)) => Rank::Set,
            Sample::Letter(..) => Rank::Letter,
            Sample::Role(Role::Start | Role::Pattern) => Rank::Cell,
            // Where no line points at a target, the shading says why it goes.
            Sample::Region(Tint::RegionCell) if scene.fades_the_chain && scene.links.is_empty() => Rank::Target,
            Sample::Region(Tint::RegionCell | Tint::VariantCell) => Rank::Region,
            _ => Rank::Needed,
        };
        let is_link = matches!(sample, Sample::Link(LinkKind::Strong | LinkKind::Weak, _));
        let wordings = wordings.map(|words| look.spell(&words));
        let mut line = drawn(look, scene, sample)?;
        if let (Sample::Candidate(digit), Unused::Small) = (sample, unused) {
            line.spans[0].content = format!("{digit}{}", look.glyphs.more).into();
        }
        Some(Entry { sample: line, wordings, length: 0, rank, is_link })
    };
    meanings::entries(scene, kinds).into_iter().filter_map(entry).collect()
}

/// How the thing looks on the board, with a little of its cell if that belongs to it. None if nothing shows it there.
fn drawn(look: &Look, scene: &Scene, sample: Sample) -> Option<Line<'static>> {
    let fill = if let Sample::Mark(_, Some(role)) = sample { look.role_fill(role) } else { None };
    let cell = fill.map(|fill| Span::styled(" ", Look::patch(fill)));
    let later = matches!(sample, Sample::Letter('a', _)).then(|| Span::styled("bc", look.badge_style('b')));
    Some(cell.into_iter().chain([span(look, scene, sample)?]).chain(later).collect())
}

fn span(look: &Look, scene: &Scene, sample: Sample) -> Option<Span<'static>> {
    let swatch = |symbol: Option<char>, fill: Option<_>| {
        let text = format!("{:2}", symbol.map(String::from).unwrap_or_default());
        (symbol.is_some() || fill.is_some()).then(|| Span::styled(text, fill.map_or(look.text, Look::patch)))
    };
    match sample {
        Sample::Mark(highlight, _) => {
            // The step in hand gives the example.
            let all = scene.highlighted(highlight);
            let digit =
                (all - scene.past - scene.supposed).first().or(all.first()).map(|candidate| candidate.digit.to_char());
            let text: String = digit.into_iter().chain(look.sign(highlight)).collect();
            Some(Span::styled(text, look.highlight(highlight)))
        }
        Sample::FadedMark(highlight) => {
            let faded = scene.highlighted(highlight).iter().find(|&candidate| scene.is_faded(candidate))?;
            let text: String = [faded.digit.to_char()].into_iter().chain(look.sign(highlight)).collect();
            Some(Span::styled(text, look.faded_highlight(highlight)))
        }
        Sample::Struck(highlight) => {
            let digit = scene.highlighted(highlight).first()?.digit;
            Some(Span::styled(
                format!("{digit}{}", look.sign(highlight).unwrap_or(look.glyphs.struck)),
                look.struck(highlight),
            ))
        }
        Sample::Hidden => None,
        Sample::WhatIf(digit) => Some(Span::styled(format!("{digit}?"), look.text.bold())),
        Sample::Link(LinkKind::Bond, _)
            if let Some(fill) = scene.rings().pop().and_then(|group| look.band_fill(scene, group)) =>
        {
            swatch(None, Some(fill))
        }
        Sample::Link(LinkKind::Bond, _) => {
            let (ring, style) = look.link(LinkKind::Bond, true);
            let corner = |side| ring.piece(|arm| arm == Direction::Down || arm == side);
            Some(Span::styled(String::from_iter([corner(Direction::Right), corner(Direction::Left)]), style))
        }
        Sample::Link(kind, _) => Some(stroke(look, kind, true)),
        Sample::Faded(kind) => Some(stroke(look, kind, false)),
        Sample::Swap([old, new]) => Some(Span::styled(format!("{old}{}{new}", look.glyphs.becomes), look.text.bold())),

        Sample::Candidate(digit) => {
            let ink = look.ink(Tint::Candidate);
            Some(Span::styled(format!(" {digit} "), look.fill(Tint::Cell).map_or(ink, |fill| ink.bg(fill))))
        }
        Sample::Role(role @ Role::Set(number)) => swatch(Some(Role::set_letter(number)), look.role_fill(role)),
        Sample::Goal(digit, is_filled) => {
            let fill = look.aim_fill().filter(|_| is_filled);
            Some(Span::styled(format!(" {digit} "), fill.map_or(look.goal(scene), |fill| look.goal(scene).bg(fill))))
        }
        Sample::Role(Role::Target) => swatch(look.badge(Role::Target), look.aim_fill()),
        Sample::Role(role) => swatch(look.badge(role), look.role_fill(role)),
        Sample::Letter(letter, role) => {
            let style = look.badge_style(letter);
            let on = |fill| style.fg.map_or(style, |ink| style.fg(look.legible(ink, fill))).bg(fill);
            Some(Span::styled(letter.to_string(), look.role_fill(role).map_or(style, on)))
        }
        Sample::Region(tint) => {
            if tint == Tint::VariantCell {
                return swatch(None, look.fill(tint).map(|fill| look.wash(fill)));
            }
            let texture = if tint == Tint::CoverCell { look.glyphs.cover } else { look.glyphs.region };
            let fill = look.fill(tint).map(|fill| look.wash(fill));
            swatch(fill.is_none().then_some(texture), fill)
        }
    }
}
