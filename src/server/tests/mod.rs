//! The server against russh's client.
//!
//! Most tests run in memory with tokio's clock paused. That clock jumps ahead whenever every task
//! is waiting, so the real timeouts are tested exactly, and at once. The few tests that need a real
//! socket keep to 127.0.0.1.

mod addresses;
#[path = "../../../tests/support/client/mod.rs"]
mod client;
mod club_limits;
mod crowds;
mod deadlines;
mod fixture;
mod host_keys;
mod hosts_table;
mod key_files;
#[allow(dead_code, reason = "these tests press only some of the keys")]
#[allow(clippy::duplicate_mod, reason = "the other copy is in `pty`, which is only for Unix")]
#[path = "../../../tests/support/pty/keys.rs"]
mod keys;
mod keys_and_bans;
mod listening;
mod logging_in;
mod requests;
mod seats;
mod security_keys;
mod storing;
mod visit_ends;
