//! A Sudoku hint trainer for the terminal.

mod grid;

mod brute;
mod position;

mod format;

mod step;

mod analysis;
mod technique;

mod solve;

mod generate;

mod explain;

mod inquiry;

mod game;

mod config;

mod store;

mod tui;

mod cli;

pub use cli::run;
