//! Plays a visitor to the game's SSH server, with russh's client and a terminal emulator.
//!
//! A test opens a [`Link`], logs in on it as a [`User`], and gets a [`Client`]. It then acts as a
//! player would, and waits for what is shown, never for a fixed time:
//!
//! ```text
//! let mut ann = Link::to_port(port).await.enter(&User::named("ann")).await;
//! ann.choose("Play someone").await;
//! ann.wait_for("Open a table").await;
//! ```
//!
//! Whoever includes this module must have `../pty/keys.rs` beside it, as `keys`.

#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

mod link;
mod steps;
mod terminal;

use std::time::Duration;

pub use link::{Link, User};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::private::Ed25519Keypair;
pub use terminal::Client;

/// The timeout of every wait. Only a test that is going to fail waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Awaits a future, and fails the test after [`TIMEOUT`] instead of hanging.
pub async fn with_timeout<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(TIMEOUT, future).await.expect("nothing happened")
}

/// The same seed always gives the same key.
pub fn key_from_seed(seed: u32) -> PrivateKey {
    let bytes = seed.to_le_bytes().repeat(8);
    Ed25519Keypair::from_seed(&bytes.try_into().unwrap()).into()
}

/// Returns the port and the user of the first invitation line in `text`.
pub fn read_invitation(text: &str) -> (u16, User) {
    let (_, arguments) = text.split_once("ssh -p ").expect("an invitation");
    let (port, destination) = arguments.split_once(' ').unwrap();
    let (code, _) = destination.split_once("@127.0.0.1").unwrap();
    (port.parse().unwrap(), User::named(code))
}
