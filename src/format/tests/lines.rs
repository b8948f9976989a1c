//! Notations of one line, lists of them, and OpenSudoku's XML.

use super::*;
use crate::format::{Problem, Record, layout_flags};
use crate::grid::{Cell, Layout, Variant};

#[test]
fn a_line_may_use_any_blank_and_have_text_around_it() {
    let zeros = PUZZLE.replace('.', "0");
    let solution = solution();
    let blanks = ["0", "_", "*", "x", "X", "-"].map(|blank| PUZZLE.replace('.', blank));
    let surrounded = [
        format!("{PUZZLE} # lc1(3) 4.5"),
        format!("{PUZZLE},name-0001;item,95532,,,4674"),
        format!("000212406270 {zeros}  1.2"),
        format!("No. 12, rated 4.5: {PUZZLE}"),
        format!("#12 {PUZZLE}"),
        format!("Try {zeros}."),
        write(&board(PUZZLE), Format::Sukaku)
            .as_bytes()
            .chunks(9)
            .map(|cell| String::from_utf8_lossy(cell) + " ")
            .collect(),
        format!("**{PUZZLE}**"),
        format!("[code]{PUZZLE}[/code]"),
        format!("quizzes,solutions\r\n{zeros},{solution}\r\n"),
        format!("id,puzzle,solution,clues,difficulty\n1,{PUZZLE},{solution},34,2.2\n"),
        format!("solution\tpuzzle\n\"{solution}\"\t\"{PUZZLE}\"\n"),
        format!("Puzzle,Solution,Givens,Difficulty,\n{PUZZLE},{solution},34,Expert,\n"),
        format!("{PUZZLE}\n{solution}\nNumber of Givens: 34\nDifficulty: Expert\n"),
        format!("{PUZZLE}{solution}"),
        format!("# {OTHER}\n#{OTHER}\n{PUZZLE}"),
        compact(&zeros).replace('\n', " "),
        compact(PUZZLE).trim().replace('\n', "/"),
        rows(&zeros, |_, cells| format!("[{}],", cells.join(", "))).replace('\n', " "),
    ];
    for text in blanks.iter().chain(&surrounded) {
        assert_eq!(puzzles(text), [PUZZLE], "{text}");
    }
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = format!("Café\r{PUZZLE}\r\n{OTHER}\n");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let marked = format!("\u{FEFF}{text}");
    let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
    let little = u16::to_le_bytes;
    for bytes in
        [utf16(&marked, little), utf16(&marked, u16::to_be_bytes), utf16(&text, little), marked.clone().into(), windows]
    {
        let read: Vec<_> = entries(bytes).into_iter().map(|entry| (entry.line, entry.title, entry.board)).collect();
        assert_eq!(read, [(2, Some("Café".into()), board(PUZZLE)), (3, None, board(OTHER))]);
    }
}

#[test]
fn a_spoilt_line_says_what_is_wrong_and_keeps_its_digits() {
    let short = error(&PUZZLE[..80]);
    assert_eq!(short.to_string(), "line 1: a puzzle needs 81 cells, but this one has 80");
    assert_eq!(short.partial.as_deref(), Some(&board(PUZZLE)));
    assert_refused(format!("{PUZZLE}5"), "has 82");
    assert_refused(PUZZLE.replacen('8', "B", 1), "r1c6 holds 'B'");
    assert_refused(format!("{},{}", &PUZZLE[1..], solution()), "has 80");
    assert_refused(format!("{PUZZLE} {OTHER}"), "more than one puzzle");
    assert_refused(format!(":0000:x:{}:::", &PUZZLE[1..]), "has 80");
    assert_refused(format!(":0000:x:{PUZZLE}:321 40::"), "\"40\"");
    assert_refused(&write(&board(PUZZLE), Format::Sukaku)[1..], "728 characters");
}

#[test]
fn a_list_goes_on_after_a_bad_entry() {
    let read = results(format!("{PUZZLE}\n{}\n{OTHER}\noops\n{PUZZLE}\nHarder ones:\n{OTHER}", &PUZZLE[..40]));
    let bad: Vec<_> =
        read.iter().filter_map(|item| item.as_ref().err()).map(|error| (error.line, error.is_fatal())).collect();
    assert_eq!((read.len(), bad), (6, vec![(Some(2), false), (Some(4), false)]));
}

#[test]
fn clashing_givens_and_empty_grids_are_read() {
    for cells in [PUZZLE.replacen('.', "2", 1), ".".repeat(81)] {
        assert_eq!(puzzles(&cells), [cells.as_str()]);
    }
}

#[test]
fn a_library_line_does_not_apply_its_next_step() {
    assert_eq!(board(format!(":0701-1:37:+4{}:321:361 662:918:5", &PUZZLE[1..])), in_progress());
}

#[test]
fn a_stated_layout_wins_over_the_defaults() {
    let jigsaw = Some(MAP.parse().unwrap());
    let layouts = |text: String| -> Vec<_> {
        let defaults = Defaults { variant: Variant::WINDOKU, jigsaw: None };
        read(text.as_bytes(), &defaults).map(|entry| entry.unwrap().board.layout().clone()).collect()
    };
    let windoku = Layout::new(Variant::WINDOKU, None);
    let diagonal = Layout::new(Variant::DIAGONAL, jigsaw);
    assert_eq!(
        layouts(format!("# --variant diagonal --regions {MAP}\n{PUZZLE}\n{OTHER}")),
        [diagonal.clone(), diagonal.clone()]
    );
    assert_eq!(layouts(format!("{PUZZLE}{}\n{OTHER}", layout_flags(&diagonal))), [diagonal.clone(), windoku.clone()]);
    let post = format!("Variant: Sudoku X\nRegions: {MAP}\n[code]\n{}[/code]\n\n{}", compact(PUZZLE), compact(OTHER));
    assert_eq!(layouts(post), [diagonal, windoku]);
    assert_refused(format!("Variant: killer\n{PUZZLE}"), "\"killer\"");
    assert_refused(format!("# --regions {}\n{PUZZLE}", &MAP[1..]), "has 80");
}

