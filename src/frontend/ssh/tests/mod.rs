//! The server against russh's client, on 127.0.0.1, with the limits shrunk.

mod addresses;
#[path = "../../../../tests/support/client.rs"]
mod client;
mod hosting;
mod key_files;
mod serving;

use std::net::{IpAddr, Ipv4Addr};
use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::limits::Cap;
use super::*;
use client::{Address, Guest, patiently};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const BRIEF: Duration = Duration::from_millis(200);
/// Longer than any test waits, so that only the limit under test can end a connection.
const NEVER: Duration = Duration::from_secs(3600);
const LAX: Limits =
    Limits { login_time: NEVER, silence_interval: NEVER, write_time: NEVER, ..Limits::STANDARD };
