//! One line of a grid: compact, spaced, framed, from a spreadsheet, or with pencil marks.

use crate::format::Problem;
use crate::format::error::Parsed;
use crate::format::line::{is_blank, is_cell, is_usual_cell};
use crate::format::raw::{RawPosition, SingleMark};
use crate::format::text::printable;
use crate::grid::{Cell, Digit, DigitSet};

const FEWEST_CELLS: usize = 6;
/// Bytes in a row with every candidate and generous padding.
const LONGEST_ROW: usize = 200;

/// What is written for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// An empty field or a dash: a blank, unless its whole row or column is only padding.
    Void,
    Blank,
    /// A value, or candidates.
    Digits(DigitSet),
    /// The `u5` of an `.sdx` file.
    Placed(Digit),
}

/// A line that looks like a row, though it may have too few or too many cells.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
    /// Text that stands where a cell should.
    pub stray: Option<String>,
}

/// Whether the line is part of a frame.
pub fn is_rule(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) && text.contains(['-', '=', '+', '_', '~', '|', '*'])
}

impl Row {
    pub fn parse(text: &str, line: usize) -> Option<Self> {
        if text.len() < 5 {
            return None;
        }
        let (tokens, stray) = separated(text).or_else(|| spaced(text))?;
        let row = Self { line, tokens, stray };
        let is_whole_puzzle = row.tokens.len() > 60 && row.tokens.iter().any(|token| matches!(token, Token::Digits(_)));
        ((FEWEST_CELLS..=30).contains(&row.tokens.len()) || is_whole_puzzle).then_some(row)
    }

    /// Nine cells and then a remark. Plain words count as one only inside a grid, as prose may start with a number.
    pub fn before_remark(text: &str, line: usize, is_in_grid: bool) -> Option<Self> {
        let is_remark = |rest: &str| {
            let has_word = rest.as_bytes().windows(2).take(6).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
            rest.starts_with(['[', '(', '<', '←']) || (has_word && (is_in_grid || rest.starts_with(['#', '/'])))
        };
        let gaps = text.match_indices([' ', '\t']).map(|(at, _)| at).take_while(|&at| at < LONGEST_ROW);
        let mut ends = gaps.filter(|&at| is_remark(&text[at + 1..]) && !text[at + 1..].starts_with(is_usual_cell));
        ends.find_map(|end| Self::parse(&text[..end], line).filter(|row| row.is_sound() && !row.is_void()))
    }

    pub const fn is_sound(&self) -> bool {
        self.tokens.len() == 9 && self.stray.is_none()
    }

    /// Whether it has too few cells to be known for a row, except by the rows around it.
    pub const fn is_short(&self) -> bool {
        self.tokens.len() < FEWEST_CELLS
    }

    /// A spreadsheet's row that [is short](Self::is_short).
    pub fn cut_short(text: &str, line: usize) -> Option<Self> {
        let fields = text.split([',', ';', '\t']).map(str::trim);
        let tokens: Vec<Token> =
            fields.map(|field| (field.len() < 2).then(|| field_token(field))?).collect::<Option<_>>()?;
        let row = Self { line, tokens, stray: None };
        (row.tokens.len() > 1 && row.is_short() && !row.is_void()).then_some(row)
    }

    /// The puzzle, if all its cells are on this one line.
    pub fn as_puzzle(&self) -> Option<Parsed> {
        let raw = (self.tokens.len() > 60).then(|| raw_position(self.tokens.iter().copied()))?;
        Some(match (&self.stray, self.tokens.len()) {
            (Some(text), _) => Err(Problem::damaged("puzzle", format_args!("{text:?} is not a cell")).with(raw)),
            (None, 81) => Ok(raw),
            (None, count) => Err(Problem::CellCount(count).with(raw)),
        })
    }

    pub fn is_void(&self) -> bool {
        self.tokens.iter().all(|&token| token == Token::Void)
    }
}

/// The first 81 tokens as a position. If any has several digits, it is a pencil-mark grid.
pub fn raw_position(tokens: impl Iterator<Item = Token> + Clone) -> RawPosition {
    let has_marks = tokens.clone().any(|token| matches!(token, Token::Digits(digits) if digits.is_several()));
    let mut raw = RawPosition {
        single_mark: if has_marks { SingleMark::Given } else { SingleMark::Candidate },
        ..RawPosition::default()
    };
    for (cell, token) in Cell::all().zip(tokens) {
        match token {
            Token::Digits(digits) if has_marks => raw.marks[cell.index()] = digits,
            Token::Digits(digits) => raw.set(cell, digits.first(), true),
            Token::Placed(digit) => raw.set(cell, Some(digit), false),
            Token::Void | Token::Blank => {}
        }
    }
    raw
}

type Cells = (Vec<Token>, Option<String>);

/// A row in which a separator stands between every two cells, so that a cell may be empty.
fn separated(text: &str) -> Option<Cells> {
    let separator = ['|', ',', ';', '\t'].into_iter().max_by_key(|&separator| text.matches(separator).count())?;
    if text.matches(separator).count() < if separator == '|' { 8 } else { 5 } {
        return None;
    }
    let text = match text.trim() {
        table if separator == '|' => {
            let table = table.replace("||", "|");
            table.strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(&table).to_owned()
        }
        list if list.starts_with(['[', '{', '(']) => {
            list.trim_end_matches(',').replace(['[', ']', '{', '}', '(', ')'], "")
        }
        _ => text.to_owned(),
    };
    let mut is_quoted = false;
    let fields = text.split(|symbol| {
        is_quoted ^= symbol == '"';
        symbol == separator && !is_quoted
    });
    let fields = fields.map(|field| field.trim_matches([' ', '\t', '"', '\'', '='])).filter(|&field| field != "|");
    let mut fields: Vec<(&str, Option<Token>)> = fields.map(|field| (field, field_token(field))).collect();
    // A label may stand before the cells, and a remark after them.
    if fields.len() > 9 && fields[0].1.is_none() {
        fields.remove(0);
    }
    if fields.len() > 9 {
        fields.pop_if(|(_, token)| token.is_none());
    }
    let mut strays = fields.iter().filter(|(_, token)| token.is_none()).map(|(field, _)| printable(field));
    let stray = strays.next();
    let is_title = stray.is_some() && fields.iter().all(|(_, token)| matches!(token, None | Some(Token::Void)));
    let tokens = fields.iter().map(|(_, token)| token.unwrap_or(Token::Blank));
    (strays.next().is_none() && !is_title).then(|| (tokens.collect(), stray))
}

