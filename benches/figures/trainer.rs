//! The trainer, timed from a key press to the last byte of its frame, with each kind of board.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use niceloop::{Notation, Position, Technique};

use crate::program::Program;
use crate::sample::Sample;
use crate::terminal::{CHARACTERS, KITTY, Kind, PICTURES, SILENT, Terminal};

/// A frame follows about two links.
const FRAMES_OF_A_LONG_CHAIN: usize = 15;
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const KEY_REPEAT: Duration = Duration::from_millis(30);
const SLOW_TERMINAL: Duration = Duration::from_millis(150);

/// A position where the singles have run out, and a long AIC there.
struct LongChain {
    position: Position,
    number: usize,
    frames: usize,
}

impl LongChain {
    fn find(puzzles: &str) -> Option<Self> {
        puzzles.lines().filter_map(|line| line.parse::<Position>().ok()).find_map(|mut position| {
            while let Some(hint) = position.hint().filter(|hint| hint.technique() < Technique::XWing) {
                position.apply(&hint).ok()?;
            }
            let lengths = position.steps(Technique::Aic).into_iter().map(|hint| hint.walk(Notation::Eureka).len());
            let (index, frames) = lengths.enumerate().find(|&(_, frames)| frames >= FRAMES_OF_A_LONG_CHAIN)?;
            Some(Self { position, number: index + 1, frames })
        })
    }

    fn open(&self, program: &Program, kind: Kind) -> Result<Terminal> {
        let arguments = ["walk", &self.position.to_string(), "--technique", "aic", "--step", &self.number.to_string()];
        Terminal::start(program, kind, &arguments)
    }

    fn corner(&self, frame: usize) -> String {
        format!(" {frame}/{}", self.frames)
    }
}

pub fn measure(program: &Program, puzzles: &str) -> Result<()> {
    for kind in [CHARACTERS, SILENT] {
        let mut starts = Sample::default();
        for _ in 0..20 {
            starts.time(|| {
                let mut terminal = Terminal::start(program, kind, &[])?;
                terminal.read_until("quit").map(|()| terminal)
            })?;
        }
        println!("start to first screen ({}): {starts}", kind.name);
    }
    let chain = LongChain::find(puzzles).context("no puzzle holds a long chain")?;
    println!("the walk of a chain, in {} frames:", chain.frames);
    for kind in [CHARACTERS].into_iter().chain(PICTURES) {
        measure_walk(program, &chain, kind)?;
    }
    measure_held_key(program, &chain)
}

fn measure_walk(program: &Program, chain: &LongChain, kind: Kind) -> Result<()> {
    let mut terminal = chain.open(program, kind)?;
    let first_bytes = terminal.read_frame()?;
    terminal.read_until(&chain.corner(1))?;
    let mut presses = Sample::default();
    let mut sizes = Vec::new();
    for _ in 0..5 {
        let forwards = (2..=chain.frames).map(|frame| (RIGHT, frame));
        let back = (1..chain.frames).rev().map(|frame| (LEFT, frame));
        for (key, frame) in forwards.chain(back) {
            sizes.push(presses.time(|| terminal.keyboard.press(key).and_then(|()| terminal.read_frame()))?);
            ensure!(terminal.shows(&chain.corner(frame)), "the frame that was timed is not frame {frame}");
        }
    }
    sizes.sort_unstable();
    let [first, median, largest] =
        [first_bytes, sizes[sizes.len() / 2], sizes[sizes.len() - 1]].map(|bytes| bytes.div_ceil(1000));
    println!("{}: key to last byte: {presses}", kind.name);
    println!("    a frame: the first {first} KB, then median {median} KB, largest {largest} KB");
    terminal.keyboard.press("\ra")?;
    terminal.read_until("ALS-AIC")?;
    println!(
        "    peak memory, after the list of all steps too: {}",
        terminal.peak_memory().as_deref().unwrap_or("unknown")
    );
    Ok(())
}

/// Right is held to the end of the walk, on a terminal that is much slower than the keys.
fn measure_held_key(program: &Program, chain: &LongChain) -> Result<()> {
    let mut terminal = chain.open(program, KITTY)?;
    terminal.read_until(&chain.corner(1))?;
    terminal.slowness = SLOW_TERMINAL;
    let keyboard = terminal.keyboard.clone();
    let presses = chain.frames - 1;
    let holding = std::thread::spawn(move || {
        for _ in 0..presses {
            std::thread::sleep(KEY_REPEAT);
            keyboard.press(RIGHT)?;
        }
        anyhow::Ok(Instant::now())
    });
    let mut frames = 0;
    while !terminal.shows(&chain.corner(chain.frames)) {
        terminal.read_frame()?;
        frames += 1;
    }
    let released = holding.join().map_err(|_| anyhow!("the keys could not be pressed"))??;
    println!(
        "a held key, at {SLOW_TERMINAL:?} a picture: {presses} presses gave {frames} frames, the last {:.0?} after the release",
        released.elapsed()
    );
    Ok(())
}
