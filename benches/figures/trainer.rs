//! The trainer in a pseudo-terminal of 120x40, timed until the screen shows the result.

use std::io::{Read, Write};

use anyhow::{Context, Result, ensure};
use niceloop::{Notation, Position, Technique};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::program::{BINARY, Program};
use crate::sample::Sample;

const SIZE: PtySize = PtySize { rows: 40, cols: 120, pixel_width: 0, pixel_height: 0 };

/// The supposition, twenty links and the conclusion.
const FRAMES_OF_A_LONG_CHAIN: usize = 22;

struct Trainer {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    screen: vt100::Parser,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Trainer {
    fn start(program: &Program, arguments: &[&str]) -> Result<Self> {
        let pair = native_pty_system().openpty(SIZE)?;
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.env("NICELOOP_HOME", program.home());
        command.env("COLORTERM", "truecolor");
        Ok(Self {
            child: pair.slave.spawn_command(command)?,
            keys: pair.master.take_writer()?,
            output: pair.master.try_clone_reader()?,
            screen: vt100::Parser::new(SIZE.rows.try_into()?, SIZE.cols.try_into()?, 0),
            _terminal: pair.master,
        })
    }

    fn press_until(&mut self, keys: &str, wanted: &str) -> Result<()> {
        self.keys.write_all(keys.as_bytes())?;
        let mut bytes = vec![0; 1 << 16];
        while !self.screen.screen().contents().contains(wanted) {
            let count = self.output.read(&mut bytes)?;
            ensure!(count > 0, "the trainer ended before it showed {wanted:?}");
            self.screen.process(&bytes[..count]);
        }
        Ok(())
    }

    /// Only Linux reports it this way.
    fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?)).ok()?;
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map(|amount| amount.trim().to_owned())
    }
}

impl Drop for Trainer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn measure(program: &Program, puzzles: &str) -> Result<()> {
    let mut starts = Sample::default();
    for _ in 0..20 {
        starts.time(|| {
            Trainer::start(program, &[]).and_then(|mut trainer| trainer.press_until("", "quit").map(|()| trainer))
        })?;
    }
    println!("start to first screen: {starts}");

    let (position, number, frames) = long_chain(puzzles).context("no puzzle holds a chain of twenty links")?;
    let mut trainer =
        Trainer::start(program, &["walk", &position.to_string(), "--technique", "aic", "--step", &number.to_string()])?;
    trainer.press_until("", &format!(" 1/{frames}"))?;
    let mut presses = Sample::default();
    for _ in 0..5 {
        let (forwards, back) =
            ((2..=frames).map(|frame| ("\x1b[C", frame)), (1..frames).rev().map(|frame| ("\x1b[D", frame)));
        for (key, frame) in forwards.chain(back) {
            presses.time(|| trainer.press_until(key, &format!(" {frame}/{frames}")))?;
        }
    }
    println!("key press to frame, in a chain's walk of {frames} frames: {presses}");
    trainer.press_until("\ra", "ALS-AIC")?;
    println!("peak memory, after that walk and the list of all steps: {}", trainer.peak_memory().unwrap_or_default());
    Ok(())
}

/// A position where the singles have run out, with the number of a long AIC there and its count of frames.
fn long_chain(puzzles: &str) -> Option<(Position, usize, usize)> {
    puzzles.lines().filter_map(|line| line.parse::<Position>().ok()).find_map(|mut position| {
        while let Some(hint) = position.hint().filter(|hint| hint.technique() < Technique::XWing) {
            position.apply(&hint).ok()?;
        }
        let lengths = position.steps(Technique::Aic).into_iter().map(|hint| hint.walk(Notation::Eureka).len());
        let (index, frames) = lengths.enumerate().find(|&(_, frames)| frames >= FRAMES_OF_A_LONG_CHAIN)?;
        Some((position, index + 1, frames))
    })
}
