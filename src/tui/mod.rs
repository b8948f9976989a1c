//! The trainer: key, action, update, draw.

mod board;
