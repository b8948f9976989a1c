//! SudokuWiki's links and strings: 81 digits, 162 characters of base 32, and version B in base 36.

use super::{after, link_only, parameter, words};
use crate::format::error::Parsed;
use crate::format::raw::{RawPosition, SingleMark, StatedLayout};
use crate::format::{Problem, line};
use crate::grid::{Board, Cell, Digit, DigitSet, Layout, Pieces, Variant};

const NOTATION: &str = "SudokuWiki string";
/// Version B numbers a given as itself, a placed digit from here, and a mask of candidates from twice this.
const PLACED: u32 = 9;
const MARKED: u32 = 18;
/// What each step in a jigsaw cell's region adds to its number.
const REGION: u32 = 1024;

pub fn parse(text: &str) -> Option<Parsed> {
    if let Some(link) = after(text, "sudokuwiki.org/").map(link_only)
        && let Some(data) = parameter(link, "bd")
    {
        return Some(from_link(link, data));
    }
    let word = words(text).find(|word| word.len() > 100)?;
    let is_packed = word.len() == 162 && word[..81].contains(|symbol| !line::is_cell(symbol));
    (is_version_b(word) || is_packed).then(|| from_data(word))
}

fn from_link(link: &str, data: &str) -> Parsed {
    let page = link.split('?').next().unwrap_or_default().to_ascii_lowercase().replace(['_', '-'], "");
    if let Some(game) =
        ["killer", "kenken", "kendoku", "kakuro", "str8ts", "colour"].iter().find(|&game| page.contains(game))
    {
        return Err(Problem::unsupported(format_args!("the rules of SudokuWiki's {game} page")).into());
    }
    let mut raw = from_data(if data.len() > 100 { data.trim_end_matches('.') } else { data })?;
    let variant = Variant { diagonal: page.contains("sudokux"), windoku: page.contains("windoku") };
    let pieces = parameter(link, "jigmap").map(|map| map.trim_end_matches('.').parse()).transpose()?;
    raw.layout = raw.layout.or(StatedLayout { variant: (variant != Variant::CLASSIC).then_some(variant), pieces });
    if page.contains("jigsaw") && raw.layout.pieces.is_none() {
        return Err(Problem::NeedsServer("SudokuWiki jigsaw shape").with(raw));
    }
    Ok(raw)
}

fn from_data(data: &str) -> Parsed {
    match data.len() {
        _ if is_version_b(data) => version_b(data),
        120.. => packed(data),
        _ => line::exact(data),
    }
}

fn is_version_b(data: &str) -> bool {
    matches!(data.as_bytes(), [kind, b'9', b'b' | b'B', ..] if b"SXWJLMKDTBUV".contains(&kind.to_ascii_uppercase()))
}

/// Each cell with its number, written as `width` digits.
fn numbers(data: &str, width: usize, radix: u32) -> Result<Vec<(Cell, u32)>, Problem> {
    if data.len() != 81 * width {
        return Err(Problem::damaged(
            NOTATION,
            format_args!("its cells take {} characters, not {}", data.len(), 81 * width),
        ));
    }
    let number =
        |digits: &[u8]| digits.iter().try_fold(0, |sum, &digit| Some(sum * radix + char::from(digit).to_digit(radix)?));
    let cells = Cell::all().zip(data.as_bytes().chunks(width));
    cells.map(|(cell, digits)| Ok((cell, number(digits).ok_or_else(|| bad_cell(cell))?))).collect()
}

fn bad_cell(cell: Cell) -> Problem {
    Problem::damaged(NOTATION, format_args!("the code for {cell} means nothing"))
}

fn packed(data: &str) -> Parsed {
    let mut raw = RawPosition { single_mark: SingleMark::Placed, ..RawPosition::default() };
    for (cell, number) in numbers(data, 2, 32)? {
        match DigitSet::from_mask(number as u16 >> 1) {
            digits if number % 2 == 1 => raw.set(cell, Some(digits.single().ok_or_else(|| bad_cell(cell))?), true),
            DigitSet::ALL => {}
            digits => raw.marks[cell.index()] = digits,
        }
    }
    Ok(raw)
}

fn version_b(data: &str) -> Parsed {
    let variant = match data.as_bytes()[0].to_ascii_uppercase() {
        b'S' => Some(Variant::CLASSIC),
        b'X' => Some(Variant::DIAGONAL),
        b'W' => Some(Variant::WINDOKU),
        b'J' => None,
        kind => {
            let kind = char::from(kind);
            return Err(Problem::unsupported(format_args!(
                "SudokuWiki's game type {kind} (Killer, KenKen or the like)"
            ))
            .into());
        }
    };
    let mut raw = RawPosition::default();
    let mut labels = Vec::new();
    for (cell, number) in numbers(&data[3..], if variant.is_some() { 2 } else { 3 }, 36)? {
        labels.push(number / REGION);
        match if variant.is_some() { number } else { number % REGION } {
            given @ ..=PLACED => raw.set(cell, Digit::new(given as u8), true),
            placed @ ..=MARKED => raw.set(cell, Digit::new((placed - PLACED) as u8), false),
            marked @ ..=529 => raw.marks[cell.index()] = DigitSet::from_mask((marked - MARKED) as u16),
            _ => return Err(bad_cell(cell).into()),
        }
    }
    raw.layout = match variant {
        Some(variant) => StatedLayout::with_boxes(variant),
        None => StatedLayout { variant: None, pieces: Some(Pieces::from_labels(&labels)?) },
    };
    Ok(raw)
}

/// A link has one type, so it cannot join two variants.
pub fn can_state(layout: &Layout) -> bool {
    let Variant { diagonal, windoku } = layout.variant();
    u8::from(diagonal) + u8::from(windoku) + u8::from(layout.jigsaw().is_some()) <= 1
}

pub fn write(board: &Board) -> String {
    let jigsaw = board.layout().jigsaw();
    let (page, kind, width) = match board.layout().variant() {
        _ if jigsaw.is_some() => ("Jigsaw_Sudoku_Player", 'J', 3),
        Variant { diagonal: true, .. } => ("SudokuX.aspx", 'X', 2),
        Variant { windoku: true, .. } => ("sudoku.htm", 'W', 2),
        _ => ("sudoku.htm", 'S', 2),
    };
    let mut link = format!("https://www.sudokuwiki.org/{page}?bd={kind}9B");
    for cell in Cell::all() {
        let content = match board.value(cell) {
            Some(digit) if board.givens().contains(cell) => digit.value().into(),
            Some(digit) => PLACED + u32::from(digit.value()),
            None if board.marks(cell).is_empty() => 0,
            None => MARKED + u32::from(board.marks(cell).mask()),
        };
        let number = content + jigsaw.map_or(0, |pieces| REGION * u32::from(pieces.of(cell)));
        link.extend((0..width).rev().filter_map(|place| char::from_digit(number / 36_u32.pow(place) % 36, 36)));
    }
    link
}
