//! Breaks prose and written chains into lines.

/// A space at which a line must not break.
pub(super) const GLUE: char = '\u{a0}';

/// Breaks at spaces, and after the hyphens that part a chain's nodes. A digit or a step's letter stays with the word
/// before it.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut glued = String::new();
    let mut follows_digit = true;
    for word in text.split(' ') {
        let is_digit = matches!(word.trim_end_matches(['.', ',', ':', ';', ')']).as_bytes(), [b'1'..=b'9']);
        glued.push(if (is_digit && !follows_digit) || glued.ends_with("(step") { GLUE } else { ' ' });
        glued += word;
        follows_digit = is_digit;
    }
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::Custom(after_hyphens));
    textwrap::wrap(&glued[1..], options).into_iter().map(|line| line.replace(GLUE, " ")).collect()
}

/// Where a word may break: after a hyphen, unless that is inside a node's brackets as in `(3-7)r1c8`.
/// A word with no digit is no chain, but a name such as X-Wing.
fn after_hyphens(word: &str) -> Vec<usize> {
    if !word.contains(|letter: char| letter.is_ascii_digit()) {
        return Vec::new();
    }
    let is_outside = |&at: &usize| word[..at].matches('(').count() <= word[..at].matches(')').count();
    word.match_indices('-').map(|(at, _)| at + 1).filter(|&at| at < word.len()).filter(is_outside).collect()
}
