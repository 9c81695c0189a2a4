//! The [`Club`] is the handle through which the rest of the program reaches a club's state.

use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use chrono::{DateTime, Utc};
use parking_lot::{Mutex, MutexGuard};

use super::state::ClubState;
use super::state::counter::ChangeCounter;
use super::state::table_entry::TableEntry;
use super::state::tables::Destination;
use super::{ClubLimits, Code, SavedClub, TableId};
use crate::play::{Name, Table};

/// A handle to a club. Its clones share the club, and may be used on any thread.
///
/// Code that needs both the club's lock and a table's takes the club's first, to rule out deadlock.
#[derive(Clone)]
pub struct Club {
    state: Arc<Mutex<ClubState>>,
    pub(super) counter: ChangeCounter,
}

impl Club {
    /// Restores a saved club, with all its players marked as away. `writer` is woken whenever there
    /// is something to store.
    pub fn new(limits: ClubLimits, saved: SavedClub, writer: Waker) -> Self {
        let counter = ChangeCounter::new(writer);
        let state = ClubState::new(limits, saved, counter.clone());
        Self { state: Arc::new(Mutex::new(state)), counter }
    }

    /// Returns a club that has no tables or members yet, and is never stored.
    pub fn empty(limits: ClubLimits) -> Self {
        let club = Self::new(limits, SavedClub::default(), Waker::noop().clone());
        // There is no disk, so every change counts as synced already.
        club.set_synced_count(u64::MAX);
        club
    }

    /// Returns a club for a host's table. The host has the first seat, and the second is for
    /// whoever comes.
    pub fn for_host(table: Table, limits: ClubLimits) -> Self {
        let club = Self::empty(limits);
        club.lock().tables.insert(TableId::HOSTS, TableEntry::new(table, None, None));
        club
    }

    /// Whether `code` belongs to a table, a seat or a member.
    pub fn knows(&self, code: Code) -> bool {
        let mut state = self.lock();
        // The code of a game that cannot be read counts as unknown.
        let _ = state.load_slow_game_with_code(code);
        state.destination_of(code).is_some() || state.members.with_code(code).is_some()
    }

    /// Whether a member goes by this user name. An earlier release may have let them have one that
    /// now counts as a code.
    pub fn has_member_called(&self, user: &str) -> bool {
        let name = Name::new(user);
        self.lock().members.namesakes(&name).iter().any(|member| member.name.eq_ignore_case(&name))
    }

    /// Whether `code` identifies one person with no need of a key, as a seat's code and a member's
    /// code do. A one-time code does not.
    pub fn is_personal_code(&self, code: Code) -> bool {
        let state = self.lock();
        let is_seats = matches!(state.destination_of(code), Some(Destination::Seat(..)));
        let member = state.members.with_code(code);
        is_seats || member.is_some_and(|member| member.one_time_code(code).is_none())
    }

    pub fn is_anyone_banned(&self) -> bool {
        self.lock().members.is_anyone_banned()
    }

    pub fn is_banned_key(&self, key: &str) -> bool {
        self.lock().members.is_banned_key(key)
    }

    /// Whether a guest of this name is connected.
    pub fn has_guest_called(&self, name: &Name) -> bool {
        self.lock().visitors.values().any(|visitor| visitor.is_guest_called(name))
    }

    /// Ends the one-time codes whose time is up. Call this about once a second.
    pub fn expire_codes(&self, now: DateTime<Utc>) {
        self.lock().expire_codes(now);
    }

    /// Does the periodic work: closes abandoned tables, ends late slow games, and runs the
    /// tournament. Call this about once a second, because each timeout starts at the first sweep
    /// that notices its cause.
    pub fn sweep(&self, now: Instant) {
        let mut state = self.lock();
        state.sweep_tables(now);
        state.sweep_slow_games(now);
        state.sweep_challenges();
        state.sweep_tournament(now);
    }

    /// Makes the ratings less certain as time passes. Call this about once a day.
    pub fn age_ratings(&self, now: DateTime<Utc>) {
        let mut state = self.lock();
        state.members.age_ratings(now);
        state.lobby_changed();
    }

    /// Returns the number of tables, apart from those of slow games.
    pub fn table_count(&self) -> usize {
        self.lock().ordinary_tables().count()
    }

    #[cfg(test)]
    pub fn loaded_slow_games(&self) -> usize {
        self.lock().tables.values().filter(|entry| entry.slow.is_some()).count()
    }

    /// Locks the club, and brings it up to date with what its tables have reported.
    pub(super) fn lock(&self) -> MutexGuard<'_, ClubState> {
        let mut state = self.state.lock();
        state.read_reports();
        state
    }
}
