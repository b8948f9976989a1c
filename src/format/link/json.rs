//! JSON, including SudokuPad's shortened form: bare keys, single quotes, `t` and `f`, and gaps for empty objects.

use serde_json::{Map, Value};

use crate::format::{Problem, limits};
use crate::grid::{Digit, DigitSet};

pub fn parse(text: &str, notation: &'static str) -> Result<Map<String, Value>, Problem> {
    let mut parser = Parser { rest: text, notation };
    match parser.value(0)? {
        Value::Object(object) => Ok(object),
        _ => Err(parser.damaged()),
    }
}

/// Whether a value says anything: it is not null, false or empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

/// The items of a list. Anything else has none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A whole number, written with or without quotes.
pub fn number(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|number| number.try_into().ok()).or_else(|| value.as_str()?.parse().ok())
}

pub fn digit(value: &Value) -> Option<Digit> {
    Digit::new(number(value)?.try_into().ok()?)
}

pub fn digits(list: &Value) -> DigitSet {
    items(list).iter().filter_map(digit).collect()
}

/// The 81 cells of nine rows of nine.
pub fn cells<'a>(rows: Option<&'a Value>, notation: &'static str) -> Result<Vec<&'a Value>, Problem> {
    let rows = items(rows.ok_or_else(|| Problem::damaged(notation, "it holds no grid"))?);
    match rows.iter().map(|row| items(row).len()).find(|&width| width != 9).or((rows.len() != 9).then_some(9)) {
        Some(width) => Err(Problem::unsupported(format_args!("a grid of {} by {width} cells", rows.len()))),
        None => Ok(rows.iter().flat_map(items).collect()),
    }
}

struct Parser<'a> {
    rest: &'a str,
    notation: &'static str,
}

impl Parser<'_> {
    fn damaged(&self) -> Problem {
        Problem::damaged(self.notation, "its data is not a puzzle")
    }

    fn eat(&mut self, symbol: char) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    /// A gap gives null.
    fn value(&mut self, depth: usize) -> Result<Value, Problem> {
        if depth > limits::NESTING {
            return Err(Problem::DeepNesting);
        }
        if self.eat('[') {
            self.list(']', |parser| parser.value(depth + 1)).map(Value::Array)
        } else if self.eat('{') {
            let members = self.list('}', |parser| {
                let key = parser.string()?.unwrap_or_else(|| parser.word().to_owned());
                if parser.eat(':') { Ok((key, parser.value(depth + 1)?)) } else { Err(parser.damaged()) }
            })?;
            Ok(Value::Object(members.into_iter().collect()))
        } else if let Some(text) = self.string()? {
            Ok(Value::String(text))
        } else {
            Ok(match self.word() {
                "" => Value::Null,
                "t" => Value::Bool(true),
                "f" => Value::Bool(false),
                word => word.parse().unwrap_or_else(|_| word.into()),
            })
        }
    }

    fn list<T>(&mut self, end: char, item: impl Fn(&mut Self) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        let mut items = Vec::new();
        while !self.eat(end) {
            if !items.is_empty() && !self.eat(',') {
                return Err(self.damaged());
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn word(&mut self) -> &str {
        let (word, rest) =
            self.rest.split_at(self.rest.find([',', ':', '[', ']', '{', '}']).unwrap_or(self.rest.len()));
        self.rest = rest;
        word.trim()
    }

    fn string(&mut self) -> Result<Option<String>, Problem> {
        let Some(quote) = ['"', '\''].into_iter().find(|&quote| self.eat(quote)) else { return Ok(None) };
        let mut is_escaped = false;
        let end = self.rest.split_once(|symbol| {
            let is_end = symbol == quote && !is_escaped;
            is_escaped = symbol == '\\' && !is_escaped;
            is_end
        });
        let (text, rest) = end.ok_or_else(|| self.damaged())?;
        self.rest = rest;
        Ok(Some(serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| text.replace('\\', ""))))
    }
}
