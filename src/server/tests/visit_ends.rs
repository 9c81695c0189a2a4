//! How a visit to a club ends, and what becomes of the visitor's table.

use std::time::{Duration, Instant};

use tictactoe::Mark;

use super::client::User;
use super::fixture::{NAME_THAT_PANICS, TestServer};
use super::keys::{CTRL_C, PAUSE, QUIT};
use crate::club::ClubLimits;
use crate::play::{Cause, Ending, Name, Scoreline, WAIT_TO_CLAIM};
use crate::store::Database;

#[tokio::test(start_paused = true)]
async fn a_table_that_is_left_closes_and_its_codes_open_nothing() {
    let server = TestServer::club();
    let (mut ann, mut bob) = server.start_game().await;
    let code = bob.code_after("Seat code: ").await;

    bob.send(QUIT).await;
    bob.choose("Leave").await;
    bob.wait_for("> Play someone").await;
    ann.wait_for("bob has left").await;
    assert_eq!(server.table_count(), 0);
    assert!(!server.lets_in(&User::named(&code)).await);

    // Nobody is left whose game she would end, so ann is not asked whether she means to leave.
    ann.send(QUIT).await;
    ann.wait_for("> Play someone").await;
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_kept_for_its_time_and_then_its_table_closes() {
    let server = TestServer::club();
    let (mut ann, mut bob) = server.start_game().await;
    let code = bob.code_after("Seat code: ").await;

    bob.send(CTRL_C).await;
    assert_eq!(bob.wait_for_close().await, Some(130));
    assert!(bob.shows("Your seat is kept for 10 minutes."));
    assert!(bob.shows(&format!("user name: {code}")));

    let club = &server.shared.club;
    let noticed = Instant::now();
    let time_is_up = noticed + ClubLimits::STANDARD.seat_time;
    club.sweep(noticed);
    club.sweep(time_is_up - Duration::from_secs(1));
    assert_eq!(server.table_count(), 1);

    club.sweep(time_is_up);
    assert_eq!(server.table_count(), 0);
    ann.wait_for("bob has left").await;
    assert!(!server.lets_in(&User::named(&code)).await);
}

#[tokio::test(start_paused = true)]
async fn the_win_is_claimed_from_a_member_who_has_been_gone_for_a_minute() {
    let server = TestServer::club();
    let mut ann = server.enter(&User::named("ann").with_key(1)).await;
    ann.choose("Clock and bell").await;
    ann.wait_for("< Off >").await;
    ann.set("Clock", "15+10").await;
    ann.choose("Back").await;
    ann.go_to_lobby().await;
    ann.choose("Open a table").await;
    let mut bob = server.enter_lobby(&User::named("bob").with_key(2)).await;
    bob.choose("Join ann").await;
    for (mover, square) in [(&mut ann, "a1"), (&mut bob, "b2")] {
        mover.wait_for("Your turn").await;
        mover.place(square).await;
    }
    ann.wait_for("O at B2").await;

    drop(bob);
    ann.wait_for("bob has gone").await;
    tokio::time::sleep(WAIT_TO_CLAIM).await;
    ann.wait_for("bob has been gone for 1").await;
    ann.send(PAUSE).await;
    ann.choose("Claim the win").await;
    ann.wait_for("bob abandoned the game").await;

    let mut database = Database::in_memory().unwrap();
    database.save(&server.shared.club).unwrap();
    let [game] = &database.load().unwrap().recent_games[..] else {
        panic!("the club has not stored exactly one game");
    };
    let record = &game.record;
    let expected = Ending { winner: Some(record.seat_of(Mark::X)), cause: Cause::Abandoned };
    assert_eq!(record.ending(), Some(expected));
    assert_eq!(record.names[record.seat_of(Mark::X)], Some(Name::new("ann")));
    assert_eq!(record.names[record.seat_of(Mark::O)], Some(Name::new("bob")));
    assert_eq!(record.game.moves(), ["a1", "b2"].map(|square| square.parse().unwrap()));

    let standings = database.standings().unwrap();
    let rows = standings.iter().map(|row| (row.name.to_string(), row.rating.score));
    let [winner, loser] = [Scoreline::new(1, 0, 0), Scoreline::new(0, 1, 0)];
    assert_eq!(Vec::from_iter(rows), [("ann".into(), winner), ("bob".into(), loser)]);
}

#[tokio::test(start_paused = true)]
async fn a_panic_ends_one_visit_with_a_clean_terminal_and_is_logged() {
    let server = TestServer::club();
    let (mut ann, bob) = server.start_game().await;

    let mut unlucky = server.enter(&User::named(NAME_THAT_PANICS)).await;
    assert_eq!(unlucky.wait_for_close().await, Some(101));
    assert_eq!(unlucky.text().trim(), "The game has hit a bug.");
    server.wait_for_log(&format!("{NAME_THAT_PANICS} from 127.0.0.1 was ended by a panic")).await;

    bob.place("a1").await;
    ann.wait_for("Last move: O at A1").await;
}

#[tokio::test(start_paused = true)]
async fn a_closing_server_tells_each_player_how_to_come_back() {
    let server = TestServer::club();
    let (mut ann, mut bob) = server.start_game().await;
    let code = bob.code_after("Seat code: ").await;
    let mut idler = server.enter_lobby(&User::named("cy")).await;

    server.close();
    for client in [&mut ann, &mut bob, &mut idler] {
        assert_eq!(client.wait_for_close().await, Some(0));
        assert!(!client.screen().alternate_screen());
    }
    assert!(ann.shows("To come back, connect with the same name and key."));
    assert!(bob.shows(&code));
    assert_eq!(idler.text().trim(), "The server is stopping.");
}

#[tokio::test(start_paused = true)]
async fn a_members_older_visit_is_told_of_the_newer_one_and_ends() {
    let server = TestServer::club();
    let ann = User::named("ann").with_key(1);
    let mut older = server.enter(&ann).await;
    older.choose("Start: two players").await;
    older.wait_for("B2: empty").await;

    let mut newer = server.enter(&ann).await;

    assert_eq!(older.wait_for_close().await, Some(0));
    assert_eq!(older.text().trim(), "You have logged in again, so this visit is over.");
    newer.wait_for("> Play someone").await;
}

#[tokio::test(start_paused = true)]
async fn ctrl_c_by_the_only_entrant_makes_way_for_another_tournament() {
    let server = TestServer::club();
    let mut ann = server.enter_lobby(&User::named("ann").with_key(1)).await;
    ann.choose("Start a tournament").await;
    ann.wait_for("Length").await;
    ann.choose("Start").await;
    let mut bob = server.enter_lobby(&User::named("bob").with_key(2)).await;
    bob.wait_for("Join the tournament").await;

    ann.send(CTRL_C).await;

    bob.wait_for("Start a tournament").await;
}
