//! Draws the digits, with their signs and their cells' letters.

use std::collections::BTreeSet;

use ratatui::style::Style;

use super::contents::{Content, Source};
use super::digit_layout::{DigitLayout, Occupant, brackets};
use super::geometry::{Bounds, Point};
use super::large_digits::Font;
use super::painter::Painter;
use super::{BoardView, Focus, groups};
use crate::config::Tint;
use crate::explain::{Highlight, Role, Scene};
use crate::grid::{Candidate, Cell};

/// `lines` has the points that links have taken.
pub(super) fn draw(painter: &mut Painter, view: &BoardView, layout: &DigitLayout, lines: &BTreeSet<Point>) {
    let look = view.look;
    let emphasised = view.emphasised();
    for cell in Cell::all() {
        if let Content::Value(digit, source) = layout.contents[cell.index()] {
            let value = Candidate::new(cell, digit);
            draw_value(painter, view, layout, lines, value, source, emphasised.contains(value));
        }
    }
    let reached = view.reached_cells();
    for point in layout.placement.bounds().points() {
        match layout.occupants[point] {
            Occupant::Candidate(candidate) if !reached.contains(candidate.cell) => {}
            Occupant::Candidate(candidate) => {
                // Alone in a flat cell, an idle candidate of full size would pass for a placed digit.
                let scene = &layout.scene;
                let is_bare =
                    layout.scale().is_flat() && view.is_following() && !scene.highlights.contains_key(&candidate);
                let has_others = view.board.marks(candidate.cell).is_several();
                let is_spoken_of = scene.targets.contains(candidate) || scene.roles.contains_key(&candidate.cell);
                let is_small = is_bare && !has_others && !is_spoken_of;
                let symbol =
                    if is_small { look.glyphs.small_digit(candidate.digit) } else { candidate.digit.to_char() };
                let point = if layout.is_open_to_lines(point) { beside_the_lines(layout, lines, point) } else { point };
                let after = point.by(1, 0);
                let has_room = layout.is_padding(after)
                    || (layout.is_free_for(candidate.cell, after) && lines.contains(&after) == lines.contains(&point));
                if is_bare
                    && has_others
                    && has_room
                    && scene.digit.is_some()
                    && layout.candidates(candidate.cell).len() == 1
                {
                    painter.print(after, look.glyphs.more, look.ink(Tint::Faded));
                }
                let is_passed = lines.contains(&point) && layout.is_open_to_lines(point);
                match candidate_style(view, layout, candidate, emphasised.contains(candidate)).filter(|_| !is_passed) {
                    Some(style) => painter.print(point, symbol, style),
                    None => painter.print_faintly(point, symbol, receding(view)),
                }
            }
            Occupant::Patch(candidate, symbol) => {
                // A digit that is only ink has no patch, and its underline stays as short as it is.
                let is_seen = |style: &Style| symbol != ' ' || style.bg.is_some() || look.fill(Tint::On).is_none();
                let style = candidate_style(view, layout, candidate, true).filter(is_seen);
                style.into_iter().for_each(|style| painter.print(point, symbol, style));
            }
            Occupant::Badge(_, symbol) if symbol == look.glyphs.more => {
                painter.print(point, symbol, look.ink(Tint::Faded))
            }
            Occupant::Badge(cell, symbol) => {
                painter.print(point, symbol, look.badge_style(symbol));
                // Before a set's digits, a bare B would be read as an 8.
                let after = point.by(1, 0);
                let is_inside = layout.is_blank(after) && layout.scale().cell_at(after) == Some(cell);
                if symbol.is_ascii_uppercase() && layout.scale().is_flat() && is_inside && !lines.contains(&after) {
                    painter.print(after, ':', look.badge_style(symbol));
                }
            }
            Occupant::Tag(_, symbol) => painter.print(point, symbol, look.text),
            _ => {}
        }
    }
}

/// Where a flat cell's lone digit goes. It steps out of the way of an upright line, and a level one passes behind it.
fn beside_the_lines(layout: &DigitLayout, lines: &BTreeSet<Point>, home: Point) -> Point {
    let cell = layout.scale().cell_at(home);
    let is_free =
        |point: &Point| layout.scale().cell_at(*point) == cell && layout.is_blank(*point) && !lines.contains(point);
    let aside = [2, -2, 1, -1].into_iter().map(|x| home.by(x, 0)).find(is_free);
    aside.filter(|_| lines.contains(&home)).unwrap_or(home)
}

