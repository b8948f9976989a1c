//! The plain or a short solution from the givens, with a jump to any step of it.

use super::walking::Walking;
use super::{Mode, ModeChange, PlayState};
use crate::config::Action;
use crate::explain;
use crate::game::Move;
use crate::grid::{Board, Notation};
use crate::position::Position;
use crate::solve::{self, Path, Payoff, Plan};
use crate::step::Step;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::parts::{Item, List, WalkViewer, counted};

/// Which solution is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Solution {
    Plain,
    Short,
}

/// Each step with the board that it is found on, and a drawing of the selected one.
struct SolutionPath {
    solution: Solution,
    path: Path,
    steps: List<(Board, Step)>,
    preview: WalkViewer,
}

/// Solves the puzzle, and shows how.
pub fn list(state: &PlayState, services: &Services) -> ModeChange {
    search(Solution::Plain, state, services, ModeChange::open)
}

fn search(
    solution: Solution,
    state: &PlayState,
    services: &Services,
    show: fn(SolutionPath) -> ModeChange,
) -> ModeChange {
    let puzzle = state.game.puzzle().clone();
    let ladder = services.config.ladder();
    let notation = services.config.notation;
    let search = move |cancel: &_| {
        let path = match solution {
            Solution::Plain => solve::path(&puzzle, &ladder, cancel)?,
            Solution::Short => solve::short_path(&puzzle, &ladder, None, cancel)?,
        };
        Ok(SolutionPath::new(solution, puzzle, path, notation))
    };
    let label = if solution == Solution::Short { "Looking for a short solution" } else { "Solving the puzzle" };
    ModeChange::search(label, search, move |found: Option<SolutionPath>, _, services| {
        match found.as_ref().map(|found| &found.path).filter(|path| path.is_solved) {
            None => services.warn("The techniques that are turned on do not reach the end of this puzzle."),
            Some(path) => {
                let name = if solution == Solution::Short { "A short solution" } else { "Easiest step first" };
                services.say(format!("{name}: {} past the routine.", counted(path.past_the_basics().count(), "step")));
            }
        }
        found.map_or(ModeChange::Stay, show)
    })
}

impl SolutionPath {
    /// None if there is no step at all.
    fn new(solution: Solution, mut position: Position, path: Path, notation: Notation) -> Option<Self> {
        let mut steps = List::new((1..).zip(&path.steps).map(|(number, step)| {
            let board = position.board().clone();
            position.play(&step.place, &step.eliminate);
            let name = format!("{number:>3} {}", step.technique);
            let mut remark = explain::conclusion(step, notation);
            if solution == Solution::Short && !step.technique.is_basic() {
                remark = format!("{}: {remark}", explain::payoff_remark(Payoff::of(&board, step)));
            }
            Item::new((board, step.clone()), name, remark)
        }));
        steps.select(|(_, step)| solution == Solution::Plain || !step.technique.is_basic());
        let (board, step) = steps.selected()?.clone();
        Some(Self { solution, path, steps, preview: WalkViewer::new(board, step, notation) })
    }
}

impl Mode for SolutionPath {
    fn keys(&self, _: &PlayState) -> Keys {
        let keys = self.steps.keys("jump there").offer_all(&[Action::Left, Action::Right], "skip the routine");
        let other = if self.solution == Solution::Plain { "short" } else { "plain" };
        keys.offer(Action::Switch, other).offer(Action::Close, "close")
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let before = self.steps.position();
        let is_chosen = self.steps.update(&input).is_some();
        match input {
            Input::Action(Action::Close) => return ModeChange::Close,
            Input::Action(Action::Switch) => {
                let other = if self.solution == Solution::Plain { Solution::Short } else { Solution::Plain };
                return search(other, state, services, ModeChange::replace);
            }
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
        if self.solution == Solution::Short {
            state.plan = Plan::following(state.game.puzzle(), self.path.clone());
        }
        state.play(Move::jump_to(self.preview.board()));
        state.count_hint(self.preview.step());
        ModeChange::replace(Walking::new(self.preview.clone()))
    }

    fn draw(&self, _: &PlayState, canvas: &mut Canvas) {
        self.preview.draw_in_list(canvas, &self.steps);
    }
}
