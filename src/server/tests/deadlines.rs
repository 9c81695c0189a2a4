//! When a slow or silent client is cut off, and when it is not. These are the standard limits, on a
//! paused clock.

use std::time::Duration;

use russh::client::Config;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, copy_bidirectional, duplex};
use tokio::sync::oneshot;
use tokio::time::{Instant, advance, sleep, timeout};

use super::client::{Link, User};
use super::fixture::{PIPE_SIZE, TestHost, TestServer};
use crate::play::Presence;

const AN_HOUR: Duration = Duration::from_secs(3600);

#[tokio::test(start_paused = true)]
async fn a_connection_that_says_nothing_is_cut_off_after_two_minutes() {
    let host = TestHost::new();
    let started = Instant::now();
    let mut silent = host.server.pipe();

    timeout(AN_HOUR, silent.read_to_end(&mut Vec::new())).await.unwrap().unwrap();
    assert_eq!(started.elapsed().as_secs(), 120);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_logs_in_and_never_asks_for_the_game_is_cut_off_after_two_minutes() {
    let host = TestHost::new();
    let started = Instant::now();
    let idler = host.log_in().await;

    let _how_it_ended = timeout(AN_HOUR, idler.session).await.unwrap();
    assert_eq!(started.elapsed().as_secs(), 120);
}

#[tokio::test(start_paused = true)]
async fn a_friend_who_is_reading_the_fingerprint_has_the_whole_two_minutes() {
    let host = TestHost::new();
    let started = Instant::now();
    // While `ssh` asks its question, it is silent in the middle of the key exchange.
    let mut hesitant = host.server.pipe();
    hesitant.write_all(b"SSH-2.0-x\r\n").await.unwrap();

    timeout(AN_HOUR, hesitant.read_to_end(&mut Vec::new())).await.unwrap().unwrap();
    assert_eq!(started.elapsed().as_secs(), 120);
}

#[tokio::test(start_paused = true)]
async fn nothing_is_sent_to_a_client_that_is_waiting_for_a_passphrase() {
    let server = TestServer::club();
    let started = Instant::now();
    let (clients_end, mut relays_end) = duplex(PIPE_SIZE);
    let mut to_server = server.pipe();
    let first_attempt = async {
        let mut link = Link::over(clients_end, Config::default()).await;
        link.session.authenticate_none("ann").await.unwrap()
    };
    tokio::select! {
        answer = first_attempt => assert!(!answer.success()),
        _ = copy_bidirectional(&mut relays_end, &mut to_server) => panic!("the link was closed"),
    }

    // While `ssh` asks for a passphrase, it is silent in the middle of authentication.
    let mut sent = Vec::new();
    timeout(AN_HOUR, to_server.read_to_end(&mut sent)).await.unwrap().unwrap();
    assert_eq!(sent.len(), 0);
    assert_eq!(started.elapsed().as_secs(), 120);
}

#[tokio::test(start_paused = true)]
async fn a_visitor_who_takes_nearly_two_minutes_over_a_passphrase_gets_in_and_stays() {
    let server = TestServer::club();
    let mut link = server.link().await;
    assert!(!link.session.authenticate_none("ann").await.unwrap().success());

    sleep(Duration::from_secs(119)).await;
    let mut ann = link.enter(&User::named("ann").with_key(1)).await;
    sleep(AN_HOUR).await;
    ann.go_to_lobby().await;
    assert_eq!(server.log(), ["ann from 127.0.0.1 has come"]);
}

#[tokio::test(start_paused = true)]
async fn an_idle_friend_keeps_the_seat() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    sleep(AN_HOUR).await;
    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn a_friend_keeps_the_seat_however_long_the_host_is_stopped() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    // The clock jumps with no task running in between, as it does for a process after Ctrl-Z.
    advance(AN_HOUR).await;
    sleep(Duration::from_secs(60)).await;
    host.expect_first_move_from(&friend).await;
}

/// Passes bytes both ways until told to stop. From then on the link is open, but carries nothing.
async fn relay(mut client: DuplexStream, mut server: DuplexStream, stop: oneshot::Receiver<()>) {
    tokio::select! {
        _ = copy_bidirectional(&mut client, &mut server) => {}
        _ = stop => std::future::pending().await,
    }
}

#[tokio::test(start_paused = true)]
async fn a_dead_link_is_given_up_after_45_to_60_seconds() {
    let host = TestHost::new();
    let (clients_end, relays_end) = duplex(PIPE_SIZE);
    let (stop_relay, stop) = oneshot::channel();
    tokio::spawn(relay(relays_end, host.server.pipe(), stop));
    let _friend = Link::over(clients_end, Config::default()).await.enter(&host.invited).await;
    host.expect_friend_to_be(Presence::Here).await;

    stop_relay.send(()).unwrap();
    let died = Instant::now();
    host.expect_friend_to_be(Presence::Gone).await;
    let seconds = died.elapsed().as_secs();
    assert!((45..=60).contains(&seconds), "given up after {seconds} s");
}

#[tokio::test(start_paused = true)]
async fn a_friend_who_takes_no_output_is_dropped_after_five_seconds() {
    let host = TestHost::new();
    let takes_nothing = Config { window_size: 0, ..Config::default() };
    let _friend = Link::over(host.server.pipe(), takes_nothing).await.enter(&host.invited).await;
    host.expect_friend_to_be(Presence::Here).await;

    let seated = Instant::now();
    host.expect_friend_to_be(Presence::Gone).await;
    assert_eq!(seated.elapsed().as_secs(), 5);
}
