//! Gives what a frame's words mention the look that it has on the board, so that the eye can go from one to the other.
//!
//! The words are only read for names. Whether a name gets a colour, and which, is the scene's to say.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::config::Tint;
use crate::explain::{Highlight, Role, Scene, Shade};
use crate::grid::{Candidate, Cell, CellSet, Digit, Region};
use crate::tui::look::Look;

/// The lines of one text, with its marked digits, shaded lines, sets and paints in their colours.
pub(super) fn colour(look: &Look, scene: &Scene, lines: &mut [Line<'static>]) {
    if look.fill(Tint::On).is_none() {
        return;
    }
    let texts: Vec<String> = lines.iter().map(Line::to_string).collect();
    let words: Vec<&str> = texts.iter().flat_map(|text| text.split(' ')).collect();
    let reader = Reader { look, scene, names: words.iter().map(|word| name_in(word)).collect(), words: &words };
    let mut index = 0;
    for (line, text) in lines.iter_mut().zip(&texts) {
        line.spans.clear();
        let first = index;
        for word in text.split(' ') {
            let style = reader.style(index).unwrap_or_default();
            // `row 5`, `rows 2, 4 and 7` and `set A` are each one patch.
            let is_joined = index > first && reader.runs_on(index - 1);
            line.extend((index > first).then(|| Span::styled(" ", if is_joined { style } else { Style::new() })));
            let name = reader.names[index];
            let (before, after) = word.split_once(name).unwrap_or_default();
            let after = Span::styled(after.to_owned(), if reader.runs_on(index) { style } else { Style::new() });
            line.extend([before.to_owned().into(), Span::styled(name.to_owned(), style), after]);
            index += 1;
        }
    }
}

/// A word without the punctuation round it.
fn name_in(word: &str) -> &str {
    word.trim_matches(|letter: char| !letter.is_alphanumeric())
}

struct Reader<'a> {
    look: &'a Look,
    scene: &'a Scene,
    words: &'a [&'a str],
    names: Vec<&'a str>,
}

