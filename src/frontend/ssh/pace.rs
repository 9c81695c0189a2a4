//! Keeps one visitor from taking more than a share of the server's thread.
//!
//! Work is paid for with time. With a share of one tenth, 1 ms of work is paid off after 10 ms. A
//! visitor who owes too much is made to rest.

use std::time::Duration;

use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};

/// After this much work, a visitor lets the others run. Only a single slow frame takes longer.
const TIME_SLICE: Duration = Duration::from_millis(1);
/// A visitor may owe this much without resting, so that a short burst of keys is not slowed.
const ALLOWED_DEBT: Duration = Duration::from_millis(300);
/// A piece of work never counts for more than this. One that seems longer was interrupted, as when
/// a host presses Ctrl-Z.
const LONGEST_WORK: Duration = Duration::from_millis(200);

pub struct Pace {
    thread_parts: u32,
    /// When the work done so far will have been paid for.
    paid_off_at: Instant,
    work_since_rest: Duration,
}

impl Pace {
    /// The visitor may use one part in `thread_parts` of the thread's time.
    pub fn new(thread_parts: u32) -> Self {
        Self { thread_parts, paid_off_at: Instant::now(), work_since_rest: Duration::ZERO }
    }

    /// Charges the visitor for work that has just been done.
    pub fn spend(&mut self, work: Duration) {
        let work = work.min(LONGEST_WORK);
        // Time spent idle is not saved up for later.
        let payment_starts = self.paid_off_at.max(Instant::now());
        self.paid_off_at = payment_starts + work * self.thread_parts;
        self.work_since_rest += work;
    }

    /// Lets others run if this visitor's time slice is used up, and sleeps off any excess debt.
    pub async fn rest(&mut self) {
        if self.work_since_rest < TIME_SLICE {
            return;
        }
        self.work_since_rest = Duration::ZERO;

        if self.paid_off_at > Instant::now() + ALLOWED_DEBT {
            sleep_until(self.paid_off_at - ALLOWED_DEBT).await;
        } else {
            yield_now().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::Instant;

    use super::{ALLOWED_DEBT, Pace};

    #[tokio::test(start_paused = true)]
    async fn a_busy_visitor_rests_for_the_others_share() {
        let started = Instant::now();
        let mut pace = Pace::new(10);
        for _ in 0..130 {
            pace.spend(Duration::from_millis(1));
            pace.rest().await;
        }
        assert_eq!(started.elapsed(), Duration::from_millis(1300) - ALLOWED_DEBT);
    }
}
