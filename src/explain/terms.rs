//! What the words and marks of one frame mean, for a reader who knows only singles and pairs.

use std::collections::BTreeSet;

use super::{Highlight, LinkKind, Role, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    pub meaning: &'static str,
}

const fn term(name: &'static str, meaning: &'static str) -> Term {
    Term { name, meaning }
}

const STRONG_LINK: Term = term(
    "Strong link",
    "If one end is false, the other is true: a cell's only two candidates, or a digit's only two places in a row, \
     column or box. Drawn solid.",
);
const WEAK_LINK: Term =
    term("Weak link", "If one end is true, the other is false: they share a cell, row, column or box. Drawn dashed.");
const SEES: Term = term("Sees", "Shares a row, column, box or cell with, so that the two cannot both be true.");
const GROUP: Term = term("Group", "One digit in several cells, taken as one. It is true if any of those cells has it.");
const SET: Term = term(
    "Set, ALS",
    "An almost locked set: cells of one row, column or box with one more digit than there are cells. Without one of \
     its digits, it must use all the rest. Sets are lettered A, B and so on.",
);
const FIN: Term = term("Fin", "A stray place that spoils a pattern, unless it is ruled out too.");

/// Each term, after the words that call for it. The narrower come first.
const WORDS: &[(&[&str], Term)] = &[
    (&["x-cycle"], term("X-Cycle", "A loop on one digit, along which true and false take turns.")),
    (&["x-chain"], term("X-Chain", "A chain on one digit. One of its two ends is true.")),
    (&["xy-chain"], term("XY-Chain", "A chain of cells with two candidates each. One of its two ends is true.")),
    (&["aic"], term("AIC", "Alternating inference chain: strong and weak links take turns, on any digits.")),
    (
        &["imperfect loop"],
        term("Imperfect loop", "It comes back to contradict its start, so the supposition is wrong."),
    ),
    (&["perfect loop"], term("Perfect loop", "It comes back and agrees with its start, so it has just two states.")),
    (
        &["skyscraper", "kite", "turbot fish"],
        term("Skyscraper, Kite, Turbot Fish", "Names for the shapes that two strong links on one digit can make."),
    ),
    (&["empty rectangle"], term("Empty Rectangle", "A box whose places for a digit lie in one row and one column.")),
    (
        &["x-wing", "swordfish", "jellyfish"],
        term(
            "X-Wing, Swordfish, Jellyfish",
            "The fish: two, three or four rows whose places for a digit lie in as many columns, or the other way \
             round.",
        ),
    ),
    (&["fin", "fins", "finned"], FIN),
    (&["kraken"], term("Kraken", "A pattern that nearly holds, with a chain from each candidate that spoils it.")),
    (
        &["m-wing", "s-wing", "l-wing", "h-wing", "m-ring", "s-ring", "l-ring", "h-ring"],
        term(
            "M, S, L, H",
            "Names for chains of three strong links, by which lie inside a cell. A ring is one that closes.",
        ),
    ),
    (
        &["ahs"],
        term("AHS", "An almost hidden set: digits with just one more place in a row, column or box than they need."),
    ),
    (
        &["extended rectangle", "unique loop", "uniqueness chain", "way out", "ways out"],
        term(
            "Deadly pattern, way out",
            "Cells whose digits could be swapped, for a second solution, even where a swapped digit is no longer \
             a candidate. A way out is any other candidate in them.",
        ),
    ),
    (&["sashimi"], term("Sashimi", "A finned fish in which one line has only one place besides its fins.")),
    (&["franken", "mutant"], term("Franken, Mutant", "A fish that uses boxes too, or that mixes rows with columns.")),
    (&["pivot", "wings"], term("Pivot, wings", "A cell whose candidates are tried in turn, and the cells it acts on.")),
    (&["stem", "petals"], term("Stem, petals", "A cell whose candidates are tried in turn, and the sets it acts on.")),
    (
        &["xy-wing", "xyz-wing", "wxyz-wing", "w-wing", "als-xz"],
        term("W, X, Y, Z", "In a technique's name these only stand for digits. Z is the one that goes."),
    ),
    (&["als", "set", "sets"], SET),
    (&["group", "grouped"], GROUP),
    (&["strong link", "strong links"], STRONG_LINK),
    (&["weak link", "weak links"], WEAK_LINK),
    (&["sees", "see", "in line"], SEES),
    (
        &["colouring", "medusa"],
        term("Colouring", "Painting along strong links in two colours. One colour is all true."),
    ),
    (
        &["unique rectangle", "hidden rectangle", "avoidable rectangle"],
        term(
            "Rectangle",
            "Four cells in which two digits could be swapped. That would be two solutions, so it cannot be.",
        ),
    ),
    (&["type"], term("Type", "Players number the ways of using a rectangle from 1 to 6. The number adds no rule.")),
    (
        &["bug"],
        term("BUG", "Bivalue universal grave: two candidates in every empty cell, which cannot have one solution."),
    ),
    (
        &["given", "givens", "starting digit", "starting digits"],
        term("Given, starting digit", "A digit that the puzzle came with."),
    ),
    (&["net"], term("Net", "A supposition followed through singles that need several earlier results at once.")),
    (&["side argument"], term("Side argument", "A second supposition, made inside the first and shown to fail.")),
    (
        &["falling diagonal"],
        term("Falling diagonal", "From the top left to the bottom right. It holds each digit once."),
    ),
    (&["rising diagonal"], term("Rising diagonal", "From the bottom left to the top right. It holds each digit once.")),
    (&["window"], term("Window", "One of the four shaded blocks of a Windoku. It holds each digit once.")),
    (&["piece"], term("Piece", "One of a jigsaw's nine shapes, numbered from the top left. It holds each digit once.")),
    (&["box", "boxes"], term("Box", "A 3x3 block. They are numbered from 1 at the top left to 9, as you would read.")),
    (&["suppose", "supposing"], term("Suppose", "Pretend that it is so, only to see what would follow.")),
];

