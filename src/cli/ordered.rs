//! Works on a stream with several threads, and hands the results on in order and in bounded memory.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::{Context, Result};
use rayon::iter::{ParallelBridge, ParallelIterator};

/// Bytes of results that may wait behind a slow item before the other threads pause.
const BACKLOG: usize = 16 << 20;

/// A result that knows about how much memory it holds.
pub trait MemorySize: Send {
    fn bytes(&self) -> usize;
}

/// Gives `sink` the result of `work` on each item, until the items end or `sink` fails. `work` must not panic.
///
/// Threads take one item at a time, so a slow one holds up no other. With one job no thread is started.
pub fn for_each<T: Send, U: MemorySize>(
    mut items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> U + Sync,
    mut sink: impl FnMut(U) -> Result<()> + Send,
) -> Result<()> {
    if jobs == 1 {
        return items.try_for_each(|item| sink(work(item)));
    }
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(jobs).build().context("cannot start threads; try --jobs 1")?;
    let queue = Mutex::new(Queue { sink, waiting: BTreeMap::new(), bytes: 0, next: 0, has_failed: false });
    let has_room = Condvar::new();
    let handle = |(index, item)| {
        let result = work(item);
        let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        let was_full = queue.is_full();
        let outcome = queue.add(index, result);
        if was_full {
            has_room.notify_all();
        }
        // The thread that has the next item is never here, so the backlog always clears.
        drop(has_room.wait_while(queue, |queue| queue.is_full()));
        outcome
    };
    pool.install(|| items.enumerate().par_bridge().try_for_each(handle))
}

struct Queue<U, S> {
    sink: S,
    waiting: BTreeMap<usize, U>,
    bytes: usize,
    next: usize,
    has_failed: bool,
}

impl<U: MemorySize, S: FnMut(U) -> Result<()>> Queue<U, S> {
    const fn is_full(&self) -> bool {
        self.bytes > BACKLOG && !self.has_failed
    }

    fn add(&mut self, index: usize, result: U) -> Result<()> {
        self.bytes += result.bytes();
        self.waiting.insert(index, result);
        while let Some(result) = self.waiting.remove(&self.next) {
            self.bytes -= result.bytes();
            (self.sink)(result).inspect_err(|_| self.has_failed = true)?;
            self.next += 1;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    /// Four of these fill the backlog.
    impl MemorySize for usize {
        fn bytes(&self) -> usize {
            BACKLOG / 4
        }
    }

    #[test]
    fn results_keep_their_order_and_few_wait() {
        let begun = AtomicUsize::new(0);
        let mut seen = Vec::new();
        let work = |item: usize| {
            begun.fetch_add(1, Ordering::SeqCst);
            (0..if item.is_multiple_of(50) { 200 } else { 0 }).for_each(|_| std::thread::yield_now());
            item
        };
        let sink = |item| {
            assert!(begun.load(Ordering::SeqCst) <= item + 8);
            seen.push(item);
            Ok(())
        };
        for_each(0..500, 3, work, sink).unwrap();
        assert!(seen.into_iter().eq(0..500));
    }

    #[test]
    fn a_failing_sink_ends_an_endless_stream() {
        let sink = |item| if item < 100 { Ok(()) } else { Err(anyhow::anyhow!("failed at {item}")) };
        assert_eq!(for_each(0.., 3, |item: usize| item, sink).unwrap_err().to_string(), "failed at 100");
    }
}
