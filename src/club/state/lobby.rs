//! The lobby is what a club shows to those who are at no table: its tables, who is here, the latest
//! games and the tournament.

use std::sync::Arc;

use tictactoe::Rules;

use super::Hall;
use super::table_entry::TableEntry;
use crate::club::{FinishedGame, Holder, Rating, TableId, TournamentView};
use crate::play::{Name, Opening, Seat, TimeControl};

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct LobbyView {
    /// The tables whose opener waits for an opponent.
    pub to_join: Vec<Listing>,
    pub to_watch: Vec<Listing>,
    /// Those who are in, in the order in which they came.
    pub people: Vec<Attendee>,
    /// The latest games at listed tables, the newest first.
    pub recent_games: Vec<Arc<FinishedGame>>,
    /// The tournament that is running, or else the last one.
    pub tournament: Option<TournamentView>,
}

/// A table as the lobby shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    pub rules: Rules,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    pub opener: ListedPlayer,
    /// The opponent is `None` while the opener waits for one.
    pub opponent: Option<ListedPlayer>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListedPlayer {
    pub name: Name,
    /// The rating on the table's board. A guest has none.
    pub rating: Option<Rating>,
}

/// Someone who is at the club.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attendee {
    pub name: Name,
    /// A member's rating on each board on which they have played. A guest has `None`.
    ratings: Option<Vec<(Rules, Rating)>>,
}

impl Attendee {
    /// Returns the rating on a board, or `None` for a guest.
    pub fn rating_on(&self, rules: Rules) -> Option<Rating> {
        let rated = self.ratings.as_ref()?.iter().find(|(board, _)| *board == rules);
        Some(rated.map(|&(_, rating)| rating).unwrap_or_default())
    }
}

impl Hall {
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
        };
        self.lobby.insert(Arc::new(lobby)).clone()
    }

    /// Forgets the lobby, and wakes the visitors who are looking at it.
    pub fn lobby_changed(&mut self) {
        // If nobody has asked for the lobby since the last change, everyone has been woken already.
        if self.lobby.take().is_none() {
            return;
        }
        for waker in self.browsers.values() {
            waker.wake_by_ref();
        }
    }

    /// Returns a table's row. A private table has none, nor has one that was left empty.
    fn listing(&self, id: TableId, entry: &TableEntry) -> Option<Listing> {
        if entry.code.is_some() || entry.is_left_empty() {
            return None;
        }
        let rules = entry.last_reported.game().rules();
        let listed = |holder: &Holder| ListedPlayer {
            name: holder.name.clone(),
            rating: holder.member.map(|member| self.roll.rating(member, rules)),
        };
        Some(Listing {
            id,
            rules,
            opening: entry.last_reported.record.opening(),
            clock: entry.last_reported.time_control(),
            opener: listed(entry.holder(Seat::First)?),
            opponent: entry.holder(Seat::Second).map(listed),
        })
    }

    fn people(&self) -> Vec<Attendee> {
        let mut people = Vec::new();
        for visitor in self.visitors.values() {
            let ratings = visitor.member.map(|member| self.roll.ratings(member).to_vec());
            people.push(Attendee { name: visitor.name.clone(), ratings });
        }
        people
    }
}
