//! A club is many tables, the members who play at them, and a tournament. A host's game is a club
//! with one table.
//!
//! Someone who logs in is [admitted](Club::admit) as a [`Visitor`], and then makes requests: to look
//! at the *lobby*, or to open, join or watch a table. A visitor is a [`Member`], whom the club
//! remembers, or a *guest*. Whoever takes a seat is its *holder*, and the seat is kept for a holder
//! whose link drops.
//!
//! A club works from memory alone. It starts from a [`SavedClub`], and hands over its [`Changes`] to
//! whoever stores them.

mod arena;
mod code;
mod members;
mod request;
mod saved;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod visitor;

use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};
use parking_lot::{Mutex, MutexGuard};

pub use arena::{Arena, Entrant, Terms};
pub use code::{Code, CodePart};
pub use members::Roll;
pub use members::member::{Member, MemberId, Proof};
pub use members::rating::{Ranking, Rating, RatingChange};
pub use request::{ClubNews, ClubRequest, Denial, Privacy, Seating, TableId};
pub use saved::{Changes, FinishedGame, GameNumber, GameSeat, SavedClub, SavedTable};
pub use state::lobby::{Attendee, Listing, LobbyView};
pub use state::table_entry::Holder;
pub use state::tournament::{Placing, Stage, TIME_FOR_FIRST_MOVE, TournamentView};
pub use visitor::Visitor;
pub use visitor::seats::Place;
pub use visitor::welcome::{Identity, Profile, Welcome};

use crate::play::{Name, Table};
use state::counter::ChangeCounter;
use state::table_entry::TableEntry;
use state::{Destination, Hall};

/// The lobby offers this many games for review.
pub const RECENT_GAMES: usize = 50;

/// The bounds on what a club's visitors can ask of it.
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

/// A handle to a club. Its clones are the same club, and may be on any thread.
///
/// Code that needs both the club's lock and a table's takes the club's first, to rule out deadlock.
#[derive(Clone)]
pub struct Club {
    hall: Arc<Mutex<Hall>>,
    counter: ChangeCounter,
}

impl Club {
    /// Returns a club that carries on from an earlier one. All its players begin as away. `clerk` is
    /// woken whenever there is something to store.
    pub fn new(limits: ClubLimits, saved: SavedClub, clerk: Waker) -> Self {
        let counter = ChangeCounter::new(clerk);
        let hall = Hall::new(limits, saved, counter.clone());
        Self { hall: Arc::new(Mutex::new(hall)), counter }
    }

    /// Returns a club of which nothing is stored, and that has no table or member yet.
    pub fn empty(limits: ClubLimits) -> Self {
        let club = Self::new(limits, SavedClub::default(), Waker::noop().clone());
        // Nothing has to wait for a disk.
        club.set_synced_count(u64::MAX);
        club
    }

    /// Returns a club for a host's table. The host has the first seat, and the second is for
    /// whoever comes.
    pub fn around(table: Table, limits: ClubLimits) -> Self {
        let club = Self::empty(limits);
        club.lock().tables.insert(TableId::HOSTS, TableEntry::new(table, None, None));
        club
    }

    /// Whether `code` belongs to a table, a seat or a member.
    pub fn knows(&self, code: Code) -> bool {
        let hall = self.lock();
        hall.destination_of(code).is_some() || hall.roll.with_code(code).is_some()
    }

    /// Whether a member goes by this user name. An earlier release may have let them have one that
    /// now counts as a code.
    pub fn has_member_called(&self, user: &str) -> bool {
        let name = Name::new(user);
        self.lock().roll.namesakes(&name).iter().any(|member| member.name.is_like(&name))
    }

    /// Whether `code` says who gave it, as a seat's or a member's does.
    pub fn is_personal_code(&self, code: Code) -> bool {
        let hall = self.lock();
        let is_seats = matches!(hall.destination_of(code), Some(Destination::Seat(..)));
        is_seats || hall.roll.with_code(code).is_some()
    }

    /// Does all that time alone brings about: it closes abandoned tables, and runs the tournament.
    /// Call this about once a second, as a wait is timed from the first sweep that sees it.
    pub fn sweep(&self, now: Instant) {
        let mut hall = self.lock();
        hall.sweep_tables(now);
        hall.sweep_tournament(now);
    }

    /// Makes the ratings less certain as time passes. Call this about once a day.
    pub fn age_ratings(&self, now: DateTime<Utc>) {
        let mut hall = self.lock();
        hall.roll.age_ratings(now);
        hall.lobby_changed();
    }

    pub fn table_count(&self) -> usize {
        self.lock().tables.len()
    }

    /// Locks the club, and brings it up to date with what its tables have reported.
    fn lock(&self) -> MutexGuard<'_, Hall> {
        let mut hall = self.hall.lock();
        hall.read_reports();
        hall
    }
}
