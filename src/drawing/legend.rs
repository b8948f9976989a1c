//! The key to a picture, drawn with the same shapes as the board.

use super::curve::{Bend, Curve};
use super::links::{self, Arrow, Prominence};
use super::marks::Mark;
use super::shapes::{Font, Pen, Text, circle, rounded};
use super::{Colours, Drawing, Point, cells, digits};
use crate::config::Tint;
use crate::explain::{Highlight, LinkKind, Role};
use crate::grid::Digit;

/// A thing on the board that needs explaining.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    /// With the role whose colour it stands on, if one entry explains both.
    Mark(Highlight, Option<Role>),
    /// A kind of line, and whether the board gives it an arrowhead.
    Link(LinkKind, bool),
    /// A chain that is only the background to a verdict.
    Faded(LinkKind),
    /// The mark of an earlier step.
    FadedMark(Highlight),
    /// Paint that is false in the case in hand.
    Struck(Highlight),
    Role(Role),
    /// A candidate that is going to be removed, and whether its cell is coloured.
    Goal(Digit, bool),
    /// The colour of a region's cells.
    Region(Tint),
    /// On the colour of its cell.
    Letter(char, Role),
    /// The one digit whose candidates are shown.
    Candidate(Digit),
    /// The dot that stands for a hidden candidate.
    Hidden,
    WhatIf(Digit),
    /// A cell's digit before a swap, and after it.
    Swap([Digit; 2]),
}

#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub sample: Sample,
    /// Its meaning, in ever more words.
    pub wordings: [String; 3],
}

/// Entries set out in lines.
#[derive(Clone, Debug)]
pub struct Legend {
    line_height: f32,
    has_columns: bool,
    items: Vec<Item>,
}

#[derive(Clone, Debug)]
struct Item {
    sample: Sample,
    words: String,
    line: usize,
    x: f32,
}

impl Legend {
    /// With the fullest wording that fits in `lines`, or else with the shortest in as many lines as it needs.
    pub fn new(entries: &[LegendEntry], width: f32, line_height: f32, lines: usize) -> Self {
        let set_out = |length, columns| Self::set_out(entries, length, columns, width, line_height);
        let fits =
            |legend: &Self| legend.lines() <= lines && legend.items.iter().all(|item| legend.right(item) <= width);
        let tried = [(2, Some(1)), (2, Some(2)), (1, Some(1)), (1, Some(2)), (1, Some(3)), (1, None)];
        tried
            .into_iter()
            .map(|(length, columns)| set_out(length, columns))
            .find(fits)
            .unwrap_or_else(|| set_out(0, None))
    }

    /// In so many columns, or with None run together. An entry that is wider than a column takes several.
    fn set_out(entries: &[LegendEntry], length: usize, columns: Option<u8>, width: f32, line_height: f32) -> Self {
        let mut legend = Self { line_height, has_columns: columns.is_some(), items: Vec::new() };
        let tab = columns.map_or(1.0, |columns| (width / f32::from(columns)).floor());
        for entry in entries {
            let mut item = Item { sample: entry.sample, words: entry.wordings[length].clone(), line: 0, x: 0.0 };
            if let Some(last) = legend.items.last() {
                item.line = last.line;
                item.x = ((legend.right(last) + line_height * 0.55) / tab).ceil() * tab;
                if legend.right(&item) > width {
                    item.line += 1;
                    item.x = 0.0;
                }
            }
            legend.items.push(item);
        }
        legend
    }

    fn lines(&self) -> usize {
        self.items.last().map_or(0, |item| item.line + 1)
    }

    fn font(&self) -> Font {
        Font::regular(self.line_height * 0.75)
    }

    pub fn height(&self) -> f32 {
        self.lines() as f32 * self.line_height
    }

    /// From the left of an item to its words. In columns it is the same for all.
    fn indent(&self, item: &Item) -> f32 {
        let is_wide = self.has_columns || matches!(item.sample, Sample::Link(..) | Sample::Faded(_) | Sample::Swap(_));
        (self.line_height * if is_wide { 1.7 } else { 1.45 }).round()
    }

    fn right(&self, item: &Item) -> f32 {
        item.x + self.indent(item) + self.font().width(&item.words)
    }

    pub fn draw(&self, drawing: &mut Drawing, corner: Point, colours: &Colours) {
        let ink = colours[Tint::Dim].towards(colours[Tint::Text], 0.4);
        for item in &self.items {
            let left = corner + Point::new(item.x, (item.line as f32 + 0.5) * self.line_height);
            self.draw_sample(
                drawing,
                item.sample,
                rounded(left + Point::new(self.indent(item) / 2.0 - self.line_height * 0.08, 0.0)),
                colours,
            );
            drawing.text(Text::from_left(&item.words, left + Point::new(self.indent(item), 0.0), self.font(), ink));
        }
    }

