//! A parallel loop over an iterator.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use parking_lot::Mutex;

/// Calls `work` with each item, on `jobs` threads, until all are done or a call returns `Break`.
pub fn in_parallel<T>(
    jobs: NonZeroUsize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> ControlFlow<()> + Sync,
) {
    let remaining = Mutex::new(Some(items));
    let next_item = || remaining.lock().as_mut()?.next();
    let run_worker = || {
        while let Some(item) = next_item() {
            if work(item).is_break() {
                *remaining.lock() = None;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs.get() {
            // If a thread cannot be spawned, the calling thread does more of the work.
            let _ = thread::Builder::new().spawn_scoped(scope, run_worker);
        }
        run_worker();
    });
}
