//! The hall is the state behind a club's lock: its tables, and the visitors who are in.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use super::table_entry::TableEntry;
use super::visitor::VisitorId;
use super::{ClubLimits, Code, Holder, Listing, SavedTable, TableId};
use crate::play::{Name, Presence, Seat, Table};

/// Where a code or a key leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    /// A private table, to join if a seat is free and otherwise to watch.
    Table(TableId),
    /// A seat that is kept for this visitor.
    Seat(TableId, Seat),
}

/// A seat that is kept for someone, who may or may not be in it.
pub(super) struct HeldSeat<'a> {
    pub table: TableId,
    pub seat: Seat,
    pub holder: &'a Holder,
    pub is_occupied: bool,
}

pub(super) struct Hall {
    pub limits: ClubLimits,
    pub tables: BTreeMap<TableId, TableEntry>,
    /// The name of each visitor who is in.
    pub names: BTreeMap<VisitorId, Name>,
    /// The visitors who are looking at the lobby, and how to wake each when it changes.
    pub browsers: BTreeMap<VisitorId, Waker>,
    /// The lobby's rows. They are made when first asked for after a change, and then shared.
    listings: Option<Arc<[Listing]>>,
    /// Tables and visitors take their ids from this one counter.
    last_id: u64,
}

impl Hall {
    pub fn new(limits: ClubLimits) -> Self {
        Self {
            limits,
            tables: BTreeMap::new(),
            names: BTreeMap::new(),
            browsers: BTreeMap::new(),
            listings: None,
            last_id: 0,
        }
    }

    /// Returns a hall whose only table is a host's.
    pub fn around(table: Table, limits: ClubLimits) -> Self {
        let mut hall = Self::new(limits);
        hall.tables.insert(TableId::HOSTS, TableEntry::new(table, None, None));
        hall
    }

    pub fn add_visitor(&mut self, name: Name) -> VisitorId {
        let id = VisitorId(self.next_id());
        self.names.insert(id, name);
        id
    }

    pub fn add_table(&mut self, entry: TableEntry) -> TableId {
        let id = TableId(self.next_id());
        self.tables.insert(id, entry);
        id
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn restore(&mut self, saved: SavedTable) {
        self.add_table(TableEntry::restored(saved));
    }

    pub fn to_save(&self) -> Vec<SavedTable> {
        self.tables.values().map(TableEntry::to_save).collect()
    }

    /// Returns every seat that has a holder, those of the oldest table first.
    pub fn held_seats(&self) -> Vec<HeldSeat<'_>> {
        let mut held = Vec::new();
        for (&table, entry) in &self.tables {
            for seat in Seat::BOTH {
                if let Some(holder) = entry.holder(seat) {
                    let is_occupied = entry.sitter(seat).is_some();
                    held.push(HeldSeat { table, seat, holder, is_occupied });
                }
            }
        }
        held
    }

    /// Returns the seat or the table that has this code.
    pub fn destination_of(&self, code: Code) -> Option<Destination> {
        for held in self.held_seats() {
            if held.holder.code == code {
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

    /// Returns the lobby's rows. The tables that wait for an opponent come first.
    pub fn listings(&mut self) -> Arc<[Listing]> {
        if let Some(listings) = &self.listings {
            return listings.clone();
        }
        let mut listings: Vec<Listing> =
            self.tables.iter().filter_map(|(&id, entry)| entry.listing(id)).collect();
        listings.sort_by_key(|listing| listing.opponent.is_some());

        let listings: Arc<[Listing]> = listings.into();
        self.listings = Some(listings.clone());
        listings
    }

    /// Forgets the lobby's rows, and wakes the visitors who are looking at them.
    pub fn lobby_changed(&mut self) {
        // If nobody has asked for the rows since the last change, everyone has been woken already.
        if self.listings.is_none() {
            return;
        }
        self.listings = None;
        for waker in self.browsers.values() {
            waker.wake_by_ref();
        }
    }

    /// Closes a table because `seat` has been given up. Whoever is still at the table is told so,
    /// and can go on looking at the board.
    pub fn close(&mut self, id: TableId, seat: Seat) {
        if let Some(entry) = self.tables.remove(&id) {
            entry.announce(seat, Presence::Left);
            self.lobby_changed();
        }
    }

    /// Closes the tables at which a player has been away for too long.
    pub fn sweep(&mut self, now: Instant) {
        let mut abandoned = Vec::new();
        for (&id, entry) in &mut self.tables {
            if let Some(seat) = entry.check_absences(now, self.limits.seat_time) {
                abandoned.push((id, seat));
            }
        }
        for (id, seat) in abandoned {
            self.close(id, seat);
        }
    }
}
