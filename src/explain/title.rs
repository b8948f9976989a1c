//! A step in one line: its title, and what it concludes.

use super::words::{Words, all_digits, any_digit, by_count, joined};
use crate::grid::{Board, CandidateSet, DigitSet, Notation, Region, RegionSet};
use crate::step::{Chain, Deduction, Escape, Fish, Form, Proof, Rectangle, Step, Technique, Truth};

/// Such as `X-Cycle on 3, imperfect loop (Skyscraper)`.
pub fn title(board: &Board, step: &Step, notation: Notation) -> String {
    let (words, name) = (Words { board, notation }, step.technique.name());
    let concluded = joined(step.conclusions().digits().iter(), "and");
    match &step.proof {
        Proof::Single(Truth::Region(region, _)) => format!("{name} in {}", words.region(*region)),
        Proof::Single(Truth::Cell(cell)) => format!("{name} in {}", words.cell(*cell)),
        Proof::Locked { region, digit } => format!("{name} on {digit} in {}", words.region(*region)),
        Proof::NakedSubset(subset) | Proof::HiddenSubset(subset) => {
            format!("{name} {} in {}", joined(subset.digits.iter(), "and"), words.region(subset.region))
        }
        Proof::Fish(fish) if step.technique == Technique::ComplexFish => {
            format!("{} on {concluded}", complex_name(fish))
        }
        Proof::Chain(chain) => chain_title(board, step, chain, &concluded),
        Proof::AlsPair(pair) if pair.restricted.is_several() => format!("{name}, doubly linked"),
        Proof::AlsPair(_) if step.technique == Technique::XyzWing => format!("{name} on {concluded}, as an ALS-XZ"),
        Proof::Blossom(_) if step.technique == Technique::XyzWing => {
            format!("{name} on {concluded}, as pivot and wings")
        }
        Proof::Rectangle(rectangle) => {
            let [a, b] = rectangle.digits;
            let kind = if step.technique == Technique::HiddenRectangle {
                String::new()
            } else {
                format!(", type {}", rectangle_type(board, rectangle))
            };
            format!("{name} on {} and {}{kind}", a.min(b), a.max(b))
        }
        Proof::Forcing(refutation) if step.technique == Technique::ForcingChain => match refutation.contradiction.truth
        {
            Truth::Cell(cell) => format!("{name} from {}", words.cell(cell)),
            Truth::Region(region, digit) => format!("{name} from the {digit}s of {}", words.region(region)),
        },
        Proof::SueDeCoq(_) | Proof::Bug { .. } | Proof::Forcing(_) => name.to_owned(),
        Proof::Colouring(_) if step.technique == Technique::Medusa => name.to_owned(),
        Proof::Fish(_) | Proof::Colouring(_) | Proof::AlsPair(_) | Proof::Blossom(_) => {
            format!("{name} on {concluded}")
        }
    }
}

fn chain_title(board: &Board, step: &Step, chain: &Chain, concluded: &str) -> String {
    let name = step.technique.name();
    let form = match chain.form {
        Form::Open => "",
        Form::Perfect if step.technique == Technique::GeneralizedXWing => "",
        Form::Perfect => ", perfect loop",
        Form::Proves | Form::Refutes(_) => ", imperfect loop",
    };
    let has_nickname = matches!(step.technique, Technique::XCycle | Technique::XChain);
    let nickname = chain
        .familiar_name(board.layout())
        .filter(|_| has_nickname)
        .map(|known| format!(" ({known})"))
        .unwrap_or_default();
    let is_on_digits = step.technique <= Technique::GroupedXCycle;
    if is_on_digits { format!("{name} on {concluded}{form}{nickname}") } else { format!("{name}{form}") }
}

/// Franken if rows and columns stay on their own sides, mutant if they mix.
fn complex_name(fish: &Fish) -> String {
    let [rows, columns]: [RegionSet; 2] = [Region::row, Region::column].map(|line| (0..9).map(line).collect());
    let keeps_apart =
        |one: RegionSet, other: RegionSet| (fish.base & one).is_empty() && (fish.cover & other).is_empty();
    let has_others = !((fish.base | fish.cover) - rows - columns).is_empty();
    let shape = match (keeps_apart(rows, columns) || keeps_apart(columns, rows), has_others) {
        (false, _) => "Mutant ",
        (true, true) => "Franken ",
        (true, false) => "",
    };
    let size = [Technique::XWing, Technique::Swordfish]
        .get(fish.base.len().saturating_sub(2))
        .unwrap_or(&Technique::Jellyfish);
    format!("{}{shape}{size}", if fish.fins.is_empty() { "" } else { "Finned " })
}

fn rectangle_type(board: &Board, rectangle: &Rectangle) -> u8 {
    let roof = (board.candidates_in(rectangle.cells()) - rectangle.deadly()).cells();
    match rectangle.escape {
        Escape::OneCorner => 1,
        Escape::OneDigit if board.layout().regions_holding(roof).is_empty() => 5,
        Escape::OneDigit => 2,
        Escape::Subset(_) => 3,
        Escape::Confined { regions, .. } if regions.len() == 1 => 4,
        Escape::Confined { .. } | Escape::Hidden { .. } => 6,
    }
}

/// One phrase for each set of digits that have the same cells.
fn by_cells(
    candidates: CandidateSet,
    notation: Notation,
    phrase: impl Fn(DigitSet, String, usize) -> String,
) -> Vec<String> {
    let (mut left, mut phrases) = (candidates.digits(), Vec::new());
    while let Some(cells) = left.first().map(|digit| candidates[digit]) {
        let digits: DigitSet = left.iter().filter(|&digit| candidates[digit] == cells).collect();
        phrases.push(phrase(digits, joined(cells.iter().map(|cell| notation.cell(cell)), "and"), cells.len()));
        left -= digits;
    }
    phrases
}

/// `7 from r1c1 and r1c2; 4 and 5 from r3c3`.
pub fn eliminations(words: Words<'_>, eliminated: CandidateSet) -> String {
    by_cells(eliminated, words.notation, |digits, cells, _| format!("{} from {cells}", all_digits(digits))).join("; ")
}

/// `r4c8 is 2`, or `r2c1 and r2c2 are not 3`.
pub fn conclusion(step: &Deduction, notation: Notation) -> String {
    let phrases = |candidates, negation: &'static str| {
        by_cells(candidates, notation, move |digits, cells, count| {
            format!("{cells} {} {negation}{}", by_count(count, "is", "are"), any_digit(digits))
        })
    };
    [phrases(step.place, ""), phrases(step.eliminate, "not ")].concat().join("; ")
}