/// Where a solved digit stands. It steps aside for an upright link if it can.
fn clear_of_the_lines(view: &BoardView, layout: &DigitLayout, lines: &BTreeSet<Point>, cell: Cell) -> Point {
    let scale = layout.scale();
    let font = Font::of(scale, view.look);
    let home = scale.centre(cell);
    let is_clear = |point: Point| layout.is_open_to_lines(point) && !lines.contains(&point);
    let fits = |&centre: &Point| {
        let bounds = font.map_or(Bounds { first: centre, last: centre }, |font| font.bounds(centre));
        bounds.points().all(|point| is_clear(point) && scale.cell_at(point) == Some(cell))
    };
    let aside = [0, 2, -2, 1, -1, 3, -3].map(|x| home.by(x, 0)).into_iter().find(fits);
    // On a level line it has nowhere to go, but where an upright one crosses it would look like a junction.
    let is_level = |&point: &Point| {
        scale.cell_at(point) == Some(cell)
            && layout.is_open_to_lines(point)
            && ![-1, 1].into_iter().all(|y| lines.contains(&point.by(0, y)))
    };
    let along = || [0, 2, -2].map(|x| home.by(x, 0)).into_iter().find(is_level).filter(|_| font.is_none());
    aside.or_else(along).filter(|_| layout.is_open_to_lines(home)).unwrap_or(home)
}

/// A player who is looking for something must still be able to read what has receded.
fn receding(view: &BoardView) -> Style {
    view.look.quiet(if view.is_following() { Tint::Unused } else { Tint::Faded })
}

/// None for a candidate that recedes.
fn candidate_style(view: &BoardView, layout: &DigitLayout, candidate: Candidate, is_emphasised: bool) -> Option<Style> {
    let look = view.look;
    let is_focused = match view.focus {
        Focus::None => false,
        Focus::Places(digit) | Focus::Digit(digit) => digit == candidate.digit,
        Focus::Bivalue => layout.candidates(candidate.cell).len() == 2,
    };
    let is_resting = layout.scene.resting.contains(candidate.cell);
    let is_coloured = !is_resting && layout.scene.shown_role(candidate.cell).is_some_and(|role| role != Role::Pattern);
    let is_selected = view.selected == Some(candidate);
    let style = match layout.scene.highlights.get(&candidate) {
        // On a cell's own colour, a green or red digit needs its patch.
        Some(&highlight @ (Highlight::On | Highlight::Off)) if is_coloured => look.highlight(highlight),
        Some(&highlight) if layout.scene.struck.contains(candidate) => look.struck(highlight),
        Some(&highlight) if layout.scene.is_faded(candidate) => look.faded_highlight(highlight),
        Some(&highlight) => look.highlight(highlight),
        None if is_focused => look.focus(),
        None if layout.scene.goal().contains(candidate) => look.goal(&layout.scene),
        None if is_resting => look.dim,
        None if let Some(&role) = layout.scene.roles.get(&candidate.cell).filter(|&&role| role != Role::Pattern) => {
            let is_counted = matches!(role, Role::Set(_) | Role::Subset | Role::Deadly) || !view.is_following();
            if is_counted { look.text } else { look.ink(Tint::Candidate) }
        }
        None if is_emphasised && view.underlined.contains(candidate) => look.text.underlined(),
        None if is_emphasised || is_selected => look.ink(Tint::Candidate),
        None => return None,
    };
    Some(if is_selected { look.pointed_at(style) } else { style })
}

