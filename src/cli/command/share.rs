//! `niceloop share`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::json;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::{Options, TechniqueId};
use crate::cli::output::{self, Status};
use crate::cli::step_text;
use crate::config::Config;
use crate::drawing::Page;
use crate::explain::{self, WalkOptions};
use crate::grid::{Board, Layout};
use crate::inquiry::{self, WrittenChain};
use crate::position::Position;
use crate::solve::{self, Cancel};
use crate::step::{Step, Technique};
use crate::tui;

const EXAMPLES: &str = "\
Examples:
  niceloop share puzzle.sdk                                 The next hint, as a forum post
  niceloop share puzzle.sdk --technique x-cycle --svg > loop.svg
  niceloop share puzzle.sdk --chain '(3)r2c7=r7c7-r7c3=r3c3' --png --frame 2 > link.png";

/// Print a step as a forum post, or as a picture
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

    /// Print an SVG picture, and not a post
    #[arg(long, group = "picture")]
    svg: bool,

    /// Write a PNG picture of one position to standard output
    #[arg(long, group = "picture")]
    png: bool,

    /// Draw frame N of the walk [default: the last]
    #[arg(long, value_name = "N", requires = "picture")]
    frame: Option<NonZeroUsize>,
}

impl Share {
    pub fn run(self, options: &Options) -> Result<Status> {
        let config = options.config()?;
        let (ladder, notation) = (self.technique.map_or_else(|| config.ladder(), |only| vec![only]), config.notation);
        self.chain.as_deref().map(|text| WrittenChain::read(text, &Layout::classic())).transpose()?;
        let batch = Batch { input: &self.input, options, notation, spacing: Spacing::Paragraphs };
        if self.png {
            return self.write_png(&batch, &ladder, &config);
        }
        batch.positions(|position| {
            let step = self.choose(position, &ladder, &config)?;
            let text = match self.svg {
                true => self.page(position.board(), &step, &config)?.svg(),
                false => inquiry::post(position.board(), &step, WalkOptions { notation, ..WalkOptions::default() }),
            };
            if options.json { Reply::json(&json!({ "text": text })) } else { Ok(Reply::text(text)) }
        })
    }

    /// A PNG file holds one picture, so nothing is written until the input has proved to be one position.
    fn write_png(&self, batch: &Batch, ladder: &[Technique], config: &Config) -> Result<Status> {
        ensure!(!batch.options.json, "--png writes a picture, which cannot be JSON; --svg can");
        ensure!(!io::stdout().is_terminal(), "a PNG picture is not for the terminal; add `> FILE.png` to save it");
        let count = AtomicUsize::new(0);
        let png = OnceLock::new();
        let status = batch.positions(|position| {
            if count.fetch_add(1, Ordering::Relaxed) == 0 {
                let page = self.page(position.board(), &self.choose(position, ladder, config)?, config)?;
                png.get_or_init(|| page.png());
            }
            Ok(Reply::default())
        })?;
        let count = count.into_inner();
        ensure!(count <= 1, "--png draws one position, and the input has {count}");
        png.get().map(output::print).transpose()?;
        Ok(status)
    }

    fn choose(&self, position: &Position, ladder: &[Technique], config: &Config) -> Result<Step> {
        let notation = config.notation;
        let (board, cancel) = (position.board(), Cancel::default());
        match (&self.chain, self.step) {
            (Some(text), _) => {
                let checked = WrittenChain::read(text, board.layout())?.check(position, config.techniques.uniqueness);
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

    fn page(&self, board: &Board, step: &Step, config: &Config) -> Result<Page> {
        let mut walk = explain::walk(board, step, WalkOptions { notation: config.notation, ..WalkOptions::default() });
        // Alone, the last frame has to show the chain too.
        let whole = walk.last_scene();
        if let Some(last) = walk.frames.last_mut().filter(|_| self.frame.is_none()) {
            last.scene = whole;
        }
        let number = self.frame.or(NonZeroUsize::new(walk.frames.len())).unwrap_or(NonZeroUsize::MIN);
        Ok(tui::page(board, &nth("frame", walk.frames, number)?, &walk.title, config))
    }
}

fn nth<T>(noun: &str, items: Vec<T>, number: NonZeroUsize) -> Result<T> {
    let count = items.len();
    items
        .into_iter()
        .nth(number.get() - 1)
        .with_context(|| format!("there is no {noun} {number}: the count is {count}"))
}
