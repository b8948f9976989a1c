//! Questions, chains and sharing, through the keys.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{Start, Trainer};
use crate::config::{Candidates, Config};
use crate::game::tests::PUZZLE;
use crate::position::Position;
use crate::step::Technique;
use crate::{format, solve};

pub const LOOP: &str = "(7)r4c3-r4c7=r8c7-r8c5=r5c5-r5c2=r4c3";

fn example(name: &str) -> Trainer {
    Trainer::pasting(&position_of(name), Config::default())
}

pub fn position_of(name: &str) -> String {
    let examples: serde_json::Value = serde_json::from_str(include_str!("../../../tests/data/examples.json")).unwrap();
    let example = examples.as_array().unwrap().iter().find(|example| example["name"] == name).unwrap();
    example["position"].as_str().unwrap().to_owned()
}

impl Trainer {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Clicks on a 7 of a small board, given the row's label and how many 7s come before it in that row.
    fn click_seven(&mut self, label: &str, skipped: usize) -> &mut Self {
        let screen = self.screen();
        let (row, line) = (0..).zip(screen.lines()).find(|(_, line)| line.starts_with(label)).unwrap();
        let (column, _) = (0..).zip(line.chars()).filter(|&(_, symbol)| symbol == '7').nth(skipped).unwrap();
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn saved(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join("exports").join(name)).unwrap()
    }
}

#[test]
fn the_mouse_builds_a_chain_and_asks_in_a_walk() {
    let mut trainer = example("perfect-loop");
    trainer.press("c").click_seven("r5", 0).click_seven("r5", 1).shows("1 link");
    trainer.paste(LOOP).click_seven("r4", 1).shows("What about the 7 in r4c6?").shows("Suppose r4c6 is 7");
    trainer.press("⇲").shows("r4c6 is not 7").press("→").shows("The chain is sound");
}

#[test]
fn a_chain_can_be_flipped_undone_and_given_a_group() {
    let mut trainer = example("perfect-loop");
    trainer.press("cf7jjjllllll7jjjj7r").shows("Next, a strong link").press("r").shows("Next, a weak link");
    trainer.press("uu").shows("Move to a cell").press("kkkk7").press("ghhhh7").shows("Pick a group");
    trainer.press("lll7\n").shows("1 link").press("g\x1b").shows("Build a chain");
    trainer.press("\x1b").shows("Focus on 7");
}

#[test]
fn a_chain_can_branch() {
    let mut trainer = example("perfect-loop");
    trainer.press("cf7jjjllllll7b").shows("Build case 2").shows("supposes true");
    trainer.press("jjjj7ll").shows("Build case 2").press("uu").shows("Build a chain");
}

#[test]
fn a_digit_typed_in_a_walk_says_how_to_play_on() {
    example("perfect-loop").paste(LOOP).press("5").shows("To play on, leave the walk");
}

#[test]
fn a_newcomer_gets_the_lesson_on_x_cycles_that_stands_alone() {
    example("perfect-loop").paste(LOOP).press("L").shows("X-Cycle · ");
}

#[test]
fn a_survivor_is_told_what_it_lacks() {
    example("perfect-loop").paste(LOOP).press("wkkk7").shows("The 7 in r1c6 stays.");
}

#[test]
fn the_steps_of_a_proof_are_walked_in_turn_both_ways() {
    let mut trainer = example("perfect-loop");
    trainer
        .press("w7\n")
        .shows("r1c1 is not 7")
        .shows("with a harder technique")
        .press("\t")
        .shows("One step shows it: Naked Quad")
        .press("\t")
        .shows("two steps to show")
        .press("\x1bwjjjjjjjjllllllll7")
        .shows("given 8")
        .press("kk7")
        .shows("Spoiler ahead")
        .press("\n→")
        .shows("Step 1 of")
        .press("s")
        .shows("Step 2 of");
    trainer.press("←").shows("Step 1 of").press(&"s".repeat(80)).shows("as one move");
    trainer.press("\n").shows("Applied").press("u").shows("49 cells to go");
}

#[test]
fn a_wrong_move_is_refuted_from_the_board_before_it() {
    let mut trainer = Trainer::pasting(PUZZLE, Config::default());
    trainer.press("2l").press("l4H").shows("There is a mistake").press("w\n").shows("r1c1 is not 2");
    trainer.press("\n").shows("Went back to before the mistake").press("H").shows("hint 1 of 3");
}

#[test]
fn a_conclusion_that_does_not_follow_is_called_out() {
    let mut trainer = example("perfect-loop");
    trainer.paste(&format!("{LOOP} => r1c3<>7")).shows("it does not follow that r1c3 is not 7. It does prove");
    trainer.press("\n").shows("We will rule out").paste("(7)r4c7=r8c7-").shows("Cannot check the chain");
    trainer.paste("(7)r4c7=r8c7").shows("removes nothing");
}

