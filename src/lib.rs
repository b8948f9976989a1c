//! A Sudoku hint trainer for the terminal.

mod grid;

mod brute;
mod position;

mod format;

mod step;

mod explain;

mod game;

mod config;

mod store;

mod tui;

mod cli;

pub use cli::run;
