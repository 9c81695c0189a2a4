//! Many tables, and who holds their seats. A host's is a club with one table.

mod code;
mod hall;
mod member;
mod request;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use code::Code;
pub use hall::{Holder, SavedTable};
pub use member::{Identity, Member, Place, Welcome};
pub use request::{ClubRequest, Denial, Listing, Privacy, Seating, TableId};

use super::Table;
use hall::Hall;

#[derive(Debug, Clone, Copy)]
pub struct ClubLimits {
    pub tables: usize,
    pub tables_per_address: usize,
    pub watchers_per_table: usize,
    /// Typed in one visit.
    pub wrong_codes: u32,
    /// A table goes when one of its players has been away for this long.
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

/// Clones are the same club, and may be on any thread. Its lock is taken before a table's.
#[derive(Clone)]
pub struct Club(Arc<Mutex<Hall>>);

impl Club {
    /// `saved` are the tables that an earlier club left. All their players begin as away.
    pub fn new(limits: ClubLimits, saved: Vec<SavedTable>) -> Self {
        let mut hall = Hall::new(limits);
        saved.into_iter().for_each(|table| hall.restore(table));
        Self(Arc::new(Mutex::new(hall)))
    }

    /// Its one table has the host in the first seat. The second is for whoever comes.
    pub fn around(table: Table, limits: ClubLimits) -> Self {
        Self(Arc::new(Mutex::new(Hall::around(table, limits))))
    }

    /// Whether it opens a table or a seat.
    pub fn knows(&self, code: Code) -> bool {
        self.lock().opened_by(code).is_some()
    }

    pub fn is_seat_code(&self, code: Code) -> bool {
        self.lock().opened_by(code).is_some_and(|(_, seat)| seat.is_some())
    }

    /// Clears away the tables that have been abandoned. To be called every so often.
    pub fn sweep(&self, now: Instant) {
        self.lock().sweep(now);
    }

    pub fn to_save(&self) -> Vec<SavedTable> {
        self.lock().to_save()
    }

    fn lock(&self) -> MutexGuard<'_, Hall> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
