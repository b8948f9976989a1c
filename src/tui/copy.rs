//! Getting text out: to the clipboard, onto the screen, or into a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::app::{Canvas, Input, Keys, Screen, Services, Transition};
use super::parts::{Tabs, fold};
use crate::config::{Action, Context};
use crate::format::{self, Format};
use crate::grid::Board;

/// One way of writing something out.
#[derive(Clone, Debug)]
pub struct Export {
    pub text: String,
    /// What it is, in a few words.
    pub about: &'static str,
    /// For a file, without the dot.
    pub extension: &'static str,
}

/// Shows the text as well as copying it, because a terminal never says whether a copy worked.
pub struct CopyMenu {
    title: &'static str,
    exports: Tabs<Export>,
}

impl CopyMenu {
    /// Each export comes with a short name.
    pub fn new(title: &'static str, exports: impl IntoIterator<Item = (Export, String)>) -> Self {
        Self { title, exports: Tabs::new(exports) }
    }

    pub fn position(board: &Board) -> Self {
        let export = |format: Format| Export {
            text: format::write(board, format),
            about: format.label(),
            extension: if format == Format::Sdk { "sdk" } else { "txt" },
        };
        Self::new("Copy the position", Format::ALL.iter().map(|&format| (export(format), format.name().to_owned())))
    }
}

impl Screen for CopyMenu {
    fn keys(&self) -> Keys {
        let keys = Keys::new(Context::List).offer_all(Tabs::<Export>::ACTIONS, "format");
        keys.offer(Action::Confirm, "copy").offer(Action::SaveFile, "save as a file").offer(Action::Close, "back")
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        self.exports.update(&input);
        match (input, self.exports.chosen()) {
            (Input::Action(Action::Close), _) => return Transition::Pop,
            (Input::Action(Action::Confirm), Some(export)) => {
                services.copy(export.text.clone());
                services.say(format!(
                    "Sent to the clipboard. If your terminal ignores that, hold Shift and select the text, or press {}.",
                    services.key(Action::SaveFile)
                ));
            }
            (Input::Action(Action::SaveFile), Some(export)) => match save(export, &services.folder.join("exports")) {
                Ok(path) => services.say(format!("Saved as {}", path.display())),
                Err(error) => services.warn(format!("The file could not be written: {error}.")),
            },
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.wide_page(self.title, self.exports.chosen().map_or("", |export| export.about));
        let body = self.exports.draw(canvas, body);
        let pieces = fold(self.exports.chosen().map_or("", |export| &export.text), body.width);
        for (row, piece) in body.rows().zip(pieces) {
            canvas.write(row, &piece, canvas.look.text);
        }
    }
}

/// Writes a new file, never over an old one.
fn save(export: &Export, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0_u32;
    loop {
        number += 1;
        let path = folder.join(format!("niceloop-{number}.{}", export.extension));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return writeln!(file?, "{}", export.text.trim_end()).map(|()| path),
        }
    }
}
