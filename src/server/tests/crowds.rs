//! Who waits when the server's thread is in demand. The tests simulate a crowd by holding the work
//! queue's permit.
//!
//! The clock is not paused here. Work takes no time on a paused clock, so nobody would be busy.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::client::User;
use super::fixture::TestServer;
use crate::server::scheduling::pace::GREATEST_LIGHT_DEBT;

/// This is longer than any pause that is allowed within an escape sequence or a paste.
const LONG_WAIT: Duration = Duration::from_secs(1);

#[tokio::test]
async fn a_long_paste_waits_in_the_queue_and_stays_whole_while_a_newcomer_is_served() {
    let server = TestServer::club();
    let mut paster = server.enter(&User::named("ann")).await;
    paster.wait_for("Play someone").await;
    // The paste must begin before the paster is busy, so that the wait falls in the middle of it.
    sleep(GREATEST_LIGHT_DEBT).await;
    let crowds_permit = server.shared.work_queue.take(Instant::now()).await;

    let padding = " ".repeat(60_000);
    paster.paste(&format!("{padding}nonsense")).await;
    assert!(timeout(LONG_WAIT, paster.wait_for("nonsense")).await.is_err());
    let mut newcomer = server.enter(&User::named("bob")).await;
    newcomer.wait_for("Play someone").await;

    drop(crowds_permit);
    paster.wait_for("nonsense").await;
}
