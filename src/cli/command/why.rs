//! `niceloop why`

use anyhow::Result;
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::Options;
use crate::cli::output::Status;
use crate::cli::step_json::StepJson;
use crate::cli::step_text;
use crate::grid::{Board, Candidate, Notation};
use crate::inquiry::{self, Answer, Finding};
use crate::position::Position;
use crate::solve::Cancel;

const EXAMPLES: &str = "\
Examples:
  niceloop why puzzle.sdk 7r4c3
  niceloop why puzzle.sdk 7D3 --full";

/// Explain one candidate: whether it is true or false, by techniques that the puzzle needs anyway
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Why {
    #[command(flatten)]
    input: Input,

    /// A digit and a cell, such as 7r4c3 or 7D3
    #[arg(value_parser = candidate)]
    candidate: Candidate,

    /// Explain the earlier steps too, and not only the last
    #[arg(long)]
    full: bool,

    /// Give the shorter proof, where a harder technique has one
    #[arg(long)]
    shorter: bool,
}

fn candidate(text: &str) -> Result<Candidate, &'static str> {
    let bare = text.replace(['(', ')', ',', ' '], "");
    Candidate::parse(&bare).ok_or("write a digit and then its cell, such as 7r4c3 or 7D3")
}

impl Why {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let ladder = config.ladder();
        let notation = config.notation;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|position| {
            let board = position.board();
            let mut answer = inquiry::why(position, self.candidate, &ladder, &Cancel::default())?;
            if let Some(shorter) = answer.shorter.take_if(|_| self.shorter) {
                answer = *shorter;
            }
            if !options.json {
                return Ok(Reply::text(self.text(board, &answer, notation)));
            }
            let steps: Vec<StepJson> =
                answer.steps.iter().map(|(at, step)| StepJson::new(at.board(), step, notation)).collect();
            let is_true = match answer.finding {
                Finding::True => Some(true),
                Finding::False => Some(false),
                Finding::Absent => Some(board.value(self.candidate.cell) == Some(self.candidate.digit)),
                Finding::Unsettled => None,
            };
            Reply::json(&json!({
                "candidate": self.candidate.to_string(),
                "is_true": is_true,
                "gives_digit_away": answer.gives_digit_away(),
                "summary": answer.summary(board, notation),
                "steps": steps,
                "shorter": answer.shorter_offer(),
            }))
        })
    }

    fn text(&self, board: &Board, answer: &Answer, notation: Notation) -> String {
        let mut parts = vec![answer.summary(board, notation) + "\n"];
        let count = answer.steps.len();
        if count > 1 {
            let line = |(number, (at, step)): (usize, &(Position, _))| {
                step_text::listed(number, count, at.board(), step, None, notation)
            };
            parts.push((1..).zip(&answer.steps).map(line).collect());
        }
        let told = answer.steps.iter().skip(if self.full { 0 } else { count.saturating_sub(1) });
        parts.extend(told.map(|(at, step)| step_text::in_full(at.board(), step, notation)));
        if let Some((at, step)) = answer.steps.last().filter(|(_, step)| !step.conclusions().contains(self.candidate)) {
            let frames = inquiry::question(at.board(), step, self.candidate, notation);
            parts.push(frames.iter().map(|frame| textwrap::fill(&frame.text, 80) + "\n").collect());
        }
        parts.extend(answer.shorter_offer().map(|offer| format!("{offer}\nAdd --shorter to see it.\n")));
        parts.join("\n")
    }
}
