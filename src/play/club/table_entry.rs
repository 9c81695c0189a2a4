//! What a club knows about one of its tables.
//!
//! A seat's *holder* is the person whom it is kept for. Its *sitter* is the visitor who is in it
//! now. A seat with a holder and no sitter belongs to someone who is away.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::visitor::VisitorId;
use super::{Code, Listing, TableId};
use crate::play::{Name, Presence, Seat, Series, Table};

/// The person whom a seat is kept for. They claim it by the name and the key, or else by the code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Holder {
    pub name: Name,
    /// The fingerprint of their SSH key, if they came with one.
    pub key: Option<String>,
    pub code: Code,
}

/// The part of a table that outlasts a restart of the server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedTable {
    pub series: Arc<Series>,
    /// Only a private table has a code.
    pub code: Option<Code>,
    /// The holders are indexed by [`Seat`].
    pub holders: [Option<Holder>; 2],
}

pub(super) struct TableEntry {
    pub table: Table,
    /// Only a private table has a code.
    pub code: Option<Code>,
    /// The address from which the table was opened. A restored table and a host's have none.
    pub origin: Option<IpAddr>,
    /// The seats are indexed by [`Seat`].
    seats: [SeatEntry; 2],
}

#[derive(Default)]
struct SeatEntry {
    holder: Option<Holder>,
    sitter: Option<VisitorId>,
    /// When the holder was first noticed to be away.
    away_since: Option<Instant>,
}

impl TableEntry {
    /// Returns an entry whose seats are both free.
    pub fn new(table: Table, code: Option<Code>, origin: Option<IpAddr>) -> Self {
        Self { table, code, origin, seats: Default::default() }
    }

    /// Returns an entry whose holders are all away.
    pub fn restored(saved: SavedTable) -> Self {
        let table = Table::new(Series::clone(&saved.series));
        let mut entry = Self::new(table, saved.code, None);
        for (seat, holder) in Seat::BOTH.into_iter().zip(saved.holders) {
            if let Some(holder) = holder {
                entry.set_holder(seat, holder);
                entry.announce(seat, Presence::Gone);
            }
        }
        entry
    }

    pub fn to_save(&self) -> SavedTable {
        SavedTable {
            series: self.table.series(),
            code: self.code,
            holders: Seat::BOTH.map(|seat| self.holder(seat).cloned()),
        }
    }

    pub fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.seats[seat as usize].holder.as_ref()
    }

    pub fn set_holder(&mut self, seat: Seat, holder: Holder) {
        self.seats[seat as usize].holder = Some(holder);
    }

    pub fn sitter(&self, seat: Seat) -> Option<VisitorId> {
        self.seats[seat as usize].sitter
    }

    pub fn set_sitter(&mut self, seat: Seat, sitter: Option<VisitorId>) {
        let seat = &mut self.seats[seat as usize];
        seat.sitter = sitter;
        seat.away_since = None;
    }

    /// Tells everyone at the table the name and the presence of a seat's holder, if it has one.
    pub fn announce(&self, seat: Seat, presence: Presence) {
        if let Some(holder) = self.holder(seat) {
            self.table.keep_seat(seat, holder.name.clone(), presence);
        }
    }

    /// Whether the opener has gone away before anyone joined.
    pub fn is_left_empty(&self) -> bool {
        self.sitter(Seat::First).is_none() && self.holder(Seat::Second).is_none()
    }

    /// Returns the table's row in the lobby. A private table has none, nor has one left empty.
    pub fn listing(&self, id: TableId) -> Option<Listing> {
        if self.code.is_some() || self.is_left_empty() {
            return None;
        }
        let opener = self.holder(Seat::First)?;
        let opponent = self.holder(Seat::Second);
        Some(Listing {
            id,
            rules: self.table.series().game().rules(),
            opener: opener.name.clone(),
            opponent: opponent.map(|holder| holder.name.clone()),
        })
    }

    /// Starts timing any new absence, and returns a seat whose holder has been away for `limit`.
    pub fn check_absences(&mut self, now: Instant, limit: Duration) -> Option<Seat> {
        for seat in Seat::BOTH {
            let is_away = self.holder(seat).is_some() && self.sitter(seat).is_none();
            if !is_away {
                continue;
            }
            let away_since = *self.seats[seat as usize].away_since.get_or_insert(now);
            if now >= away_since + limit {
                return Some(seat);
            }
        }
        None
    }
}
