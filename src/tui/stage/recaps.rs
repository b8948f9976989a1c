//! The list of what a walk has said so far, with the letters of the cells on the board.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::legend;
use super::wrap::wrap;
use crate::explain::{Frame, Highlight, Recap, RecapKind};
use crate::tui::look::Look;

const fn opens_or_closes(recap: &Recap) -> bool {
    matches!(recap.kind, RecapKind::Supposition | RecapKind::Conclusion)
}

/// What the last frame's greens and reds follow from, unless that frame has only just supposed it.
pub(super) fn supposition(told: &[Frame]) -> Option<String> {
    let (current, earlier) = told.split_last()?;
    let has_colours = current.scene.highlights.values().any(|mark| matches!(mark, Highlight::On | Highlight::Off));
    // A conclusion holds whatever was supposed.
    if current.scene.highlights.values().any(|mark| matches!(mark, Highlight::Eliminated | Highlight::Placed))
        && has_colours
    {
        return None;
    }
    let sums_up = current.recaps.iter().any(|recap| recap.kind == RecapKind::Conclusion);
    let is_in_a_case = current.scene.premise.is_some() && has_colours && !current.is_contradiction;
    if sums_up && !is_in_a_case && !current.scene.links.iter().any(|link| link.is_current) {
        return None;
    }
    if let Some(premise) = current.scene.premise.as_ref().filter(|_| has_colours) {
        let is_new = current.recaps.iter().any(|recap| recap.kind == RecapKind::Supposition);
        return (!is_new).then(|| format!("If {premise}:"));
    }
    let latest = earlier.iter().flat_map(|frame| &frame.recaps).rfind(|recap| opens_or_closes(recap))?;
    let is_in_force = latest.kind == RecapKind::Supposition && !current.recaps.iter().any(opens_or_closes);
    is_in_force.then(|| latest.text.clone())
}

/// The latest recaps that fit, whole. A supposition that is in force stays at their head when it would scroll away.
pub(super) fn list(look: &Look, told: &[Frame], width: usize, height: usize) -> Vec<Line<'static>> {
    let recaps: Vec<(usize, &Recap)> = told
        .iter()
        .enumerate()
        .flat_map(|(index, frame)| frame.recaps.iter().map(move |recap| (index, recap)))
        .collect();
    // A verdict on two cases needs only what each has shown.
    let is_verdict = told.last().is_some_and(|frame| frame.scene.fades_the_chain);
    let verdict = recaps.iter().position(|&(index, _)| is_verdict && told[index].scene.fades_the_chain);
    let latest_case = recaps.iter().rposition(|(_, recap)| recap.kind == RecapKind::Supposition);
    let (closed, open) = recaps.split_at(verdict.max(latest_case).filter(|_| latest_case.is_some()).unwrap_or(0));
    let first_case = recaps.iter().find(|(_, recap)| recap.kind == RecapKind::Supposition).map(|&(index, _)| index);
    let entry = |&(index, recap): &(usize, &Recap), is_closed: bool| {
        // A cell's letter stands only at the first of its lines, and only while the board has it.
        let at = recaps.iter().position(|(_, own)| std::ptr::eq(*own, recap));
        let earlier = at.and_then(|at| Some(recaps[at.checked_sub(1)?].1.letter));
        let is_on_the_board = |letter: char| {
            let shown = told.last().is_some_and(|frame| frame.scene.letters.values().any(|&own| own == letter));
            // A later case gives its letters to other cells.
            let is_reused = recaps.iter().any(|&(later, own)| later > index + 1 && own.letter == Some(letter));
            letter.is_uppercase() || (shown && !(is_closed && is_reused))
        };
        let is_shown = |letter| earlier != Some(Some(letter)) && is_on_the_board(letter);
        let recap =
            &Recap { letter: recap.letter.map(|letter| if is_shown(letter) { letter } else { ' ' }), ..recap.clone() };
        // Its stroke would say that it follows from the line above.
        let recap = &match recap.kind {
            RecapKind::Link(_) if is_closed && first_case <= Some(index) => {
                Recap { letter: None, kind: RecapKind::Plain, ..recap.clone() }
            }
            _ => recap.clone(),
        };
        let is_current = index + 1 == told.len();
        let style = match recap.kind {
            _ if is_closed => look.dim,
            RecapKind::Link(_) | RecapKind::Plain if told[index].is_contradiction && recap.letter.is_none() => look.bad,
            RecapKind::Supposition => look.accent,
            RecapKind::Conclusion => look.title,
            _ if is_current => look.text,
            _ => look.dim,
        };
        (recap.kind, recap_lines(look, recap, style, is_current, width))
    };
    let closed = folded(closed).into_iter().map(|recap| entry(&recap, true));
    let entries: Vec<_> = closed.chain(open.iter().map(|recap| entry(recap, false))).collect();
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
    let gap = Line::styled(format!(" {}", look.glyphs.gap), look.dim);
    let latest_turn =
        entries.iter().rposition(|(kind, _)| matches!(kind, RecapKind::Supposition | RecapKind::Conclusion));
    // A case that has reached its goal is still in force while its colours are on the board.
    let is_in_a_case = !is_verdict && told.last().is_some_and(|frame| frame.scene.premise.is_some());
    let latest_opening = entries.iter().rposition(|(kind, _)| *kind == RecapKind::Supposition);
    let supposition = latest_opening.filter(|_| is_in_a_case || latest_opening == latest_turn);
    if let Some(index) = supposition.filter(|&index| index < first && entries[index].1.len() < height) {
        lines.clone_from(&entries[index].1);
        lines.push(gap.clone());
        first = latest(height - lines.len());
    }
    // Without a sign that lines are missing, a conclusion would seem to rest on those that are left.
    let is_cut = lines.is_empty() && first > 0 && latest(height.saturating_sub(1)) < entries.len();
    if is_cut {
        first = latest(height - 1);
    }
    // What a case has shown is no use without what it supposed.
    let opening =
        entries[..first].iter().rposition(|(kind, _)| matches!(kind, RecapKind::Supposition | RecapKind::Conclusion));
    if lines.is_empty() && opening.is_some_and(|index| entries[index].0 == RecapKind::Supposition) {
        let end = (first..entries.len() - 1).find(|&index| entries[index].0 == RecapKind::Conclusion);
        first = end.map_or(first, |end| end + 1);
    }
    lines.extend(is_cut.then_some(gap));
    lines.extend(entries[first..].iter().flat_map(|(_, lines)| lines.clone()));
    lines
}

