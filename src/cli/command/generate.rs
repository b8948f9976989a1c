//! `niceloop generate`

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState};
use std::sync::Arc;

use anyhow::{Result, bail};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::cli::batch::Reply;
use crate::cli::options::{Options, TechniqueId, one_of};
use crate::cli::ordered;
use crate::cli::output::Status;
use crate::cli::progress::Progress;
use crate::format::{self, Format, Record, layout_flags};
use crate::generate;
use crate::grid::{Layout, Variant};
use crate::position::Position;
use crate::solve::{self, Cancel, Level};
use crate::step::Technique;

const EXAMPLES: &str = "\
Examples:
  niceloop generate --level hard --count 10
  niceloop generate --technique xy-chain --count 5 --seed 7
  niceloop generate --technique x-cycle --crack
  niceloop generate --variant diagonal,windoku
  niceloop generate --jigsaw | niceloop -";

/// Results in a row that may be repeats, or of the wrong level, before the search is given up.
const PATIENCE: usize = 200;

/// Make puzzles, or drill positions for a technique, one a line
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// Make positions in which this technique is the thing to find
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true)]
    technique: Option<Technique>,

    /// Make only positions in which one step of the technique leaves nothing but singles
    #[arg(long, requires = "technique")]
    crack: bool,

    /// How hard the puzzles are
    #[arg(long, short, value_name = "NAME", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,

    /// How many to make; all are different
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same results [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Give each puzzle random jigsaw pieces in place of the boxes
    #[arg(long)]
    jigsaw: bool,
}

impl Generate {
    pub fn run(self, options: &Options) -> Result<Status> {
        if self.jigsaw && options.regions.is_some() {
            bail!("--jigsaw makes its own pieces, so it cannot go with --regions");
        }
        // Consecutive seeds give the most varied drills. The start is scrambled so that seeds 7 and 8 share nothing.
        let first = Pcg64::seed_from_u64(self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))).next_u64();
        let mut seeds = (0..).map(|offset| first.wrapping_add(offset));
        let mut seen = HashSet::new();
        let mut misses = 0;
        let mut progress = Progress::new();
        // Each round asks for just what is missing, so that the results do not depend on the number of threads.
        while let missing @ 1.. = self.count - seen.len() as u64 {
            let round = (0..missing).filter_map(|_| seeds.next());
            let make = |seed| Reply::guarded(|| self.make(seed, options));
            ordered::for_each(round, options.jobs(), make, |reply| {
                if reply.status != Status::Done {
                    bail!(reply.remarks.join("; "));
                }
                if reply.text.is_empty()
                    || !seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&reply.text))
                {
                    misses += 1;
                    if misses == PATIENCE {
                        bail!(
                            "found only {} of {}: the last {PATIENCE} tries gave nothing new that fits",
                            seen.len(),
                            self.count
                        );
                    }
                    return Ok(());
                }
                misses = 0;
                progress.advance(seen.len() as u64, || Some(self.count));
                reply.print(&progress)
            })?;
        }
        Ok(Status::Done)
    }

    /// The reply is empty for a drill of the wrong level.
    fn make(&self, seed: u64, options: &Options) -> Result<Reply> {
        let layout = self.layout(seed, options);
        let cancel = Cancel::default();
        let (position, format) = match self.technique {
            Some(technique) if self.crack => {
                (generate::crack(technique.into(), &layout, seed, &cancel)?.position, Format::Hodoku)
            }
            Some(technique) => (generate::drill(technique, &layout, seed, &cancel)?, Format::Hodoku),
            None => match self.banked_jigsaw(seed, options) {
                Some(banked) => (banked, Format::Line),
                None => (generate::puzzle(&layout, self.level, seed, &cancel)?, Format::Line),
            },
        };
        let board = position.board();
        if let (Some(_), Some(level)) = (self.technique, self.level)
            && solve::rate(&Position::new(board.start())?, &cancel)?.level != level
        {
            return Ok(Reply::default());
        }
        if options.json {
            return Reply::json(&Record::new(board));
        }
        // A layout that the user did not spell out has to travel with its puzzle.
        let layout = board.layout();
        let is_known = *layout == Layout::new(options.defaults().variant, options.regions);
        Ok(Reply::text(format!(
            "{}{}\n",
            format::write(board, format),
            if is_known { String::new() } else { layout_flags(layout) }
        )))
    }

    /// A search for a jigsaw of a given level is slow. The bank has them, but only without a variant.
    fn banked_jigsaw(&self, seed: u64, options: &Options) -> Option<Position> {
        let level = self.level.filter(|_| self.jigsaw && options.defaults().variant == Variant::CLASSIC)?;
        generate::jigsaw_puzzle(level, seed).ok()
    }

    fn layout(&self, seed: u64, options: &Options) -> Arc<Layout> {
        let variant = options.defaults().variant;
        match self.technique {
            _ if self.jigsaw => generate::jigsaw_with(variant, seed),
            Some(technique) if options.variant.is_none() && options.regions.is_none() => {
                generate::home_layout(technique)
            }
            _ => Layout::new(variant, options.regions),
        }
    }
}
