//! The built program, with a scratch folder for its files.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_niceloop");

pub struct Program {
    home: TempDir,
}

impl Program {
    pub fn new() -> Result<Self> {
        Ok(Self { home: TempDir::new()? })
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn output(&self, arguments: &[&str], input: &str) -> Result<String> {
        let input_file = self.home().join("input");
        fs::write(&input_file, input)?;
        let done = Command::new(BINARY)
            .args(arguments)
            .env("NICELOOP_HOME", self.home())
            .stdin(File::open(input_file)?)
            .output()?;
        ensure!(done.status.success(), "{arguments:?} failed: {}", String::from_utf8_lossy(&done.stderr));
        Ok(String::from_utf8(done.stdout)?)
    }
}
