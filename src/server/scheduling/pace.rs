//! Rate-limits one visitor's use of the server's thread.
//!
//! This is a leaky bucket: work adds debt, and time pays it off. With a share of 10%, 1 ms of work
//! is paid off after 10 ms. The debt is tracked at two rates:
//!
//! - At a *light* share of 0.2%, which is ample for playing. A visitor in debt at this rate is
//!   *busy*, and waits in the [work queue](super::work_queue), behind those with less debt.
//! - At the *greatest* share that anyone may have. A visitor with too much debt at this rate has to
//!   sleep, even if nobody else wants the thread.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// The light share is 1/500 of the thread, or 0.2%.
const LIGHT_PARTS: u32 = 500;
/// The debt at the light rate is capped at this, so nobody is busy for long after they have
/// stopped.
pub const GREATEST_LIGHT_DEBT: Duration = Duration::from_secs(2);
/// A visitor may have this much debt without sleeping, so that a short burst of keys is not slowed.
const ALLOWED_DEBT: Duration = Duration::from_millis(300);
/// A piece of work never counts for more than this. One that seems longer was interrupted, as when
/// a host presses Ctrl-Z.
const LONGEST_WORK: Duration = Duration::from_millis(200);

/// Returns the due time of the busiest visitors, which is the back of the work queue.
pub fn back_of_the_queue() -> Instant {
    Instant::now() + GREATEST_LIGHT_DEBT
}

pub struct Pace {
    thread_parts: u32,
    /// When the work done so far will have been paid for, at the greatest share.
    paid_off_at: Instant,
    /// The same, at the light share.
    busy_until: Instant,
}

impl Pace {
    /// The visitor's greatest share is `1 / thread_parts` of the thread's time.
    pub fn new(thread_parts: u32) -> Self {
        Self { thread_parts, paid_off_at: Instant::now(), busy_until: Instant::now() }
    }

    /// Charges the visitor for work that has just been done.
    pub fn spend(&mut self, work: Duration) {
        let work = work.min(LONGEST_WORK);
        // Time spent idle is not saved up for later.
        let now = Instant::now();
        self.paid_off_at = self.paid_off_at.max(now) + work * self.thread_parts;
        let busy_until = self.busy_until.max(now) + work * LIGHT_PARTS;
        self.busy_until = busy_until.min(back_of_the_queue());
    }

    /// Returns when the visitor will stop being busy, or `None` if they are not busy.
    pub fn busy_until(&self) -> Option<Instant> {
        (self.busy_until > Instant::now()).then_some(self.busy_until)
    }

    /// Sleeps off any excess debt.
    pub async fn rest(&self) {
        if self.paid_off_at > Instant::now() + ALLOWED_DEBT {
            sleep_until(self.paid_off_at - ALLOWED_DEBT).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::{Instant, sleep};

    use super::{ALLOWED_DEBT, GREATEST_LIGHT_DEBT, Pace, back_of_the_queue};

    const SMALL_FRAME: Duration = Duration::from_micros(200);
    const LARGE_FRAME: Duration = Duration::from_millis(3);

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

    #[tokio::test(start_paused = true)]
    async fn a_player_who_draws_a_few_frames_a_second_never_queues() {
        let mut pace = Pace::new(10);
        for _ in 0..100 {
            assert_eq!(pace.busy_until(), None);
            pace.spend(SMALL_FRAME);
            sleep(Duration::from_millis(250)).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_held_key_in_a_large_window_goes_to_the_back_until_it_is_let_go() {
        let mut pace = Pace::new(10);
        for _ in 0..100 {
            sleep(Duration::from_millis(30)).await;
            pace.spend(LARGE_FRAME);
        }
        assert_eq!(pace.busy_until(), Some(back_of_the_queue()));

        sleep(GREATEST_LIGHT_DEBT).await;
        assert_eq!(pace.busy_until(), None);
    }
}
