//! `niceloop techniques`

use anyhow::Result;
use serde_json::json;

use crate::cli::options::Options;
use crate::cli::output::{Status, json_line, print};
use crate::solve::Level;
use crate::step::Technique;

const EXAMPLES: &str = "\
Examples:
  niceloop techniques
  niceloop techniques --json";

/// List the techniques, in the order in which a hint tries them
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Techniques {}

impl Techniques {
    pub fn run(self, options: &Options) -> Result<Status> {
        let ladder = options.config()?.ladder();
        let row = |[id, name, family, level, state]: [&str; 5]| {
            format!("{}\n", format!("{id:21}{name:21}{family:23}{level:9}{state}").trim_end())
        };
        let mut text = if options.json { String::new() } else { row(["ID", "NAME", "FAMILY", "LEVEL", ""]) };
        let turned_off = Technique::ALL.iter().filter(|technique| !ladder.contains(technique));
        for &technique in ladder.iter().chain(turned_off) {
            let id = technique.id();
            let name = technique.name();
            let family = technique.family().name();
            let level = Level::of(technique);
            let is_on = ladder.contains(&technique);
            text += &if options.json {
                let assumes_unique = technique.assumes_unique();
                json_line(&json!({
                    "id": id, "name": name, "family": family, "level": level,
                    "assumes_unique": assumes_unique, "enabled": is_on,
                }))?
            } else {
                row([id, name, family, level.name(), if is_on { "" } else { "off" }])
            };
        }
        print(text).map(|()| Status::Done)
    }
}
