//! A new puzzle, by level and variant.

use super::rules::Rules;
use crate::config::Action;
use crate::game::{Game, Opening};
use crate::generate;
use crate::solve::Level;
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition, Work};
use crate::tui::parts::{Item, List, Tabs, level_name};
use crate::tui::play::Play;

/// Levels down the page, variants across.
pub struct NewGame {
    levels: List<Level>,
    rules: Tabs<Rules>,
}

impl NewGame {
    pub fn new() -> Self {
        let levels = Level::ALL.iter().map(|&level| Item::new(level, level_name(level), about(level)));
        Self { levels: List::new(levels).numbered(), rules: Tabs::new(Rules::all()) }
    }
}

const fn about(level: Level) -> &'static str {
    match level {
        Level::Easy => "Singles",
        Level::Medium => "Locked candidates and subsets",
        Level::Hard => "Fish, wings, X-Cycles and uniqueness",
        Level::Expert => "XY-Chains, finned fish and AICs",
        Level::Master => "Almost locked sets and grouped AICs",
        Level::Extreme => "Forcing chains and nets",
    }
}

impl Screen for NewGame {
    fn keys(&self) -> Keys {
        self.levels.keys("play").offer_all(Tabs::<Rules>::ACTIONS, "variant").offer(Action::Close, "back")
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        self.rules.update(&input);
        match (self.levels.update(&input), self.rules.chosen()) {
            (Some(&level), Some(&rules)) => generate(level, rules, services.seed()),
            _ if input == Input::Action(Action::Close) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.page("New game", "The game that you leave stays in Recent games.");
        let body = self.rules.draw(canvas, body);
        let body = canvas.paragraph(body, self.rules.chosen().map_or("", |rules| rules.about()), canvas.look.text);
        self.levels.draw(canvas, Canvas::below(body, 1));
    }
}

fn generate(level: Level, rules: Rules, seed: u64) -> Transition {
    Transition::Work(Work::anywhere(
        "Making a puzzle",
        move |cancel| {
            let ready = if rules == Rules::Jigsaw { generate::jigsaw_puzzle(level, seed).ok() } else { None };
            Ok(ready.map_or_else(|| generate::puzzle(&rules.layout(seed), Some(level), seed, cancel), Ok))
        },
        |made, services| {
            let game =
                made.map_err(anyhow::Error::from).and_then(|made| Ok(Game::new(Opening::new(made.board().clone()))?));
            let play = game.map(|game| Transition::root(Play::opened(game, services)));
            services.or_report(play)
        },
    ))
}
