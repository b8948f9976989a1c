//! `niceloop bank`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cli::output::{Status, print};
use crate::generate;

/// Rebuild the bank of drill positions and puzzles that is built into the program
#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Bank {
    /// The folder to write to: assets/bank in the source
    folder: PathBuf,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Rebuild only the files whose names contain this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
}

impl Bank {
    pub fn run(self) -> Result<Status> {
        ensure!(self.folder.is_dir(), "{} is not a folder", self.folder.display());
        let files: Vec<_> = generate::rebuild_bank(self.seed).filter(|(name, _)| name.contains(&self.only)).collect();
        ensure!(!files.is_empty(), "no file of the bank has {:?} in its name", self.only);
        for (name, make) in files {
            let path = self.folder.join(name);
            let text = make()?;
            std::fs::write(&path, &text).with_context(|| format!("cannot write {}", path.display()))?;
            print(format!("{}: {} lines\n", path.display(), text.lines().count()))?;
        }
        Ok(Status::Done)
    }
}
