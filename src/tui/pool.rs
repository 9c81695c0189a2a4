//! The thread pool on which all sessions run their searches.
//!
//! Most searches can stop at any moment, so the more of them wait, the less time each is given, and
//! none waits long. A puzzle has to be found or proved whole, however many wait. Puzzles therefore
//! have a [`Lane`] of their own, where they hold up only each other.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak};
use std::task::Waker;
use std::thread;

use parking_lot::Mutex;

use crate::coach::{Task, TimeShare};

/// A panic on a thread of this name is caught there, so it ends one session and not the program.
pub const WORKER_THREAD: &str = "worker";

/// However many searches wait, each gets at least 1/50, or 2%, of its usual time.
const MOST_PARTS: usize = 50;

/// A handle to the pool. Its clones share the same threads.
#[derive(Clone)]
pub struct Pool {
    pub(super) main: Lane,
    pub(super) puzzles: Lane,
}

/// A queue with threads of its own, which take its work first in, first out. A thread is started
/// when there is work for it, and ends when there is none.
#[derive(Clone)]
pub struct Lane(Arc<Mutex<Queue>>);

struct Queue {
    waiting: VecDeque<Work>,
    most_threads: usize,
    running_threads: usize,
    priority: Priority,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Priority {
    Normal,
    /// The pool's threads give way to any other that wants the processor.
    Background,
}

struct Work {
    /// This points to the work's [`Ticket`], and so tells whether anyone still wants the result.
    ticket: Weak<dyn Send + Sync>,
    run: Box<dyn FnOnce() + Send>,
}

impl Work {
    fn is_wanted(&self) -> bool {
        self.ticket.strong_count() > 0
    }
}

/// A handle to the result of some work. Dropping the ticket cancels work that has not begun.
pub struct Ticket<T>(Arc<Mutex<Option<thread::Result<T>>>>);

impl<T> Ticket<T> {
    /// Returns a ticket for work that was too slight to queue, and is done already.
    pub fn ready(result: T) -> Self {
        Self(Arc::new(Mutex::new(Some(Ok(result)))))
    }

    /// Returns the result once there is one. An error means that the work panicked.
    pub fn take(&self) -> Option<thread::Result<T>> {
        self.0.lock().take()
    }
}

impl Pool {
    /// Returns a pool that has at most this many threads in each lane.
    pub fn new(most_threads: usize) -> Self {
        Self::with_priority(most_threads, Priority::Normal)
    }

    /// Returns a pool whose threads give way to others, where the system can arrange that.
    pub fn in_background(most_threads: usize) -> Self {
        Self::with_priority(most_threads, Priority::Background)
    }

    fn with_priority(most_threads: usize, priority: Priority) -> Self {
        Self { main: Lane::new(most_threads, priority), puzzles: Lane::new(most_threads, priority) }
    }

    pub fn lane_for(&self, task: &Task) -> Lane {
        match task {
            Task::CpuMove(..)
            | Task::Swap2Move(..)
            | Task::Advice(_)
            | Task::FindLoser(_)
            | Task::BestLines(..)
            | Task::CountMistakes(_)
            | Task::Review(_) => self.main.clone(),
            Task::FindPuzzle(..) | Task::FindDailyPuzzle(..) | Task::Judge(..) => {
                self.puzzles.clone()
            }
        }
    }

    /// Queues some short work that is no [`Task`], such as reading a file.
    pub fn submit<T: Send + 'static>(
        &self,
        waker: Waker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Ticket<T> {
        self.main.submit(waker, |_share| work())
    }

    /// Does the waiting work on this thread. A test calls this on a pool that has no threads, and
    /// so decides when the work is done.
    #[cfg(test)]
    pub fn do_waiting_work(&self) {
        for lane in [&self.main, &self.puzzles] {
            lane.0.lock().running_threads += 1;
            lane.work_until_idle();
        }
    }
}

impl Lane {
    fn new(most_threads: usize, priority: Priority) -> Self {
        let queue = Queue { waiting: VecDeque::new(), most_threads, running_threads: 0, priority };
        Self(Arc::new(Mutex::new(queue)))
    }

    /// Returns the share of its usual time that a search may take now. The share is such that all
    /// who are waiting are served in about the usual time of one.
    pub(super) fn share(&self) -> TimeShare {
        let queue = self.0.lock();
        let waiting_per_thread = queue.waiting.len() / queue.most_threads.max(1);
        let parts = (waiting_per_thread + 1).min(MOST_PARTS);
        TimeShare::one_in(parts as u32)
    }

    /// Queues some work, which is told its share of the time. `waker` is woken when its result is
    /// there.
    ///
    /// The share allows for the queue that the work joined, and for the queue behind it when it
    /// begins. If only the second counted, searches would lengthen as the queue drained, and the
    /// last in it would wait too long.
    pub fn submit<T: Send + 'static>(
        &self,
        waker: Waker,
        work: impl FnOnce(TimeShare) -> T + Send + 'static,
    ) -> Ticket<T> {
        self.0.lock().waiting.retain(Work::is_wanted);
        let share_on_joining = self.share();
        let lane = self.clone();
        let work = move || work(share_on_joining.or_smaller(lane.share()));

        let ticket = Ticket(Arc::default());
        let slot = Arc::downgrade(&ticket.0);
        let work = Work {
            ticket: slot.clone(),
            run: Box::new(move || {
                let result = catch_unwind(AssertUnwindSafe(work));
                if let Some(slot) = slot.upgrade() {
                    *slot.lock() = Some(result);
                    waker.wake();
                }
            }),
        };

        let mut queue = self.0.lock();
        queue.waiting.push_back(work);
        if queue.running_threads < queue.most_threads {
            self.start_thread(&mut queue);
        }
        ticket
    }

    /// Starts a thread. If the system has none to give, the work waits for the next that it gives.
    fn start_thread(&self, queue: &mut Queue) {
        let lane = self.clone();
        let priority = queue.priority;
        let started = thread::Builder::new().name(WORKER_THREAD.into()).spawn(move || {
            if priority == Priority::Background {
                lower_this_threads_priority();
            }
            lane.work_until_idle();
        });
        if started.is_ok() {
            queue.running_threads += 1;
        }
    }

    fn work_until_idle(&self) {
        while let Some(work) = self.next_work_or_retire() {
            if work.is_wanted() {
                (work.run)();
            }
        }
    }

    /// Returns the next work or, if there is none, retires the calling thread. Both are done under
    /// one lock, so that new work never waits for a thread that is about to end.
    fn next_work_or_retire(&self) -> Option<Work> {
        let mut queue = self.0.lock();
        let work = queue.waiting.pop_front();
        if work.is_none() {
            queue.running_threads -= 1;
        }
        work
    }
}

/// Only on Linux does each thread have a priority of its own, so elsewhere this does nothing.
fn lower_this_threads_priority() {
    #[cfg(target_os = "linux")]
    {
        const LOWEST: i32 = 19;
        let _ = rustix::process::nice(LOWEST);
    }
}
