//! `niceloop steps`

use anyhow::Result;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::{Options, TechniqueId};
use crate::cli::output::Status;
use crate::cli::step_json::{StepJson, StepsJson};
use crate::cli::step_text;
use crate::position::Position;
use crate::solve::{self, Cancel, Payoff};
use crate::step::{Step, Technique};

const EXAMPLES: &str = "\
Examples:
  niceloop steps puzzle.sdk
  niceloop steps puzzle.sdk --technique x-cycle --technique xy-chain
  niceloop walk puzzle.sdk --step 3          Walk the third step of the list";

/// List the steps available now, easiest first, each with the number of cells that it opens
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Steps {
    #[command(flatten)]
    input: Input,

    /// List only this technique, even if the settings turn it off; may be repeated
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true, value_delimiter = ',')]
    technique: Vec<Technique>,
}

/// The steps of the chosen techniques, or else all that the ladder offers.
pub fn list(position: &Position, chosen: &[Technique], ladder: &[Technique]) -> Result<Vec<Step>> {
    let cancel = Cancel::default();
    if chosen.is_empty() {
        return Ok(solve::available(position, ladder, &cancel)?);
    }
    let easiest_first: Vec<Technique> =
        Technique::ALL.iter().copied().filter(|technique| chosen.contains(technique)).collect();
    Ok(solve::steps(position, &easiest_first, &cancel)?)
}

impl Steps {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let ladder = config.ladder();
        let notation = config.notation;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|position| {
            let board = position.board();
            let steps = list(position, &self.technique, &ladder)?;
            let payoff = |step: &Step| Some(Payoff::of(board, step));
            if options.json {
                let steps =
                    steps.iter().map(|step| StepJson::new(board, step, notation).with_payoff(payoff(step))).collect();
                return Reply::json(&StepsJson { steps, solved: None });
            }
            let line = |(number, step)| step_text::listed(number, steps.len(), board, step, payoff(step), notation);
            Ok(Reply::text(match steps.len() {
                0 => format!("{}\n", step_text::no_step(board)),
                _ => (1..).zip(&steps).map(line).collect(),
            }))
        })
    }
}
