//! `niceloop man`

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::roff::{Roff, roman};

use super::Cli;
use crate::cli::output::{Status, print};

const EXAMPLES: &str = "\
Examples:
  niceloop man | man -l -
  niceloop man > ~/.local/share/man/man1/niceloop.1";

/// Print the manual page
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Man {}

impl Man {
    /// One page holds every command, so that one file installs it all.
    pub fn run(self) -> Result<Status> {
        let program = Cli::command();
        let page = clap_mangen::Man::new(program.clone());
        let mut text = Vec::new();
        page.render_title(&mut text)?;
        page.render_name_section(&mut text)?;
        page.render_synopsis_section(&mut text)?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;

        let mut roff = Roff::new();
        roff.control("SH", ["COMMANDS"]);
        for command in program.get_subcommands().filter(|command| !command.is_hide_set()) {
            let name = format!("niceloop {}", command.get_name());
            let help = command.clone().bin_name(name).term_width(72).disable_help_flag(true).render_help();
            verbatim(roff.control("SS", [command.get_name()]), &help.to_string());
        }
        verbatim(roff.control("SH", ["NOTES"]), super::AFTER_HELP);
        roff.to_writer(&mut text)?;
        print(text).map(|()| Status::Done)
    }
}

fn verbatim(roff: &mut Roff, text: &str) {
    roff.control("nf", []).text([roman(text.trim_end())]).control("fi", []);
}
