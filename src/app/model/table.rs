//! The table that the player is at, as the app sees it.

use std::sync::Arc;
use std::time::Instant;

use tictactoe::{Mark, Square};

use super::given_up::GivenUp;
use super::invitation::Invitation;
use super::location::TableLocation;
use super::win_animation::WinAnimation;
use crate::app::Step;
use crate::club::Seating;
use crate::play::{
    Attendance, Climb, GameId, Name, Person, Player, Presence, Request, SavedGame, Series, Settings,
};

#[derive(Debug)]
pub struct TableView {
    pub location: TableLocation,
    /// The latest copy of the table's series. Only the table can change the real one.
    pub series: Arc<Series>,
    /// The id under which the game is saved.
    pub game_id: GameId,
    pub cursor: Square,
    /// When the player last sat down, sent the table a request, or heard the bell.
    pub waiting_since: Instant,
    /// What the game has done to the player's rung, if it has just ended on the ladder.
    pub climb: Option<Climb>,
    /// The game that this one has replaced, for as long as it may be offered for review.
    pub given_up: Option<GivenUp>,
    /// The line that has just won the game, unless a key has skipped its animation.
    pub win_animation: Option<WinAnimation>,
    /// Why a bot has forfeited, until a screen shows that.
    pub unread_forfeit: Option<String>,
}

/// Returns an empty game, which stands in for a table's while the player is at none.
pub fn blank_series(settings: Settings) -> Arc<Series> {
    Arc::new(Series::new(settings.rules, [Player::OWNER; 2], settings.play_as))
}

impl TableView {
    /// Returns the view of a player who is at no table.
    pub fn none(settings: Settings, now: Instant) -> Self {
        Self {
            location: TableLocation::NoTable,
            series: blank_series(settings),
            game_id: GameId::random(),
            cursor: settings.rules.centre(),
            waiting_since: now,
            climb: None,
            given_up: None,
            win_animation: None,
            unread_forfeit: None,
        }
    }

    /// Returns the game in the form in which it is saved.
    pub fn game_to_save(&self) -> SavedGame {
        SavedGame { id: self.game_id, record: self.series.record.clone() }
    }

    /// Returns who the player is to the table.
    pub fn person(&self) -> Person {
        match &self.location {
            TableLocation::Visiting(seating) => seating.person,
            _ => Person::Owner,
        }
    }

    /// Returns the player's place at a table that a host or a server keeps.
    pub fn seating(&self) -> Option<&Seating> {
        match &self.location {
            TableLocation::Visiting(seating) => Some(seating),
            _ => None,
        }
    }

    pub fn exists(&self) -> bool {
        !matches!(self.location, TableLocation::NoTable)
    }

    pub fn is_from_analysis(&self) -> bool {
        matches!(self.location, TableLocation::PlayingOn)
    }

    /// Whether no other person plays at the table.
    pub fn is_alone(&self) -> bool {
        self.series.record.is_private_to(self.person())
    }

    /// Whether the player has no seat: they watch other people, or two CPUs.
    pub fn is_watching(&self) -> bool {
        !self.series.record.seats(self.person())
    }

    pub fn is_playing_slow_game(&self) -> bool {
        self.seating().is_some() && self.series.is_slow() && !self.is_watching()
    }

    pub fn is_my_turn(&self) -> bool {
        self.series.is_turn_of(self.person())
    }

    /// Returns as much of the winning line as is lit by now.
    pub fn lit_squares(&self, now: Instant) -> Vec<Square> {
        match &self.win_animation {
            Some(win_animation) => win_animation.lit_squares(now),
            None => self.series.game().deciding_squares(),
        }
    }

    /// Returns the presence of the player's human opponent, or `Here` if they have none.
    pub fn opponents_presence(&self) -> Presence {
        if self.person() == Person::Watcher {
            Presence::Here
        } else {
            self.series.opponents_presence(self.person())
        }
    }

    /// Whether leaving would end the game of another person who is connected, or who may reconnect.
    pub fn would_abandon_opponent(&self) -> bool {
        if self.series.is_slow() {
            return false;
        }
        let plays_another_person = !self.is_alone() && !self.is_watching();
        let is_opponent_in_game =
            matches!(self.opponents_presence(), Presence::Here | Presence::Gone);
        plays_another_person && is_opponent_in_game && !self.series.record.is_over()
    }

    /// Returns the name of an opponent who is elsewhere at the club, and has been called.
    pub fn opponent_being_fetched(&self) -> Option<&Name> {
        let record = &self.series.record;
        let name = record.names[record.only_seat_of(self.person())?.other()].as_ref();
        name.filter(|_| self.opponents_presence() == Presence::Awaited)
    }

    /// Whether the player has opened this table at a club, and nobody has joined it.
    pub fn is_open_at_club(&self) -> bool {
        self.seating().is_some()
            && self.opponents_presence() == Presence::Awaited
            && self.opponent_being_fetched().is_none()
    }

    pub fn is_host(&self) -> bool {
        self.invitation().is_some()
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        match &self.location {
            TableLocation::Hosting { invitation, .. } => Some(invitation),
            _ => None,
        }
    }

    pub fn show_other_address(&mut self, step: Step) {
        if let TableLocation::Hosting { invitation, .. } = &mut self.location {
            invitation.show_other_address(step);
        }
    }

    /// Returns the invitation for as long as the friend still has to use it.
    pub fn open_invitation(&self) -> Option<&Invitation> {
        if self.opponents_presence() == Presence::Here { None } else { self.invitation() }
    }

    /// Returns who has come to a host's table, or gone from it, since the host's last key.
    pub fn last_attendance(&self) -> Option<Attendance> {
        match self.location {
            TableLocation::Hosting { last_attendance, .. } => last_attendance,
            _ => None,
        }
    }

    /// Returns who was losing the game that has just been given up, if its review is on offer.
    pub fn given_up_loser(&self) -> Option<Mark> {
        self.given_up.as_ref()?.loser
    }

    /// Whether leaving another person's game would resign it. If not, the game does not count.
    pub fn would_resign_by_leaving(&self) -> bool {
        self.would_abandon_opponent() && self.series.is_lost_by_leaving()
    }

    /// Returns what the table still has to do before the player leaves it.
    pub fn request_before_leaving(&self) -> Option<Request> {
        if self.would_resign_by_leaving() {
            Some(Request::Resign)
        } else if self.can_stop_clock() {
            Some(Request::StopClock)
        } else {
            None
        }
    }

    /// Whether a clock is running, and nobody remote would be kept waiting if it stopped.
    pub fn can_stop_clock(&self) -> bool {
        self.exists() && self.is_alone() && self.series.mark_on_the_clock().is_some()
    }

    pub fn is_in_a_game_with_a_bot(&self) -> bool {
        let record = &self.series.record;
        self.exists() && record.has_a_bot() && !record.is_over()
    }

    /// Whether the game is in a Swap2 opening, in which nobody has a side yet.
    pub fn is_in_opening(&self) -> bool {
        self.series.record.swap2_stage().is_some()
    }
}
