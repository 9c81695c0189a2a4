//! The tables of a club, and the people who are in.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use super::{ClubLimits, Code, Listing, TableId};
use crate::play::{Name, Presence, Seat, Series, Table};

pub(super) type MemberId = u64;

/// What it takes to claim a seat: the name and the key, or else the code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Holder {
    pub name: Name,
    pub key: Option<String>,
    pub code: Code,
}

/// All of a table that outlasts a server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedTable {
    pub series: Arc<Series>,
    pub code: Option<Code>,
    pub holders: [Option<Holder>; 2],
}

pub(super) struct Entry {
    pub table: Table,
    pub code: Option<Code>,
    pub holders: [Option<Holder>; 2],
    /// Who is in each seat now.
    pub sitters: [Option<MemberId>; 2],
    /// The opener's address.
    pub origin: Option<IpAddr>,
    away_since: [Option<Instant>; 2],
}

impl Entry {
    pub fn new(table: Table, code: Option<Code>, origin: Option<IpAddr>) -> Self {
        Self {
            table,
            code,
            origin,
            holders: [None, None],
            sitters: [None; 2],
            away_since: [None; 2],
        }
    }

    pub fn seat(&mut self, seat: Seat, sitter: Option<MemberId>) {
        (self.sitters[seat as usize], self.away_since[seat as usize]) = (sitter, None);
    }
}

pub(super) struct Hall {
    pub limits: ClubLimits,
    pub tables: BTreeMap<TableId, Entry>,
    pub names: BTreeMap<MemberId, Name>,
    /// Those who are looking at the lobby.
    pub browsers: BTreeMap<MemberId, Waker>,
    /// Made when it is first asked for after a change, and shared by all who ask.
    listings: Option<Arc<[Listing]>>,
    last_id: u64,
}

impl Hall {
    pub fn new(limits: ClubLimits) -> Self {
        let (tables, names, browsers) = Default::default();
        Self { limits, tables, names, browsers, listings: None, last_id: 0 }
    }

    pub fn around(table: Table, limits: ClubLimits) -> Self {
        Self {
            tables: [(TableId::HOSTS, Entry::new(table, None, None))].into(),
            ..Self::new(limits)
        }
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn restore(&mut self, SavedTable { series, code, holders }: SavedTable) {
        let table = Table::new(Series::clone(&series));
        for (seat, holder) in Seat::BOTH.into_iter().zip(&holders) {
            holder
                .iter()
                .for_each(|holder| table.keep_seat(seat, holder.name.clone(), Presence::Gone));
        }
        let id = TableId(self.next_id());
        self.tables.insert(id, Entry { holders, ..Entry::new(table, code, None) });
    }

    pub fn to_save(&self) -> Vec<SavedTable> {
        let save = |it: &Entry| SavedTable {
            series: it.table.series(),
            code: it.code,
            holders: it.holders.clone(),
        };
        self.tables.values().map(save).collect()
    }

    /// Every seat that is held.
    pub fn holders(&self) -> impl Iterator<Item = (TableId, Seat, &Holder)> {
        self.tables.iter().flat_map(|(&id, entry)| {
            let seats = Seat::BOTH.into_iter().zip(&entry.holders);
            seats.filter_map(move |(seat, holder)| Some((id, seat, holder.as_ref()?)))
        })
    }

    /// The table, and the seat if the code is a seat's.
    pub fn opened_by(&self, code: Code) -> Option<(TableId, Option<Seat>)> {
        let seat = self
            .holders()
            .find(|(.., holder)| holder.code == code)
            .map(|(id, seat, _)| (id, Some(seat)));
        seat.or_else(|| {
            self.tables.iter().find(|(_, it)| it.code == Some(code)).map(|(&id, _)| (id, None))
        })
    }

    /// Those who wait for an opponent come first.
    pub fn listings(&mut self) -> Arc<[Listing]> {
        let listing = |(&id, entry): (&TableId, &Entry)| {
            let [opener, opponent] =
                entry.holders.each_ref().map(|it| Some(it.as_ref()?.name.clone()));
            let is_listed =
                entry.code.is_none() && (opponent.is_some() || entry.sitters[0].is_some());
            Some(Listing {
                id,
                rules: entry.table.series().game().rules(),
                opener: opener.filter(|_| is_listed)?,
                opponent,
            })
        };
        let list = || {
            let mut listings = Vec::from_iter(self.tables.iter().filter_map(listing));
            listings.sort_by_key(|listing| listing.opponent.is_some());
            listings.into()
        };
        self.listings.get_or_insert_with(list).clone()
    }

    pub fn lobby_changed(&mut self) {
        // Browsers who have not looked since the last change have been woken already.
        if self.listings.take().is_some() {
            self.browsers.values().for_each(Waker::wake_by_ref);
        }
    }

    /// Whoever is still there keeps the board, and is told that this seat has been given up.
    pub fn close(&mut self, id: TableId, seat: Seat) {
        let Some(Entry { table, mut holders, .. }) = self.tables.remove(&id) else { return };
        holders[seat as usize]
            .take()
            .into_iter()
            .for_each(|it| table.keep_seat(seat, it.name, Presence::Left));
        self.lobby_changed();
    }

    pub fn sweep(&mut self, now: Instant) {
        let mut abandoned = Vec::new();
        for (&id, entry) in &mut self.tables {
            for seat in Seat::BOTH {
                let is_away = entry.holders[seat as usize].is_some()
                    && entry.sitters[seat as usize].is_none();
                if is_away
                    && now
                        >= *entry.away_since[seat as usize].get_or_insert(now)
                            + self.limits.seat_time
                {
                    abandoned.push((id, seat));
                }
            }
        }
        abandoned.into_iter().for_each(|(id, seat)| self.close(id, seat));
    }
}
