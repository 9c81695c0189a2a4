//! How a visit to a club begins: who the visitor is, and where they are taken.
//!
//! The user name that a visitor gives `ssh` is either a name or a code. A name with an SSH key is a
//! member, from the first visit. A code stands for a member, a guest's seat or a private table.

use std::net::IpAddr;
use std::sync::Arc;
use std::task::Waker;

use derive_more::Display;

use crate::club::state::ClubState;
use crate::club::state::tables::{Destination, HeldSeat};
use crate::club::{
    Club, ClubNews, Code, Denial, Holder, JoinedTable, LoginMethod, Member, MemberId, Profile,
    TableId, Visitor, YourGame,
};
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

/// Why someone who has logged in is not let into the club, in words for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Refusal {
    #[display("You are banned from this club.")]
    Banned,
    #[display(
        "Your ssh offered no key, so none was added. Make one with ssh-keygen, and use the code again."
    )]
    NoKeyToAdd,
    #[display("The server cannot save just now. Use the code again later.")]
    CannotSave,
    #[display("The server cannot make a new code just now. Use this one again later.")]
    NoRandomness,
}

/// Where a visit begins.
pub enum Welcome {
    Menu,
    At(JoinedTable),
    /// The member is in the tournament, and between games.
    Tournament,
    /// It is the member's turn in several of these slow games.
    YourGames(Arc<[YourGame]>),
    /// The friend's seat at a host's table is taken, so the visitor is asked what to do.
    WatchOrTakeTheSeat,
    /// The visitor gave a table's code and so no name, and several members hold their key.
    WhichMember {
        members: Vec<Member>,
        table_code: Code,
    },
    /// The member has given a code that has leaked, and is shown their new one.
    NewCode,
    /// The member has given a recovery code and no key, and is shown their new member's code.
    Recovered,
    /// The visitor begins at the menu, and is told why not at the table that they asked for.
    Denied(Denial),
}

/// The result of identifying a visitor: who they are, and where their visit begins.
struct Identified {
    name: Name,
    member: Option<MemberId>,
    destination: Option<Destination>,
}

impl Club {
    /// Lets a visitor in. `waker` is woken when there is news of the club or of their table.
    pub fn admit(&self, identity: Identity, waker: Waker) -> Result<(Visitor, Welcome), Refusal> {
        let state = &mut *self.lock();
        state.check_for_ban(&identity)?;
        let redeemed = state.redeem(&identity)?;
        if let Some(code) = Code::parse(&identity.user) {
            // The code of a game that cannot be read leads nowhere, like a wrong one.
            let _ = state.load_slow_game_with_code(code);
        }
        let question = state.ask_which_member(&identity);
        let redeemer = redeemed.and_then(|redeemed| state.members.member(redeemed.member));
        let Identified { name, member, destination } = match redeemer {
            Some(member) => state.as_member(member),
            None if question.is_some() => state.as_guest(Name::nameless(), None),
            None => state.identify(&identity),
        };
        // A member has one visit at a time. The newest wins, as the older one's link may be frozen.
        if let Some(member) = member {
            state.end_visit_of(member, ClubNews::Replaced);
        }
        let has_new_code = redeemed.is_some_and(|redeemed| redeemed.new_code.is_some());
        let members_code =
            member.and_then(|id| state.members.member(id)?.code).filter(|_| !has_new_code);
        let profile = Profile { name, member, members_code, has_key: identity.key.is_some() };

        let gave_leaked_code = member.is_some_and(|id| state.check_leaked_code(id, &identity.user));
        // A code may have been used up, or its table closed, since the login was accepted.
        let gave_dead_code = member.is_none() && Code::might_be_in(&identity.user);
        let mut visitor = Visitor::new(self.clone(), state, profile, identity, waker);
        // A visit that would begin by the list reads it again, and reports a failure then.
        let _ = visitor.follow_slow_games(state);
        if let Some(redeemed) = redeemed {
            state.send_once_synced(visitor.id, redeemed.news());
        }
        if gave_leaked_code {
            return Ok((visitor, Welcome::NewCode));
        }
        if has_new_code {
            return Ok((visitor, Welcome::Recovered));
        }
        match question.unwrap_or_else(|| welcome(&mut visitor, destination, state)) {
            Welcome::Menu if gave_dead_code => Ok((visitor, Welcome::Denied(Denial::WrongCode))),
            welcome => Ok((visitor, welcome)),
        }
    }
}

impl ClubState {
    /// Returns whether a member has logged in with their leaked code. If they have come in any
    /// other way, that code is revoked.
    fn check_leaked_code(&mut self, id: MemberId, user: &str) -> bool {
        let Some(leaked) = self.members.member(id).and_then(|member| member.leaked_code) else {
            return false;
        };
        let gave_it = Code::parse(user) == Some(leaked);
        if !gave_it {
            self.edit_member(id, |member| member.leaked_code = None);
        }
        gave_it
    }

    /// Returns [`Welcome::WhichMember`] if the visitor gave a table's code, and several members
    /// share their key.
    fn ask_which_member(&self, identity: &Identity) -> Option<Welcome> {
        let table_code = Code::parse(&identity.user)?;
        let key = identity.key.as_deref()?;
        let Destination::Table(id) = self.destination_of(table_code)? else {
            return None;
        };
        let holds_a_guests_seat = |seat| {
            self.tables[&id].holder(seat).is_some_and(|holder| holder.key.as_deref() == Some(key))
        };
        let members: Vec<Member> = self.members.with_key(key).into_iter().cloned().collect();
        if members.len() < 2 || Seat::BOTH.into_iter().any(holds_a_guests_seat) {
            return None;
        }
        Some(Welcome::WhichMember { members, table_code })
    }

