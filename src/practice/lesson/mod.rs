//! The lessons: words from `assets/lessons`, set on positions from the bank.

mod figure;
mod near_miss;

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Kind, Plan};
use crate::explain::{self, Frame, WalkOptions};
use crate::generate::{self, Exercise, GenerateError, Length, Outcome, Topic};
use crate::grid::{Board, Notation};
use crate::position::Position;
use crate::solve::Cancel;
use crate::step::{Proof, Step, Strength, Technique};
use figure::Figure;
use near_miss::NearMiss;

const FILES: [&str; 6] = [
    include_str!("../../../assets/lessons/basics.toml"),
    include_str!("../../../assets/lessons/fish.toml"),
    include_str!("../../../assets/lessons/wings-and-sets.toml"),
    include_str!("../../../assets/lessons/uniqueness.toml"),
    include_str!("../../../assets/lessons/chains.toml"),
    include_str!("../../../assets/lessons/chain-course.toml"),
];

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// The ids of the chain course, in order.
    #[serde(default)]
    course: Vec<String>,
    lesson: Vec<Lesson>,
}

/// The tests read every file strictly, so none is ever passed over here.
static LIBRARY: LazyLock<File> = LazyLock::new(|| {
    let mut all = File::default();
    for file in FILES.iter().filter_map(|text| toml::from_str::<File>(text).ok()) {
        all.course.extend(file.course);
        all.lesson.extend(file.lesson);
    }
    all.lesson.sort_by_key(|lesson| lesson.technique);
    all
});

/// A page's figure, and its words. The figure fills the `{slots}` in them.
type Passage = (Figure, String);

/// How the example is to be told, where that is not the way in which it is found.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reading {
    Loop,
    OpenChain,
    Wing,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Only the extra lessons of the chain course have an id and a title of their own.
    id: Option<String>,
    title: Option<String>,
    technique: Technique,
    outcome: Option<Outcome>,
    reading: Option<Reading>,
    drill: Option<Kind>,
    /// How many banked positions to pass over, so that lessons on one topic have different examples.
    #[serde(default)]
    skip: usize,
    rule: String,
    what: Vec<Passage>,
    why: Vec<Passage>,
    spot: Vec<Passage>,
}

