//! f-puzzles' JSON, which SudokuPad links also carry.

use serde_json::{Map, Value};

use super::{after, json, lz, rules};
use crate::format::Problem;
use crate::format::error::Parsed;
use crate::format::raw::{RawPosition, StatedLayout};
use crate::grid::{Cell, CellSet, Pieces, RegionKind, Variant};

const NOTATION: &str = "f-puzzles link";
/// Keys that add no rule: the grid itself, notes on it and solver settings.
const NOT_RULES: &str = "size grid title author ruleset solution metadata successMessage highlightConflicts \
                         disabledlogic truecandidatesoptions";
/// Keys that only draw, and what they draw. Setters use them for rules that f-puzzles lacks.
const DRAWINGS: [(&str, &str); 5] =
    [("line", "lines"), ("rectangle", "rectangles"), ("circle", "circles"), ("text", "labels"), ("cage", "cages")];

pub fn parse(text: &str, is_variant_named: bool) -> Option<Parsed> {
    let Some(query) = after(text, "f-puzzles.com") else {
        // Packed JSON always starts like this.
        return (text.starts_with("N4Ig") && text.len() > 60).then(|| from_packed(text, is_variant_named));
    };
    match after(query, "load=") {
        Some(packed) => Some(from_packed(packed, is_variant_named)),
        None => after(query, "?id=").map(|_| Err(Problem::NeedsServer("f-puzzles").into())),
    }
}

pub fn parse_object(text: &str, is_variant_named: bool) -> Option<Parsed> {
    ["\"grid\"", "\"size\"", "\"given\""]
        .iter()
        .all(|key| text.contains(key))
        .then(|| from_json(text, is_variant_named))
}

pub fn from_packed(packed: &str, is_variant_named: bool) -> Parsed {
    from_json(&lz::unpack(packed, NOTATION)?, is_variant_named)
}

fn from_json(text: &str, is_variant_named: bool) -> Parsed {
    let puzzle = json::parse(text, NOTATION)?;
    let cells = json::cells(puzzle.get("grid"), NOTATION)?;
    let variant = variant(&puzzle)?;
    rules::refuse_described(puzzle.get("ruleset").and_then(Value::as_str).unwrap_or_default())?;
    let drawing = DRAWINGS.iter().find(|(key, _)| puzzle.get(*key).is_some_and(is_drawn));
    let variant = match drawing {
        None => Some(variant),
        Some(_) if is_variant_named => None,
        Some((_, name)) => return Err(Problem::Drawings(name).into()),
    };
    // A value in every cell is the setter's solution.
    let holds_solution = cells.iter().all(|fields| json::digit(&fields["value"]).is_some())
        && cells.iter().any(|fields| json::is_set(&fields["given"]));
    let mut raw = RawPosition::default();
    let mut labels = Vec::new();
    for (cell, fields) in Cell::all().zip(cells) {
        let is_given = json::is_set(&fields["given"]);
        raw.set(cell, json::digit(&fields["value"]).filter(|_| is_given || !holds_solution), is_given);
        let marks = ["centerPencilMarks", "givenPencilMarks"].map(|key| json::digits(&fields[key]));
        raw.marks[cell.index()] = marks.into_iter().find(|marks| !marks.is_empty()).unwrap_or_default();
        let label = fields.get("region").map_or(Some(Pieces::boxes().of(cell).into()), json::number);
        labels.push(label.ok_or_else(|| Problem::unsupported("cells that lie in no region"))?);
    }
    raw.layout = StatedLayout { variant, pieces: Some(Pieces::from_labels(&labels)?) };
    raw.set_title(puzzle.get("title").and_then(Value::as_str).unwrap_or_default());
    Ok(raw)
}

/// A cage without cells holds a note, and draws nothing.
fn is_drawn(shapes: &Value) -> bool {
    json::items(shapes).iter().any(|shape| json::is_set(&shape["cells"]) || json::is_set(&shape["lines"]))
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
            key if DRAWINGS.iter().any(|&(drawing, _)| drawing == key) => {}
            key => return Err(rules::unsupported(key)),
        }
    }
    rules::variant(&extra)
}
