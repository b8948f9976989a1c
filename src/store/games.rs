//! The folder of saved games, one file for each.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use super::file::{JsonFile, StoreError, is_absent};
use super::record::{GameFields, GameRecord, History};
use crate::game::Game;

/// Where one game is saved. Clones are the same slot.
#[derive(Clone, Debug, Default)]
pub struct Slot(Arc<Mutex<Option<LastSave>>>);

/// A file, and the history that this copy of the program last saw in it.
#[derive(Debug)]
struct LastSave {
    file: JsonFile,
    history: History,
}

impl Slot {
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Deletes the game's file.
    pub fn delete(&self) -> Result<(), StoreError> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map_or(Ok(()), |last| last.file.delete())
    }
}

/// A game read from disk.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub game: Game,
    pub slot: Slot,
    pub saved_at: SystemTime,
}

/// The saved games.
#[derive(Clone, Debug)]
pub struct Games {
    folder: PathBuf,
}

impl Games {
    pub const fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The games, last played first. Each is read only when it is reached.
    pub fn recent(&self) -> impl Iterator<Item = Result<SavedGame, StoreError>> + use<> {
        let (mut files, failure) = match fs::read_dir(&self.folder) {
            Ok(entries) => (entries.flatten().filter_map(|entry| dated_save(entry.path())).collect(), None),
            Err(cause) if is_absent(&cause) => (Vec::new(), None),
            Err(cause) => (Vec::new(), Some(Err(StoreError::Io { path: self.folder.clone(), cause }))),
        };
        files.sort();
        failure.into_iter().chain(files.into_iter().rev().filter_map(|(saved_at, path)| {
            let file = JsonFile::new(path);
            Some(file.read().transpose()?.map(|GameRecord(game)| {
                let slot = Slot(Arc::new(Mutex::new(Some(LastSave { file, history: History::of(&game) }))));
                SavedGame { game, slot, saved_at }
            }))
        }))
    }

    /// A save that is named by the player. It is only read: a file that is no game stays where it is.
    pub fn open(path: &Path) -> anyhow::Result<Game> {
        JsonFile::new(path.to_owned()).inspect().map(|GameRecord(game)| game)
    }

    /// Writes the game. If another copy of the program has played on in its file, both games are kept.
    ///
    /// The old file is compared as text, so the time that this takes does not depend on the puzzle.
    pub fn save(&self, slot: &Slot, game: &Game) -> Result<(), StoreError> {
        let mut last_save = slot.0.lock().unwrap_or_else(PoisonError::into_inner);
        let history = History::of(game);
        let mut outcome = Ok(());
        if let Some(last_save) = &mut *last_save {
            let mut is_ours = false;
            let written = last_save.file.update(|old: Option<GameFields>| {
                is_ours = old.is_none_or(|old| old.history == last_save.history);
                is_ours.then(|| game.into())
            });
            match written {
                Ok(()) if is_ours => {
                    last_save.history = history;
                    return Ok(());
                }
                // Only the clock has run here, which is not worth a second game.
                Ok(()) if last_save.history == history => return Ok(()),
                Err(error @ StoreError::Io { .. }) => return Err(error),
                _ => outcome = written,
            }
        }
        let file = JsonFile::new(self.folder.join(fresh_name()));
        file.update(|_| Some(GameFields::from(game)))?;
        *last_save = Some(LastSave { file, history });
        outcome
    }
}

fn dated_save(path: PathBuf) -> Option<(SystemTime, PathBuf)> {
    let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
    (path.extension()? == "json").then_some((metadata.modified().ok()?, path))
}

fn fresh_name() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let time = chrono::Utc::now().format("%Y%m%d-%H%M%S%3f");
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    format!("{time}-{}-{count}.json", std::process::id())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;
    use crate::game::tests::{candidate, game};

    fn two_copies(folder: &tempfile::TempDir) -> (Games, [SavedGame; 2]) {
        let games = Games::new(folder.path().to_owned());
        games.save(&Slot::default(), &game()).unwrap();
        let copies = [(); 2].map(|()| games.recent().next().unwrap().unwrap());
        (games, copies)
    }

    fn lengths(games: &Games) -> Vec<usize> {
        let mut lengths: Vec<usize> = games.recent().map(|saved| saved.unwrap().game.history().1).collect();
        lengths.sort();
        lengths
    }

    #[test]
    fn two_copies_that_play_on_keep_a_game_each() {
        let folder = tempfile::tempdir().unwrap();
        let (games, mut copies) = two_copies(&folder);
        for (copy, placed) in [(0, "4r1c1"), (1, "2r1c1"), (0, "5r1c3"), (1, "6r1c1"), (1, "7r1c1")] {
            copies[copy].game.play(Move::Place(candidate(placed)));
            games.save(&copies[copy].slot, &copies[copy].game).unwrap();
        }
        assert_eq!(lengths(&games), [2, 3]);
    }

    #[test]
    fn saving_does_not_solve_the_puzzle_in_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let (games, [mut player, _]) = two_copies(&folder);
        let path = fs::read_dir(folder.path()).unwrap().find_map(|entry| dated_save(entry.unwrap().path())).unwrap().1;
        // A save that checked these clashing givens would call the file damaged.
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("\".9..1", "\"99..1")).unwrap();
        player.game.play(Move::Place(candidate("4r1c1")));
        games.save(&player.slot, &player.game).unwrap();
        assert_eq!(lengths(&games), [1]);
        player.slot.delete().unwrap();
        assert!(lengths(&games).is_empty());
    }

    #[test]
    fn a_copy_that_only_looked_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (games, [mut player, onlooker]) = two_copies(&folder);
        player.game.play(Move::Place(candidate("4r1c1")));
        games.save(&player.slot, &player.game).unwrap();
        games.save(&onlooker.slot, &onlooker.game).unwrap();
        assert_eq!(lengths(&games), [1]);
    }
}