fn field_token(field: &str) -> Option<Token> {
    // A spreadsheet's number format may turn 5 into 05, 5.0, 5,00 or 5E+00.
    let number = field.replace(',', ".").parse().ok();
    match *field.as_bytes() {
        [] => Some(Token::Void),
        [symbol] => symbol_token(symbol.into()),
        _ => match (0..=9_u8).find(|&value| number == Some(f64::from(value))) {
            Some(value) => symbol_token(char::from(b'0' + value)),
            None => field.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b',')).then(|| group(field))?,
        },
    }
}

fn symbol_token(symbol: char) -> Option<Token> {
    match Digit::from_char(symbol) {
        Some(digit) => Some(Token::Digits(DigitSet::only(digit))),
        None if symbol == '-' => Some(Token::Void),
        None => is_blank(symbol).then_some(Token::Blank),
    }
}

/// The digits of the text, if they are all different and none is 0.
fn group(text: &str) -> Option<Token> {
    let digits: DigitSet = text.chars().filter_map(Digit::from_char).collect();
    (!digits.is_empty() && digits.len() == text.matches(char::is_numeric).count()).then_some(Token::Digits(digits))
}

/// A row whose cells are words or single characters.
fn spaced(text: &str) -> Option<Cells> {
    let inner = match text.split_once('|').and_then(|(_, rest)| rest.rsplit_once('|')) {
        Some((inner, _)) if inner.matches('|').count() >= 2 && text.matches('|').count() != 8 => inner,
        _ => text,
    };
    let mut words: Vec<&str> = inner.split([' ', '\t', '|']).filter(|word| !matches!(*word, "" | ":" | "!")).collect();
    if words.len() > 1 && is_row_label(words[0]) {
        words.remove(0);
    }
    words.pop_if(|word| is_row_label(word) && word.len() == 1);
    if !inner.contains(|symbol: char| symbol.is_ascii_digit()) {
        // Frames are drawn with the same signs as blanks, so nothing but nine blanks of one kind is a row.
        let symbols: Vec<char> =
            words.concat().chars().filter(|&symbol| symbol != '+' || inner.contains('-')).collect();
        let is_row =
            symbols.iter().all(|&symbol| symbol == symbols[0]) && (symbols.len() == 9 || symbols.contains(&'.'));
        return is_row
            .then(|| symbols.into_iter().map(symbol_token).collect::<Option<_>>())?
            .map(|tokens| (tokens, None));
    }
    if words.len() > 9 {
        // Spare signs are joints of the frame, or marks that stand apart from their candidates.
        let has_groups = words.iter().any(|word| word.matches(char::is_numeric).count() > 1);
        let is_marked = has_groups && words.iter().filter(|word| word.contains(char::is_numeric)).count() == 9;
        words.retain(|&word| word != "+" && (!is_marked || word.contains(char::is_numeric)));
    }
    let by_word: Option<Vec<Token>> = words.iter().map(|word| word_token(word)).collect();
    let by_symbol = symbols(&words.concat());
    match (by_word, by_symbol) {
        // Nine words of nine digits are the rows of a solution, unless they are cells with every candidate.
        (_, Some((cells, None))) if cells.len() == 81 && words != ["123456789"; 9] => Some((cells, None)),
        (Some(tokens), _) if tokens.len() > 6 => Some((tokens, None)),
        (_, cells) => cells.filter(|(tokens, _)| tokens.len() <= 13 || (words.len() > 8 && tokens.len() > 60)),
    }
}

/// Such as `r4` or `D`.
fn is_row_label(word: &str) -> bool {
    matches!(word.trim_end_matches(':').as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'])
}

/// One cell of a spaced row, which may carry a forum's letters and signs: `*17`, `a148`, `14-7`.
fn word_token(word: &str) -> Option<Token> {
    let core = word.trim_matches(|symbol: char| !symbol.is_ascii_digit());
    let is_marked_group =
        word.len() - core.len() <= 4 && !core.contains(|symbol: char| symbol.is_alphabetic() || symbol == '.');
    match *word.as_bytes() {
        [symbol] => symbol_token(symbol.into()),
        [b'u', digit] => Digit::from_char(digit.into()).map(Token::Placed),
        _ if is_marked_group && !word.contains(['.', '_']) => group(core),
        _ => None,
    }
}

/// One cell for each character. A single odd one is a typing slip, and more are prose.
fn symbols(text: &str) -> Option<Cells> {
    let cells =
        || text.chars().filter(|symbol| !matches!(symbol, '"' | '\'' | ',' | ';' | '[' | ']' | '+' | '!' | ':' | '/'));
    let strays: String = cells().filter(|&symbol| !is_cell(symbol)).collect();
    let tokens = cells().map(|symbol| symbol_token(symbol).unwrap_or(Token::Blank));
    (strays.chars().count() <= 1).then(|| (tokens.collect(), Some(printable(&strays)).filter(|_| !strays.is_empty())))
}
