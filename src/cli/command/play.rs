//! `niceloop [INPUT]`: the trainer.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::CommandFactory;

use super::Cli;
use crate::cli::input::Input;
use crate::cli::options::Options;
use crate::cli::output::Status;
use crate::format::printable;
use crate::tui::{self, Start};

#[derive(Debug, clap::Args)]
pub struct Play {
    /// A file or a picture, - for standard input, or the puzzle's own text or link. Many positions give a picker
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    source: Option<OsString>,

    /// Ignore the input's pencil marks, and use every candidate that its digits allow
    #[arg(long, requires = "source")]
    fill_marks: bool,
}

impl Play {
    pub const fn has_arguments(&self) -> bool {
        self.source.is_some()
    }

    pub fn run(self, options: &Options) -> Result<Status> {
        let start = match self.source {
            None => Start::Resume,
            Some(source) => {
                let input = Input { source, fill_marks: self.fill_marks };
                let entries = input.entries(&options.defaults()).map_err(|error| suggest_command(&input, error))?;
                Start::Entries(Box::new(entries), input.source)
            }
        };
        open(start, options)
    }
}

/// Opens the trainer, for any command that does.
pub fn open(start: Start, options: &Options) -> Result<Status> {
    if options.json {
        bail!("the trainer has no JSON; these commands do: hint, steps, solve, rate, show, generate and stats");
    }
    tui::run(start, options.config()?).map(|()| Status::Done)
}

/// A misspelt command looks like a file that is not there.
fn suggest_command(input: &Input, error: anyhow::Error) -> anyhow::Error {
    let word = printable(&input.source.to_string_lossy());
    let program = Cli::command();
    let names = program.get_subcommands().filter(|command| !command.is_hide_set()).map(clap::Command::get_name);
    match names.map(|name| (strsim::damerau_levenshtein(name, &word), name)).min() {
        Some((..=2, name)) => {
            anyhow::anyhow!("{word:?} is not a command, a file or a puzzle; did you mean `niceloop {name}`?")
        }
        _ => error,
    }
}
