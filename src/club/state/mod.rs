//! The state behind a club's lock: its tables, its members, and the visitors who are connected.

mod agendas;
mod challenges;
pub mod counter;
pub mod keys;
pub mod lobby;
mod moderation;
mod opponents;
pub mod results;
mod slow_games;
mod storage;
pub mod table_entry;
pub mod tournament;
pub mod visitor_entry;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Waker;
use std::time::{Instant, SystemTime};

use super::{
    Arena, Challenges, Changes, ClubLimits, ClubNews, Code, Denial, FinishedGame, GameNumber,
    Holder, LobbyView, LoginMethod, Member, MemberId, Members, SavedClub, TableId,
};
use crate::play::{
    BySeat, Cause, Name, News, Presence, Seat, Series, Table, TableChange, TournamentNumber,
};
use counter::ChangeCounter;
use slow_games::SlowGames;
use storage::StorageState;
use table_entry::TableEntry;
use visitor_entry::{Notification, PairingState, VisitorEntry, VisitorId};

/// Where a code or a key leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// A private table, to join if a seat is free and otherwise to watch.
    Table(TableId),
    /// A seat that is kept for this visitor.
    Seat(TableId, Seat),
}

/// A seat that is kept for someone, who may or may not be in it.
pub struct HeldSeat<'a> {
    pub table: TableId,
    pub seat: Seat,
    pub holder: &'a Holder,
    pub is_occupied: bool,
}

pub struct ClubState {
    pub limits: ClubLimits,
    pub members: Members,
    /// The ordinary tables, and those of the slow games that are loaded.
    pub tables: BTreeMap<TableId, TableEntry>,
    slow_games: SlowGames,
    challenges: Challenges,
    pub visitors: BTreeMap<VisitorId, VisitorEntry>,
    /// The visitors who are looking at the lobby, and how to wake each when it changes.
    pub lobby_subscribers: BTreeMap<VisitorId, Waker>,
    /// The cached lobby. A change clears the cache, and the next request fills it.
    pub lobby: Option<Arc<LobbyView>>,
    /// The latest games at listed tables, the newest first.
    pub recent_games: VecDeque<Arc<FinishedGame>>,
    /// The tournament that is running, or else the last one.
    pub arena: Option<Arena>,
    /// The number of the latest tournament that has not been called off, or 0.
    last_tournament: TournamentNumber,
    /// A table must not take the club's lock, so it reports its moves through this channel.
    pub reports: Receiver<(TableId, News)>,
    reporter: Sender<(TableId, News)>,
    unsaved: Changes,
    pub counter: ChangeCounter,
    pub storage: StorageState,
    /// Tables and visitors take their ids from this one counter.
    last_id: i64,
    pub last_game: GameNumber,
}

impl ClubState {
    pub fn new(limits: ClubLimits, saved: SavedClub, counter: ChangeCounter) -> Self {
        let (reporter, reports) = mpsc::channel();
        let mut state = Self {
            limits,
            members: saved.members,
            tables: BTreeMap::new(),
            last_id: saved.slow_games.last_id,
            slow_games: SlowGames::new(saved.slow_games),
            challenges: saved.challenges,
            visitors: BTreeMap::new(),
            lobby_subscribers: BTreeMap::new(),
            lobby: None,
            recent_games: saved.recent_games.into_iter().map(Arc::new).collect(),
            last_tournament: saved
                .arena
                .as_ref()
                .map(|arena| arena.info.number)
                .unwrap_or_default(),
            arena: saved.arena,
            reports,
            reporter,
            unsaved: Changes::default(),
            counter,
            storage: StorageState::default(),
            last_game: saved.last_game,
        };
        for (id, table) in saved.tables {
            state.last_id = state.last_id.max(id.0);
            state.insert_table(id, TableEntry::restored(table));
        }
        state
    }

    /// Counts one more change, and returns the unsaved changes for the caller to add it to.
    pub fn unsaved(&mut self) -> &mut Changes {
        self.counter.add_one();
        &mut self.unsaved
    }

    /// Takes the unsaved changes. Returns them with the number of changes that the club has had in
    /// all.
    pub fn take_unsaved(&mut self) -> (Changes, u64) {
        // A table reports a move before it counts it, so no counted move can be missed.
        let count = self.counter.count();
        self.read_reports();
        (mem::take(&mut self.unsaved), count)
    }

