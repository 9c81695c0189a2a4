//! How a visit to a club begins: what the visitor is called, and where they are taken.
//!
//! The user name that a visitor gives `ssh` is either a name or a code. A code leads to its table
//! or its seat. A name leads back to a seat only together with the SSH key of that seat's holder.

use std::net::IpAddr;
use std::task::Waker;

use super::hall::{Destination, Hall, HeldSeat};
use super::{Club, Code, Denial, Place, TableId, Visitor};
use crate::play::{Name, Seat};

/// What is known of someone who logs in.
#[derive(Debug, Clone)]
pub struct Identity {
    /// A name or a code, as it was typed.
    pub user: String,
    /// The fingerprint of an SSH key that they have proven to hold.
    pub key: Option<String>,
    /// The network address that they come from.
    pub origin: IpAddr,
}

/// Where a visit begins.
pub enum Welcome {
    Menu,
    At(Place),
    /// The guest's seat at a host's table is taken, so the visitor is asked what to do.
    WatchOrTakeTheSeat,
    /// The visitor begins at the menu, and is told why not at the table that they asked for.
    Denied(Denial),
}

impl Club {
    /// Lets a visitor in. `waker` is woken when there is news of the lobby or of their table.
    pub fn admit(&self, identity: Identity, waker: Waker) -> (Visitor, Welcome) {
        let hall = &mut *self.lock();
        let claim = Claim::of(&identity, hall);
        let destination = claim.seat_by_key(hall).or(claim.by_code);
        let name = name_for(claim.name, destination, hall);

        let id = hall.add_visitor(name.clone());
        let mut visitor = Visitor::new(self.clone(), id, name, identity, waker);
        let welcome = welcome(&mut visitor, destination, hall);
        (visitor, welcome)
    }
}

/// What a visitor's user name and key say about them.
struct Claim<'a> {
    /// The name that was given. Whoever gives a code is nameless, so that the code is never shown.
    name: Name,
    key: Option<&'a str>,
    /// Whether the user name is a code, right or wrong.
    is_code: bool,
    /// Where the user name leads, if it is a right code.
    by_code: Option<Destination>,
}

impl<'a> Claim<'a> {
    fn of(identity: &'a Identity, hall: &Hall) -> Self {
        let user = &identity.user;
        let by_code = Code::read(user).and_then(|code| hall.destination_of(code));
        // At a host's table, the user name is always the invitation's code.
        let is_hosted = hall.tables.contains_key(&TableId::HOSTS);
        let is_code = is_hosted || by_code.is_some() || Code::is_meant_by(user);
        let name = Name::new(if is_code { "" } else { user });
        Self { name, key: identity.key.as_deref(), is_code, by_code }
    }

    /// Returns a seat that is kept for this name and key. Of several, an empty one comes first.
    fn seat_by_key(&self, hall: &Hall) -> Option<Destination> {
        let own_seats = hall.held_seats().into_iter().filter(|held| self.is_holder_of(held));
        let chosen = own_seats.min_by_key(|held| held.is_occupied)?;
        Some(Destination::Seat(chosen.table, chosen.seat))
    }

    fn is_holder_of(&self, held: &HeldSeat) -> bool {
        // Whoever came by a table's code comes back by it, but only to a seat at that table.
        if self.is_code && self.by_code != Some(Destination::Table(held.table)) {
            return false;
        }
        let has_the_key = self.key.is_some() && self.key == held.holder.key.as_deref();
        has_the_key && held.holder.name.is_like(&self.name)
    }
}

/// Whoever returns to a seat has its holder's name. Anyone else has the name that they gave, with a
/// number if it is in use.
fn name_for(given: Name, destination: Option<Destination>, hall: &Hall) -> Name {
    if let Some(Destination::Seat(id, seat)) = destination
        && let Some(holder) = hall.tables[&id].holder(seat)
    {
        return holder.name.clone();
    }
    let holders_names = hall.held_seats().into_iter().map(|held| &held.holder.name);
    given.among(hall.names.values().chain(holders_names))
}

/// Takes a new visitor to where their visit begins.
fn welcome(
    visitor: &mut Visitor,
    mut destination: Option<Destination>,
    hall: &mut Hall,
) -> Welcome {
    if let Some(hosts_table) = hall.tables.get(&TableId::HOSTS) {
        if hosts_table.sitter(Seat::Second).is_some() {
            return Welcome::WatchOrTakeTheSeat;
        }
        destination = Some(Destination::Seat(TableId::HOSTS, Seat::Second));
    }

    let Some(destination) = destination else {
        return Welcome::Menu;
    };
    match visitor.go_to(hall, destination) {
        Ok(place) => Welcome::At(place),
        Err(denial) => Welcome::Denied(denial),
    }
}
