//! `niceloop verify`

use anyhow::Result;
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::Options;
use crate::cli::output::Status;
use crate::cli::step_json::StepJson;
use crate::cli::step_text;
use crate::grid::{Board, Layout, Notation};
use crate::inquiry::{Checked, WrittenChain};

const EXAMPLES: &str = "\
Examples:
  niceloop verify puzzle.txt --chain '(1)r1c3=r2c1-r5c1=r5c4-r9c4=r9c6 => -1r1c6'
  niceloop verify puzzle.txt --chain '(3, B1) => (3, B7) <=> (3, G7) => (3, G3) <=> (3, C3) => (3, B1)'
  niceloop verify puzzle.txt --chain '3- r2c7 =3= r7c7 -3- r7c3 =3= r3c3 -3 => r2c1<>3'
  niceloop verify puzzle.txt --chain '+3[B1]-3[B7]+3[G7]-3[G3]+3[C3]-3[B1]'
  niceloop verify post.txt --chain \"$(cat post.txt)\"";

/// Check a chain that a person wrote, and print all that it proves
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    #[command(flatten)]
    input: Input,

    /// The chain, in Eureka, with arrows, as a nice loop, a Kraken, or as HoDoKu or SudokuWiki prints it, or a whole post that holds one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    chain: String,
}

impl Verify {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let notation = config.notation;
        // Text that is no chain on one layout is none on any, so it is refused once and not for each position.
        WrittenChain::read(&self.chain, &Layout::classic())?;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|position| {
            let board = position.board();
            match WrittenChain::read(&self.chain, board.layout())?.check(position, config.techniques.uniqueness) {
                Ok(checked) => reply(board, &checked, notation, options.json),
                Err(fault) => {
                    let status = if fault.is_wrong() { Status::Unusable } else { Status::Refused };
                    Ok(Reply { remarks: vec![fault.describe(board, notation)], status, ..Reply::default() })
                }
            }
        })
    }
}

fn reply(board: &Board, checked: &Checked, notation: Notation, is_json: bool) -> Result<Reply> {
    let objection = checked.objection(board, notation);
    let advice = checked.advice(board, notation);
    let reply = match &checked.step {
        step if is_json => {
            let mut object = json!({ "step": step.as_ref().map(|step| StepJson::new(board, step, notation)) });
            objection.iter().for_each(|objection| object["error"] = json!(objection));
            advice.iter().for_each(|advice| object["advice"] = json!(advice));
            Reply::json(&object)?
        }
        Some(step) => {
            let advice = advice.map(|advice| format!(" {advice}")).unwrap_or_default();
            Reply::text(format!("Every link holds.{advice}\n\n{}", step_text::in_full(board, step, notation)))
        }
        None => Reply::text(
            "Every link holds, but the chain proves nothing here: no candidate is ruled out by both of its ends.\n"
                .into(),
        ),
    };
    let status = if objection.is_some() { Status::Unusable } else { Status::Done };
    Ok(Reply { remarks: objection.into_iter().collect(), status, ..reply })
}
