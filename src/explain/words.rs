//! Names and stock phrases, built from the typed parts of a proof.

use std::fmt::Display;

use crate::grid::{
    Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Notation, Region, RegionKind, RegionSet,
};
use crate::step::{Node, Step};

/// `a`, `a and b`, or `a, b and c`, with the given word before the last.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text as the start of a sentence. A cell such as `r4c3` keeps its case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), second) if !second.is_some_and(|second| second.is_ascii_digit()) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}

/// Capitalises each sentence, so that phrases can be put together without regard to where they fall.
pub fn sentence_case(text: &str) -> String {
    text.split_inclusive(". ")
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .map(capitalised)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Cells that have the same digits of some set of candidates.
pub struct Batch {
    pub digits: DigitSet,
    pub cells: CellSet,
}

/// Sorts candidates by their cells, or by their digits if that takes fewer phrases.
pub fn batches(candidates: CandidateSet) -> Vec<Batch> {
    let digits_in = |cell| candidates.digits_in(cell);
    let mut by_cells: Vec<Batch> = Vec::new();
    for cell in candidates.cells().iter() {
        match by_cells.iter_mut().find(|batch| batch.digits == digits_in(cell)) {
            Some(batch) => batch.cells.insert(cell),
            None => by_cells.push(Batch { digits: digits_in(cell), cells: CellSet::only(cell) }),
        }
    }
    let mut by_digits: Vec<Batch> = Vec::new();
    for digit in candidates.digits().iter() {
        match by_digits.iter_mut().find(|batch| batch.cells == candidates[digit]) {
            Some(batch) => batch.digits.insert(digit),
            None => by_digits.push(Batch { digits: DigitSet::only(digit), cells: candidates[digit] }),
        }
    }
    if by_digits.len() < by_cells.len() { by_digits } else { by_cells }
}

/// `an X-Wing`, `a Swordfish`.
pub fn a_name(name: &str) -> String {
    let is_spelt_with_a_vowel = ["H-", "L-", "M-", "S-"].iter().any(|letter| name.starts_with(letter));
    format!("{} {name}", if is_spelt_with_a_vowel || name.starts_with(['A', 'E', 'X', 'o']) { "an" } else { "a" })
}

/// A small count as a word, so that it is not taken for a digit of the puzzle.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `one cell`, `three cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), by_count(count, "", "s"))
}

pub const fn by_count(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// `a 7`, `an 8`.
pub fn a_digit(digit: Digit) -> String {
    format!("{} {digit}", if digit.value() == 8 { "an" } else { "a" })
}

pub fn all_digits(digits: DigitSet) -> String {
    joined(digits.iter(), "and")
}

pub fn any_digit(digits: DigitSet) -> String {
    joined(digits.iter(), "or")
}

/// Speaks of one board in one notation.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub board: &'a Board,
    pub notation: Notation,
}

