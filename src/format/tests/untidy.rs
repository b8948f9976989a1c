//! Text as forums and spreadsheets leave it.

use super::*;

#[test]
fn a_library_line_needs_no_header() {
    let line = write(&in_progress(), Format::Hodoku);
    assert_eq!(board(line.trim_start_matches(":0000:x:").trim_end_matches(':')), in_progress());
    assert_eq!(board(format!("Stuck here: +4{}", &PUZZLE[1..])), in_progress().with_all_candidates());
    assert_eq!(board(format!("{PUZZLE}:321")).removed().len(), 1);
    assert_eq!(board(format!("{PUZZLE}:1200")), board(PUZZLE));
}

#[test]
fn html_entities_are_undone() {
    let grid = write(&in_progress(), Format::Forum);
    for colon in ["&#58;", "&#x3A;", "&amp;#58;"] {
        assert_eq!(board(grid.replace(':', colon).replace(' ', "&nbsp;").replace('\'', "&#39;")), board(&grid));
    }
}

#[test]
fn a_remark_may_follow_any_row() {
    for remark in ["[ok]", "(1)", "<-- here", "# last one", "// note"] {
        for marked in [1, 5, 9] {
            let row = |number, cells: Vec<String>| cells.concat() + " " + if number == marked { remark } else { "" };
            assert_eq!(puzzles(rows(PUZZLE, row)), [PUZZLE], "{remark} after row {marked}");
        }
    }
    assert_eq!(puzzles(format!("{} thanks for any help", compact(PUZZLE).trim_end())), [PUZZLE]);
    assert_eq!(puzzles(format!("123456789 are the digits\n{}", compact(PUZZLE))), [PUZZLE]);
}

#[test]
fn a_spoilt_first_row_is_named() {
    for error in ["#DIV/0!", "#N/A", "#WERT!"] {
        assert_refused(format!("{error}{}", sheet(PUZZLE, ",")), error);
    }
    let rest = sheet(PUZZLE, ",").split_once('\n').unwrap().1.to_owned();
    assert_refused(format!(",,2,1\n{rest}"), "row 1 has 4");
    assert_eq!(puzzles(format!("1,2\n{}", sheet(PUZZLE, ","))), [PUZZLE]);
}

#[test]
fn braces_around_rows_are_not_json() {
    let array = rows(&PUZZLE.replace('.', "0"), |_, cells| format!("{{{}}},", cells.join(",")));
    assert_eq!(puzzles(format!("{{\n{array}}}\n{OTHER}")), [PUZZLE, OTHER]);
}
