//! A puzzle as a run of 81 characters, with any text around it.

use super::error::{Parsed, Refusal};
use super::raw::{RawPosition, Values, is_full};
use super::{Problem, jigsaw, sukaku};
use crate::grid::{Cell, Digit};

pub const fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '?')
}

pub const fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

pub const fn is_usual_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '.'
}

/// The first 81 cells of the text. Whatever is not a digit is blank.
fn leading_values(text: &str) -> Values {
    let mut values = [None; 81];
    values.iter_mut().zip(text.chars()).for_each(|(value, symbol)| *value = Digit::from_char(symbol));
    values
}

/// Reads text that must be 81 cells and nothing else.
pub fn exact(text: &str) -> Parsed {
    let raw = RawPosition::of_givens(leading_values(text));
    match (text.chars().count(), Cell::all().zip(text.chars()).find(|&(_, symbol)| !is_cell(symbol))) {
        (81, None) => Ok(raw),
        (81, Some((cell, symbol))) => Err(Problem::BadCell { cell, symbol }.with(raw)),
        (count, _) => Err(Problem::CellCount(count).with(raw)),
    }
}

/// The quick way through for the commonest input: a line of 81 digits and dots.
pub fn bare(text: &str) -> Option<RawPosition> {
    let is_bare = text.len() == 81 && text.bytes().all(|byte| is_usual_cell(byte.into()));
    is_bare.then(|| RawPosition::of_givens(leading_values(text)))
}

pub fn parse(text: &str) -> Option<Parsed> {
    if text.len() < 81 {
        return None;
    }
    if text.split(' ').map(str::len).eq([9; 81]) {
        return Some(sukaku::parse(&text.replace(' ', "")));
    }
    // The rarer blanks are also punctuation, which may touch a puzzle that does not use them.
    jigsaw::parse(text).or_else(|| among_text(text, is_cell)).or_else(|| among_text(text, is_usual_cell))
}

fn is_zero_filled(run: &str) -> bool {
    run.len() == 81 && run.contains('0') && !run.contains('.')
}

fn among_text(text: &str, is_cell: fn(char) -> bool) -> Option<Parsed> {
    let words = text.split(|symbol: char| !is_cell(symbol) && !symbol.is_ascii_alphabetic());
    // Where the blanks are zeros, a last dot ends the sentence.
    let words = words.map(|word| word.strip_suffix('.').filter(|run| is_zero_filled(run)).unwrap_or(word));
    let runs = words.filter(|word| [81, 162, 729].contains(&word.len()) && word.chars().all(is_cell));
    // A frame's line of dots and dashes may be just as long.
    let is_frame = |run: &str| !run.contains(char::is_numeric) && !run.chars().all(is_usual_cell);
    let runs: Vec<&str> = runs.filter(|run| !is_frame(run)).collect();
    let mut raw = match runs[..] {
        [] => return None,
        [run, ..] if run.len() == 729 => match sukaku::parse(run) {
            Ok(raw) => raw,
            refused => return Some(refused),
        },
        _ => {
            let halves = runs.iter().flat_map(|run| [run.get(..81), run.get(81..162)]).flatten();
            let grids: Vec<Values> = halves.map(leading_values).collect();
            let mut unsolved = grids.iter().filter(|values| !is_full(values));
            let puzzle = unsolved.next().or(grids.first())?;
            if let Some(refusal) = is_full(puzzle).then(|| spoilt_puzzle(text)).flatten() {
                return Some(Err(refusal));
            }
            if unsolved.any(|other| other != puzzle) {
                let problem = if runs.len() == 1 { Problem::CellCount(162) } else { Problem::SeveralPuzzles };
                return Some(Err(problem.into()));
            }
            RawPosition::of_givens(*puzzle)
        }
    };
    let before = text.split_once(runs.first()?)?.0;
    let after = text.rsplit_once(runs.last()?)?.1;
    let notes = [after, before].map(|note| note.trim_matches([' ', '\t', ',', ';', '#', '"', ':', '|']));
    raw.set_title(notes.into_iter().find(|note| note.contains(char::is_alphabetic)).unwrap_or_default());
    Some(Ok(raw))
}

/// What is wrong with a line that holds no puzzle, if it was plainly meant to.
pub fn near_miss(text: &str) -> Option<Refusal> {
    words(text).find(|word| looks_like_cells(word)).and_then(|word| match word.len() {
        600.. => sukaku::parse(word).err(),
        _ => exact(word).err(),
    })
}

/// The first of the line's words to look like a puzzle, if it is spoilt. A solution beside it must not stand in.
fn spoilt_puzzle(text: &str) -> Option<Refusal> {
    words(text).find(|word| looks_like_cells(word) && word.contains(is_blank)).and_then(|word| exact(word).err())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '"', '=', ':', '#', '&'])
}

fn looks_like_cells(word: &str) -> bool {
    let cells = word.chars().filter(|&symbol| is_cell(symbol)).count();
    let digits = word.chars().filter(|&symbol| Digit::from_char(symbol).is_some()).count();
    cells >= 20 && digits >= 4 && cells * 10 >= word.chars().count() * 9
}

pub fn write(values: &Values) -> String {
    values.iter().map(|value| value.map_or('.', Digit::to_char)).collect()
}
