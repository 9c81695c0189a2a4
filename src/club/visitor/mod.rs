//! A visitor is someone at a club, for the length of one visit. This file carries out a visitor's
//! requests, and gives them the club's news.

mod challenges;
mod kept_table;
pub mod seats;
mod slow_games;
pub mod welcome;

use std::mem;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use super::state::ClubState;
use super::state::visitor_entry::{Notification, PairingState, VisitorEntry, VisitorId};
use super::{
    Club, ClubNews, ClubRequest, Code, Denial, Identity, LobbyView, LoginMethod, Member, MemberId,
    Profile, TableId,
};
use crate::play::{Seat, Viewer};
use seats::JoinedTable;

/// Dropping a visitor ends the visit, but keeps their seat for them, as when a link drops.
pub struct Visitor {
    club: Club,
    pub id: VisitorId,
    pub profile: Profile,
    /// The fingerprint of their SSH key, if they came with one.
    pub key: Option<String>,
    pub origin: IpAddr,
    pub waker: Waker,
    /// Where they last sat down. A later connection may have taken that seat by now.
    pub last_seat: Option<(TableId, Seat)>,
    pub wrong_codes: u32,
    is_reading_your_games: bool,
    /// The lobby as it was last given to this visitor.
    last_lobby: Option<Arc<LobbyView>>,
}

impl Visitor {
    /// Registers a visitor in `state`, which must be the locked state of `club`.
    pub fn new(
        club: Club,
        state: &mut ClubState,
        profile: Profile,
        identity: Identity,
        waker: Waker,
    ) -> Self {
        let id = state.add_visitor(VisitorEntry {
            name: profile.name.clone(),
            member: profile.member,
            key: identity.key.clone(),
            waker: waker.clone(),
            notifications: Vec::new(),
            pairing: PairingState::Out,
            agenda: Arc::default(),
            joined_game: None,
            seats_as_guest: Vec::new(),
        });
        state.refresh_agenda(id);
        Self {
            club,
            id,
            profile,
            key: identity.key,
            origin: identity.origin,
            waker,
            last_seat: None,
            wrong_codes: 0,
            is_reading_your_games: false,
            last_lobby: None,
        }
    }

    /// Carries out a request, and returns the answer if it has one. If the request leads to or from
    /// a table, `viewer` is replaced.
    pub fn request(
        &mut self,
        request: ClubRequest,
        viewer: &mut Option<Viewer>,
        now: Instant,
    ) -> Result<Option<ClubNews>, Denial> {
        // The lock borrows a clone of the handle, which leaves `self` free to change.
        let club = self.club.clone();
        let state = &mut *club.lock();

        let joined = match request {
            ClubRequest::Open(rules, opening, clock, privacy) => {
                self.open(state, rules, opening, clock, privacy)?
            }
            ClubRequest::Join(id) => self.join_listed(state, id)?,
            ClubRequest::Watch(id) => self.watch_listed(state, id)?,
            ClubRequest::Enter(code) => self.enter(state, code)?,
            ClubRequest::OpenSlowGame(id) => self.open_slow_game(state, id)?,
            ClubRequest::ReadYourGames => {
                self.is_reading_your_games = true;
                state.dismiss_joined_game(self.id);
                return Ok(None);
            }
            ClubRequest::CloseYourGames => {
                self.close_your_games(state)?;
                return Ok(None);
            }
            ClubRequest::ReturnTo(id) => self.return_to_table(state, id)?,
            ClubRequest::StepAway if self.can_step_away(state) => {
                self.step_away(state, viewer);
                return Ok(None);
            }
            ClubRequest::AcceptChallenge(from) => self.accept_challenge(state, from)?,
            ClubRequest::Challenge(request) => {
                return self.handle_challenge_request(state, request);
            }
            ClubRequest::CloseTable => {
                state.close_tables_awaiting(self.id);
                return Ok(None);
            }
            ClubRequest::Browse => {
                self.is_reading_your_games = false;
                state.refresh_agenda(self.id);
                state.lobby_subscribers.insert(self.id, self.waker.clone());
                self.last_lobby = None;
                return Ok(None);
            }
            ClubRequest::StopBrowsing => {
                state.lobby_subscribers.remove(&self.id);
                return Ok(None);
            }
            ClubRequest::Leave | ClubRequest::StepAway => {
                let left = self.leave_slow_game(state);
                self.give_up_seat(state, now);
                *viewer = None;
                left?;
                return Ok(None);
            }
            ClubRequest::Standings => {
                return Ok(Some(ClubNews::Standings(state.members.standings())));
            }
            ClubRequest::RememberMe => {
                self.become_a_member(state)?;
                return Ok(Some(ClubNews::Remembered(self.profile.clone())));
            }
            ClubRequest::AddKey => {
                let code = state.new_key_code(self.member(state)?)?;
                return Ok(Some(ClubNews::KeyCode(code)));
            }
            ClubRequest::ComeAs(member) => {
                self.come_as(state, member)?;
                return Ok(Some(ClubNews::Recognised(self.profile.clone())));
            }
            ClubRequest::StartTournament(terms) => {
                let member = self.member(state)?;
                state.start_tournament(terms)?;
                state.join_tournament(self.id, member)?;
                return Ok(None);
            }
            ClubRequest::JoinTournament => {
                state.join_tournament(self.id, self.member(state)?)?;
                return Ok(None);
            }
            ClubRequest::LeaveTournament => {
                if let Ok(member) = self.member(state) {
                    state.leave_tournament(member);
                }
                return Ok(None);
            }
            ClubRequest::Quit => {
                state.close_tables_awaiting(self.id);
                if let Ok(member) = self.member(state) {
                    state.call_off_tournament_if_last(member);
                    self.leave_slow_game(state)?;
                    self.close_your_games(state)?;
                }
                return Ok(None);
            }
        };
        Ok(Some(switch_to_table(joined, viewer)))
    }

