//! The trainer: key, action, update, draw.

mod app;
mod ask;
mod board;
mod copy;
mod help;
mod look;
mod menu;
mod open;
mod own_positions;
mod parts;
mod picture;
mod play;
mod practice;
mod review;
mod run;
mod settings;
mod stage;
mod start;
mod terminal;
mod terms;
#[cfg(test)]
mod tests;

pub use picture::page;
pub use practice::{DrillRequest, Subject};
pub use run::run;
pub use start::Start;
