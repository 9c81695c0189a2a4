//! A host's table, whose one seat is for anyone who has the invitation.

use super::fixture::TestHost;
use super::keys::{CTRL_C, ENTER};
use crate::play::Presence;

#[tokio::test(start_paused = true)]
async fn a_latecomer_may_watch_but_not_move() {
    let host = TestHost::new();
    let friend = host.seat_friend().await;

    let mut watcher = host.server.enter(&host.invited).await;
    watcher.choose("Watch").await;
    watcher.wait_for("Watching").await;
    watcher.send(ENTER).await;

    host.expect_first_move_from(&friend).await;
    watcher.wait_for("Last move: X at A1").await;
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_may_take_the_seat() {
    let host = TestHost::new();
    let mut earlier = host.seat_friend().await;

    let mut later = host.server.enter(&host.invited).await;
    later.choose("Take the seat").await;
    later.wait_for("Your turn").await;

    earlier.wait_for("taken by a new connection").await;
    host.expect_first_move_from(&later).await;
}

#[tokio::test(start_paused = true)]
async fn a_friend_who_quits_can_come_back_by_the_same_line() {
    let host = TestHost::new();
    let mut friend = host.seat_friend().await;

    friend.send(CTRL_C).await;
    assert_eq!(friend.wait_for_close().await, Some(130));
    assert_eq!(friend.text().trim(), "You have left the game. The same line takes you back.");
    host.expect_friend_to_be(Presence::Gone).await;

    let friend = host.seat_friend().await;
    host.expect_first_move_from(&friend).await;
}

#[tokio::test(start_paused = true)]
async fn a_leaving_host_says_so_and_gives_the_terminal_back() {
    let host = TestHost::new();
    let mut friend = host.seat_friend().await;

    host.server.close();
    assert_eq!(friend.wait_for_close().await, Some(0));
    assert_eq!(friend.text().trim(), "The host has left the game.");
    assert!(!friend.screen().alternate_screen());
    assert!(!friend.screen().bracketed_paste());
}
