//! The flags that every command takes.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::thread;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::config::{Choice, Config, Paths};
use crate::format::Defaults;
use crate::grid::{Notation, Pieces, Variant};
use crate::practice::Lesson;
use crate::step::Technique;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Shared options")]
pub struct Options {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,

    /// classic, diagonal or windoku, or several joined by commas; for input that does not state its own
    #[arg(long, global = true, value_name = "NAMES")]
    pub variant: Option<Variant>,

    /// A jigsaw's 81 region labels, in place of the boxes; for input that does not state its own
    #[arg(long, global = true, value_name = "MAP")]
    pub regions: Option<Pieces>,

    /// How to write cells and chains, in place of the setting: eureka has r4c3, arrows has D3
    #[arg(long, global = true, value_name = "NAME", value_parser = one_of(&Notation::ALL, Choice::name))]
    pub notation: Option<Notation>,

    /// Threads for a batch; results keep their order [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Options {
    pub fn defaults(&self) -> Defaults {
        Defaults { variant: self.variant.unwrap_or_default(), jigsaw: self.regions }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }

    /// The settings in force. A user without a home folder has the defaults.
    pub fn config(&self) -> Result<Config> {
        let mut config = Paths::find().map_or_else(|_| Ok(Config::default()), |paths| Config::load(&paths))?;
        config.notation = self.notation.unwrap_or(config.notation);
        Ok(config)
    }
}

/// Parses one of a few values by its name, so that help and shell completions list them.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |chosen| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&chosen)).ok_or("not a possible value")
    })
}

/// Parses a technique's id. A wrong one gets a suggestion and not the whole list, which completions still offer.
#[derive(Clone)]
pub struct TechniqueId;

impl TypedValueParser for TechniqueId {
    type Value = Technique;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        id: &OsStr,
    ) -> Result<Technique, clap::Error> {
        str::parse::<Technique>.parse_ref(command, flag, id)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Technique::ALL.iter().map(|technique| PossibleValue::new(technique.id()))))
    }
}

/// Parses a lesson's id, in the same way.
#[derive(Clone)]
pub struct LessonId;

impl TypedValueParser for LessonId {
    type Value = &'static Lesson;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        id: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        Lesson::find.parse_ref(command, flag, id)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Lesson::all().map(|lesson| PossibleValue::new(lesson.id()))))
    }
}
