//! One visit to a club. Every way to a seat is in here.

use std::net::IpAddr;
use std::sync::Arc;
use std::task::Waker;

use tictactoe::Rules;

use super::hall::{Entry, Hall, MemberId};
use super::{Club, ClubRequest, Code, Denial, Holder, Listing, Privacy, Seating, TableId};
use crate::play::{Name, Person, PlayAs, Player, Presence, Seat, Series, Table, Viewer};

/// What is known of someone who logs in.
#[derive(Debug, Clone)]
pub struct Identity {
    /// A name or a code, as it was typed.
    pub user: String,
    /// The fingerprint of a key that they have proven to hold.
    pub key: Option<String>,
    pub origin: IpAddr,
}

pub struct Place {
    pub viewer: Viewer,
    pub seating: Seating,
}

/// Where a visit begins.
pub enum Welcome {
    Menu,
    At(Place),
    /// The seat at a host's table is taken.
    WatchOrTakeTheSeat,
    Denied(Denial),
}

/// Dropping it keeps a seat for its holder, as when a link drops.
pub struct Member {
    club: Club,
    id: MemberId,
    pub name: Name,
    key: Option<String>,
    origin: IpAddr,
    waker: Waker,
    /// Where they last sat down. A later connection may have the seat by now.
    seat: Option<(TableId, Seat)>,
    /// The listings that they were last given.
    seen: Option<Arc<[Listing]>>,
    wrong_codes: u32,
}

impl Club {
    /// `waker` is woken when there is news of the lobby or of a table.
    pub fn admit(
        &self,
        Identity { user, key, origin }: Identity,
        waker: Waker,
    ) -> (Member, Welcome) {
        let hall = &mut *self.lock();
        let is_hosted = hall.tables.contains_key(&TableId::HOSTS);
        let opened = Code::read(&user).and_then(|code| hall.opened_by(code));
        let is_code = is_hosted || opened.is_some() || Code::is_meant_by(&user);
        let given = Name::new(if is_code { "" } else { &user });

        // Whoever came in by a table's code has that for a name.
        let is_theirs = |&(id, _, holder): &(TableId, Seat, &Holder)| {
            let has_the_name =
                holder.name.is_like(&given) && (!is_code || opened == Some((id, None)));
            key.is_some() && holder.key == key && has_the_name
        };
        let held = hall.holders().filter(is_theirs);
        let held =
            held.min_by_key(|&(id, seat, _)| hall.tables[&id].sitters[seat as usize].is_some());
        let goal = held.map(|(id, seat, _)| (id, Some(seat))).or(opened);
        let holder = goal.and_then(|(id, seat)| hall.tables[&id].holders[seat? as usize].as_ref());
        let others = hall.names.values().chain(hall.holders().map(|(.., holder)| &holder.name));
        let name = holder.map_or_else(|| given.among(others), |holder| holder.name.clone());

        let (club, id) = (self.clone(), hall.next_id());
        hall.names.insert(id, name.clone());
        let mut member =
            Member { club, id, name, key, origin, waker, seat: None, seen: None, wrong_codes: 0 };
        let place = match (hall.tables.get(&TableId::HOSTS), goal) {
            (Some(hosts), _) if hosts.sitters[1].is_some() => {
                return (member, Welcome::WatchOrTakeTheSeat);
            }
            (Some(_), _) => member.sit(hall, TableId::HOSTS, Seat::Second),
            (None, Some(goal)) => member.go_to(hall, goal),
            (None, None) => return (member, Welcome::Menu),
        };
        (member, place.map_or_else(Welcome::Denied, Welcome::At))
    }
}

impl Member {
    /// Moves `viewer` to where the request leads. It gives the seating, if that is a table.
    pub fn request(
        &mut self,
        request: ClubRequest,
        viewer: &mut Option<Viewer>,
    ) -> Result<Option<Seating>, Denial> {
        let place = self.grant(request)?;
        viewer.take_if(|_| request == ClubRequest::Leave);
        Ok(place.map(|place| {
            *viewer = Some(place.viewer);
            place.seating
        }))
    }

    fn grant(&mut self, request: ClubRequest) -> Result<Option<Place>, Denial> {
        let club = self.club.clone();
        let hall = &mut *club.lock();
        let is_listed = |id| hall.tables.get(&id).is_some_and(|entry| entry.code.is_none());
        let place = match request {
            ClubRequest::Browse => {
                hall.browsers.insert(self.id, self.waker.clone());
                self.seen = None;
                return Ok(None);
            }
            ClubRequest::Leave => {
                let held =
                    self.seat.filter(|&(id, _)| id != TableId::HOSTS && self.is_seated(hall));
                held.into_iter().for_each(|(id, seat)| hall.close(id, seat));
                None
            }
            ClubRequest::Open(rules, privacy) => Some(self.open(hall, rules, privacy)?),
            ClubRequest::Join(id) | ClubRequest::Watch(id) if !is_listed(id) => {
                return Err(Denial::NoSuchTable);
            }
            ClubRequest::Join(TableId::HOSTS) => {
                Some(self.sit(hall, TableId::HOSTS, Seat::Second)?)
            }
            ClubRequest::Join(id) => Some(self.join(hall, id)?),
            ClubRequest::Watch(id) => Some(self.watch(hall, id)?),
            ClubRequest::Enter(_) if self.wrong_codes >= hall.limits.wrong_codes => {
                return Err(Denial::TooManyGuesses);
            }
            ClubRequest::Enter(code) => {
                let goal = hall.opened_by(code);
                self.wrong_codes += u32::from(goal.is_none());
                Some(self.go_to(hall, goal.ok_or(Denial::WrongCode)?)?)
            }
        };
        hall.browsers.remove(&self.id);
        Ok(place)
    }

