//! Checks any walk's colours and claims against its board.

use super::transcript;
use crate::explain::{Frame, Highlight, Link, Walk, WalkOptions, readings, walk};
use crate::fixtures::{drill, steps, stuck_positions};
use crate::grid::{Board, Candidate, Cell, Digit, Notation, Region};
use crate::position::Position;
use crate::step::{Chain, Form, Step, Technique, verify};

/// Steps of every technique on its home layout, and whatever the variants' positions offer.
pub fn samples() -> Vec<(Position, Step)> {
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

pub fn cells_in(text: &str) -> Vec<Cell> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| word.len() == 4)
        .filter_map(Cell::parse)
        .collect()
}

/// No two greens of a frame rule each other out unless it says so, and an open chain ends without taking sides.
fn check_colours(board: &Board, step: &Step, told: &Walk) {
    for frame in told.frames.iter().filter(|frame| !frame.is_contradiction) {
        let on = frame.scene.highlighted(Highlight::On);
        assert!(on.iter().all(|green| !on.intersects(&board.layout().seen_by(green))), "{}", frame.text);
    }
    if let Some((first, last)) = step.chain().filter(|chain| chain.form == Form::Open).map(Chain::ends) {
        let scene = told.last_scene();
        let decided = scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off);
        let ends = first.candidates() | last.candidates();
        assert!(!ends.intersects(&decided), "{}", transcript(told));
        assert!(told.frames.iter().any(|frame| frame.scene.highlighted(Highlight::OneOf).intersects(&ends)));
        let diamonds = told.frames[told.frames.len() - 1].scene.highlighted(Highlight::OneOf);
        assert!(diamonds.is_subset(&ends) || step.technique == Technique::RemotePair, "{}", transcript(told));
    }
}

/// Reads claims back out of a sentence and holds them to the board. Returns how many there were.
fn check_claims(board: &Board, text: &str) -> usize {
    let text = text.to_lowercase();
    let digit_at = |at: usize| Digit::from_char(text[at..].chars().next()?);
    let mut claims = 0;
    for at in (0..text.len()).filter(|&at| text.is_char_boundary(at)) {
        if let Some(region) = region_at(board, &text[at..]) {
            let end = at + Notation::Eureka.region(board.layout().kind(region)).len();
            if let Some(rest) = text[end..].strip_prefix(" has only one other ") {
                let digit = digit_at(text.len() - rest.trim_start_matches("place for ").len());
                assert_eq!(board.places_in(region, digit.unwrap()).len(), 2, "{text}");
                claims += 1;
            }
            // `r3c6 shares box 2 with r1c5`: the region holds that cell.
            if text[end..].starts_with(" with r") {
                let witness = cells_in(&text[end..])[0];
                assert!(board.layout().cells(region).contains(witness), "{text}");
                claims += 1;
            }
        }
        for (phrase, line) in
            [(" in the same row", Cell::row as fn(Cell) -> usize), (" in the same column", Cell::column)]
        {
            if text[at..].starts_with(phrase) {
                let [ref earlier @ .., named] = cells_in(&text[..at])[..] else { panic!("{text}") };
                assert!(
                    earlier.is_empty()
                        || text.contains("that rules out")
                        || earlier.iter().any(|&cell| line(cell) == line(named)),
                    "{text}"
                );
                claims += 1;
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

pub fn check_walk(board: &Board, step: &Step, told: &Walk) -> usize {
    let all = transcript(told);
    check_colours(board, step, told);
    assert!(told.frames.iter().all(|frame| (1..=Frame::LONGEST).contains(&frame.text.chars().count())), "{all}");
    assert!(told.frames.windows(2).all(|pair| pair[0].text != pair[1].text), "{all}");
    assert!(!["  ", " .", " ,", "()", "sees."].iter().any(|slip| all.contains(slip)), "{all}");
    let last = &told.frames[told.frames.len() - 1].scene;
    let is_shown = |candidate: Candidate, mark| {
        let names_it =
            |text: &str| text.contains(&candidate.cell.to_string()) && text.contains(candidate.digit.to_char());
        last.highlights.get(&candidate) == Some(&mark) && told.frames.iter().any(|frame| names_it(&frame.text))
    };
    assert!(step.eliminate.iter().all(|candidate| is_shown(candidate, Highlight::Eliminated)), "{all}");
    assert!(step.place.iter().all(|candidate| is_shown(candidate, Highlight::Placed)), "{all}");
    let mut links = told.frames.iter().flat_map(|frame| &frame.scene.links);
    // A hidden single also points from placed digits at the places that they have taken.
    let is_real = |link: &Link| board.contains(link.from) && board.contains(link.to);
    assert!(links.all(|link| is_real(link) || board.value(link.from.cell) == Some(link.to.digit)), "{all}");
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
