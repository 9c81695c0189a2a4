//! Every tournament is kept, with its table and its games.

use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::TestClub;
use crate::club::{ClubRequest, TournamentStage, TournamentTerms};
use crate::play::{Name, Opening, TimeControl, TournamentNumber};
use crate::store::{Archive, Database};
use crate::testing::{OPEN_A_TABLE, TestVisitor, X_WINS};
use crate::text::tournaments::{outcome, table_line};

const TERMS: TournamentTerms = TournamentTerms {
    rules: Rules::CLASSIC,
    opening: Opening::Free,
    clock: TimeControl::in_seconds(3600, 0),
    length: Duration::from_secs(600),
};

impl TestClub {
    /// Starts a tournament, and returns its two members, who have been paired. Al is X.
    fn paired_in_a_tournament(&self) -> [TestVisitor; 2] {
        let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&self.club, name));
        al.ask(ClubRequest::StartTournament(TERMS)).unwrap();
        bo.ask(ClubRequest::JoinTournament).unwrap();
        self.club.sweep(Instant::now());
        al.receive_news();
        bo.receive_news();
        [al, bo]
    }

    fn play_a_tournament(&self) {
        let [al, bo] = self.paired_in_a_tournament();
        al.play_with(&bo, X_WINS);
        self.club.sweep(Instant::now() + TERMS.length);
    }

    /// Returns each stored tournament's number and outcome.
    fn tournaments(&mut self) -> Vec<String> {
        self.save();
        let records = self.for_operator().tournaments().unwrap();
        records.iter().map(|record| format!("{} {}", record.info.number, outcome(record))).collect()
    }
}

#[test]
fn starting_a_tournament_and_leaving_it_erases_no_earlier_one() {
    let mut server = TestClub::new();
    server.play_a_tournament();
    let mut cy = TestVisitor::member(&server.club, "cy");
    cy.ask(ClubRequest::StartTournament(TERMS)).unwrap();
    assert_eq!(server.tournaments(), ["2 still running", "1 al won"]);

    cy.ask(ClubRequest::LeaveTournament).unwrap();
    assert!(cy.lobby().has_past_tournaments);
    server.play_a_tournament();
    assert_eq!(server.restarted().tournaments(), ["2 al won", "1 al won"]);
}

#[test]
fn a_tournaments_games_carry_its_number_and_no_other_game_does() {
    let mut server = TestClub::new();
    server.play_a_tournament();
    let [mut cy, mut di] = ["cy", "di"].map(|name| TestVisitor::guest(&server.club, name));
    cy.meet(&mut di, OPEN_A_TABLE);
    cy.play_with(&di, X_WINS);
    server.save();

    let numbers: Vec<_> = server.stored_games().iter().map(|game| game.tournament).collect();
    assert_eq!(numbers, [None, Some(TournamentNumber(1))]);
    let archive = server.database.game_reader().unwrap();
    assert_eq!(archive.games_of_tournament(TournamentNumber(1), None).unwrap().games.len(), 1);
}

#[test]
fn removing_the_winner_leaves_the_others_their_ranks() {
    let mut server = TestClub::new();
    server.play_a_tournament();
    server.save();
    server.for_operator().remove(&Name::new("al")).unwrap();

    assert_eq!(server.tournaments(), ["1 (removed) won"]);
    let records = server.for_operator().tournaments().unwrap();
    assert!(table_line(&records[0].rows[1]).starts_with(" 2. bo"));
}

#[test]
fn the_lobby_has_the_same_winner_as_the_kept_table_after_a_ban_or_a_removal() {
    let winners = |server: &TestClub| {
        let lobby = TestVisitor::member(&server.club, "bo").lobby();
        lobby.tournament.as_ref().unwrap().winners()
    };
    let mut server = TestClub::new();
    server.play_a_tournament();
    server.save();

    server.for_operator().set_banned(&Name::new("al"), true).unwrap();
    assert_eq!(server.tournaments(), ["1 (removed) won"]);
    assert_eq!(winners(&server), ["(removed)"]);

    server.for_operator().remove(&Name::new("al")).unwrap();
    assert_eq!(server.tournaments(), ["1 (removed) won"]);
    assert_eq!(winners(&server), ["(removed)"]);
    assert_eq!(winners(&server.restarted()), ["(removed)"]);
}

#[test]
fn a_banned_entrant_who_never_played_has_no_row_in_the_kept_table() {
    let mut server = TestClub::new();
    let [al, bo] = server.paired_in_a_tournament();
    al.play_with(&bo, X_WINS);
    TestVisitor::member(&server.club, "cy").ask(ClubRequest::JoinTournament).unwrap();
    server.save();
    server.for_operator().set_banned(&Name::new("cy"), true).unwrap();

    let rows = server.for_operator().tournaments().unwrap().remove(0).rows;
    let table: Vec<_> =
        rows.iter().map(|row| format!("{}. {}", row.rank, row.shown_name())).collect();
    assert_eq!(table, ["1. al", "2. bo"]);
}

#[test]
fn a_cancelled_tournament_keeps_its_games_and_has_no_winner() {
    let mut server = TestClub::new();
    let [mut al, bo] = server.paired_in_a_tournament();
    server.save();
    let (cancelled, _) = server.for_operator().cancel_tournament().unwrap().unwrap();
    assert_eq!(cancelled, TournamentNumber(1));
    server.save();

    al.play_with(&bo, X_WINS);
    assert_eq!(al.lobby().tournament.as_ref().unwrap().stage, TournamentStage::Cancelled);
    assert_eq!(server.tournaments(), ["1 cancelled"]);
    assert_eq!(server.stored_games()[0].tournament, Some(TournamentNumber(1)));
    assert_eq!(server.for_operator().cancel_tournament().unwrap(), None);
}

#[test]
fn a_tournament_is_cancelled_while_no_server_runs() {
    let server = TestClub::new();
    let [al, bo] = server.paired_in_a_tournament();
    al.play_with(&bo, X_WINS);
    let folder = server.folder.clone();
    let home = server.stop();
    Database::open_existing(&folder).unwrap().unwrap().cancel_tournament().unwrap();

    let mut server = TestClub::in_folder(home);
    assert_eq!(server.tournaments(), ["1 cancelled"]);
    assert!(
        TestVisitor::member(&server.club, "cy").ask(ClubRequest::StartTournament(TERMS)).is_ok()
    );
}
