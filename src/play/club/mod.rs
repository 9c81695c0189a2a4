//! A club is many tables, and a record of who holds their seats. A host's game is a club with one
//! table.
//!
//! Someone who logs in is [admitted](Club::admit) as a [`Visitor`], and then makes requests: to look
//! at the *lobby*, which lists the tables, or to open, join or watch one. Whoever takes a seat is
//! its *holder*. The seat is kept for a holder whose link drops, and they can claim it again by
//! their name and key or by its [`Code`].

mod code;
mod hall;
mod request;
mod table_entry;
mod visitor;
mod welcome;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use code::Code;
pub use request::{ClubRequest, Denial, Listing, Privacy, Seating, TableId};
pub use table_entry::{Holder, SavedTable};
pub use visitor::{Place, Visitor};
pub use welcome::{Identity, Welcome};

use super::Table;
use hall::{Destination, Hall};

/// The bounds on what a club's visitors can ask of it.
#[derive(Debug, Clone, Copy)]
pub struct ClubLimits {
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
        tables: 1000,
        tables_per_address: 64,
        watchers_per_table: 250,
        wrong_codes: 5,
        seat_time: Duration::from_secs(10 * 60),
    };
}

/// A handle to a club. Its clones are the same club, and may be on any thread.
///
/// Code that needs both the club's lock and a table's takes the club's first, to rule out deadlock.
#[derive(Clone)]
pub struct Club(Arc<Mutex<Hall>>);

impl Club {
    /// Returns a club with the tables that an earlier one saved. All their players begin as away.
    pub fn new(limits: ClubLimits, saved: Vec<SavedTable>) -> Self {
        let mut hall = Hall::new(limits);
        for table in saved {
            hall.restore(table);
        }
        Self(Arc::new(Mutex::new(hall)))
    }

    /// Returns a club for a host's table. The host has the first seat, and the second is for
    /// whoever comes.
    pub fn around(table: Table, limits: ClubLimits) -> Self {
        Self(Arc::new(Mutex::new(Hall::around(table, limits))))
    }

    /// Whether `code` belongs to one of the tables or to one of the seats.
    pub fn knows(&self, code: Code) -> bool {
        self.lock().destination_of(code).is_some()
    }

    pub fn is_seat_code(&self, code: Code) -> bool {
        matches!(self.lock().destination_of(code), Some(Destination::Seat(..)))
    }

    /// Closes the tables whose players have been away for too long. Call this every few seconds: an
    /// absence is timed from the first sweep that sees it.
    pub fn sweep(&self, now: Instant) {
        self.lock().sweep(now);
    }

    /// Returns what a later club needs to carry on the games of this one.
    pub fn to_save(&self) -> Vec<SavedTable> {
        self.lock().to_save()
    }

    /// Locks the club even if a thread has panicked with the lock, so that one visitor's panic does
    /// not end every visit.
    fn lock(&self) -> MutexGuard<'_, Hall> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
