//! The limits of a club.

use std::time::Duration;

/// The limits on what a club's visitors can ask of it.
#[derive(Debug, Clone, Copy)]
pub struct ClubLimits {
    /// Beyond this many members, a newcomer is a guest.
    pub members: usize,
    pub tables: usize,
    /// How many of the tables may have been opened from one network address.
    pub tables_per_address: usize,
    pub watchers_per_table: usize,
    /// How many wrong codes a visitor may enter in one visit.
    pub wrong_codes: u32,
    /// A table closes when one of its players has been away for this long.
    pub seat_time: Duration,
}

impl ClubLimits {
    pub const STANDARD: Self = Self {
        members: 100_000,
        tables: 1000,
        tables_per_address: 64,
        watchers_per_table: 250,
        wrong_codes: 5,
        seat_time: Duration::from_secs(10 * 60),
    };
}
