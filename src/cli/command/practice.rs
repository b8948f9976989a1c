//! `niceloop practice`

use anyhow::Result;

use super::play;
use crate::cli::options::{LessonId, Options, TechniqueId, one_of};
use crate::cli::output::Status;
use crate::grid::Layout;
use crate::practice::{Kind, Lesson, Round};
use crate::step::Technique;
use crate::tui::{DrillRequest, Start, Subject};

const EXAMPLES: &str = "\
Examples:
  niceloop practice                             Drill what is due
  niceloop practice xy-chain --kind find        Find XY-Chains on the bare board
  niceloop practice perfect-loop                One outcome of the X-Cycle; also loop-that-removes, loop-that-places
  niceloop practice x-cycle --variant diagonal  Drill on Diagonal grids
  niceloop practice --mixed                     Drills that do not name their technique
  niceloop practice --mixed --among x-cycle,aic The same, on these techniques only
  niceloop practice x-cycle --kind crack        Find the chain that leaves only singles
  niceloop practice --round links               A quick round: spot the strong links
  niceloop practice --daily chain               Today's chain, the same for everyone";

/// Open drills on what is due, or on one technique
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Practice {
    /// A technique's id, or that of a lesson of the campaign
    #[arg(value_name = "ID", value_parser = LessonId, hide_possible_values = true)]
    lesson: Option<&'static Lesson>,

    /// Follow a chain, finish a drawn pattern, build a chain, find one, or crack a puzzle [default: to suit your progress]
    #[arg(long, short, value_name = "KIND", ignore_case = true, value_parser = one_of(&Kind::ALL, Kind::id))]
    kind: Option<Kind>,

    /// Do not name the technique
    #[arg(long, conflicts_with_all = ["lesson", "kind"])]
    mixed: bool,

    /// Keep mixed drills to these techniques
    #[arg(long, value_name = "IDS", requires = "mixed", value_delimiter = ',', value_parser = TechniqueId, hide_possible_values = true)]
    among: Vec<Technique>,

    /// A quick round for the eye
    #[arg(long, value_name = "NAME", conflicts_with_all = ["lesson", "kind", "mixed"], ignore_case = true, value_parser = one_of(&Round::ALL, Round::id))]
    round: Option<Round>,

    /// Today's chain or puzzle, the same for everyone
    #[arg(long, value_name = "WHAT", conflicts_with_all = ["lesson", "kind", "mixed", "round"], ignore_case = true)]
    daily: Option<Daily>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Daily {
    Chain,
    Puzzle,
}

impl Practice {
    pub fn run(self, options: &Options) -> Result<Status> {
        let subject = match (self.lesson, self.round, self.daily) {
            (Some(lesson), ..) => Subject::Topic(lesson.topic()),
            (_, Some(round), _) => Subject::Round(round),
            (.., Some(Daily::Chain)) => Subject::DailyChain,
            (.., Some(Daily::Puzzle)) => Subject::DailyPuzzle,
            _ if self.mixed => Subject::Mixed,
            _ => Subject::Due,
        };
        let is_chosen = options.variant.is_some() || options.regions.is_some();
        let layout = is_chosen.then(|| Layout::new(options.defaults().variant, options.regions));
        let mut request = DrillRequest::new(subject, self.kind, layout);
        request.among = self.among;
        play::open(Start::Practice(request), options)
    }
}
