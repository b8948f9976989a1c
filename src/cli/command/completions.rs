//! `niceloop completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::cli::output::{Status, print};

const EXAMPLES: &str = "\
Examples:
  niceloop completions bash > ~/.local/share/bash-completion/completions/niceloop
  niceloop completions fish > ~/.config/fish/completions/niceloop.fish";

/// Print a completion script for a shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "niceloop", &mut script);
        print(script).map(|()| Status::Done)
    }
}
