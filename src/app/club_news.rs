//! How the app begins a visit over SSH, and handles a club's news. The local game has neither.

use super::model::venue::{ClubVisit, Venue};
use super::screens::club::lists;
use super::screens::state::{Message, State};
use super::{App, Model, Screen, Transition};
use crate::club::{ClubNews, Code, Seating, Welcome};
use crate::play::{Name, Occasion, Person, Viewer};
use crate::text::slow_games;

const GUESTS_NOTICE: &str = "You are a guest: your games and settings go when you leave";

const CODE_HAS_LEAKED: &str = "Others may have seen your old code. It ends once you use this one";

impl App {
    /// Returns the app of someone who has come in over SSH, and their viewer if they begin at a
    /// table.
    pub fn visiting(model: Model, welcome: Welcome) -> (Self, Option<Viewer>) {
        let mut app = Self::new(model);
        match welcome {
            Welcome::Menu => greet(&mut app.model),
            Welcome::Denied(denial) => app.model.notices.push_back(denial.to_string()),
            Welcome::WatchOrTakeTheSeat => app.go(Transition::SeatChoice),
            Welcome::WhichMember { members, table_code } => {
                app.go(Transition::ClubList(lists::ClubList::own_names(members, table_code)));
            }
            Welcome::NewCode => {
                app.model.notices.push_back(CODE_HAS_LEAKED.into());
                app.go(Transition::MembersCode);
            }
            Welcome::Recovered => app.go(Transition::MembersCode),
            Welcome::Tournament => app.go(Transition::Tournament),
            Welcome::YourGames(games) => {
                app.set_slow_games(games);
                app.go(Transition::YourGames);
            }
            Welcome::At(place) => {
                app.take_seat(place.seating);
                return (app, Some(place.viewer));
            }
        }
        (app, None)
    }

    /// Whether the app is subscribed to the lobby's updates, which may come many times a second.
    pub fn is_in_lobby(&self) -> bool {
        let base_screen = self.covered.first().unwrap_or(&self.screen);
        matches!(base_screen, Screen::Lobby(_) | Screen::Tournament(_))
    }

    pub fn handle_club_news(&mut self, news: ClubNews) {
        match news {
            ClubNews::Lobby(lobby) => self.notify_every_screen(|| Message::Lobby(lobby.clone())),
            ClubNews::Agenda(agenda) => self.receive_agenda(agenda),
            ClubNews::MissedOpponent(name) => {
                self.model.notices.push_back(format!("Table closed: {name} is no longer waiting"));
            }
            ClubNews::OwnerCalled(name) => {
                let notice = format!("Fetching {name}: this is a slow game, so you need not wait");
                self.model.notices.push_back(notice);
            }
            ClubNews::Candidates(found) => self.notify_screen(Message::Candidates(found)),
            ClubNews::ChallengeSent(name) => {
                self.model.notices.push_front(format!("Challenge sent to {name}"));
                self.go(Transition::Uncover);
            }
            ClubNews::Seated(seating) => self.take_seat(seating),
            ClubNews::YourGames(games) => self.set_slow_games(games),
            ClubNews::SlowGame(game) => self.tell_of_slow_games(slow_games::news(&game)),
            ClubNews::EndedMeanwhile(games) => {
                self.tell_of_slow_games(slow_games::ended_meanwhile(&games));
            }
            ClubNews::Standings(standings) if matches!(self.screen, Screen::ClubList(_)) => {
                self.notify_screen(Message::Standings(standings));
            }
            ClubNews::Standings(standings) => {
                self.go(Transition::ClubList(lists::ClubList::standings(standings, &self.model)));
            }
            ClubNews::Remembered(profile) => {
                if let Venue::Club(club) = &mut self.model.venue {
                    club.profile = profile;
                }
                self.go(Transition::MembersCode);
            }
            ClubNews::MembersCode(code) => self.receive_members_code(code),
            ClubNews::KeyCode(code) => self.go(Transition::KeyCode(code)),
            ClubNews::KeyAdded => self.announce_new_key(),
            ClubNews::Renamed(name) => self.receive_new_name(name),
            ClubNews::Rated(change) => self.model.venue.set_rating_change(Some(change)),
            // The tournament's own screen says more than a notice could.
            ClubNews::TournamentOver if self.is_in_lobby() => {}
            ClubNews::TournamentOver => {
                self.model.notices.push_back("The tournament is over".into())
            }
            // The session's services handle these.
            ClubNews::Recognised(_) | ClubNews::Removed | ClubNews::Banned | ClubNews::Replaced => {
            }
        }
    }

    /// Passes news to the base screen, and to any list of the club's that covers it. Only the base
    /// screen can lead anywhere on it.
    fn notify_every_screen(&mut self, message: impl Fn() -> Message) {
        let open_screens = self.covered.iter_mut().chain([&mut self.screen]);
        for screen in open_screens.skip(1).filter(|screen| screen.follows_club()) {
            let _ = screen.update(message(), &mut self.model);
        }
        self.notify_base_screen(message());
    }

    fn receive_members_code(&mut self, code: Code) {
        if let Venue::Club(club) = &mut self.model.venue {
            club.profile.members_code = Some(code);
        }
        if !matches!(self.screen, Screen::MembersCode(_)) {
            self.model.notices.push_back("You are a member: Remember me shows your code".into());
        }
    }

    fn announce_new_key(&mut self) {
        if let Some(ClubVisit { profile, .. }) = self.model.venue.club() {
            let notice = format!("Key added: from now on, connect as {}", profile.name.text());
            self.model.notices.push_front(notice);
        }
    }

    fn receive_new_name(&mut self, name: Name) {
        if let Venue::Club(club) = &mut self.model.venue {
            self.model.notices.push_back(format!("The operator has renamed you: you are {name}"));
            club.profile.name = name;
        }
    }

    fn take_seat(&mut self, seating: Seating) {
        let is_tournament = seating.series.occasion == Occasion::Tournament;
        let is_paired = is_tournament && seating.person != Person::Watcher;
        // Cancel any pending leave, which was meant for the old seat and not for this one.
        self.is_leaving = false;
        self.model.sit(seating);
        self.model.venue.set_rating_change(None);
        if is_paired {
            self.model.venue.set_follows_tournament(true);
            self.model.ring_bell();
        }
        self.go(Transition::NewGame);
    }
}

/// Tells a newcomer what they would not expect: that they are a guest, or that their name was
/// taken.
fn greet(model: &mut Model) {
    let Some(ClubVisit { profile, .. }) = model.venue.club() else {
        return;
    };
    let name = &profile.name;
    if profile.member.is_none() {
        model.notices.push_back(GUESTS_NOTICE.into());
    } else if name.number > 1 {
        model.notices.push_back(format!("You are {name}: someone else had the name first"));
    }
}
