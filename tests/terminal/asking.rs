//! Asking why, building a chain and pasting one.

use crate::harness::{ENTER, ESC, Home, PUZZLE, RIGHT, Session};

const LOOP: &str = "(7, D3) ⇒ (7, D7) ⇔ (7, H7) ⇒ (7, H5) ⇔ (7, E5) ⇔ (7, E2) ⇔ (7, D3)";

/// The position of the perfect loop on 7, with the cursor in r1c1.
fn play(home: &Home) -> Session {
    let session = home.start(&[&format!(":0000:x:{PUZZLE}:744 748 783 784 786 788::")]);
    session.wait_for("49 cells to go");
    session
}

#[test]
fn a_good_chain_is_named_walked_and_applied() {
    let home = Home::new();
    let mut session = play(&home);
    session.press("c").wait_for("Build a chain");
    session.press("jjjll7llll7jjjj7hh7kkk7hhh7kl7").wait_for("That is an X-Cycle");
    session.press("w").wait_for("We will");
    session.press(ESC).wait_for("6 links");
    session.press(ENTER).wait_for("X-Cycle applied");
}

#[test]
fn a_bad_link_is_refused_with_its_reason() {
    let home = Home::new();
    let mut session = play(&home);
    session.press("cjjjll7llll7h7").wait_for("Row 4 has two more 7s, in r4c3 and r4c9, so this link is only weak.");
    session.wait_for("1 link");
    session.press("H").wait_for("The coach");
}

#[test]
fn a_question_in_a_walk_returns_to_the_same_frame() {
    let home = Home::new();
    let mut session = play(&home);
    session.paste(LOOP).wait_for("The chain is sound");
    session.press(RIGHT).press(RIGHT).press(RIGHT).wait_for(" 4/");
    session.press("w").wait_for("(now r4c6)");
    session.press("hl7").wait_for("Suppose r4c6 is 7");
    session.press(ESC).wait_for(" 4/");
    session.wait_for("Enter apply");
}

#[test]
fn why_warns_before_it_gives_a_digit_away() {
    let home = Home::new();
    let mut session = home.play();
    session.press("w").wait_for("Which candidate?");
    session.press("jjjlll5").wait_for("The answer gives away");
    assert!(!session.text().contains("r4c4 is"));
    session.press(ENTER).wait_for("r4c4 is");
    session.press(ENTER).wait_for("Applied");
    session.press("uu").wait_for("nothing to undo");
}

#[test]
fn a_pasted_chain_has_its_first_bad_link_named() {
    let home = Home::new();
    let mut session = play(&home);
    session.paste("(7)r8c7=r4c7-r4c6=r4c3").wait_for("Link 3, from the 7 in r4c6 to the 7 in r4c3, does not hold.");
    session.press(ESC).wait_for("49 cells to go");
}
