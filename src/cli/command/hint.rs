//! `niceloop hint`

use anyhow::Result;
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::{Options, TechniqueId};
use crate::cli::output::Status;
use crate::cli::short::ShortFlags;
use crate::cli::step_json::StepJson;
use crate::cli::step_text;
use crate::explain;
use crate::solve::Payoff;
use crate::step::Technique;

const EXAMPLES: &str = "\
Examples:
  niceloop hint puzzle.sdk
  niceloop hint puzzle.sdk --technique x-cycle
  niceloop hint puzzle.sdk --short           The step that helps most, as the trainer gives it
  niceloop hint - --variant diagonal --json < positions.txt";

/// Print the next step: the marked grid, the chain and the explanation
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    #[command(flatten)]
    input: Input,

    /// Look only for this technique, even if the settings turn it off
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true, conflicts_with = "short")]
    technique: Option<Technique>,

    #[command(flatten)]
    short: ShortFlags,
}

impl Hint {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let ladder = self.technique.map_or_else(|| config.ladder(), |only| vec![only]);
        let notation = config.notation;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|position| {
            let board = position.board();
            match self.short.next_step(position, &ladder)? {
                step if options.json => {
                    let payoff = |step| self.short.short.then(|| Payoff::of(board, step));
                    let step = step.as_ref().map(|step| StepJson::new(board, step, notation).with_payoff(payoff(step)));
                    Reply::json(&json!({ "step": step }))
                }
                Some(step) if self.short.short && !step.technique.is_basic() => {
                    let payoff = explain::promise(Payoff::of(board, &step), None);
                    Ok(Reply::text(format!("{}\n{payoff}\n", step_text::in_full(board, &step, notation))))
                }
                Some(step) => Ok(Reply::text(step_text::in_full(board, &step, notation))),
                None => Ok(Reply::text(format!("{}\n", step_text::no_step(board)))),
            }
        })
    }
}
