//! `niceloop share`

use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::{Options, TechniqueId};
use crate::cli::output::Status;
use crate::cli::step_text;
use crate::drawing;
use crate::explain::{self, WalkOptions};
use crate::grid::{Board, Layout, Notation};
use crate::inquiry::{self, WrittenChain};
use crate::position::Position;
use crate::solve::{self, Cancel};
use crate::step::{Step, Technique};

const EXAMPLES: &str = "\
Examples:
  niceloop share puzzle.sdk                                 The next hint, as a forum post
  niceloop share puzzle.sdk --technique x-cycle --svg > loop.svg
  niceloop share puzzle.sdk --chain '(3)r2c7=r7c7-r7c3=r3c3' --svg --frame 2";

/// Print a step as a forum post, or as an SVG picture
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Share {
    #[command(flatten)]
    input: Input,

    /// Look only for this technique, even if the settings turn it off
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true)]
    technique: Option<Technique>,

    /// Share step N of those that `steps` lists, and not the next hint
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,

    /// Share what this written chain proves
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["technique", "step"])]
    chain: Option<String>,

    /// Print a picture, and not a post
    #[arg(long)]
    svg: bool,

    /// Draw frame N of the walk [default: the last]
    #[arg(long, value_name = "N", requires = "svg")]
    frame: Option<NonZeroUsize>,
}

impl Share {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let (ladder, notation) = (self.technique.map_or_else(|| config.ladder(), |only| vec![only]), config.notation);
        self.chain.as_deref().map(|text| WrittenChain::read(text, &Layout::classic())).transpose()?;
        Batch { input: &self.input, options, notation, spacing: Spacing::Paragraphs }.positions(|position| {
            let text = self.write(position.board(), &self.choose(position, &ladder, notation)?, notation)?;
            if options.json { Reply::json(&json!({ "text": text })) } else { Ok(Reply::text(text)) }
        })
    }

    fn choose(&self, position: &Position, ladder: &[Technique], notation: Notation) -> Result<Step> {
        let (board, cancel) = (position.board(), Cancel::default());
        match (&self.chain, self.step) {
            (Some(text), _) => {
                let checked = WrittenChain::read(text, board.layout())?.check(position);
                let checked = checked.map_err(|bad| anyhow!(bad.describe(board, notation)))?;
                if let Some(objection) = checked.objection(board, notation) {
                    bail!(objection);
                }
                checked.step.context("every link holds, but the chain proves nothing here")
            }
            (_, Some(number)) => nth("step", solve::available(position, ladder, &cancel)?, number),
            _ => solve::next_step(position, ladder, &cancel)?.context(step_text::no_step(board)),
        }
    }

    fn write(&self, board: &Board, step: &Step, notation: Notation) -> Result<String> {
        let telling = WalkOptions { notation, is_reversed: false };
        if !self.svg {
            return Ok(inquiry::post(board, step, telling));
        }
        let walk = explain::walk(board, step, telling);
        let number = self.frame.or(NonZeroUsize::new(walk.frames.len())).unwrap_or(NonZeroUsize::MIN);
        Ok(drawing::svg(board, &nth("frame", walk.frames, number)?, &walk.title, notation))
    }
}

fn nth<T>(noun: &str, items: Vec<T>, number: NonZeroUsize) -> Result<T> {
    let count = items.len();
    items
        .into_iter()
        .nth(number.get() - 1)
        .with_context(|| format!("there is no {noun} {number}: the count is {count}"))
}
