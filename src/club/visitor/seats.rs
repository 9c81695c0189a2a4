//! Every way in which a visitor comes to a table or leaves one.

use std::net::IpAddr;
use std::time::Instant;

use tictactoe::Rules;

use crate::club::state::ClubState;
use crate::club::state::table_entry::TableEntry;
use crate::club::state::tables::Destination;
use crate::club::{Code, Denial, Holder, Privacy, Seating, TableId, Visitor};
use crate::play::{
    Cause, Opening, Person, PlayAs, Player, Presence, Seat, Series, Table, TimeControl, Viewer,
};

/// A table that a visitor has just joined, to play or to watch.
pub struct JoinedTable {
    pub viewer: Viewer,
    pub seating: Seating,
}

impl Visitor {
    /// Returns the seat that this visitor is in now.
    pub fn current_seat(&self, state: &ClubState) -> Option<(TableId, Seat)> {
        let (id, seat) = self.last_seat?;
        let occupant = state.tables.get(&id)?.occupant(seat)?;
        if occupant == self.id { Some((id, seat)) } else { None }
    }

    /// Resigns this visitor's game, and closes its table. A host's table stays open when the friend
    /// leaves.
    pub fn give_up_seat(&self, state: &mut ClubState, now: Instant) {
        if let Some((id, seat)) = self.current_seat(state)
            && id != TableId::HOSTS
        {
            state.forfeit(id, seat, Cause::Resignation, now);
        }
    }

    pub fn open(
        &mut self,
        state: &mut ClubState,
        rules: Rules,
        opening: Opening,
        clock: Option<TimeControl>,
        privacy: Privacy,
    ) -> Result<JoinedTable, Denial> {
        state.make_room_for_table(Some(self.origin))?;
        let code = match privacy {
            Privacy::Listed => None,
            Privacy::Private => Some(new_code()?),
        };

        let series = Series::new(rules, [Player::OWNER, Player::JOINER], PlayAs::Alternate);
        let table = Table::new(series.with_clock(clock).with_opening(opening));
        let mut entry = TableEntry::new(table, code, Some(self.origin));
        entry.set_holder(Seat::First, self.new_holder(state)?);
        let id = state.add_table(entry);
        self.sit(state, id, Seat::First)
    }

    pub fn enter(&mut self, state: &mut ClubState, code: Code) -> Result<JoinedTable, Denial> {
        if self.wrong_codes >= state.limits.wrong_codes {
            return Err(Denial::TooManyGuesses);
        }
        state.load_slow_game_with_code(code)?;
        if let Some(destination) = state.destination_of(code) {
            return self.go_to(state, destination);
        }
        self.wrong_codes += 1;
        match state.members.with_code(code) {
            Some(_) => Err(Denial::MembersCode),
            None => Err(Denial::WrongCode),
        }
    }

    /// Goes to where a code or a key leads. A table's code never opens another's seat.
    pub fn go_to(
        &mut self,
        state: &mut ClubState,
        destination: Destination,
    ) -> Result<JoinedTable, Denial> {
        match destination {
            Destination::Seat(id, seat) => self.sit(state, id, seat),
            Destination::Table(id) => match self.join(state, id) {
                Err(Denial::SeatTaken) => self.watch(state, id),
                joined => joined,
            },
        }
    }

    pub fn join_listed(
        &mut self,
        state: &mut ClubState,
        id: TableId,
    ) -> Result<JoinedTable, Denial> {
        check_is_listed(state, id)?;
        self.join(state, id)
    }

    pub fn watch_listed(
        &mut self,
        state: &mut ClubState,
        id: TableId,
    ) -> Result<JoinedTable, Denial> {
        check_is_listed(state, id)?;
        match self.own_seat_at(state, id) {
            Some(seat) => self.sit(state, id, seat),
            None => self.watch(state, id),
        }
    }

    /// Takes a table's second seat, if nobody holds it. A member who has a seat there goes back to
    /// that one, and so never plays against themselves.
    fn join(&mut self, state: &mut ClubState, id: TableId) -> Result<JoinedTable, Denial> {
        if let Some(seat) = self.own_seat_at(state, id) {
            return self.sit(state, id, seat);
        }
        // Nobody holds the seat at a host's table, as anyone with the invitation may take it.
        if id != TableId::HOSTS {
            state.give_second_seat(id, self.new_holder(state)?)?;
            state.call_owner(id, self.id);
        }
        self.sit(state, id, Seat::Second)
    }

    fn own_seat_at(&self, state: &ClubState, id: TableId) -> Option<Seat> {
        let member = self.member(state).ok()?;
        let members = state.tables.get(&id)?.members();
        Seat::BOTH.into_iter().find(|&seat| members[seat] == Some(member))
    }

