//! Pictures, through the real program.

#[expect(dead_code, reason = "pictures need only some of the helpers")]
mod common;

use std::fs::File;

use common::{Home, run};
use serde_json::{Value, json};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pictures");

#[test]
fn show_reads_a_picture_from_a_file_or_standard_input() {
    let path = format!("{FOLDER}/dark.webp");
    let labels: Value = serde_json::from_reader(File::open(format!("{FOLDER}/labels.json")).unwrap()).unwrap();
    let shown = run(&["show", &path, "--json"], "").object();
    for key in ["givens", "values", "marks"] {
        assert_eq!(shown[key], labels["dark.webp"][key], "{key}");
    }
    assert_eq!(shown["candidates"], shown["marks"]);
    assert_eq!(shown["unsure"], json!([]));
    let piped = Home::new().command(&["show", "-", "--json"]).stdin(File::open(path).unwrap()).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&piped.stdout).unwrap(), shown);
}

#[test]
fn a_picture_of_another_kind_is_refused_by_name() {
    run(&["hint", "-"], "GIF89a......").assert_fails(2, "GIF file; save it as PNG");
}
