//! A drill on screen: the question, the answer, the verdict, and the walk of the solution.

mod asking;
mod marked_answer;
mod verdict;

use std::time::Duration;

use chrono::Utc;

use self::asking::{Asking, Response};
use self::verdict::{GradeViewer, Score};
use super::course::Track;
use super::request::FinishedLesson;
use super::{DrillRequest, reader, with_advice};
use crate::config::{Action, Context};
use crate::practice::{Drill, Grade, Lesson, Moves, Reply};
use crate::store::ProgressEvent;
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition};
use crate::tui::ask::Builder;
use crate::tui::board::{BoardView, Focus};
use crate::tui::parts::WalkViewer;
use crate::tui::stage::Panel;

enum Phase {
    Asking,
    /// The response to an answer about one link.
    Replying(Reply),
    /// The player is answering with a chain.
    Building(Box<Builder>),
    /// The verdict, and perhaps the walk of the solution over it.
    Judged(Box<GradeViewer>, Option<Box<WalkViewer>>),
}

pub struct DrillScreen {
    drill: Drill,
    request: DrillRequest,
    asking: Asking,
    phase: Phase,
    time: Duration,
}

impl DrillScreen {
    pub fn new(drill: Drill, request: DrillRequest) -> Self {
        Self { asking: Asking::new(&drill), drill, request, phase: Phase::Asking, time: Duration::ZERO }
    }

    /// The drill of a lesson goes by the lesson's name, as its technique may not have been met yet.
    fn title(&self) -> String {
        let by_lesson =
            |FinishedLesson { lesson, .. }| format!("{}: {}", self.drill.plan().kind.name(), lesson.title());
        self.request.after.map_or_else(|| self.drill.title(), by_lesson)
    }

    fn is_over(&self) -> bool {
        self.drill.question().is_none()
    }

    fn next_lesson(&self) -> Option<(&'static Lesson, Track)> {
        let FinishedLesson { lesson, track } = self.request.after?;
        track?.after(lesson).zip(track)
    }

    fn onward_label(&self) -> &'static str {
        match self.next_lesson() {
            _ if !self.is_over() => "try again",
            Some(_) => "next lesson",
            None => "next drill",
        }
    }

    fn go_onward(&mut self, services: &mut Services) -> Transition {
        match self.next_lesson() {
            _ if !self.is_over() => {
                self.phase = Phase::Asking;
                self.asking.answer.moves = Moves::default();
                Transition::Stay
            }
            Some((lesson, track)) => reader::read(lesson, Some(track), Transition::Replace, services),
            None => self.request.clone().next_drill(Transition::Replace, services),
        }
    }

    fn judge(&mut self, grade: Grade, services: &mut Services) {
        let score = self.drill.attempt(self.time).map(|attempt| {
            let mut progress = services.progress_store.progress().clone();
            let now = Utc::now();
            let mastery_before = progress.mastery(attempt.technique);
            progress.record(&attempt, now);
            services.progress_store.add(ProgressEvent::Attempted(attempt, now));
            Score { credit: attempt.credit, mastery_before, mastery: progress.mastery(attempt.technique) }
        });
        self.phase = Phase::Judged(Box::new(GradeViewer::new(grade, score)), None);
    }
}