    /// Takes a seat that this visitor is entitled to. An earlier connection that is still in the
    /// seat is evicted.
    pub fn sit(
        &mut self,
        state: &mut ClubState,
        id: TableId,
        seat: Seat,
    ) -> Result<JoinedTable, Denial> {
        let entry = state.tables.get_mut(&id).ok_or(Denial::NoSuchTable)?;
        let awaited = entry.awaited(seat);
        let is_live = entry.slow.is_none();
        entry.set_occupant(seat, Some(self.id));
        entry.announce(seat, Presence::Here);
        self.last_seat = Some((id, seat));
        self.is_reading_your_games = false;

        let person = match seat {
            Seat::First => Person::Owner,
            Seat::Second => Person::Joiner,
        };
        let mut joined = self.subscribe(entry, person);
        if entry.slow.is_some() {
            let members = entry.members();
            state.update_room_for_rematches(members);
        } else if let Some(holder) = entry.holder(seat) {
            joined.seating.seat_time = Some(state.limits.seat_time);
            if holder.member.is_none() && holder.key.is_none() {
                joined.seating.seat_code = Some(holder.code);
            }
        }
        // Nobody can be fetched from a live game, so it ends the wait at any other table.
        if is_live {
            state.close_tables_awaiting(self.id);
        } else if let Ok(member) = self.member(state) {
            state.dismiss_challenge_behind(id, member);
        }
        state.dismiss_joined_game(self.id);
        // An earlier connection of the same person may have been awaited here.
        if let Some(visitor) = awaited.filter(|&visitor| visitor != self.id) {
            state.refresh_agenda(visitor);
        }
        state.lobby_changed();
        Ok(joined)
    }

    fn watch(&self, state: &ClubState, id: TableId) -> Result<JoinedTable, Denial> {
        let entry = state.tables.get(&id).ok_or(Denial::NoSuchTable)?;
        if entry.table.watchers() >= state.limits.watchers_per_table {
            return Err(Denial::TooManyWatchers);
        }
        Ok(self.subscribe(entry, Person::Watcher))
    }

    /// Subscribes to a table's game as `person`.
    fn subscribe(&self, entry: &TableEntry, person: Person) -> JoinedTable {
        let viewer = entry.table.join(person, self.waker.clone());
        let seating = Seating {
            person,
            series: viewer.series(),
            table_code: entry.code,
            seat_code: None,
            seat_time: None,
        };
        JoinedTable { viewer, seating }
    }

    /// Returns this visitor as the holder of a seat, with a new code for that seat.
    fn new_holder(&self, state: &ClubState) -> Result<Holder, Denial> {
        let member = self.member(state).ok();
        let key = if member.is_some() { None } else { self.key.clone() };
        // The profile may not have the name yet that the operator has just given the visitor.
        let name = state.visitors.get(&self.id).map_or(&self.profile.name, |entry| &entry.name);
        Ok(Holder { name: name.clone(), member, key, code: new_code()? })
    }
}

impl ClubState {
    /// Checks that another table may be opened, from `origin` or by the tournament. At a limit, the
    /// oldest table that was left empty is closed to make room.
    pub fn make_room_for_table(&mut self, origin: Option<IpAddr>) -> Result<(), Denial> {
        let is_from_origin = |entry: &TableEntry| origin.is_some() && entry.origin == origin;
        let from_origin = self.ordinary_tables().filter(|entry| is_from_origin(entry)).count();
        if from_origin >= self.limits.tables_per_address {
            self.close_an_empty_table(is_from_origin).ok_or(Denial::TooManyTables)
        } else if self.ordinary_tables().count() >= self.limits.tables {
            self.close_an_empty_table(|_| true).ok_or(Denial::NoTableFree)
        } else {
            Ok(())
        }
    }

    /// Returns `None` if no table that `may_close` allows was left empty.
    fn close_an_empty_table(&mut self, may_close: impl Fn(&TableEntry) -> bool) -> Option<()> {
        let mut tables = self.tables.iter();
        let (&id, _) = tables.find(|(_, entry)| entry.is_left_empty() && may_close(entry))?;
        self.close(id, Seat::First);
        Some(())
    }
}

/// A private table cannot be reached by its id. The error is that of a missing table, so it does
/// not reveal that the table exists.
fn check_is_listed(state: &ClubState, id: TableId) -> Result<(), Denial> {
    match state.tables.get(&id) {
        Some(entry) if entry.code.is_none() => Ok(()),
        _ => Err(Denial::NoSuchTable),
    }
}

fn new_code() -> Result<Code, Denial> {
    Code::generate().map_err(|_| Denial::NoRandomness)
}
