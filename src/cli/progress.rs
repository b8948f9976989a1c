//! A progress bar for batches that take a while.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);

/// Shows nothing unless standard error is a terminal, nor for a run that is soon over.
pub struct Progress {
    /// When the run began, until the bar appears.
    began: Option<Instant>,
    bar: Option<ProgressBar>,
    done: u64,
    shares_terminal: bool,
}

impl Progress {
    pub fn new() -> Self {
        let began = io::stderr().is_terminal().then(Instant::now);
        Self { began, bar: None, done: 0, shares_terminal: io::stdout().is_terminal() }
    }

    /// Counts one more result, at a position on the way to a length that is worked out only if a bar is shown.
    pub fn advance(&mut self, position: u64, length: impl FnOnce() -> Option<u64>) {
        self.done += 1;
        if self.done > 1 && self.began.take_if(|began| began.elapsed() > DELAY).is_some() {
            let (bar, template) = match length().filter(|&length| length > position) {
                Some(length) => (ProgressBar::new(length), "[{bar:30}] {percent}%, {msg} done, about {eta} left"),
                None => (ProgressBar::no_length(), "{msg} done in {elapsed}"),
            };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear);
            self.bar = Some(bar.with_position(position));
        }
        if let Some(bar) = &self.bar {
            bar.set_message(self.done.to_string());
            bar.set_position(position);
        }
    }

    /// Takes the bar away while something is printed where it stands.
    pub fn around<T>(&self, uses_stderr: bool, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if uses_stderr || self.shares_terminal => bar.suspend(print),
            _ => print(),
        }
    }
}
