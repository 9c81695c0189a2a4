//! Opens, finds and closes a club's tables.

use std::time::Instant;

use super::ClubState;
use super::table_entry::TableEntry;
use crate::club::{Code, Denial, Holder, MemberId, TableId};
use crate::play::{BySeat, Cause, Presence, Seat, Series, Table, TableChange};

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

impl ClubState {
    pub fn add_table(&mut self, entry: TableEntry) -> TableId {
        let id = TableId(self.next_id());
        self.insert_table(id, entry);
        self.save_table(id);
        self.counter.require_sync();
        id
    }

    /// Opens a table whose seats are kept for two members, neither of whom is at it yet.
    pub(super) fn open_table_for(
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
    pub(super) fn insert_table(&mut self, id: TableId, entry: TableEntry) {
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
