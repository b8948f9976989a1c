//! Eureka, and the arrow notation that has the same nodes.
//!
//! ```text
//! chain = label? node (link node)* "loop"? conclusions
//! node  = pattern-name? digits? cells digits?        digits = "(" 1 ("=" | "-") 23 ... ")"
//! link  = "=" | "-" | "==" | "=UR=" | "⇔" | "⇒"
//! ```

use super::claims::{self, ONE_WAY};
use super::cursor::Cursor;
use super::{Reading, Unreadable};
use crate::grid::{Digit, DigitSet, Region, RegionSet};
use crate::inquiry::written::{Kind, Line, Sign, Term, WrittenChain};

pub const A_LINK: &str = "a link, such as = or -";
const BOTH_WAYS: &[&str] = &["<==>", "<=>", "<->", "⇔", "↔", "⟺"];
const LOOP: &[&str] = &["loop", "ring", "cycle", "(loop)", "(ring)", "@"];
const SETS: &[&str] = &["als", "np", "nt", "nq"];
const PATTERNS: &[&str] = &["aur", "ur", "bug", "dp", "ul", "ahs", "hp", "ht", "hq"];
const FISH: &[&str] = &["x-wing", "xwing", "xw", "swordfish", "sf", "jellyfish", "jf"];

/// The digits of one cell or set, as in `(1=2-3)`.
struct Digits {
    first: DigitSet,
    /// Each with the sign before it.
    others: Vec<(Sign, DigitSet)>,
}

impl Digits {
    const fn only(first: DigitSet) -> Self {
        Self { first, others: Vec::new() }
    }
}

pub fn read(mut cursor: Cursor<'_>) -> Reading {
    let digit = skip_label(&mut cursor);
    let line = line(&mut cursor, digit)?;
    if line.terms.len() < 2 {
        return Err(cursor.expected(A_LINK));
    }
    let mut chain = WrittenChain { lines: vec![line], ..WrittenChain::default() };
    claims::read(&mut cursor, &mut chain.claimed, A_LINK)?;
    Ok(chain)
}

/// Nodes and links. `digit` is the one to start with, if the first node names none.
pub fn line(cursor: &mut Cursor<'_>, digit: Option<Digit>) -> Result<Line, Unreadable> {
    let mut line = Line::default();
    let mut is_eureka = false;
    let mut sign = Sign::Either;
    loop {
        is_eureka |= add_node(cursor, &mut line, sign, digit)? > 1;
        let Some(next) = cursor.attempt(|ahead| link(ahead, &mut is_eureka)) else { break };
        sign = next;
        // A last dash with nothing after it is another way to say "loop".
        let is_dangling = sign == Sign::Weak && { *cursor }.take(ONE_WAY);
        if cursor.take(LOOP) || is_dangling {
            close(&mut line, sign);
            break;
        }
    }
    if cursor.attempt(|ahead| (ahead.take(&[",", ";", ":"]), ahead.need(LOOP)).1).is_some() {
        close(&mut line, Sign::Weak);
    }
    Ok(line)
}

fn close(line: &mut Line, sign: Sign) {
    if line.terms.len() > 1 && !line.is_loop() {
        line.push(sign, line.terms[0]);
    }
}

/// Skips `X-Chain:`, `3.` or a few plain words. Returns the digit of a label such as `(7):` or `X-Cycle on 7:`.
pub fn skip_label(cursor: &mut Cursor<'_>) -> Option<Digit> {
    let before_links = cursor.rest().split(|letter| "=⇒⇔".contains(*letter)).next().unwrap_or_default();
    let ends_a_label =
        |&colon: &usize| before_links[colon] == ':' && !before_links[..colon].ends_with(&['a', 'l', 's']);
    let label = &before_links[..(0..before_links.len()).rfind(ends_a_label).map_or(0, |colon| colon + 1)];
    let digit = label.windows(4).rev().find_map(|letters| match *letters {
        ['(' | '[', digit, ')' | ']', _] | ['o', 'n', ' ', digit] => Digit::from_char(digit),
        _ => None,
    });
    cursor.skip(label.len());
    loop {
        let word = cursor.rest().split(|letter| letter.is_whitespace()).next().unwrap_or_default();
        let is_numbering = matches!(word, [number @ .., '.' | ')'] if number.iter().all(char::is_ascii_digit));
        let is_name = word.len() > 1 && word.iter().all(|&letter| letter.is_alphabetic() || letter == '-');
        if !is_numbering && !is_name {
            return digit;
        }
        cursor.skip(word.len());
    }
}

/// `=>` leads to a node in the arrow notation, and otherwise to the conclusions.
fn link(cursor: &mut Cursor<'_>, is_eureka: &mut bool) -> Option<Sign> {
    if cursor.take(BOTH_WAYS) {
        return Some(Sign::Strong);
    }
    if cursor.take(ONE_WAY) {
        let mut ahead = *cursor;
        let is_node = ahead.take(&["("]) || ahead.digits().is_some();
        return (is_node && !*is_eureka).then_some(Sign::Either);
    }
    *is_eureka = true;
    eureka_sign(cursor)
}

