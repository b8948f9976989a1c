//! `niceloop bank`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cli::options::TechniqueId;
use crate::cli::output::{Status, print};
use crate::generate::{self, Extension};
use crate::grid::{Layout, Variant};
use crate::step::Technique;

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
    /// Do not rebuild: add drills of these techniques, and drop those of theirs that no longer hold
    #[arg(long, value_name = "IDS", value_delimiter = ',', value_parser = TechniqueId, hide_possible_values = true)]
    add: Vec<Technique>,
    /// With --add, the most puzzles to look through for each file
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "add")]
    puzzles: usize,
}

impl Bank {
    pub fn run(self) -> Result<Status> {
        ensure!(self.folder.is_dir(), "{} is not a folder", self.folder.display());
        if !self.add.is_empty() {
            return self.extend();
        }
        let files: Vec<_> = generate::rebuild_bank(self.seed).filter(|(name, _)| name.contains(&self.only)).collect();
        ensure!(!files.is_empty(), "no file of the bank has {:?} in its name", self.only);
        for (name, make) in files {
            self.write(name, &make()?)?;
        }
        Ok(Status::Done)
    }

    fn extend(&self) -> Result<Status> {
        let files = [("drills-classic.txt", Variant::CLASSIC), ("drills-diagonal.txt", Variant::DIAGONAL)];
        for (name, variant) in files.into_iter().filter(|(name, _)| name.contains(&self.only)) {
            let path = self.folder.join(name);
            let old = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let layout = Layout::new(variant, None);
            let extension = Extension { layout, techniques: &self.add, puzzles: self.puzzles, seed: self.seed };
            self.write(name, &extension.apply(&old)?)?;
        }
        Ok(Status::Done)
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        print(format!("{}: {} lines\n", path.display(), text.lines().count()))
    }
}
