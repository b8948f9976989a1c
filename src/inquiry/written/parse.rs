//! The grammar of a written chain: a label, nodes and links, "loop", and conclusions.

use super::cursor::{Cursor, normalised};
use super::{Sign, Term, Unreadable, WrittenChain, names_a_cell};
use crate::grid::{CandidateSet, CellSet, DigitSet, Layout};

const BOTH_WAYS: &[&str] = &["<==>", "<=>", "<->", "⇔", "↔", "⟺"];
const ONE_WAY: &[&str] = &["==>", "-->", "=>", "->", "⇒", "→", "⟹"];
const IS_NOT: &[&str] = &["<>", "!=", "≠"];
const LOOP: &[&str] = &["loop", "ring", "cycle", "(loop)", "(ring)", "@"];

/// The digits of one cell or set, as in `(1=2-3)`: the first, and each further one with the sign before it.
type Digits = (DigitSet, Vec<(Sign, DigitSet)>);

pub fn chain(text: &str, layout: &Layout) -> Result<WrittenChain, Unreadable> {
    let text = normalised(text);
    let cursor = &mut Cursor::new(&text, layout);
    let (placed, eliminated) = Default::default();
    let mut chain = WrittenChain { terms: Vec::new(), signs: Vec::new(), says_loop: false, placed, eliminated };
    skip_label(cursor);
    let mut is_eureka = false;
    loop {
        add_node(cursor, &mut chain)?;
        is_eureka |= chain.signs.contains(&Sign::StrongInSet);
        let Some(sign) = cursor.attempt(|ahead| link(ahead, &mut is_eureka)) else { break };
        // A last dash with nothing after it is another way to say "loop".
        let is_dangling = sign == Sign::Weak && { *cursor }.take(ONE_WAY);
        if cursor.take(LOOP) || is_dangling {
            close(&mut chain, sign);
            break;
        }
        chain.signs.push(sign);
    }
    if chain.terms.len() < 2 {
        return Err(cursor.expected("a link, such as = or -"));
    }
    if cursor.attempt(|ahead| (ahead.take(&[",", ";", ":"]), ahead.need(LOOP)).1).is_some() {
        close(&mut chain, Sign::Weak);
    }
    conclusions(cursor, &mut chain)?;
    Ok(chain)
}

fn close(chain: &mut WrittenChain, sign: Sign) {
    if let [first, .., last] = chain.terms[..]
        && first != last
    {
        chain.terms.push(first);
        chain.signs.push(sign);
        chain.says_loop = true;
    }
}

/// Skips `X-Chain:`, `3.` or a few plain words.
fn skip_label(cursor: &mut Cursor<'_>) {
    let before_links = cursor.rest().split(|letter| "=⇒⇔".contains(*letter)).next().unwrap_or_default();
    cursor.skip(before_links.iter().rposition(|&letter| letter == ':').map_or(0, |colon| colon + 1));
    loop {
        let word = cursor.rest().split(|letter| letter.is_whitespace()).next().unwrap_or_default();
        let is_numbering = matches!(word, [number @ .., '.' | ')'] if number.iter().all(char::is_ascii_digit));
        let is_name = word.len() > 1 && word.iter().all(|&letter| letter.is_alphabetic() || letter == '-');
        if !is_numbering && !is_name {
            return;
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
        let is_node = ahead.take(&["("]) || !*is_eureka && ahead.digits().is_some();
        return (is_node && !*is_eureka).then_some(Sign::Implies);
    }
    *is_eureka = true;
    eureka_sign(cursor)
}

fn eureka_sign(cursor: &mut Cursor<'_>) -> Option<Sign> {
    if cursor.take(&["==", "="]) { Some(Sign::Strong) } else { cursor.need(&["--", "-"]).map(|()| Sign::Weak) }
}

fn add_node(cursor: &mut Cursor<'_>, chain: &mut WrittenChain) -> Result<(), Unreadable> {
    let start = *cursor;
    let before = cursor.attempt(bracketed).or_else(|| {
        cursor.take(&["(", "["]);
        let digits = cursor.digits()?;
        cursor.take(&[","]);
        Some((digits, Vec::new()))
    });
    cursor.take(&["(", "["]);
    let cells = cursor.cells().ok_or_else(|| cursor.expected("a cell, such as r4c3 or D3"))?;
    let inherited = chain.terms.last().map(|term| (term.digits, Vec::new()));
    let (digits, others) = before
        .or_else(|| cursor.attempt(bracketed))
        .or(inherited)
        .ok_or_else(|| start.expected("a digit for the first cell, as in (7)r4c3"))?;
    cursor.take(&[")", "]"]);
    chain.terms.push(Term { digits, cells });
    for (sign, digits) in others {
        chain.signs.push(if sign == Sign::Strong { Sign::StrongInSet } else { sign });
        chain.terms.push(Term { digits, cells });
    }
    Ok(())
}

fn bracketed(cursor: &mut Cursor<'_>) -> Option<Digits> {
    cursor.need(&["(", "["])?;
    let first = cursor.digits()?;
    let others = std::iter::from_fn(|| cursor.attempt(|ahead| Some((eureka_sign(ahead)?, ahead.digits()?)))).collect();
    cursor.need(&[")", "]"]).map(|()| (first, others))
}

/// Reads what the writer concludes. A remark such as "stte" may follow, as long as it names no cell.
fn conclusions(cursor: &mut Cursor<'_>, chain: &mut WrittenChain) -> Result<(), Unreadable> {
    let mut has_begun = false;
    while cursor.take(ONE_WAY)
        || cursor.take(&[",", ";", ":", "&", "and ", "so "])
        || has_begun && { *cursor }.attempt(claim).is_some()
    {
        has_begun = true;
        if let Some((is_true, digits, cells)) = cursor.attempt(claim) {
            let claimed = if is_true { &mut chain.placed } else { &mut chain.eliminated };
            digits.iter().for_each(|digit| *claimed |= CandidateSet::of_digit(digit, cells));
        }
    }
    let remark: String = cursor.rest().iter().collect();
    if remark.split(|letter: char| !letter.is_alphanumeric()).any(names_a_cell)
        || remark.starts_with(|first: char| first.is_ascii_digit())
    {
        let expected = if has_begun { "a conclusion, such as r1c6<>1 or r4c8=2" } else { "a link, such as = or -" };
        return Err(cursor.expected(expected));
    }
    Ok(())
}

/// `r1c6<>1`, `r4c8=2`, `-1r1c6` or `+2r4c8`: whether it is true, the digits and the cells.
fn claim(cursor: &mut Cursor<'_>) -> Option<(bool, DigitSet, CellSet)> {
    let digits =
        |cursor: &mut Cursor<'_>| cursor.attempt(bracketed).map(|(digits, _)| digits).or_else(|| cursor.digits());
    if let Some(cells) = cursor.cells() {
        let is_true = !cursor.take(IS_NOT) && cursor.need(&["="]).map(|()| true)?;
        let mut all = digits(cursor)?;
        while let Some(more) =
            cursor.attempt(|ahead| ahead.need(&[","]).and_then(|()| ahead.digits()).filter(|_| ahead.run().is_none()))
        {
            all |= more;
        }
        return Some((is_true, all, cells));
    }
    let is_true = !cursor.take(&["-"]);
    cursor.take(&["+"]);
    let digits = digits(cursor)?;
    // The last cells of a list may be the start of the next claim.
    let cells = cursor.attempt(|ahead| ahead.cells().filter(|_| !ahead.take(IS_NOT) && !ahead.take(&["="])));
    Some((is_true, digits, cells.or_else(|| cursor.run())?))
}
