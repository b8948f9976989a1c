//! The answer that the player is marking on the board, and the paint that helps them to it.

use crate::explain::{Highlight, Scene, Words};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet};
use crate::practice::Moves;
use crate::step::Node;

/// The two colours that a drill offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Blue,
    Orange,
}

/// As many as fit on a line.
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct MarkedAnswer {
    pub moves: Moves,
    /// Blue, and orange.
    pub paint: [CandidateSet; 2],
    pub brush: Option<Paint>,
}

impl MarkedAnswer {
    pub fn is_empty(&self) -> bool {
        self.moves == Moves::default()
    }

    pub fn len(&self) -> usize {
        self.moves.place.len() + self.moves.eliminate.len()
    }

    pub const fn change_brush(&mut self) {
        self.brush = match self.brush {
            None => Some(Paint::Blue),
            Some(Paint::Blue) => Some(Paint::Orange),
            Some(Paint::Orange) => None,
        };
    }

    /// Paints the candidate or takes its paint off. Without a brush it goes round: removed, placed, unmarked.
    /// With `places_first`, placed comes before removed.
    pub fn toggle(&mut self, candidate: Candidate, places_first: bool) {
        let Moves { place, eliminate } = &mut self.moves;
        let (first, second) = if places_first { (place, eliminate) } else { (eliminate, place) };
        if let Some(brush) = self.brush {
            let was_painted = self.paint[brush as usize].contains(candidate);
            self.paint.iter_mut().for_each(|painted| painted.remove(candidate));
            if !was_painted {
                self.paint[brush as usize].insert(candidate);
            }
        } else if second.contains(candidate) {
            second.remove(candidate);
        } else if first.contains(candidate) {
            first.remove(candidate);
            second.insert(candidate);
        } else {
            first.insert(candidate);
        }
    }

    /// Clears the cell's paint or its marks, or those of the whole board if the cell has none.
    pub fn clear(&mut self, cell: Cell) {
        let here = CandidateSet::in_cells(CellSet::only(cell));
        let sets = match self.brush {
            Some(_) => self.paint.each_mut(),
            None => [&mut self.moves.place, &mut self.moves.eliminate],
        };
        let cleared = if sets.iter().any(|set| set.intersects(&here)) { here } else { CandidateSet::ALL };
        sets.into_iter().for_each(|set| *set -= cleared);
    }

    pub fn over(&self, mut scene: Scene) -> Scene {
        for (marked, mark) in [(self.moves.eliminate, Highlight::Eliminated), (self.moves.place, Highlight::Placed)] {
            scene.highlights.extend(marked.iter().map(|candidate| (candidate, mark)));
        }
        scene
    }

    /// `r2c1 is not 3`.
    pub fn claim(&self, words: Words) -> String {
        let marked = (self.moves.place | self.moves.eliminate).iter().take(MOST_NAMED);
        let named: Vec<_> = marked.map(|each| words.state(Node::of(each), self.moves.place.contains(each))).collect();
        named.join(", ") + if self.len() > MOST_NAMED { ", etc" } else { "" }
    }
}
