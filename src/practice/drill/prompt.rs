//! The words and the drawing with which a drill asks its question.

use super::{Drill, Kind};
use crate::explain::{self, Frame, Scene, Words};
use crate::generate::Outcome;
use crate::inquiry::Toolkit;
use crate::step::{Chain, Form, Technique};

impl Drill {
    /// The question in words, with what is drawn for it.
    pub fn prompt(&self) -> Frame {
        if let Some(frame) = self.follow.as_ref().and_then(|follow| follow.prompt(self.board(), self.notation)) {
            return frame;
        }
        let name = self.plan.topic;
        let text = match self.plan.kind {
            _ if self.plan.is_mixed => "Find a step of any kind, and mark what it removes or places.".to_owned(),
            Kind::Build => self.building_task(),
            Kind::Find => format!("Find the {name}{}, and mark what it removes or places.", self.gloss()),
            Kind::Crack => format!(
                "One {name}{} leaves nothing but singles. Find it, and mark what it removes or places.",
                self.gloss()
            ),
            Kind::Finish => format!("Here is the {name}{}. Mark all that it removes or places.", self.span()),
            Kind::Follow => format!("That is the whole chain{}. Now mark all that it removes or places.", self.span()),
        };
        let is_bare = self.plan.kind >= Kind::Build;
        Frame { text, scene: if is_bare { Scene::default() } else { self.pattern() }, ..Frame::default() }
    }

    /// What the technique's name stands for.
    const fn gloss(&self) -> &'static str {
        match self.plan.topic.technique {
            Technique::XCycle => ", a chain on one digit",
            Technique::XyChain => ", a chain of two-candidate cells",
            _ => "",
        }
    }

    fn building_task(&self) -> String {
        let words = Words { board: self.board(), notation: self.notation };
        let digit = self.given_digit().expect("Build it gives a digit");
        let links = self.step.size();
        let aim = match Outcome::of(&self.step) {
            Some(Outcome::Places) => "that comes back to its start",
            Some(Outcome::Removes) => "whose ends share a target",
            Some(Outcome::Perfect) | None => "that closes into a loop",
        };
        match (self.toolkit, self.step.chain()) {
            (Some(Toolkit::Cells), _) => format!(
                "Build a chain of {} two-candidate cells, from one {digit} OFF to another ON. Type the {digit} in the first cell, and then pick each next cell.",
                explain::number(links)
            ),
            (Some(Toolkit::Mixed), Some(chain)) => format!(
                "Build a chain of {} strong links {aim}. Start with {} OFF, and type each candidate in turn.",
                explain::number(links),
                words.node(chain.ends().0)
            ),
            _ => format!(
                "Build a chain of {} strong links on the {digit}, {aim}. Go to each of its cells in turn, and type {digit} or click it.",
                explain::number(links)
            ),
        }
    }

    /// `, from the 8 in r7c3 to the 8 in r8c6`, for a chain with two ends.
    fn span(&self) -> String {
        let words = Words { board: self.board(), notation: self.notation };
        let ends = self.drawn.chain().filter(|chain| chain.form == Form::Open).map(Chain::ends);
        ends.map(|(first, last)| format!(", from {} to {}", words.node(first), words.node(last))).unwrap_or_default()
    }
}
