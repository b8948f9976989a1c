//! Checking a written chain on the player's board.

use super::walking::Walking;
use super::{Mode, Next, Table, trouble};
use crate::config::{Action, Context};
use crate::explain::{self, Frame, Highlight, Narrator};
use crate::grid::{Board, Notation};
use crate::inquiry::{Checked, WrittenChain};
use crate::position::Position;
use crate::tui::app::{Canvas, Input, Keys, Services};
use crate::tui::board::BoardView;
use crate::tui::parts::Player;
use crate::tui::stage::Panel;

/// What is wrong with a chain, and the walk of what it proves all the same.
struct Objection {
    title: &'static str,
    board: Board,
    frame: Frame,
    player: Option<Player>,
}

enum Finding {
    Sound(Box<Player>),
    Faulty(Box<Objection>),
    Idle,
}

pub fn check(text: &str, table: &mut Table, services: &mut Services) -> Next {
    let chain = match WrittenChain::read(text, table.board().layout()) {
        Ok(chain) => chain,
        Err(error) => {
            services.report(&error);
            return Next::Stay;
        }
    };
    trouble::when_sound(table, services, move |position, _, services| {
        let (chain, notation) = (chain.clone(), services.config.notation);
        let search = move |_: &_| Ok(judge(&chain, &position, notation));
        Next::search("Checking the chain", search, |finding, _, services| match finding {
            Finding::Sound(player) => Next::turn_into(Walking::new(*player)),
            Finding::Faulty(objection) => Next::Become(objection),
            Finding::Idle => {
                services.say("Every link holds, but the chain removes nothing and places nothing.");
                Next::Stay
            }
        })
    })
}

fn judge(chain: &WrittenChain, position: &Position, notation: Notation) -> Finding {
    let board = position.board().clone();
    let checked = match chain.check(position) {
        Ok(checked) => checked,
        Err(bad) => {
            let frame = bad.frame(&board, notation);
            return Finding::Faulty(Box::new(Objection {
                title: "That chain does not hold",
                board,
                frame,
                player: None,
            }));
        }
    };
    let objection = checked.objection(&board, notation);
    let Checked { step, unproven_placements, unproven_eliminations } = checked;
    let player = step.map(|step| Player::new(board.clone(), step, notation));
    let proven = player.as_ref().map(|player| explain::conclusion(player.step(), notation));
    let Some(objection) = objection else {
        let sound = |(player, proven): (Player, _)| {
            Finding::Sound(Box::new(
                player.prefaced(format!("The chain is sound: every link holds. It proves that {proven}.")),
            ))
        };
        return player.zip(proven).map_or(Finding::Idle, sound);
    };
    let mut narrator = Narrator::new(&board, notation);
    narrator.scene = player.as_ref().map(Player::last_scene).unwrap_or_default();
    narrator.highlight(unproven_placements | unproven_eliminations, Highlight::Extra);
    let text = format!(
        "{objection} {}.",
        proven.map_or_else(|| "It proves nothing".to_owned(), |proven| format!("It does prove that {proven}"))
    );
    let frame = Frame { text, scene: narrator.scene, ..Frame::default() };
    Finding::Faulty(Box::new(Objection { title: "That conclusion does not follow", board, frame, player }))
}

impl Mode for Objection {
    fn keys(&self, _: &Table) -> Keys {
        let keys = Keys::new(Context::Play).offer_if(self.player.is_some(), Action::Confirm, "walk what it does prove");
        keys.offer(Action::Close, "close")
    }

    fn update(&mut self, input: Input, _: &mut Table, _: &mut Services) -> Next {
        match (input, &self.player) {
            (Input::Action(Action::Confirm), Some(player)) => Next::turn_into(Walking::new(player.clone())),
            (Input::Action(Action::Close), _) => Next::Close,
            _ => Next::Stay,
        }
    }

    fn draw(&self, _: &Table, canvas: &mut Canvas) {
        let (look, scene) = (canvas.look, Some(&self.frame.scene));
        canvas.board(BoardView { scene, ..BoardView::new(&self.board, look) });
        canvas.panel(Panel { legend: scene, ..Panel::new(look, self.title) }.paragraph(&self.frame.text, look.warning));
    }
}
