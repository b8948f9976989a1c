//! The trainer: key, action, update, draw.

mod board;
mod look;
mod stage;
