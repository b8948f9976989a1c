//! The real terminal: taking it over, reading it, and always giving it back.

mod events;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

pub use events::{Events, Message};

/// A frame is written in one piece, so that it does not tear.
const FRAME_BYTES: usize = 1 << 16;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

type Output = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub struct Terminal {
    /// Never dropped: ratatui would print, and so panic, if the terminal has closed by then.
    output: std::mem::ManuallyDrop<Output>,
    has_mouse: bool,
}

impl Terminal {
    /// Fails, saying what to use instead, if the output is not a terminal.
    pub fn check() -> anyhow::Result<()> {
        anyhow::ensure!(
            io::stdout().is_terminal(),
            "the trainer needs a terminal; these commands print instead: hint, steps, solve, rate, show and generate \
             (see `niceloop --help`)"
        );
        Ok(())
    }

    pub fn open(has_mouse: bool) -> io::Result<Self> {
        restore_on_panic();
        let opened = take(has_mouse).and_then(|()| {
            let writer = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
            Output::new(CrosstermBackend::new(writer))
        });
        Ok(Self { output: std::mem::ManuallyDrop::new(opened.inspect_err(|_| restore())?), has_mouse })
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.output.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Asks the terminal to put text on the clipboard. No answer comes back.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Hands the terminal back to the shell, and returns when the program is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.retake()
    }

    /// Sets the terminal up again after another program has had it, and forgets what was on it.
    pub fn retake(&mut self) -> io::Result<()> {
        restore();
        take(self.has_mouse)?;
        // `Terminal::clear` would ask where the cursor is, and wait for an answer.
        self.output.swap_buffers();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take(has_mouse: bool) -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    // An old console lacks these two, and the trainer works without them.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    if has_mouse {
        let _ = execute!(io::stdout(), EnableMouseCapture);
        // Reports of mere mouse movement would wake the program for nothing.
        #[cfg(unix)]
        io::stdout().write_all(b"\x1b[?1003l\x1b[?1002h")?;
    }
    io::stdout().flush()
}

/// The one way back, for quitting, signals and panics. Errors are ignored, as the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic while drawing is printed on the restored terminal. One in a job is reported by the job.
fn restore_on_panic() {
    let print = std::panic::take_hook();
    let drawing_thread = std::thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == drawing_thread {
            restore();
        }
        if !IS_TAKEN.load(Ordering::SeqCst) {
            print(panic);
        }
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use super::*;

    const IS_INNER: &str = "NICELOOP_TEST_PANIC";

    /// The test runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_is_printed_on_a_restored_terminal() {
        if std::env::var_os(IS_INNER).is_some() {
            let _terminal = Terminal::open(true).unwrap();
            panic!("on purpose");
        }
        let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_printed_on_a_restored_terminal", "--nocapture"]);
        command.env(IS_INNER, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&output);
        let (before, _) = output.split_once("on purpose").unwrap();
        for undoing in ["\x1b[?1049l", "\x1b[?2004l", "\x1b[?1000l", "\x1b[?25h"] {
            assert!(before.contains(undoing), "{output:?}");
        }
    }
}
