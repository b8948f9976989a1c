//! Files that outlive the program: versioned, written atomically, and safe from a second copy.

mod draft;
mod file;
mod games;
mod logbook;
mod record;
mod saver;

pub use draft::Drafts;
pub use file::{JsonFile, StoreError, Stored};
pub use games::{Games, SavedGame, Slot};
pub use logbook::{Logbook, News};
pub use saver::Saver;