#[test]
fn jigsaw_strings_carry_their_map() {
    let letters: String = MAP.bytes().map(|label| char::from(label - b'1' + b'A')).collect();
    let cells = PUZZLE.replace('.', "0");
    let sumocue: String =
        cells.chars().zip(MAP.bytes()).map(|(digit, label)| format!("={digit}J{}", label - b'1')).collect();
    for text in
        [format!("{PUZZLE}{MAP}"), format!("{cells} {MAP}"), format!("{cells}{letters}"), format!("SumoCueV1{sumocue}")]
    {
        let board = board(&text);
        assert_eq!((write(&board, Format::Line), board.layout().jigsaw()), (PUZZLE.into(), MAP.parse().ok()), "{text}");
    }
    assert_refused(format!("{PUZZLE} 2{}", &MAP[1..]), "each region needs 9 cells");
}

#[test]
fn our_own_json_reads_back() {
    let board = Board::from_values(
        Layout::new(Variant::DIAGONAL, MAP.parse().ok()),
        *in_progress().values(),
        board(PUZZLE).givens(),
    );
    assert_eq!(super::board(serde_json::to_string(&Record::new(&board)).unwrap()), board);
}

/// [`in_progress`] as an OpenSudoku export, with `notes` writing the fields between a cell's first and last.
pub fn opensudoku(version: u8, notes: fn(crate::grid::DigitSet) -> String) -> String {
    let board = in_progress();
    let record = |cell| {
        let value = board.value(cell).map_or(0, |digit| digit.value());
        let is_editable = !board.givens().contains(cell);
        format!("{value}|{}|{}|", notes(board.marks(cell)), u8::from(is_editable))
    };
    let key = if version > 3 { "cells_data" } else { "data" };
    let cells = Cell::all().map(record).collect::<String>();
    format!(
        "<?xml version='1.0'?><opensudoku version='2'><folder name='Hard'><game {key}='version: {version}&#10;{cells}'/></folder></opensudoku>"
    )
}

#[test]
fn opensudoku_cells_of_every_version_are_read() {
    let listed = |notes: crate::grid::DigitSet| {
        if notes.is_empty() { "-".into() } else { notes.iter().map(|digit| format!("{digit},")).collect() }
    };
    assert_eq!(board(opensudoku(1, listed)), in_progress());
    assert_eq!(board(opensudoku(2, |notes| format!("{}|", notes.mask()))), in_progress());
    assert_eq!(board(opensudoku(3, |notes| notes.mask().to_string())), in_progress());
    assert_eq!(board(opensudoku(4, |_| "0|0".into())), in_progress().with_all_candidates());
    assert_eq!(board(opensudoku(5, |_| "0|0|0".into())), in_progress().with_all_candidates());
    assert_eq!(board(opensudoku(4, |notes| format!("{}|1", notes.mask()))), in_progress());
    assert_eq!(board(opensudoku(5, |notes| format!("0|{}|7", notes.mask()))), in_progress());
    let fork = opensudoku(3, |notes| notes.mask().to_string()).replace("opensudoku", "opensudoku2");
    assert_eq!(board(fork), in_progress());
    assert_refused(opensudoku(6, |_| "0".into()), "version 6");
}

#[test]
fn an_opensudoku_list_has_lines_and_a_title() {
    let xml =
        format!("<opensudoku>\n<name>Mild</name>\n<game data='{PUZZLE}'/>\n<game data='123'/>\n<game data='{OTHER}'/>");
    let [first, second, third, end] = results(xml).try_into().unwrap();
    assert_eq!(first.map(|entry| (entry.line, entry.title)), Ok((3, Some("Mild".into()))));
    assert_eq!(second.map_err(|error| (error.line, error.problem)), Err((Some(4), Problem::CellCount(3))));
    assert_eq!(third.unwrap().board, board(OTHER));
    assert!(end.unwrap_err().to_string().contains("cut short"));
    assert_refused("<?xml version='1.0'?><html/>", "<html>");
}

fn wrapped(text: &str, width: usize) -> String {
    text.as_bytes().chunks(width).map(|part| String::from_utf8_lossy(part) + "\n").collect()
}

#[test]
fn a_wrapped_run_of_cells_is_joined() {
    let sukaku = write(&in_progress(), Format::Sukaku);
    for width in [27, 41, 72, 80, 81] {
        let list = format!("{}{OTHER}\n{}", wrapped(PUZZLE, width), wrapped(PUZZLE, width));
        assert_eq!(puzzles(list), [PUZZLE, OTHER, PUZZLE], "{width}");
        assert_eq!(board(wrapped(&sukaku, width)), board(&sukaku), "{width}");
    }
}

#[test]
fn a_short_line_does_not_swallow_the_next() {
    let [short, first, last] =
        results(format!("{}\n{}{}", &OTHER[..80], wrapped(PUZZLE, 80), &OTHER[..50])).try_into().unwrap();
    assert_eq!(short.map_err(|error| (error.line, error.problem)), Err((Some(1), Problem::CellCount(80))));
    assert_eq!(first.map(|entry| (entry.line, entry.board)), Ok((2, board(PUZZLE))));
    assert_eq!(last.map_err(|error| (error.line, error.problem)), Err((Some(4), Problem::CellCount(50))));
}
