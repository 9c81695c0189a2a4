//! An arena, from its start to its winner.

use std::time::{Duration, Instant};

use tictactoe::Rules;

use crate::club::{
    Club, ClubNews, ClubRequest, Denial, TournamentStage, TournamentTerms, TournamentView,
};
use crate::play::{Opening, Request, Seat, TimeControl};
use crate::testing::{TestVisitor, X_WINS, new_club};

const TERMS: TournamentTerms = TournamentTerms {
    rules: Rules::CLASSIC,
    opening: Opening::Free,
    clock: TimeControl::in_seconds(3600, 0),
    length: Duration::from_secs(600),
};

/// A tournament that all its players have joined, with a clock that the test advances.
struct TestTournament {
    club: Club,
    players: Vec<TestVisitor>,
    now: Instant,
}

impl TestTournament {
    fn of(names: &str) -> Self {
        let club = new_club();
        let mut players: Vec<_> =
            names.split(' ').map(|name| TestVisitor::member(&club, name)).collect();
        players[0].ask(ClubRequest::StartTournament(TERMS)).unwrap();
        for player in &mut players {
            player.ask(ClubRequest::JoinTournament).unwrap();
        }
        let mut tournament = Self { club, players, now: Instant::now() };
        tournament.wait(0);
        tournament
    }

    /// Lets time pass, and returns the players' news.
    fn wait(&mut self, seconds: u64) -> Vec<ClubNews> {
        self.club.sweep(self.now);
        self.now += Duration::from_secs(seconds);
        self.club.sweep(self.now);
        self.players.iter_mut().flat_map(TestVisitor::receive_news).collect()
    }

    fn view(&self) -> TournamentView {
        TestVisitor::guest(&self.club, "onlooker").lobby().tournament.clone().unwrap()
    }

    /// Returns each game that is being played, as X's name and O's.
    fn games(&self) -> Vec<String> {
        let lobby = TestVisitor::guest(&self.club, "onlooker").lobby();
        let mut games = Vec::new();
        for listing in &lobby.to_watch {
            games.push(format!(
                "{} {}",
                listing.owner.name,
                listing.opponent.clone().unwrap().name
            ));
        }
        games
    }

    fn player(&self, name: &str) -> &TestVisitor {
        self.players.iter().find(|player| player.name() == name).unwrap()
    }

    fn play(&self, game: &str, moves: &str) {
        let (x, o) = game.split_once(' ').unwrap();
        self.player(x).play_with(self.player(o), moves);
    }

    fn standings(&self) -> Vec<String> {
        let placings = self.view().placings.into_iter();
        placings
            .map(|it| format!("{}. {} {}", it.rank, it.shown_name(), it.entrant.points()))
            .collect()
    }
}

#[test]
fn two_players_meet_again_after_a_rest_and_swap_sides() {
    let mut tournament = TestTournament::of("al bo");
    tournament.play("al bo", X_WINS);
    tournament.wait(1);
    assert!(tournament.games().is_empty());
    tournament.wait(5);
    assert_eq!(tournament.games(), ["bo al"]);
    assert_eq!(tournament.standings(), ["1. al 2", "2. bo 0"]);
}

#[test]
fn among_more_players_nobody_meets_the_same_opponent_twice_in_a_row() {
    let mut tournament = TestTournament::of("al bo cy di");
    assert_eq!(tournament.games(), ["al bo", "cy di"]);
    tournament.play("al bo", X_WINS);
    tournament.wait(5);
    assert_eq!(tournament.games(), ["cy di"]);
    tournament.play("cy di", X_WINS);
    tournament.wait(5);
    assert_eq!(tournament.games(), ["al cy", "bo di"]);
}

#[test]
fn the_odd_one_out_plays_next() {
    let mut tournament = TestTournament::of("al bo cy");
    tournament.play("al bo", X_WINS);
    tournament.wait(5);
    assert_eq!(tournament.games(), ["bo cy"]);
}

