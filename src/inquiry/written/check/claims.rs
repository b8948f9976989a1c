//! Holds a step against what the writer has concluded.

use crate::grid::{Board, Candidate};
use crate::inquiry::trial::{self, Need};
use crate::step::{Moves, Step, Truth};

fn truths_of(board: &Board, claim: Candidate) -> impl Iterator<Item = Truth> {
    let regions = board.layout().regions_of(claim.cell).iter().map(move |region| Truth::Region(region, claim.digit));
    regions.chain([Truth::Cell(claim.cell)])
}

/// The claims that the moves do not make good. People often give the single that an elimination leaves.
pub fn unmet(board: &Board, claimed: Moves, moves: Moves) -> Moves {
    let mut after = board.clone();
    moves.place.iter().for_each(|placed| after.place(placed));
    after.eliminate_all(&moves.eliminate);
    let is_placed = |claim: Candidate| after.value(claim.cell) == Some(claim.digit);
    let is_single =
        |claim| after.contains(claim) && truths_of(board, claim).any(|truth| truth.candidates(&after).len() == 1);
    Moves {
        place: claimed.place.iter().filter(|&claim| !is_placed(claim) && !is_single(claim)).collect(),
        eliminate: claimed.eliminate.iter().filter(|&claim| is_placed(claim) || after.contains(claim)).collect(),
    }
}

/// The claims that do not follow from the step's facts by any argument.
pub fn unproven(board: &Board, claimed: Moves, step: Option<&Step>) -> Moves {
    let unmet = unmet(board, claimed, step.map(|step| step.moves()).unwrap_or_default());
    let needs = step.map(|step| Need::all(board, step)).unwrap_or_default();
    let is_refuted = |claim| board.contains(claim) && trial::suppose_true(board, &needs, claim).is_err();
    let is_forced = |claim| {
        let with = |truth| [&needs[..], &[Need::of(board, truth)]].concat();
        board.contains(claim) && truths_of(board, claim).any(|truth| trial::is_forced(board, &with(truth), claim))
    };
    Moves {
        place: unmet.place.iter().filter(|&claim| !is_forced(claim)).collect(),
        eliminate: unmet.eliminate.iter().filter(|&claim| !is_refuted(claim)).collect(),
    }
}
