//! `niceloop review`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::cli::options::Options;
use crate::cli::output::{Status, json_line, print};
use crate::config::Paths;
use crate::format::{self, Format};
use crate::game::Game;
use crate::game::review::{self, Judged, Moment, MomentKind, Verdict};
use crate::grid::Notation;
use crate::solve::Cancel;
use crate::store::{Games, move_text};

const EXAMPLES: &str = "\
Examples:
  niceloop review
  niceloop review saved-game.json --json";

/// Print the story of a saved game: finds, stalls, hints, unexplained moves and mistakes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// A file from the folder of games. Without it, the game played last
    #[arg(value_name = "SAVE", value_hint = clap::ValueHint::FilePath)]
    save: Option<PathBuf>,
}

impl Review {
    pub fn run(self, options: &Options) -> Result<Status> {
        let notation = options.config()?.notation;
        let game = match self.save {
            Some(path) => Games::open(&path)?,
            None => {
                let games = Games::new(Paths::find()?.data_folder.join("games"));
                games.recent().next().context("there is no saved game to review yet")??.game
            }
        };
        let review = review::Review::of(&game, None, &Cancel::default())?;
        let text = match options.json {
            true => json_line(&json!({
                "solved": game.is_solved(),
                "seconds": game.clock.as_secs(),
                "hardest": review.ceiling,
                "moves": review.moves.iter().map(move_json).collect::<Vec<_>>(),
                "moments": review.moments.iter().map(|moment| moment_json(moment, notation)).collect::<Vec<_>>(),
            }))?,
            false => story(&game, &review, notation)?,
        };
        print(text).map(|()| Status::Done)
    }
}

fn move_json(Judged { played, at, verdict, .. }: &Judged) -> Value {
    let mut object =
        json!({ "move": move_text(played), "seconds": at.map(|at| at.as_secs()), "verdict": verdict.id() });
    if let Verdict::Found(find) = verdict {
        object["technique"] = json!(find.technique);
    }
    object
}

fn moment_json(moment: &Moment, notation: Notation) -> Value {
    let mut object = json!({
        "kind": moment.name(),
        "after": moment.after,
        "seconds": moment.at.map(|at| at.as_secs()),
        "text": moment.describe(notation),
        "line": format::write(moment.position.board(), Format::Hodoku).trim_end(),
    });
    match moment.kind {
        MomentKind::Found(technique) | MomentKind::Hint(technique) => object["technique"] = json!(technique),
        MomentKind::Stall(wait) => object["length"] = json!(wait.as_secs()),
        MomentKind::Unexplained | MomentKind::Mistake(_) => {}
    }
    object
}

fn story(game: &Game, review: &review::Review, notation: Notation) -> Result<String> {
    let mut text = format!("This game: {}. The puzzle's hardest step: {}.\n", game.progress(), review.ceiling);
    writeln!(text, "{}", review.summary().join("\n"))?;
    if !review.moments.is_empty() {
        text.push('\n');
    }
    for moment in &review.moments {
        writeln!(text, "{:>8}  {:11}  {}", moment.when(), moment.name(), moment.describe(notation))?;
    }
    Ok(text)
}
