//! The commands that print, through the real program.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{Home, run};
use serde_json::{Value, json};

/// A worked example, in which an X-Cycle removes 3 from r2c1.
const PUZZLE: &str = "..21.87....1.....2.7.4521.....3..586..89.........8...3.....1..9754.2.8.1.19.7.65.";
const OTHER: &str = ".45..728.6.34..9..2..59..7...7.....98.6..5.37.3.9..16...8...34.........6..43...91";

fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap()
}

fn solution() -> String {
    let solved = run(&["solve", PUZZLE], "").text();
    run(&["show", "-", "--to", "line"], solved.split_once("Solved:").unwrap().1).text()
}

#[test]
fn input_is_a_file_standard_input_or_the_text_itself() {
    let home = Home::new();
    home.write("puzzle.txt", PUZZLE);
    for input in ["puzzle.txt", "-", PUZZLE] {
        assert_eq!(home.run(&["show", input, "--to", "line"], PUZZLE).text(), format!("{PUZZLE}\n"));
    }
    home.run(&["show", "lost.txt"], "").assert_fails(2, "no file \"lost.txt\"");
    home.run(&["show", "."], "").assert_fails(2, "folder");
}

#[test]
fn show_gives_the_position_as_json() {
    let line = format!(":0000:x:+4{}:321::", &PUZZLE[1..]);
    let shown = run(&["show", &line, "--json"], "").object();
    assert_eq!((&shown["givens"], &shown["values"]), (&json!(PUZZLE), &json!(format!("4{}", &PUZZLE[1..]))));
    assert_eq!((&shown["candidates"][0], &shown["candidates"][9]), (&json!(""), &json!("5689")));
    assert_eq!((&shown["variant"], &shown["regions"], &shown["line"]), (&json!("classic"), &Value::Null, &json!(line)));
}

#[test]
fn whatever_show_writes_reads_back() {
    let both = format!("{PUZZLE}\n{OTHER}\n");
    let to = |format| vec!["--to", format];
    for flags in [to("hodoku"), to("sdk"), to("sudokuwiki"), vec!["--json"], vec![]] {
        let written = run(&[&["show", "-"], &flags[..]].concat(), &both).text();
        assert_eq!(run(&["show", "-", "--to", "line"], &written).text(), both, "{flags:?}");
    }
    let candidates = run(&["show", "-", "--to", "sukaku"], &both).text();
    assert_eq!(
        run(&["show", "-", "--to", "sukaku"], &run(&["show", "-", "--to", "forum"], &both).text()).text(),
        candidates
    );
}

#[test]
fn show_prints_an_unusable_puzzle_and_says_why() {
    let shown = run(&["show", PUZZLE, "--to", "line", "--variant", "diagonal"], "");
    shown.assert_fails(1, "no solution");
    shown.assert_fails(1, "cannot state the layout, which is --variant diagonal");
    assert_eq!(shown.out.trim(), PUZZLE);
}

#[test]
fn a_hint_shows_the_grid_the_chain_and_the_sentences() {
    let text = run(&["hint", PUZZLE, "--technique", "x-cycle"], "").text();
    let step = &run(&["hint", PUZZLE, "--technique", "x-cycle", "--json"], "").object()["step"];
    let flowing = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in list(&step["frames"]).iter().map(|frame| &frame["text"]).chain([&step["title"], &step["written"]]) {
        assert!(flowing.contains(part.as_str().unwrap()), "{part} is not in:\n{text}");
    }
    let to_sukaku = |input: &str| run(&["show", "-", "--to", "sukaku"], input).text();
    assert_eq!(to_sukaku(&text), to_sukaku(PUZZLE));
}

