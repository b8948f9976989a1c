//! Brings the stored progress of an earlier version up to date.
//!
//! It works on the JSON, with tables of its own, so that no later change to the drills can alter what an old file means.

use serde_json::{Value, json};

/// Version 1 stored a rung as an index into a part of this list of kinds and lengths.
const RUNGS_V1: [[&str; 2]; 5] =
    [["follow", "short"], ["finish", "short"], ["find", "short"], ["find", "medium"], ["find", "long"]];

fn rungs_v1(technique: &str) -> &'static [[&'static str; 2]] {
    match technique {
        "x-cycle" | "x-chain" | "grouped-x-cycle" | "xy-chain" | "aic" | "grouped-aic" => &RUNGS_V1,
        "skyscraper" | "two-string-kite" | "turbot-fish" | "empty-rectangle" => &RUNGS_V1[..3],
        _ => &RUNGS_V1[1..3],
    }
}

/// Replaces each rung's index with what it meant. Whatever is malformed is left for the reader to refuse.
pub fn from_version_1(progress: &mut Value) {
    let records = progress.get_mut("techniques").and_then(Value::as_object_mut);
    for (technique, record) in records.into_iter().flatten() {
        let Some(index) = record.get("rung").and_then(Value::as_u64) else { continue };
        let rungs = rungs_v1(&technique.to_lowercase());
        let [kind, length] = rungs[index.min(rungs.len() as u64 - 1) as usize];
        record["rung"] = json!({ "kind": kind, "length": length });
    }
}
