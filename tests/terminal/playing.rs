//! The main jobs, from end to end.

use crate::harness::{ENTER, Home, PUZZLE, RIGHT};

#[test]
fn a_hint_comes_in_stages_and_is_one_move() {
    let home = Home::new();
    let mut session = home.play();
    session.press("H").wait_for("hint 1 of 3");
    session.press("H").wait_for("hint 2 of 3");
    session.press("H").wait_for("Enter apply");
    session.press(ENTER).wait_for("applied");
    session.press("uu").wait_for("nothing to undo");
}

#[test]
fn walk_opens_on_the_first_frame() {
    let home = Home::new();
    let mut session = home.start(&["walk", PUZZLE, "--technique", "x-cycle"]);
    session.wait_for("Suppose");
    session.press(RIGHT).wait_for(" 2/");
    session.quit();
    assert!(home.games(".json").is_empty());
}

#[test]
fn a_click_moves_the_cursor() {
    let home = Home::new();
    let mut session = home.play();
    let rows: Vec<String> = session.screen().rows(0, 80).collect();
    let y = rows.iter().position(|row| row.starts_with("r4")).unwrap();
    session.click(6, y as u16).press("1").wait_for("r4c1 is a given");
}

#[test]
fn a_pasted_grid_with_carriage_returns_is_a_puzzle_and_not_moves() {
    let home = Home::new();
    let mut session = home.start(&[]);
    session.wait_for("Open or paste");
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    session.paste(&rows.join("\r")).wait_for("49 cells to go");
}

#[test]
fn a_puzzle_can_come_through_a_pipe() {
    let home = Home::new();
    let mut session = home.run("sh", &["-c", &format!("echo {PUZZLE} | '{}' -", crate::harness::BINARY)]);
    session.wait_for("49 cells to go");
    session.press("4").wait_for("48 cells to go");
}

#[test]
fn copying_sends_the_text_to_the_terminal_and_can_write_a_file() {
    let home = Home::new();
    let mut session = home.play();
    session.press("y").press(ENTER).wait_for("Sent to the clipboard");
    let code = format!("\x1b]52;c;{}", data_encoding::BASE64.encode(PUZZLE.as_bytes()));
    session.wait_until("OSC 52", |session| session.raw().contains(&code));
    session.press("s").wait_for("Saved as");
    assert_eq!(std::fs::read_to_string(home.path().join("exports/niceloop-1.txt")).unwrap().trim(), PUZZLE);
}
