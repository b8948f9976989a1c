//! Placing, pencilling and painting, and the keys that lead to every other mode.

use super::focus::ChoosingFocus;
use super::table::Tool;
use super::{Mode, Next, Table, available, building, hint, path, trouble, why};
use crate::config::{Action, Context};
use crate::game::{Move, Paint, Routine};
use crate::grid::{Candidate, CandidateSet, CellSet, Digit};
use crate::position::Position;
use crate::tui::app::{Canvas, Input, Keys, Services, Transition};
use crate::tui::board::Focus;
use crate::tui::copy::CopyMenu;
use crate::tui::menu::{Menu, NewGame};
use crate::tui::open::Prompt;
use crate::tui::parts::{Cursor, clock, counted, game_name, layout_name, level_name};
use crate::tui::stage::Panel;

/// What a tall panel lists at its foot, for someone who has not met the keys yet.
const CRIB: &[Action] = &[
    Action::Hint,
    Action::Steps,
    Action::Routine,
    Action::Path,
    Action::Why,
    Action::Chain,
    Action::Pencil,
    Action::Paint,
    Action::Focus,
    Action::Undo,
    Action::Copy,
];

/// The height that leaves room for the text and a message above the crib.
const CRIB_PANEL: usize = CRIB.len() + 12;

pub struct Solving;

impl Mode for Solving {
    fn keys(&self, table: &Table) -> Keys {
        keys(table, Keys::new(Context::Play).offer(Action::Hint, "hint"))
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        let was_at = table.cursor;
        table.cursor.update(&input);
        match input {
            Input::Digit(digit) => write(digit, table.tool, table, services),
            Input::Cell { digit: Some(digit), is_right_button: true, .. } => {
                write(digit, Tool::Pencil, table, services)
            }
            Input::Cell { digit: Some(digit), .. } if table.cursor == was_at && table.tool != Tool::Pen => {
                write(digit, table.tool, table, services);
            }
            Input::Action(action) => return act(action, table, services),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        canvas.board(table.view(canvas));
        let (game, look) = (&table.game, canvas.look);
        let level = table.rating.map(|rating| format!("{} {}", level_name(rating.level), rating.difficulty));
        let corner: Vec<String> = level.into_iter().chain(canvas.config().clock.then(|| clock(game.clock))).collect();
        let layout = layout_name(game.board().layout());
        let variant = if game_name(game).starts_with(&layout) { String::new() } else { layout + ", " };
        let state = match game.is_solved() {
            true => "Solved.".to_owned(),
            false => {
                format!("{variant}{} to go. {}", counted(game.board().open().len(), "cell"), tool_help(table.tool))
            }
        };
        let mut panel = Panel { corner: corner.join("   "), ..Panel::new(look, game_name(game)) }
            .paragraph(state, if table.tool == Tool::Pen { look.dim } else { look.text });
        match table.focus {
            Focus::None => {}
            Focus::Digit(digit) => {
                panel = panel.paragraph(format!("Focus on {digit} and its strong links."), look.text)
            }
            Focus::Bivalue => panel = panel.paragraph("Focus on the cells with two candidates.", look.text),
        }
        let has_crib = usize::from(canvas.panel_foot(CRIB_PANEL).height) == CRIB_PANEL;
        if !has_crib && !game.is_solved() {
            let [why, chain, paint] = [Action::Why, Action::Chain, Action::Paint].map(|action| canvas.key(action));
            let more =
                format!("{why} asks about a candidate, {chain} builds a chain, and {paint} paints in two colours.");
            panel = panel.paragraph(more, look.dim);
        }
        canvas.panel(panel);
        if has_crib {
            for (row, &action) in canvas.panel_foot(CRIB.len()).rows().zip(CRIB) {
                let rest = canvas.write(row, &format!("{:2} ", canvas.key(action)), look.text);
                canvas.write(rest, action.help(), look.dim);
                canvas.target(row, Input::Action(action));
            }
        }
    }
}

/// The keys of solving, after those that a mode on top of it puts first.
pub fn keys(table: &Table, first: Keys) -> Keys {
    let (moves, played) = table.game.history();
    let (digits, pencil, paint) = match table.tool {
        Tool::Pen => ("place", "pencil", "paint"),
        Tool::Pencil => ("mark", "pen", "paint"),
        Tool::Brush(Paint::Blue) => ("paint", "pencil", "orange"),
        Tool::Brush(Paint::Orange) => ("paint", "pencil", "pen"),
    };
    let is_plain = table.tool == Tool::Pen && table.focus == Focus::None;
    let keys = first.digits(digits).offer_if(matches!(table.tool, Tool::Brush(_)), Action::Paint, paint);
    let keys = keys.offer(Action::Pencil, pencil).offer_if(played > 0, Action::Undo, "undo");
    let needs_close = !keys.contains(Action::Close);
    keys.offer_if(needs_close, Action::Close, if is_plain { "menu" } else { "plain" })
        .offer(Action::Steps, "steps")
        .offer(Action::Routine, "routine")
        .offer(Action::Focus, "focus")
        .offer_if(played < moves.len(), Action::Redo, "redo")
        .offer(Action::Why, "why?")
        .offer(Action::Chain, "chain")
        .offer(Action::New, "new")
        .offer(Action::Open, "open")
        .offer(Action::Quit, "quit")
        .also(Cursor::ACTIONS)
        .also(&[Action::Clear, Action::Undo, Action::Redo, Action::Paint, Action::Path, Action::Copy])
}

const fn tool_help(tool: Tool) -> &'static str {
    match tool {
        Tool::Pen => "A digit fills the cell.",
        Tool::Pencil => "Pencil: a digit adds or removes that candidate.",
        Tool::Brush(Paint::Blue) => "Blue paint: a digit paints that candidate.",
        Tool::Brush(Paint::Orange) => "Orange paint: a digit paints that candidate.",
    }
}

