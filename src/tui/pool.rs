//! The threads that all sessions think on. Work is taken in the order in which it came.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::Waker;
use std::thread;

use crate::coach::TimeShare;

/// A panic on a thread of this name is caught there, and ends one session and not the program.
pub const WORKER_THREAD: &str = "worker";

const SMALLEST_SHARE: usize = 50;

/// A thread is started when there is work for it, and ends when there is none.
#[derive(Clone)]
pub struct Pool(Arc<Mutex<Queue>>);

struct Queue {
    waiting: VecDeque<Work>,
    threads: usize,
    spare_threads: usize,
    gives_way: bool,
}

struct Work {
    ticket: Weak<dyn Send + Sync>,
    run: Box<dyn FnOnce() + Send>,
}

/// A claim on a result. Dropping it withdraws work that has not begun.
pub struct Ticket<T>(Arc<Mutex<Option<thread::Result<T>>>>);

impl<T> Ticket<T> {
    /// For work that is too slight to queue.
    pub fn ready(result: T) -> Self {
        Self(Arc::new(Mutex::new(Some(Ok(result)))))
    }

    /// The result once there is one, which is an error if the work panicked.
    pub fn take(&self) -> Option<thread::Result<T>> {
        lock(&self.0).take()
    }
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Mutex::new(Queue {
            waiting: VecDeque::new(),
            threads,
            spare_threads: threads,
            gives_way: false,
        })))
    }

    /// One whose threads give way to others for the processor, where the system can do that.
    pub fn in_background(threads: usize) -> Self {
        let pool = Self::new(threads);
        lock(&pool.0).gives_way = true;
        pool
    }

    /// What is fair for one search to take: all who wait are served in about the usual time of one.
    pub fn share(&self) -> TimeShare {
        let queue = lock(&self.0);
        TimeShare::one_in((1 + queue.waiting.len() / queue.threads).min(SMALLEST_SHARE) as u32)
    }

    /// `waker` is woken when the result is there.
    pub fn submit<T: Send + 'static>(
        &self,
        waker: Waker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Ticket<T> {
        let ticket = Ticket(Arc::default());
        let slot = Arc::downgrade(&ticket.0);
        let mut queue = lock(&self.0);
        queue.waiting.retain(|work| work.ticket.strong_count() > 0);
        queue.waiting.push_back(Work {
            ticket: slot.clone(),
            run: Box::new(move || {
                let result = catch_unwind(AssertUnwindSafe(work));
                if let Some(slot) = slot.upgrade() {
                    *lock(&slot) = Some(result);
                    waker.wake();
                }
            }),
        });
        // If the system has no thread to give, the work waits for the next one that it gives.
        let (pool, thread) = (self.clone(), thread::Builder::new().name(WORKER_THREAD.into()));
        if queue.spare_threads > 0 && thread.spawn(move || pool.work()).is_ok() {
            queue.spare_threads -= 1;
        }
        ticket
    }

    fn work(&self) {
        // Only on Linux has each thread a priority of its own.
        #[cfg(target_os = "linux")]
        if lock(&self.0).gives_way {
            let _ = rustix::process::nice(19);
        }
        loop {
            let mut queue = lock(&self.0);
            let Some(work) = queue.waiting.pop_front() else { return queue.spare_threads += 1 };
            drop(queue);
            if work.ticket.strong_count() > 0 {
                (work.run)();
            }
        }
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
