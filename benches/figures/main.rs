//! Measures the figures of docs/performance.md.
//!
//! `cargo bench` makes its own puzzles. `cargo bench -- FILE` takes them from a file, one a line.
//! With `--hints` it measures the plain hints alone, and with `--short` the useful hints and short solutions.
//! With `--trainer` it measures the screen alone.

mod batches;
mod hints;
mod pictures;
mod program;
mod sample;
mod short;
mod terminal;
mod trainer;

use anyhow::{Context, Result};

use program::Program;

fn main() -> Result<()> {
    let program = Program::new()?;
    if std::env::args().any(|argument| argument == "--pictures") {
        return pictures::measure(&program);
    }
    let puzzles = match std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(file) => std::fs::read_to_string(&file).with_context(|| format!("cannot read {file}"))?,
        None => own_puzzles(&program)?,
    };
    println!("{} puzzles", puzzles.lines().count());
    if std::env::args().any(|argument| argument == "--short") {
        return short::measure(&puzzles);
    }
    if std::env::args().any(|argument| argument == "--trainer") {
        return trainer::measure(&program, &puzzles);
    }
    hints::measure(&puzzles)?;
    if std::env::args().any(|argument| argument == "--hints") {
        return Ok(());
    }
    short::measure(&puzzles)?;
    batches::measure(&program, &puzzles)?;
    batches::measure_generating(&program)?;
    pictures::measure(&program)?;
    trainer::measure(&program, &puzzles)
}

/// The same number of each level.
fn own_puzzles(program: &Program) -> Result<String> {
    let levels = niceloop::Level::ALL.iter();
    levels
        .map(|level| program.output(&["generate", "--level", level.name(), "--count", "100", "--seed", "1"], ""))
        .collect()
}
