use std::fmt::Write;

use super::{Frame, Highlight, Walk, WalkOptions, readings, walk};
use crate::fixtures::{drill, example, examples, steps, stuck_positions};
use crate::grid::{Board, Candidate, Cell, Digit, Notation, Region};
use crate::position::Position;
use crate::step::{Step, Technique, verify};

fn transcript(walk: &Walk) -> String {
    let mut text = format!("{}\nLook: {}\n", walk.title, walk.clue.text);
    walk.frames.iter().for_each(|frame| writeln!(text, "- {}", frame.text).unwrap());
    text + walk.written.as_deref().unwrap_or_default()
}

#[test]
fn the_worked_examples_read_as_they_should() {
    for example in examples() {
        let told = walk(example.position().board(), &example.step(), WalkOptions::default());
        insta::assert_snapshot!(example.name.clone(), transcript(&told));
    }
}

#[test]
fn the_arrow_notation_reaches_every_sentence() {
    let example = example("perfect-loop");
    let told = walk(
        example.position().board(),
        &example.step(),
        WalkOptions { notation: Notation::Arrows, is_reversed: true },
    );
    insta::assert_snapshot!(transcript(&told));
}

/// Steps of every technique on its home layout, and whatever the variants' positions offer.
fn samples() -> Vec<(Position, Step)> {
    let drills =
        Technique::ALL.iter().flat_map(|&technique| (0..4).map(move |seed| (drill(technique, seed), technique)));
    let variants = (0..25).flat_map(|seed| stuck_positions(seed).into_iter().take(1));
    let variants = variants.flat_map(|position| {
        Technique::ALL
            .iter()
            .filter(|&&technique| technique != Technique::NestedForcingNet)
            .map(move |&technique| (position.clone(), technique))
    });
    let with_steps = drills.chain(variants).map(|(position, technique)| (steps(&position, technique), position));
    with_steps
        .flat_map(|(steps, position)| steps.into_iter().take(3).map(move |step| (position.clone(), step)))
        .collect()
}

/// The region that a sentence names at the start of `text`.
fn region_at(board: &Board, text: &str) -> Option<Region> {
    let layout = board.layout();
    layout.regions().find(|&region| text.starts_with(&Notation::Eureka.region(layout.kind(region))))
}

/// Reads claims back out of a sentence and holds them to the board. Returns how many there were.
fn check_claims(board: &Board, text: &str) -> usize {
    let text = text.to_lowercase();
    let digit_at = |at: usize| Digit::from_char(text[at..].chars().next()?);
    let mut claims = 0;
    for at in (0..text.len()).filter(|&at| text.is_char_boundary(at)) {
        if let Some(region) = region_at(board, &text[at..]) {
            let end = at + Notation::Eureka.region(board.layout().kind(region)).len();
            if text[end..].starts_with(" has only two places for ") {
                assert_eq!(board.places_in(region, digit_at(end + 25).unwrap()).len(), 2, "{text}");
                claims += 1;
            }
            for preposition in [" along ", " down ", " in "].into_iter().filter(|_| text[..at].contains(" see")) {
                let seen = text[..at]
                    .strip_suffix(preposition)
                    .and_then(|before| Cell::parse(before.get(before.len() - 4..)?));
                if let Some(cell) = seen {
                    assert!(board.layout().cells(region).contains(cell), "{text}");
                    claims += 1;
                }
            }
        }
        let is_claim = |rest: &&str| rest.starts_with(" has only two candidates");
        if let (Some(cell), Some(_)) = (text.get(at..at + 4).and_then(Cell::parse), text.get(at + 4..).filter(is_claim))
        {
            let (a, b) = board.marks(cell).pair().unwrap();
            assert!(text[at..].contains(&format!("{a} and {b}")), "{text}");
            claims += 1;
        }
    }
    claims
}

fn check_walk(board: &Board, step: &Step, told: &Walk) -> usize {
    let all = transcript(told);
    assert!(told.frames.iter().all(|frame| (1..=Frame::LONGEST).contains(&frame.text.chars().count())), "{all}");
    assert!(told.frames.windows(2).all(|pair| pair[0].text != pair[1].text), "{all}");
    assert!(!["  ", " .", " ,", "()", "sees."].iter().any(|slip| all.contains(slip)), "{all}");
    let last = &told.frames[told.frames.len() - 1].scene;
    let is_shown = |candidate: Candidate, mark| {
        last.highlights.get(&candidate) == Some(&mark) && all.contains(&candidate.cell.to_string())
    };
    assert!(step.eliminate.iter().all(|candidate| is_shown(candidate, Highlight::Eliminated)), "{all}");
    assert!(step.place.iter().all(|candidate| is_shown(candidate, Highlight::Placed)), "{all}");
    let mut links = told.frames.iter().flat_map(|frame| &frame.scene.links);
    assert!(links.all(|link| board.contains(link.from) && board.contains(link.to)), "{all}");
    assert!(told.clue.scene.highlights.values().all(|&mark| mark == Highlight::Pattern), "{all}");
    told.frames.iter().map(|frame| check_claims(board, &frame.text)).sum()
}

#[test]
fn every_reading_is_proven_and_says_only_what_the_board_shows() {
    let mut claims = 0;
    for (position, step) in samples() {
        for reading in readings(position.board(), &step) {
            assert_eq!(verify(position.board(), position.unique_by(), &reading), Ok(()), "{reading:?}");
            for is_reversed in [false, true] {
                let told = walk(position.board(), &reading, WalkOptions { is_reversed, ..WalkOptions::default() });
                claims += check_walk(position.board(), &reading, &told);
            }
        }
    }
    assert!(claims > 5000, "{claims}");
}

#[test]
fn one_deduction_has_several_readings() {
    use Technique as T;
    let told_as = |position: &Position, step: &Step| {
        readings(position.board(), step).iter().map(|step| step.technique).collect::<Vec<_>>()
    };
    let of_example = |name| told_as(&example(name).position(), &example(name).step());
    let of_drill = |technique| told_as(&drill(technique, 1), &steps(&drill(technique, 1), technique)[0]);
    assert_eq!(of_example("x-wing-columns"), [T::XWing, T::XCycle]);
    assert_eq!(of_example("xyz-wing"), [T::XyzWing, T::XyzWing, T::AlsAic]);
    assert_eq!(of_example("imperfect-loop-removes"), [T::XCycle, T::XChain]);
    assert_eq!(of_drill(T::XyWing), [T::XyWing, T::XyChain]);
    assert_eq!(of_drill(T::Skyscraper), [T::Skyscraper, T::XChain, T::XCycle]);
}

#[test]
fn each_lemma_can_be_skipped_to_its_result() {
    let position = drill(Technique::NestedForcingNet, 1);
    let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
    let openings: Vec<&Frame> = told.frames.iter().filter(|frame| frame.text.starts_with("Lemma")).collect();
    assert!(!openings.is_empty());
    assert!(openings.iter().all(|frame| told.frames[frame.skip_to.unwrap()].text.starts_with("That proves lemma")));
}