#[test]
fn the_last_game_is_played_out_and_then_there_is_a_winner() {
    let mut tournament = TestTournament::of("al bo");
    tournament.play("al bo", "a1 a2");
    tournament.wait(600);
    assert_eq!(tournament.view().stage, TournamentStage::LastGames);
    assert!(tournament.view().winners().is_empty());
    let mut latecomer = TestVisitor::member(&tournament.club, "cy");
    assert_eq!(latecomer.ask(ClubRequest::JoinTournament), Err(Denial::TournamentIsOver));
    assert_eq!(
        latecomer.ask(ClubRequest::StartTournament(TERMS)),
        Err(Denial::TournamentIsRunning)
    );

    tournament.player("al").ask_table(Request::Resign);
    assert!(tournament.wait(5).contains(&ClubNews::TournamentOver));
    assert_eq!(tournament.view().winners(), ["bo"]);
    assert!(tournament.games().is_empty());

    latecomer.ask(ClubRequest::StartTournament(TERMS)).unwrap();
    assert_eq!(tournament.standings(), ["1. cy 0"]);
}

#[test]
fn someone_who_leaves_keeps_their_points_and_can_join_again() {
    let mut tournament = TestTournament::of("al bo");
    tournament.play("al bo", X_WINS);
    tournament.players[0].ask(ClubRequest::LeaveTournament).unwrap();
    tournament.wait(5);
    assert!(tournament.games().is_empty());

    tournament.players[0].ask(ClubRequest::JoinTournament).unwrap();
    tournament.wait(1);
    assert_eq!(tournament.games().len(), 1);
    assert_eq!(tournament.standings()[0], "1. al 2");
}

#[test]
fn a_game_that_is_not_begun_is_called_off_and_its_idler_is_not_paired_again() {
    let mut tournament = TestTournament::of("al bo cy");
    tournament.play("al bo", "a1");
    tournament.wait(30);
    tournament.wait(5);
    assert_eq!(tournament.games(), ["cy al"]);
    for placing in tournament.view().placings {
        assert_eq!(placing.entrant.score.wins(Seat::First), 0);
        assert_eq!(placing.entrant.is_in, placing.shown_name() != "bo");
    }
}

#[test]
fn a_guest_can_neither_start_nor_join_a_tournament() {
    let club = new_club();
    let mut guest = TestVisitor::guest(&club, "cy");
    assert_eq!(guest.ask(ClubRequest::StartTournament(TERMS)), Err(Denial::NotAMember));
    TestVisitor::member(&club, "al").ask(ClubRequest::StartTournament(TERMS)).unwrap();
    assert_eq!(guest.ask(ClubRequest::JoinTournament), Err(Denial::NotAMember));
}

#[test]
fn a_tournament_that_everyone_leaves_unplayed_is_called_off() {
    let mut tournament = TestTournament::of("al");
    tournament.players[0].ask(ClubRequest::LeaveTournament).unwrap();
    assert_eq!(tournament.players[0].lobby().tournament, None);
}

#[test]
fn an_entrant_who_logs_in_again_is_paired_at_the_newer_visit() {
    let mut tournament = TestTournament::of("al");
    let newer = TestVisitor::member(&tournament.club, "al");
    let mut older = std::mem::replace(&mut tournament.players[0], newer);
    assert_eq!(older.receive_news(), [ClubNews::Replaced]);
    drop(older);

    let mut bo = TestVisitor::member(&tournament.club, "bo");
    bo.ask(ClubRequest::JoinTournament).unwrap();
    tournament.wait(1);

    assert!(tournament.players[0].seating.is_some());
}

#[test]
fn an_unplayed_tournament_waits_a_minute_for_entrants_whose_links_have_dropped() {
    let mut tournament = TestTournament::of("al");
    tournament.players.clear();

    tournament.wait(59);
    assert_eq!(tournament.standings(), ["1. al 0"]);
    tournament.wait(1);
    assert_eq!(TestVisitor::guest(&tournament.club, "cy").lobby().tournament, None);
}

#[test]
fn a_tournament_with_a_result_outlasts_all_its_entrants() {
    let mut tournament = TestTournament::of("al bo");
    tournament.play("al bo", X_WINS);
    for mut player in tournament.players.drain(..) {
        player.ask(ClubRequest::Quit).unwrap();
    }

    tournament.wait(120);

    assert_eq!(tournament.standings(), ["1. al 2", "2. bo 0"]);
}
