//! `tictactoe serve` on 127.0.0.1, and the `club` commands on what it keeps.
//!
//! Some visitors are OpenSSH's client on a pty. Those tests are ignored by default, and run with
//! `cargo test -- --ignored`. The other visitors are russh's client, within the test's own process.

mod laptop;
mod pairs;
mod player;
mod reports;
mod server;

mod challenges;
mod endings;
mod faults;
mod kills;
mod members;
mod moderation;
mod operator;
mod slow_games;
mod tournament;
mod visits;
