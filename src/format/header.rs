//! Lines that speak of the puzzles below them: comments, `.sdk` headers and statements of the layout.

use super::grid::Row;
use super::raw::StatedLayout;
use super::text::printable;
use super::{Problem, line};
use crate::grid::{Layout, Pieces, Variant};

pub enum Header<'a> {
    /// `# --variant diagonal --regions MAP`
    Flags(StatedLayout),
    /// `Variant: diagonal` or `Regions: MAP`
    Layout(StatedLayout),
    /// The `#D` line of an `.sdk` file.
    Description(&'a str),
    Comment,
}

pub fn parse(text: &str) -> Option<Result<Header<'_>, Problem>> {
    let bad_header = |problem: Problem| Problem::BadHeader(problem.to_string());
    if let Some(comment) = text.strip_prefix('#').or_else(|| text.strip_prefix("//")) {
        // `#12 PUZZLE` numbers a puzzle, and `#367` is a marked cell.
        if comment.starts_with(|symbol: char| symbol.is_ascii_digit()) && line::bare(comment).is_none() {
            return None;
        }
        if starts_with_sheet_error(text) {
            return None;
        }
        return Some(match comment.strip_prefix('D') {
            Some(description) => Ok(Header::Description(description)),
            None if is_flags(comment) => flags(comment).map(Header::Flags).map_err(bad_header),
            None => Ok(Header::Comment),
        });
    }
    let (name, value) = text.split_once(':')?;
    let stated = if name.eq_ignore_ascii_case("variant") {
        variant(value).map(|variant| StatedLayout { variant: Some(variant), pieces: None })
    } else if name.eq_ignore_ascii_case("regions") && value.split_whitespace().any(|word| word.len() >= 27) {
        pieces(value).map(|pieces| StatedLayout { variant: None, pieces: Some(pieces) })
    } else {
        return None;
    };
    Some(stated.map(Header::Layout).map_err(bad_header))
}

/// Whether the line is a spreadsheet's row whose first cell is such as `#DIV/0!` or `#N/A`, in any language.
fn starts_with_sheet_error(text: &str) -> bool {
    let is_error =
        |cell: &str| cell.starts_with('#') && !cell.contains(|symbol: char| symbol.is_lowercase() || symbol == ' ');
    Row::parse(text, 0).is_some_and(|row| row.tokens.len() == 9 && row.stray.as_deref().is_some_and(is_error))
}

/// Takes a closing comment such as `# --variant diagonal` off a puzzle's line.
pub fn split_flags(text: &str) -> Result<(&str, StatedLayout), Problem> {
    match text.rsplit_once('#') {
        Some((puzzle, comment)) if is_flags(comment) => Ok((puzzle.trim_end(), flags(comment)?)),
        _ => Ok((text, StatedLayout::default())),
    }
}

fn is_flags(comment: &str) -> bool {
    ["--variant", "--regions"].iter().any(|flag| comment.trim_start().starts_with(flag))
}

fn flags(comment: &str) -> Result<StatedLayout, Problem> {
    let mut stated = StatedLayout::default();
    let mut words = comment.split([' ', '\t', '=']).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        match word {
            "--variant" => stated.variant = Some(variant(words.next().unwrap_or_default())?),
            "--regions" => stated.pieces = Some(pieces(words.next().unwrap_or_default())?),
            _ => {}
        }
    }
    Ok(stated)
}

pub fn variant(text: &str) -> Result<Variant, Problem> {
    let lower = text.to_lowercase();
    let words = lower.split(|symbol: char| !symbol.is_alphanumeric());
    let names = words.map(|word| match word {
        "" | "sudoku" | "and" | "standard" | "jigsaw" => "classic",
        "x" | "sudokux" | "diagonals" => "diagonal",
        "hyper" => "windoku",
        _ => word,
    });
    let parsed = names.collect::<Vec<_>>().join(",").parse();
    parsed.map_err(|_| Problem::unsupported(format_args!("the variant {:?}", printable(text))))
}

fn pieces(text: &str) -> Result<Pieces, Problem> {
    Ok(text.parse()?)
}

/// The lines that name a layout above a forum grid, each with its line end. Classic Sudoku has none.
pub fn layout_lines(layout: &Layout) -> String {
    state(layout, |variant| format!("Variant: {variant}\n"), |pieces| format!("Regions: {pieces}\n"))
}

/// The comment that names a layout after a puzzle on one line. Classic Sudoku has none.
pub fn layout_flags(layout: &Layout) -> String {
    let flags = state(layout, |variant| format!(" --variant {variant}"), |pieces| format!(" --regions {pieces}"));
    if flags.is_empty() { flags } else { format!(" #{flags}") }
}

fn state(layout: &Layout, variant: impl Fn(Variant) -> String, pieces: impl Fn(Pieces) -> String) -> String {
    let extra = Some(layout.variant()).filter(|&variant| variant != Variant::CLASSIC);
    extra.map(variant).into_iter().chain(layout.jigsaw().map(pieces)).collect()
}
