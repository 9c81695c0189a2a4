//! What a club knows about one of its tables.
//!
//! A seat's *holder* is the person whom it is kept for. Its *occupant* is the visitor who is in it
//! now. A seat with a holder and no occupant belongs to someone who is away, unless they are
//! *awaited*: connected, but doing something else until the game begins.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::visitor_entry::VisitorId;
use crate::club::{Code, Holder, MemberId, Privacy, SavedTable, SlowStatus};
use crate::play::{BySeat, Name, Occasion, Presence, Seat, Series, Table};

/// A table closes when an opponent has waited this long for a player who is elsewhere at the club.
pub const TIME_TO_COME: Duration = Duration::from_secs(2 * 60);

pub struct TableEntry {
    pub table: Table,
    /// The series as the table last reported it. The table may be ahead of this, with a result that
    /// the club has not counted yet, so this is what is stored.
    pub last_reported: Arc<Series>,
    /// Only a private table has a code.
    pub code: Option<Code>,
    /// The address from which the table was opened. A restored table and a host's have none.
    pub origin: Option<IpAddr>,
    /// Only the table of a slow game has this.
    pub slow: Option<SlowStatus>,
    seats: BySeat<SeatEntry>,
    /// In a tournament, the revision at which a first move is awaited, and since when.
    first_move_awaited: Option<(u64, Instant)>,
}

#[derive(Default)]
struct SeatEntry {
    holder: Option<Holder>,
    occupant: Option<VisitorId>,
    awaited: Option<VisitorId>,
    /// When the holder was first noticed to be away.
    away_since: Option<Instant>,
}

impl TableEntry {
    /// Returns an entry whose seats are both free.
    pub fn new(table: Table, code: Option<Code>, origin: Option<IpAddr>) -> Self {
        let last_reported = table.series();
        let seats = Default::default();
        Self { table, last_reported, code, origin, slow: None, seats, first_move_awaited: None }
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
            series: self.last_reported.clone(),
            code: self.code,
            holders: Seat::BOTH.map(|seat| self.holder(seat).cloned()),
        }
    }

    pub fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.seats[seat].holder.as_ref()
    }

    /// Returns the members who hold the seats.
    pub fn members(&self) -> BySeat<Option<MemberId>> {
        Seat::BOTH.map(|seat| self.holder(seat)?.member)
    }

    pub fn privacy(&self) -> Privacy {
        if self.code.is_some() { Privacy::Private } else { Privacy::Listed }
    }

    pub fn set_holder(&mut self, seat: Seat, holder: Holder) {
        // Two members with no clock play a slow game, which has a limit of its own.
        if holder.member.is_none() {
            self.table.limit_stalling();
        }
        self.seats[seat].holder = Some(holder);
    }

    pub fn remove_holder(&mut self, seat: Seat) {
        self.seats[seat] = SeatEntry::default();
    }

    pub fn rename_holder(&mut self, seat: Seat, name: Name) {
        if let Some(holder) = &mut self.seats[seat].holder {
            holder.name = name.clone();
            self.table.set_name(seat, name);
        }
    }

    pub fn occupant(&self, seat: Seat) -> Option<VisitorId> {
        self.seats[seat].occupant
    }

    pub fn set_occupant(&mut self, seat: Seat, occupant: Option<VisitorId>) {
        let seat = &mut self.seats[seat];
        seat.occupant = occupant;
        seat.awaited = None;
        seat.away_since = None;
    }

    pub fn awaited(&self, seat: Seat) -> Option<VisitorId> {
        self.seats[seat].awaited
    }

    /// Keeps a seat for its holder, who is elsewhere at the club. No move is taken until they come.
    pub fn await_visitor(&mut self, seat: Seat, visitor: VisitorId) {
        self.set_occupant(seat, None);
        self.seats[seat].awaited = Some(visitor);
        self.announce(seat, Presence::Awaited);
    }

    /// Tells everyone at the table the name and the presence of a seat's holder, if it has one.
    pub fn announce(&self, seat: Seat, presence: Presence) {
        if let Some(holder) = self.holder(seat) {
            self.table.set_name_and_presence(seat, holder.name.clone(), presence);
        }
    }

    /// Whether the table's owner has gone away before anyone joined.
    pub fn is_left_empty(&self) -> bool {
        let owner = self.occupant(Seat::First).or(self.awaited(Seat::First));
        owner.is_none() && self.holder(Seat::Second).is_none() && self.slow.is_none()
    }

    /// Starts timing any new absence, and returns a seat whose holder has been away for `limit`,
    /// or has not come to an opponent in time.
    pub fn check_absences(&mut self, now: Instant, limit: Duration) -> Option<Seat> {
        let mut overdue = None;
        for seat in Seat::BOTH {
            let is_away = self.holder(seat).is_some() && self.occupant(seat).is_none();
            if !is_away {
                continue;
            }
            let limit = match (self.awaited(seat), self.holder(seat.other())) {
                (None, _) => limit,
                (Some(_), Some(_)) => TIME_TO_COME,
                (Some(_), None) => continue,
            };
            let away_since = *self.seats[seat].away_since.get_or_insert(now);
            if now >= away_since + limit {
                overdue = Some(seat);
            }
        }
        overdue
    }

    /// Times the first moves of a tournament game, and returns a seat that has taken `limit`.
    pub fn check_first_moves(&mut self, now: Instant, limit: Duration) -> Option<Seat> {
        let Series { record, occasion, revision, .. } = &*self.last_reported;
        if *occasion != Occasion::Tournament || record.have_both_moved() {
            return None;
        }
        let to_move = record.seat_to_move()?;
        let since = match self.first_move_awaited {
            Some((awaited_at, since)) if awaited_at == *revision => since,
            _ => now,
        };
        self.first_move_awaited = Some((*revision, since));
        if now < since + limit {
            return None;
        }
        // Nobody can move while their opponent is away.
        let is_opponent_away = self.occupant(to_move.other()).is_none();
        Some(if is_opponent_away { to_move.other() } else { to_move })
    }
}
