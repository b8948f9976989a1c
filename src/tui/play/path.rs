//! The whole solution path from the givens, with a jump to any step of it.

use super::walking::Walking;
use super::{Mode, ModeChange, PlayState};
use crate::config::Action;
use crate::explain;
use crate::game::Move;
use crate::grid::{Board, Notation};
use crate::position::Position;
use crate::solve::{self, Cancel, Cancelled};
use crate::step::{Step, Technique};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::parts::{Item, List, WalkViewer};

/// Each step with the board that it is found on, and a drawing of the selected one.
struct SolutionPath {
    steps: List<(Board, Step)>,
    preview: WalkViewer,
    is_solved: bool,
}

/// Solves the puzzle, and shows how.
pub fn list(state: &PlayState, services: &Services) -> ModeChange {
    let puzzle = state.game.puzzle().clone();
    let ladder = services.config.ladder();
    let notation = services.config.notation;
    let search = move |cancel: &_| SolutionPath::find(puzzle, &ladder, notation, cancel);
    ModeChange::search("Solving the puzzle", search, |path, _, services| {
        if path.as_ref().is_none_or(|path| !path.is_solved) {
            services.warn("The techniques that are turned on do not reach the end of this puzzle.");
        }
        path.map_or(ModeChange::Stay, ModeChange::open)
    })
}

impl SolutionPath {
    /// None if there is no step at all.
    fn find(
        mut position: Position,
        ladder: &[Technique],
        notation: Notation,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let path = solve::path(&position, ladder, cancel)?;
        let steps = List::new((1..).zip(path.steps).map(|(number, step)| {
            let board = position.board().clone();
            position.play(&step.place, &step.eliminate);
            let name = format!("{number:>3} {}", step.technique);
            let remark = explain::conclusion(&step, notation);
            Item::new((board, step), name, remark)
        }));
        let preview = steps.selected().map(|(board, step)| WalkViewer::new(board.clone(), step.clone(), notation));
        Ok(preview.map(|preview| Self { steps, preview, is_solved: path.is_solved }))
    }
}

impl Mode for SolutionPath {
    fn keys(&self, _: &PlayState) -> Keys {
        let keys = self.steps.keys("jump there").offer_all(&[Action::Left, Action::Right], "skip the routine");
        keys.offer(Action::Close, "close")
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let before = self.steps.position();
        let is_chosen = self.steps.update(&input).is_some();
        match input {
            Input::Action(Action::Close) => return ModeChange::Close,
            Input::Action(way @ (Action::Left | Action::Right)) => {
                self.steps.seek(way == Action::Right, |(_, step)| !step.technique.is_basic());
            }
            _ => {}
        }
        if let Some((board, step)) = self.steps.selected().filter(|_| self.steps.position() != before) {
            self.preview = WalkViewer::new(board.clone(), step.clone(), services.config.notation);
        }
        if !is_chosen {
            return ModeChange::Stay;
        }
        state.play(Move::jump_to(self.preview.board()));
        state.count_hint(self.preview.step());
        ModeChange::replace(Walking::new(self.preview.clone()))
    }

    fn draw(&self, _: &PlayState, canvas: &mut Canvas) {
        self.preview.draw_in_list(canvas, &self.steps);
    }
}
