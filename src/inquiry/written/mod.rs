//! Chains that people have written, in Eureka or with arrows.

mod check;
mod cursor;
mod parse;

pub use check::Checked;

use crate::grid::{CandidateSet, CellSet, DigitSet, Layout};

/// A text of this many lines is a post or a grid, and not one chain that has been wrapped.
const LINES_OF_A_POST: usize = 9;

/// A chain as it was written. Nothing about it has been checked against a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenChain {
    /// At least two.
    terms: Vec<Term>,
    /// One between each two terms.
    signs: Vec<Sign>,
    /// Whether it ends in "loop", for which the first term has been repeated.
    says_loop: bool,
    placed: CandidateSet,
    eliminated: CandidateSet,
}

/// A node. The end of a set may have several digits, of which the next link picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Term {
    digits: DigitSet,
    cells: CellSet,
}

/// What the writer says of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    /// `=` or `⇔`.
    Strong,
    /// The `=` of `(1=2)r1c1`, which names its cell or set.
    StrongInSet,
    /// `-`.
    Weak,
    /// `⇒`.
    Implies,
}

/// Where a text stops making sense as a chain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read the chain at {}: expected {expected}", self.place())]
pub struct Unreadable {
    /// In characters, from 1.
    pub column: usize,
    /// The start of what is left.
    rest: String,
    expected: &'static str,
}

impl Unreadable {
    fn place(&self) -> String {
        if self.rest.is_empty() { "its end".to_owned() } else { format!("character {}, {:?}", self.column, self.rest) }
    }
}

impl WrittenChain {
    /// Reads a chain, or the first one in a whole post. The layout gives `b1p23` its meaning.
    pub fn read(text: &str, layout: &Layout) -> Result<Self, Unreadable> {
        let in_post = (lines(text).count() >= LINES_OF_A_POST)
            .then(|| lines(text).find_map(|line| parse::chain(line, layout).ok()));
        in_post.flatten().map_or_else(|| parse::chain(text, layout), Ok)
    }
}

/// Whether pasted text is meant as a chain, readable or not, rather than a puzzle. A post with a grid is a puzzle.
pub fn looks_like_chain(text: &str) -> bool {
    let is_short =
        text.len() < 4096 && lines(text).count() < LINES_OF_A_POST && !text.contains("://") && !text.contains('{');
    let has_cells =
        || text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| names_a_cell(word)).count() > 1;
    is_short && text.contains(['=', '-', '⇒', '⇔']) && (has_cells() || parse::chain(text, &Layout::classic()).is_ok())
}

/// The lines that are not empty. A terminal pastes line breaks as carriage returns.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).filter(|line| !line.is_empty())
}

/// Whether the word is like `r4c3`, `7r45c3` or `D3`.
fn names_a_cell(word: &str) -> bool {
    let letters: String = word.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    let is_labelled = word.len() == 2 && matches!(letters.as_bytes(), [b'a'..=b'j']);
    (is_labelled || matches!(&letters[..], "rc" | "bp")) && word.ends_with(|last: char| last.is_ascii_digit())
}
