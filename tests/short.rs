//! Short solutions and what steps open, through the real program.

#[allow(dead_code)]
mod common;

use common::run;
use serde_json::Value;

const EXPERT: &str = ".47......281.47...6..8.2.......25.4.1...8...2.3.71.......9.4..8...23.457......69.";
/// A worked example, in which one X-Cycle is enough.
const HARD: &str = "25..4...7478..26..31...74.279543612868251973413427856982..6497594.725..6567...24.";

fn steps(words: &[&str]) -> Vec<Value> {
    run(&[words, &["--json"]].concat(), "").object()["steps"].as_array().unwrap().clone()
}

fn past_the_basics(words: &[&str]) -> Vec<Value> {
    steps(words).into_iter().filter(|step| step.get("opens").is_some()).collect()
}

#[test]
fn a_short_solution_ends_with_a_step_that_finishes() {
    let short = past_the_basics(&["solve", EXPERT, "--short"]);
    let (last, earlier) = short.split_last().unwrap();
    assert!(last["finishes"].is_string() && earlier.iter().all(|step| step["finishes"].is_null()));
    assert!(past_the_basics(&["solve", EXPERT, "--short", "--up-to", "forcing-net"]).len() < short.len());
    assert!(past_the_basics(&["solve", EXPERT]).is_empty());
}

#[test]
fn a_ceiling_needs_short_and_may_be_too_low() {
    run(&["solve", EXPERT, "--up-to", "aic"], "").assert_fails(2, "--short");
    run(&["hint", EXPERT, "--short", "--technique", "aic"], "").assert_fails(2, "--technique");
    let text = run(&["solve", EXPERT, "--short", "--up-to", "x-wing"], "").text();
    assert!(text.contains("The techniques up to X-Wing get no further"), "{text}");
}

#[test]
fn a_post_carries_the_tag_of_its_step() {
    let listed = steps(&["steps", HARD]);
    for (finishes, tag) in [(Value::from("singles"), true), (Value::Null, false)] {
        let number = 1 + listed.iter().position(|step| step["finishes"] == finishes).unwrap();
        let post = run(&["share", HARD, "--step", &number.to_string()], "").text();
        assert_eq!(post.contains("; stte"), tag, "{post}");
    }
}