impl Screen for DrillScreen {
    fn keys(&self) -> Keys {
        let onward = self.onward_label();
        match &self.phase {
            Phase::Asking => self.asking.keys(&self.drill),
            Phase::Building(builder) => builder.keys(|keys| keys.offer(Action::Confirm, "answer with it")),
            Phase::Replying(_) => Keys::new(Context::Walk)
                .offer(Action::Confirm, "go on")
                .offer(Action::Close, "back")
                .also(&[Action::Next]),
            Phase::Judged(_, Some(viewer)) => {
                let keys = viewer.keys(|keys| keys.offer(Action::Confirm, onward).offer(Action::Close, "close"));
                keys.also(&[Action::Hint, Action::New])
            }
            Phase::Judged(judged, None) if self.is_over() => {
                let keys = judged.keys(onward).offer(Action::Hint, "walk it");
                let is_enter_enough = judged.is_at_end() && self.next_lesson().is_none();
                keys.offer_if(!is_enter_enough, Action::New, "new drill")
                    .offer(Action::Close, "back")
                    .also(&[Action::New])
            }
            Phase::Judged(judged, None) => judged.keys(onward).also(&[Action::Close]),
        }
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        let action = if let Input::Action(action) = input { Some(action) } else { None };
        let is_over = self.is_over();
        match (&mut self.phase, action) {
            (Phase::Asking, _) => match self.asking.update(&input, &mut self.drill, services) {
                Some(Response::Reply(reply)) => self.phase = Phase::Replying(reply),
                Some(Response::Grade(grade)) => self.judge(*grade, services),
                Some(Response::Build(builder)) => self.phase = Phase::Building(builder),
                Some(Response::Leave) => return Transition::Pop,
                None => {}
            },
            (Phase::Building(builder), _) => match (builder.update(&input), builder.proven()) {
                (Some(Action::Confirm), Some(step)) => {
                    self.drill.submit_step(step).into_iter().for_each(|grade| self.judge(grade, services));
                }
                (Some(Action::Close), _) => self.phase = Phase::Asking,
                _ => self.drill.has_shown_links |= matches!(builder.focus, Focus::Digit(_)),
            },
            (Phase::Replying(_), Some(Action::Close)) => return Transition::Pop,
            (Phase::Replying(_), Some(_)) => {
                self.phase = Phase::Asking;
                self.asking = Asking::new(&self.drill);
            }
            (Phase::Replying(_), None) => {}
            (Phase::Judged(..), Some(Action::New)) => {
                return self.request.clone().next_drill(Transition::Replace, services);
            }
            (Phase::Judged(_, walk @ Some(_)), Some(Action::Close)) => *walk = None,
            (Phase::Judged(_, Some(_)), Some(Action::Confirm)) => return self.go_onward(services),
            (Phase::Judged(_, Some(viewer)), Some(Action::Hint)) => viewer.update(&Input::Action(Action::Next)),
            (Phase::Judged(_, Some(viewer)), _) => viewer.update(&input),
            (Phase::Judged(judged, walk), Some(Action::Hint)) => {
                let board = self.drill.position().board().clone();
                *walk = Some(Box::new(WalkViewer::new(board, judged.grade.step.clone(), services.config.notation)));
            }
            (Phase::Judged(..), Some(Action::Close)) if is_over => return Transition::Pop,
            (Phase::Judged(..), Some(Action::Close)) => return self.go_onward(services),
            (Phase::Judged(judged, _), Some(Action::Confirm)) if judged.is_at_end() => return self.go_onward(services),
            (Phase::Judged(judged, _), _) => judged.update(&input),
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Services) {
        if !self.is_over() {
            self.time += elapsed;
        }
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        match (&self.phase, self.request.after) {
            (Phase::Building(_), _) => None,
            (_, Some(finished)) => Some(finished.lesson),
            (Phase::Judged(judged, _), _) if self.is_over() => Lesson::for_step(&judged.grade.step),
            _ if self.drill.plan().is_mixed => None,
            _ => Lesson::of(self.drill.plan().topic),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let board = self.drill.position().board();
        let look = canvas.look;
        match &self.phase {
            Phase::Asking => self.asking.draw(&self.drill, self.title(), canvas),
            Phase::Building(builder) => builder.draw(canvas),
            Phase::Replying(Reply { is_right, frame }) => {
                canvas.board(BoardView { scene: Some(&frame.scene), ..BoardView::new(board, look) });
                let panel = Panel { legend: Some(&frame.scene), ..Panel::new(look, self.title()) };
                let panel = panel.paragraph(&frame.text, if *is_right { look.good } else { look.warning });
                canvas.panel(with_advice(panel, format!("{} goes on.", canvas.key(Action::Confirm)), canvas));
            }
            Phase::Judged(_, Some(viewer)) => viewer.draw(canvas),
            Phase::Judged(judged, None) => judged.draw(board, canvas),
        }
    }
}
