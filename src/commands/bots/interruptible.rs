//! Runs long work on another thread, so that the main thread can always respond to Ctrl-C.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;

use crate::frontend::failure::Failure;
use crate::frontend::signals::catch_stop_signals;

enum WorkerEvent<T> {
    Item(T),
    End(Result<(), Failure>),
}

/// Runs `work`, and gives each item that it sends to `take`, on this thread. After a signal to
/// stop, or a `Break` from `take`, this returns at once, and the work is left to end with the
/// program.
pub fn run<T: Send + 'static>(
    work: impl FnOnce(&(dyn Fn(T) + Sync)) + Send + 'static,
    mut take: impl FnMut(T) -> Result<ControlFlow<()>, Failure>,
) -> Result<(), Failure> {
    // The channel is unbuffered, so a slow `take` applies backpressure to the work.
    let (sender, events) = mpsc::sync_channel(0);

    let wait_for_signal = catch_stop_signals()?;
    let interrupter = sender.clone();
    thread::Builder::new().spawn(move || {
        wait_for_signal();
        let _ = interrupter.send(WorkerEvent::End(Err(Failure::Interrupted)));
    })?;

    thread::Builder::new().spawn(move || {
        let send = |item| drop(sender.send(WorkerEvent::Item(item)));
        let ended = catch_unwind(AssertUnwindSafe(|| work(&send)));
        let _ = sender.send(WorkerEvent::End(ended.map_err(|_| Failure::Crashed)));
    })?;

    for event in events {
        match event {
            WorkerEvent::Item(item) => {
                if take(item)?.is_break() {
                    return Ok(());
                }
            }
            WorkerEvent::End(ended) => return ended,
        }
    }
    Err(Failure::Crashed)
}
