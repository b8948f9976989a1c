//! INPUT: a file, standard input, or the puzzle itself.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::format::{self, Defaults, Entry, Problem, ReadError, printable};
use crate::grid::Notation;
use crate::photo::Reading;

#[derive(Debug, clap::Args)]
pub struct Input {
    /// A file or a picture, - for standard input, or the puzzle's own text or link. It may hold many positions
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub source: OsString,

    /// Ignore the input's pencil marks, and use every candidate that its digits allow
    #[arg(long)]
    pub fill_marks: bool,
}

/// A warning about the cells of a picture that may have been misread.
pub fn doubts(reading: &Reading, notation: Notation) -> Option<String> {
    let cells: Vec<String> = reading.unsure.iter().map(|cell| notation.cell(cell)).collect();
    (!cells.is_empty())
        .then(|| format!("compare these cells with the picture, as they were hard to read: {}", cells.join(", ")))
}

impl Input {
    pub fn entries(
        &self,
        defaults: &Defaults,
    ) -> Result<impl Iterator<Item = Result<Entry, ReadError>> + Send + use<>> {
        let fill_marks = self.fill_marks;
        let fill = move |entry: Entry| match fill_marks {
            true => Entry { board: entry.board.with_all_candidates(), has_partial_marks: false, ..entry },
            false => entry,
        };
        Ok(format::read(self.open(defaults)?, defaults).map(move |entry| entry.map(fill)))
    }

    fn open(&self, defaults: &Defaults) -> Result<Box<dyn Read + Send>> {
        if self.source == "-" {
            return Ok(Box::new(io::stdin()));
        }
        let text = self.source.to_string_lossy().into_owned();
        let name = printable(&text);
        if self.path().is_dir() {
            bail!("{name} is a folder, not a file of puzzles");
        }
        let unopened = match File::open(self.path()) {
            Ok(file) => return Ok(Box::new(file)),
            Err(error) => error,
        };
        let first = format::read(text.as_bytes(), defaults).next();
        let is_no_puzzle = matches!(first, Some(Err(ReadError { problem: Problem::NoPuzzle, .. })));
        if self.path().exists() || (is_no_puzzle && unopened.kind() == io::ErrorKind::PermissionDenied) {
            return Err(unopened).with_context(|| format!("cannot open {name}"));
        }
        if is_no_puzzle && !text.contains('\n') {
            bail!("there is no file {name:?}, and as text {}", Problem::NoPuzzle);
        }
        Ok(Box::new(Cursor::new(text)))
    }

    fn path(&self) -> &Path {
        Path::new(&self.source)
    }

    /// Whether this is one line typed as an argument, where a line number would say nothing.
    pub fn is_one_line(&self) -> bool {
        self.source != "-" && !self.source.as_encoded_bytes().contains(&b'\n') && !self.path().exists()
    }

    /// How many lines there are, if this is an ordinary file, which can be read twice.
    pub fn line_count(&self) -> Option<u64> {
        let file = (self.source != "-" && self.path().is_file()).then(|| File::open(self.path()))?;
        let mut file = BufReader::new(file.ok()?);
        let mut count = 0;
        while file.skip_until(b'\n').ok()? > 0 {
            count += 1;
        }
        Some(count)
    }
}
