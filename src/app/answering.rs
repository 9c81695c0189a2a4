//! How the player answers a [`Call`]. They leave their screen as they would for the menu, so their
//! own game is saved with its clock stopped, and only then go where the call leads.

use std::sync::Arc;

use super::{App, Call, Effect, Key, Screen, Transition};
use crate::club::{Agenda, ClubRequest, SlowGameId, TableId};

/// This key answers a call on any screen. It is in no key map, because only a visitor is called and
/// a visitor has the default keys. It is no part of a square's name, a code or a member's name.
pub const ANSWER_KEY: char = '!';

/// Where the call that is being answered leads.
#[derive(Debug, Clone, Copy)]
pub(super) enum Destination {
    Table(TableId),
    SlowGame(SlowGameId),
}

impl App {
    /// Returns the call that the screen shows.
    pub fn call(&self) -> Option<Call<'_>> {
        self.model.venue.club()?.calls.current()
    }

    /// Whether there is a call, and answering it would abandon nobody.
    pub fn can_answer_call(&self) -> bool {
        self.call().is_some() && !self.model.table.would_abandon_opponent()
    }

    pub(super) fn answers_call(&self, key: Key) -> bool {
        key == Key::Char(ANSWER_KEY) && self.can_answer_call()
    }

    pub(super) fn receive_agenda(&mut self, agenda: Arc<Agenda>) {
        let Some(calls) = self.model.venue.calls_mut() else {
            return;
        };
        if calls.receive(agenda) {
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
        self.answering = Some(match call {
            Call::ToTable(id, _) => Destination::Table(id),
            Call::ToSlowGame(id, _) => Destination::SlowGame(id),
        });
        self.square_names.reset();
        self.model.venue.set_follows_tournament(false);
        self.go(Transition::Menu);
    }

    /// Goes where an answered call leads, once the player's own table has let them leave.
    pub(super) fn sync_calls(&mut self) {
        let Some(destination) = self.answering.take_if(|_| !self.is_leaving) else {
            return;
        };
        // Leaving a table may have led back to the analysis board, or to the list of slow games.
        if !matches!(self.screen, Screen::Menu(_)) {
            self.go(Transition::Menu);
        }
        self.left_board = None;
        let request = match destination {
            Destination::Table(id) => ClubRequest::ReturnTo(id),
            Destination::SlowGame(id) => ClubRequest::OpenSlowGame(id),
        };
        self.model.effects.push(Effect::Club(request));
    }
}
