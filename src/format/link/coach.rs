//! sudoku.coach's strings: JSON, through zlib and base 32.

use std::io::Read;

use flate2::read::ZlibDecoder;
use serde_json::{Map, Value};

use super::{after, json, rules, words};
use crate::format::error::Parsed;
use crate::format::raw::StatedLayout;
use crate::format::{Problem, limits, line};
use crate::grid::{Cell, CellSet, DigitSet, Pieces, RegionKind, Variant};

const NOTATION: &str = "sudoku.coach string";

pub fn parse(text: &str) -> Option<Parsed> {
    // A whole game's progress has no name in front, but every zlib stream starts alike.
    let progress = || {
        text.split([' ', '/', '"'])
            .find_map(|word| word.strip_prefix("32_").filter(|data| data.starts_with('f') && data.len() > 40))
    };
    if let Some(data) = after(text, "scv7_32_").or_else(progress) {
        return Some(unpack(words(data).next()?).map_err(Into::into).and_then(|json| from_json(&json)));
    }
    if let Some((version, _)) = text.split_once("SCv").and_then(|(_, rest)| rest.split_once('_'))
        && version.parse::<u8>().is_ok()
    {
        return Some(
            Err(Problem::unsupported(format_args!("a form of sudoku.coach string other than SCv7_32")).into()),
        );
    }
    let is_by_id = after(text, "sudoku.coach/")?.split('/').take(2).any(|part| part == "s");
    is_by_id.then(|| Err(Problem::NeedsServer("sudoku.coach").into()))
}

pub fn parse_object(text: &str) -> Option<Parsed> {
    text.contains("\"givenDigits").then(|| from_json(text))
}

/// Reads one state, or the current one of a game's list of them.
fn from_json(text: &str) -> Parsed {
    let object = json::parse(text, NOTATION)?;
    let Some(states) = object.get("a") else { return position(&object) };
    let current = object.get("i").and_then(json::number).and_then(|index| states[index].as_str());
    position(&json::parse(current.ok_or_else(|| Problem::damaged(NOTATION, "it has no current state"))?, NOTATION)?)
}

fn unpack(data: &str) -> Result<String, Problem> {
    let damaged = || Problem::damaged(NOTATION, "its data is cut short or has been altered");
    // Zeros make the length whole. They land after the end of the zlib stream.
    let padded = data.to_ascii_uppercase() + &"0".repeat(data.len().next_multiple_of(8) - data.len());
    let packed = data_encoding::BASE32HEX_NOPAD.decode(padded.as_bytes()).map_err(|_| damaged())?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(&packed[..]).take(limits::UNPACKED as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    if bytes.len() > limits::UNPACKED {
        return Err(Problem::LargeUnpacked);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn position(state: &Map<String, Value>) -> Parsed {
    if let Some(size) = state.get("gridSize").filter(|size| json::number(size) != Some(9)) {
        return Err(Problem::unsupported(format_args!("a grid of size {size}")).into());
    }
    let variant = variant(state.get("givenConstraints").map_or(&[], json::items))?;
    let text = |key: &str| state.get(key).and_then(Value::as_str).filter(|text| !text.is_empty());
    let mut raw = line::exact(text("givenDigits").ok_or_else(|| Problem::damaged(NOTATION, "it holds no givens"))?)?;
    if let Some(placed) = text("userDigits") {
        raw.place_all(&line::exact(placed)?.values);
    }
    if let Some(marks) = text("userCellCandidates") {
        let masks = marks.split('-').map(|mask| Some(DigitSet::from_mask(mask.parse::<u16>().ok()? >> 1)));
        let marks = masks.collect::<Option<Vec<_>>>().and_then(|marks| marks.try_into().ok());
        raw.marks = marks.ok_or_else(|| Problem::damaged(NOTATION, "its candidates are not 81 numbers"))?;
    }
    let pieces = match state.get("regions") {
        None | Some(Value::Null) => Pieces::boxes(),
        Some(Value::String(map)) => map.parse()?,
        Some(labels) if json::is_set(labels) => Pieces::from_labels(json::items(labels))?,
        Some(_) => return Err(Problem::unsupported("a grid without boxes").into()),
    };
    raw.layout = StatedLayout { variant: Some(variant), pieces: Some(pieces) };
    Ok(raw)
}

fn variant(constraints: &[Value]) -> Result<Variant, Problem> {
    let cells = |segment: &Value| -> CellSet {
        let indexes = json::items(&segment["cells"]).iter().filter_map(json::number);
        indexes.filter(|&index| index < 81).map(Cell::from_index).collect()
    };
    let mut extra = Vec::new();
    for constraint in constraints {
        match constraint["type"].as_str().unwrap_or_default() {
            "diagonalNegative" => extra.push(rules::diagonal(RegionKind::MainDiagonal)),
            "diagonalPositive" => extra.push(rules::diagonal(RegionKind::AntiDiagonal)),
            "region" => extra.extend(json::items(&constraint["segments"]).iter().map(cells)),
            kind if kind.starts_with("cosmetic") => {}
            kind => return Err(rules::unsupported(kind)),
        }
    }
    rules::variant(&extra)
}
