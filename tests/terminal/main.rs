//! The real binary, driven through a pseudo-terminal.
#![cfg(unix)]

mod asking;
mod harness;
mod pictures;
mod playing;
mod practice;
mod restoring;
mod saving;
