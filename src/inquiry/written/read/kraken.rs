//! Krakens: branches in Eureka, joined by `||` or each begun with `|`.

use std::ops::Range;

use super::claims::{self, ONE_WAY};
use super::cursor::{Cursor, is_line_break};
use super::{Reading, eureka};
use crate::inquiry::written::WrittenChain;

pub fn has_bars(cursor: Cursor<'_>) -> bool {
    parts(cursor).len() > 1
}

pub fn read(cursor: Cursor<'_>) -> Reading {
    let parts = parts(cursor);
    let mut chain = WrittenChain::default();
    let heading = cursor.within(parts[0].clone());
    let first = first_branch(heading).filter(|_| cursor.within(parts[0].end..parts[1].start).take(&["||"]));
    let heading = cursor.within(parts[0].start..first.map_or(parts[0].end, Cursor::place));
    if let Some(mut conclusions) = heading.find(|ahead| ahead.need(ONE_WAY)) {
        claims::read(&mut conclusions, &mut chain.claimed, eureka::A_LINK)?;
    }
    let digit = eureka::skip_label(&mut { heading });
    for mut branch in first.into_iter().chain(parts[1..].iter().map(|part| cursor.within(part.clone()))) {
        if !branch.rest().is_empty() {
            let digit = eureka::skip_label(&mut branch).or(digit);
            chain.lines.push(eureka::line(&mut branch, digit)?);
            claims::read(&mut branch, &mut chain.claimed, eureka::A_LINK)?;
        }
    }
    if chain.lines.len() < 2 { Err(cursor.expected("two branches or more")) } else { Ok(chain) }
}

/// The branch above the first `||`: from the first line at which the rest reads as one.
fn first_branch(mut part: Cursor<'_>) -> Option<Cursor<'_>> {
    while !part.rest().is_empty() {
        let mut ahead = part;
        let digit = eureka::skip_label(&mut ahead);
        let is_branch = eureka::line(&mut ahead, digit).is_ok()
            && claims::read(&mut ahead, &mut Default::default(), eureka::A_LINK).is_ok();
        if is_branch {
            return Some(part);
        }
        part.skip(part.rest_of_line().len());
    }
    None
}

/// The text between the bars.
fn parts(cursor: Cursor<'_>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = cursor.place();
    let mut is_line_start = true;
    let mut letters = (start..).zip(cursor.remainder()).peekable();
    while let Some((place, &letter)) = letters.next() {
        let is_double = letter == '|' && letters.next_if(|(_, next)| **next == '|').is_some();
        if is_double || letter == '|' && is_line_start {
            parts.push(start..place);
            start = place + 1 + usize::from(is_double);
        }
        is_line_start = is_line_break(letter) || is_line_start && letter.is_whitespace();
    }
    parts.push(start..cursor.place() + cursor.remainder().len());
    parts
}