/// One screenful.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub heading: String,
    pub board: Board,
    pub frame: Frame,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum LessonError {
    #[error("{id:?} is not a technique or a lesson; did you mean {nearest}? `niceloop learn` lists them all")]
    Unknown { id: String, nearest: &'static str },
    #[error("the bank has no position that suits the lesson {0}, which is a fault in niceloop")]
    NoExample(String),
    #[error(transparent)]
    Generate(#[from] GenerateError),
}

/// How many of the simplest positions are searched for the clearest chain. Beyond the AIC that would be slow.
const EXAMPLES_COMPARED: usize = 24;

/// All that a lesson shows.
struct Material {
    position: Position,
    step: Step,
    /// The passages of `what`, `why` and `spot`.
    teaching: [Vec<Frame>; 3],
    near_miss: NearMiss,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LIBRARY.lesson.iter()
    }

    /// One lesson for each technique, in ladder order.
    pub fn ladder() -> impl Iterator<Item = &'static Self> {
        LIBRARY.lesson.iter().filter(|lesson| lesson.id.is_none())
    }

    /// From links to AICs, one idea at a time. It has lessons of its own, and some of the ladder's.
    pub fn chain_course() -> impl Iterator<Item = &'static Self> {
        LIBRARY.course.iter().filter_map(|id| Self::find(id).ok())
    }

    pub fn find(id: &str) -> Result<&'static Self, LessonError> {
        let wanted = id.to_lowercase();
        let nearest = LIBRARY.lesson.iter().min_by_key(|lesson| strsim::damerau_levenshtein(lesson.id(), &wanted));
        nearest
            .filter(|lesson| lesson.id() == wanted)
            .ok_or_else(|| LessonError::Unknown { id: id.to_owned(), nearest: nearest.map_or("", Self::id) })
    }

    /// The lesson behind a hint. An X-Cycle has one for each outcome.
    pub fn for_step(step: &Step) -> Option<&'static Self> {
        let outcome = Outcome::of(step).filter(|_| step.technique == Technique::XCycle);
        Self::of(Topic { technique: step.technique, outcome })
    }

    pub fn of(topic: Topic) -> Option<&'static Self> {
        let is_about_it = |lesson: &&Self| lesson.topic() == topic && lesson.reading.is_none();
        let special = Self::all().filter(|lesson| topic.outcome.is_some() && lesson.id.is_some()).find(is_about_it);
        special.or_else(|| Self::find(topic.technique.id()).ok())
    }

    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(self.technique.id())
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.technique.name())
    }

    pub const fn topic(&self) -> Topic {
        Topic { technique: self.technique, outcome: self.outcome }
    }

    /// What the pattern removes or places, in a sentence or two.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The drill that the lesson ends in. The seed comes from [`Progress::next_seed`](super::Progress::next_seed).
    pub fn drill(&self, seed: u64) -> Plan {
        let kind = self.drill.unwrap_or(Kind::Finish);
        let layout = generate::home_layout(self.technique);
        Plan { topic: self.topic(), kind, length: Length::Short, layout, is_mixed: false, seed }
    }

    /// What it is, why it works, the example, how to spot it, a near miss, and the rule to take to the drill.
    pub fn pages(&self, notation: Notation, cancel: &Cancel) -> Result<Vec<Page>, LessonError> {
        let Material { position, step, teaching: [what, why, spot], near_miss } = self.material(notation, cancel)?;
        let board = position.board();
        let walk = explain::walk(board, &step, WalkOptions { notation, is_reversed: false });
        let scene = walk.last_scene().clone();
        let sections = [
            ("What it is".to_owned(), board, what),
            ("Why it works".to_owned(), board, why),
            (format!("Example: {}", walk.title), board, walk.frames),
            ("How to spot it".to_owned(), board, spot),
            ("A near miss".to_owned(), &near_miss.board, near_miss.frames),
            ("To remember".to_owned(), board, vec![Frame { text: self.rule.clone(), scene, ..Frame::default() }]),
        ];
        let mut pages = Vec::new();
        for (heading, board, frames) in sections {
            let first = pages.len();
            pages.extend(frames.into_iter().map(|frame| Page {
                heading: heading.clone(),
                board: board.clone(),
                frame: Frame { skip_to: frame.skip_to.map(|index| first + index), ..frame },
            }));
        }
        Ok(pages)
    }

    /// Takes the simplest banked position that has every figure and a near miss.
    fn material(&self, notation: Notation, cancel: &Cancel) -> Result<Material, LessonError> {
        let examples = generate::examples(self.topic(), cancel).map(|exercise| {
            exercise.map(|Exercise { position, step }| {
                Some(Exercise { step: self.told(position.board(), step)?, position })
            })
        });
        let mut examples = examples.filter_map(Result::transpose);
        let compared = if self.technique <= Technique::Aic { EXAMPLES_COMPARED } else { 0 };
        let mut first: Vec<Exercise> = examples.by_ref().take(compared).collect::<Result<_, _>>()?;
        first.sort_by_cached_key(|exercise| (exercise.step.size(), strong_links_used_as_weak(exercise)));
        for exercise in first.into_iter().map(Ok).chain(examples).skip(self.skip) {
            let Exercise { position, step } = exercise?;
            let draw = |passages: &[Passage]| -> Option<Vec<Frame>> {
                passages.iter().map(|(figure, text)| figure.frame(text, position.board(), &step, notation)).collect()
            };
            if let [Some(what), Some(why), Some(spot)] = [&self.what, &self.why, &self.spot].map(|part| draw(part))
                && let Some(near_miss) =
                    NearMiss::find(&position, &step, notation, cancel).map_err(GenerateError::from)?
            {
                return Ok(Material { position, step, teaching: [what, why, spot], near_miss });
            }
        }
        Err(LessonError::NoExample(self.id().to_owned()))
    }

    fn told(&self, board: &Board, step: Step) -> Option<Step> {
        let Some(reading) = self.reading else { return Some(step) };
        explain::readings(board, &step).into_iter().find(|other| match reading {
            Reading::Loop => other.technique == Technique::XCycle,
            Reading::OpenChain => matches!(other.technique, Technique::XChain | Technique::XyChain),
            Reading::Wing => matches!(other.proof, Proof::Blossom(_)),
        })
    }
}

/// These are drawn solid, which hides the taking of turns that a lesson is there to show.
fn strong_links_used_as_weak(Exercise { position, step }: &Exercise) -> usize {
    let stops = step.chain().map(|chain| chain.stops(position.board())).unwrap_or_default();
    stops.iter().filter(|stop| !stop.on && stop.link == Some(Strength::Strong)).count()
}

#[cfg(test)]
mod tests;
