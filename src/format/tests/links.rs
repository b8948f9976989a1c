//! Links and packed strings.

use std::io::Write;

use serde_json::{Value, json};

use super::*;
use crate::grid::{Cell, Layout, RegionKind, Variant};

pub fn coach(state: &Value) -> String {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(state.to_string().as_bytes()).unwrap();
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed.finish().unwrap()).to_lowercase())
}

pub fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(text.to_string().as_str())
}

/// [`in_progress`] as f-puzzles has it, with some more keys.
pub fn fpuzzles(extra: Value) -> Value {
    let board = in_progress();
    let cell = |cell| match board.value(cell) {
        Some(digit) => json!({ "value": digit.value(), "given": board.givens().contains(cell) }),
        None => json!({ "centerPencilMarks": board.marks(cell).iter().map(|digit| digit.value()).collect::<Vec<_>>() }),
    };
    let cells: Vec<Value> = Cell::all().map(cell).collect();
    let mut puzzle =
        json!({ "size": 9, "grid": cells.chunks(9).collect::<Vec<_>>(), "killercage": [], "antiking": false });
    puzzle.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    puzzle
}

/// [`PUZZLE`] in SudokuPad's shortened form.
pub fn native(extra: &str) -> String {
    let cell = |symbol: &String| if symbol == "." { String::new() } else { format!("{{v:{symbol}}}") };
    let rows = rows(PUZZLE, |_, cells| format!("[{}]", cells.iter().map(cell).collect::<Vec<_>>().join(",")));
    format!("{{id:'it\\'s',ce:[{}]{extra}}}", rows.trim().replace('\n', ","))
}

/// [`PUZZLE`] as Sudoku Exchange packs it.
pub fn short() -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut positions: Vec<usize> = Vec::new();
    for digit in PUZZLE.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0) as usize) {
        match positions.last_mut() {
            Some(last) if digit == 0 && *last < 50 => *last += 10,
            _ => positions.push(digit),
        }
    }
    positions.into_iter().map(|position| alphabet[position]).collect()
}

fn windows<T>(name: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
    let layout = Layout::new(Variant::WINDOKU, None);
    let windows = layout.regions().filter(|&region| matches!(layout.kind(region), RegionKind::Window(_)));
    windows.map(|region| layout.cells(region).iter().map(&name).collect()).collect()
}

#[track_caller]
fn assert_layout(text: String, variant: Variant, map: Option<&str>) {
    assert_eq!(*board(text).layout(), Layout::new(variant, map.map(|map| map.parse().unwrap())));
}

#[test]
fn links_of_givens_are_read_in_prose() {
    let zeros = PUZZLE.replace('.', "0");
    let links = [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("https://sudokuexchange.com/play/?d=3&s={}", PUZZLE.replace('.', "-")),
        format!("https://sudokuexchange.com/play/?s={}&d=3", short()),
        format!("https://sudoku.coach/en/play/{zeros}"),
        format!("https://sudokupad.app/scf{}", short()),
        format!("https://sudokupad.app/?puzzleid=ctc{}", packed(native(""))),
    ];
    for link in links {
        assert_eq!(
            board(format!("See https://www.sudokuwiki.org/X_Cycles\nTry this (from {link}) today")),
            board(PUZZLE)
        );
    }
}

