//! Whose program the player is using, and who they are there.

use std::sync::Arc;

use super::calls::Calls;
use crate::club::{Agenda, Code, MemberId, Profile, RatingChange, YourGame};

#[derive(Debug)]
pub enum Venue {
    /// The player launched the program.
    Own,
    /// The player came over SSH to a friend who hosts, and has no menu.
    HostsTable,
    /// The player came over SSH to a server.
    Club(Box<ClubVisit>),
}

/// What the app knows of its visit to a club.
#[derive(Debug)]
pub struct ClubVisit {
    pub profile: Profile,
    /// What the last game has done to the player's rating, until another game begins.
    pub rating_change: Option<RatingChange>,
    /// Whether leaving a table leads back to the tournament, and not to the menu.
    pub follows_tournament: bool,
    pub calls: Calls,
    slow_games: Arc<[YourGame]>,
}

impl Venue {
    pub fn club_as(profile: Profile) -> Self {
        Self::Club(Box::new(ClubVisit {
            profile,
            rating_change: None,
            follows_tournament: false,
            calls: Calls::default(),
            slow_games: Arc::default(),
        }))
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own)
    }

    pub fn is_hosts_table(&self) -> bool {
        matches!(self, Self::HostsTable)
    }

    pub fn club(&self) -> Option<&ClubVisit> {
        match self {
            Self::Club(visit) => Some(visit),
            Self::Own | Self::HostsTable => None,
        }
    }

    /// Returns the player's id, if they are at a club as a member.
    pub fn member(&self) -> Option<MemberId> {
        self.club()?.profile.member
    }

    /// Returns the player's agenda, which is empty anywhere but at a club.
    pub fn agenda(&self) -> Arc<Agenda> {
        self.club().map(|visit| visit.calls.agenda.clone()).unwrap_or_default()
    }

    pub fn calls_mut(&mut self) -> Option<&mut Calls> {
        match self {
            Self::Club(visit) => Some(&mut visit.calls),
            Self::Own | Self::HostsTable => None,
        }
    }

    pub fn members_code(&self) -> Option<Code> {
        self.club()?.profile.members_code
    }

    /// Whether `Remember me` is offered. It makes a guest a member, and shows their code again.
    pub fn offers_to_remember(&self) -> bool {
        self.club().is_some() && (self.member().is_none() || self.members_code().is_some())
    }

    pub fn follows_tournament(&self) -> bool {
        self.club().is_some_and(|visit| visit.follows_tournament)
    }

    pub fn set_follows_tournament(&mut self, follows: bool) {
        if let Self::Club(visit) = self {
            visit.follows_tournament = follows;
        }
    }

    /// Returns a member's slow games, those in which it is their turn first.
    pub fn slow_games(&self) -> &[YourGame] {
        self.club().map_or(&[], |visit| &visit.slow_games)
    }

    pub fn set_slow_games(&mut self, games: Arc<[YourGame]>) {
        if let Self::Club(visit) = self {
            visit.slow_games = games;
        }
    }

    pub fn set_rating_change(&mut self, change: Option<RatingChange>) {
        if let Self::Club(visit) = self {
            visit.rating_change = change;
        }
    }
}
