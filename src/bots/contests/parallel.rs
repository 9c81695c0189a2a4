//! Shares numbered pieces of work between all the cores.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// Calls `work` with each number below `count`, until all are done or a call says to stop.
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
            // If the system has no thread to give, this one does more of the work.
            let _ = thread::Builder::new().spawn_scoped(scope, run_worker);
        }
        run_worker();
    });
}
