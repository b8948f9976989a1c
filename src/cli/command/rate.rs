//! `niceloop rate`

use anyhow::Result;
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::Options;
use crate::cli::output::Status;
use crate::format::{self, Format};
use crate::solve::{self, Cancel, Rating};
use crate::step::Technique;

const EXAMPLES: &str = "\
Examples:
  niceloop rate puzzles.txt
  niceloop rate puzzles.txt --with-puzzle | sort -n | tail     The ten hardest
  niceloop generate --count 100 | niceloop rate - --json";

/// Print each puzzle's difficulty, level and hardest technique, whatever the settings are
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Rate {
    #[command(flatten)]
    input: Input,

    /// End each line with the puzzle's 81 cells
    #[arg(long, conflicts_with = "json")]
    with_puzzle: bool,
}

impl Rate {
    pub fn run(self, options: &Options) -> Result<Status> {
        let notation = options.notation.unwrap_or_default();
        Batch { input: &self.input, options, notation, spacing: Spacing::Lines }.positions(|position| {
            let Rating { difficulty, level, hardest } = solve::rate(position, &Cancel::default())?;
            if options.json {
                return Reply::json(&json!({ "difficulty": difficulty.value(), "level": level, "hardest": hardest }));
            }
            let hardest = hardest.map_or("none", Technique::id);
            Ok(Reply::text(if self.with_puzzle {
                format!("{difficulty:>5} {level:7} {hardest:19} {}\n", format::write(position.board(), Format::Line))
            } else {
                format!("{difficulty:>5} {level:7} {hardest}\n")
            }))
        })
    }
}
