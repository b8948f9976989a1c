//! The commands that print, timed from outside, start-up included.

use anyhow::Result;
use niceloop::{Level, Technique};

use crate::program::Program;
use crate::sample::Sample;

const REPEATS: usize = 9;

pub fn measure(program: &Program, puzzles: &str) -> Result<()> {
    let (mut one, mut two, mut tenfold) = (Sample::default(), Sample::default(), Sample::default());
    let rate = |jobs: &str, input: &str| program.output(&["rate", "-", "--jobs", jobs], input);
    // In turns, so that a slow spell of the machine weighs on both.
    for _ in 0..REPEATS {
        one.time(|| rate("1", puzzles))?;
        two.time(|| rate("2", puzzles))?;
    }
    tenfold.time(|| rate("2", &puzzles.repeat(10)))?;
    let [one, two, tenfold] = [one, two, tenfold].map(|times| times.percentile(50));
    println!("rate, one thread: {one:.0} ms, or {:.3} ms a puzzle", one / puzzles.lines().count() as f64);
    println!("rate, two threads: {:.2} times as fast", one / two);
    println!("rate, ten times the puzzles: {:.1} times as long", tenfold / two);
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
