//! Draws the digits: values and candidates.

use super::digit_layout::{Content, DigitLayout, Source};
use super::painter::Painter;
use super::{BoardView, Focus};
use crate::config::Tint;
use crate::explain::{Role, Scene};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet};

pub(super) fn draw(painter: &mut Painter, view: &BoardView, scene: &Scene, digit_layout: &DigitLayout) {
    let spoken = spoken(view);
    for cell in Cell::all() {
        match digit_layout.contents[cell.index()] {
            Content::Value(digit, source) => {
                let value = Candidate::new(cell, digit);
                draw_value(painter, view, scene, value, source, spoken.contains(value));
            }
            Content::Candidates(digits) => {
                let role = scene.roles.get(&cell);
                for candidate in digits.iter().map(|digit| Candidate::new(cell, digit)) {
                    let is_focused = match view.focus {
                        Focus::None => false,
                        Focus::Digit(digit) => digit == candidate.digit,
                        Focus::Bivalue => digits.len() == 2,
                    };
                    let style = match scene.highlights.get(&candidate) {
                        Some(&highlight) => painter.look.highlight(highlight),
                        None if is_focused => painter.look.focus(),
                        None if role.is_some_and(|&role| role != Role::Pattern) => painter.look.text,
                        None if role.is_some() || spoken.contains(candidate) => painter.look.ink(Tint::Candidate),
                        None => painter.look.quiet(Tint::Faded),
                    };
                    let style = if view.selected == Some(candidate) { painter.look.pointed_at(style) } else { style };
                    if let Some(point) = digit_layout.point(candidate) {
                        painter.print(point, candidate.digit.to_char(), style);
                    }
                }
            }
        }
    }
}

/// What the reader needs to see clearly, to check a claim such as "only two places for 7". The rest fades.
fn spoken(view: &BoardView) -> CandidateSet {
    let scene = match (view.focus, view.scene) {
        (Focus::Digit(digit), _) => return CandidateSet::of_digit(digit, CellSet::ALL),
        (Focus::Bivalue, _) => return CandidateSet::EMPTY,
        (Focus::None, None) => return CandidateSet::ALL,
        (Focus::None, Some(scene)) => scene,
    };
    let linked: DigitSet = scene.links.iter().filter(|link| link.is_current).map(|link| link.to.digit).collect();
    let digits = if linked.is_empty() { scene.highlights.keys().map(|marked| marked.digit).collect() } else { linked };
    match digits.single() {
        Some(digit) => CandidateSet::of_digit(digit, CellSet::ALL),
        None if digits.is_empty() => CandidateSet::ALL,
        None => CandidateSet::in_cells(view.board.layout().cells_of_all(scene.regions)),
    }
}

fn draw_value(
    painter: &mut Painter,
    view: &BoardView,
    scene: &Scene,
    value: Candidate,
    source: Source,
    is_spoken: bool,
) {
    let look = painter.look;
    let (mut brackets, style) = match source {
        Source::Given if is_spoken => (['[', ']'], look.ink(Tint::Given).bold()),
        Source::Given => (['[', ']'], look.ink(Tint::Dim).bold()),
        Source::Entered if is_spoken => (['(', ')'], look.ink(Tint::Entered).bold()),
        Source::Entered => (['(', ')'], look.ink(Tint::Dim)),
        Source::WhatIf => ([' ', '?'], look.selected),
    };
    let mut style = scene.highlights.get(&value).map_or(style, |&highlight| look.highlight(highlight));
    let mut frame = if source == Source::WhatIf { look.title } else { look.quiet(Tint::Faded) };
    if view.focus == Focus::Digit(value.digit) {
        frame = look.title;
    }
    if view.wrong.contains(value.cell) {
        (brackets, style, frame) = (['!', '!'], look.title, look.title);
    }
    let centre = painter.placement.scale.centre(value.cell);
    painter.print(centre.by(-1, 0), brackets[0], frame);
    painter.print(centre, value.digit.to_char(), style);
    painter.print(centre.by(1, 0), brackets[1], frame);
}
