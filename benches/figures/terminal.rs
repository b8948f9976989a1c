//! The program in a pseudo-terminal of 120x40, which answers as one kind of terminal or another.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::program::{BINARY, Program};

const SIZE: PtySize = PtySize { rows: 40, cols: 120, pixel_width: 0, pixel_height: 0 };
const ASK_ATTRIBUTES: &[u8] = b"\x1b[c";
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

/// What a terminal says to the probe.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    answers: &'static str,
}

pub const SILENT: Kind = Kind { name: "a terminal that never answers", answers: "" };
pub const CHARACTERS: Kind = Kind { name: "characters", answers: "\x1b[?62c" };
pub const KITTY: Kind = Kind { name: "kitty, 10x20", answers: "\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62c" };
pub const PICTURES: [Kind; 4] = [
    KITTY,
    Kind { name: "Sixel, 10x20", answers: "\x1b[6;20;10t\x1b[?62;4c" },
    Kind { name: "iTerm2, 10x20", answers: "\x1bP>|iTerm2\x1b\\\x1b[6;20;10t\x1b[?62c" },
    Kind { name: "kitty, 20x40", answers: "\x1b_Gi=31;OK\x1b\\\x1b[6;40;20t\x1b[?62c" },
];

/// Keys can be pressed from another thread.
#[derive(Clone)]
pub struct Keyboard(Arc<Mutex<Box<dyn Write + Send>>>);

impl Keyboard {
    pub fn press(&self, keys: &str) -> Result<()> {
        Ok(self.0.lock().unwrap_or_else(PoisonError::into_inner).write_all(keys.as_bytes())?)
    }
}

pub struct Terminal {
    pub keyboard: Keyboard,
    /// How long it takes over each picture before it answers.
    pub slowness: Duration,
    kind: Kind,
    child: Box<dyn Child + Send + Sync>,
    output: Box<dyn Read + Send>,
    /// Read, and not yet on the screen.
    unseen: Vec<u8>,
    screen: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn start(program: &Program, kind: Kind, arguments: &[&str]) -> Result<Self> {
        let pair = native_pty_system().openpty(SIZE)?;
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.env_clear();
        command.env("NICELOOP_HOME", program.home());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        Ok(Self {
            child: pair.slave.spawn_command(command)?,
            keyboard: Keyboard(Arc::new(Mutex::new(pair.master.take_writer()?))),
            slowness: Duration::ZERO,
            kind,
            output: pair.master.try_clone_reader()?,
            unseen: Vec::new(),
            screen: vt100::Parser::new(SIZE.rows.try_into()?, SIZE.cols.try_into()?, 0),
            _master: pair.master,
        })
    }

    /// Reads to the last byte of a frame, and says how many bytes that was.
    pub fn read_frame(&mut self) -> Result<usize> {
        let before = self.unseen.len();
        let mut bytes = [0; 1 << 14];
        loop {
            let count = self.output.read(&mut bytes)?;
            ensure!(count > 0, "the trainer has ended");
            self.unseen.extend(&bytes[..count]);
            let before_question = self.unseen.strip_suffix(ASK_ATTRIBUTES);
            if before_question.is_some() {
                std::thread::sleep(self.slowness);
                self.keyboard.press(self.kind.answers)?;
            }
            if before_question.unwrap_or(&self.unseen).ends_with(END_OF_FRAME) {
                return Ok(self.unseen.len() - before);
            }
        }
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.screen.process(&std::mem::take(&mut self.unseen));
        self.screen.screen().contents().contains(text)
    }

    pub fn read_until(&mut self, text: &str) -> Result<()> {
        while !self.shows(text) {
            self.read_frame()?;
        }
        Ok(())
    }

    /// Only Linux reports it this way.
    pub fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?)).ok()?;
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map(|amount| amount.trim().to_owned())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
