//! The commands. A new one needs a file, a variant of [`Command`] and an arm in [`Cli::run`].

mod bank;
mod completions;
mod config;
mod generate;
mod hint;
mod learn;
mod man;
mod play;
mod practice;
mod rate;
mod review;
mod share;
mod show;
mod solve;
mod stats;
mod steps;
mod techniques;
mod verify;
mod walk;
mod why;

use anyhow::{Result, bail};

use super::options::Options;
use super::output::Status;

const AFTER_HELP: &str = "\
Examples:
  niceloop                       Resume the last game, or choose a puzzle
  niceloop puzzle.sdk            Play a puzzle from a file
  niceloop learn                 Take the chain course, or a lesson on any technique
  niceloop practice              Drill what is due
  niceloop walk -                Paste a position, and be walked through its next hint
  niceloop hint puzzle.sdk       Print the next step and the reason for it
  niceloop rate puzzles.txt      Rate every puzzle in a file

Exit status:
  0  done
  1  some position was unusable, or a chain was wrong
  2  bad usage, or input that cannot be read at all

Environment:
  NICELOOP_HOME  one folder for the settings and all saved data";

/// A Sudoku hint trainer: every hint is a checked proof, walked link by link.
///
/// Without a command it opens the trainer: on INPUT, else on the game left last time, else on a menu.
#[derive(Debug, clap::Parser)]
#[command(name = "niceloop", version, after_help = AFTER_HELP)]
#[command(override_usage = "niceloop [OPTIONS] [INPUT]\n       niceloop <COMMAND> [OPTIONS] [INPUT]")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    options: Options,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Learn(learn::Learn),
    Practice(practice::Practice),
    Stats(stats::Stats),
    Review(review::Review),
    Walk(walk::Walk),
    Hint(hint::Hint),
    Steps(steps::Steps),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Show(show::Show),
    Why(why::Why),
    Verify(verify::Verify),
    Share(share::Share),
    Generate(generate::Generate),
    Techniques(techniques::Techniques),
    Config(config::Config),
    Completions(completions::Completions),
    Man(man::Man),
    Bank(bank::Bank),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        let options = &self.options;
        match self.command {
            None => self.play.run(options),
            Some(_) if self.play.has_arguments() => bail!("put the command first, as in `niceloop hint puzzle.txt`"),
            Some(Command::Learn(command)) => command.run(options),
            Some(Command::Practice(command)) => command.run(options),
            Some(Command::Stats(command)) => command.run(options),
            Some(Command::Review(command)) => command.run(options),
            Some(Command::Walk(command)) => command.run(options),
            Some(Command::Hint(command)) => command.run(options),
            Some(Command::Steps(command)) => command.run(options),
            Some(Command::Solve(command)) => command.run(options),
            Some(Command::Rate(command)) => command.run(options),
            Some(Command::Show(command)) => command.run(options),
            Some(Command::Why(command)) => command.run(options),
            Some(Command::Verify(command)) => command.run(options),
            Some(Command::Share(command)) => command.run(options),
            Some(Command::Generate(command)) => command.run(options),
            Some(Command::Techniques(command)) => command.run(options),
            Some(Command::Config(command)) => command.run(options),
            Some(Command::Completions(command)) => command.run(),
            Some(Command::Man(command)) => command.run(),
            Some(Command::Bank(command)) => command.run(),
        }
    }
}
