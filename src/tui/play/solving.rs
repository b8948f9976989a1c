//! Placing, pencilling and painting, and the keys that lead to every other mode.

use super::focus::ChoosingFocus;
use super::state::Tool;
use super::{Mode, ModeChange, PlayState, available, building, hint, path, trouble, why};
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
const KEY_LIST: &[Action] = &[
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

/// The height that leaves room for the text and a message above the list of keys.
const KEY_LIST_PANEL: usize = KEY_LIST.len() + 12;

pub struct Solving;

impl Mode for Solving {
    fn keys(&self, state: &PlayState) -> Keys {
        keys(state, Keys::new(Context::Play).offer(Action::Hint, "hint"))
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let was_at = state.cursor;
        state.cursor.update(&input);
        match input {
            Input::Digit(digit) => write(digit, state.tool, state, services),
            Input::Cell { digit: Some(digit), is_right_button: true, .. } => {
                write(digit, Tool::Pencil, state, services)
            }
            Input::Cell { digit: Some(digit), .. } if state.cursor == was_at && state.tool != Tool::Pen => {
                write(digit, state.tool, state, services);
            }
            Input::Action(action) => return act(action, state, services),
            _ => {}
        }
        ModeChange::Stay
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        canvas.board(state.view(canvas));
        let game = &state.game;
        let look = canvas.look;
        let level = state.rating.map(|rating| format!("{} {}", level_name(rating.level), rating.difficulty));
        let corner: Vec<String> = level.into_iter().chain(canvas.config().clock.then(|| clock(game.clock))).collect();
        let layout = layout_name(game.board().layout());
        let variant = if game_name(game).starts_with(&layout) { String::new() } else { layout + ", " };
        let status = match game.is_solved() {
            true => "Solved.".to_owned(),
            false => {
                format!("{variant}{} to go. {}", counted(game.board().open().len(), "cell"), tool_help(state.tool))
            }
        };
        let mut panel = Panel { corner: corner.join("   "), ..Panel::new(look, game_name(game)) }
            .paragraph(status, if state.tool == Tool::Pen { look.dim } else { look.text });
        match state.focus {
            Focus::None => {}
            Focus::Digit(digit) => {
                panel = panel.paragraph(format!("Focus on {digit} and its strong links."), look.text)
            }
            Focus::Bivalue => panel = panel.paragraph("Focus on the cells with two candidates.", look.text),
        }
        let has_key_list = usize::from(canvas.panel_foot(KEY_LIST_PANEL).height) == KEY_LIST_PANEL;
        if !has_key_list && !game.is_solved() {
            let [why, chain, paint] = [Action::Why, Action::Chain, Action::Paint].map(|action| canvas.key(action));
            let more =
                format!("{why} asks about a candidate, {chain} builds a chain, and {paint} paints in two colours.");
            panel = panel.paragraph(more, look.dim);
        }
        canvas.panel(panel);
        if has_key_list {
            for (row, &action) in canvas.panel_foot(KEY_LIST.len()).rows().zip(KEY_LIST) {
                let rest = canvas.write(row, &format!("{:2} ", canvas.key(action)), look.text);
                canvas.write(rest, action.help(), look.dim);
                canvas.target(row, Input::Action(action));
            }
        }
    }
}

/// The keys of solving, after those that a mode on top of it puts first.
pub fn keys(state: &PlayState, first: Keys) -> Keys {
    let (moves, played) = state.game.history();
    let (digits, pencil, paint) = match state.tool {
        Tool::Pen => ("place", "pencil", "paint"),
        Tool::Pencil => ("mark", "pen", "paint"),
        Tool::Brush(Paint::Blue) => ("paint", "pencil", "orange"),
        Tool::Brush(Paint::Orange) => ("paint", "pencil", "pen"),
    };
    let is_plain = state.tool == Tool::Pen && state.focus == Focus::None;
    let keys = first.digits(digits).offer_if(matches!(state.tool, Tool::Brush(_)), Action::Paint, paint);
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

fn act(action: Action, state: &mut PlayState, services: &mut Services) -> ModeChange {
    match action {
        Action::Hint if services.is_working() => {}
        Action::Hint => return trouble::when_sound(state, services, hint::next),
        Action::Steps => return trouble::when_sound(state, services, available::list),
        Action::Routine => return trouble::when_sound(state, services, routine),
        Action::Why => return trouble::when_sound(state, services, why::start),
        Action::Chain => return trouble::when_sound(state, services, building::start),
        Action::Path => return path::list(state, services),
        Action::Focus => return ModeChange::open(ChoosingFocus),
        Action::Copy => return ModeChange::Screen(Transition::push(CopyMenu::position(&state.game.board_to_share()))),
        Action::New => return ModeChange::Screen(Transition::push(NewGame::new())),
        Action::Open => return ModeChange::Screen(Transition::push(Prompt::over_game(state.pending_chain.clone()))),
        Action::Close if state.tool != Tool::Pen => state.tool = Tool::Pen,
        Action::Close if state.focus != Focus::None => state.focus = Focus::None,
        Action::Close => return ModeChange::Screen(Transition::push(Menu::over_game())),
        Action::Pencil => state.tool = if state.tool == Tool::Pencil { Tool::Pen } else { Tool::Pencil },
        Action::Paint => {
            state.tool = match state.tool {
                Tool::Brush(Paint::Blue) => Tool::Brush(Paint::Orange),
                Tool::Brush(Paint::Orange) => Tool::Pen,
                _ => Tool::Brush(Paint::Blue),
            };
        }
        Action::Clear => clear(state, services),
        Action::Undo | Action::Redo => {
            let (is_undo, verb) = if action == Action::Undo { (true, "undo") } else { (false, "redo") };
            if !state.change(|game| if is_undo { game.undo() } else { game.redo() }) {
                services.say(format!("There is nothing to {verb}."));
            }
        }
        _ => {}
    }
    ModeChange::Stay
}

fn write(digit: Digit, tool: Tool, state: &mut PlayState, services: &mut Services) {
    let board = state.board();
    let cell = state.cursor.0;
    let candidate = Candidate::new(cell, digit);
    let name = services.config.notation.cell(cell);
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
        (Tool::Brush(paint), _) if state.game.painted(paint).contains(candidate) => Ok(Move::Unpaint(vec![candidate])),
        (Tool::Brush(paint), _) => Ok(Move::Paint(candidate, paint)),
    };
    match chosen {
        Ok(chosen) => drop(state.play(chosen)),
        Err(reason) => services.say(reason),
    }
}

/// Takes away a digit, or else paint, or else what the player did to the cell's marks.
fn clear(state: &mut PlayState, services: &mut Services) {
    let board = state.board();
    let cell = state.cursor.0;
    let here = CandidateSet::in_cells(CellSet::only(cell));
    let painted = state.game.painted(Paint::Blue) | state.game.painted(Paint::Orange);
    let chosen = if matches!(state.tool, Tool::Brush(_)) {
        Move::Unpaint(if painted.intersects(&here) { painted & here } else { painted }.iter().collect())
    } else if board.givens().contains(cell) {
        return services.say(format!("{} is a given, and cannot be changed.", services.config.notation.cell(cell)));
    } else if board.value(cell).is_some() {
        Move::Clear(cell)
    } else if state.game.has_partial_marks() {
        Move::Unmark((*board.candidates() & here).iter().collect())
    } else {
        Move::Mark((board.removed() & here).iter().collect())
    };
    state.play(chosen);
}

fn routine(position: Position, _: &mut PlayState, services: &mut Services) -> ModeChange {
    let ladder = services.config.ladder();
    let report = |routine: Routine, state: &mut PlayState, services: &mut Services| {
        let hint = services.key(Action::Hint);
        if !state.play(routine.play) {
            services.say(format!("No routine step is left: the next one is worth finding. {hint} gives a hint."));
        } else if !state.game.is_solved() {
            let steps = counted(routine.steps, "routine step");
            services.say(format!("Played {steps}. The next one is worth finding; {hint} gives a hint."));
        }
        ModeChange::Stay
    };
    ModeChange::search("Playing the routine steps", move |cancel| Routine::find(&position, &ladder, cancel), report)
}
