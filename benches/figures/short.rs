//! The time to the first useful hint past the basics, and how much shorter a short solution is.

use anyhow::{Context, Result};
use niceloop::{Hint, Notation, Position, Technique};

use crate::sample::Sample;

fn is_basic(hint: &Hint) -> bool {
    hint.technique() <= Technique::HiddenQuad
}

/// Counts over the steps past the basics.
#[derive(Default)]
struct Totals {
    steps: usize,
    frames: usize,
    opening_nothing: usize,
}

impl Totals {
    fn add(&mut self, solution: &[Hint]) {
        for hint in solution.iter().filter(|hint| !is_basic(hint)) {
            self.steps += 1;
            self.frames += hint.walk(Notation::Eureka).len();
            self.opening_nothing += usize::from(hint.opens() == 0);
        }
    }
}

pub fn measure(puzzles: &str) -> Result<()> {
    let mut times = Sample::default();
    let mut plain = Totals::default();
    let mut short = Totals::default();
    for line in puzzles.lines() {
        let mut position: Position = line.parse()?;
        while let Some(hint) = position.hint().filter(is_basic) {
            position.apply(&hint)?;
        }
        if position.is_solved() {
            continue;
        }
        times.time(|| position.useful_hint().map(|hint| hint.walk(Notation::Eureka)));
        // Whole solutions with nested nets take seconds each.
        if position.rate().hardest != Some(Technique::NestedForcingNet) {
            plain.add(&position.solve());
            short.add(&position.short_solution(None).context("no short solution")?);
        }
    }
    println!("first useful hint with its walk: {times}");
    for (name, Totals { steps, frames, opening_nothing }) in [("plain", &plain), ("short", &short)] {
        println!(
            "{name} solutions: {steps} steps past the basics, {opening_nothing} that open no cell, {frames} frames"
        );
    }
    Ok(())
}
