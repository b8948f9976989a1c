//! The time to the next hint and its walk, at every position on every puzzle's path.

use anyhow::Result;
use niceloop::{Notation, Position};

use crate::sample::Sample;

pub fn measure(puzzles: &str) -> Result<()> {
    let (mut times, mut lengths, mut solved) = (Sample::default(), Vec::new(), 0);
    for line in puzzles.lines() {
        let mut position: Position = line.parse()?;
        while !position.is_solved()
            && let Some((frames, hint)) =
                times.time(|| position.hint().map(|hint| (hint.walk(Notation::Eureka).len(), hint)))
        {
            lengths.push(frames);
            position.apply(&hint)?;
        }
        solved += usize::from(position.is_solved());
    }
    lengths.sort_unstable();
    let (median, longest) = (lengths.get(lengths.len() / 2).unwrap_or(&0), lengths.last().unwrap_or(&0));
    println!("next hint with its walk: {times}");
    println!("solved: {solved}; frames in a walk: median {median}, longest {longest}");
    Ok(())
}
