//! Files that outlive the program: versioned, written atomically, and safe from a second copy.

mod draft;
mod file;
mod games;
mod progress;
mod record;
mod saver;

pub use draft::Drafts;
pub use file::{JsonFile, StoreError, Stored};
pub use games::{Games, SavedGame, Slot};
pub use progress::{ProgressEvent, ProgressStore};
pub use saver::Saver;