    fn identify(&mut self, identity: &Identity) -> Identified {
        let key = identity.key.as_deref();
        if let Some(code) = Code::parse(&identity.user) {
            if let Some(member) = self.members.with_code(code) {
                return self.as_member(member);
            }
            match self.destination_of(code) {
                Some(Destination::Seat(id, seat)) => return self.as_holder(id, seat),
                Some(Destination::Table(id)) => return self.by_tables_code(id, key),
                None => {}
            }
        }
        // At a host's table, the user name is always the invitation's code.
        if self.tables.contains_key(&TableId::HOSTS) {
            return self.as_guest(Name::nameless(), None);
        }

        let name = Name::new(&identity.user);
        if let Some(member) = key.and_then(|key| self.members.with_name_and_key(&name, key)) {
            return self.as_member(member);
        }
        if Code::might_be_in(&identity.user) {
            return self.as_guest(Name::nameless(), None);
        }
        let Some(key) = key else {
            return self.as_guest(name, None);
        };
        let own_seat = self.seat_of(|holder| holder.has_name_and_key(&name, key));
        if let Some(Destination::Seat(id, seat)) = own_seat {
            return self.as_holder(id, seat);
        }
        let name = self.free_name(name);
        let member =
            self.add_member(name.clone(), LoginMethod::Key(key.to_owned())).map(|member| member.id);
        Identified { name, member, destination: None }
    }

    /// Identifies a visitor who gave a table's code. They gave no name, so only their key can
    /// identify them.
    fn by_tables_code(&self, id: TableId, key: Option<&str>) -> Identified {
        let table = Some(Destination::Table(id));
        let Some(key) = key else {
            return self.as_guest(Name::nameless(), table);
        };
        let entry = &self.tables[&id];
        let has_the_key = |seat| entry.holder(seat).is_some_and(|held| self.holds_key(held, key));

        // A friend may share the owner's key, and has then come for the free seat.
        let is_owner_waiting = !entry.is_left_empty() && entry.holder(Seat::Second).is_none();
        if has_the_key(Seat::First) && is_owner_waiting {
            return self.as_guest(Name::nameless(), table);
        }
        let own_seats = [Seat::Second, Seat::First].into_iter().filter(|&seat| has_the_key(seat));
        if let Some(seat) = own_seats.min_by_key(|&seat| entry.occupant(seat).is_some()) {
            return self.as_holder(id, seat);
        }
        match self.members.with_key(key)[..] {
            [member] => Identified { destination: table, ..self.as_member(member) },
            _ => self.as_guest(Name::nameless(), table),
        }
    }

    fn holds_key(&self, holder: &Holder, key: &str) -> bool {
        match holder.member {
            Some(id) => self.members.member(id).is_some_and(|member| member.has_key(key)),
            None => holder.key.as_deref() == Some(key),
        }
    }

    fn as_member(&self, member: &Member) -> Identified {
        let destination = self.seat_of(|holder| holder.member == Some(member.id));
        Identified { name: member.name.clone(), member: Some(member.id), destination }
    }

    fn as_holder(&self, id: TableId, seat: Seat) -> Identified {
        let holder = self.tables[&id].holder(seat);
        Identified {
            name: holder.map_or_else(Name::nameless, |holder| holder.name.clone()),
            member: holder.and_then(|holder| holder.member),
            destination: Some(Destination::Seat(id, seat)),
        }
    }

    fn as_guest(&self, name: Name, destination: Option<Destination>) -> Identified {
        Identified { name: self.free_name(name), member: None, destination }
    }

    /// Returns a seat that is kept for someone. Of several, an empty one comes first.
    fn seat_of(&self, is_them: impl Fn(&Holder) -> bool) -> Option<Destination> {
        let own_seats = self.held_seats().into_iter().filter(|held| is_them(held.holder));
        let HeldSeat { table, seat, .. } = own_seats.min_by_key(|held| held.is_occupied)?;
        Some(Destination::Seat(table, seat))
    }
}

/// Takes a new visitor to where their visit begins.
fn welcome(
    visitor: &mut Visitor,
    mut destination: Option<Destination>,
    state: &mut ClubState,
) -> Welcome {
    if let Some(hosts_table) = state.tables.get(&TableId::HOSTS) {
        if hosts_table.occupant(Seat::Second).is_some() {
            return Welcome::WatchOrTakeTheSeat;
        }
        destination = Some(Destination::Seat(TableId::HOSTS, Seat::Second));
    }
    if let Some(destination) = destination {
        return match visitor.go_to(state, destination) {
            Ok(joined) => Welcome::At(joined),
            Err(denial) => Welcome::Denied(denial),
        };
    }

    if let Some(member) = visitor.profile.member
        && state.is_in_tournament(member)
        && state.join_tournament(visitor.id, member).is_ok()
    {
        return Welcome::Tournament;
    }
    visitor.welcome_by_turns(state).unwrap_or_else(Welcome::Denied)
}
