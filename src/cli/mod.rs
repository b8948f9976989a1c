//! The command line. `command/` has one file for each command, and the other files are what they share.

mod batch;
mod command;
mod input;
mod options;
mod ordered;
mod output;
mod picture;
mod progress;
mod short;
mod step_json;
mod step_text;

use std::panic;
use std::process::ExitCode;

use clap::Parser;

use output::{ClosedPipe, Status, warn};

/// Runs the `niceloop` program on the arguments of this process.
pub fn run() -> ExitCode {
    panic::set_hook(Box::new(|fault| {
        let place = fault.location().map(ToString::to_string).unwrap_or_default();
        let cause = fault.payload_as_str().unwrap_or("no cause is known");
        warn(format_args!("internal error at {place}: {cause}. This is a bug; please report it with the puzzle."));
    }));
    let status = match panic::catch_unwind(|| command::Cli::parse().run()) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if error.is::<ClosedPipe>() => Status::Done,
        Ok(Err(error)) => {
            warn(format_args!("{error:#}"));
            Status::Refused
        }
        Err(_) => Status::Bug,
    };
    ExitCode::from(status as u8)
}