fn act(action: Action, table: &mut Table, services: &mut Services) -> Next {
    match action {
        Action::Hint if services.is_working() => {}
        Action::Hint => return trouble::when_sound(table, services, hint::next),
        Action::Steps => return trouble::when_sound(table, services, available::list),
        Action::Routine => return trouble::when_sound(table, services, routine),
        Action::Why => return trouble::when_sound(table, services, why::start),
        Action::Chain => return trouble::when_sound(table, services, building::start),
        Action::Path => return path::list(table, services),
        Action::Focus => return Next::open(ChoosingFocus),
        Action::Copy => return Next::Screen(Transition::push(CopyMenu::position(&table.game.board_to_share()))),
        Action::New => return Next::Screen(Transition::push(NewGame::new())),
        Action::Open => return Next::Screen(Transition::push(Prompt::over_game(table.inbox.clone()))),
        Action::Close if table.tool != Tool::Pen => table.tool = Tool::Pen,
        Action::Close if table.focus != Focus::None => table.focus = Focus::None,
        Action::Close => return Next::Screen(Transition::push(Menu::over_game())),
        Action::Pencil => table.tool = if table.tool == Tool::Pencil { Tool::Pen } else { Tool::Pencil },
        Action::Paint => {
            table.tool = match table.tool {
                Tool::Brush(Paint::Blue) => Tool::Brush(Paint::Orange),
                Tool::Brush(Paint::Orange) => Tool::Pen,
                _ => Tool::Brush(Paint::Blue),
            };
        }
        Action::Clear => clear(table, services),
        Action::Undo | Action::Redo => {
            let (is_undo, verb) = if action == Action::Undo { (true, "undo") } else { (false, "redo") };
            if !table.change(|game| if is_undo { game.undo() } else { game.redo() }) {
                services.say(format!("There is nothing to {verb}."));
            }
        }
        _ => {}
    }
    Next::Stay
}

fn write(digit: Digit, tool: Tool, table: &mut Table, services: &mut Services) {
    let (board, cell) = (table.board(), table.cursor.0);
    let (candidate, name) = (Candidate::new(cell, digit), services.config.notation.cell(cell));
    let seen = board.layout().peers(cell).iter().find(|&peer| board.value(peer) == Some(digit));
    let chosen = match (tool, seen) {
        _ if board.givens().contains(cell) => Err(format!("{name} is a given, and cannot be changed.")),
        (Tool::Pen, _) => Ok(Move::Place(candidate)),
        _ if board.value(cell).is_some() => Err(format!("{name} is filled, so it has no candidates.")),
        (Tool::Pencil, Some(peer)) => {
            Err(format!("{name} cannot be {digit}: it sees the {digit} in {}.", services.config.notation.cell(peer)))
        }
        (Tool::Pencil, None) if board.contains(candidate) => Ok(Move::Unmark(vec![candidate])),
        (Tool::Pencil, None) => Ok(Move::Mark(vec![candidate])),
        (Tool::Brush(_), _) if !board.contains(candidate) => Err(format!("{name} has no {digit} to paint.")),
        (Tool::Brush(paint), _) if table.game.painted(paint).contains(candidate) => Ok(Move::Unpaint(vec![candidate])),
        (Tool::Brush(paint), _) => Ok(Move::Paint(candidate, paint)),
    };
    match chosen {
        Ok(chosen) => drop(table.play(chosen)),
        Err(reason) => services.say(reason),
    }
}

/// Takes away a digit, or else paint, or else what the player did to the cell's marks.
fn clear(table: &mut Table, services: &mut Services) {
    let (board, cell) = (table.board(), table.cursor.0);
    let here = CandidateSet::in_cells(CellSet::only(cell));
    let painted = table.game.painted(Paint::Blue) | table.game.painted(Paint::Orange);
    let chosen = if matches!(table.tool, Tool::Brush(_)) {
        Move::Unpaint(if painted.intersects(&here) { painted & here } else { painted }.iter().collect())
    } else if board.givens().contains(cell) {
        return services.say(format!("{} is a given, and cannot be changed.", services.config.notation.cell(cell)));
    } else if board.value(cell).is_some() {
        Move::Clear(cell)
    } else if table.game.has_partial_marks() {
        Move::Unmark((*board.candidates() & here).iter().collect())
    } else {
        Move::Mark((board.removed() & here).iter().collect())
    };
    table.play(chosen);
}

fn routine(position: Position, _: &mut Table, services: &mut Services) -> Next {
    let ladder = services.config.ladder();
    let report = |routine: Routine, table: &mut Table, services: &mut Services| {
        let hint = services.key(Action::Hint);
        if !table.play(routine.play) {
            services.say(format!("No routine step is left: the next one is worth finding. {hint} gives a hint."));
        } else if !table.game.is_solved() {
            let steps = counted(routine.steps, "routine step");
            services.say(format!("Played {steps}. The next one is worth finding; {hint} gives a hint."));
        }
        Next::Stay
    };
    Next::search("Playing the routine steps", move |cancel| Routine::find(&position, &ladder, cancel), report)
}
