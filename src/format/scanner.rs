//! Decides what each line of a text is, and gathers the lines into positions.

use std::collections::VecDeque;
use std::io::BufRead;

use super::braced::Braced;
use super::error::Parsed;
use super::grid::{Grids, Row, is_rule};
use super::header::{self, Header};
use super::raw::{Found, StatedLayout, Values, extends, is_full};
use super::text::{Lines, printable, tidy};
use super::wrapped::Wrapped;
use super::{Defaults, Problem, ReadError, gnome, hodoku, jigsaw, limits, line, link, record};
use crate::grid::Variant;

pub struct Scanner<R> {
    lines: Lines<R>,
    /// How many have been asked for.
    number: usize,
    assembler: Assembler,
    /// Bytes since the last puzzle.
    gap: usize,
    is_blank_so_far: bool,
    /// How the text ended. It is told after the positions that came before.
    end: Option<Result<(), ReadError>>,
}

impl<R: BufRead> Scanner<R> {
    pub fn new(source: R, defaults: Defaults) -> Self {
        let assembler = Assembler { defaults, ..Assembler::default() };
        Self { lines: Lines::new(source), number: 0, assembler, gap: 0, is_blank_so_far: true, end: None }
    }

    pub fn next(&mut self) -> Result<Option<Found>, ReadError> {
        loop {
            if let Some(found) = self.assembler.ready.pop_front() {
                if found.parsed.is_ok() {
                    self.gap = 0;
                }
                return Ok(Some(found));
            }
            if let Some(end) = &self.end {
                return end.clone().map(|()| None);
            }
            self.end = match self.take_line() {
                Ok(true) => continue,
                Ok(false) if self.is_blank_so_far => Some(Err(ReadError::new(None, Problem::Empty))),
                Ok(false) => Some(Ok(())),
                Err(problem) => Some(Err(ReadError::new(Some(self.number), problem))),
            };
            self.assembler.end_held().map_err(|problem| ReadError::new(Some(self.number), problem))?;
            self.assembler.end_grids();
        }
    }

    /// Returns whether there was one.
    fn take_line(&mut self) -> Result<bool, Problem> {
        self.number += 1;
        let Some(text) = self.lines.next()? else { return Ok(false) };
        self.gap += text.len() + 1;
        if self.gap > limits::GAP {
            return Err(Problem::LongGap);
        }
        self.is_blank_so_far &= text.trim().is_empty();
        self.assembler.take_line(self.number, &text)?;
        Ok(true)
    }
}

/// Turns lines into positions, holding back those that a later line may add to.
#[derive(Default)]
struct Assembler {
    defaults: Defaults,
    /// The line in hand, from 1.
    number: usize,
    ready: VecDeque<Found>,
    braced: Braced,
    wrapped: Wrapped,
    grids: Grids,
    /// From a `# --variant` line, for the rest of the text.
    list_layout: StatedLayout,
    /// From `Variant:` and `Regions:` lines, until the end of the next grid.
    post_layout: StatedLayout,
    /// The last line of prose or `#D` header, with its number.
    title: Option<(usize, String)>,
    /// The last line that held a whole puzzle with no title above it, as in a plain list.
    listed: Option<usize>,
    /// The last puzzle, to know its solution by.
    unsolved: Option<Values>,
}

impl Assembler {
    fn take_line(&mut self, number: usize, written: &str) -> Result<(), Problem> {
        if !self.braced.hold(number, written) {
            self.take_unbraced(number, written)
        } else if self.braced.is_over() {
            self.end_held()
        } else {
            Ok(())
        }
    }

    /// Takes the lines that were held back. Braces around anything but a known object are just text.
    fn end_held(&mut self) -> Result<(), Problem> {
        self.end_wrapped()?;
        let (first_line, text) = self.braced.release();
        if let Some(parsed) = self.object(text.trim()) {
            self.number = first_line;
            self.take_puzzle(parsed);
            return Ok(());
        }
        (first_line..).zip(text.lines()).try_for_each(|(number, line)| self.take_unbraced(number, line))?;
        self.end_wrapped()
    }

    fn take_unbraced(&mut self, number: usize, written: &str) -> Result<(), Problem> {
        if self.wrapped.hold(number, written) {
            if self.wrapped.is_whole() { self.end_wrapped() } else { Ok(()) }
        } else if self.wrapped.is_empty() {
            self.take(number, written)
        } else {
            self.end_wrapped()?;
            self.take_unbraced(number, written)
        }
    }

    fn end_wrapped(&mut self) -> Result<(), Problem> {
        self.wrapped.release().iter().try_for_each(|(number, text)| self.take(*number, text))
    }

