//! The steps that are available now: first only their techniques, which spoils nothing, and then the steps.

use std::rc::Rc;

use super::hint::{NOTHING_APPLIES, Nudge};
use super::walking::Walking;
use super::{Mode, Next, Table};
use crate::config::Action;
use crate::grid::{Board, Cell, Digit, Notation};
use crate::position::Position;
use crate::step::{Step, Technique};
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::Focus;
use crate::tui::parts::{Item, List, Player, counted};
use crate::{explain, solve};

/// Looks for every step.
pub fn list(position: Position, table: &mut Table, services: &mut Services) -> Next {
    let (ladder, board) = (table.ladder(&services.config), position.board().clone());
    let search = move |cancel: &_| solve::available(&position, &ladder, cancel);
    Next::search("Looking for every step", search, |steps: Vec<Step>, table, services| {
        if steps.is_empty() {
            services.warn(NOTHING_APPLIES);
            return Next::Stay;
        }
        Next::turn_into(Techniques::new(board, steps.into(), table, services.config.notation))
    })
}

/// A way of choosing among the steps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Technique(Technique),
    Cell(Cell),
    Digit(Digit),
}

impl Topic {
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

struct Techniques {
    board: Board,
    steps: Rc<[Step]>,
    topics: List<Topic>,
}

impl Techniques {
    fn new(board: Board, steps: Rc<[Step]>, table: &Table, notation: Notation) -> Self {
        let mut topics: Vec<Topic> = steps.iter().map(|step| Topic::Technique(step.technique)).collect();
        topics.dedup();
        let cell = board.open().contains(table.cursor.0).then_some(Topic::Cell(table.cursor.0));
        let digit = if let Focus::Digit(digit) = table.focus { Some(Topic::Digit(digit)) } else { None };
        let item = |topic: Topic| {
            let remark = match topic {
                Topic::Technique(_) => counted(steps.iter().filter(|step| topic.covers(step)).count(), "step"),
                Topic::Cell(_) => "the cursor".to_owned(),
                Topic::Digit(_) => "the focus".to_owned(),
            };
            Item::new(topic, topic.name(notation), remark)
        };
        let mut topics = List::new(cell.into_iter().chain(digit).chain(topics).map(item));
        topics.select(|topic| matches!(topic, Topic::Technique(_)));
        Self { board, steps, topics }
    }
}

impl Mode for Techniques {
    fn keys(&self, _: &Table) -> Keys {
        let keys = self.topics.keys("staged hint").offer(Action::Right, "show its steps");
        keys.offer(Action::Close, "close")
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        let (chosen, notation) = (self.topics.update(&input).copied(), services.config.notation);
        let topic = match (input, self.topics.selected()) {
            (Input::Action(Action::Close), _) => return Next::Close,
            (Input::Action(Action::Right), Some(&topic)) => topic,
            (_, Some(&topic)) if chosen.is_some() => topic,
            _ => return Next::Stay,
        };
        let mut steps = self.steps.iter().filter(|step| topic.covers(step)).peekable();
        let Some(&first) = steps.peek() else {
            services.say("No step that is available now changes that. Something else has to come first.");
            return Next::Stay;
        };
        let player = Player::new(self.board.clone(), first.clone(), notation);
        match (chosen, topic) {
            (Some(_), Topic::Technique(_)) => Next::open(Nudge::new(player, table).at_where()),
            (Some(_), _) => Next::open(Nudge::new(player, table)),
            (None, _) => {
                let item = |step: &Step| {
                    let remark = if topic == Topic::Technique(step.technique) { "" } else { step.technique.name() };
                    Item::new(step.clone(), explain::conclusion(step, notation), remark)
                };
                Next::open(Steps { steps: List::new(steps.map(item)), preview: player })
            }
        }
    }

    fn draw(&self, table: &Table, canvas: &mut Canvas) {
        canvas.board(table.view(canvas));
        let area = canvas.sheet("Available now", self.topics.len());
        self.topics.draw(canvas, area);
    }
}

/// The steps of one topic, each drawn on the board as it is selected.
struct Steps {
    steps: List<Step>,
    preview: Player,
}

impl Mode for Steps {
    fn keys(&self, _: &Table) -> Keys {
        self.steps.keys("walk it").offer(Action::Close, "back").also(&[Action::Left])
    }

    fn update(&mut self, input: Input, table: &mut Table, services: &mut Services) -> Next {
        let (before, is_chosen) = (self.steps.position(), self.steps.update(&input).is_some());
        if let Some(step) = self.steps.selected().filter(|_| self.steps.position() != before) {
            self.preview = Player::new(self.preview.board().clone(), step.clone(), services.config.notation);
        }
        match input {
            Input::Action(Action::Close | Action::Left) => Next::Close,
            _ if is_chosen => {
                table.count_hint(self.preview.step());
                Next::open(Walking::new(self.preview.clone()))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, _: &Table, canvas: &mut Canvas) {
        self.preview.draw_in_list(canvas, &self.steps);
    }
}