const CELL_NAMES: Term = term("Cell names", "Row, then column, as the board's edges show: r4c3, or D3.");
const LETTERS: Term = term("a, b, c", "The order in which the argument reaches the cells.");

/// The terms that the text uses, and then the marks that the scene shows.
pub fn terms(text: &str, scene: &Scene) -> Vec<Term> {
    let text = text.to_lowercase();
    let mut terms: Vec<Term> = WORDS
        .iter()
        .filter(|(words, _)| words.iter().any(|word| has_word(&text, word)))
        .map(|&(_, term)| term)
        .collect();
    let highlights: BTreeSet<Highlight> = scene.highlights.values().copied().collect();
    let links: BTreeSet<LinkKind> = scene.links.iter().map(|link| link.kind).collect();
    let roles: BTreeSet<Role> = scene.roles.values().copied().collect();
    let marks = (highlights.into_iter().map(|highlight| of_highlight(highlight, links.contains(&LinkKind::Leads))))
        .chain(links.iter().copied().map(of_link))
        .chain(roles.into_iter().filter_map(of_role))
        .chain((!scene.letters.is_empty()).then_some(LETTERS))
        .chain([CELL_NAMES]);
    for mark in marks {
        if !terms.contains(&mark) {
            terms.push(mark);
        }
    }
    terms
}

fn has_word(text: &str, word: &str) -> bool {
    let is_apart = |neighbour: Option<char>| !neighbour.is_some_and(char::is_alphabetic);
    text.match_indices(word)
        .any(|(at, _)| is_apart(text[..at].chars().next_back()) && is_apart(text[at + word.len()..].chars().next()))
}

const fn of_highlight(highlight: Highlight, has_cases: bool) -> Term {
    match highlight {
        Highlight::Shade(_) if has_cases => term("A case's colour", "True, if that case is the true one."),
        Highlight::On => term("Green, ON", "True, if what we supposed is true."),
        Highlight::Off => term("Red, OFF", "False, if what we supposed is true."),
        Highlight::OneOf => term("One is true", "At least one of these candidates is true. We do not know which."),
        Highlight::Eliminated => term("Yellow, with a cross", "Proven false. The step removes it."),
        Highlight::Placed => term("Placed", "Proven true. The step fills it in."),
        Highlight::Pattern => term("Marked", "A candidate that the argument is about. Nothing is claimed of it here."),
        Highlight::Extra => term("Extra", "The candidate that makes the difference in this frame."),
        Highlight::Shade(_) => term("Paint", "Candidates of one colour are all true, or all false."),
    }
}

const fn of_link(kind: LinkKind) -> Term {
    match kind {
        LinkKind::Strong => STRONG_LINK,
        LinkKind::StrongAsWeak | LinkKind::Weak => WEAK_LINK,
        LinkKind::Sight => SEES,
        LinkKind::Bond => GROUP,
        LinkKind::Leads => {
            term("Leads to", "One arrow for several steps: from a candidate to what it forces or rules out.")
        }
        LinkKind::Pair => term("Pair", "A digit's only two places, or a cell's only two digits. Exactly one is true."),
    }
}

const fn of_role(role: Role) -> Option<Term> {
    match role {
        Role::Start => {
            Some(term("Dark blue cell", "Where the argument starts. At a chain's conclusion, both its ends."))
        }
        Role::Target => Some(term("Light blue cell", "It loses a candidate.")),
        Role::Set(_) => Some(SET),
        Role::Fin => Some(FIN),
        Role::Impossible => Some(term("Red cell", "Where the supposition breaks the rules.")),
        Role::Solved | Role::Deadly | Role::Subset | Role::Pattern => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::{WalkOptions, walk};
    use crate::fixtures::example;

    #[test]
    fn a_frame_has_the_terms_that_it_uses_and_no_others() {
        let example = example("imperfect-loop-removes");
        let told = walk(example.position().board(), &example.step(), WalkOptions::default());
        let names = |index: usize| -> Vec<&str> {
            let frame = &told.frames[index];
            terms(&format!("{} {}", told.title, frame.text), &frame.scene).iter().map(|term| term.name).collect()
        };
        assert!(
            ["X-Cycle", "Imperfect loop", "Skyscraper, Kite, Turbot Fish", "Green, ON"]
                .iter()
                .all(|name| names(0).contains(name))
        );
        assert!(!["Perfect loop", "Red, OFF", "Strong link", "Fin"].iter().any(|name| names(0).contains(name)));
        assert!(["Red, OFF", "Strong link", "Weak link"].iter().all(|name| names(3).contains(name)));
    }
}
