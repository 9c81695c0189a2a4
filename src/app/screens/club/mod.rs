//! The screens that only a club has, and how the app takes a club's news.

pub mod lists;
pub mod lobby;
pub mod members_code;
pub mod seat_choice;
pub mod setup;
pub mod tournament;

use super::state::Message;
use crate::app::{App, Model, Screen, Transition};
use crate::club::{ClubNews, Code, MemberId, Profile, RatingChange, Seating, Welcome};
use crate::play::{Occasion, Person, Viewer};

const GUESTS_NOTICE: &str = "You are a guest: your games and settings go when you leave";

const CODE_HAS_LEAKED: &str = "Others may have seen your old code. It ends once you use this one";

/// What the app knows of its visit to a club.
#[derive(Debug)]
pub struct ClubVisit {
    pub profile: Profile,
    /// What the last game has done to the player's rating, until another game begins.
    pub rating_change: Option<RatingChange>,
    /// Whether leaving a table leads back to the tournament, and not to the menu.
    pub follows_tournament: bool,
}

impl ClubVisit {
    pub fn new(profile: Profile) -> Self {
        Self { profile, rating_change: None, follows_tournament: false }
    }
}

impl Model {
    /// Returns who the player is a member as, if they are at a club and not as a guest.
    pub fn member(&self) -> Option<MemberId> {
        self.club.as_ref()?.profile.member
    }

    pub fn members_code(&self) -> Option<Code> {
        self.club.as_ref()?.profile.members_code
    }

    /// Whether `Remember me` is offered. It makes a guest a member, and shows their code again.
    pub fn offers_to_remember(&self) -> bool {
        self.club.is_some() && (self.member().is_none() || self.members_code().is_some())
    }

    pub fn follows_tournament(&self) -> bool {
        self.club.as_ref().is_some_and(|club| club.follows_tournament)
    }

    fn set_follows_tournament(&mut self, follows: bool) {
        if let Some(club) = &mut self.club {
            club.follows_tournament = follows;
        }
    }

    pub fn set_rating_change(&mut self, change: Option<RatingChange>) {
        if let Some(club) = &mut self.club {
            club.rating_change = change;
        }
    }

    /// Tells a newcomer what they would not expect: that they are a guest, or have a namesake.
    fn greet(&mut self) {
        let Some(ClubVisit { profile, .. }) = &self.club else {
            return;
        };
        let name = &profile.name;
        if profile.member.is_none() {
            self.notices.push_back(GUESTS_NOTICE.into());
        } else if name.number > 1 {
            self.notices.push_back(format!("You are {name}: someone else had the name first"));
        }
    }
}

impl App {
    /// Returns the app of someone who has come in over SSH, and their viewer if they begin at a table.
    pub fn visiting(model: Model, welcome: Welcome) -> (Self, Option<Viewer>) {
        let mut app = Self::new(model);
        match welcome {
            Welcome::Menu => app.model.greet(),
            Welcome::Denied(denial) => app.model.notices.push_back(denial.to_string()),
            Welcome::WatchOrTakeTheSeat => app.go(Transition::SeatChoice),
            Welcome::WhichMember { members, table_code } => {
                app.go(Transition::ClubList(lists::ClubList::own_names(members, table_code)));
            }
            Welcome::NewCode => {
                app.model.notices.push_back(CODE_HAS_LEAKED.into());
                app.go(Transition::MembersCode);
            }
            Welcome::Tournament => app.go(Transition::Tournament),
            Welcome::At(place) => {
                app.take_seat(place.seating);
                return (app, Some(place.viewer));
            }
        }
        (app, None)
    }

    /// Whether the app follows the lobby, of which there may be news many times a second.
    pub fn is_in_lobby(&self) -> bool {
        let lowest = self.covered.first().unwrap_or(&self.screen);
        matches!(lowest, Screen::Lobby(_) | Screen::Tournament(_))
    }

    pub fn handle_club_news(&mut self, news: ClubNews) {
        match news {
            ClubNews::Lobby(lobby) => self.report(Message::Lobby(lobby)),
            ClubNews::Seated(seating) => self.take_seat(seating),
            ClubNews::Standings(standings) => {
                self.go(Transition::ClubList(lists::ClubList::standings(&standings, &self.model)));
            }
            ClubNews::Remembered(profile) => {
                self.model.club = Some(ClubVisit::new(profile));
                self.go(Transition::MembersCode);
            }
            ClubNews::MembersCode(code) => self.receive_members_code(code),
            ClubNews::Rated(change) => self.model.set_rating_change(Some(change)),
            // The tournament's own screen says more than a notice could.
            ClubNews::TournamentOver if self.is_in_lobby() => {}
            ClubNews::TournamentOver => {
                self.model.notices.push_back("The tournament is over".into())
            }
            // The session's services see to these.
            ClubNews::Recognised(_) | ClubNews::Removed | ClubNews::Replaced => {}
        }
    }

    fn receive_members_code(&mut self, code: Code) {
        if let Some(club) = &mut self.model.club {
            club.profile.members_code = Some(code);
        }
        if !matches!(self.screen, Screen::MembersCode(_)) {
            self.model.notices.push_back("You are a member: Remember me shows your code".into());
        }
    }

    fn take_seat(&mut self, seating: Seating) {
        let is_tournament = seating.series.occasion == Occasion::Tournament;
        let is_paired = is_tournament && seating.person != Person::Watcher;
        // The new seat must not be given up in place of one that the player was leaving.
        self.is_leaving = false;
        self.model.sit(seating);
        self.model.set_rating_change(None);
        if is_paired {
            self.model.set_follows_tournament(true);
            self.model.ring_bell();
        }
        self.go(Transition::NewGame);
    }
}
