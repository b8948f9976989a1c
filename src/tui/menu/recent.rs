//! The games that were played before.

use chrono::{DateTime, Local};

use crate::config::Action;
use crate::game::Game;
use crate::store::{SavedGame, StoreError};
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition, Work};
use crate::tui::parts::{Item, List, clock, counted, game_name};
use crate::tui::play::Play;

/// How many are read at a time.
const BATCH: usize = 100;

/// Last played first.
pub struct Recent {
    /// None is the row that reads further back.
    games: Option<List<Option<SavedGame>>>,
    skipped: usize,
}

impl Recent {
    pub const fn new() -> Self {
        Self { games: None, skipped: 0 }
    }

    fn read(services: &Services, skipped: usize) -> Transition {
        services.saver.flush();
        let games = services.saver.games().clone();
        let read = move |_: &_| Ok(games.recent().skip(skipped).take(BATCH + 1).collect());
        Transition::Work(Work::new("Reading your games", read, move |recent: &mut Self, read, services| {
            recent.skipped = skipped;
            recent.show(read, services);
            Transition::Stay
        }))
    }

    fn show(&mut self, read: Vec<Result<SavedGame, StoreError>>, services: &mut Services) {
        let older = (read.len() > BATCH).then(|| Item::new(None, "Older games", ""));
        let games =
            read.into_iter().take(BATCH).filter_map(|saved| saved.inspect_err(|error| services.report(error)).ok());
        let items = games.map(|saved| {
            let when = DateTime::<Local>::from(saved.saved_at).format("%e %b %H:%M");
            let name = game_name(&saved.game);
            let remark = format!("{when}   {}", state(&saved.game));
            Item::new(Some(saved), name, remark)
        });
        self.games = Some(List::new(items.chain(older)));
    }
}

/// The last game, unless it is solved. One that cannot be read is reported.
pub fn unfinished(services: &mut Services) -> Option<SavedGame> {
    let latest = services.saver.games().recent().next()?;
    latest.inspect_err(|error| services.report(error)).ok().filter(|saved| !saved.game.is_solved())
}

/// How far a game has got.
pub fn state(game: &Game) -> String {
    match game.is_solved() {
        true => format!("solved in {}", clock(game.clock)),
        false => format!("{} to go after {}", counted(game.board().open().len(), "cell"), clock(game.clock)),
    }
}

impl Screen for Recent {
    fn keys(&self) -> Keys {
        self.games.as_ref().unwrap_or(&List::new([])).keys("play").offer(Action::Close, "back")
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        if self.games.is_none() { Self::read(services, 0) } else { Transition::Stay }
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        match self.games.as_mut().and_then(|games| games.update(&input)) {
            Some(Some(saved)) => Transition::root(Play::resume(saved.clone())),
            Some(None) => Self::read(services, self.skipped + BATCH),
            None if input == Input::Action(Action::Close) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.page("Recent games", "Each comes back with its marks, its undo history and its clock.");
        match &self.games {
            Some(games) if games.is_empty() => drop(canvas.paragraph(body, "There are none yet.", canvas.look.text)),
            Some(games) => games.draw(canvas, body),
            None => {}
        }
    }
}
