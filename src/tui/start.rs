//! What the trainer opens on, and what it can open from anywhere.

use std::ffi::OsString;

use super::app::{CommonScreens, Screen, Services, Transition};
use super::help::Help;
use super::menu::Menu;
use super::open::{self, Entries, Opened};
use super::play::Play;
use super::practice::{self, Course, DrillRequest, PracticeMenu};
use crate::config::Action;
use crate::game::{Game, Opening};
use crate::position::Position;
use crate::practice::Lesson;
use crate::step::Step;

pub(super) const COMMON_SCREENS: CommonScreens = CommonScreens {
    menu: || Box::new(Menu::alone()),
    help: |keys| Transition::push(Help::new(keys)),
    lesson: practice::open_lesson,
    terms: super::terms::Terms::open,
    paste: open::text,
};

/// The first screen.
pub enum Start {
    /// The game left last time, or else the menu.
    Resume,
    /// One entry opens, and several give a picker, which reads on only as far as the player looks.
    /// The argument that they came from, a path or the text itself, may also hold a chain to check.
    Entries(Entries, OsString),
    /// The first frame of this step's walk.
    Walk(Box<(Position, Step)>),
    /// The list of lessons, or one of them.
    Learn(Option<&'static Lesson>),
    /// A run of drills.
    Practice(DrillRequest),
}

type FirstScreen = Box<dyn FnOnce(&mut Services) -> Box<dyn Screen>>;

impl Start {
    /// Does the part that can fail, so that an error is printed on an untouched terminal.
    pub(super) fn prepare(self) -> anyhow::Result<FirstScreen> {
        Ok(match self {
            Self::Resume => Box::new(resume),
            Self::Learn(lesson) => Box::new(move |_| Box::new(Course::new(lesson))),
            Self::Practice(order) => Box::new(|_| Box::new(PracticeMenu::new(Some(order)))),
            Self::Entries(entries, source) => {
                let text = open::post_at(source.as_ref()).unwrap_or_else(|| source.to_string_lossy().into_owned());
                let opened = Opened::read(entries).map_err(anyhow::Error::msg)?.with_chain_in(text);
                Box::new(|services| opened.screen(services))
            }
            Self::Walk(walk) => {
                let (position, step) = *walk;
                let game = Game::new(Opening::new(position.board().clone()))?;
                Box::new(|services| Box::new(Play::walking(game, step, services)))
            }
        })
    }
}

fn resume(services: &mut Services) -> Box<dyn Screen> {
    match services.saver.games().recent().next() {
        Some(Ok(saved)) if !saved.game.is_solved() => {
            services.say(format!(
                "Welcome back. This is the game that you left; {} opens the menu.",
                services.key(Action::Close)
            ));
            return Box::new(Play::resume(saved));
        }
        Some(Err(error)) => services.report(&error),
        _ => {}
    }
    Box::new(Menu::alone())
}
