//! The commands that print, timed from outside, start-up included.

use anyhow::Result;
use niceloop::{Level, Technique};

use crate::program::Program;
use crate::sample::Sample;

const REPEATS: usize = 3;

pub fn measure(program: &Program, puzzles: &str) -> Result<()> {
    let rate = |jobs: &str, input: &str, repeats: usize| -> Result<f64> {
        let mut times = Sample::default();
        for _ in 0..repeats {
            times.time(|| program.output(&["rate", "-", "--jobs", jobs], input))?;
        }
        Ok(times.percentile(50))
    };
    let (one, two) = (rate("1", puzzles, REPEATS)?, rate("2", puzzles, REPEATS)?);
    println!("rate, one thread: {one:.0} ms, or {:.3} ms a puzzle", one / puzzles.lines().count() as f64);
    println!("rate, two threads: {:.2} times as fast", one / two);
    println!("rate, ten times the puzzles: {:.1} times as long", rate("2", &puzzles.repeat(10), 1)? / two);
    Ok(())
}

pub fn measure_generating(program: &Program) -> Result<()> {
    let generate = |flag: &str, values: Vec<&str>, seeds: usize| -> Result<Sample> {
        let mut times = Sample::default();
        for (value, seed) in values.iter().flat_map(|value| (0..seeds).map(move |seed| (value, seed.to_string()))) {
            times.time(|| program.output(&["generate", flag, value, "--seed", &seed], ""))?;
        }
        Ok(times)
    };
    println!("a new puzzle: {}", generate("--level", Level::ALL.iter().map(|level| level.name()).collect(), 20)?);
    println!(
        "a new drill: {}",
        generate("--technique", Technique::ALL.iter().map(|technique| technique.id()).collect(), 3)?
    );
    Ok(())
}
