//! What a client may ask for and send once it has logged in. Whatever is refused, the friend who is
//! in the seat plays on.

use ratatui::layout::Size;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::client::{Client, with_timeout};
use super::fixture::TestHost;
use super::keys::{ENTER, RIGHT};
use crate::play::Presence;
use crate::server::limits::Limits;

const WANT_REPLY: bool = true;

async fn expect_refusal(mut client: Client, reason: &str) {
    assert_eq!(client.wait_for_close().await, Some(1));
    assert!(client.shows(reason), "no {reason:?} on:\n{}", client.text());
}

#[tokio::test(start_paused = true)]
async fn commands_and_subsystems_are_refused() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    let commander = host.log_in().await;
    commander.channel.exec(WANT_REPLY, "id").await.unwrap();
    expect_refusal(commander, "runs no commands").await;

    let copier = host.log_in().await;
    copier.channel.request_subsystem(WANT_REPLY, "sftp").await.unwrap();
    expect_refusal(copier, "runs no commands").await;

    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn a_client_with_no_terminal_or_a_dumb_one_is_told_so() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    let without_terminal = host.log_in().await;
    without_terminal.channel.request_shell(WANT_REPLY).await.unwrap();
    expect_refusal(without_terminal, "Connect with ssh -t").await;

    let dumb = host.log_in().await;
    dumb.ask_for_game("dumb", 80, 24).await;
    expect_refusal(dumb, "This game needs a full terminal").await;

    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn a_seated_friend_gets_no_second_channel_no_forwarding_and_no_command() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;
    // If forwarding were ever granted, it would reach only this listener of the test's own.
    let target = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = target.local_addr().unwrap().port().into();

    let session = &friend.session;
    assert!(session.channel_open_session().await.is_err());
    assert!(session.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err());
    assert!(session.tcpip_forward("127.0.0.1", 0).await.is_err());
    friend.channel.exec(WANT_REPLY, "id").await.unwrap();
    friend.channel.request_shell(WANT_REPLY).await.unwrap();

    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn size_and_theme_are_the_friends_own_and_the_size_is_capped() {
    let host = TestHost::with(Limits { window: Size::new(60, 20), ..Limits::STANDARD });
    let mut friend = host.log_in().await;
    friend.ask_for_game("vt100", u32::MAX, 70_000).await;
    friend.wait_for("Esc leave").await;

    let text = friend.text();
    assert!(text.is_ascii(), "{text}");
    assert_eq!(text.lines().count(), 20);
    assert!(text.lines().all(|line| line.len() <= 60), "{text}");

    friend.channel.window_change(20, 8, 0, 0).await.unwrap();
    friend.wait_for("2  . [.] .").await;
}

#[tokio::test(start_paused = true)]
async fn input_beyond_the_bound_is_dropped() {
    let bound = 1024;
    let host = TestHost::with(Limits { input_buffer_size: bound, ..Limits::STANDARD });
    let mut friend = host.log_in().await;

    // All of this is sent before the game begins, so none of it is handled in the meantime.
    let keys_that_do_nothing = "x".repeat(bound - RIGHT.len());
    friend.send(&keys_that_do_nothing).await;
    friend.send(RIGHT).await;
    friend.send(ENTER).await;
    friend.ask_for_game("xterm", 80, 24).await;

    // The cursor has moved, and no mark was placed.
    friend.wait_for("C2: empty").await;
    host.expect_friend_to_be(Presence::Here).await;
    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn bytes_that_are_not_ssh_end_only_their_own_connection() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    let mut non_ssh_client = host.server.pipe();
    non_ssh_client.write_all(b"SSH-2.0-x\r\n").await.unwrap();
    non_ssh_client.write_all(&[0xff; 4096]).await.unwrap();
    with_timeout(non_ssh_client.read_to_end(&mut Vec::new())).await.unwrap();

    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn odd_sequences_and_a_long_paste_place_no_mark() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    let set_the_title = "\x1b]0;title\x07";
    let click_outside_the_window = "\x1b[<0;0;0M";
    friend.send(set_the_title).await;
    friend.send(click_outside_the_window).await;
    friend.paste(&ENTER.repeat(40_000)).await;

    host.expect_first_move_from(&friend).await;
}
