//! Adding a key with a one-time code, and what a banned member's client is told.

use russh::server::Auth;
use tokio::sync::watch;

use super::client::{Client, User, key_from_seed};
use super::fixture::{ANNS_KEY, LOOPBACK, TestServer};
use crate::club::{MemberId, Order};
use crate::server::auth::admission::{Credential, fingerprint};
use crate::server::connections::login::{Login, LoginStage};

const ANN: MemberId = MemberId(1);
const LAPTOP: u32 = 2;
const STRANGER: u32 = 3;

async fn ask_for_key_code(server: &TestServer) -> (Client, String) {
    let mut ann = server.enter_lobby(&User::named("ann").with_key(ANNS_KEY)).await;
    ann.choose("Add a key").await;
    let code = ann.code_after("Your code: ").await;
    (ann, code)
}

async fn expect_refusal(server: &TestServer, user: &User, reason: &str) {
    let mut client = server.enter(user).await;
    assert_eq!(client.wait_for_close().await, Some(1));
    assert!(client.shows(reason), "{}", client.text());
}

#[tokio::test(start_paused = true)]
async fn a_key_code_waits_for_a_client_that_has_a_key_and_then_works_once() {
    let server = TestServer::club();
    let (_ann, code) = ask_for_key_code(&server).await;
    expect_refusal(&server, &User::named(&code), "offered no key").await;

    let mut laptop = server.enter(&User::named(&code).with_key(LAPTOP)).await;
    laptop.wait_for("Key added").await;
    assert!(!server.lets_in(&User::named(&code).with_key(STRANGER)).await);

    server.enter_lobby(&User::named("ann").with_key(LAPTOP)).await.wait_for("Here: ann 1500").await;
    assert!(server.log().iter().all(|line| !line.contains(&code)));
}

#[tokio::test(start_paused = true)]
async fn of_two_connections_that_log_in_with_one_code_only_one_adds_its_key() {
    let server = TestServer::club();
    let (_ann, code) = ask_for_key_code(&server).await;
    let mut first = server.link().await.log_in(&User::named(&code).with_key(LAPTOP)).await;
    let mut second = server.link().await.log_in(&User::named(&code).with_key(STRANGER)).await;

    first.ask_for_game("xterm", 80, 24).await;
    first.wait_for("Key added").await;
    second.ask_for_game("xterm", 80, 24).await;
    second.wait_for("That code is wrong").await;

    server.enter(&User::named("ann").with_key(STRANGER)).await.wait_for("You are ann (2)").await;
    assert!(server.log().iter().all(|line| !line.contains(&code)));
}

#[tokio::test(start_paused = true)]
async fn a_banned_member_is_turned_away_under_any_name_and_by_any_code() {
    let server = TestServer::club();
    let (mut ann, key_code) = ask_for_key_code(&server).await;
    let (mut bob, table_code) = server.open_private_table(&User::named("bob")).await;
    let seat_code = bob.code_after("Seat code: ").await;

    server.shared.club.carry_out(Order::Ban(ANN));
    ann.wait_for_close().await;
    assert!(ann.shows("You are banned from this club."));
    for name in ["ann", "eve", &table_code, &seat_code] {
        expect_refusal(&server, &User::named(name).with_key(ANNS_KEY), "banned").await;
    }
    expect_refusal(&server, &User::named(&key_code).with_key(LAPTOP), "banned").await;
    server.enter(&User::named(&seat_code)).await.wait_for("Waiting for an opponent").await;

    server.shared.club.carry_out(Order::Unban(ANN));
    server.enter_lobby(&User::named("ann").with_key(ANNS_KEY)).await;
}

#[tokio::test(start_paused = true)]
async fn a_client_that_has_offered_a_banned_key_cannot_go_on_without_it() {
    let server = TestServer::club();
    let _ann = server.enter_lobby(&User::named("ann").with_key(ANNS_KEY)).await;
    server.shared.club.carry_out(Order::Ban(ANN));
    let [banned, other] =
        [ANNS_KEY, LAPTOP].map(|seed| fingerprint(key_from_seed(seed).public_key()));

    let stage = watch::Sender::new(LoginStage::Pending);
    let mut login = Login::new(server.shared.clone(), LOOPBACK, stage);
    login.attempt("eve", Credential::Key(&banned));
    for credential in [Credential::Keyless, Credential::Key(&other)] {
        assert!(!matches!(login.attempt("eve", credential), Auth::Accept));
    }
}
