//! How thinking time is divided when several jobs are waiting.

use std::time::Duration;

/// The part of its usual time that a job may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeShare {
    parts: u32,
}

impl TimeShare {
    pub const WHOLE: Self = Self::one_in(1);

    pub const fn one_in(parts: u32) -> Self {
        Self { parts }
    }

    /// Returns the smaller of the two shares.
    pub fn or_smaller(self, other: Self) -> Self {
        Self::one_in(self.parts.max(other.parts))
    }

    /// Returns this share of `time`.
    pub fn of(self, time: Duration) -> Duration {
        time / self.parts.max(1)
    }
}