    /// The tables, if they are being browsed and have changed.
    pub fn lobby_news(&mut self) -> Option<Arc<[Listing]>> {
        let mut hall = self.club.lock();
        let listings = hall.browsers.contains_key(&self.id).then(|| hall.listings())?;
        let seen = self.seen.replace(listings.clone());
        seen.is_none_or(|seen| !Arc::ptr_eq(&seen, &listings)).then_some(listings)
    }

    fn is_seated(&self, hall: &Hall) -> bool {
        let sitter = |(id, seat)| hall.tables.get(&id)?.sitters[seat as usize];
        self.seat.and_then(sitter) == Some(self.id)
    }

    fn open(&mut self, hall: &mut Hall, rules: Rules, privacy: Privacy) -> Result<Place, Denial> {
        let neighbours =
            || hall.tables.iter().filter(|(_, entry)| entry.origin == Some(self.origin));
        let is_crowded = neighbours().count() >= hall.limits.tables_per_address;
        let unused =
            neighbours().find(|(_, it)| it.sitters[0].is_none() && it.holders[1].is_none());
        // A table that was opened and left empty makes room.
        if let Some((&id, _)) = unused.filter(|_| is_crowded) {
            hall.close(id, Seat::First);
        } else if hall.tables.len() >= hall.limits.tables {
            return Err(Denial::NoTableFree);
        } else if is_crowded {
            return Err(Denial::TooManyTables);
        }
        let (code, holder) =
            ((privacy == Privacy::Private).then(new_code).transpose()?, self.as_holder()?);
        let table =
            Table::new(Series::new(rules, [Player::LOCAL, Player::GUEST], PlayAs::Alternate));
        let (id, mut entry) = (TableId(hall.next_id()), Entry::new(table, code, Some(self.origin)));
        entry.holders[0] = Some(holder);
        hall.tables.insert(id, entry);
        self.sit(hall, id, Seat::First)
    }

    /// Where a code or a key leads. A table's code never opens a seat that is held.
    fn go_to(
        &mut self,
        hall: &mut Hall,
        (id, seat): (TableId, Option<Seat>),
    ) -> Result<Place, Denial> {
        match seat {
            Some(seat) => self.sit(hall, id, seat),
            None => self.join(hall, id).or_else(|_| self.watch(hall, id)),
        }
    }

    fn as_holder(&self) -> Result<Holder, Denial> {
        Ok(Holder { name: self.name.clone(), key: self.key.clone(), code: new_code()? })
    }

    fn join(&mut self, hall: &mut Hall, id: TableId) -> Result<Place, Denial> {
        match &mut hall.tables.get_mut(&id).ok_or(Denial::NoSuchTable)?.holders[1] {
            Some(_) => return Err(Denial::SeatTaken),
            free => *free = Some(self.as_holder()?),
        }
        self.sit(hall, id, Seat::Second)
    }

    /// The right to the seat has been shown. A connection that is still in it is put out.
    fn sit(&mut self, hall: &mut Hall, id: TableId, seat: Seat) -> Result<Place, Denial> {
        let entry = hall.tables.get_mut(&id).ok_or(Denial::NoSuchTable)?;
        entry.seat(seat, Some(self.id));
        self.seat = Some((id, seat));
        let holder = entry.holders[seat as usize].as_ref();
        holder.inspect(|holder| entry.table.keep_seat(seat, holder.name.clone(), Presence::Here));
        let seat_code = holder.filter(|holder| holder.key.is_none()).map(|holder| holder.code);
        let seat_time = holder.map(|_| hall.limits.seat_time);
        let mut place = self.place_at(entry, [Person::LOCAL, Person::GUEST][seat as usize]);
        place.seating = Seating { seat_code, seat_time, ..place.seating };
        hall.lobby_changed();
        Ok(place)
    }

    fn watch(&mut self, hall: &Hall, id: TableId) -> Result<Place, Denial> {
        let entry = hall.tables.get(&id).ok_or(Denial::NoSuchTable)?;
        if entry.table.watchers() >= hall.limits.watchers_per_table {
            return Err(Denial::TooManyWatchers);
        }
        Ok(self.place_at(entry, Person::WATCHER))
    }

    fn place_at(&self, entry: &Entry, person: Person) -> Place {
        let viewer = entry.table.join(person, self.waker.clone());
        let (series, table_code) = (viewer.series(), entry.code);
        Place {
            viewer,
            seating: Seating { person, series, table_code, seat_code: None, seat_time: None },
        }
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        let hall = &mut *self.club.lock();
        hall.names.remove(&self.id);
        hall.browsers.remove(&self.id);
        if let Some((id, seat)) = self.seat.filter(|_| self.is_seated(hall)) {
            hall.tables.entry(id).and_modify(|entry| entry.seat(seat, None));
            hall.lobby_changed();
        }
    }
}

fn new_code() -> Result<Code, Denial> {
    Code::generate().or(Err(Denial::NoRandomness))
}