fn eureka_sign(cursor: &mut Cursor<'_>) -> Option<Sign> {
    if cursor.attempt(named_link).is_some() || cursor.take(&["=="]) {
        Some(Sign::Derived)
    } else if cursor.take(&["="]) {
        Some(Sign::Strong)
    } else {
        cursor.need(&["--", "-"]).map(|()| Sign::Weak)
    }
}

/// `=UR=`, `=[BUG+2]=` or `=UR(12)r13c45=`.
fn named_link(cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.need(&["==", "="])?;
    let is_bracketed = cursor.take(&["[", "(", "{"]);
    cursor.need(PATTERNS).or_else(|| cursor.need(FISH))?;
    let note = cursor.rest().split(|letter| "=-".contains(*letter)).next()?;
    // Without brackets, cells after the name are the next node.
    (is_bracketed || super::cells_named(note) == 0).then(|| cursor.skip(note.len()))?;
    cursor.need(&["==", "="])
}

/// Returns the number of terms that the node has.
fn add_node(cursor: &mut Cursor<'_>, line: &mut Line, sign: Sign, digit: Option<Digit>) -> Result<usize, Unreadable> {
    let start = *cursor;
    if { *cursor }.take(&["[(", "{(", "(("]) {
        return Err(cursor.expected("a node; a chain nested in brackets is not understood"));
    }
    let named = pattern_name(cursor);
    let before = cursor.attempt(bracketed).or_else(|| {
        cursor.take(&["(", "["]);
        let digits = cursor.digits()?;
        cursor.take(&[","]);
        Some(Digits::only(digits))
    });
    let named = named.or_else(|| pattern_name(cursor));
    cursor.take(&["(", "["]);
    let place = cursor.attempt(fish).or_else(|| cursor.cells().map(|cells| Term::new(DigitSet::EMPTY, cells)));
    let place = place.ok_or_else(|| cursor.expected("a cell, such as r4c3 or D3"))?;
    let inherited = line.terms.last().map(|term| term.digits).or(digit.map(DigitSet::only));
    let Digits { first, others } = before
        .or_else(|| cursor.attempt(bracketed))
        .or(inherited.map(Digits::only))
        .ok_or_else(|| start.expected("a digit for the first cell, as in (7)r4c3"))?;
    cursor.take(&[")", "]"]);
    let is_set = others.iter().any(|&(sign, _)| sign == Sign::Strong);
    let kind = match place.kind {
        Kind::Plain => named.unwrap_or(if is_set { Kind::Set } else { Kind::Plain }),
        fish => fish,
    };
    line.push(sign, Term { digits: first, kind, ..place });
    others.iter().for_each(|&(sign, digits)| line.push(sign, Term { digits, kind, ..place }));
    Ok(1 + others.len())
}

/// `ALS:`, `UR` or `hp` beside a node's digits.
fn pattern_name(cursor: &mut Cursor<'_>) -> Option<Kind> {
    let names = [(SETS, Kind::Set), (PATTERNS, Kind::Pattern), (FISH, Kind::Pattern)];
    let (_, kind) = names.into_iter().find(|(names, _)| cursor.take(names))?;
    cursor.take(&[":"]);
    Some(kind)
}

/// `r19\c79`: base lines, and as many cover lines that run the other way.
fn fish(cursor: &mut Cursor<'_>) -> Option<Term> {
    let lines = |cursor: &mut Cursor<'_>, letter| -> Option<RegionSet> {
        let line = if letter == "r" { Region::row } else { Region::column };
        Some(cursor.attempt(|ahead| ahead.numbers(letter))?.iter().map(|number| line(number.index())).collect())
    };
    let (base, across) = lines(cursor, "r").map(|base| (base, "c")).or_else(|| Some((lines(cursor, "c")?, "r")))?;
    cursor.need(&["\\", "/"])?;
    let cover = lines(cursor, across).filter(|cover| cover.len() == base.len())?;
    let cells = cursor.layout.cells_of_all(base) & cursor.layout.cells_of_all(cover);
    Some(Term { kind: Kind::Fish { base, cover }, ..Term::new(DigitSet::EMPTY, cells) })
}

fn bracketed(cursor: &mut Cursor<'_>) -> Option<Digits> {
    cursor.need(&["(", "["])?;
    let first = cursor.listed_digits()?;
    let next = || cursor.attempt(|ahead| Some((eureka_sign(ahead)?, ahead.listed_digits()?)));
    let others = std::iter::from_fn(next).collect();
    cursor.need(&[")", "]"]).map(|()| Digits { first, others })
}
