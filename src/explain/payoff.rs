//! What a step opens, in words.

use super::{Words, a_digit};
use crate::solve::{Finish, Outlook, Payoff, Prepared};
use crate::step::Truth;

/// As forums write it: `opens 12`, or `opens 41, stte`.
pub fn payoff_tag(payoff: Payoff) -> String {
    let finish = payoff.finishes.map_or_else(String::new, |finish| format!(", {}", finish.tag()));
    format!("opens {}{finish}", payoff.opens)
}

/// For the trainer's lists: `opens 12`, or `cracks it`.
pub fn payoff_remark(payoff: Payoff) -> String {
    if payoff.finishes.is_some() { "cracks it".to_owned() } else { payoff_tag(payoff) }
}

/// Why a step past the basics is worth finding. It names no cell, so it spoils nothing.
pub fn promise(payoff: Payoff, outlook: Option<Outlook>) -> String {
    let opens = opened(payoff, outlook.and_then(|outlook| outlook.prepares));
    match outlook.filter(|_| payoff.finishes.is_none()).map(|outlook| outlook.later_steps) {
        None | Some(0) => opens,
        Some(1) => format!("{opens} One more step then cracks the puzzle."),
        Some(later) => format!("{opens} {later} more steps crack the puzzle."),
    }
}

/// What it has done, once it is played. For a step that opens nothing, that is what it has prepared.
pub fn outcome(words: Words<'_>, payoff: Payoff, outlook: Option<Outlook>) -> String {
    let prepares = outlook.and_then(|outlook| outlook.prepares);
    let gain = match prepares.filter(|_| payoff.opens == 0) {
        Some(Prepared::StrongLink(technique, Truth::Cell(cell))) => {
            format!("now {} has two candidates: a later {technique} needs that", words.cell(cell))
        }
        Some(Prepared::StrongLink(technique, Truth::Region(region, digit))) => {
            format!(
                "now {} has two places for {}: a later {technique} needs that",
                words.region(region),
                a_digit(digit)
            )
        }
        Some(Prepared::Single(Truth::Cell(cell))) => format!("it helps to leave one digit for {}", words.cell(cell)),
        Some(Prepared::Single(Truth::Region(region, digit))) => {
            format!("it helps to leave one place for {} in {}", a_digit(digit), words.region(region))
        }
        Some(Prepared::Other(_)) | None => return opened(payoff, prepares),
    };
    format!("It opens no cell, but {gain}.")
}

fn opened(payoff: Payoff, prepares: Option<Prepared>) -> String {
    match (payoff.finishes, payoff.opens, prepares) {
        (Some(Finish::Singles), ..) => "It cracks the puzzle: only singles are left.".to_owned(),
        (Some(Finish::Basics), ..) => "It cracks the puzzle: only routine steps are left.".to_owned(),
        (None, 0, Some(Prepared::StrongLink(technique, _) | Prepared::Other(technique))) => {
            format!("It opens no cell, but a later {technique} needs it.")
        }
        (None, 0, Some(Prepared::Single(_))) => "It opens no cell alone, but it does with a later step.".to_owned(),
        (None, 0, None) => "It opens no cell yet.".to_owned(),
        (None, 1, _) => "It opens 1 cell.".to_owned(),
        (None, cells, _) => format!("It opens {cells} cells."),
    }
}
