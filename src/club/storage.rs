//! A club's side of storage: it hands over its changes, and holds its members' documents and games.

use super::state::ClubState;
use super::state::table_entry::TableEntry;

use super::{Changes, Club, Code, FinishedGame, Holder, LoginMethod, MemberId, SavedTable};
use crate::play::{GameRecord, Name};

impl Club {
    /// Returns how many changes the club has had. The count covers everything that is visible now.
    pub fn change_count(&self) -> u64 {
        self.counter.count()
    }

    /// Returns the count at the latest finished game, new member or new code. Those must be synced
    /// to the disk before they are shown.
    pub fn count_to_sync(&self) -> u64 {
        self.counter.count_to_sync()
    }

    /// Records that this many changes have been synced to the disk.
    pub fn set_synced_count(&self, count: u64) {
        let mut state = self.lock();
        state.storage.synced_count = count;
        state.send_synced_news();
    }

    /// Notes whether storing has begun to fail, or works again.
    pub fn set_storage_failing(&self, is_failing: bool) {
        self.lock().storage.is_failing = is_failing;
    }

    /// Takes the unsaved changes. Once they are stored, so is every change up to the returned
    /// count.
    pub fn take_changes(&self) -> (Changes, u64) {
        self.lock().take_unsaved()
    }

    /// Frees the memory of the slow games that nobody is at. Call this once the changes that were
    /// last taken have been committed.
    pub fn unload_slow_games(&self) {
        self.lock().unload_slow_games();
    }

    /// Makes slow games of the imported tables at which two members play with no clock.
    pub fn make_imported_games_slow(&self) {
        let mut state = self.lock();
        let ids: Vec<_> = state.tables.keys().copied().collect();
        for id in ids {
            state.make_slow_if_between_members(id);
        }
    }

    /// Takes back changes that could not be stored, to hand them over again with later ones.
    pub fn put_back(&self, changes: Changes) {
        self.lock().put_back(changes);
    }

    pub fn document(&self, member: MemberId, name: &str) -> Option<String> {
        self.lock().members.document(member, name).map(str::to_owned)
    }

    pub fn save_document(&self, member: MemberId, name: &str, text: String) {
        let mut state = self.lock();
        if state.members.member(member).is_some() {
            state.members.set_document(member, name.to_owned(), text.clone());
            state.unsaved().documents.insert((member, name.to_owned()), text);
        }
    }

    /// Stores a game that was not played at a club's table. Only this member's past games list it.
    pub fn save_own_game(&self, member: MemberId, record: GameRecord) {
        let mut state = self.lock();
        if state.members.member(member).is_some() {
            let number = state.next_game_number();
            let game = FinishedGame { number, record, members: [Some(member), None], table: None };
            state.unsaved().games.push(game);
            state.counter.require_sync();
        }
    }

    /// Imports a table from a release that had no members. A table that is here already, because an
    /// earlier import was interrupted, is skipped.
    pub fn import_table(&self, mut table: SavedTable) {
        let state = &mut *self.lock();
        let seat_codes: Vec<_> = table.holders.iter().flatten().map(|holder| holder.code).collect();
        if state.held_seats().iter().any(|held| seat_codes.contains(&held.holder.code)) {
            return;
        }
        for holder in table.holders.iter_mut().flatten() {
            if Code::might_be_in(holder.name.text()) {
                holder.name = Name::nameless();
            }
        }

        let [first, second] = &mut table.holders;
        let owner = first.as_mut().and_then(|holder| make_a_member(holder, None, state));
        if let Some(holder) = second {
            make_a_member(holder, owner, state);
        }
        state.add_table(TableEntry::restored(table));
    }
}

/// Makes a member of a holder who gave a name and a key, and returns their id. Whoever had both
/// seats stays a guest in the second, since no member is their own `opponent`.
fn make_a_member(
    holder: &mut Holder,
    opponent: Option<MemberId>,
    state: &mut ClubState,
) -> Option<MemberId> {
    let key = holder.key.clone()?;
    if holder.name.eq_ignore_case(&Name::nameless()) {
        return None;
    }
    let id = match state.members.with_name_and_key(&holder.name, &key) {
        Some(member) => member.id,
        None => state.add_member(holder.name.clone(), LoginMethod::Key(key))?.id,
    };
    if Some(id) == opponent {
        return None;
    }
    holder.name = state.members.member(id)?.name.clone();
    holder.member = Some(id);
    holder.key = None;
    Some(id)
}
