//! A visitor is someone at a club, for the length of one visit. This file carries out a visitor's
//! requests: to look at the lobby, and to open, join, watch or leave a table.

use std::net::IpAddr;
use std::sync::Arc;
use std::task::Waker;

use tictactoe::Rules;

use super::hall::{Destination, Hall};
use super::table_entry::TableEntry;
use super::{
    Club, ClubRequest, Code, Denial, Holder, Identity, Listing, Privacy, Seating, TableId,
};
use crate::play::{Name, Person, PlayAs, Player, Presence, Seat, Series, Table, Viewer};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct VisitorId(pub u64);

/// A place at a table, to play or to watch.
pub struct Place {
    pub viewer: Viewer,
    pub seating: Seating,
}

/// Dropping a visitor ends the visit, but keeps their seat for them, as when a link drops.
pub struct Visitor {
    club: Club,
    id: VisitorId,
    pub name: Name,
    /// The fingerprint of their SSH key, if they came with one.
    key: Option<String>,
    origin: IpAddr,
    waker: Waker,
    /// Where they last sat down. A later connection may have taken that seat by now.
    last_seat: Option<(TableId, Seat)>,
    /// The lobby's rows as they were last given to this visitor.
    last_listings: Option<Arc<[Listing]>>,
    wrong_codes: u32,
}

impl Visitor {
    pub(super) fn new(
        club: Club,
        id: VisitorId,
        name: Name,
        identity: Identity,
        waker: Waker,
    ) -> Self {
        Self {
            club,
            id,
            name,
            key: identity.key,
            origin: identity.origin,
            waker,
            last_seat: None,
            last_listings: None,
            wrong_codes: 0,
        }
    }

    /// Carries out a request. If it leads to a table, `viewer` is replaced by one for that table,
    /// and the seating is returned.
    pub fn request(
        &mut self,
        request: ClubRequest,
        viewer: &mut Option<Viewer>,
    ) -> Result<Option<Seating>, Denial> {
        let place = self.grant(request)?;
        if request == ClubRequest::Leave {
            *viewer = None;
        }
        let Some(place) = place else {
            return Ok(None);
        };
        *viewer = Some(place.viewer);
        Ok(Some(place.seating))
    }

    /// Returns the lobby's rows, if this visitor is looking at them and they have changed.
    pub fn lobby_news(&mut self) -> Option<Arc<[Listing]>> {
        let mut hall = self.club.lock();
        if !hall.browsers.contains_key(&self.id) {
            return None;
        }
        let listings = hall.listings();
        if self.last_listings.as_ref().is_some_and(|last| Arc::ptr_eq(last, &listings)) {
            return None;
        }
        self.last_listings = Some(listings.clone());
        Some(listings)
    }

    fn grant(&mut self, request: ClubRequest) -> Result<Option<Place>, Denial> {
        // The lock borrows a clone of the handle, which leaves `self` free to change.
        let club = self.club.clone();
        let hall = &mut *club.lock();

        let place = match request {
            ClubRequest::Browse => {
                hall.browsers.insert(self.id, self.waker.clone());
                self.last_listings = None;
                return Ok(None);
            }
            ClubRequest::Leave => {
                self.give_up_seat(hall);
                None
            }
            ClubRequest::Open(rules, privacy) => Some(self.open(hall, rules, privacy)?),
            ClubRequest::Join(id) => {
                check_is_public(hall, id)?;
                Some(self.join(hall, id)?)
            }
            ClubRequest::Watch(id) => {
                check_is_public(hall, id)?;
                Some(self.watch(hall, id)?)
            }
            ClubRequest::Enter(code) => Some(self.enter(hall, code)?),
        };
        hall.browsers.remove(&self.id);
        Ok(place)
    }

    /// Returns the seat that this visitor is in now.
    fn current_seat(&self, hall: &Hall) -> Option<(TableId, Seat)> {
        let (id, seat) = self.last_seat?;
        let sitter = hall.tables.get(&id)?.sitter(seat)?;
        if sitter == self.id { Some((id, seat)) } else { None }
    }

    /// Closes the table at which this visitor plays. A host's table outlasts its guests.
    fn give_up_seat(&self, hall: &mut Hall) {
        if let Some((id, seat)) = self.current_seat(hall)
            && id != TableId::HOSTS
        {
            hall.close(id, seat);
        }
    }

    fn open(&mut self, hall: &mut Hall, rules: Rules, privacy: Privacy) -> Result<Place, Denial> {
        make_room_for_table(hall, self.origin)?;
        let code = match privacy {
            Privacy::Listed => None,
            Privacy::Private => Some(new_code()?),
        };

        let series = Series::new(rules, [Player::LOCAL, Player::GUEST], PlayAs::Alternate);
        let mut entry = TableEntry::new(Table::new(series), code, Some(self.origin));
        entry.set_holder(Seat::First, self.new_holder()?);
        let id = hall.add_table(entry);
        self.sit(hall, id, Seat::First)
    }

