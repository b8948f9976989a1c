//! Turns bytes into tidy lines, whatever their encoding and line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::escape::{resolve_xml_entity, unescape_with};

use super::{Problem, limits};

const XML_STARTS: [&str; 4] = ["<?xml", "<opensudoku", "<!DOCTYPE ksudoku", "<ksudoku"];

/// Text that is safe to show: one short line, without control codes or marks that reorder text.
pub fn printable(text: &str) -> String {
    let spaced = text.trim().chars().map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol });
    spaced.filter(|&symbol| !symbol.is_control() && !is_invisible(symbol)).take(limits::TITLE).collect()
}

const fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(printable(&error.to_string()))
    }
}

/// The source without its byte-order mark and with UTF-16 turned into UTF-8, and whether it starts as XML does.
pub fn decode<R: Read>(source: R) -> Result<(impl BufRead + use<R>, bool), Problem> {
    let (start, source) = peek(source, 40)?;
    // HoDoKu saves a zip archive, whose first member has this name.
    if start.starts_with(b"PK") && start.ends_with(b"SudokuData") {
        return Err(Problem::HodokuSolution);
    }
    let unmarked = match start[..] {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    };
    let decoded = DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).strip_bom(true).build(source);
    let (start, decoded) = peek(decoded, 24)?;
    let is_xml = XML_STARTS.iter().any(|tag| start.trim_ascii_start().starts_with(tag.as_bytes()));
    Ok((BufReader::with_capacity(1 << 16, decoded), is_xml))
}

/// The first bytes, and a reader that still has them.
pub fn peek<R: Read>(mut source: R, count: u64) -> io::Result<(Vec<u8>, impl Read + use<R>)> {
    let mut start = Vec::new();
    source.by_ref().take(count).read_to_end(&mut start)?;
    Ok((start.clone(), Cursor::new(start).chain(source)))
}

/// Lines that end in LF, CRLF or CR.
pub struct Lines<R> {
    source: R,
    line: Vec<u8>,
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub const fn new(source: R) -> Self {
        Self { source, line: Vec::new(), is_after_return: false }
    }

    /// The next line as it was written. One that is not UTF-8 is taken as Windows-1252.
    pub fn next(&mut self) -> Result<Option<Cow<'_, str>>, Problem> {
        self.line.clear();
        loop {
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => break,
                bytes => bytes?,
            };
            if std::mem::take(&mut self.is_after_return) && bytes[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let length = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0)).unwrap_or(bytes.len());
            let end = bytes.get(length).copied();
            self.line.extend_from_slice(&bytes[..length]);
            self.source.consume(length + usize::from(end.is_some()));
            self.is_after_return = end == Some(b'\r');
            match end {
                Some(0) => return Err(Problem::NotText),
                _ if self.line.len() > limits::LINE => return Err(Problem::LongLine),
                Some(_) => break,
                None => {}
            }
        }
        let as_windows = |_| WINDOWS_1252.decode_without_bom_handling(&self.line).0;
        Ok(Some(str::from_utf8(&self.line).map_or_else(as_windows, Cow::Borrowed)))
    }
}

/// A line with ASCII in place of its look-alikes, and without HTML entities, forum tags or quote marks.
pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t') && !matches!(byte, b'[' | b'<' | b'>' | b'&')) {
        return Cow::Borrowed(line);
    }
    let plain: String = without_entities(line).replace('…', "...").chars().filter_map(plain_symbol).collect();
    let unquoted = if plain.starts_with('>') { plain.trim_start_matches(['>', ' ']) } else { &plain };
    Cow::Owned(without_tags(unquoted))
}

/// A forum may escape its own escapes, so `&amp;` goes first. An `&` that starts no entity stays.
fn without_entities(line: &str) -> String {
    let named = |name: &str| match name {
        "nbsp" | "ensp" | "emsp" | "thinsp" => Some(" "),
        "middot" | "bull" | "period" => Some("."),
        "ndash" | "mdash" | "minus" => Some("-"),
        "vert" | "brvbar" => Some("|"),
        "hellip" => Some("..."),
        "colon" => Some(":"),
        "plus" => Some("+"),
        "ast" => Some("*"),
        _ => resolve_xml_entity(name),
    };
    let unescaped = |part: &str| {
        let (before, entity) = part.split_at(part.rfind('&')?);
        Some(before.to_owned() + &unescape_with(entity, named).ok()?)
    };
    line.replace("&amp;", "&").split_inclusive(';').map(|part| unescaped(part).unwrap_or_else(|| part.into())).collect()
}

fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '\t' => '\t',
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' | '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '╺' | '═' => '-',
        '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '！'..='～' => char::from_u32(symbol as u32 - 0xFEE0)?,
        _ if symbol.is_whitespace() => ' ',
        _ if symbol.is_control() || is_invisible(symbol) => return None,
        _ => symbol,
    })
}

fn without_tags(line: &str) -> String {
    const TAGS: [&str; 11] = ["code", "pre", "quote", "b", "i", "u", "tt", "br", "color", "size", "font"];
    let mut kept = String::with_capacity(line.len());
    let mut opening = None;
    for symbol in line.chars() {
        kept.push(symbol);
        if matches!(symbol, '[' | '<') {
            opening = Some(kept.len() - 1);
        } else if let Some(start) = opening.take_if(|_| matches!(symbol, ']' | '>')) {
            let name = kept[start + 1..].trim_start_matches('/').split(['=', ' ', '/', ']', '>']).next();
            if name.is_some_and(|name| TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))) {
                kept.truncate(start);
            }
        }
    }
    kept
}
