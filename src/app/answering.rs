//! How the player answers a [`Call`]. They leave their screen as they would for the menu, so their
//! own game is saved with its clock stopped, and only then go where the call leads.

use std::sync::Arc;

use super::screens::club::lobby::Row;
use super::{App, Call, Effect, Key, Screen, Transition};
use crate::club::{
    Agenda, ChallengeOutcome, ChallengeRequest, ChallengeStatus, ChallengeView, ClubRequest,
};

/// This key answers a call on any screen. It is in no key map, because only a visitor is called and
/// a visitor has the default keys. It is no part of a square's name, a code or a member's name.
pub const ANSWER_KEY: char = '!';

/// Where a call leads.
#[derive(Debug)]
pub(super) enum Destination {
    /// To the table at which this request seats the player.
    Table(ClubRequest),
    /// To this challenge's row in the lobby.
    Lobby(ChallengeView),
}

impl From<Call<'_>> for Destination {
    fn from(call: Call) -> Self {
        match call {
            Call::ToTable(id, _) => Self::Table(ClubRequest::ReturnTo(id)),
            Call::ToSlowGame(id, _) => Self::Table(ClubRequest::OpenSlowGame(id)),
            Call::Challenge(challenge) => match challenge.status {
                ChallengeStatus::Ended(ChallengeOutcome::Accepted(id)) => {
                    Self::Table(ClubRequest::OpenSlowGame(id))
                }
                _ => Self::Lobby(challenge.clone()),
            },
        }
    }
}

impl App {
    /// Returns the call that the screen shows.
    pub fn call(&self) -> Option<Call<'_>> {
        self.model.venue.club()?.calls.current(matches!(self.screen, Screen::Menu(_)))
    }

    /// Whether there is a call, and answering it would abandon neither an opponent nor the
    /// tournament. Whoever is called to a live table is only looking at the tournament.
    pub fn can_answer_call(&self) -> bool {
        let may_go = match self.call() {
            None => false,
            Some(Call::ToTable(..)) => true,
            Some(_) => !self.model.venue.follows_tournament(),
        };
        may_go && !self.model.table.would_abandon_opponent()
    }

    pub(super) fn answers_call(&self, key: Key) -> bool {
        key == Key::Char(ANSWER_KEY) && self.can_answer_call()
    }

    pub(super) fn receive_agenda(&mut self, agenda: Arc<Agenda>) {
        let now = self.model.now;
        if self.model.venue.calls_mut().is_some_and(|calls| calls.receive(agenda, now)) {
            self.model.ring_bell();
        }
        if let Screen::Lobby(lobby) = self.covered.first_mut().unwrap_or(&mut self.screen) {
            lobby.refresh(lobby.view.clone(), &self.model);
        }
    }

    pub(super) fn answer_call(&mut self) {
        let Some(call) = self.call().filter(|_| self.can_answer_call()) else {
            return;
        };
        self.answering = Some(call.into());
        self.square_names.reset();
        self.model.venue.set_follows_tournament(false);
        self.go(Transition::Menu);
    }

    /// Goes where an answered call leads, once the player's own table has let them leave. Then
    /// notes what the screen shows the player.
    pub(super) fn sync_calls(&mut self, was_input: bool) {
        if let Some(destination) = self.answering.take_if(|_| !self.is_leaving) {
            self.go_to(destination);
        }
        // A challenge that comes while the lobby is open may be scrolled out of sight, so it calls
        // until the player's next key there.
        let Some(calls) = self.model.venue.calls_mut().filter(|_| was_input) else {
            return;
        };
        calls.note_key(self.model.now);
        if matches!(self.screen, Screen::Lobby(_)) {
            calls.note_lobby_shown();
        }
    }

    /// Tells the club which challenges the player has seen the end of, as they leave the lobby.
    pub(super) fn dismiss_ended_challenges(&mut self) {
        let visit = self.model.venue.club();
        for challenge in visit.into_iter().flat_map(|visit| visit.calls.seen_endings()) {
            let request = ChallengeRequest::Dismiss(challenge.other);
            self.model.effects.push(Effect::Club(ClubRequest::Challenge(request)));
        }
    }

    fn go_to(&mut self, destination: Destination) {
        // Leaving a table may have led back to the analysis board, or to the list of slow games.
        if !matches!(self.screen, Screen::Menu(_)) {
            self.go(Transition::Menu);
        }
        self.left_board = None;
        match destination {
            Destination::Table(request) => self.model.effects.push(Effect::Club(request)),
            Destination::Lobby(challenge) => {
                self.go(Transition::Lobby);
                if let Screen::Lobby(lobby) = &mut self.screen {
                    lobby.select(Row::Challenge(&challenge));
                }
            }
        }
    }
}
