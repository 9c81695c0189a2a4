//! What a club shows to those who are at no table: its tables, who is here, the latest games and
//! the tournament.

use std::sync::Arc;

use tictactoe::Rules;

use super::tournament_record::name_in_table;
use super::{Entrant, FinishedGame, MemberId, Rating, TableId, TournamentTerms};
use crate::play::{Name, Opening, TimeControl};

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct LobbyView {
    /// The tables whose owner waits for an opponent.
    pub to_join: Vec<Listing>,
    pub to_watch: Vec<Listing>,
    /// The connected visitors, in the order in which they came.
    pub people: Vec<Attendee>,
    /// The latest games at listed tables, the newest first.
    pub recent_games: Vec<Arc<FinishedGame>>,
    /// The tournament that is running, or else the last one.
    pub tournament: Option<TournamentView>,
    /// Whether a tournament has been played to its end, or cancelled.
    pub has_past_tournaments: bool,
}

/// A table as the lobby shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    pub rules: Rules,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    pub owner: ListedPlayer,
    /// The opponent is `None` while the owner waits for one.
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
    pub(super) ratings: Option<Vec<(Rules, Rating)>>,
}

impl Attendee {
    /// Returns the rating on a board, or `None` for a guest.
    pub fn rating_on(&self, rules: Rules) -> Option<Rating> {
        Some(rating_among(self.ratings.as_ref()?, rules))
    }
}

/// The members who match a search for someone to challenge. Those who are here come first.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Candidates {
    pub members: Vec<Candidate>,
    /// Whether more members match than the club sends at once.
    pub has_more: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    pub id: MemberId,
    pub name: Name,
    pub is_here: bool,
    pub(super) ratings: Vec<(Rules, Rating)>,
}

impl Candidate {
    pub fn rating_on(&self, rules: Rules) -> Rating {
        rating_among(&self.ratings, rules)
    }
}

/// Returns a member's rating on a board, which is the starting one until they have played there.
fn rating_among(ratings: &[(Rules, Rating)], rules: Rules) -> Rating {
    let rated = ratings.iter().find(|(board, _)| *board == rules);
    rated.map(|&(_, rating)| rating).unwrap_or_default()
}

/// A tournament as the lobby shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TournamentView {
    pub terms: TournamentTerms,
    pub stage: TournamentStage,
    /// The entrants, the best first.
    pub placings: Vec<Placing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TournamentStage {
    /// Players are being paired, for at most this many more minutes.
    Open {
        minutes_left: u64,
    },
    /// The time is up, and the last games are being played out.
    LastGames,
    Over,
    /// The operator has ended it, and its last games are over.
    Cancelled,
}

impl TournamentStage {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open { .. })
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Over | Self::Cancelled)
    }
}

/// One line of a tournament's standings.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placing {
    /// Entrants who are tied share a rank.
    pub rank: usize,
    /// An entrant who has been removed or banned has no id, name or rating here.
    pub member: Option<MemberId>,
    pub name: Option<Name>,
    pub rating: Option<Rating>,
    pub entrant: Entrant,
    /// The table at which they are playing, and their opponent there.
    pub game: Option<(TableId, Name)>,
}

impl Placing {
    pub fn shown_name(&self) -> String {
        name_in_table(self.name.as_ref())
    }
}

impl TournamentView {
    /// Returns whoever has won. Nobody has before the end, or if no game was played.
    pub fn winners(&self) -> Vec<String> {
        let is_winner = |placing: &&Placing| {
            self.stage == TournamentStage::Over && placing.rank == 1 && placing.entrant.points() > 0
        };
        self.placings.iter().filter(is_winner).map(Placing::shown_name).collect()
    }
}