    pub fn put_back(&mut self, mut changes: Changes) {
        changes.add_later(mem::take(&mut self.unsaved));
        self.unsaved = changes;
    }

    pub fn add_visitor(&mut self, entry: VisitorEntry) -> VisitorId {
        let id = VisitorId(self.next_id());
        self.note_presence(entry.member);
        self.visitors.insert(id, entry);
        self.lobby_changed();
        id
    }

    /// Queues a notification for a visitor, if they are still connected.
    pub fn notify(&mut self, id: VisitorId, notification: Notification) {
        if let Some(visitor) = self.visitors.get_mut(&id) {
            visitor.notify(notification);
        }
    }

    /// Ends a member's visit, if they are connected, and tells them why.
    pub fn end_visit_of(&mut self, member: MemberId, reason: ClubNews) {
        self.end_visits(|visitor| visitor.member == Some(member), &reason);
    }

    /// Until its session has closed, a visit that has been ended is a guest's, so it can do nothing
    /// more in a member's name.
    fn end_visits(&mut self, should_end: impl Fn(&VisitorEntry) -> bool, reason: &ClubNews) {
        let mut members = Vec::new();
        for visitor in self.visitors.values_mut().filter(|visitor| should_end(visitor)) {
            members.push(visitor.member.take());
            visitor.pairing = PairingState::Out;
            visitor.notifications.clear();
            visitor.notify(Notification::News(reason.clone()));
        }
        for member in members {
            self.note_presence(member);
        }
    }

    /// Stores that a member is here now. This is done only as a visit begins and as it ends.
    pub fn note_presence(&mut self, member: Option<MemberId>) {
        if let Some(member) = member {
            self.unsaved().last_here.insert(member, SystemTime::now().into());
        }
    }

    /// Changes a member, and queues them to be stored and synced.
    pub fn edit_member(&mut self, id: MemberId, edit: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.edit(id, edit).cloned() {
            self.unsaved().members.insert(id, member);
            self.counter.require_sync();
        }
    }

    /// Makes a new member, unless the club has as many as it may. They keep the number of their
    /// name if no other member has it.
    pub fn add_member(&mut self, mut name: Name, login_method: LoginMethod) -> Option<Member> {
        if self.members.count() >= self.limits.members {
            return None;
        }
        if self.members.namesakes(&name).iter().any(|other| other.name.number == name.number) {
            name = self.free_name(name);
        }
        let member = Member::new(self.members.next_id(), name, login_method);
        self.members.add(member.clone());
        self.unsaved().members.insert(member.id, member.clone());
        self.counter.require_sync();
        Some(member)
    }

    /// Returns the name with a number, if a member, a visitor or a seat's holder has it already.
    pub fn free_name(&self, name: Name) -> Name {
        let members = self.members.namesakes(&name).into_iter().map(|member| &member.name);
        let visitors = self.visitors.values().map(|visitor| &visitor.name);
        let holders = self.held_seats().into_iter().map(|held| &held.holder.name);
        name.numbered_among(members.chain(visitors).chain(holders))
    }

    /// Forgets a member whom the operator has removed. Their tables close, and their visits end.
    pub fn forget(&mut self, member: MemberId) {
        self.call_off_slow_games(member);
        for (id, seat) in self.seats_held_by(|holder| holder.member == Some(member)) {
            self.close(id, seat);
        }
        self.end_visit_of(member, ClubNews::Removed);
        for game in &mut self.recent_games {
            Arc::make_mut(game).forget(member);
        }
        if let Some(arena) = &mut self.arena {
            arena.entrants.remove(&member);
        }
        self.delete_challenges_of(member);
        self.members.remove(member);
        self.refresh_names_in_agendas();
        self.unsaved.forget(member);
        self.lobby_changed();
    }

    pub fn add_table(&mut self, entry: TableEntry) -> TableId {
        let id = TableId(self.next_id());
        self.insert_table(id, entry);
        self.save_table(id);
        self.counter.require_sync();
        id
    }

