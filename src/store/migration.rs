//! Rewrites a game of version 1, in which one set of marks was first the notes and then the candidates.

use serde_json::{Value, json};

pub fn from_version_1(game: &mut Value) {
    let Some(fields) = game.as_object_mut() else { return };
    let mut are_notes = fields.get("partial_marks") == Some(&Value::Bool(true));
    let mut shows_notes = are_notes;
    let played = fields.get("played").and_then(Value::as_u64).unwrap_or(0);
    let moves = fields.get_mut("moves").and_then(Value::as_array_mut).map_or(&mut [][..], Vec::as_mut_slice);
    for (index, text) in (0..).zip(moves.iter_mut()) {
        let Some((verb, lists)) = text.as_str().and_then(|text| text.split_once(' ')) else { continue };
        let new_verb = match verb {
            "mark" if are_notes => "note",
            "unmark" if are_notes => "unnote",
            "reset" if are_notes => "renote",
            "fill" if are_notes => "adopt",
            verb => verb,
        };
        are_notes &= !matches!(verb, "fill" | "jump");
        if index < played {
            shows_notes = are_notes;
        }
        *text = format!("{new_verb} {lists}").into();
    }
    let times = vec![Value::Null; moves.len()];
    fields.insert("times".to_owned(), times.into());
    fields.insert("marks".to_owned(), json!(if shows_notes { "notes" } else { "all" }));
}
