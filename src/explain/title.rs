//! A step in one line: its title, and what it concludes.

use super::fish::{shape_name, size_name};
use super::words::{Batch, Words, any_digit, batches, by_count, joined};
use crate::grid::{Board, Notation};
use crate::step::{
    Branching, Chain, DeadlyShape, Deduction, Escape, Fish, Form, Proof, Reason, Rectangle, Step, Technique, Truth,
};

/// Such as `X-Cycle on 3, imperfect loop (Skyscraper)`.
pub fn title(board: &Board, step: &Step, notation: Notation) -> String {
    let words = Words { board, notation };
    let name = step.technique.name();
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
        Proof::AlsPair(_) if step.technique == Technique::XyzWing => format!("{name} on {concluded}, as two sets"),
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
        Proof::Branching(branching) => branching_title(words, name, branching),
        Proof::SueDeCoq(_) | Proof::Bug { .. } | Proof::Forcing(_) => name.to_owned(),
        Proof::Colouring(_) if step.technique == Technique::Medusa => name.to_owned(),
        Proof::Fish(_) | Proof::Colouring(_) | Proof::AlsPair(_) | Proof::Blossom(_) => {
            format!("{name} on {concluded}")
        }
    }
}

fn chain_title(board: &Board, step: &Step, chain: &Chain, concluded: &str) -> String {
    if (Technique::MWing..=Technique::HWing).contains(&step.technique) {
        return format!("{} on {concluded}", super::shapes::wing_name(step, chain));
    }
    let name = step.technique.name();
    if step.technique == Technique::RemotePair {
        return format!("{name} on {}", joined(board.marks_of_all(chain.ends().0.cells).iter(), "and"));
    }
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

fn branching_title(words: Words<'_>, name: &str, branching: &Branching) -> String {
    let pattern = branching.reasons().find(|reason| !matches!(reason, Reason::Truth(_) | Reason::Set(_)));
    match pattern.or(branching.split.as_ref()) {
        Some(Reason::Truth(Truth::Cell(cell))) => format!("{name} from {}", words.cell(*cell)),
        Some(Reason::Truth(Truth::Region(region, digit))) => {
            format!("{name} from the {digit}s of {}", words.region(*region))
        }
        Some(Reason::Fish(fish)) => format!("Kraken {} on {}", size_name(fish), fish.digit),
        Some(grave @ Reason::Deadly(deadly)) if DeadlyShape::of(deadly) == DeadlyShape::Grave => {
            let grave = format!("BUG+{}", grave.candidates(words.board).len());
            match name {
                _ if branching.truths().is_empty() => grave,
                _ if name == Technique::BugPlusN.name() => format!("{grave}, with chains"),
                _ => format!("{name} from a {grave}"),
            }
        }
        Some(Reason::Deadly(deadly)) => format!("{name} on {}", joined(deadly.digits().iter(), "and")),
        Some(Reason::Hidden(_) | Reason::Set(_)) | None => name.to_owned(),
    }
}

pub fn complex_name(fish: &Fish) -> String {
    let finned = (!fish.fins.is_empty()).then_some("Finned");
    [finned, shape_name(fish), Some(size_name(fish))].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn rectangle_type(board: &Board, rectangle: &Rectangle) -> u8 {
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

/// `r4c8 is 2`, or `r2c1 and r2c2 are not 3`.
pub fn conclusion(step: &Deduction, notation: Notation) -> String {
    let phrases = |candidates, negation: &'static str| {
        batches(candidates).into_iter().map(move |Batch { digits, cells }| {
            let names = joined(cells.iter().map(|cell| notation.cell(cell)), "and");
            format!("{names} {} {negation}{}", by_count(cells.len(), "is", "are"), any_digit(digits))
        })
    };
    phrases(step.place, "").chain(phrases(step.eliminate, "not ")).collect::<Vec<_>>().join("; ")
}
