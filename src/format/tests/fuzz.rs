//! Spoils samples of every notation at random. `NICELOOP_FUZZ_ROUNDS` makes the run longer.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use super::desktop::{gnome_saved, gnome_shared, ksudoku, solo};
use super::lines::opensudoku;
use super::links::{coach, fpuzzles, native, packed, short};
use super::*;

/// Pieces that mean something to some parser, and characters of each length.
const SPLINTERS: &str = "\n \r \t , ; | : + - . 0 9 u # % %1b = * [ ] { } ' \" \\ < > & / é İ ² … │ 🙂 \u{1b} \u{9b} I80 E00 S9B \
                         [State] [Puzzle] [code] --variant Regions: sudokuwiki.org/?bd= 99999999999999999999";

fn samples() -> Vec<String> {
    let state = write(&in_progress(), Format::Line);
    let zeros = PUZZLE.replace('.', "0");
    let written = Format::ALL.iter().map(|&format| write(&in_progress(), format));
    let others = [
        format!("id,puzzle,solution\n1,{PUZZLE},{}\nTitle\n{OTHER} # --variant windoku", solution()),
        format!(
            "Variant: diagonal\nRegions: {MAP}\n{}\n{}\n{}",
            framed(PUZZLE),
            framed(&state),
            write(&in_progress(), Format::Forum)
        ),
        format!("#DName\n[Puzzle]\n{}[PencilMarks]\n{}", compact(PUZZLE), sheet(OTHER, ",")),
        format!("{}\nI004\nE09003", framed(PUZZLE)),
        format!("Title;;;;;;;;\n;;;;;;;;\n{}", sheet(PUZZLE, ";").replace('\n', ";\n")),
        format!("{PUZZLE}{MAP}\nSumoCueV1{}", "=0J1".repeat(81)),
        format!("sudokuwiki.org/jigsaw.aspx?bd={}&jigmap={MAP}\nJ9B{}", "0m".repeat(81), "0ep".repeat(81)),
        format!(
            "sudokuexchange.com/play/?s={}\nsudokupad.app/scf{}*xtA*\nsudoku.coach/en/play/{zeros}",
            short(),
            short()
        ),
        serde_json::to_string(&crate::format::Record::new(&in_progress())).unwrap(),
        ksudoku("Plain", "<simple-event index='0' value='4'/>"),
        format!("{}\n3x3x:{}\n{:#}", gnome_shared(), solo(), gnome_saved()),
        opensudoku(3, |notes| notes.mask().to_string()),
    ];
    written.chain(others).collect()
}

fn spoil(sample: &str, random: &mut Pcg64) -> Vec<u8> {
    let splinters: Vec<&str> = SPLINTERS.split(' ').chain([" "]).collect();
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..random.random_range(1..6) {
        let splinter = splinters.choose(random).unwrap().as_bytes();
        let start = random.random_range(0..=bytes.len());
        let length = [0, 1, splinter.len(), random.random_range(0..200)][random.random_range(0..4)];
        let range = start..bytes.len().min(start + length);
        let replacement = match random.random_range(0..6) {
            0 => Vec::new(),
            1 => bytes[range.clone()].repeat(2),
            2 => vec![random.random()],
            _ => splinter.to_vec(),
        };
        bytes.splice(range, replacement);
    }
    bytes
}

/// Whatever the input, there is an answer, only the last error is fatal, and nothing echoed has control codes.
fn assert_sound(bytes: &[u8]) {
    let shown = String::from_utf8_lossy(bytes);
    let items = std::panic::catch_unwind(|| results(bytes)).unwrap_or_else(|_| panic!("panicked on {shown:?}"));
    let (_, earlier) = items.split_last().unwrap_or_else(|| panic!("no answer to {shown:?}"));
    assert!(!earlier.iter().any(|item| item.as_ref().is_err_and(ReadError::is_fatal)), "{shown:?}");
    for item in items {
        let echoed = item.map_or_else(|error| error.to_string(), |entry| entry.title.unwrap_or_default());
        assert!(!echoed.contains(char::is_control), "{echoed:?} from {shown:?}");
    }
}

#[test]
fn spoilt_samples_get_a_sound_answer() {
    let rounds = std::env::var("NICELOOP_FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let samples = samples();
    let mut random = Pcg64::seed_from_u64(1);
    let inside_links = [
        fpuzzles(json!({ "extraregion": [{ "cells": ["R2C2"] }] })).to_string(),
        native(",re:[[[0,1]]],ca:[{ce:[[1,2]]}]"),
    ];
    let state = json!({ "givenDigits": PUZZLE, "userCellCandidates": "0-".repeat(80) + "6", "regions": MAP });
    for _ in 0..rounds {
        let [first, second, third] = [&inside_links[0], &inside_links[1], &state.to_string()]
            .map(|data| String::from_utf8_lossy(&spoil(data, &mut random)).into_owned());
        let links = format!("f-puzzles.com/?load={}\nsudokupad.app/scl{}\n", packed(first), packed(second))
            + &coach(&serde_json::from_str(&third).unwrap_or_default());
        assert_sound(links.as_bytes());
        samples.iter().chain([&links]).for_each(|sample| assert_sound(&spoil(sample, &mut random)));
    }
}