    fn take(&mut self, number: usize, written: &str) -> Result<(), Problem> {
        self.number = number;
        if let Some(raw) = line::bare(written).or_else(|| gnome::parse_shared(written.trim())) {
            self.take_puzzle(Ok(raw));
            return Ok(());
        }
        let text = tidy(written);
        let trimmed = text.trim();
        if trimmed.is_empty() && text.len() < 8 {
            self.grids.end_paragraph();
        } else if let Some(header) = header::parse(trimmed) {
            self.take_header(header?);
        } else if self.grids.take_keyword(trimmed, self.number) {
            // A section title or a move, which the grids have dealt with.
        } else if let Some(parsed) = self.whole_puzzle(trimmed) {
            self.take_puzzle(parsed);
        } else if let Some(row) = self.row(&text) {
            match row.as_puzzle() {
                Some(parsed) => self.take_puzzle(parsed),
                None => self.grids.take_row(row),
            }
        } else if let Some(row) = self.grids.has_room().then(|| Row::cut_short(&text, self.number)).flatten() {
            self.grids.take_row(row);
        } else if let Some(refusal) = line::near_miss(trimmed) {
            self.take_puzzle(Err(refusal));
        } else if trimmed.is_empty() {
            self.grids.end_paragraph();
        } else if !is_rule(trimmed) {
            self.end_grids();
            self.title = Some((self.number, printable(trimmed)));
        }
        self.collect_grids();
        Ok(())
    }

    fn row(&self, text: &str) -> Option<Row> {
        match Row::parse(text, self.number) {
            Some(row) if row.is_sound() || row.as_puzzle().is_some() => Some(row),
            row => Row::before_remark(text, self.number, self.grids.lacks_rows()).or(row),
        }
    }

    fn object(&self, text: &str) -> Option<Parsed> {
        record::parse(text)
            .or_else(|| gnome::parse_saved(text))
            .or_else(|| link::parse_object(text, self.is_variant_named(StatedLayout::default())))
    }

    fn is_variant_named(&self, flags: StatedLayout) -> bool {
        flags.or(self.layout()).or_defaults(&self.defaults).variant != Variant::CLASSIC
    }

    fn whole_puzzle(&self, text: &str) -> Option<Parsed> {
        if text.len() < 16 {
            return None;
        }
        let (text, flags) = match header::split_flags(text) {
            Ok(split) => split,
            Err(problem) => return Some(Err(problem.into())),
        };
        let mut parsed = (self.object(text))
            .or_else(|| link::parse(text, self.is_variant_named(flags)))
            .or_else(|| hodoku::parse(text))
            .or_else(|| jigsaw::parse_sumocue(text))
            .or_else(|| line::parse(text))?;
        if let Ok(raw) = &mut parsed {
            raw.layout = raw.layout.or(flags);
        }
        Some(parsed)
    }

    fn layout(&self) -> StatedLayout {
        self.post_layout.or(self.list_layout)
    }

    fn take_header(&mut self, header: Header) {
        self.end_grids();
        match header {
            Header::Flags(layout) => self.list_layout = layout,
            Header::Layout(layout) => self.post_layout = layout.or(self.post_layout),
            Header::Description(text) => self.title = Some((self.number, printable(text))),
            Header::Comment => {}
        }
    }

    fn take_puzzle(&mut self, parsed: Parsed) {
        self.end_grids();
        // One odd line in a plain list is a spoilt entry, unless it reads as a heading or a remark.
        let is_stray = |(line, text): &mut (usize, String)| {
            *line + 1 == self.number && self.listed == Some(*line - 1) && !text.contains(':') && !text.ends_with('.')
        };
        if let Some((line, text)) = self.title.take_if(is_stray) {
            self.ready.push_back(Found { line, parsed: Err(Problem::StrayLine(text).into()) });
        }
        self.listed = self.title.is_none().then_some(self.number);
        self.finish(Found { line: self.number, parsed });
    }

    fn end_grids(&mut self) {
        self.grids.end();
        self.collect_grids();
    }

    fn collect_grids(&mut self) {
        while let Some(found) = self.grids.pop() {
            self.finish(found);
            self.post_layout = StatedLayout::default();
        }
    }

    /// Adds what the lines above said about a position, and drops it if it is the solution of the last.
    fn finish(&mut self, mut found: Found) {
        let title = self.title.take().map(|(_, text)| text).filter(|text| is_title(text));
        let puzzle = self.unsolved.take();
        match &mut found.parsed {
            Ok(raw) => {
                if !is_full(&raw.values) {
                    self.unsolved = Some(raw.digits());
                } else if puzzle.is_some_and(|puzzle| extends(&raw.values, &puzzle)) && raw.placed.is_empty() {
                    return;
                }
                raw.layout = raw.layout.or(self.layout());
                raw.title = raw.title.take().or(title);
            }
            Err(refusal) => refusal.partial.iter_mut().for_each(|raw| raw.layout = self.layout()),
        }
        self.ready.push_back(found);
    }
}

/// Whether a line of prose can stand as a title: not a table's header, a statistic or a paragraph.
fn is_title(text: &str) -> bool {
    text.len() < limits::TITLE && text.contains(char::is_alphabetic) && !text.contains([',', ';', ':', '`'])
}
