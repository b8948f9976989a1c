//! `niceloop practice`

use anyhow::Result;

use super::play;
use crate::cli::options::{LessonId, Options, one_of};
use crate::cli::output::Status;
use crate::grid::Layout;
use crate::practice::{Kind, Lesson};
use crate::tui::{DrillRequest, Start, Subject};

const EXAMPLES: &str = "\
Examples:
  niceloop practice                             Drill what is due
  niceloop practice xy-chain --kind find        Find XY-Chains on the bare board
  niceloop practice perfect-loop                One outcome of the X-Cycle; also loop-that-removes, loop-that-places
  niceloop practice x-cycle --variant diagonal  Drill on Diagonal grids
  niceloop practice --mixed                     Drills that do not name their technique";

/// Open drills on what is due, or on one technique
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Practice {
    /// A technique's id, or that of a lesson of the chain course
    #[arg(value_name = "ID", value_parser = LessonId, hide_possible_values = true)]
    lesson: Option<&'static Lesson>,

    /// Follow a chain, finish a drawn pattern, or find one [default: to suit your progress]
    #[arg(long, short, value_name = "KIND", ignore_case = true, value_parser = one_of(&Kind::ALL, Kind::id))]
    kind: Option<Kind>,

    /// Do not name the technique
    #[arg(long, conflicts_with_all = ["lesson", "kind"])]
    mixed: bool,
}

impl Practice {
    pub fn run(self, options: &Options) -> Result<Status> {
        let subject = match self.lesson {
            Some(lesson) => Subject::Topic(lesson.topic()),
            None if self.mixed => Subject::Mixed,
            None => Subject::Due,
        };
        let is_chosen = options.variant.is_some() || options.regions.is_some();
        let layout = is_chosen.then(|| Layout::new(options.defaults().variant, options.regions));
        play::open(Start::Practice(DrillRequest::new(subject, self.kind, layout)), options)
    }
}
