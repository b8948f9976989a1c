//! The story of a game. Each moment opens its position, to be tried again.

use super::app::{Canvas, Input, Keys, Screen, Services, Transition, Work};
use super::parts::{Item, List, clock, with_article};
use super::play::{Play, Retry, Solution};
use crate::config::Action;
use crate::explain::capitalised;
use crate::game::Game;
use crate::game::review::{Moment, MomentKind, Review};
use crate::grid::Notation;
use crate::step::Technique;

pub struct ReviewScreen {
    progress: String,
    summary: Vec<String>,
    ceiling: Technique,
    moments: List<Moment>,
}

impl ReviewScreen {
    /// Judges what an `earlier` review has not, and opens.
    pub fn open(game: Game, earlier: Option<Review>) -> Transition {
        let progress = game.progress();
        let judge = move |cancel: &_| Review::of(&game, earlier, cancel);
        Transition::Work(Work::anywhere("Reviewing the game", judge, move |review: Review, services| {
            let notation = services.config.notation;
            let summary = review.summary();
            let moments = List::new(review.moments.into_iter().map(|moment| {
                let name = format!("{:>7}  {}", moment.when(), capitalised(moment.name()));
                let remark = moment.describe(notation);
                Item::new(moment, name, remark)
            }));
            Transition::push(Self { progress, summary, ceiling: review.ceiling, moments })
        }))
    }
}

fn retry(moment: &Moment, ceiling: Technique, notation: Notation) -> Retry {
    let step = |technique| Solution::Step(technique, moment.subject);
    let (story, solution) = match moment.kind {
        MomentKind::Found(technique) => (format!("Here you found {}.", with_article(technique)), step(technique)),
        MomentKind::Hint(technique) => (format!("Here a hint gave {}.", with_article(technique)), step(technique)),
        MomentKind::Stall(wait) => (format!("Here you were stuck for {}.", clock(wait)), Solution::Next),
        MomentKind::Unexplained => {
            (format!("Here you played {}.", moment.describe(notation)), Solution::Why(moment.subject))
        }
        MomentKind::Mistake(mistake) => {
            (format!("Here you went wrong, in {}.", notation.cell(mistake.cell())), Solution::Why(moment.subject))
        }
    };
    let hardest = if let Solution::Step(technique, _) = solution { technique.max(ceiling) } else { ceiling };
    let task = format!("{story} Make a move that you can prove.");
    Retry::new(format!("Try again, at {}", moment.when()), task, solution, hardest)
}

impl Screen for ReviewScreen {
    fn keys(&self) -> Keys {
        self.moments.keys("try it again").offer(Action::Close, "back")
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        match self.moments.update(&input) {
            Some(moment) => {
                let retry = retry(moment, self.ceiling, services.config.notation);
                Transition::push(Play::retrying(moment.position.clone(), retry))
            }
            None if input == Input::Action(Action::Close) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let mut body = canvas.page("Review", &format!("{}.", capitalised(&self.progress)));
        for line in &self.summary {
            body = canvas.paragraph(body, line, look.text);
        }
        let body = Canvas::below(body, 1);
        if self.moments.is_empty() {
            canvas.paragraph(body, "No stall, hint or mistake to go back to, and no find past the basics.", look.dim);
        }
        self.moments.draw(canvas, body);
    }
}
