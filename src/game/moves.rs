//! The changes that a player can make, and take back.

use crate::explain::Shade;
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet};
use crate::position::Position;
use crate::step::{Moves, Step, Technique};

/// One change that can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Candidate),
    /// Takes a placed digit away.
    Clear(Cell),
    /// Brings back candidates that were ruled out.
    Mark(Vec<Candidate>),
    /// Rules candidates out.
    Unmark(Vec<Candidate>),
    /// Writes notes. What is noted is a candidate again.
    Note(Vec<Candidate>),
    /// Erases notes, which rules nothing out.
    Unnote(Vec<Candidate>),
    Paint(Vec<Candidate>, Shade),
    Unpaint(Vec<Candidate>),
    /// Colours whole cells, or takes their colour away.
    Colour(CellSet, Option<Shade>),
    /// Gives these cells every candidate.
    Fill(CellSet),
    /// Puts these cells back as they were when the puzzle was set.
    Reset(CellSet),
    /// Gives these cells every candidate, and the others only their notes. Only saves of version 1 have it.
    Adopt(CellSet),
    /// Resets these cells and notes every digit in them. Only saves of version 1 have it.
    Renote(CellSet),
    /// Proven steps that the trainer played, with the technique of each, and the notes that record them.
    Steps {
        techniques: Vec<Technique>,
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
        notes: Vec<Candidate>,
    },
    /// What a chain that the player built proves.
    Proved {
        technique: Technique,
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
    /// Starts again from the givens, with these conclusions.
    Jump {
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
}

impl Move {
    /// The step, and these notes with it.
    pub fn step(step: &Step, notes: CandidateSet) -> Self {
        let place = step.place.iter().collect();
        let eliminate = step.eliminate.iter().collect();
        Self::Steps { techniques: vec![step.technique], place, eliminate, notes: notes.iter().collect() }
    }

    pub fn proved(step: &Step) -> Self {
        let place = step.place.iter().collect();
        Self::Proved { technique: step.technique, place, eliminate: step.eliminate.iter().collect() }
    }

    /// The move that leads to this board from anywhere in its puzzle.
    pub fn jump_to(board: &Board) -> Self {
        Self::Jump {
            place: digits_in(board, CellSet::ALL - board.givens()),
            eliminate: board.removed().iter().collect(),
        }
    }

    /// These steps, played in turn from the position, as one move.
    pub fn steps<'a>(start: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut end = start.clone();
        let mut techniques = Vec::new();
        for step in steps {
            end.play(&step.place, &step.eliminate);
            techniques.push(step.technique);
        }
        let eliminate = (end.board().removed() & *start.board().candidates()).iter().collect();
        Self::Steps { techniques, place: digits_in(end.board(), start.board().open()), eliminate, notes: Vec::new() }
    }

    /// What the move says about the solution. A note or a colour says nothing.
    pub fn claims(&self) -> Moves {
        match self {
            Self::Place(candidate) => Moves::placing(CandidateSet::only(*candidate)),
            Self::Unmark(candidates) => Moves::eliminating(set(candidates)),
            Self::Steps { place, eliminate, .. }
            | Self::Proved { place, eliminate, .. }
            | Self::Jump { place, eliminate } => Moves { place: set(place), eliminate: set(eliminate) },
            _ => Moves::default(),
        }
    }
}

pub(super) fn set(candidates: &[Candidate]) -> CandidateSet {
    candidates.iter().copied().collect()
}

fn digits_in(board: &Board, cells: CellSet) -> Vec<Candidate> {
    cells.iter().filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?))).collect()
}
