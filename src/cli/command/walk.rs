//! `niceloop walk`

use std::num::NonZeroUsize;

use anyhow::{Context, Result, bail};

use super::{play, steps};
use crate::cli::batch::PARTIAL_MARKS;
use crate::cli::input::{Input, doubts};
use crate::cli::options::{Options, TechniqueId};
use crate::cli::output::{Status, warn};
use crate::cli::short::ShortFlags;
use crate::cli::step_text;
use crate::position::Position;
use crate::step::{Step, Technique};
use crate::suspects::diagnosis;
use crate::tui::Start;

const EXAMPLES: &str = "\
Examples:
  niceloop walk puzzle.sdk
  niceloop walk puzzle.sdk --technique x-cycle --step 2
  niceloop walk puzzle.sdk --short";

/// Open the trainer on the first frame of the next hint, or of a step that `steps` lists
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Walk {
    #[command(flatten)]
    input: Input,

    /// Look only for this technique, even if the settings turn it off; may be repeated
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true, value_delimiter = ',', conflicts_with = "short")]
    technique: Vec<Technique>,

    /// Walk step N, from 1, of those that `steps` lists with the same techniques
    #[arg(long, value_name = "N", conflicts_with = "short")]
    step: Option<NonZeroUsize>,

    #[command(flatten)]
    short: ShortFlags,
}

impl Walk {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let mut entries = self.input.entries(&options.defaults())?;
        let entry = entries.next().context("the input is empty")??;
        if entries.next().is_some() {
            warn("the input holds more than one position, and this is the first");
        }
        entry.reading.iter().filter_map(|reading| doubts(reading, config.notation)).for_each(|doubts| warn(&doubts));
        if entry.has_partial_marks {
            warn(PARTIAL_MARKS);
        }
        let position = match Position::new(entry.board.clone()) {
            Ok(position) => position,
            Err(unusable) => return Ok(give_up(&diagnosis(&entry.board, &unusable, config.notation))),
        };
        match self.chosen(&position, &config.ladder())? {
            Some(step) => play::open(Start::Walk(Box::new((position, step))), options),
            None => Ok(give_up(step_text::no_step(position.board()))),
        }
    }

    fn chosen(&self, position: &Position, ladder: &[Technique]) -> Result<Option<Step>> {
        if self.technique.is_empty() && self.step.is_none() {
            return self.short.next_step(position, ladder);
        }
        let steps = steps::list(position, &self.technique, ladder)?;
        let number = self.step.map_or(1, NonZeroUsize::get);
        if !steps.is_empty() && number > steps.len() {
            bail!("there is no step {number}: the list ends at {}", steps.len());
        }
        Ok(steps.into_iter().nth(number - 1))
    }
}

fn give_up(reason: &str) -> Status {
    warn(reason);
    Status::Unusable
}