#[test]
fn a_chain_can_be_typed_at_the_prompt_and_needs_a_puzzle() {
    example("perfect-loop").press("o").press(LOOP).press("\n").shows("The chain is sound");
    Trainer::pasting(LOOP, Config::default()).shows("That is a chain");
}

#[test]
fn a_chain_pasted_over_notes_is_checked_against_the_candidates() {
    let mut trainer = Trainer::pasting(PUZZLE, Config { candidates: Candidates::Manual, ..Config::default() });
    trainer.paste("(7)r4c3=r4c7").shows("Link 1");
}

#[test]
fn a_shared_post_opens_on_its_chain_and_a_picture_is_a_new_file() {
    let mut trainer = example("perfect-loop");
    trainer.paste(LOOP).press("→y").shows("Share the step").press("s→").shows("(7)r4c3").press("→").shows("(7, D3)");
    trainer.press("→").shows("r4c7 =7= r8c7").press("→").shows("-7[D7]+7[H7]");
    trainer.press("→ss").shows("niceloop-2.svg");
    assert!(trainer.saved("niceloop-1.svg").contains("We will rule out"));
    trainer.press("→\n").shows("niceloop-1.png");
    assert!(std::fs::read(trainer.folder.path().join("exports/niceloop-1.png")).unwrap().starts_with(b"\x89PNG"));
    let post = trainer.saved("niceloop-1.txt").replace('\n', "\r");
    Trainer::pasting(&post, Config::default()).shows("The chain is sound").press("\n").shows("X-Cycle applied");
    let path = trainer.folder.path().join("post.txt");
    std::fs::write(&path, post).unwrap();
    Trainer::pasting(&path.display().to_string(), Config::default()).shows("The chain is sound");
    let entries = format::read(std::fs::File::open(&path).unwrap(), &Default::default());
    Trainer::new(Start::Entries(Box::new(entries), path.into()), Config::default()).shows("The chain is sound");
}

#[test]
fn the_copy_menu_says_when_a_notation_does_not_fit() {
    let sharing = |technique| {
        let position = crate::fixtures::drill(technique, 0);
        let step = crate::fixtures::steps(&position, technique).remove(0);
        let mut trainer = Trainer::new(Start::Walk(Box::new((position, step))), Config::default());
        trainer.press("y");
        trainer
    };
    sharing(Technique::AhsAic).press("→→→").shows("the only one of these notations that has branches");
    sharing(Technique::XWing).press("→→→").shows("as a nice loop");
    sharing(Technique::NakedPair).shows("No chain notation fits");
}

#[test]
fn a_step_is_retold_in_its_other_readings() {
    for (name, technique, titles) in [
        ("x-wing-columns", Technique::XWing, &["X-Wing", "perfect loop"][..]),
        ("imperfect-loop-removes", Technique::Skyscraper, &["Skyscraper", "X-Chain", "imperfect loop"]),
        ("xyz-wing", Technique::XyzWing, &["XYZ-Wing", "as two sets", "as pivot and wings", "AIC"]),
        ("xy-chain-8", Technique::XyWing, &["XY-Wing", "XY-Chain"]),
    ] {
        let text = position_of(name);
        let entry = format::read(text.as_bytes(), &Default::default()).next().unwrap().unwrap();
        let position = Position::new(entry.board).unwrap();
        let steps = solve::steps(&position, &[technique], &Default::default()).unwrap();
        let step = steps.into_iter().next().unwrap_or_else(|| panic!("no {technique} in {name}"));
        let mut trainer = Trainer::new(Start::Walk(Box::new((position, step))), Config::default());
        let seen: String = (0..4).map(|_| trainer.press("t").screen()).collect();
        assert!(titles.iter().all(|title| seen.contains(title)), "{name}:\n{seen}");
    }
}

#[test]
fn one_key_shows_the_search_and_comes_back_to_the_walk() {
    let mut trainer = example("perfect-loop");
    let before = trainer.paste(LOOP).press("⇲").shows("S how to find it").screen();
    trainer.press("S").shows("How to find it: X-Cycle").press("⇲").shows("Found it");
    assert_eq!(trainer.press("\n").screen(), before);
}

#[test]
fn the_coach_says_more_each_time_that_it_is_asked() {
    let mut trainer = example("perfect-loop");
    trainer.press("cf7jjjllllll jjjj H").shows("This chain can lead somewhere").press("HH").shows("The strong link in");
}
