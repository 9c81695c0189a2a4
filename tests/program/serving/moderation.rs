//! The operator's commands about one member or guest, with and without a running server.

use std::fs;

use serde_json::Value;

use super::player::member;
use super::server::ServerProcess;
use crate::assert_contains;
use crate::client::User;
use crate::home::Home;

const NEW_KEY: u32 = 77;

/// Returns a running server whose only member, p0, has been here.
async fn club_of_one(home: &Home) -> ServerProcess {
    let server = ServerProcess::start(home, "");
    server.visit(&member(0)).await.wait_for("Play someone").await;
    server
}

#[tokio::test]
async fn a_recovery_code_works_as_soon_as_it_is_printed_or_the_server_has_started() {
    let home = Home::new();
    let server = club_of_one(&home).await;
    let code = home.run("club recover p0").success();
    let mut recovered = server.visit(&User::named(code.trim()).with_key(NEW_KEY)).await;
    recovered.wait_for("Key added").await;
    assert!(!server.stop().contains(code.trim()));

    let code = home.run("club recover P0").success();
    let server = ServerProcess::start(&home, "");
    server.visit(&User::named(code.trim())).await.wait_for("Your code: ").await;
    server.visit(&User::named("p0").with_key(NEW_KEY)).await.wait_for("Play someone").await;
    assert_eq!(home.run("club members").success().lines().count(), 1);
}

#[tokio::test]
async fn a_visitor_is_renamed_banned_listed_and_unbanned() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut visitor = server.visit(&member(0)).await;
    visitor.wait_for("Play someone").await;

    assert_contains(&home.run("club rename p0 pat").success(), "\"pat\" as the ssh user name");
    visitor.wait_for("you are pat").await;
    assert_eq!(home.run("club ban pat").success(), "Banned pat\n");
    visitor.wait_for_close().await;
    assert_contains(&visitor.text(), "You are banned");

    let listed: Value = serde_json::from_str(&home.run("club members --json").success()).unwrap();
    assert!(listed["name"] == "pat" && listed["banned"] == true && listed["last_here"].is_string());
    home.run("club recover pat").assert_failed(1, "unban them first");

    assert_eq!(home.run("club unban pat").success(), "Unbanned pat\n");
    server.visit(&member(0)).await.wait_for("Play someone").await;
    assert_eq!(home.run("club members").success().lines().count(), 1);
}

#[tokio::test]
async fn a_bad_name_is_refused_with_its_cause() {
    let home = Home::new();
    club_of_one(&home).await.stop();
    for (arguments, cause) in [
        ("ban p!0", "no member is called \"p!0\""),
        ("rename p0 thirteenchars", "up to 12 columns"),
        ("rename p0 4qwpe9ta", "taken for a code"),
        ("rename p0 cpu", "in place of a name"),
    ] {
        home.run(&format!("club {arguments}")).assert_failed(1, cause);
    }
}

#[tokio::test]
async fn a_guest_is_removed_before_any_game_and_from_a_stopped_servers_table() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut guest = server.visit(&User::named("zebedee")).await;
    guest.wait_for("Play someone").await;
    assert_eq!(home.run("club remove zebedee").success(), "Removed the guest zebedee\n");
    guest.wait_for_close().await;
    home.run("club remove zebedee").assert_failed(1, "nor is a guest");

    let mut guest = server.visit(&User::named("zebedee")).await;
    guest.go_to_lobby().await;
    guest.choose("Open a table").await;
    guest.wait_for("Waiting for an opponent").await;
    server.stop();
    assert_eq!(home.run("club remove zebedee").success(), "Removed the guest zebedee\n");
    let database = fs::read(home.state_folder().join("club.db")).unwrap();
    assert!(!String::from_utf8_lossy(&database).contains("zebedee"));
}
