//! The player's progress. Each piece of news is added to what the file holds then, so two copies lose nothing.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{JsonFile, StoreError, Stored};
use crate::practice::{Attempt, Lesson, Progress};
use crate::step::Technique;

const FILE_NAME: &str = "progress.json";
/// How long a screen waits for the file, before it makes do with what it knows.
const PATIENCE: Duration = Duration::from_millis(500);
/// How long leaving waits for a disk that does not answer.
const LAST_WAIT: Duration = Duration::from_secs(5);

impl Stored for Progress {
    const VERSION: u32 = Self::VERSION;
}

/// Something that counts towards progress.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// A drill was set.
    Served(Technique),
    Attempted(Attempt, DateTime<Utc>),
    /// A lesson was read to its end.
    Read(&'static Lesson),
    /// A hint was taken in a game.
    Hinted(Technique),
}

impl News {
    fn add_to(self, progress: &mut Progress) {
        match self {
            Self::Served(technique) => progress.record_served(technique),
            Self::Attempted(attempt, at) => progress.record(&attempt, at),
            Self::Read(lesson) => progress.record_lesson(lesson),
            Self::Hinted(technique) => progress.record_game_hint(technique),
        }
    }
}

enum Request {
    Add(News),
    /// Asks for the progress, once everything before has been written.
    Tell(Sender<Progress>),
}

/// Keeps the progress on a thread of its own, so that a key never waits for the disk.
pub struct Logbook {
    known: Progress,
    requests: Sender<Request>,
    failures: Receiver<StoreError>,
}

impl Logbook {
    /// The file is not touched until it is needed. `on_failure` is called, on another thread, for each failure.
    pub fn new(data_folder: &Path, on_failure: Arc<dyn Fn() + Send + Sync>) -> Self {
        let ((requests, inbox), (outbox, failures)) = (mpsc::channel(), mpsc::channel());
        let report = move |error| drop(outbox.send(error).map(|()| on_failure()));
        let file = JsonFile::new(data_folder.join(FILE_NAME));
        let report_start = report.clone();
        let mut clerk = Clerk { file, saved: Progress::default(), unsaved: Vec::new(), is_failing: false, report };
        if let Err(cause) = std::thread::Builder::new().spawn(move || inbox.iter().for_each(|each| clerk.serve(each))) {
            report_start(StoreError::Io { path: data_folder.to_owned(), cause });
        }
        Self { known: Progress::default(), requests, failures }
    }

    /// What the file holds, for a command that adds nothing.
    pub fn read(data_folder: &Path) -> Result<Progress, StoreError> {
        JsonFile::new(data_folder.join(FILE_NAME)).read().map(Option::unwrap_or_default)
    }

    pub fn add(&mut self, news: News) {
        news.add_to(&mut self.known);
        // If there is no thread to hear, that has been reported.
        let _ = self.requests.send(Request::Add(news));
    }

    /// With what other copies have added, and with what could not be written.
    pub fn progress(&mut self) -> &Progress {
        self.catch_up(PATIENCE);
        &self.known
    }

    /// Waits until everything is on disk.
    pub fn flush(&mut self) {
        if self.known != Progress::default() {
            self.catch_up(LAST_WAIT);
        }
    }

    /// What has gone wrong since the last call. A fault that lasts is reported once.
    pub fn failures(&self) -> Vec<StoreError> {
        self.failures.try_iter().collect()
    }

    fn catch_up(&mut self, longest: Duration) {
        let (sender, answer) = mpsc::channel();
        if let Some(progress) = self.requests.send(Request::Tell(sender)).ok().and(answer.recv_timeout(longest).ok()) {
            self.known = progress;
        }
    }
}

impl Drop for Logbook {
    fn drop(&mut self) {
        self.flush();
    }
}

struct Clerk<F> {
    file: JsonFile,
    /// What the file held when it was last read or written.
    saved: Progress,
    unsaved: Vec<News>,
    is_failing: bool,
    report: F,
}

impl<F: Fn(StoreError)> Clerk<F> {
    fn serve(&mut self, request: Request) {
        if let Request::Add(news) = request {
            self.unsaved.push(news);
        }
        let mut outcome = self.sync();
        if let Err(damage @ StoreError::Damaged { .. }) = outcome {
            (self.report)(damage);
            outcome = self.sync();
        }
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing).into_iter().for_each(&self.report);
        if let Request::Tell(asker) = request {
            let _ = asker.send(with_news(self.saved.clone(), &self.unsaved));
        }
    }

    /// A file that has gone starts again from what it last held.
    fn sync(&mut self) -> Result<(), StoreError> {
        if let Some(stored) = self.file.read()? {
            self.saved = stored;
        }
        if !self.unsaved.is_empty() {
            let mut written = Progress::default();
            self.file.update(|stored: Option<Progress>| {
                written = with_news(stored.unwrap_or_else(|| self.saved.clone()), &self.unsaved);
                Some(written.clone())
            })?;
            (self.saved, self.unsaved) = (written, Vec::new());
        }
        Ok(())
    }
}

fn with_news(mut progress: Progress, news: &[News]) -> Progress {
    news.iter().for_each(|news| news.add_to(&mut progress));
    progress
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const HINT: News = News::Hinted(Technique::XCycle);

    fn open(folder: &Path) -> Logbook {
        Logbook::new(folder, Arc::new(|| ()))
    }

    fn hints(logbook: &mut Logbook) -> u32 {
        logbook.catch_up(Duration::MAX);
        logbook.known.summary(&[], Utc::now()).techniques.iter().map(|standing| standing.game_hints).sum()
    }

    #[test]
    fn two_copies_add_to_one_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [open(folder.path()), open(folder.path())];
        (0..6).for_each(|turn| copies[turn % 2].add(HINT));
        drop(copies);
        assert_eq!(hints(&mut open(folder.path())), 6);
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_news_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE_NAME), "{\"version\": 1, \"tech").unwrap();
        let mut logbook = open(folder.path());
        logbook.add(HINT);
        assert_eq!(hints(&mut logbook), 1);
        assert!(matches!(&logbook.failures()[..], [StoreError::Damaged { kept_as, .. }] if kept_as.exists()));
        assert_eq!(Logbook::read(folder.path()).unwrap(), logbook.known);
    }

    #[test]
    fn a_newer_file_is_left_alone_and_reported_once() {
        let (folder, text) = (tempfile::tempdir().unwrap(), "{\"version\": 99}");
        fs::write(folder.path().join(FILE_NAME), text).unwrap();
        let mut logbook = open(folder.path());
        (0..2).for_each(|_| logbook.add(HINT));
        assert_eq!(hints(&mut logbook), 2);
        assert!(matches!(logbook.failures()[..], [StoreError::Newer { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join(FILE_NAME)).unwrap(), text);
    }

    #[test]
    fn news_waits_for_a_disk_that_cannot_be_written() {
        let folder = tempfile::tempdir().unwrap();
        let blocked = folder.path().join("data");
        fs::write(&blocked, "").unwrap();
        let mut logbook = open(&blocked);
        (0..2).for_each(|_| logbook.add(HINT));
        assert_eq!(hints(&mut logbook), 2);
        assert!(matches!(logbook.failures()[..], [StoreError::Io { .. }]));
        fs::remove_file(&blocked).unwrap();
        drop(logbook);
        assert_eq!(hints(&mut open(&blocked)), 2);
    }
}