    fn enter(&mut self, hall: &mut Hall, code: Code) -> Result<Place, Denial> {
        if self.wrong_codes >= hall.limits.wrong_codes {
            return Err(Denial::TooManyGuesses);
        }
        let Some(destination) = hall.destination_of(code) else {
            self.wrong_codes += 1;
            return Err(Denial::WrongCode);
        };
        self.go_to(hall, destination)
    }

    /// Goes to where a code or a key leads. A table's code never opens a seat that is held.
    pub(super) fn go_to(
        &mut self,
        hall: &mut Hall,
        destination: Destination,
    ) -> Result<Place, Denial> {
        match destination {
            Destination::Seat(id, seat) => self.sit(hall, id, seat),
            Destination::Table(id) => self.join(hall, id).or_else(|_| self.watch(hall, id)),
        }
    }

    /// Takes a table's second seat, if nobody holds it.
    fn join(&mut self, hall: &mut Hall, id: TableId) -> Result<Place, Denial> {
        let entry = hall.tables.get_mut(&id).ok_or(Denial::NoSuchTable)?;
        if entry.holder(Seat::Second).is_some() {
            return Err(Denial::SeatTaken);
        }
        // Nobody holds the seat at a host's table, as anyone with the invitation may take it.
        if id != TableId::HOSTS {
            entry.set_holder(Seat::Second, self.new_holder()?);
        }
        self.sit(hall, id, Seat::Second)
    }

    /// Takes a seat to which this visitor has shown the right. An earlier connection that is still
    /// in the seat is put out.
    fn sit(&mut self, hall: &mut Hall, id: TableId, seat: Seat) -> Result<Place, Denial> {
        let entry = hall.tables.get_mut(&id).ok_or(Denial::NoSuchTable)?;
        entry.set_sitter(seat, Some(self.id));
        entry.announce(seat, Presence::Here);
        self.last_seat = Some((id, seat));

        let person = match seat {
            Seat::First => Person::LOCAL,
            Seat::Second => Person::GUEST,
        };
        let mut place = self.come_to(entry, person);
        if let Some(holder) = entry.holder(seat) {
            place.seating.seat_time = Some(hall.limits.seat_time);
            if holder.key.is_none() {
                place.seating.seat_code = Some(holder.code);
            }
        }
        hall.lobby_changed();
        Ok(place)
    }

    fn watch(&self, hall: &Hall, id: TableId) -> Result<Place, Denial> {
        let entry = hall.tables.get(&id).ok_or(Denial::NoSuchTable)?;
        if entry.table.watchers() >= hall.limits.watchers_per_table {
            return Err(Denial::TooManyWatchers);
        }
        Ok(self.come_to(entry, Person::WATCHER))
    }

    /// Starts to follow a table's game as `person`.
    fn come_to(&self, entry: &TableEntry, person: Person) -> Place {
        let viewer = entry.table.join(person, self.waker.clone());
        let seating = Seating {
            person,
            series: viewer.series(),
            table_code: entry.code,
            seat_code: None,
            seat_time: None,
        };
        Place { viewer, seating }
    }

    /// Returns this visitor as the holder of a seat, with a new code for that seat.
    fn new_holder(&self) -> Result<Holder, Denial> {
        Ok(Holder { name: self.name.clone(), key: self.key.clone(), code: new_code()? })
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let hall = &mut *self.club.lock();
        hall.names.remove(&self.id);
        hall.browsers.remove(&self.id);
        if let Some((id, seat)) = self.current_seat(hall)
            && let Some(entry) = hall.tables.get_mut(&id)
        {
            entry.set_sitter(seat, None);
            hall.lobby_changed();
        }
    }
}

/// A private table cannot be reached by its id, and is not even admitted to exist.
fn check_is_public(hall: &Hall, id: TableId) -> Result<(), Denial> {
    match hall.tables.get(&id) {
        Some(entry) if entry.code.is_none() => Ok(()),
        _ => Err(Denial::NoSuchTable),
    }
}

/// Checks that another table may be opened from `origin`. If that address is at its limit, one of
/// its tables that was left empty is closed to make room.
fn make_room_for_table(hall: &mut Hall, origin: IpAddr) -> Result<(), Denial> {
    let from_origin: Vec<_> =
        hall.tables.iter().filter(|(_, entry)| entry.origin == Some(origin)).collect();
    let is_address_full = from_origin.len() >= hall.limits.tables_per_address;
    let left_empty = from_origin.into_iter().find(|(_, entry)| entry.is_left_empty());

    if is_address_full && let Some((&id, _)) = left_empty {
        hall.close(id, Seat::First);
        return Ok(());
    }
    if hall.tables.len() >= hall.limits.tables {
        return Err(Denial::NoTableFree);
    }
    if is_address_full {
        return Err(Denial::TooManyTables);
    }
    Ok(())
}

fn new_code() -> Result<Code, Denial> {
    Code::generate().map_err(|_| Denial::NoRandomness)
}
