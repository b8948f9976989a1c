//! f-puzzles' JSON, which SudokuPad links also carry.

use serde_json::{Map, Value};

use super::{after, json, lz, rules};
use crate::format::Problem;
use crate::format::error::Parsed;
use crate::format::raw::{RawPosition, StatedLayout};
use crate::grid::{Cell, CellSet, Pieces, RegionKind, Variant};

const NOTATION: &str = "f-puzzles link";
/// Keys that add no rule: the grid itself, notes on it, solver settings and decoration.
const NOT_RULES: &str = "size grid title author ruleset solution metadata successMessage highlightConflicts \
                         disabledlogic truecandidatesoptions line rectangle circle text cage";

pub fn parse(text: &str) -> Option<Parsed> {
    let Some(query) = after(text, "f-puzzles.com") else {
        // Packed JSON always starts like this.
        return (text.starts_with("N4Ig") && text.len() > 60).then(|| from_packed(text));
    };
    match after(query, "load=") {
        Some(packed) => Some(from_packed(packed)),
        None => after(query, "?id=").map(|_| Err(Problem::NeedsServer("f-puzzles").into())),
    }
}

pub fn from_packed(packed: &str) -> Parsed {
    let puzzle = json::parse(&lz::unpack(packed, NOTATION)?, NOTATION)?;
    let cells = json::cells(puzzle.get("grid"), NOTATION)?;
    let variant = variant(&puzzle)?;
    let mut raw = RawPosition::default();
    let mut labels = Vec::new();
    for (cell, fields) in Cell::all().zip(cells) {
        raw.set(cell, json::digit(&fields["value"]), json::is_set(&fields["given"]));
        let marks = ["centerPencilMarks", "givenPencilMarks"].map(|key| json::digits(&fields[key]));
        raw.marks[cell.index()] = marks.into_iter().find(|marks| !marks.is_empty()).unwrap_or_default();
        let label = fields.get("region").map_or(Some(Pieces::boxes().of(cell).into()), json::number);
        labels.push(label.ok_or_else(|| Problem::unsupported("cells that lie in no region"))?);
    }
    raw.layout = StatedLayout { variant: Some(variant), pieces: Some(Pieces::from_labels(&labels)?) };
    raw.set_title(puzzle.get("title").and_then(Value::as_str).unwrap_or_default());
    Ok(raw)
}

fn variant(puzzle: &Map<String, Value>) -> Result<Variant, Problem> {
    let cells = |region: &Value| -> CellSet {
        json::items(&region["cells"]).iter().filter_map(|name| Cell::parse(name.as_str()?)).collect()
    };
    let mut extra = Vec::new();
    for (key, value) in puzzle.iter().filter(|(_, value)| json::is_set(value)) {
        match key.as_str() {
            "diagonal-" => extra.push(rules::diagonal(RegionKind::MainDiagonal)),
            "diagonal+" => extra.push(rules::diagonal(RegionKind::AntiDiagonal)),
            "extraregion" => extra.extend(json::items(value).iter().map(cells)),
            key if NOT_RULES.split(' ').any(|harmless| harmless == key) => {}
            key => return Err(rules::unsupported(key)),
        }
    }
    rules::variant(&extra)
}
