//! OpenSudoku's XML, streamed game by game because an export is one long line.

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::Parsed;
use super::raw::{Found, RawPosition};
use super::text::printable;
use super::{Problem, ReadError, limits, line};
use crate::grid::{Cell, Digit, DigitSet};

const NOTATION: &str = "OpenSudoku game";

pub struct XmlGames<R> {
    xml: Reader<LimitedReader<R>>,
    depth: usize,
    /// The name of the list or of the folder.
    title: String,
}

impl<R: BufRead> XmlGames<R> {
    pub fn new(source: R) -> Self {
        let xml = Reader::from_reader(LimitedReader { source: source.take(0), line: 1 });
        Self { xml, depth: 0, title: String::new() }
    }

    pub fn next(&mut self) -> Result<Option<Found>, ReadError> {
        self.xml.get_mut().source.set_limit(limits::GAP as u64);
        let game = self.next_game();
        let LimitedReader { source, line } = self.xml.get_ref();
        match game {
            _ if source.limit() == 0 => Err(ReadError::new(Some(*line), Problem::LongGap)),
            Ok(parsed) => Ok(parsed.map(|parsed| Found { line: *line, parsed })),
            Err(problem) => Err(ReadError::new(Some(*line), problem)),
        }
    }

    fn next_game(&mut self) -> Result<Option<Parsed>, Problem> {
        let mut buffer = Vec::new();
        let mut is_in_name = false;
        loop {
            buffer.clear();
            let event = self.xml.read_event_into(&mut buffer).map_err(bad_xml)?;
            let (Event::Start(element) | Event::Empty(element)) = &event else {
                match event {
                    Event::Text(text) if is_in_name => self.title.push_str(&text),
                    Event::End(_) => (self.depth, is_in_name) = (self.depth.saturating_sub(1), false),
                    Event::Eof if self.depth > 0 => return Err(bad_xml("it is cut short")),
                    Event::Eof => return Ok(None),
                    _ => {}
                }
                continue;
            };
            let name = element.name().0;
            if self.depth == 0 && name != "opensudoku" {
                return Err(bad_xml(format_args!("its root is <{name}>")));
            }
            let is_open = matches!(event, Event::Start(_));
            self.depth += usize::from(is_open);
            is_in_name = is_open && name == "name";
            match name {
                _ if self.depth > limits::NESTING => return Err(bad_xml(Problem::DeepNesting)),
                "name" | "folder" => self.title = attribute(element, "name")?.unwrap_or_default(),
                "game" => {
                    let cells = attribute(element, "cells_data")?.or(attribute(element, "data")?);
                    let mut parsed = game(cells.unwrap_or_default().trim());
                    parsed.iter_mut().for_each(|raw| raw.set_title(&self.title));
                    return Ok(Some(parsed));
                }
                _ => {}
            }
        }
    }
}

fn bad_xml(cause: impl ToString) -> Problem {
    Problem::BadXml(printable(&cause.to_string()))
}

fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>, Problem> {
    let Some(attribute) = element.try_get_attribute(name).map_err(bad_xml)? else { return Ok(None) };
    Ok(Some(attribute.normalized_value(XmlVersion::Implicit1_0).map_err(bad_xml)?.into_owned()))
}

fn game(data: &str) -> Parsed {
    let Some(versioned) = data.strip_prefix("version:") else { return line::exact(data) };
    let (version, records) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or((versioned, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Problem::unsupported(format_args!("version {version} of OpenSudoku's cells")).into()),
    };
    let fields: Vec<&str> = records.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * width {
        return Err(
            Problem::damaged(NOTATION, format_args!("it has {} fields, not {}", fields.len(), 81 * width)).into()
        );
    }
    let mut raw = RawPosition::default();
    for (cell, record) in Cell::all().zip(fields.chunks(width)) {
        let damaged = || Problem::damaged(NOTATION, format_args!("{cell} is {:?}", record.join("|")));
        let value = record[0].parse().ok().filter(|&value| value <= 9).ok_or_else(damaged)?;
        raw.set(cell, Digit::new(value), record[width - 1] == "0");
        raw.marks[cell.index()] = match version {
            "1" => record[1].chars().filter_map(Digit::from_char).collect(),
            "2" | "3" => DigitSet::from_mask(record[1].parse().map_err(|_| damaged())?),
            // What the numbers of later versions mean is not known.
            _ => DigitSet::EMPTY,
        };
    }
    Ok(raw)
}

/// Counts lines, and ends early at a limit.
struct LimitedReader<R> {
    source: io::Take<R>,
    line: usize,
}

impl<R: BufRead> Read for LimitedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: BufRead> BufRead for LimitedReader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.source.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        if count > 0 {
            let bytes = self.source.fill_buf().unwrap_or_default();
            self.line += bytes.iter().take(count).filter(|&&byte| byte == b'\n').count();
            self.source.consume(count);
        }
    }
}
