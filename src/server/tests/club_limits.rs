//! A club's limits on visitors, tables, watchers and guesses, each shrunk to one.

use std::net::{IpAddr, Ipv4Addr};

use super::client::{Client, Link, User};
use super::fixture::{TestServer, WRONG_CODE};
use super::keys::CTRL_C;
use crate::club::ClubLimits;
use crate::server::limits::{Cap, Limits};

fn club_with_visitors(visitors: Cap) -> TestServer {
    TestServer::club_with(Limits { visitors, ..Limits::STANDARD })
}

async fn enter_from_another_address(server: &TestServer, user: &User) -> Client {
    let pipe = server.pipe_from(IpAddr::V4(Ipv4Addr::new(127, 0, 0, 2)));
    Link::over(pipe, Default::default()).await.enter(user).await
}

#[tokio::test(start_paused = true)]
async fn a_full_server_says_so_until_someone_goes() {
    let server = club_with_visitors(Cap { in_all: 1, per_address: 9 });
    let ann = server.enter_lobby(&User::named("ann")).await;

    let mut bob = enter_from_another_address(&server, &User::named("bob")).await;
    assert_eq!(bob.wait_for_close().await, Some(1));
    assert_eq!(bob.text().trim(), "This server is full. Try again later.");
    server.wait_for_log("127.0.0.2 was turned away: full").await;

    drop(ann);
    server.wait_for_log("ann from 127.0.0.1 has gone").await;
    let mut bob = server.enter(&User::named("bob")).await;
    bob.wait_for("Play someone").await;
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_full_for_one_address_has_room_for_another() {
    let server = club_with_visitors(Cap { in_all: 9, per_address: 1 });
    let ann = server.enter_lobby(&User::named("ann")).await;

    let mut bob = server.enter(&User::named("bob")).await;
    assert_eq!(bob.wait_for_close().await, Some(1));
    assert!(bob.shows("full for your address"));
    let mut cy = enter_from_another_address(&server, &User::named("cy")).await;
    cy.wait_for("Play someone").await;

    drop(ann);
    server.wait_for_log("ann from 127.0.0.1 has gone").await;
    let mut bob = server.enter(&User::named("bob")).await;
    bob.wait_for("Play someone").await;
}

#[tokio::test(start_paused = true)]
async fn the_tables_are_limited() {
    let server = TestServer::club_limited_to(ClubLimits { tables: 1, ..ClubLimits::STANDARD });
    let _players = server.start_game().await;

    let mut cy = server.enter_lobby(&User::named("cy")).await;
    cy.choose("Open a table").await;
    cy.wait_for("No table is free: the server is full").await;
}

const ONE_TABLE_PER_ADDRESS: ClubLimits =
    ClubLimits { tables_per_address: 1, ..ClubLimits::STANDARD };

#[tokio::test(start_paused = true)]
async fn the_tables_from_one_address_are_limited() {
    let server = TestServer::club_limited_to(ONE_TABLE_PER_ADDRESS);
    let _players = server.start_game().await;

    let mut cy = server.enter_lobby(&User::named("cy")).await;
    cy.choose("Open a private table").await;
    cy.wait_for("Your network has too many tables").await;
}

#[tokio::test(start_paused = true)]
async fn a_table_that_was_left_empty_makes_room_for_a_new_one() {
    let server = TestServer::club_limited_to(ONE_TABLE_PER_ADDRESS);
    for name in ["ann", "bob"] {
        let mut owner = server.enter_lobby(&User::named(name)).await;
        owner.choose("Open a table").await;
        owner.wait_for("Waiting for an opponent").await;
        owner.send(CTRL_C).await;
        owner.wait_for_close().await;
        assert_eq!(server.table_count(), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn the_watchers_at_a_table_are_limited() {
    let limits = ClubLimits { watchers_per_table: 1, ..ClubLimits::STANDARD };
    let server = TestServer::club_limited_to(limits);
    let _players = server.start_game().await;

    let mut cy = server.enter_lobby(&User::named("cy")).await;
    cy.choose("Watch ann vs bob").await;
    cy.wait_for("Watching").await;

    let mut di = server.enter_lobby(&User::named("di")).await;
    di.choose("Watch ann vs bob").await;
    di.wait_for("too many watchers").await;
}

#[tokio::test(start_paused = true)]
async fn after_too_many_wrong_codes_even_the_right_one_is_refused() {
    let server = TestServer::club_limited_to(ClubLimits { wrong_codes: 1, ..ClubLimits::STANDARD });
    let (_ann, right_code) = server.open_private_table(&User::named("ann")).await;

    let mut eve = server.enter_lobby(&User::named("eve")).await;
    eve.enter_code(WRONG_CODE).await;
    eve.wait_for("That code is wrong").await;
    eve.enter_code(&right_code).await;
    eve.wait_for("Too many wrong codes").await;
}
