//! Builds the [`LobbyView`], and caches it until the club changes.

use std::sync::Arc;

use super::ClubState;
use super::table_entry::TableEntry;
use crate::club::views::ListedPlayer;
use crate::club::{Attendee, Holder, Listing, LobbyView, TableId};
use crate::play::Seat;

impl ClubState {
    pub fn lobby(&mut self) -> Arc<LobbyView> {
        if let Some(lobby) = &self.lobby {
            return lobby.clone();
        }
        let listings = self.tables.iter().filter_map(|(&id, entry)| self.listing(id, entry));
        let (to_join, to_watch) = listings.partition(|listing| listing.opponent.is_none());
        let lobby = LobbyView {
            to_join,
            to_watch,
            people: self.people(),
            recent_games: self.recent_games.iter().cloned().collect(),
            tournament: self.tournament_view(),
            has_past_tournaments: self.has_past_tournaments(),
        };
        self.lobby.insert(Arc::new(lobby)).clone()
    }

    /// Invalidates the cached lobby, and wakes the visitors who are looking at it.
    pub fn lobby_changed(&mut self) {
        // If nobody has asked for the lobby since the last change, everyone has been woken already.
        if self.lobby.take().is_none() {
            return;
        }
        for waker in self.lobby_subscribers.values() {
            waker.wake_by_ref();
        }
    }

    /// Returns a table's row. A private table has none, nor has one that was left empty. A slow
    /// game has one while somebody is at it.
    fn listing(&self, id: TableId, entry: &TableEntry) -> Option<Listing> {
        if entry.code.is_some() || entry.is_left_empty() {
            return None;
        }
        if entry.slow.is_some() && (!entry.table.has_viewers() || entry.members().contains(&None)) {
            return None;
        }
        let rules = entry.last_reported.game().rules();
        let listed = |holder: &Holder| ListedPlayer {
            name: holder.name.clone(),
            rating: holder.member.map(|member| self.members.rating(member, rules)),
        };
        Some(Listing {
            id,
            rules,
            opening: entry.last_reported.record.opening(),
            clock: entry.last_reported.time_control(),
            owner: listed(entry.holder(Seat::First)?),
            opponent: entry.holder(Seat::Second).map(listed),
        })
    }

    fn people(&self) -> Vec<Attendee> {
        let mut people = Vec::new();
        for visitor in self.visitors.values() {
            let ratings = visitor.member.map(|member| self.members.ratings(member).to_vec());
            people.push(Attendee { name: visitor.name.clone(), ratings });
        }
        people
    }
}
