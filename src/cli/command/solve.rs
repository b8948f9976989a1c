//! `niceloop solve`

use anyhow::Result;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::Options;
use crate::cli::output::Status;
use crate::cli::picture::picture;
use crate::cli::short::ShortFlags;
use crate::cli::step_json::{StepJson, StepsJson};
use crate::cli::step_text;
use crate::explain;
use crate::format::Annotations;
use crate::grid::{Board, Notation};
use crate::position::Position;
use crate::solve::{Path, Payoff};
use crate::step::Step;

const EXAMPLES: &str = "\
Examples:
  niceloop solve puzzle.sdk
  niceloop solve puzzle.sdk --explain        With the grid and the reasons for each step past the basics
  niceloop solve puzzle.sdk --short          With few steps past the basics
  niceloop solve puzzle.sdk --short --up-to als-aic   Harder steps, and perhaps only one
  niceloop solve puzzles.txt --json          Every step with its proof";

/// Print the whole solution path
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    input: Input,

    /// Explain in full each step that is harder than a subset
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    short: ShortFlags,
}

impl Solve {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let ladder = config.ladder();
        let notation = config.notation;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|start| {
            let path = self.short.path(start, &ladder)?;
            if !options.json {
                return Ok(Reply::text(self.text(start, &path, notation)));
            }
            let mut steps = Vec::new();
            replay(start, &path, |board, step| {
                steps.push(StepJson::new(board, step, notation).with_payoff(self.payoff(board, step)))
            });
            Reply::json(&StepsJson { steps, solved: Some(path.is_solved) })
        })
    }

    fn payoff(&self, board: &Board, step: &Step) -> Option<Payoff> {
        (self.short.short && !step.technique.is_basic()).then(|| Payoff::of(board, step))
    }

    fn text(&self, start: &Position, path: &Path, notation: Notation) -> String {
        let mut text = String::new();
        let mut number = 0;
        let end = replay(start, path, |board, step| {
            number += 1;
            text += &if self.explain && !step.technique.is_basic() {
                let gap = if text.is_empty() || text.ends_with("\n\n") { "" } else { "\n" };
                format!("{gap}{number}. {}\n", step_text::in_full(board, step, notation))
            } else {
                step_text::listed(number, path.steps.len(), board, step, self.payoff(board, step), notation)
            };
        });
        let marks = (!path.is_solved).then(Annotations::default);
        let verdict = match path.past_the_basics().count() {
            _ if !path.is_solved => self.short.dead_end(),
            count @ 1.. if self.short.short => {
                format!("Solved, with {} past the basics:", explain::counted(count, "step"))
            }
            _ => "Solved:".to_owned(),
        };
        let gap = if text.is_empty() { "" } else { "\n" };
        format!("{text}{gap}{verdict}\n{}", picture(end.board(), marks.as_ref(), notation))
    }
}

/// Shows each step to `visit` with the board that it was found on, and returns where the path ends.
fn replay(start: &Position, path: &Path, mut visit: impl FnMut(&Board, &Step)) -> Position {
    let mut position = start.clone();
    for step in &path.steps {
        visit(position.board(), step);
        position.play(&step.place, &step.eliminate);
    }
    position
}
