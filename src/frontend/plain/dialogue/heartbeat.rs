//! Measures how long the program was suspended, as under Ctrl-Z, so that no clock is charged for
//! it.
//!
//! Plain mode leaves Ctrl-Z to the terminal, and so gets no notice of it. A thread records the time
//! several times a second instead, and a long gap between two beats is time in which nothing ran.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use std::{io, thread};

use parking_lot::Mutex;

const INTERVAL: Duration = Duration::from_millis(50);
/// A shorter gap may only be a busy machine.
const MIN_STALL: Duration = Duration::from_millis(250);

/// The thread ends when this is dropped.
pub struct Heartbeat(Arc<Mutex<Beats>>);

struct Beats {
    latest: Instant,
    /// The time spent suspended that has not been taken yet.
    downtime: Duration,
}

impl Beats {
    fn beat(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(self.latest);
        if gap >= MIN_STALL {
            self.downtime += gap;
        }
        self.latest = now;
    }
}

impl Heartbeat {
    pub fn start() -> io::Result<Self> {
        let beats =
            Arc::new(Mutex::new(Beats { latest: Instant::now(), downtime: Duration::ZERO }));
        let weak_beats = Arc::downgrade(&beats);
        thread::Builder::new().spawn(move || keep_beating(&weak_beats))?;
        Ok(Self(beats))
    }

    /// Returns how long the program has been suspended since the last call.
    pub fn take_downtime(&self) -> Duration {
        let mut beats = self.0.lock();
        // After a suspension, the calling thread may run before the heartbeat's does.
        beats.beat(Instant::now());
        std::mem::take(&mut beats.downtime)
    }
}

fn keep_beating(beats: &Weak<Mutex<Beats>>) {
    while let Some(beats) = beats.upgrade() {
        beats.lock().beat(Instant::now());
        thread::sleep(INTERVAL);
    }
}
