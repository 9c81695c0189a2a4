//! A club's visitor with no app, for tests of the club's own rules and of what it stores.

use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use tictactoe::Rules;

use crate::club::{Agenda, ChallengeRequest, ChallengeStatus, ChallengeTerms};
use crate::club::{
    Club, ClubNews, ClubRequest, Denial, Identity, LobbyView, MemberId, Privacy, Seating, Visitor,
    Welcome, YourGame,
};
use crate::play::{Opening, Refusal, Request, Series, TableChange, TimeControl, Viewer};

pub const OPEN_A_TABLE: ClubRequest =
    ClubRequest::Open(Rules::CLASSIC, Opening::Free, None, Privacy::Listed);

/// Two members who meet like this play a live game, and not a slow one.
pub const OPEN_A_TIMED_TABLE: ClubRequest = ClubRequest::Open(
    Rules::CLASSIC,
    Opening::Free,
    TimeControl::USUAL.last().copied(),
    Privacy::Listed,
);

pub struct TestVisitor {
    pub visitor: Visitor,
    viewer: Option<Viewer>,
    /// The visitor's latest place at a table.
    pub seating: Option<Seating>,
    agenda: Arc<Agenda>,
    /// The visitor's slow games, as the club last gave them.
    slow_games: Arc<[YourGame]>,
}

impl TestVisitor {
    /// Returns a member whose key is theirs alone.
    pub fn member(club: &Club, name: &str) -> Self {
        Self::arriving(club, name, Some(&format!("{name}'s key")))
    }

    pub fn guest(club: &Club, user: &str) -> Self {
        Self::arriving(club, user, None)
    }

    pub fn arriving(club: &Club, user: &str, key: Option<&str>) -> Self {
        let origin = [192, 0, 2, 1].into();
        let identity = Identity { user: user.into(), key: key.map(Into::into), origin };
        let (visitor, welcome) = club.admit(identity, Waker::noop().clone()).unwrap();
        let (viewer, seating) = match welcome {
            Welcome::At(place) => (Some(place.viewer), Some(place.seating)),
            _ => (None, None),
        };
        Self { visitor, viewer, seating, agenda: Arc::default(), slow_games: Arc::default() }
    }

    pub fn name(&self) -> String {
        self.visitor.profile.name.to_string()
    }

    pub fn is_member(&self, id: i64) -> bool {
        self.visitor.profile.member == Some(MemberId(id))
    }

    pub fn ask(&mut self, request: ClubRequest) -> Result<Option<ClubNews>, Denial> {
        let answer = self.visitor.request(request, &mut self.viewer, Instant::now())?;
        if let Some(ClubNews::Seated(seating)) = &answer {
            self.seating = Some(seating.clone());
        }
        Ok(answer)
    }

    /// Returns the code that `Add a key` shows.
    #[track_caller]
    pub fn key_code(&mut self) -> String {
        match self.ask(ClubRequest::AddKey) {
            Ok(Some(ClubNews::KeyCode(code))) => code.to_string(),
            other => panic!("the answer is {other:?}"),
        }
    }

    pub fn receive_news(&mut self) -> Vec<ClubNews> {
        let news = self.visitor.news(&mut self.viewer);
        for item in &news {
            if let ClubNews::Agenda(agenda) = item {
                self.agenda = agenda.clone();
            }
            match item {
                ClubNews::Seated(seating) => self.seating = Some(seating.clone()),
                ClubNews::YourGames(games) => self.slow_games = games.clone(),
                _ => {}
            }
        }
        news
    }

    pub fn your_games(&mut self) -> Arc<[YourGame]> {
        self.receive_news();
        self.slow_games.clone()
    }

    pub fn lobby(&mut self) -> Arc<LobbyView> {
        self.ask(ClubRequest::Browse).unwrap();
        let last_news = self.receive_news().pop();
        self.ask(ClubRequest::StopBrowsing).unwrap();
        match last_news {
            Some(ClubNews::Lobby(lobby)) => lobby,
            other => panic!("the last news is {other:?}"),
        }
    }

    /// Returns the series at the visitor's table.
    pub fn series(&self) -> Arc<Series> {
        self.viewer.as_ref().expect("the visitor is at a table").series()
    }

    pub fn is_to_move(&self) -> bool {
        self.seating.as_ref().is_some_and(|seating| self.series().is_turn_of(seating.person))
    }

    #[track_caller]
    pub fn ask_table(&self, request: Request) {
        self.try_table(request).unwrap();
    }

    pub fn try_table(&self, request: Request) -> Result<TableChange, Refusal> {
        let viewer = self.viewer.as_ref().expect("the visitor is at a table");
        viewer.request(self.series().revision, request, Instant::now())
    }

    /// Opens a table as `request` says, and has `opponent` join it.
    pub fn meet(&mut self, opponent: &mut Self, request: ClubRequest) {
        self.ask(request).unwrap();
        let join_request = match self.seating.as_ref().and_then(|seating| seating.table_code) {
            Some(code) => ClubRequest::Enter(code),
            None => ClubRequest::Join(opponent.lobby().to_join[0].id),
        };
        opponent.ask(join_request).unwrap();
    }

    /// Plays a list of moves with `opponent`, each by whoever's turn it is.
    #[track_caller]
    pub fn play_with(&self, opponent: &Self, squares: &str) {
        for square in squares.split_whitespace() {
            let mover = if self.is_to_move() { self } else { opponent };
            mover.ask_table(Request::Place(square.parse().unwrap()));
        }
    }

    pub fn member_id(&self) -> MemberId {
        self.visitor.profile.member.expect("the visitor is a member")
    }

    /// Challenges a member to a game of classic.
    pub fn challenge(&mut self, other: &Self, clock: Option<TimeControl>) -> Result<(), Denial> {
        let terms = ChallengeTerms { rules: Rules::CLASSIC, opening: Opening::Free, clock };
        self.ask(ClubRequest::Challenge(ChallengeRequest::Send(other.member_id(), terms))).map(drop)
    }

    pub fn accept(&mut self, sender: &Self) -> Result<(), Denial> {
        self.ask(ClubRequest::AcceptChallenge(sender.member_id())).map(drop)
    }

    /// Returns how each challenge on the visitor's agenda stands.
    pub fn challenges(&mut self) -> Vec<ChallengeStatus> {
        self.receive_news();
        self.agenda.challenges.iter().map(|challenge| challenge.status).collect()
    }

    /// Returns the standings, each line as a name and a rating.
    pub fn standings(&mut self) -> Vec<String> {
        let Ok(Some(ClubNews::Standings(rankings))) = self.ask(ClubRequest::Standings) else {
            panic!("the club gave no standings");
        };
        rankings.iter().map(|ranking| format!("{} {}", ranking.name, ranking.rating)).collect()
    }
}
