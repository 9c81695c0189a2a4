//! The queue in which busy visitors, watchers and those in the lobby wait for the server's thread.
//!
//! Tokio runs tasks in the order in which they became ready, so a player's one frame would wait
//! behind a frame of everyone in a crowd. Those who queue here work one at a time instead, and
//! whoever has no need to queue goes between any two of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::task::yield_now;
use tokio::time::Instant;

/// A handle to the queue. Its clones share the same queue.
#[derive(Clone, Default)]
pub struct WorkQueue(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    is_permit_taken: bool,
    waiting: BTreeMap<QueueKey, oneshot::Sender<Permit>>,
    arrivals: u64,
}

/// The queue's sort key. The earliest due time goes first, and among equals the first to arrive.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueueKey {
    due: Instant,
    arrival: u64,
}

impl WorkQueue {
    /// Waits for the permit. `due` only orders those who wait: a free permit is given at once.
    pub async fn take(&self, due: Instant) -> Permit {
        let (sender, permit) = oneshot::channel();
        {
            let mut queue = self.0.lock();
            if !queue.is_permit_taken {
                queue.is_permit_taken = true;
                return Permit(self.clone());
            }
            queue.arrivals += 1;
            let place = QueueKey { due, arrival: queue.arrivals };
            queue.waiting.insert(place, sender);
        }
        permit.await.expect("whoever waits in the queue is sent a turn")
    }

    /// Returns the first waiter that is still there. If there is none, the permit becomes free.
    fn next_waiter(&self) -> Option<oneshot::Sender<Permit>> {
        let mut queue = self.0.lock();
        while let Some((_, sender)) = queue.waiting.pop_first() {
            if !sender.is_closed() {
                return Some(sender);
            }
        }
        queue.is_permit_taken = false;
        None
    }
}

/// The right to work, which one task has at a time. Dropping the permit passes it on, so a visit
/// that is cancelled blocks nobody.
pub struct Permit(WorkQueue);

impl Permit {
    /// Lets the network be read and everyone outside the queue run, and then passes the permit on.
    pub async fn finish(self) {
        yield_now().await;
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(next) = self.0.next_waiter() {
            // A permit that cannot be sent is dropped, and so is passed on again.
            let _ = next.send(Permit(self.0.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use tokio::task::{JoinSet, yield_now};
    use tokio::time::{Instant, timeout};

    use super::WorkQueue;

    #[tokio::test(start_paused = true)]
    async fn the_earliest_due_goes_first_and_equals_keep_their_order() {
        let work_queue = WorkQueue::default();
        let now = Instant::now();
        let first_permit = work_queue.take(now).await;

        let (log, entries) = mpsc::channel();
        let mut visitors = JoinSet::new();
        for (name, seconds) in [("ann", 2), ("bob", 2), ("cy", 1)] {
            let (work_queue, log) = (work_queue.clone(), log.clone());
            visitors.spawn(async move {
                let _permit = work_queue.take(now + Duration::from_secs(seconds)).await;
                log.send(name).unwrap();
            });
            yield_now().await;
        }
        assert_eq!(entries.try_recv().ok(), None);

        first_permit.finish().await;
        visitors.join_all().await;
        assert_eq!(Vec::from_iter(entries.try_iter()), ["cy", "ann", "bob"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_visitor_who_has_left_the_queue_holds_nobody_up() {
        let work_queue = WorkQueue::default();
        let patience = Duration::from_secs(1);
        let first_permit = work_queue.take(Instant::now()).await;
        assert!(timeout(patience, work_queue.take(Instant::now())).await.is_err());

        drop(first_permit);
        assert!(timeout(patience, work_queue.take(Instant::now())).await.is_ok());
    }
}