impl Words<'_> {
    pub fn cell(self, cell: Cell) -> String {
        self.notation.cell(cell)
    }

    pub fn cells(self, cells: CellSet) -> String {
        joined(cells.iter().map(|cell| self.cell(cell)), "and")
    }

    pub fn any_cell(self, cells: CellSet) -> String {
        joined(cells.iter().map(|cell| self.cell(cell)), "or")
    }

    pub fn region(self, region: Region) -> String {
        self.notation.region(self.board.layout().kind(region))
    }

    /// `rows 2 and 7`, or `row 2, row 7 and box 5`.
    pub fn regions(self, regions: RegionSet) -> String {
        let names: Vec<String> = regions.iter().map(|region| self.region(region)).collect();
        for (one, several) in [("row ", "rows"), ("column ", "columns")] {
            let numbers: Option<Vec<&str>> = names.iter().map(|name| name.strip_prefix(one)).collect();
            if let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) {
                return format!("{several} {}", joined(numbers, "and"));
            }
        }
        joined(names, "and")
    }

    /// `in the same row`, `on the same diagonal`.
    pub fn in_the_same(self, region: Region) -> &'static str {
        match self.board.layout().kind(region) {
            RegionKind::Row(_) => "in the same row",
            RegionKind::Column(_) => "in the same column",
            RegionKind::Box(_) => "in the same box",
            RegionKind::Piece(_) => "in the same piece",
            RegionKind::MainDiagonal | RegionKind::AntiDiagonal => "on the same diagonal",
            RegionKind::Window(_) => "in the same window",
        }
    }

    /// `7 from r1c1 and r1c2, and 4 and 5 from r3c3`.
    pub fn removals(self, candidates: CandidateSet) -> String {
        let phrase = |Batch { digits, cells }| format!("{} from {}", all_digits(digits), self.cells(cells));
        let phrases: Vec<String> = batches(candidates).into_iter().map(phrase).collect();
        phrases.join(if phrases.len() == 2 { ", and " } else { "; " })
    }

    /// A sentence for each kind of removal: `Remove 7 from r1c1 and r1c2. Remove 4 and 5 from r3c3.`
    pub fn orders(self, candidates: CandidateSet) -> String {
        let order = |Batch { digits, cells }| format!("Remove {} from {}.", all_digits(digits), self.cells(cells));
        batches(candidates).into_iter().map(order).collect::<Vec<_>>().join(" ")
    }

    /// What a step removes, by name if that is short: `the 8 in r3c4`, `five 7s`.
    pub fn targets(self, step: &Step) -> String {
        self.few(step.eliminate)
    }

    /// The candidates by name if they are few, and else by their number.
    pub fn few(self, targets: CandidateSet) -> String {
        const MOST_NAMED: usize = 2;
        const MOST_OF_ONE_DIGIT: usize = 3;
        match targets.digits().single() {
            Some(digit) if targets.len() <= MOST_OF_ONE_DIGIT => self.node(Node { digit, cells: targets[digit] }),
            Some(digit) => format!("{} {digit}s", number(targets.len())),
            None if !targets.cells().is_several() => {
                format!("the {} in {}", all_digits(targets.digits()), self.cells(targets.cells()))
            }
            None if targets.len() <= MOST_NAMED => joined(targets.iter().map(|target| self.candidate(target)), "and"),
            None => counted(targets.len(), "candidate"),
        }
    }

    /// `r1c5 or r8c4 is 8`, `r5c1 is 6 or r5c2 is 1`.
    pub fn either(self, a: Node, b: Node) -> String {
        if a.cells.is_several() || b.cells.is_several() {
            let [a, b] = [a, b].map(|end| format!("{} is {}", self.any_cell(end.cells), end.digit));
            format!("either {a}, or else {b}")
        } else if a.digit == b.digit {
            format!("{} is {}", self.any_cell(a.cells | b.cells), a.digit)
        } else {
            format!("{} or {}", self.on(a), self.on(b))
        }
    }

    /// `r1c5 or r8c4 is 8`, `at least one of r1c5, r1c6 and r8c4 is 8`, `r5c1 is 6 or r5c2 is 1`.
    pub fn one_end(self, a: Node, b: Node) -> String {
        match a.digit == b.digit {
            true if (a.cells | b.cells).len() > 2 => {
                format!("at least {}", self.on(Node { cells: a.cells | b.cells, ..a }))
            }
            true => format!("{} is {}", self.any_cell(a.cells | b.cells), a.digit),
            false => self.either(a, b),
        }
    }

    /// How a verdict on two cases begins. "Rules out" follows it.
    pub fn by_cases(self, a: Node, b: Node) -> String {
        format!("One of the two cases must hold, so {}. We need not know which, as each", self.one_end(a, b))
    }

    /// The same, for ends of one digit in two lettered sets.
    pub fn by_sets(self, [a, b]: [char; 2], [first, last]: [Node; 2]) -> String {
        format!(
            "One of the two cases must hold. Either set {a} has {0} in {1}, or set {b} has {0} in {2}. Any of those",
            a_digit(first.digit),
            self.any_cell(first.cells),
            self.any_cell(last.cells)
        )
    }

    /// A region that holds all the cells.
    pub fn shared_region(self, cells: CellSet) -> Option<Region> {
        self.board.layout().regions_holding(cells).first()
    }

    /// `the 7 in r4c3`, `the 7s in r4c1 and r4c2`.
    pub fn node(self, node: Node) -> String {
        format!("the {}{} in {}", node.digit, by_count(node.cells.len(), "", "s"), self.cells(node.cells))
    }

    pub fn candidate(self, candidate: Candidate) -> String {
        self.node(Node::of(candidate))
    }

    /// `r4c3 is 7`, `one of r4c1 and r4c2 is 7`.
    pub fn on(self, node: Node) -> String {
        format!("{}{} is {}", by_count(node.cells.len(), "", "one of "), self.cells(node.cells), node.digit)
    }

    /// What a consequence can follow: `r4c3 is 7, so`, `one of r4c1 and r4c2 is 7. Whichever it is,`.
    pub fn since(self, node: Node) -> String {
        format!("{}{}", self.on(node), by_count(node.cells.len(), ", so", ". Whichever it is,"))
    }

    /// `row 4 can have its 7 only in r4c1 or r4c2`.
    pub fn only_places(self, region: Region, digit: Digit) -> String {
        let places = self.any_cell(self.board.places_in(region, digit));
        format!("{} can have its {digit} only in {places}", self.region(region))
    }

    /// `r4c3 is not 7`, `neither r4c1 nor r4c2 is 7`.
    pub fn off(self, node: Node) -> String {
        match node.cells.pair() {
            Some((a, b)) => format!("neither {} nor {} is {}", self.cell(a), self.cell(b), node.digit),
            None if node.cells.is_several() => format!("none of {} is {}", self.cells(node.cells), node.digit),
            None => format!("{} is not {}", self.cells(node.cells), node.digit),
        }
    }

    pub fn state(self, node: Node, on: bool) -> String {
        if on { self.on(node) } else { self.off(node) }
    }
}
