//! Settings, keys and paths.

mod action;
mod choice;
mod key;
mod keymap;
mod paths;
mod read;
mod settings;
mod tint;
mod write;

pub use action::{Action, Context};
pub use choice::{BoardStyle, Candidates, Choice, GlyphSet, Hints, LinkStyle, Mistakes, ThemeName};
pub use key::Key;
pub use keymap::Keymap;
pub use paths::Paths;
pub use settings::Config;
pub use tint::Tint;
pub use write::write_setting;

#[cfg(test)]
mod tests;
