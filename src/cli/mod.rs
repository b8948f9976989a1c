//! The command line.

use std::process::ExitCode;

/// Runs the `niceloop` program on the arguments of this process.
pub fn run() -> ExitCode {
    ExitCode::SUCCESS
}