fn draw_value(
    painter: &mut Painter,
    view: &BoardView,
    layout: &DigitLayout,
    lines: &BTreeSet<Point>,
    value: Candidate,
    source: Source,
    is_emphasised: bool,
) {
    let look = view.look;
    let scale = layout.scale();
    let font = Font::of(scale, look);
    let centre = clear_of_the_lines(view, layout, lines, value.cell);
    let has_proof = !layout.scene.highlights.is_empty() || !layout.scene.roles.is_empty();
    // Large digits are heavy, so in a scene even those that matter give way to the candidates.
    let is_muted = view.is_following()
        && has_proof
        && !layout.scene.needed.contains(value)
        && !layout.scene.roles.contains_key(&value.cell)
        && (font.is_some() || !layout.scene.links.is_empty() || layout.scene.highlighted(Highlight::Placed).is_empty())
        && (font.is_some() || layout.scene.digit.is_none());
    // Where the starting digits are the bright ones, an imagined digit must not pass for one.
    let imagined = if layout.scene.needed.cells().intersects(view.board.givens()) { look.accent } else { look.text };
    let style = match (layout.scene.highlights.get(&value), source) {
        _ if view.wrong.contains(value.cell) => Some(look.title),
        (Some(&highlight), _) if font.is_some() => Some(look.highlight_ink(highlight)),
        (Some(&highlight), _) => Some(look.highlight(highlight)),
        (None, Source::WhatIf) => Some(imagined),
        (None, _) if view.focus.digit() == Some(value.digit) => Some(look.ink(Tint::Focus)),
        // Where it matters who filled a cell, that shows even in one that recedes.
        (None, Source::Entered)
            if !is_emphasised
                && layout.scene.digit.is_none()
                && !(layout.scene.framed - view.board.open()).is_empty() =>
        {
            look.fill(Tint::Entered).map(|ink| Style::new().fg(look.wash(ink)))
        }
        _ if !is_emphasised => None,
        (None, _) if is_muted => Some(look.ink(Tint::Faded)),
        (None, Source::Given) => Some(look.ink(Tint::Given)),
        // A proof does not care who filled a cell, unless it is about that.
        _ if view.is_following() && layout.scene.outlook.is_known && layout.scene.framed.is_empty() => {
            Some(look.ink(Tint::Given))
        }
        (None, Source::Entered) => Some(look.ink(Tint::Entered)),
    };
    let bounds = font.map_or(Bounds { first: centre, last: centre }, |font| font.bounds(centre));
    let is_cut = |point: Point| lines.contains(&point) && layout.is_open_to_lines(point);
    let can_lie_beneath = look.glyphs.has_blocks && look.has_shades();
    if let Some(font) = font.filter(|_| can_lie_beneath && bounds.points().any(is_cut)) {
        let crossed =
            |line: &i32| (bounds.first.x..=bounds.last.x).all(|x| is_cut(Point { x, y: bounds.first.y + line }));
        let font = (0..scale.height).find(crossed).map_or(font, |line| font.crossed_at(line));
        for (point, symbol) in bounds.points().zip(font.shape(value.digit)).filter(|&(_, symbol)| symbol != ' ') {
            match is_cut(point) {
                true => painter.underlay(point, receding(view)),
                false => painter.print_shadow(point, symbol, receding(view)),
            }
        }
        return;
    }
    // A line passes behind a small digit. Without it, the cell would seem to be empty.
    if font.is_none() && look.has_shades() && is_cut(centre) {
        return painter.print_faintly(centre, value.digit.to_char(), receding(view));
    }
    // Without a paler shade, a digit that a link cuts would be taken for a stop of the chain. So it shrinks, or gives way.
    let reach = i32::from(font.is_none() && brackets(view, scale, value.cell, source).is_some());
    if (Bounds { first: bounds.first.by(-reach, 0), last: bounds.last.by(reach, 0) }).points().any(is_cut) {
        return draw_shrunk(painter, view, layout, lines, value);
    }
    let Scene { regions, base, cover, .. } = layout.scene;
    let is_shaded = view.board.layout().cells_of_all(regions | base | cover).contains(value.cell)
        && !groups::banded(layout).contains(value.cell);
    let mut print = |point: Point, symbol: char| match style {
        _ if is_cut(point) => {}
        Some(style) if font.is_none() => painter.print(point, symbol, style.bold()),
        Some(style) => painter.print(point, symbol, style),
        None if font.is_none() && is_shaded => painter.print(point, symbol, receding(view).bold()),
        None if font.is_none() => painter.print_faintly(point, symbol, receding(view).bold()),
        None if !look.glyphs.has_blocks || is_shaded => painter.print_faintly(point, symbol, receding(view)),
        None => painter.print_shadow(point, symbol, receding(view)),
    };
    match font {
        Some(font) => bounds.points().zip(font.shape(value.digit)).for_each(|(point, symbol)| print(point, symbol)),
        None => print(centre, value.digit.to_char()),
    }
    if let Some([left, right]) = brackets(view, scale, value.cell, source) {
        print(Point { x: bounds.first.x - 1, ..centre }, left);
        print(Point { x: bounds.last.x + 1, ..centre }, right);
    }
    if let Some(old) = layout.scene.before_swap.get(&value.cell) {
        let text = format!("{old}{}", look.glyphs.becomes);
        painter.write(Point { x: bounds.first.x - 2, ..centre }, &text, imagined);
    }
}

/// A large digit as a small one, in brackets so that it is not taken for a candidate.
fn draw_shrunk(
    painter: &mut Painter,
    view: &BoardView,
    layout: &DigitLayout,
    lines: &BTreeSet<Point>,
    value: Candidate,
) {
    let scale = layout.scale();
    let [corner, centre] = [scale.corner(value.cell), scale.centre(value.cell)];
    let heights = [0, scale.height - 1].into_iter().filter(|_| !scale.is_flat());
    let mut starts = heights.flat_map(|y| [-1, -3, 1].map(|x| Point { x: centre.x + x, y: corner.y + y }));
    let is_free = |point: Point| {
        layout.is_open_to_lines(point) && !lines.contains(&point) && scale.cell_at(point) == Some(value.cell)
    };
    let Some(start) = starts.find(|start| (0..3).all(|x| is_free(start.by(x, 0)))) else { return };
    for (x, symbol) in (0..).zip(['[', value.digit.to_char(), ']']) {
        painter.print_faintly(start.by(x, 0), symbol, view.look.ink(Tint::Faded).bold());
    }
}