    /// Returns what has happened since the last call. If the tournament has seated this visitor,
    /// `viewer` is replaced.
    pub fn news(&mut self, viewer: &mut Option<Viewer>) -> Vec<ClubNews> {
        let club = self.club.clone();
        let state = &mut *club.lock();

        let mut news = Vec::new();
        let entry = state.visitors.get_mut(&self.id);
        for notification in
            entry.map(|entry| mem::take(&mut entry.notifications)).unwrap_or_default()
        {
            match notification {
                Notification::Paired(id, seat) => {
                    if let Ok(joined) = self.sit(state, id, seat) {
                        news.push(switch_to_table(joined, viewer));
                    }
                }
                Notification::News(item) => {
                    match &item {
                        ClubNews::MembersCode(code) => self.profile.members_code = Some(*code),
                        ClubNews::Renamed(name) => self.profile.name = name.clone(),
                        _ => {}
                    }
                    news.push(item);
                }
            }
        }
        news.extend(self.changed_games(state));
        news.extend(self.changed_lobby(state).map(ClubNews::Lobby));
        news
    }

    /// Returns the lobby, if this visitor is looking at it and it has changed.
    fn changed_lobby(&mut self, state: &mut ClubState) -> Option<Arc<LobbyView>> {
        if !state.lobby_subscribers.contains_key(&self.id) {
            self.last_lobby = None;
            return None;
        }
        let lobby = state.lobby();
        if self.last_lobby.as_ref().is_some_and(|last| Arc::ptr_eq(last, &lobby)) {
            return None;
        }
        self.last_lobby = Some(lobby.clone());
        Some(lobby)
    }

    /// Returns this visitor's member id. It comes from the club's state and not from the profile,
    /// because the member may have been removed or have logged in elsewhere.
    pub fn member(&self, state: &ClubState) -> Result<MemberId, Denial> {
        state.visitors.get(&self.id).and_then(|entry| entry.member).ok_or(Denial::NotAMember)
    }

    fn become_a_member(&mut self, state: &mut ClubState) -> Result<(), Denial> {
        if self.profile.member.is_some() {
            return Ok(());
        }
        if state.storage.is_failing {
            return Err(Denial::CannotSave);
        }
        let code = Code::generate().map_err(|_| Denial::NoRandomness)?;
        let added = state.add_member(self.profile.name.clone(), LoginMethod::Code(code));
        let member = added.ok_or(Denial::NoRoomForMembers)?;
        self.assume_identity(state, member);
        state.send_once_synced(self.id, ClubNews::MembersCode(code));
        Ok(())
    }

    fn come_as(&mut self, state: &mut ClubState, id: MemberId) -> Result<(), Denial> {
        let member = state.members.member(id).ok_or(Denial::NotAMember)?.clone();
        let holds_the_key = self.key.as_ref().is_some_and(|key| member.has_key(key));
        if !holds_the_key || member.is_banned {
            return Err(Denial::NotAMember);
        }
        state.end_visit_of(id, ClubNews::Replaced);
        self.assume_identity(state, member);
        Ok(())
    }

    /// Turns this guest into `member`, who is also given the games finished during the visit.
    fn assume_identity(&mut self, state: &mut ClubState, member: Member) {
        if let Some(entry) = state.visitors.get_mut(&self.id) {
            entry.name = member.name.clone();
            entry.member = Some(member.id);
            for seat in mem::take(&mut entry.seats_as_guest) {
                state.claim_seat(seat, member.id);
            }
        }
        state.lobby_changed();
        state.note_presence(Some(member.id));
        self.profile.name = member.name;
        self.profile.member = Some(member.id);
        self.hold_open_table_as(state, member.id);
        state.refresh_agenda(self.id);
        // A list that cannot be read now is read again at the member's next visit.
        let _ = self.follow_slow_games(state);
    }
}

fn switch_to_table(joined: JoinedTable, viewer: &mut Option<Viewer>) -> ClubNews {
    *viewer = Some(joined.viewer);
    ClubNews::Seated(joined.seating)
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let state = &mut *self.club.lock();
        state.note_presence(self.member(state).ok());
        state.visitors.remove(&self.id);
        self.stop_being_awaited(state);
        if let Some(member) = self.profile.member {
            state.stop_following_slow_games(member, self.id);
        }
        state.lobby_subscribers.remove(&self.id);
        if let Some((id, seat)) = self.current_seat(state)
            && let Some(entry) = state.tables.get_mut(&id)
        {
            entry.set_occupant(seat, None);
        }
        state.lobby_changed();
    }
}
