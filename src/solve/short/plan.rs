//! Hints that follow one short solution for as long as the player does.

use super::graph::Graph;
use super::route::{Route, still_to_draw};
use super::{quick_path, shorten, up_to, used_part, with_basics};
use crate::grid::Board;
use crate::position::Position;
use crate::solve::closure::Places;
use crate::solve::{Cancel, Cancelled, Path, next_step};
use crate::step::{Proof, Step, Technique, Truth};

/// The solution that hints are following. It is empty until one is needed.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    stages: Vec<Stage>,
    is_solution: bool,
}

#[derive(Clone, Debug)]
struct Stage {
    step: Step,
    before: Places,
    /// Where the step and the basics after it lead.
    reach: Places,
}

/// Where a step stands in its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// Those past the basics.
    pub later_steps: usize,
    pub prepares: Option<Prepared>,
}

/// What a later step gets from an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prepared {
    /// One of its truths is left with two candidates.
    StrongLink(Technique, Truth),
    /// It is a single in this truth, once other steps have removed more.
    Single(Truth),
    Other(Technique),
}

impl Prepared {
    fn new(board: &Board, earlier: &Step, later: &Step) -> Self {
        if let Proof::Single(truth) = later.proof {
            return Self::Single(truth);
        }
        let becomes_pair = |truth: &Truth| {
            let before = truth.candidates(board);
            before.len() > 2 && (before - earlier.eliminate).len() == 2
        };
        let link = later.truths().into_iter().find(becomes_pair);
        link.map_or(Self::Other(later.technique), |truth| Self::StrongLink(later.technique, truth))
    }
}

impl Plan {
    /// A basic step if the ladder begins with one that applies, and else the next step of a short solution.
    ///
    /// It plans afresh only if the position is off the plan. For `ceiling`, see [`super::short_path`].
    pub fn next_step(
        &mut self,
        position: &Position,
        ladder: &[Technique],
        ceiling: Option<Technique>,
        cancel: &Cancel,
    ) -> Result<Option<Step>, Cancelled> {
        let ladder = up_to(ladder, ceiling);
        let basics = ladder.iter().take_while(|technique| technique.is_basic()).count();
        if let Some(step) = next_step(position, &ladder[..basics], cancel)?.or_else(|| self.planned_step(position)) {
            return Ok(Some(step));
        }
        *self = Self::following(position, look_ahead(position, &ladder, ceiling.is_some(), cancel)?);
        Ok(self.planned_step(position))
    }

    /// What comes after this step, if it is the next of a plan that reaches the end.
    pub fn outlook(&self, board: &Board, step: &Step) -> Option<Outlook> {
        let (stage, later) = self.stages_from(board)?.split_first()?;
        let (basics, harder): (Vec<&Step>, Vec<&Step>) = (later.iter().map(|later| &later.step))
            .skip_while(|later| later.technique.is_basic())
            .partition(|later| later.technique.is_basic());
        // A later step needs this one if one of its truths still holds a candidate that this one leads to removing.
        let removed = *board.candidates() - stage.reach.candidates();
        let prepared = harder.iter().chain(&basics).find(|later| later.pattern(board).intersects(&removed));
        let prepares = prepared.map(|later| Prepared::new(board, step, later));
        (self.is_solution && stage.step.proof == step.proof).then_some(Outlook { later_steps: harder.len(), prepares })
    }

    /// The plan of a path from this position.
    pub fn following(start: &Position, path: Path) -> Self {
        let mut position = start.clone();
        let mut stages: Vec<Stage> = Vec::new();
        for step in path.steps {
            let before = Places::of(position.board());
            position.play(&step.place, &step.eliminate);
            stages.push(Stage { step, before, reach: Places::of(position.board()) });
        }
        for index in (1..stages.len()).rev() {
            if stages[index].step.technique.is_basic() {
                stages[index - 1].reach = stages[index].reach;
            }
        }
        Self { stages, is_solution: path.is_solved }
    }

    /// The player is on the plan if they know all that its next step starts from, and nothing that it does not lead to.
    fn stages_from(&self, board: &Board) -> Option<&[Stage]> {
        let now = Places::of(board);
        let next = self.stages.iter().position(|stage| stage.step.conclusions().intersects(&now.candidates()))?;
        let Stage { before, reach, .. } = &self.stages[next];
        (now.includes(before) && reach.includes(&now)).then(|| &self.stages[next..])
    }

    /// The player may have drawn some of its conclusions already.
    fn planned_step(&self, position: &Position) -> Option<Step> {
        let rest = still_to_draw(&self.stages_from(position.board())?[0].step, &Places::of(position.board()))?;
        Step::new(position.board(), position.unique_by(), rest).ok()
    }
}

/// A short solution; or, where the end is too far to see in the time of a hint, the one step that gets furthest.
fn look_ahead(start: &Position, ladder: &[Technique], has_ceiling: bool, cancel: &Cancel) -> Result<Path, Cancelled> {
    let plain = quick_path(start, ladder, cancel)?;
    let used = used_part(ladder, &plain);
    if plain.is_solved {
        return shorten(start, plain, if has_ceiling { ladder } else { used }, cancel);
    }
    let is_stuck = plain.past_the_basics().next().is_none();
    let mut graph = Graph::new(start, if is_stuck { ladder } else { used }, cancel);
    let root = graph.root;
    let furthest = graph.edges(&root)?.iter().min_by_key(|edge| (edge.candidates_left(), edge.effort)).cloned();
    let Some(edge) = furthest else { return Ok(plain) };
    Ok(with_basics(&graph, &Route::default().then(edge))?.unwrap_or(plain))
}
