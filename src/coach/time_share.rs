//! How thinking time is divided when several jobs are waiting.

use std::time::Duration;

/// The fraction of its usual time that a job may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeShare {
    divisor: u32,
}

impl TimeShare {
    pub const WHOLE: Self = Self::one_in(1);

    pub const fn one_in(divisor: u32) -> Self {
        Self { divisor }
    }

    /// Returns the smaller of the two shares.
    pub fn or_smaller(self, other: Self) -> Self {
        Self::one_in(self.divisor.max(other.divisor))
    }

    /// Returns this share of `time`.
    pub fn of(self, time: Duration) -> Duration {
        time / self.divisor.max(1)
    }
}
