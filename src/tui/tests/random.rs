//! A cat on the keyboard.

use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Start, Trainer, key};
use crate::config::{Candidates, Config, GlyphSet, Mistakes};
use crate::game::tests::PUZZLE;
use crate::practice::{Kind, Lesson};
use crate::step::Technique;
use crate::tui::{DrillRequest, Subject};

const EVENTS: usize = 100_000;
const SESSIONS: usize = 50;
/// A longer job goes on while the keys keep coming.
const PATIENCE: Duration = Duration::from_millis(10);
/// As with a real terminal, keys that come in a rush share a frame.
const EVENTS_PER_FRAME: u32 = 12;
/// The more often a key is here, the more often it is pressed.
const KEYS: &str =
    "←←←→→→→→↑↑↑↓↓↓↓⇱⇲\n\n\nHHHHHuuuuUhjkl123456789000x.\x08pmfasPrteywcLAnvgo?qé/ MzR\t@$\x1b\x1b\x1b\x1b\x1b\x1b";
/// Chance alone seldom makes a link, so some sessions start in a chain: half of a loop, or all of it.
const OPENINGS: [&str; 5] = ["", "", "", "cjjjll7llll7jjjj7", "cjjjll7llll7jjjj7hh7kkk7hhh7kl7"];

fn paste(random: &mut Pcg64) -> String {
    let examples: serde_json::Value = serde_json::from_str(include_str!("../../../tests/data/examples.json")).unwrap();
    let mut text: Vec<char> = PUZZLE.chars().collect();
    match random.random_range(0..10) {
        0 => text[random.random_range(0..81)] = char::from(random.random_range(b'0'..=b'9')),
        1 => text.truncate(random.random_range(0..81)),
        2 => return format!("{PUZZLE}\r\n\x1b[2J 日本\n{PUZZLE} #\x07title\n{}", &PUZZLE[1..]),
        3 => return (0..random.random_range(0..60)).map(|_| random.random::<char>()).collect(),
        4..7 => return examples.as_array().unwrap().choose(random).unwrap()["position"].as_str().unwrap().to_owned(),
        7 => text = super::asking::LOOP.chars().take(random.random_range(8..60)).collect(),
        8 => return "(5)r4c4=r4c3-r1c3=r1c4 => -5r2c4".to_owned(),
        _ => {}
    }
    text.into_iter().collect()
}

fn event(random: &mut Pcg64, keys: &[char]) -> Event {
    match random.random_range(0..1000) {
        0..5 => Event::Paste(paste(random)),
        5..8 => Event::Resize(random.random_range(1..5), random.random_range(1..5)),
        8..11 => Event::Resize(random.random_range(1..100), random.random_range(1..30)),
        11..35 => Event::Resize(random.random_range(80..140), random.random_range(24..50)),
        35..80 => {
            let buttons = [MouseButton::Left, MouseButton::Right].map(MouseEventKind::Down);
            let drag = MouseEventKind::Drag(MouseButton::Left);
            let kind = *[buttons[0], buttons[0], buttons[1], MouseEventKind::ScrollDown, drag].choose(random).unwrap();
            let column = random.random_range(0..130);
            let row = random.random_range(0..45);
            Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
        }
        _ => key(*keys.choose(random).unwrap()),
    }
}

fn config(session: usize) -> Config {
    let mut config = Config::default();
    // The long searches have tests of their own.
    config.techniques.disabled = Technique::ALL.iter().copied().filter(|&each| each > Technique::XyChain).collect();
    if session % 3 == 1 {
        config.candidates = Candidates::Manual;
        config.mistakes = Mistakes::AtOnce;
        config.glyphs = GlyphSet::Ascii;
    }
    config
}

/// Most sessions begin in a game, and the others in a lesson or a drill.
fn start(session: usize, random: &mut Pcg64) -> Trainer {
    let technique = *[Technique::XCycle, Technique::XyChain, Technique::NakedPair].choose(random).unwrap();
    let start = match session % 5 {
        0 => Start::Learn(Lesson::of(technique.into())),
        1 => Start::Practice(DrillRequest::new(
            Subject::Topic(technique.into()),
            Kind::ALL.choose(random).copied(),
            None,
        )),
        _ => Start::Resume,
    };
    let is_game = matches!(start, Start::Resume);
    let mut trainer =
        Trainer::with_grace_period(start, config(session), if is_game { PATIENCE } else { Duration::from_secs(1) });
    if is_game {
        trainer.send(Event::Paste(PUZZLE.to_owned()));
        while trainer.screen().contains("Reading") {
            std::thread::yield_now();
        }
        trainer.press(OPENINGS[session % OPENINGS.len()]);
    }
    trainer
}

#[test]
fn random_keys_pastes_clicks_and_resizes_never_panic() {
    let mut random = Pcg64::seed_from_u64(7);
    let keys = KEYS.chars().collect::<Vec<_>>();
    let mut seen = ["cells to go", "hint 2 of 3", "Enter apply", "There is a mistake", "Puzzle editor"].to_vec();
    seen.extend(["Build a chain", "w walk it", "Pick a group", "Spoiler ahead", "back to the walk", "does not hold"]);
    seen.extend(["Enter go on", "You say", "You score", "mastery after each drill"]);
    for session in 0..SESSIONS {
        let mut trainer = start(session, &mut random);
        for _ in 0..EVENTS / SESSIONS {
            trainer.send(event(&mut random, &keys));
            assert!(
                !trainer.app.notice().is_some_and(|notice| notice.contains("fault in niceloop")),
                "{}",
                trainer.screen()
            );
            if random.random_ratio(1, EVENTS_PER_FRAME) {
                let screen = trainer.screen();
                assert!(!screen.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{screen:?}");
                seen.retain(|text| !screen.contains(text));
            }
        }
    }
    assert!(seen.is_empty(), "never reached {seen:?}");
}

/// Chance alone seldom gets far enough along a chain to be asked about a link.
#[test]
fn random_keys_at_a_question_about_a_link_never_panic() {
    let request = DrillRequest::new(Subject::Topic(Technique::XCycle.into()), Some(Kind::Follow), None);
    let mut trainer = Trainer::new(Start::Practice(request), config(0));
    let is_asked = (0..100).any(|_| trainer.press("123456789\n→").screen().contains("or weak?"));
    assert!(is_asked, "{}", trainer.screen());
    let mut random = Pcg64::seed_from_u64(7);
    let keys = KEYS.chars().collect::<Vec<_>>();
    for _ in 0..100 {
        trainer.send(event(&mut random, &keys)).screen();
    }
}
