//! A step as a forum post, from which the position and the chain can be read back.

use std::collections::BTreeMap;

use crate::explain::{self, Role, Scene, WalkOptions};
use crate::format::{Annotations, forum_grid, layout_lines};
use crate::grid::{Board, Cell};
use crate::solve::Payoff;
use crate::step::Step;

/// The title, the marked grid in `[code]` tags, the written chain and the explanation, in whole lines.
pub fn post(board: &Board, step: &Step, telling: WalkOptions) -> String {
    let walk = explain::walk(board, step, telling);
    let scene = walk.last_scene();
    let grid = forum_grid(board, &annotations(board, step, &scene));
    let tag = Payoff::of(board, step).finishes.map_or_else(String::new, |finish| format!("; {}", finish.tag()));
    let chain = walk.written.map(|chain| format!("{chain}{tag}\n\n")).unwrap_or_default();
    let explanation: String = walk.frames.iter().map(|frame| format!("[*]{}\n", frame.text)).collect();
    format!(
        "[b]{}[/b]: {}{tag}\n\n[code]\n{}{grid}\n[/code]\n\n{chain}[list=1]\n{explanation}[/list]\n",
        walk.title,
        explain::conclusion(step, telling.notation),
        layout_lines(board.layout()),
    )
}

/// A sign for each cell of the pattern, given the walk's last scene. Later kinds of sign win.
pub fn annotations(board: &Board, step: &Step, scene: &Scene) -> Annotations {
    let mut letters: BTreeMap<Cell, char> = step.pattern(board).cells().iter().map(|cell| (cell, '*')).collect();
    letters.extend(&scene.letters);
    letters.extend(scene.roles.iter().filter_map(|(&cell, role)| match role {
        Role::Set(number) => Some((cell, Role::set_letter(*number))),
        Role::Fin => Some((cell, '#')),
        _ => None,
    }));
    letters.extend(step.place.cells().iter().map(|cell| (cell, '@')));
    Annotations { letters, eliminated: step.eliminate }
}
