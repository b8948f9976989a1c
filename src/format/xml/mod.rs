//! OpenSudoku's and KSudoku's XML, streamed game by game because an export is one long line.

mod ksudoku;
mod opensudoku;

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::Parsed;
use super::raw::Found;
use super::text::printable;
use super::{Problem, ReadError, limits};

pub struct XmlGames<R> {
    xml: Reader<LimitedReader<R>>,
    depth: usize,
    /// The name of the list or of the folder.
    title: String,
    is_ksudoku: bool,
}

impl<R: BufRead> XmlGames<R> {
    pub fn new(source: R) -> Self {
        let xml = Reader::from_reader(LimitedReader { source: source.take(0), line: 1 });
        Self { xml, depth: 0, title: String::new(), is_ksudoku: false }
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
        let mut open_element = String::new();
        let mut ksudoku = ksudoku::Game::default();
        loop {
            buffer.clear();
            let event = self.xml.read_event_into(&mut buffer).map_err(bad_xml)?;
            let (Event::Start(element) | Event::Empty(element)) = &event else {
                match event {
                    Event::Text(text) if self.is_ksudoku => ksudoku.take_text(&open_element, &text),
                    Event::Text(text) if open_element == "name" => self.title.push_str(&text),
                    Event::End(end) => {
                        self.depth = self.depth.saturating_sub(1);
                        open_element.clear();
                        if self.is_ksudoku && end.name().0 == "game" {
                            return Ok(Some(ksudoku.position()));
                        }
                    }
                    Event::Eof if self.depth > 0 => return Err(bad_xml("it is cut short")),
                    Event::Eof => return Ok(None),
                    _ => {}
                }
                continue;
            };
            let name = element.name().0;
            match name {
                _ if self.depth > 0 => {}
                "opensudoku" | "opensudoku2" | "ksudoku" => self.is_ksudoku = name == "ksudoku",
                "java" => return Err(Problem::HodokuSolution),
                _ => return Err(bad_xml(format_args!("its root is <{name}>"))),
            }
            let is_open = matches!(event, Event::Start(_));
            self.depth += usize::from(is_open);
            open_element = if is_open { name.to_owned() } else { String::new() };
            match name {
                _ if self.depth > limits::NESTING => return Err(bad_xml(Problem::DeepNesting)),
                _ if self.is_ksudoku => ksudoku.take_element(element)?,
                "name" | "folder" => self.title = attribute(element, "name")?.unwrap_or_default(),
                "game" => {
                    let cells = attribute(element, "cells_data")?.or(attribute(element, "data")?);
                    let mut parsed = opensudoku::game(cells.unwrap_or_default().trim());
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
