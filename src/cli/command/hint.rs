//! `niceloop hint`

use anyhow::Result;
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::{Options, TechniqueId};
use crate::cli::output::Status;
use crate::cli::step_json::StepJson;
use crate::cli::step_text;
use crate::solve::{self, Cancel};
use crate::step::Technique;

const EXAMPLES: &str = "\
Examples:
  niceloop hint puzzle.sdk
  niceloop hint puzzle.sdk --technique x-cycle
  niceloop hint - --variant diagonal --json < positions.txt";

/// Print the next step: the marked grid, the chain and the explanation
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    #[command(flatten)]
    input: Input,

    /// Look only for this technique, even if the settings turn it off
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true)]
    technique: Option<Technique>,
}

impl Hint {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let ladder = self.technique.map_or_else(|| config.ladder(), |only| vec![only]);
        let notation = config.notation;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|position| {
            let board = position.board();
            match solve::next_step(position, &ladder, &Cancel::default())? {
                step if options.json => {
                    Reply::json(&json!({ "step": step.map(|step| StepJson::new(board, &step, notation)) }))
                }
                Some(step) => Ok(Reply::text(step_text::in_full(board, &step, notation))),
                None => Ok(Reply::text(format!("{}\n", step_text::no_step(board)))),
            }
        })
    }
}
