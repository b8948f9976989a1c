//! `niceloop show`

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use serde::Serialize;

use crate::cli::batch::{Batch, Reply, Spacing};
use crate::cli::input::Input;
use crate::cli::options::{Options, one_of};
use crate::cli::output::Status;
use crate::cli::picture::picture;
use crate::format::{self, Annotations, Format, Record, layout_flags};
use crate::grid::{Board, Notation};
use crate::photo::Reading;
use crate::position::Position;
use crate::suspects::diagnosis;

const EXAMPLES: &str = "\
Examples:
  niceloop show puzzle.sdk
  niceloop show puzzle.sdk --to forum        A pencil-mark grid to post
  niceloop show screenshot.png --to hodoku   The position in a picture
  niceloop show games.opensudoku --to line   One puzzle a line";

/// Print a position, or convert it to another format
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    #[command(flatten)]
    input: Input,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,
}

#[derive(Serialize)]
struct ShowJson<'a> {
    #[serde(flatten)]
    position: Record,
    /// The position in the format that `--to` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(flatten)]
    seen: Option<SeenJson>,
}

/// What only a picture has.
#[derive(Serialize)]
struct SeenJson {
    marks: Vec<String>,
    unsure: Vec<String>,
}

impl SeenJson {
    fn new(reading: &Reading) -> Self {
        Self {
            marks: reading.marks.iter().map(ToString::to_string).collect(),
            unsure: reading.unsure.iter().map(|cell| cell.to_string()).collect(),
        }
    }
}

impl Show {
    pub fn run(self, options: &Options) -> Result<Status> {
        let notation = options.config()?.notation;
        let spacing = match self.to {
            None => Spacing::Sections,
            Some(Format::Forum | Format::Sdk) => Spacing::Paragraphs,
            Some(_) => Spacing::Lines,
        };
        let has_warned = AtomicBool::new(false);
        Batch { input: &self.input, options, notation, spacing }.readings(|board, reading| {
            let error = Position::new(board.clone()).err().map(|unusable| diagnosis(&board, &unusable, notation));
            let mut reply = if options.json {
                let text = self.to.map(|format| format::write(&board, format));
                Reply::json(&ShowJson {
                    position: Record::new(&board),
                    text,
                    error: error.as_deref(),
                    seen: reading.map(SeenJson::new),
                })?
            } else {
                Reply::text(self.text(&board, notation))
            };
            if let Some(error) = error {
                reply.remarks.push(error);
                reply.status = Status::Unusable;
            }
            if self.to.is_some_and(|format| !format.can_state(board.layout()))
                && !has_warned.swap(true, Ordering::Relaxed)
            {
                let flags = layout_flags(board.layout()).replace(" # ", "");
                reply.remarks.push(format!("this format cannot state the layout, which is {flags}"));
            }
            Ok(reply)
        })
    }

    fn text(&self, board: &Board, notation: Notation) -> String {
        match self.to {
            Some(Format::Sdk) => format::write(board, Format::Sdk) + "\r\n",
            Some(format) => format::write(board, format) + "\n",
            None => picture(board, (!board.removed().is_empty()).then(Annotations::default).as_ref(), notation),
        }
    }
}
