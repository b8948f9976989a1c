//! Everything that can wake the trainer, in one queue, so that it can sleep until there is something to do.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::Event;

use super::reply::Reply;

/// A reason to wake.
#[derive(Debug, PartialEq, Eq)]
pub enum Message {
    Input(Event),
    Reply(Reply),
    Resized,
    /// Time has passed, or work on another thread is done.
    Wake,
    /// The program was stopped, and has been continued.
    Continued,
    /// A signal asks the program to end, or the terminal has closed.
    End,
}

/// The queue, fed by a thread for the terminal and one for signals.
pub struct Events {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Events {
    /// Catches signals from now on. Call it before the terminal is changed.
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    /// Starts reading keys. Call it once the terminal is in raw mode.
    #[cfg(unix)]
    pub fn listen(&self) -> io::Result<()> {
        super::input::forward(self.sender.clone())
    }

    /// Starts reading keys. Call it once the terminal is in raw mode.
    #[cfg(not(unix))]
    pub fn listen(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let forward = move || {
            while let Ok(event) = crossterm::event::read() {
                let message = if matches!(event, Event::Resize(..)) { Message::Resized } else { Message::Input(event) };
                if sender.send(message).is_err() {
                    return;
                }
            }
            let _ = sender.send(Message::End);
        };
        thread::Builder::new().spawn(forward).map(drop)
    }

    /// A function that ends the wait in [`next`](Self::next), from any thread.
    pub fn waker(&self) -> Arc<dyn Fn() + Send + Sync> {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Message::Wake)))
    }

    pub fn next(&self, longest: Duration) -> Message {
        match self.receiver.recv_timeout(longest) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Message::Wake,
            Err(RecvTimeoutError::Disconnected) => Message::End,
        }
    }

    /// The messages that are already waiting.
    pub fn waiting(&self) -> impl Iterator<Item = Message> {
        self.receiver.try_iter()
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};

    // Caught, SIGXFSZ turns a write past the file size limit into an error that can be reported.
    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH, SIGXFSZ])?;
    let forward = move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let _ = sender.send(match signal {
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                _ => Message::End,
            });
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}
