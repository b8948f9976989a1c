//! Endless and oversized input.

use std::io::{self, Read};

use serde_json::json;

use super::links::{coach, packed};
use super::*;
use crate::format::Problem;

/// Repeats its bytes for ever.
struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(place, byte)| *place = byte).count())
    }
}

fn endless(start: &str, repeated: &str) -> impl Iterator<Item = Result<Entry, ReadError>> {
    let source = io::Cursor::new(start.to_owned()).chain(Endless(repeated.as_bytes().to_vec().into_iter().cycle()));
    read(source, &Defaults::default())
}

#[test]
fn endless_junk_is_refused() {
    let short = format!("{}\n", &PUZZLE[1..]);
    let cases = [
        ("", "\0", Problem::NotText),
        ("", "1", Problem::LongLine),
        ("", "\n", Problem::LongGap),
        (PUZZLE, "\nsome words that are no puzzle", Problem::LongGap),
        ("", &short, Problem::BadRun),
        ("", "12345678\n", Problem::BadRun),
        ("<opensudoku>", "<a/>", Problem::LongGap),
        ("<opensudoku><game data='", "1", Problem::LongGap),
        ("<opensudoku>", "<game/>", Problem::BadRun),
        ("<opensudoku>", "<a>", Problem::BadXml(Problem::DeepNesting.to_string())),
    ];
    for (start, repeated, problem) in cases {
        let last = endless(start, repeated).last().unwrap().unwrap_err();
        assert_eq!((last.is_fatal(), last.problem), (true, problem), "{repeated:?}");
    }
}

#[test]
fn endless_puzzles_are_streamed() {
    let game = format!("<game data='{PUZZLE}'/>");
    for (start, repeated, count) in
        [("", format!("{PUZZLE}\n"), 60_000), ("", compact(PUZZLE), 500), ("<opensudoku>", game, 50_000)]
    {
        assert_eq!(endless(start, &repeated).take(count).filter(Result::is_ok).count(), count);
    }
}

#[test]
fn input_without_a_puzzle_is_fatal() {
    for (text, problem) in
        [("", Problem::Empty), (" \r\n", Problem::Empty), ("Chapter 12\n1234567\n", Problem::NoPuzzle)]
    {
        assert_eq!((error(text).is_fatal(), error(text).problem), (true, problem));
    }
}

#[test]
fn a_link_may_not_unpack_or_nest_without_bound() {
    assert_eq!(error(coach(&json!({ "a": "a".repeat(2 << 20) }))).problem, Problem::LargeUnpacked);
    assert_eq!(error(format!("f-puzzles.com/?load={}", packed("[".repeat(100_000)))).problem, Problem::DeepNesting);
}
