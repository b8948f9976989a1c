//! SudokuPad's links: its native form, its short form, and f-puzzles' JSON behind a prefix.

use serde_json::{Map, Value};

use super::{after, exchange, fpuzzles, json, link_only, lz, rules};
use crate::format::error::Parsed;
use crate::format::raw::{RawPosition, StatedLayout};
use crate::format::{Problem, line};
use crate::grid::{Cell, CellSet, Pieces, Variant};

const NOTATION: &str = "SudokuPad link";
const HOSTS: [&str; 5] = [
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    "app.crackingthecryptic.com/",
    "test.crackingthecryptic.com/",
    "cracking-the-cryptic.web.app/",
];
/// The server's ids are shorter than any puzzle, and may start as a prefix does.
const SHORTEST_DATA: usize = 17;

pub fn parse(text: &str, is_variant_named: bool) -> Option<Parsed> {
    let Some(path) = HOSTS.iter().find_map(|host| after(text, host)) else {
        // Alone, a prefix might begin any word, so the data has to prove it.
        return from_id(text, is_variant_named).filter(|parsed| parsed.is_ok() || text.contains("N4"));
    };
    let id = after(path, "puzzleid=").unwrap_or_else(|| path.trim_start_matches("sudoku/"));
    let needs_server = || (!link_only(id).is_empty()).then(|| Err(Problem::NeedsServer("SudokuPad").into()));
    from_id(id, is_variant_named).or_else(needs_server)
}

fn from_id(id: &str, is_variant_named: bool) -> Option<Parsed> {
    let data = |prefixes: &[&str]| {
        prefixes.iter().find_map(|prefix| id.strip_prefix(prefix)).filter(|data| data.len() >= SHORTEST_DATA)
    };
    (data(&["fpuzzles", "fpuz"]).map(|packed| fpuzzles::from_packed(packed, is_variant_named)))
        .or_else(|| data(&["scl", "ctc"]).map(|packed| native(packed, is_variant_named)))
        .or_else(|| data(&["scf"]).map(short))
}

fn short(data: &str) -> Parsed {
    let (cells, rest) = exchange::unpack(data);
    // A star ends the cells, so those left out are blank.
    let mut raw = line::exact(&if rest.starts_with('*') { format!("{cells:0<81}") } else { cells })?;
    let mut variant = Variant::CLASSIC;
    let mut flags = rest.chars();
    while let Some(flag) = flags.next() {
        match flag {
            'x' => variant.diagonal = true,
            'w' => variant.windoku = true,
            't' | 'a' => {
                let text: String = flags.by_ref().take_while(|&symbol| symbol != '*').collect();
                if flag == 't' {
                    raw.set_title(&text);
                }
            }
            '*' => {}
            _ if flag.is_alphanumeric() => {
                return Err(Problem::unsupported(format_args!("SudokuPad's flag {flag:?}")).into());
            }
            _ => break,
        }
    }
    raw.layout = StatedLayout::with_boxes(variant);
    Ok(raw)
}

fn native(packed: &str, is_variant_named: bool) -> Parsed {
    let puzzle = Value::Object(json::parse(&lz::unpack(packed, NOTATION)?, NOTATION)?);
    let mut raw = RawPosition::default();
    for (cell, fields) in Cell::all().zip(json::cells(Some(field(&puzzle, "cells", "ce")), NOTATION)?) {
        raw.set(cell, json::digit(field(fields, "value", "v")), true);
    }
    // A cage without cells holds a note, such as `title: ...`.
    let (cages, notes): (Vec<&Value>, Vec<&Value>) =
        json::items(field(&puzzle, "cages", "ca")).iter().partition(|cage| json::is_set(field(cage, "cells", "ce")));
    let note = notes.iter().find_map(|note| field(note, "value", "v").as_str()?.strip_prefix("title:"));
    raw.set_title(note.or(puzzle["metadata"]["title"].as_str()).unwrap_or_default());
    refuse_global_rules(&puzzle, &notes)?;

    let regions: Vec<CellSet> = json::items(field(&puzzle, "regions", "re")).iter().map(cell_list).collect();
    if !regions.is_empty() {
        let labels: Vec<_> = Cell::all().map(|cell| regions.iter().position(|region| region.contains(cell))).collect();
        raw.layout.pieces = Some(Pieces::from_labels(&labels)?);
    }
    // A cage of nine cells is an extra region, and often only repeats a box.
    let cages = cages.into_iter().map(|cage| cell_list(field(cage, "cells", "ce")));
    let extra: Vec<CellSet> = cages.filter(|cells| !regions.contains(cells)).collect();
    if extra.iter().any(|cells| cells.len() != 9) {
        return Err(Problem::unsupported("killer cages").into());
    }
    let variant = rules::variant(&extra)?;
    if !is_variant_named {
        puzzle.as_object().map_or(Ok(()), |puzzle| refuse_drawings(puzzle, variant))?;
        raw.layout.variant = (variant != Variant::CLASSIC).then_some(variant);
    }
    Ok(raw)
}

/// Rules for the whole grid are listed, switched on among the metadata, or only described.
fn refuse_global_rules(puzzle: &Value, notes: &[&Value]) -> Result<(), Problem> {
    if let Some(rule) = json::items(&puzzle["global"]).first() {
        return Err(rules::unsupported(rule.as_str().unwrap_or("global")));
    }
    let members = [puzzle, &puzzle["metadata"]].into_iter().filter_map(Value::as_object).flatten();
    for (key, value) in members.filter(|(_, value)| json::is_set(value)) {
        rules::refuse_described(&if key == "rules" { value.to_string() } else { key.clone() })?;
    }
    let notes = notes.iter().filter_map(|note| field(note, "value", "v").as_str());
    let is_about_rules = |note: &&str| note.starts_with("rules:") || note.ends_with("true");
    notes.filter(is_about_rules).try_for_each(rules::refuse_described)
}

/// Drawings stand for rules that only the puzzle's prose explains, unless they show the variant's own regions.
fn refuse_drawings(puzzle: &Map<String, Value>, variant: Variant) -> Result<(), Problem> {
    let drawings = [
        ("lines", "l", variant.diagonal),
        ("underlays", "u", variant.windoku),
        ("arrows", "a", false),
        ("overlays", "o", false),
    ];
    let is_drawn = |key: &str| puzzle.get(key).is_some_and(json::is_set);
    let unexplained =
        drawings.into_iter().find(|&(name, short, is_explained)| !is_explained && (is_drawn(name) || is_drawn(short)));
    unexplained.map_or(Ok(()), |(name, ..)| Err(Problem::Drawings(name)))
}

/// A member by its full or its shortened key, or null.
fn field<'a>(object: &'a Value, key: &str, short_key: &str) -> &'a Value {
    object.get(key).unwrap_or(&object[short_key])
}

/// Reads a list of `[row, column]`.
fn cell_list(list: &Value) -> CellSet {
    let line = |number: &Value| json::number(number).filter(|&line| line < 9);
    json::items(list).iter().filter_map(|pair| Some(Cell::at(line(&pair[0])?, line(&pair[1])?))).collect()
}
