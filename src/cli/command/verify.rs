//! `niceloop verify`

use anyhow::{Result, bail};
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::Options;
use crate::cli::output::Status;
use crate::cli::step_json::StepJson;
use crate::cli::step_text;
use crate::grid::Layout;
use crate::inquiry::WrittenChain;

const EXAMPLES: &str = "\
Examples:
  niceloop verify puzzle.txt --chain '(1)r1c3=r2c1-r5c1=r5c4-r9c4=r9c6 => -1r1c6'
  niceloop verify puzzle.txt --chain '(3, B1) => (3, B7) <=> (3, G7) => (3, G3) <=> (3, C3) => (3, B1)'
  niceloop verify post.txt --chain \"$(cat post.txt)\"";

/// Check a chain that a person wrote, and print all that it proves
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    #[command(flatten)]
    input: Input,

    /// The chain, in Eureka or with arrows, or a whole post that holds one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    chain: String,
}

impl Verify {
    pub fn run(self, options: &Options) -> Result<Status> {
        let notation = options.config()?.notation;
        // Text that is no chain on one layout is none on any, so it is refused once and not for each position.
        WrittenChain::read(&self.chain, &Layout::classic())?;
        Batch { input: &self.input, options, notation, spacing: Spacing::Sections }.positions(|position| {
            let board = position.board();
            let checked = match WrittenChain::read(&self.chain, board.layout())?.check(position) {
                Ok(checked) => checked,
                Err(bad) => bail!(bad.describe(board, notation)),
            };
            let objection = checked.objection(board, notation);
            let reply = match &checked.step {
                step if options.json => {
                    let mut object = json!({ "step": step.as_ref().map(|step| StepJson::new(board, step, notation)) });
                    if let Some(objection) = &objection {
                        object["error"] = json!(objection);
                    }
                    Reply::json(&object)?
                }
                Some(step) => Reply::text(format!("Every link holds.\n\n{}", step_text::in_full(board, step, notation))),
                None => Reply::text("Every link holds, but the chain proves nothing here: no candidate is ruled out by both of its ends.\n".into()),
            };
            let status = if objection.is_some() { Status::Unusable } else { Status::Done };
            Ok(Reply { remarks: objection.into_iter().collect(), status, ..reply })
        })
    }
}
