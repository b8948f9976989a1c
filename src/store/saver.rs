//! Saves games on a thread of their own, so that a key never waits for the disk.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Games, Slot, StoreError};
use crate::game::Game;

/// How long a move waits for the one before it to reach the disk. People are slower than disks, so it seldom does.
const SAVE_TIMEOUT: Duration = Duration::from_millis(250);
/// How long leaving waits for a disk that does not answer.
const EXIT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(Slot, Game)>,
    is_writing: bool,
    outcomes: Vec<Result<(), StoreError>>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    /// Signalled when the writing thread has emptied the queue.
    is_idle: Condvar,
}

/// Writes games in the order given, skipping a state that a later one has overtaken.
pub struct Saver {
    games: Games,
    shared: Arc<Shared>,
    on_done: Arc<dyn Fn() + Send + Sync>,
}

impl Saver {
    /// `on_done` is called, on another thread, when there are [`outcomes`](Self::outcomes).
    pub fn new(games: Games, on_done: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { games, shared: Arc::default(), on_done }
    }

    pub const fn games(&self) -> &Games {
        &self.games
    }

    /// Starts a save once the last is done, so that a kill loses only this one. A stalled disk is not waited for twice.
    pub fn save(&self, slot: &Slot, game: &Game) {
        let is_stalled = !lock(&self.shared.queue).waiting.is_empty();
        let mut queue = self.wait(if is_stalled { Duration::ZERO } else { SAVE_TIMEOUT });
        if queue.is_writing {
            queue.waiting.retain(|(other, _)| !other.is(slot));
            queue.waiting.push_back((slot.clone(), game.clone()));
            return;
        }
        let games = self.games.clone();
        let shared = self.shared.clone();
        let on_done = self.on_done.clone();
        let mut next = Some((slot.clone(), game.clone()));
        let started = std::thread::Builder::new().spawn(move || {
            while let Some((slot, game)) = next {
                let outcome = games.save(&slot, &game);
                let mut queue = lock(&shared.queue);
                queue.outcomes.push(outcome);
                next = queue.waiting.pop_front();
                queue.is_writing = next.is_some();
            }
            shared.is_idle.notify_all();
            on_done();
        });
        match started {
            Ok(_) => queue.is_writing = true,
            Err(_) => queue.outcomes.push(self.games.save(slot, game)),
        }
    }

    /// Waits until everything is on disk.
    pub fn flush(&self) {
        drop(self.wait(EXIT_TIMEOUT));
    }

    /// How the saves since the last call went, oldest first.
    pub fn outcomes(&self) -> Vec<Result<(), StoreError>> {
        std::mem::take(&mut lock(&self.shared.queue).outcomes)
    }

    fn wait(&self, longest: Duration) -> MutexGuard<'_, Queue> {
        let waited =
            self.shared.is_idle.wait_timeout_while(lock(&self.shared.queue), longest, |queue| queue.is_writing);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
