//! `niceloop learn`

use anyhow::Result;

use super::play;
use crate::cli::options::{LessonId, Options};
use crate::cli::output::Status;
use crate::practice::Lesson;
use crate::tui::Start;

const EXAMPLES: &str = "\
Examples:
  niceloop learn             List the lessons
  niceloop learn links       Start the chain course
  niceloop learn xy-wing     Read the lesson on one technique";

/// Open the list of lessons, or one lesson
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Learn {
    /// A technique's id, or that of a lesson of the chain course
    #[arg(value_name = "ID", value_parser = LessonId, hide_possible_values = true)]
    lesson: Option<&'static Lesson>,
}

impl Learn {
    pub fn run(self, options: &Options) -> Result<Status> {
        play::open(Start::Learn(self.lesson), options)
    }
}
