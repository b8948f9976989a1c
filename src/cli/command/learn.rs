//! `niceloop learn`

use anyhow::Result;

use super::play;
use crate::cli::options::{LessonId, Options};
use crate::cli::output::Status;
use crate::practice::Lesson;
use crate::tui::Start;

const EXAMPLES: &str = "\
Examples:
  niceloop learn             Open the campaign where you left it
  niceloop learn links       Start on the chains
  niceloop learn xy-wing     Read the lesson on one technique";

/// Open the campaign, or one lesson
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Learn {
    /// A technique's id, or that of a lesson of the campaign
    #[arg(value_name = "ID", value_parser = LessonId, hide_possible_values = true)]
    lesson: Option<&'static Lesson>,
}

impl Learn {
    pub fn run(self, options: &Options) -> Result<Status> {
        play::open(Start::Learn(self.lesson), options)
    }
}
