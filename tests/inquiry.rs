//! `why`, `verify` and `share`, through the real program.

mod common;

use common::{Home, run};
use serde_json::json;

/// A worked example, in which an X-Cycle removes 3 from r2c1.
const PUZZLE: &str = "..21.87....1.....2.7.4521.....3..586..89.........8...3.....1..9754.2.8.1.19.7.65.";
const CHAIN: &str = "(3)r2c7=r7c7-r7c3=r3c3";

#[test]
fn why_prints_the_steps_that_settle_a_candidate() {
    let answer = run(&["why", PUZZLE, "3r2c1", "--json"], "").object();
    assert!(answer["is_true"] == false && !answer["steps"].as_array().unwrap().is_empty());
    assert!(run(&["why", PUZZLE, "3B1"], "").text().starts_with("r2c1 is not 3."));
    assert_eq!(run(&["why", PUZZLE, "2r1c3"], "").text(), "r1c3 is a given 2.\n");
    run(&["why", PUZZLE, "r2c1"], "").assert_fails(2, "such as 7r4c3");
}

#[test]
fn verify_has_an_exit_status_for_each_outcome() {
    let verify = |chain: &str| run(&["verify", PUZZLE, "--json", "--chain", chain], "");
    assert!(verify(CHAIN).object()["step"]["eliminate"].as_array().unwrap().contains(&json!("3r2c1")));
    assert_eq!(verify("(3)r2c7=r7c7").object(), json!({ "step": null }));
    verify("(3)r2c7=r7c7=r7c3=r3c3").assert_fails(1, "Link 2");
    verify("(3)r2c7=").assert_fails(2, "expected a cell");
    let overclaimed = verify(&format!("{CHAIN} => r1c1<>3"));
    overclaimed.assert_fails(1, "does not follow that r1c1 is not 3");
    assert_eq!(overclaimed.objects()[0]["step"]["technique"], "skyscraper");
}

#[test]
fn a_shared_post_verifies_and_a_picture_is_svg() {
    let (home, post) = (Home::new(), run(&["share", PUZZLE, "--chain", CHAIN], "").text());
    home.write("post.txt", &post);
    assert!(home.run(&["verify", "post.txt", "--chain", &post], "").text().starts_with("Every link holds."));
    assert!(run(&["share", PUZZLE, "-t", "x-cycle", "--svg"], "").text().starts_with("<svg "));
    run(&["share", "-", "--png"], &format!("{PUZZLE}\n{PUZZLE}\n")).assert_fails(2, "one position");
    run(&["share", PUZZLE, "--png", "--json"], "").assert_fails(2, "cannot be JSON");
    run(&["share", PUZZLE, "--svg", "--frame", "99"], "").assert_fails(1, "no frame 99");
}
