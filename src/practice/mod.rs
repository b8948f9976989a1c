//! Lessons, drills, and the record of a player's progress. Nothing here touches a terminal, a file or a clock.

mod drill;
mod lesson;
mod own;
mod pattern;
mod progress;

pub use crate::step::Moves;
pub use drill::{Attempt, Drill, Grade, Hint, Kind, Plan, Question, Reply, Verdict};
pub use lesson::{Lesson, Page};
pub use own::{OwnPosition, Trouble};
pub use progress::{Memory, Progress, Standing, Summary};
