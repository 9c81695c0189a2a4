//! Holds any CPU to a time.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use tictactoe::Budget;

/// Runs a search, and cancels its budget once `limit` has passed. A shorter budget would not do,
/// because the ladder's rungs count nodes and not time.
pub fn cut_short_after<T>(
    limit: Duration,
    budget: &Budget,
    search: impl FnOnce() -> T,
) -> io::Result<T> {
    let (searching, search_ends) = mpsc::channel::<()>();
    let budget = budget.clone();
    thread::Builder::new().spawn(move || {
        if search_ends.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            budget.cancel();
        }
    })?;
    let found = search();
    drop(searching);
    Ok(found)
}
