//! What the player has asked to practise, and the drills that come of it.

use std::sync::Arc;

use chrono::Utc;

use super::course::Track;
use super::drill::DrillScreen;
use crate::generate::{self, Topic};
use crate::grid::Layout;
use crate::practice::{Drill, Kind, Lesson, Plan};
use crate::step::Technique;
use crate::store::ProgressEvent;
use crate::tui::app::{Screen, Services, Transition, Work};
use crate::tui::own_positions;

/// What a run of drills is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Whatever the player's record says is due.
    Due,
    /// Techniques that go unnamed.
    Mixed,
    /// Positions from the player's games, due or not.
    Own,
    Topic(Topic),
}

/// A run of drills. What is left open is chosen to suit the player.
#[derive(Clone, Debug)]
pub struct DrillRequest {
    pub subject: Subject,
    pub kind: Option<Kind>,
    pub layout: Option<Arc<Layout>>,
    pub(super) after: Option<FinishedLesson>,
}

/// The lesson that some drills follow.
#[derive(Clone, Copy, Debug)]
pub(super) struct FinishedLesson {
    pub lesson: &'static Lesson,
    /// The course that goes on after the drills.
    pub track: Option<Track>,
}

/// How a new screen joins the stack: [`Transition::Push`] or [`Transition::Replace`].
pub(super) type MakeTransition = fn(Box<dyn Screen>) -> Transition;

impl DrillRequest {
    pub const fn new(subject: Subject, kind: Option<Kind>, layout: Option<Arc<Layout>>) -> Self {
        Self { subject, kind, layout, after: None }
    }

    /// The drill that a lesson ends in, which takes the lesson's place.
    pub(super) fn after_lesson(lesson: &'static Lesson, track: Option<Track>, services: &mut Services) -> Transition {
        let plan = lesson.drill(services.progress_store.progress().next_seed(lesson.topic().technique));
        let request = Self {
            after: Some(FinishedLesson { lesson, track }),
            ..Self::new(Subject::Topic(lesson.topic()), None, None)
        };
        request.start(plan, Transition::Replace, services)
    }

    /// Opens the next drill of the run.
    pub(super) fn next_drill(self, transition: MakeTransition, services: &mut Services) -> Transition {
        let is_open = self.subject == Subject::Due && self.kind.is_none() && self.layout.is_none();
        if (is_open || self.subject == Subject::Own)
            && let Some(own) = own_positions::next(is_open, transition, services)
        {
            return own;
        }
        let ladder = self.ladder(services);
        let seed = services.seed();
        let progress = services.progress_store.progress();
        let plan = match self.subject {
            Subject::Due | Subject::Own => progress.plan(progress.suggestion(&ladder, Utc::now()).into()),
            Subject::Mixed => progress.plan_mixed(&ladder, seed),
            Subject::Topic(topic) => progress.plan(topic),
        };
        let kind = self.kind.unwrap_or(plan.kind);
        let layout = self.layout.clone().unwrap_or(plan.layout);
        self.start(Plan { kind, layout, ..plan }, transition, services)
    }

    /// The techniques to choose among: if it can be helped, none that would need a search on this layout.
    fn ladder(&self, services: &Services) -> Vec<Technique> {
        let ladder = services.config.ladder();
        let (Subject::Due | Subject::Mixed, Some(layout)) = (self.subject, &self.layout) else { return ladder };
        let ready: Vec<_> = ladder.iter().copied().filter(|&each| generate::has_drills(each.into(), layout)).collect();
        if ready.is_empty() { ladder } else { ready }
    }

    fn start(self, plan: Plan, transition: MakeTransition, services: &mut Services) -> Transition {
        let notation = services.config.notation;
        services.progress_store.add(ProgressEvent::Served(plan.topic.technique));
        let make = move |cancel: &_| Ok(Drill::new(plan, notation, cancel));
        Transition::Work(Work::anywhere("Setting a drill", make, move |drill, services| {
            services.or_report(drill.map(|drill| transition(Box::new(DrillScreen::new(drill, self)))))
        }))
    }
}
