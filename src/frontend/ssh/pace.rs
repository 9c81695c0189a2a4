//! Keeps one visitor from taking more than a share of the server's thread.

use std::time::Duration;

use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};

/// The longest that others are kept waiting, but for the drawing of one frame.
const TURN: Duration = Duration::from_millis(1);
/// A visitor rests only when this far ahead of their share, so a short burst of keys is not slowed.
const GRACE: Duration = Duration::from_millis(300);

/// More than this was not work: the process was stopped.
const LONGEST_WORK: Duration = Duration::from_millis(200);

pub struct Pace {
    turns: u32,
    /// When the work done so far will have been paid for.
    even_at: Instant,
    since_rest: Duration,
}

impl Pace {
    /// The visitor may use one part in `turns` of the thread's time.
    pub fn new(turns: u32) -> Self {
        Self { turns, even_at: Instant::now(), since_rest: Duration::ZERO }
    }

    pub fn spend(&mut self, work: Duration) {
        let work = work.min(LONGEST_WORK);
        self.even_at = self.even_at.max(Instant::now()) + work * self.turns;
        self.since_rest += work;
    }

    pub async fn rest(&mut self) {
        if self.since_rest < TURN {
            return;
        }
        self.since_rest = Duration::ZERO;
        match self.even_at.checked_sub(GRACE).filter(|&due| due > Instant::now()) {
            Some(due) => sleep_until(due).await,
            None => yield_now().await,
        }
    }
}