    fn draw_sample(&self, drawing: &mut Drawing, sample: Sample, centre: Point, colours: &Colours) {
        let height = self.line_height;
        let radius = height * 0.35;
        let bold = Font::bold(height * 0.68);
        let half_line = Point::new(height * 0.62, 0.0);
        let curve = Curve::new(centre - half_line, centre + half_line, Bend::STRAIGHT);
        let arrow = |kind, has_head, look| Arrow { kind, curve, has_head, look, weight: height * 0.11 };
        let paper = |_| colours[Tint::Background];
        let mut patch = |frame: Tint, colour| {
            let half = rounded(Point::new(height * 0.56, height * 0.45));
            drawing.rectangle(centre - half, half * 2.0, colours[frame]);
            drawing.rectangle(centre - half + Point::from(1.0), half * 2.0 - Point::from(2.0), colour);
        };
        let mut swatch = |tint: Tint| {
            patch(
                if tint == Tint::BaseCell { cells::BASE_FRAME } else { Tint::Grid },
                cells::band_colour(colours, tint),
            )
        };
        match sample {
            Sample::Region(tint) => swatch(tint),
            Sample::Role(Role::Target) => patch(Tint::Grid, cells::role_colour(colours, Role::Target)),
            Sample::Role(role) => {
                swatch(Tint::of_role(role));
                if let Role::Set(number) = role {
                    drawing.text(Text::centred(
                        Role::set_letter(number),
                        centre,
                        bold,
                        colours[Tint::of_role(role)].ink(),
                    ));
                }
            }
            Sample::Goal(digit, is_filled) => {
                let tint = if is_filled { Tint::TargetCell } else { Tint::Cell };
                patch(Tint::Grid, if is_filled { cells::role_colour(colours, Role::Target) } else { colours[tint] });
                drawing.stroke(circle(centre, radius * 1.05), Pen::solid(colours[tint].ink(), radius * 0.14));
                drawing.text(Text::centred(digit, centre, Font::bold(height * 0.56), colours[tint].ink()));
            }
            Sample::Mark(highlight, role) => {
                role.map(Tint::of_role).into_iter().for_each(swatch);
                let paper = colours[role.map_or(Tint::Background, Tint::of_role)];
                let radius = if role.is_some() { radius * 0.85 } else { radius };
                Mark { highlight, digit: None, centre, radius, paper, is_faded: false, shoulder: Mark::SHOULDERS[0] }
                    .draw(drawing, colours);
            }
            Sample::FadedMark(highlight) => {
                let paper = colours[Tint::Background];
                Mark { highlight, digit: None, centre, radius, paper, is_faded: true, shoulder: Mark::SHOULDERS[0] }
                    .draw(drawing, colours);
            }
            Sample::Struck(highlight) => {
                self.draw_sample(drawing, Sample::FadedMark(highlight), centre, colours);
                digits::strike(drawing, centre, radius, colours);
            }
            Sample::Link(LinkKind::Bond, _) => links::draw_group(
                drawing,
                &[centre - half_line / 2.0, centre + half_line / 2.0],
                radius * 0.6,
                false,
                colours,
            ),
            Sample::Link(kind, has_head) => arrow(kind, has_head, Prominence::Bright).draw(drawing, colours, paper),
            Sample::Faded(kind) => {
                arrow(kind, kind == LinkKind::Leads, Prominence::Faded).draw(drawing, colours, paper)
            }
            Sample::Letter(letter, role) => {
                swatch(Tint::of_role(role));
                let ink = colours[Tint::Letter].legible_on(colours[Tint::of_role(role)], 4.5);
                drawing.text(Text::centred(letter, centre, bold, ink));
            }
            Sample::Candidate(digit) => {
                swatch(Tint::Cell);
                drawing.text(Text::centred(digit, centre, self.font(), colours[Tint::Candidate]));
            }
            Sample::Hidden => {
                swatch(Tint::Cell);
                drawing.fill(circle(centre, radius * digits::DOT * 1.4), colours[Tint::Faded]);
            }
            Sample::Swap([old, new]) => {
                drawing.text(Text::centred(
                    format!("{old}→{new}"),
                    centre,
                    Font::bold(height * 0.6),
                    colours[Tint::Accent],
                ));
            }
            Sample::WhatIf(digit) => digits::draw_what_if(drawing, digit, centre, height * 1.15, colours[Tint::Accent]),
        }
    }
}
