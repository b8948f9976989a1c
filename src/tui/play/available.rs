//! The steps that are available now: first only their techniques, which spoils nothing, and then the steps.

use std::rc::Rc;

use super::hint::{EarlyHint, NOTHING_APPLIES};
use super::walking::Walking;
use super::{Mode, ModeChange, PlayState};
use crate::config::Action;
use crate::grid::{Board, Cell, Digit, Notation};
use crate::position::Position;
use crate::step::{Step, Technique};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::Focus;
use crate::tui::parts::{Item, List, WalkViewer, counted};
use crate::{explain, solve};

/// Looks for every step.
pub fn list(position: Position, state: &mut PlayState, services: &mut Services) -> ModeChange {
    let ladder = state.ladder(&services.config);
    let board = position.board().clone();
    let search = move |cancel: &_| solve::available(&position, &ladder, cancel);
    ModeChange::search("Looking for every step", search, |steps: Vec<Step>, state, services| {
        if steps.is_empty() {
            services.warn(NOTHING_APPLIES);
            return ModeChange::Stay;
        }
        ModeChange::replace(TechniqueList::new(board, steps.into(), state, services.config.notation))
    })
}

/// A way of choosing among the steps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StepGroup {
    Technique(Technique),
    Cell(Cell),
    Digit(Digit),
}

impl StepGroup {
    fn covers(self, step: &Step) -> bool {
        let concluded = step.place | step.eliminate;
        match self {
            Self::Technique(technique) => step.technique == technique,
            Self::Cell(cell) => concluded.cells().contains(cell),
            Self::Digit(digit) => concluded.digits().contains(digit),
        }
    }

    fn name(self, notation: Notation) -> String {
        match self {
            Self::Technique(technique) => technique.name().to_owned(),
            Self::Cell(cell) => format!("Anything for {}", notation.cell(cell)),
            Self::Digit(digit) => format!("Anything for the digit {digit}"),
        }
    }
}

struct TechniqueList {
    board: Board,
    steps: Rc<[Step]>,
    groups: List<StepGroup>,
}

impl TechniqueList {
    fn new(board: Board, steps: Rc<[Step]>, state: &PlayState, notation: Notation) -> Self {
        let mut groups: Vec<StepGroup> = steps.iter().map(|step| StepGroup::Technique(step.technique)).collect();
        groups.dedup();
        let cell = board.open().contains(state.cursor.0).then_some(StepGroup::Cell(state.cursor.0));
        let digit = if let Focus::Digit(digit) = state.focus { Some(StepGroup::Digit(digit)) } else { None };
        let item = |group: StepGroup| {
            let remark = match group {
                StepGroup::Technique(_) => counted(steps.iter().filter(|step| group.covers(step)).count(), "step"),
                StepGroup::Cell(_) => "the cursor".to_owned(),
                StepGroup::Digit(_) => "the focus".to_owned(),
            };
            Item::new(group, group.name(notation), remark)
        };
        let mut groups = List::new(cell.into_iter().chain(digit).chain(groups).map(item));
        groups.select(|group| matches!(group, StepGroup::Technique(_)));
        Self { board, steps, groups }
    }
}

impl Mode for TechniqueList {
    fn keys(&self, _: &PlayState) -> Keys {
        let keys = self.groups.keys("staged hint").offer(Action::Right, "show its steps");
        keys.offer(Action::Close, "close")
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let chosen = self.groups.update(&input).copied();
        let notation = services.config.notation;
        let group = match (input, self.groups.selected()) {
            (Input::Action(Action::Close), _) => return ModeChange::Close,
            (Input::Action(Action::Right), Some(&group)) => group,
            (_, Some(&group)) if chosen.is_some() => group,
            _ => return ModeChange::Stay,
        };
        let mut steps = self.steps.iter().filter(|step| group.covers(step)).peekable();
        let Some(&first) = steps.peek() else {
            services.say("No step that is available now changes that. Something else has to come first.");
            return ModeChange::Stay;
        };
        let viewer = WalkViewer::new(self.board.clone(), first.clone(), notation);
        match (chosen, group) {
            (Some(_), StepGroup::Technique(_)) => ModeChange::open(EarlyHint::new(viewer, state).at_where()),
            (Some(_), _) => ModeChange::open(EarlyHint::new(viewer, state)),
            (None, _) => {
                let item = |step: &Step| {
                    let remark = if group == StepGroup::Technique(step.technique) { "" } else { step.technique.name() };
                    Item::new(step.clone(), explain::conclusion(step, notation), remark)
                };
                ModeChange::open(StepList { steps: List::new(steps.map(item)), preview: viewer })
            }
        }
    }

    fn draw(&self, state: &PlayState, canvas: &mut Canvas) {
        canvas.board(state.view(canvas));
        let area = canvas.sheet("Available now", self.groups.len());
        self.groups.draw(canvas, area);
    }
}

/// The steps of one topic, each drawn on the board as it is selected.
struct StepList {
    steps: List<Step>,
    preview: WalkViewer,
}

impl Mode for StepList {
    fn keys(&self, _: &PlayState) -> Keys {
        self.steps.keys("walk it").offer(Action::Close, "back").also(&[Action::Left])
    }

    fn update(&mut self, input: Input, state: &mut PlayState, services: &mut Services) -> ModeChange {
        let before = self.steps.position();
        let is_chosen = self.steps.update(&input).is_some();
        if let Some(step) = self.steps.selected().filter(|_| self.steps.position() != before) {
            self.preview = WalkViewer::new(self.preview.board().clone(), step.clone(), services.config.notation);
        }
        match input {
            Input::Action(Action::Close | Action::Left) => ModeChange::Close,
            _ if is_chosen => {
                state.count_hint(self.preview.step());
                ModeChange::open(Walking::new(self.preview.clone()))
            }
            _ => ModeChange::Stay,
        }
    }

    fn draw(&self, _: &PlayState, canvas: &mut Canvas) {
        self.preview.draw_in_list(canvas, &self.steps);
    }
}
