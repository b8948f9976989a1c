//! The whole solution path from the givens, with a jump to any step of it.

use super::walking::Walking;
use super::{Mode, Next, Table};
use crate::config::Action;
use crate::explain;
use crate::game::Move;
use crate::grid::{Board, Notation};
use crate::position::Position;
use crate::solve::{self, Cancel, Cancelled};
use crate::step::{Step, Technique};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::parts::{Item, List, Player};

/// Each step with the board that it is found on, and a drawing of the selected one.
struct Path {
    steps: List<(Board, Step)>,
    preview: Player,
    is_solved: bool,
}

/// Solves the puzzle, and shows how.
pub fn list(table: &Table, services: &Services) -> Next {
    let (puzzle, ladder, notation) = (table.game.puzzle().clone(), services.config.ladder(), services.config.notation);
    let search = move |cancel: &_| Path::find(puzzle, &ladder, notation, cancel);
    Next::search("Solving the puzzle", search, |path, _, services| {
        if path.as_ref().is_none_or(|path| !path.is_solved) {
            services.warn("The techniques that are turned on do not reach the end of this puzzle.");
        }
        path.map_or(Next::Stay, Next::open)
    })
}

impl Path {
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
            let (name, remark) = (format!("{number:>3} {}", step.technique), explain::conclusion(&step, notation));
            Item::new((board, step), name, remark)
        }));
        let preview = steps.selected().map(|(board, step)| Player::new(board.clone(), step.clone(), notation));
        Ok(preview.map(|preview| Self { steps, preview, is_solved: path.is_solved }))
    }
}

impl Mode for Path {
    fn keys(&self, _: &Table) -> Keys {
        let keys = self.steps.keys("jump there").offer_all(&[Action::Left, Action::Right], "skip the routine");
        keys.offer(Action::Close, "close")
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        let (before, is_chosen) = (self.steps.position(), self.steps.update(&input).is_some());
        match input {
            Input::Action(Action::Close) => return Next::Close,
            Input::Action(way @ (Action::Left | Action::Right)) => {
                self.steps.seek(way == Action::Right, |(_, step)| !step.technique.is_basic());
            }
            _ => {}
        }
        if let Some((board, step)) = self.steps.selected().filter(|_| self.steps.position() != before) {
            self.preview = Player::new(board.clone(), step.clone(), services.config.notation);
        }
        if !is_chosen {
            return Next::Stay;
        }
        table.play(Move::jump_to(self.preview.board()));
        table.count_hint(self.preview.step());
        Next::turn_into(Walking::new(self.preview.clone()))
    }

    fn draw(&self, _: &Table, canvas: &mut Canvas) {
        self.preview.draw_in_list(canvas, &self.steps);
    }
}
