//! Notations of nine rows.

use super::*;
use crate::format::{Annotations, forum_grid, labelled_grid};
use crate::grid::{Cell, Notation};

fn boxed(cells: &[String], gap: &str, bar: &str) -> String {
    cells.chunks(3).map(|stack| stack.join(gap)).collect::<Vec<_>>().join(bar)
}

#[test]
fn a_grid_reads_the_same_however_it_is_drawn() {
    let zeros = PUZZLE.replace('.', "0");
    let after_bands =
        |number: usize, rule: &str| if matches!(number, 3 | 6) { format!("\n{rule}") } else { String::new() };
    let drawings = [
        format!("Grid 01\n{}", compact(&zeros)),
        format!("20240101\n{}12.03.2024\n", compact(PUZZLE)),
        compact(PUZZLE).replace('\n', "\n\n"),
        compact(PUZZLE).replace("...", "…"),
        compact(PUZZLE).replace('2', "２").replace('.', "·"),
        framed(PUZZLE),
        format!(".{}.\n{}", "-".repeat(79), compact(PUZZLE)),
        framed(PUZZLE).replace('|', "│").replace('-', "─").replace('+', "┼").replace('*', "┌"),
        framed(PUZZLE).lines().map(|line| format!("> {line}\n")).collect(),
        rows(PUZZLE, |number, cells| boxed(&cells, "", "|") + &after_bands(number, "-----------")),
        rows(PUZZLE, |number, cells| boxed(&cells, "", " ") + &after_bands(number, "")),
        rows(PUZZLE, |number, cells| boxed(&cells, "", "") + &after_bands(number, "---------")),
        rows(PUZZLE, |number, cells| boxed(&cells, " ", " | ") + &after_bands(number, "------|-------|------")),
        rows(PUZZLE, |_, cells| cells.join("\u{A0}").replace('.', "-")),
        rows(PUZZLE, |_, cells| format!("| {} |\n+---+---+---+", cells.join(" | ").replace('.', " "))),
        rows(&zeros, |_, cells| format!("  [{}],", cells.join(", "))),
        format!("  1 2 3 4 5 6 7 8 9\n{}", rows(PUZZLE, |number, cells| format!("{number} {}", cells.join(" ")))),
        labelled_grid(&board(PUZZLE), None, Notation::Eureka),
        labelled_grid(&board(PUZZLE), None, Notation::Arrows),
    ];
    for text in drawings {
        assert_eq!(puzzles(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn a_spreadsheet_reads_with_any_separator_and_margins() {
    for separator in [",", ";", "\t"] {
        let plain = sheet(PUZZLE, separator);
        let void = separator.repeat(8);
        let each_line = |change: &dyn Fn(&str) -> String| plain.lines().map(|line| change(line) + "\r\n").collect();
        let numbers = "123456789".chars().map(String::from).collect::<Vec<_>>().join(separator);
        let sheets = [
            plain.clone(),
            format!("My puzzle{void}\n{void}\n{plain}{void}\n"),
            format!("{numbers}\n{plain}"),
            format!(
                "{separator}{numbers}\n{}",
                rows(PUZZLE, |number, cells| format!("{number}{separator}{}", cells.join(separator)))
            ),
            each_line(&|line| format!("{line}{separator}")),
            each_line(&|line| format!("{separator}{separator}{line}")),
            each_line(&|line| format!("row{separator}{line}")),
            each_line(&|line| format!("\"{}\"", line.replace(separator, &format!("\"{separator}\"")))),
            plain.replace('7', "7.0").replace('5', "5E+00"),
        ];
        for text in sheets {
            assert_eq!(puzzles(&text), [PUZZLE], "{text}");
        }
    }
}

#[test]
fn an_empty_row_keeps_its_place() {
    let gapped = format!("{}.........{}", &PUZZLE[..36], &PUZZLE[45..]);
    for text in [sheet(&gapped, "\t"), sheet(&gapped, ","), framed(&gapped), compact(&gapped.replace('.', "*"))] {
        assert_eq!(puzzles(&text), [gapped.as_str()], "{text}");
    }
}

#[test]
fn an_empty_edge_beside_padding_is_placed_only_if_one_way_makes_a_puzzle() {
    let proper = format!(".........{}", &solution()[9..]);
    assert_eq!(puzzles(format!(",,,,,,,,\n{},,,,,,,,\n", sheet(&proper, ","))), [proper]);
    let improper = format!("..................{}", &PUZZLE[18..]);
    assert_refused(format!("{},,,,,,,,\n", sheet(&improper, ",")), "its place is unclear");
}

#[test]
fn a_spoilt_grid_names_the_row_and_keeps_its_digits() {
    let short = error(framed(PUZZLE).replace("|..1|...|..2|", "|..1|...|..|"));
    assert_eq!(short.to_string(), "line 3: each row needs 9 cells, but row 2 has 8");
    assert_eq!(write(&short.partial.unwrap(), Format::Line), PUZZLE.replace("..1.....2", "..1......"));
    assert_refused(compact(PUZZLE).replace("586", "5B6"), "row 4 holds \"B\"");
    assert_refused(sheet(PUZZLE, ";").replace("5;8;6", "5;n/a;6"), "row 4 holds \"n/a\"");
    assert_refused(&compact(PUZZLE)[10..], "this one has 8");
    assert_refused(format!("{}1........", compact(PUZZLE)), "this one has 10");
    assert_refused(write(&in_progress(), Format::Forum).replacen("| 4 ", "| ", 1), "row 1 has 8");
}

#[test]
fn a_short_grid_does_not_borrow_from_the_next() {
    let [short, whole] = results(format!("{}\n{}", &compact(PUZZLE)[10..], compact(OTHER))).try_into().unwrap();
    assert_eq!((short.is_err(), whole.unwrap().board), (true, board(OTHER)));
}

#[test]
fn solutions_are_not_puzzles() {
    let text = [PUZZLE, &solution(), OTHER, &solution()].map(compact);
    assert_eq!(puzzles(text.join("\n")), [PUZZLE, OTHER, &solution()]);
    assert_eq!(puzzles(text.concat().repeat(60)).len(), 180);
}

#[test]
fn a_forum_post_reads_as_its_grid() {
    let board = in_progress();
    let letters =
        ["r1c2", "r2c1", "r2c7", "r9c9"].map(|name| Cell::parse(name).unwrap()).into_iter().zip("a*#B".chars());
    let annotations = Annotations {
        letters: letters.collect(),
        eliminated: board.candidates_in(board.open().iter().take(3).collect()),
    };
    let grid = forum_grid(&board, &annotations);
    let post = format!(
        "Stuck after 2 hours, rated 4.2.\n[code]{grid}[/code]\n(3)r2c7=r7c7-r7c3=r3c3 => r2c1<>3\n1. Try 3 r2c1."
    );
    let collapsed: String =
        post.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect();
    for text in [
        collapsed.replace("| *", "|*"),
        collapsed.replace('*', "* "),
        post,
        labelled_grid(&board, Some(&annotations), Notation::Arrows),
    ] {
        assert_eq!(write(&super::board(&text), Format::Sukaku), write(&board, Format::Sukaku), "{text}");
    }
}

#[test]
fn a_lone_digit_is_open_while_a_peer_lists_it() {
    let mut board = board(PUZZLE);
    let cell = Cell::at(0, 0);
    let others = board.marks(cell).iter().filter(|digit| digit.value() != 4);
    others.for_each(|digit| board.eliminate(Candidate::new(cell, digit)));
    for format in [Format::Forum, Format::Sukaku] {
        assert_eq!(super::board(write(&board, format)), board);
    }
}

/// What [`in_progress`] has in each cell.
fn each_cell(text: impl Fn(Cell, &Board) -> String, separator: &str) -> String {
    let cells: Vec<String> = Cell::all().map(|cell| text(cell, &in_progress())).collect();
    cells.chunks(9).map(|row| row.join(separator) + "\r\n").collect()
}

#[test]
fn desktop_files_keep_givens_placed_digits_and_candidates() {
    let state = write(&in_progress(), Format::Line);
    let marks = each_cell(|cell, board| board.marks(cell).to_string(), ",");
    let sdx = |cell, board: &Board| match board.value(cell) {
        Some(digit) if board.givens().contains(cell) => digit.to_string(),
        Some(digit) => format!("u{digit}"),
        None => board.marks(cell).to_string(),
    };
    let puzzle = compact(PUZZLE);
    let colours = compact(OTHER);
    let grid = write(&in_progress(), Format::Forum);
    let files = [
        format!(
            "#A Us\n#B 27/08/2009\n[Puzzle]\n{puzzle}[State]\n{}[PencilMarks]\n{marks}[Colours]\n{colours}",
            compact(&state)
        ),
        format!("{}\n\nI004\nE09003\n", framed(PUZZLE)),
        format!("{}\n\n{}\n\n{grid}", framed(PUZZLE), framed(&state)),
        format!("{}\n\n{grid}", framed(PUZZLE)),
    ];
    for text in files {
        assert_eq!(write(&board(&text), Format::Sukaku), write(&in_progress(), Format::Sukaku), "{text}");
        assert_eq!(board(&text).start(), board(PUZZLE), "{text}");
    }
    // An `.sdx` file cannot tell a given from a lone candidate that no peer lists.
    let sdx = board(each_cell(sdx, " "));
    assert_eq!(write(&sdx, Format::Sukaku), write(&in_progress(), Format::Sukaku));
    assert!(board(PUZZLE).givens().is_subset(sdx.givens()) && !sdx.givens().contains(Cell::at(0, 0)));
    assert_refused(format!("{}\nI994", framed(PUZZLE)), "I994");
    assert_refused(format!("[Puzzle]\n{puzzle}[State]\n{colours}"), "changes a given");
}

#[test]
fn a_few_notes_are_partial_and_full_candidates_are_not() {
    let notes = rows(PUZZLE, |_, cells| cells.join(" ")).replacen('.', "34", 1);
    assert!(entries(notes)[0].has_partial_marks);
    for &format in Format::ALL {
        assert!(!entries(write(&in_progress(), format))[0].has_partial_marks, "{format:?}");
    }
}

#[test]
fn a_very_short_row_of_a_sheet_is_named() {
    for short in [2, 5, 9] {
        let text = rows(PUZZLE, |number, cells| if number == short { ",,2".into() } else { cells.join(",") });
        assert_refused(text, &format!("line {short}: each row needs 9 cells, but row {short} has 3"));
    }
    assert_eq!(puzzles(format!("1,2\n{}3,4", sheet(PUZZLE, ","))), [PUZZLE]);
}