/// Of a case that is over, only what it supposed, where it ended, and what it showed.
fn folded<'a>(recaps: &[(usize, &'a Recap)]) -> Vec<(usize, &'a Recap)> {
    let mut kept: Vec<(usize, &Recap)> = Vec::new();
    for &(index, recap) in recaps {
        let opening = kept.iter().rposition(|(_, earlier)| opens_or_closes(earlier));
        if let Some(at) =
            opening.filter(|&at| recap.kind == RecapKind::Conclusion && kept[at].1.kind == RecapKind::Supposition)
        {
            let supposed = kept[at].1.text.to_lowercase();
            let end = kept.drain(at + 1..).next_back().filter(|(_, end)| !supposed.contains(&end.text.to_lowercase()));
            kept.extend(end);
        }
        kept.push((index, recap));
    }
    kept
}

fn recap_lines(look: &Look, recap: &Recap, style: Style, is_current: bool, width: usize) -> Vec<Line<'static>> {
    let mut lead = match recap.kind {
        RecapKind::Link(kind) => vec![legend::stroke(look, kind, is_current), " ".into()],
        RecapKind::Plain => vec!["   ".into()],
        RecapKind::Supposition | RecapKind::Conclusion => Vec::new(),
    };
    lead.extend(
        recap
            .letter
            .filter(|letter| letter.is_lowercase() || !opens_or_closes(recap))
            .map(|letter| letter_span(look, letter)),
    );
    let indent: usize = lead.iter().map(Span::width).sum();
    let line = |text| {
        let mut spans = std::mem::replace(&mut lead, vec![" ".repeat(indent).into()]);
        spans.push(Span::styled(text, style));
        Line::from(spans)
    };
    wrap(&look.spell(&recap.text), width.saturating_sub(indent)).into_iter().map(line).collect()
}

fn letter_span(look: &Look, letter: char) -> Span<'static> {
    Span::styled(format!("{letter}{} ", if letter.is_uppercase() { ":" } else { "" }), look.badge_style(letter))
}

/// The latest lettered recaps of the case in hand, as many as fit on one line.
pub(super) fn trail(look: &Look, told: &[Frame], width: usize) -> Line<'static> {
    let recaps = told.iter().flat_map(|frame| &frame.recaps).rev();
    let mut line = Line::default();
    let lettered: Vec<&Recap> =
        recaps.take_while(|recap| !opens_or_closes(recap)).filter(|recap| recap.letter.is_some()).collect();
    // One step alone would only repeat the frame's words.
    let lettered = if lettered.iter().all(|recap| recap.letter == lettered[0].letter) { Vec::new() } else { lettered };
    for of_a_cell in lettered.chunk_by(|a, b| a.letter == b.letter) {
        let facts: Vec<String> = of_a_cell.iter().rev().map(|recap| look.spell(&recap.text)).collect();
        let text = Span::styled(format!("{}  ", facts.join(", ")), look.dim);
        if line.width() + text.width() > width {
            break;
        }
        line.spans.splice(..0, of_a_cell[0].letter.map(|letter| letter_span(look, letter)).into_iter().chain([text]));
    }
    line
}
