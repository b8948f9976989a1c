//! The flags that ask for a short solution.

use anyhow::Result;

use super::options::TechniqueId;
use crate::position::Position;
use crate::solve::{self, Cancel, Path, Plan};
use crate::step::{Step, Technique};

#[derive(Debug, clap::Args)]
pub struct ShortFlags {
    /// Follow a solution with few steps past the basics, and not the easiest step each time
    #[arg(long)]
    pub short: bool,

    /// With --short: use techniques up to this one [default: the hardest that the puzzle needs]
    #[arg(long, requires = "short", value_name = "ID", value_parser = TechniqueId, hide_possible_values = true)]
    up_to: Option<Technique>,
}

impl ShortFlags {
    pub fn next_step(&self, position: &Position, ladder: &[Technique]) -> Result<Option<Step>> {
        let cancel = Cancel::default();
        Ok(match self.short {
            true => Plan::default().next_step(position, ladder, self.up_to, &cancel)?,
            false => solve::next_step(position, ladder, &cancel)?,
        })
    }

    pub fn path(&self, position: &Position, ladder: &[Technique]) -> Result<Path> {
        let cancel = Cancel::default();
        Ok(match self.short {
            true => solve::short_path(position, ladder, self.up_to, &cancel)?,
            false => solve::path(position, ladder, &cancel)?,
        })
    }

    /// What to say of a path that stops short.
    pub fn dead_end(&self) -> String {
        let which = self.up_to.map_or_else(|| "that are on".to_owned(), |ceiling| format!("up to {ceiling}"));
        format!("The techniques {which} get no further than this:")
    }
}
