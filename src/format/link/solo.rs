//! The game ids of Solo, in Simon Tatham's collection: `3x3:a1a7b3_9...`, alone or at the end of a link.

use crate::format::error::Parsed;
use crate::format::raw::StatedLayout;
use crate::format::{Problem, line};
use crate::grid::Variant;

pub fn parse(text: &str) -> Option<Parsed> {
    text.split_whitespace().find_map(|word| from_id(word.split_once("solo.html#").map_or(word, |(_, id)| id)))
}

fn from_id(id: &str) -> Option<Parsed> {
    let (parameters, description) = id.split_once([':', '#'])?;
    let is_number = |symbol: char| symbol.is_ascii_digit();
    let is_code = |symbol: char| matches!(symbol, 'a'..='z' | '0'..='9' | '_');
    let cells = description.split(|symbol| !is_code(symbol)).next()?;
    let after_width = parameters.strip_prefix(is_number)?.trim_start_matches(is_number);
    let is_jigsaw = after_width.starts_with('j');
    let flags = if is_jigsaw { after_width } else { after_width.strip_prefix('x')?.strip_prefix(is_number)? };
    let is_seed = id[parameters.len()..].starts_with('#');
    if !flags.chars().all(is_code)
        || !(is_seed || cells.contains(|symbol: char| symbol.is_ascii_lowercase() && symbol != 'x'))
    {
        return None;
    }
    let size = &parameters[..parameters.len() - flags.len()];
    let problem = if flags.contains('k') {
        Problem::unsupported("killer cages")
    } else if flags.contains('j') {
        Problem::unsupported("Solo's way of writing jigsaw pieces")
    } else if size != "3x3" {
        Problem::unsupported(format_args!("boxes of {size} cells"))
    } else if is_seed {
        Problem::SoloSeed
    } else {
        return Some(position(cells, flags.contains('x')));
    };
    Some(Err(problem.into()))
}

/// A letter is a run of blanks, and `_` only parts two digits.
fn position(cells: &str, is_diagonal: bool) -> Parsed {
    let spell = |code: u8| match code {
        b'a'..=b'z' => ".".repeat(usize::from(code - b'a') + 1),
        b'_' => String::new(),
        _ => char::from(code).into(),
    };
    let mut raw = line::exact(&cells.bytes().map(spell).collect::<String>())?;
    raw.layout = StatedLayout::with_boxes(if is_diagonal { Variant::DIAGONAL } else { Variant::CLASSIC });
    Ok(raw)
}