#[test]
fn every_worked_example_is_listed_with_its_proof() {
    let examples: Vec<Value> = serde_json::from_str(include_str!("data/examples.json")).unwrap();
    for example in examples {
        let field = |name: &str| example[name].as_str().unwrap();
        let words =
            ["steps", field("position"), "--variant", field("variant"), "--technique", field("technique"), "--json"];
        let listed = run(&words, "").object();
        for kind in ["place", "eliminate"] {
            for conclusion in list(&example[kind]) {
                assert!(
                    list(&listed["steps"]).iter().any(|step| list(&step[kind]).contains(conclusion)),
                    "{conclusion}"
                );
            }
        }
        for step in list(&listed["steps"]) {
            assert_eq!((&step["technique"], &step["assumes_unique"]), (&example["technique"], &json!(false)));
            assert!(!list(&step["truths"]).is_empty() && !list(&step["frames"]).is_empty());
            let states: Vec<&Value> = step["chain"].as_array().into_iter().flatten().map(|node| &node["on"]).collect();
            assert!(states.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn steps_are_listed_easiest_first_whatever_the_order_of_the_flags() {
    let text = run(&["steps", PUZZLE, "-t", "x-cycle", "-t", "naked-single"], "").text();
    assert!(
        text.trim_start().starts_with("1. Naked Single") && text.lines().last().unwrap().contains("X-Cycle"),
        "{text}"
    );
}

#[test]
fn a_path_places_every_missing_digit() {
    let path = run(&["solve", PUZZLE, "--json"], "").object();
    let placed: usize = list(&path["steps"]).iter().map(|step| list(&step["place"]).len()).sum();
    assert_eq!((placed, &path["solved"]), (PUZZLE.matches('.').count(), &json!(true)));
}

#[test]
fn a_solved_grid_has_no_step() {
    assert_eq!(run(&["hint", "-", "--json"], &solution()).object(), json!({ "step": null }));
    assert_eq!(run(&["steps", "-"], &solution()).text(), "The grid is solved.\n");
}

#[test]
fn settings_change_hints_but_not_ratings_or_named_techniques() {
    let home = Home::new();
    home.write(
        "config.toml",
        "notation = \"arrows\"\n[techniques]\ndisabled = [\"full-house\", \"hidden-single\", \"x-cycle\"]",
    );
    let step = &home.run(&["hint", PUZZLE, "--json"], "").object()["step"];
    assert_eq!(step["technique"], "naked-single");
    let in_eureka = |words: &[&str]| home.run(words, PUZZLE).text().contains("r2c1");
    assert!(
        !in_eureka(&["steps", "-", "-t", "x-cycle"])
            && in_eureka(&["steps", "-", "-t", "x-cycle", "--notation", "eureka"])
    );
    assert_eq!(home.run(&["rate", PUZZLE], ""), run(&["rate", PUZZLE], ""));

    let techniques = home.run(&["techniques", "--json"], "").objects();
    assert_eq!(techniques.iter().filter(|technique| technique["enabled"] == false).count(), 3);
    assert_eq!(home.run(&["config", "--json"], "").object()["settings"]["notation"], "arrows");
}

#[test]
fn config_prints_a_settings_file_and_a_bad_one_is_named() {
    let home = Home::new();
    let printed = home.run(&["config", "--notation", "arrows"], "").text();
    let file = home.write("config.toml", &printed);
    assert!(printed.contains(file.to_str().unwrap()));
    assert!(home.run(&["config"], "").text().contains("notation = \"arrows\""));
    home.write("config.toml", "notation = 3");
    home.run(&["hint", PUZZLE], "").assert_fails(2, "config.toml");
    assert_eq!(home.run(&["rate", PUZZLE], "").status, 0);
}

#[test]
fn each_kind_of_bad_input_has_its_message_and_status() {
    let cases = [
        (".".repeat(81), 1, "more than one solution"),
        (PUZZLE.replacen('.', "2", 1), 1, "r1c1 and r1c3"),
        (format!(":0000:x:+3{}:::", &PUZZLE[1..]), 1, "mistake: the 3 placed in r1c1"),
        (PUZZLE[1..].to_owned(), 2, "has 80"),
        (String::new(), 2, "empty"),
        ("\0".to_owned(), 2, "binary"),
    ];
    for (input, status, words) in cases {
        run(&["hint", "-"], &input).assert_fails(status, words);
        assert!(run(&["rate", "-", "--json"], &input).objects()[0]["error"].as_str().unwrap().contains(words));
    }
}

#[test]
fn partial_marks_are_pointed_out_and_can_be_filled() {
    let cells: Vec<String> = PUZZLE.chars().map(String::from).collect();
    let notes = cells.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>().replacen('.', "35", 1);
    run(&["hint", "-"], &notes).assert_fails(1, "--fill-marks");
    assert_eq!(run(&["hint", "-", "--fill-marks"], &notes), run(&["hint", PUZZLE], ""));
}

#[test]
fn a_batch_keeps_its_order_and_goes_past_bad_entries() {
    let input = format!("{PUZZLE}\n{}\n{OTHER}\n{}\n", &OTHER[1..], ".".repeat(81)).repeat(25);
    let rate = |jobs| run(&["rate", "-", "--json", "--with-puzzle", "--jobs", jobs], &input);
    let rated = rate("4");
    rated.assert_fails(1, "line 98: a puzzle needs 81 cells");
    assert_eq!(rated, rate("1"));
    let objects = rated.objects();
    assert_eq!((objects.len(), &objects[96]["puzzle"], &objects[98]["puzzle"]), (100, &json!(PUZZLE), &json!(OTHER)));
    assert_eq!(objects[99]["input_line"], 100);
    assert!(objects[0]["difficulty"].is_f64() && objects[0]["level"].is_string() && objects[0]["hardest"].is_string());
}

#[test]
fn answers_come_before_the_input_ends_and_a_closed_pipe_is_quiet() {
    for jobs in ["1", "3"] {
        let home = Home::new();
        let mut child = home.command(&["rate", "-", "--jobs", jobs]).spawn().unwrap();
        let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
        writeln!(input, "{PUZZLE}").unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
        assert_eq!(answer, run(&["rate", PUZZLE], "").text());
        while writeln!(input, "{PUZZLE}").is_ok() {}
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn bad_usage_gets_a_way_forward() {
    run(&["hint", PUZZLE, "--technique", "xcycle"], "").assert_fails(2, "did you mean x-cycle?");
    run(&["show", PUZZLE, "--to", "pdf"], "").assert_fails(2, "sudokuwiki");
    run(&["show", PUZZLE, "--regions", "123"], "").assert_fails(2, "81 labels");
    run(&["rate", PUZZLE, "--jobs", "0"], "").assert_fails(2, "--jobs");
}

#[test]
fn every_command_has_examples_a_manual_entry_and_completions() {
    let (help, manual, completions) =
        (run(&["-h"], "").text(), run(&["man"], "").text(), run(&["completions", "zsh"], "").text());
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let first_words = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<&str> = first_words.filter(|&name| !matches!(name, "" | "help")).collect();
    assert!(commands.contains(&"hint") && completions.contains("xy-chain"));
    for name in commands {
        assert!(run(&[name, "--help"], "").text().contains("Examples:"), "{name}");
        assert!(manual.contains(&format!(".SS {name}")) && completions.contains(name), "{name}");
        assert!(include_str!("../docs/cli.md").contains(&format!("`niceloop {name}")), "docs/cli.md lacks {name}");
    }
}

#[test]
fn without_a_terminal_the_trainer_names_the_commands_that_print() {
    for words in [&[][..], &[PUZZLE], &["walk", PUZZLE], &["--json"]] {
        run(words, "").assert_fails(2, "hint, steps, solve");
    }
}

#[test]
fn a_misspelt_or_misplaced_command_is_pointed_out() {
    run(&["hnit"], "").assert_fails(2, "did you mean `niceloop hint`?");
    run(&[PUZZLE, "techniques"], "").assert_fails(2, "command first");
}

#[test]
fn walk_says_why_there_is_nothing_to_walk() {
    run(&["walk", PUZZLE, "--technique", "x-cycle", "--step", "999"], "").assert_fails(2, "no step 999");
    run(&["walk", "-"], &solution()).assert_fails(1, "solved");
    run(&["walk", "-"], &".".repeat(81)).assert_fails(1, "more than one solution");
}

#[test]
fn generated_puzzles_are_repeatable_distinct_and_of_their_level() {
    let generate = |count, jobs| {
        run(&["generate", "--level", "medium", "--seed", "7", "--count", count, "--jobs", jobs], "").text()
    };
    let puzzles = generate("6", "3");
    assert!(puzzles.starts_with(&generate("4", "1")));
    assert_eq!(puzzles.lines().collect::<std::collections::HashSet<_>>().len(), 6);
    let levels: Vec<Value> =
        run(&["rate", "-", "--json"], &puzzles).objects().iter().map(|rated| rated["level"].clone()).collect();
    assert_eq!(levels, ["medium"; 6]);
}

#[test]
fn a_generated_line_carries_a_layout_that_no_flag_gave() {
    let drill = run(&["generate", "--technique", "generalized-x-wing", "--seed", "1"], "").text();
    assert_eq!(run(&["show", "-", "--json"], &drill).object()["variant"], "diagonal");
    assert!(run(&["hint", "-", "--technique", "generalized-x-wing", "--json"], &drill).object()["step"].is_object());

    let jigsaw = run(&["generate", "--jigsaw", "--seed", "1"], "").text();
    let shown = run(&["show", "-", "--json"], &jigsaw).object();
    assert!(shown["regions"].is_string());
    assert_eq!(shown, run(&["generate", "--jigsaw", "--seed", "1", "--json"], "").object());
}

#[test]
fn review_reads_a_save_of_version_1_and_leaves_other_files_alone() {
    let home = Home::new();
    home.run(&["review"], "").assert_fails(2, "no saved game");
    home.write("save.json", include_str!("samples/game-v1.json"));
    let review = home.run(&["review", "save.json", "--json"], "").object();
    let verdicts: Vec<&Value> = list(&review["moves"]).iter().map(|played| &played["verdict"]).collect();
    assert_eq!(verdicts[..4], ["helped", "mistake", "note", "found"]);
    assert_eq!((verdicts.len(), &review["moves"][11]["technique"]), (12, &json!("hidden-single")));
    assert!(home.run(&["review", "save.json"], "").text().contains("The 2 placed in r1c1 is wrong"));
    let other = home.write("other.json", "{}");
    home.run(&["review", "other.json"], "").assert_fails(2, "not a save");
    assert!(other.exists());
}

#[test]
fn a_dead_end_that_names_no_givens_has_suspects() {
    let dead_end = solution().trim().replacen(|_| true, ".", 9).replacen('.', &solution()[1..2], 1);
    run(&["hint", &dead_end], "").assert_fails(1, "an entered digit may be wrong: it solves without the");
}
