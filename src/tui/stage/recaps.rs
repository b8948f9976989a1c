//! The list of what a walk has said so far, with the letters of the cells on the board.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::legend;
use super::wrap::wrap;
use crate::explain::{Frame, Recap, RecapKind};
use crate::tui::look::Look;

const fn opens_or_closes(recap: &Recap) -> bool {
    matches!(recap.kind, RecapKind::Supposition | RecapKind::Conclusion)
}

/// The supposition that the last frame works under, if an earlier frame made it and none has concluded from it.
pub(super) fn supposition(told: &[Frame]) -> Option<&Recap> {
    let (current, earlier) = told.split_last()?;
    let latest = earlier.iter().rev().filter_map(|frame| frame.recap.as_ref()).find(|recap| opens_or_closes(recap))?;
    (latest.kind == RecapKind::Supposition && !current.recap.as_ref().is_some_and(opens_or_closes)).then_some(latest)
}

/// The latest recaps that fit, whole. The latest supposition stays at their head when it would scroll away.
pub(super) fn list(look: &Look, told: &[Frame], width: usize, height: usize) -> Vec<Line<'static>> {
    let entry = |(index, frame): (usize, &Frame)| {
        let recap = frame.recap.as_ref()?;
        let is_current = index + 1 == told.len();
        let style = match recap.kind {
            _ if frame.is_contradiction => look.bad,
            RecapKind::Supposition => look.accent,
            RecapKind::Conclusion => look.title,
            _ if is_current => look.text,
            _ => look.dim,
        };
        Some((recap.kind, recap_lines(look, recap, style, is_current, width)))
    };
    let entries: Vec<_> = told.iter().enumerate().filter_map(entry).collect();
    let latest = |height: usize| {
        let mut used = 0;
        let fitting = entries.iter().rev().take_while(|(_, lines)| {
            used += lines.len();
            used <= height
        });
        entries.len() - fitting.count()
    };
    let mut first = latest(height);
    let mut lines = Vec::new();
    let supposition = entries.iter().rposition(|(kind, _)| *kind == RecapKind::Supposition);
    if let Some(index) = supposition.filter(|&index| index < first && entries[index].1.len() < height) {
        lines.clone_from(&entries[index].1);
        lines.push(Line::styled(format!(" {}", look.glyphs.gap), look.dim));
        first = latest(height - lines.len());
    }
    lines.extend(entries[first..].iter().flat_map(|(_, lines)| lines.clone()));
    lines
}

fn recap_lines(look: &Look, recap: &Recap, style: Style, is_current: bool, width: usize) -> Vec<Line<'static>> {
    let mut lead = match recap.kind {
        RecapKind::Link(kind) => vec![legend::stroke(look, kind, is_current), " ".into()],
        RecapKind::Plain => vec!["   ".into()],
        RecapKind::Supposition | RecapKind::Conclusion => Vec::new(),
    };
    lead.extend(recap.letter.map(|letter| letter_span(look, letter)));
    let indent: usize = lead.iter().map(Span::width).sum();
    let line = |text| {
        let mut spans = std::mem::replace(&mut lead, vec![" ".repeat(indent).into()]);
        spans.push(Span::styled(text, style));
        Line::from(spans)
    };
    wrap(&look.spell(&recap.text), width.saturating_sub(indent)).into_iter().map(line).collect()
}

fn letter_span(look: &Look, letter: char) -> Span<'static> {
    Span::styled(format!("{letter} "), look.badge_style(letter))
}

/// The latest lettered recaps of the case in hand, as many as fit on one line.
pub(super) fn trail(look: &Look, told: &[Frame], width: usize) -> Line<'static> {
    let recaps = told.iter().rev().filter_map(|frame| frame.recap.as_ref());
    let mut line = Line::default();
    for recap in recaps.take_while(|recap| !opens_or_closes(recap)) {
        let Some(letter) = recap.letter else { continue };
        let text = Span::styled(format!("{}  ", look.spell(&recap.text)), look.dim);
        if line.width() + text.width() > width {
            break;
        }
        line.spans.splice(..0, [letter_span(look, letter), text]);
    }
    line
}
