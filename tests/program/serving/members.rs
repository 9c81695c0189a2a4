//! What a club keeps for a member from one visit to the next, and does not keep for a guest.

use std::time::Duration;

use tokio::time::timeout;

use super::laptop::Laptop;
use super::pairs::{seat_pair, take_turns};
use super::player::member;
use super::server::ServerProcess;
use crate::client::{Client, User};
use crate::home::Home;
use crate::ladder;
use crate::pty::keys::QUIT;

/// A server does its periodic upkeep every second, so it does that twice in a silence this long.
const LONG_SILENCE: Duration = Duration::from_millis(2500);

/// From the menu, changes a setting, finishes a game and leaves another unfinished.
async fn leave_traces(visitor: &mut Client) {
    visitor.set("CPU level", "Hard").await;
    for (squares, last_words) in [("a1 a2 b1 b2 c1", "wins!"), ("c3", "X at C3")] {
        visitor.choose("Start: two players").await;
        for square in squares.split_whitespace() {
            visitor.place(square).await;
        }
        visitor.wait_for(last_words).await;
        visitor.send(QUIT).await;
        visitor.wait_for("Play someone").await;
    }
}

async fn find_traces(visitor: &mut Client) {
    visitor.wait_for("< Hard >").await;
    visitor.choose("Learn").await;
    visitor.choose("Past games").await;
    visitor.wait_for("1 of 1").await;
    visitor.send(QUIT).await;
    visitor.choose("Back").await;
    visitor.choose("Continue").await;
    visitor.wait_for("Last move: X at C3").await;
}

async fn find_no_traces(visitor: &mut Client) {
    visitor.wait_for("< Random >").await;
    assert!(!visitor.shows("Continue"), "{}", visitor.text());
    visitor.choose("Learn").await;
    visitor.choose("Past games").await;
    visitor.wait_for("No finished games").await;
}

#[tokio::test]
async fn a_member_finds_their_things_after_a_kill_and_nobody_else_does() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    leave_traces(&mut server.visit(&member(0)).await).await;
    server.kill();

    let server = ServerProcess::start(&home, "");
    let mut namesake = server.visit(&member(0).with_key(1)).await;
    namesake.wait_for("You are p0 (2)").await;
    find_no_traces(&mut namesake).await;
    find_traces(&mut server.visit(&member(0)).await).await;
}

#[tokio::test]
async fn a_guests_things_go_unless_they_ask_to_be_remembered() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut ann = server.visit(&User::named("ann")).await;
    ann.wait_for("You are a guest").await;
    leave_traces(&mut ann).await;

    let mut bob = server.visit(&User::named("bob")).await;
    leave_traces(&mut bob).await;
    bob.choose("Remember me").await;
    let code = bob.code_after("Your code: ").await;
    server.kill();

    let server = ServerProcess::start(&home, "");
    find_no_traces(&mut server.visit(&User::named("ann")).await).await;
    find_traces(&mut server.visit(&User::named(&code)).await).await;
}

#[tokio::test]
async fn a_key_with_two_names_that_comes_by_a_tables_code_is_asked_which_it_is() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    server.visit(&User::named("ann").with_key(7)).await.wait_for("Play someone").await;
    leave_traces(&mut server.visit(&User::named("bob").with_key(7)).await).await;
    let mut opener = server.visit(&member(0)).await;
    opener.go_to_lobby().await;
    opener.choose("Open a private table").await;
    let code = opener.code_after("Table code: ").await;

    let mut friend = server.visit(&User::named(&code).with_key(7)).await;
    friend.wait_for("Who are you?").await;
    friend.choose("bob").await;

    opener.wait_for("O  bob ").await;
    friend.wait_for("p0's turn").await;
    friend.send(QUIT).await;
    friend.wait_for("Their turn").await;
    friend.send(QUIT).await;
    friend.wait_for("Open a private table").await;
    friend.send(QUIT).await;
    find_traces(&mut friend).await;
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_member_finds_the_ladder_on_the_rung_that_they_left() {
    let home = Home::new();
    let laptop = Laptop::with_key();
    let server = ServerProcess::start(&home, ladder::BOARD);
    let mut ann = laptop.visit(&server, "ann");
    ann.set("CPU level", "Ladder").choose("Start: you vs CPU").wait_for("Your turn");
    ladder::win(&mut ann);
    ann.wait_for("Up to rung 2");
    server.kill();

    let server = ServerProcess::start(&home, ladder::BOARD);
    laptop.visit(&server, "ann").choose("Start: you vs CPU").wait_for("Rung 2");
}

#[tokio::test]
async fn a_game_with_no_clock_sends_nothing_while_idle() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut pair = seat_pair(&server, 0).await;
    take_turns(&mut pair, "a1 b2").await;

    let [x, o] = &mut pair;
    let anything = async {
        tokio::select! { _ = x.receive() => {}, _ = o.receive() => {} }
    };
    assert!(timeout(LONG_SILENCE, anything).await.is_err());
}

#[tokio::test]
async fn each_member_has_their_own_progress_after_a_restart() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    take_turns(&mut seat_pair(&server, 0).await, "b2 a1 c1 b1 a3").await;
    server.kill();

    let server = ServerProcess::start(&home, "");
    for (number, results, mistakes) in [
        (0, "1 won, 0 lost", "No simple slip"),
        (1, "0 won, 1 lost", "You left a line unblocked once"),
        (2, "None yet", "Play a few games"),
    ] {
        let mut visitor = server.visit(&member(number)).await;
        visitor.choose("Learn").await;
        visitor.choose("Progress").await;
        visitor.wait_for(results).await;
        visitor.wait_for(mistakes).await;
        visitor.wait_for("Next: Take lesson").await;
    }
}

#[tokio::test]
async fn a_lesson_begun_from_progress_counts_at_the_members_next_visit() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut visitor = server.visit(&member(0)).await;
    visitor.choose("Learn").await;
    visitor.choose("Progress").await;
    visitor.choose("Next: Take lesson 1").await;
    visitor.wait_for("You are X").await;
    visitor.place("c3").await;
    visitor.wait_for("Next lesson").await;
    server.kill();

    let server = ServerProcess::start(&home, "");
    let mut visitor = server.visit(&member(0)).await;
    visitor.choose("Learn").await;
    visitor.choose("Progress").await;
    visitor.wait_for("Next: Take lesson 2").await;
}
