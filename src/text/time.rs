//! Times of day, as files and screens write them.

use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDate, SecondsFormat, Utc};

/// The zone in which a screen gives times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeZone {
    /// The zone of this machine.
    Local,
    /// A visitor's zone is not known, and need not be the server's.
    Utc,
}

impl TimeZone {
    /// Writes a time as `2000-01-01 00:00`.
    pub fn to_the_minute(self, time: DateTime<Utc>) -> String {
        let wall_clock = match self {
            Self::Local => time.with_timezone(&Local).naive_local(),
            Self::Utc => time.naive_utc(),
        };
        wall_clock.format("%Y-%m-%d %H:%M").to_string()
    }
}

/// Returns the time. Unlike [`Utc::now`], this does not panic if the clock is set before 1970.
pub fn now() -> DateTime<Utc> {
    SystemTime::now().into()
}

/// Returns the date in UTC.
pub fn today() -> NaiveDate {
    now().date_naive()
}

/// Writes a time as `2000-01-01T00:00:00Z`.
pub fn rfc3339(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Secs, true)
}