#[test]
fn links_keep_placed_digits_and_candidates() {
    let expected = in_progress();
    let masks: Vec<String> = Cell::all().map(|cell| (expected.marks(cell).mask() << 1).to_string()).collect();
    let state =
        json!({ "givenDigits": PUZZLE, "userDigits": format!("{:0<81}", 4), "userCellCandidates": masks.join("-") });
    let payload = packed(fpuzzles(json!({})));
    let base32 = |cell| {
        let mask = expected.value(cell).map_or(expected.marks(cell).mask(), |digit| 1 << digit.index());
        let number = u32::from(mask) * 2 + u32::from(expected.givens().contains(cell));
        [number / 32, number % 32].map(|digit| char::from_digit(digit, 32).unwrap())
    };
    let links = [
        format!("https://sudoku.coach/en/solver/{}", coach(&state)),
        format!("https://f-puzzles.com/?load={}", payload.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{}", payload.replace('+', "%2B").replace('/', "%2f")),
        format!("fpuzzles{payload}"),
        write(&expected, Format::SudokuWiki).split_once('=').unwrap().1.to_uppercase(),
        Cell::all().flat_map(base32).collect(),
    ];
    for link in links {
        assert_eq!(write(&board(&link), Format::Sukaku), write(&expected, Format::Sukaku), "{link}");
        assert_eq!(board(&link).start(), board(PUZZLE), "{link}");
    }
}

#[test]
fn links_keep_their_variant() {
    let regions: Vec<Value> =
        windows(|cell| cell.to_string().to_uppercase()).iter().map(|cells| json!({ "cells": cells })).collect();
    let both = fpuzzles(json!({ "diagonal+": true, "diagonal-": true, "extraregion": regions }));
    assert_layout(format!("f-puzzles.com/?load={}", packed(both)), Variant::DIAGONAL_WINDOKU, None);

    let segments: Vec<Value> = windows(Cell::index).iter().map(|cells| json!({ "cells": cells })).collect();
    let constraints = json!([{ "type": "region", "segments": segments }, { "type": "cosmeticLine" }]);
    let labels: Vec<u8> = MAP.bytes().map(|label| label - b'1').collect();
    let state = json!({ "givenDigits": PUZZLE, "givenConstraints": constraints, "regions": labels });
    assert_layout(coach(&state), Variant::WINDOKU, Some(MAP));

    let cages: Vec<String> =
        windows(|cell| [cell.row(), cell.column()]).iter().map(|cells| format!("{{ce:{cells:?}}}")).collect();
    let caged = native(&format!(",ca:[{{v:'title: Hi'}},{}],u:[{{w:3}}]", cages.join(",")));
    assert_layout(format!("sudokupad.app/scl{}", packed(caged)), Variant::WINDOKU, None);

    assert_layout(format!("sudokupad.app/scf{}x", short()), Variant::DIAGONAL, None);
    assert_layout(format!("sudokupad.app/scf{}*tWax%20box*w", short()), Variant::WINDOKU, None);
    assert_layout(format!("sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"), Variant::DIAGONAL, None);
    assert_layout(format!("sudokuwiki.org/jigsaw.aspx?shape=33&bd={PUZZLE}&jigmap={MAP}"), Variant::CLASSIC, Some(MAP));
}

#[test]
fn drawn_lines_need_the_variant_to_be_named() {
    let link = format!("sudokupad.app/scl{}", packed(native(",l:[{wp:[[0,0],[9,9]],c:34bbe6}]")));
    assert_refused(&link, "--variant");
    assert_layout(format!("Variant: diagonal\n{link}"), Variant::DIAGONAL, None);
}

#[test]
fn other_rules_and_server_links_are_refused_by_name() {
    let with = |extra| format!("https://f-puzzles.com/?load={}", packed(fpuzzles(extra)));
    assert_refused(with(json!({ "killercage": [{ "cells": ["R1C1"] }] })), "killer cages");
    assert_refused(with(json!({ "antiking": true })), "antiking");
    assert_refused(with(json!({ "diagonal+": true })), "a single diagonal");
    assert_refused(with(json!({ "extraregion": [{ "cells": ["R1C1"] }] })), "extra regions");
    assert_refused(with(json!({ "grid": [[{}, {}], [{}, {}]] })), "2 by 2");
    assert_refused(&with(json!({}))[..200], "cut short");
    assert_refused(
        coach(&json!({ "givenDigits": PUZZLE, "givenConstraints": [{ "type": "thermo" }] })),
        "thermometers",
    );
    assert_refused(coach(&json!({ "givenDigits": PUZZLE, "regions": [] })), "without boxes");
    assert_refused(&coach(&json!({ "givenDigits": PUZZLE }))[..60], "damaged");
    assert_refused(format!("sudokupad.app/scl{}", packed(native(",ca:[{ce:[[0,0],[0,1]],v:9}]"))), "killer cages");
    assert_refused(format!("L9B{}", "00".repeat(81)), "game type L");
    let by_id = [
        "sudokupad.app/scl1x2y3z",
        "f-puzzles.com/?id=yxhkcb7v",
        "sudoku.coach/en/s/3aB",
        "sudokuwiki.org/jigsaw.aspx?shape=2&bd=",
    ];
    for link in by_id {
        assert_refused(format!("https://{link}{}", if link.ends_with('=') { PUZZLE } else { "" }), "needs its server");
    }
}

#[test]
fn no_control_code_comes_through() {
    let title = "\u{1b}]0;x\u{7}Nice\u{9b}2J\u{202E}";
    let link = format!("f-puzzles.com/?load={}", packed(fpuzzles(json!({ "title": title }))));
    for text in [link, format!("#D{title}\n{PUZZLE}"), format!("{title}\n{PUZZLE}"), format!("{PUZZLE} # {title}")] {
        let title = entries(text)[0].title.clone().unwrap_or_default();
        assert!(title.chars().all(|symbol| symbol.is_ascii_graphic()), "{title:?}");
    }
    assert_refused(format!("f-puzzles.com/?load={}", packed(fpuzzles(json!({ title: true })))), "Nice");
}

#[test]
fn bare_json_and_whole_progress_are_read() {
    let start = json!({ "givenDigits": PUZZLE });
    let state = json!({ "givenDigits": PUZZLE, "userDigits": format!("{:0<81}", 4) });
    let progress = json!({ "i": 1, "a": [start.to_string(), state.to_string(), start.to_string()], "b": [] });
    for text in [state.to_string(), format!("{state:#}"), coach(&progress).replace("SCv7_", ""), progress.to_string()] {
        assert_eq!(board(text), in_progress().with_all_candidates());
    }
    assert_eq!(board(format!("{:#}", fpuzzles(json!({})))), in_progress());
}

#[test]
fn a_solution_in_the_cells_stays_hidden_on_every_host() {
    let cell = |(digit, given): (char, char)| json!({ "value": digit.to_string(), "given": given != '.' });
    let cells: Vec<Value> = solution().chars().zip(PUZZLE.chars()).map(cell).collect();
    let data = packed(fpuzzles(json!({ "grid": cells.chunks(9).collect::<Vec<_>>() })));
    for host in ["sudokupad.app", "sudokupad.svencodes.com/sudoku", "cracking-the-cryptic.web.app/sudoku"] {
        assert_eq!(board(format!("https://{host}/fpuzzles{data}")), board(PUZZLE));
        assert_refused(format!("https://{host}/AbCdEfGh12"), "needs its server");
    }
}

#[test]
fn rules_for_the_whole_grid_and_drawings_are_not_ignored() {
    let rules =
        [",global:['antiknight']", ",metadata:{antiknight:t}", ",ca:[{v:'rules: Cells a knight’s move apart differ'}]"];
    for extra in rules {
        assert_refused(format!("sudokupad.app/scl{}", packed(native(extra))), "anti-knight");
    }
    let with = |extra| format!("sudokupad.app/fpuzzles{}", packed(fpuzzles(extra)));
    assert_refused(with(json!({ "ruleset": "Anti-king applies." })), "anti-king");
    let drawn = with(json!({ "line": [{ "lines": [["R1C1", "R9C9"]] }] }));
    assert_refused(&drawn, "drawn lines");
    assert_layout(format!("Variant: diagonal\n{drawn}"), Variant::DIAGONAL, None);
}

#[test]
fn a_diagonal_link_is_written_for_its_own_page() {
    let link = write(&board(format!("{PUZZLE} # --variant diagonal")), Format::SudokuWiki);
    assert!(link.starts_with("https://www.sudokuwiki.org/SudokuX.aspx?bd=X9B"), "{link}");
}