impl Reader<'_> {
    fn style(&self, index: usize) -> Option<Style> {
        if self.is_a_heading(index) {
            return self.style(index + 1);
        }
        if self.names[index] == "and" && index + 1 < self.names.len() && self.heading_of(index + 1).is_some() {
            return self.line(index + 1).filter(|&style| self.line(index - 1) == Some(style));
        }
        self.set(index)
            .or_else(|| self.line(index))
            .or_else(|| self.same_line(index))
            .or_else(|| self.digit(index))
            .or_else(|| self.paint(index))
    }

    /// Whether the next word belongs to the same name, in the same colour.
    fn runs_on(&self, index: usize) -> bool {
        index + 1 < self.names.len()
            && self.heading_of(index + 1).is_some()
            && self.style(index) == self.style(index + 1)
    }

    /// Whether the word says what the number or the letter after it counts.
    fn is_a_heading(&self, index: usize) -> bool {
        let is_labelled = self.names.get(index + 1).is_some_and(|label| label.len() == 1 && *label != "a");
        let is_whole = self.words[index].ends_with(self.names[index]);
        is_labelled
            && is_whole
            && matches!(self.lowered(index).trim_end_matches('s'), "row" | "column" | "box" | "set" | "case")
    }

    fn lowered(&self, index: usize) -> String {
        self.names.get(index).map_or_else(String::new, |name| name.to_lowercase())
    }

    /// The heading of a label, which may be one of a list: `rows 2, 4 and 7`.
    fn heading_of(&self, index: usize) -> Option<String> {
        let is_listed =
            |&at: &usize| (self.names[at].len() == 1 && !self.words[at].ends_with('.')) || self.names[at] == "and";
        let heading = (0..index).rev().find(|at| !is_listed(at)).filter(|&at| self.is_a_heading(at))?;
        let name = self.lowered(heading);
        (heading + 1 == index || name.ends_with('s')).then(|| name.trim_end_matches('s').to_owned())
    }

    fn set(&self, index: usize) -> Option<Style> {
        let [letter @ b'A'..=b'Z'] = *self.names[index].as_bytes() else { return None };
        let role = Role::Set(letter - b'A');
        let is_shown = self.heading_of(index)? == "set" && self.scene.roles.values().any(|&own| own == role);
        self.look.role_fill(role).filter(|_| is_shown).map(Look::patch)
    }

    fn line(&self, index: usize) -> Option<Style> {
        let number = self.lone_digit(index)?.index();
        let region = match self.heading_of(index)?.as_str() {
            "row" => Region::row(number),
            "column" => Region::column(number),
            "box" => Region::block(number),
            _ => return None,
        };
        let Scene { base, cover, regions, .. } = self.scene;
        let layers = [(base, Tint::BaseCell), (cover, Tint::CoverCell), (regions, Tint::of_regions(self.scene))];
        let (_, tint) = layers.into_iter().find(|(layer, _)| layer.contains(region))?;
        self.look.fill(tint).map(|fill| Look::patch(self.look.raised(fill)))
    }

    /// The last word of `in the same row`, if the board shades a region of that kind.
    fn same_line(&self, index: usize) -> Option<Style> {
        let line: fn(usize) -> Region = match self.names[index] {
            _ if self.lowered(index.checked_sub(1)?) != "same" => return None,
            "row" => Region::row,
            "column" => Region::column,
            "box" => Region::block,
            _ => return None,
        };
        let fill = self
            .look
            .fill(Tint::of_regions(self.scene))
            .filter(|_| (0..9).any(|at| self.scene.regions.contains(line(at))))?;
        Some(Look::patch(self.look.raised(fill)))
    }

    fn lone_digit(&self, index: usize) -> Option<Digit> {
        let ([digit] | [digit, b's']) = *self.names[index].as_bytes() else { return None };
        Digit::from_char(digit.into())
    }

    /// In `the 7 in r1c1` any mark will do. In `r1c1 is 7` and `r1c1 is not 7` it has to agree with the words.
    fn digit(&self, index: usize) -> Option<Style> {
        let digit = self.lone_digit(index).filter(|_| self.heading_of(index).is_none())?;
        // It may be one of a list: `is 1 or 9`, `the 1, 4 and 9 in`.
        let is_listed = |&at: &usize| self.lone_digit(at).is_some() || matches!(self.names[at], "and" | "or");
        let is_unbroken = |&at: &usize| is_listed(&at) && !self.words[at].ends_with('.');
        let previous = self.lowered((0..index).rev().find(|at| !is_unbroken(at))?);
        let next = (index..self.names.len()).find(|at| !is_unbroken(at)).unwrap_or(index);
        let is_placed_next = matches!(self.names[next], "in" | "from") && self.cell(next + 1).is_some();
        let cells = match previous.as_str() {
            _ if is_placed_next => self.list(next + 1..self.names.len()),
            "is" | "are" | "not" | "already" => self.list((0..index).rev().skip_while(|&at| self.cell(at).is_none())),
            _ => return None,
        };
        let mark_of = |cell| self.scene.highlights.get(&Candidate::new(cell, digit)).copied();
        let mark = mark_of(cells.first()?).filter(|&mark| cells.iter().all(|cell| mark_of(cell) == Some(mark)))?;
        let is_false = matches!(mark, Highlight::Off | Highlight::Eliminated);
        let agrees = match previous.as_str() {
            _ if is_placed_next => true,
            "not" => is_false,
            _ => matches!(mark, Highlight::On | Highlight::OneOf | Highlight::Placed),
        };
        agrees.then(|| self.look.highlight(mark))
    }

    fn cell(&self, index: usize) -> Option<Cell> {
        let name = *self.names.get(index).filter(|name| name.ends_with(|last: char| last.is_ascii_digit()))?;
        Cell::all().find(|&cell| name.len() > 1 && self.look.notation.cell(cell) == name)
    }

    /// The cells that are named one after another at these words.
    fn list(&self, indices: impl Iterator<Item = usize>) -> CellSet {
        let is_listed = |&at: &usize| self.cell(at).is_some() || matches!(self.names[at], "and" | "or" | "nor");
        indices.take_while(is_listed).filter_map(|at| self.cell(at)).collect()
    }

    fn paint(&self, index: usize) -> Option<Style> {
        let shade = Shade::ALL.into_iter().find(|shade| shade.name() == self.lowered(index))?;
        let mark = Highlight::Shade(shade);
        (!self.scene.highlighted(mark).is_empty()).then(|| self.look.highlight_ink(mark))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::grid::RegionSet;
    use crate::tui::look::Depth;

    /// The text, with brackets round what has been given a style.
    fn styled(depth: Depth, text: &str) -> String {
        let mark =
            |cell, digit, mark| (Candidate::new(Cell::parse(cell).unwrap(), Digit::from_char(digit).unwrap()), mark);
        let marks = [
            mark("r1c1", '2', Highlight::On),
            mark("r1c5", '2', Highlight::Off),
            mark("r4c4", '1', Highlight::Eliminated),
            mark("r4c4", '9', Highlight::Eliminated),
        ];
        let scene = Scene { highlights: marks.into(), regions: RegionSet::only(Region::row(1)), ..Scene::default() };
        let mut lines = [Line::from(text.to_owned())];
        colour(&Look::new(&Config::default(), depth), &scene, &mut lines);
        let show = |span: &Span| if span.style == Style::new() { span.to_string() } else { format!("[{span}]") };
        lines[0].iter().map(show).collect::<String>().replace("][", "")
    }

    #[test]
    fn only_what_the_board_marks_in_the_same_sense_gets_a_colour() {
        let check = |expected: &str| assert_eq!(styled(Depth::True, &expected.replace(['[', ']'], "")), expected);
        check("r1c1 is [2], so r1c5 in the same [row] is not [2].");
        check("Suppose r1c1 is not 2. Then r1c5 is 2.");
        check("Case 2: [Row 2] has only two places for 2, and row 3 has none.");
        check("Remove [1] and [9] from r4c4, and 1 from r5c5.");
        assert_eq!(styled(Depth::None, "r1c1 is 2."), "r1c1 is 2.");
    }
}
