//! A parallel loop over a range of numbers, with one thread for each core.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// Calls `work` with each number below `count`, until all are done or a call returns `Break`.
pub fn on_every_core(count: u64, work: impl Fn(u64) -> ControlFlow<()> + Sync) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next = AtomicU64::new(0);
    let run_worker = || {
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                return;
            }
            if work(number).is_break() {
                next.store(count, Ordering::Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..cores {
            // If a thread cannot be spawned, the calling thread does more of the work.
            let _ = thread::Builder::new().spawn_scoped(scope, run_worker);
        }
        run_worker();
    });
}