    /// Opens a table whose seats are kept for two members, neither of whom is at it yet.
    fn open_table_for(
        &mut self,
        pair: BySeat<MemberId>,
        series: Series,
    ) -> Result<TableId, Denial> {
        self.make_room_for_table(None)?;
        let mut entry = TableEntry::new(Table::new(series), None, None);
        for (seat, member) in Seat::BOTH.into_iter().zip(pair) {
            let name = self.members.member(member).ok_or(Denial::NotAMember)?.name.clone();
            let code = Code::generate().map_err(|_| Denial::NoRandomness)?;
            entry.set_holder(seat, Holder { name, member: Some(member), key: None, code });
            entry.announce(seat, Presence::Gone);
        }
        Ok(self.add_table(entry))
    }

    /// Adds a table, with a callback that reports each change in its game to the club.
    fn insert_table(&mut self, id: TableId, entry: TableEntry) {
        let reporter = self.reporter.clone();
        let counter = self.counter.clone();
        entry.table.report_to(move |news| {
            let has_finished = news.change == TableChange::Finished;
            // Sending fails only if the club has gone, and then nothing is left to store.
            let _ = reporter.send((id, news));
            counter.add_one();
            if has_finished {
                counter.require_sync();
            }
        });
        self.tables.insert(id, entry);
    }

    /// Queues the table's current state to be stored, or its deletion if it has closed.
    pub fn save_table(&mut self, id: TableId) {
        if self.tables.get(&id).is_some_and(|entry| entry.slow.is_some()) {
            return self.save_slow_game(id);
        }
        let table = self.tables.get(&id).map(TableEntry::to_save);
        self.unsaved().tables.insert(id, table);
    }

    fn next_id(&mut self) -> i64 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }

    /// Returns the tables that count towards the club's limits, which those of slow games do not.
    pub fn ordinary_tables(&self) -> impl Iterator<Item = &TableEntry> {
        self.tables.values().filter(|entry| entry.slow.is_none())
    }

    /// Returns every seat that has a holder at an ordinary table, those of the oldest table first.
    pub fn held_seats(&self) -> Vec<HeldSeat<'_>> {
        let mut held = Vec::new();
        for (&table, entry) in self.tables.iter().filter(|(_, entry)| entry.slow.is_none()) {
            for seat in Seat::BOTH {
                if let Some(holder) = entry.holder(seat) {
                    let is_occupied = entry.occupant(seat).is_some();
                    held.push(HeldSeat { table, seat, holder, is_occupied });
                }
            }
        }
        held
    }

    /// Returns the seat or the table that has this code. No code opens a member's seat.
    pub fn destination_of(&self, code: Code) -> Option<Destination> {
        for held in self.held_seats() {
            if held.holder.code == code && held.holder.member.is_none() {
                return Some(Destination::Seat(held.table, held.seat));
            }
        }
        for (&id, entry) in &self.tables {
            if entry.code == Some(code) {
                return Some(Destination::Table(id));
            }
        }
        None
    }

    /// Ends a game that is under way as a loss for `seat`, and then closes its table.
    pub fn forfeit(&mut self, id: TableId, seat: Seat, cause: Cause, now: Instant) {
        if let Some(entry) = self.tables.get(&id) {
            entry.table.forfeit(seat, cause, now);
        }
        self.read_reports();
        self.close(id, seat);
    }

    /// Closes a table because `seat` has been given up. Whoever is still at the table is told so,
    /// and can go on looking at the board.
    pub fn close(&mut self, id: TableId, seat: Seat) {
        if let Some(entry) = self.tables.remove(&id) {
            self.save_table(id);
            entry.announce(seat, Presence::Left);
            self.stop_awaiting(&entry);
            self.lobby_changed();
        }
    }

    /// Ticks every table, so that a clock runs out even with no player connected. Then closes the
    /// tables at which a player has been away for too long.
    pub fn sweep_tables(&mut self, now: Instant) {
        let mut absences = Vec::new();
        for (&id, entry) in self.tables.iter_mut().filter(|(_, entry)| entry.slow.is_none()) {
            entry.table.tick(now);
            if let Some(seat) = entry.check_absences(now, self.limits.seat_time) {
                absences.push((id, seat, entry.table.series().loser_by_absence()));
            }
        }
        self.read_reports();

        for (id, overdue, loser) in absences {
            match loser {
                Some(loser) => self.forfeit(id, loser, Cause::Abandoned, now),
                None => self.close(id, overdue),
            }
        }
    }
}
