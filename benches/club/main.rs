//! How `tictactoe serve` does under load: the latency from a mark to the opponent's screen, and the
//! server's memory and CPU time.
//!
//! The visitors are russh's client on loopback, so they share the machine with the server. They
//! play gomoku on the clock, in windows of 80x24. To run only some parts, name them: `crowd`,
//! `flood`, `puzzles`, `keys`, `pastes`, `full`, `watchers` or `joins`.

#[path = "../../tests/support/client/mod.rs"]
mod client;
mod load;
mod round;
mod server;
#[path = "../support/mod.rs"]
mod support;

use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::time::sleep;

use load::{Load, LoadGenerator};
use round::{Pair, play_round};
use server::{CpuMeter, ServerProcess};
use support::pty::keys;

const FEW_PLAYERS: usize = 100;
const MANY_PLAYERS: usize = 1000;
/// A server lets in no more visitors than this.
const MOST_PLAYERS: usize = 2000;
/// An idle server's work is to send keepalives, and this is time for two rounds of them.
const IDLE_TIME: Duration = Duration::from_secs(60);
const WATCHERS: usize = 200;
/// Memory is read after each of these numbers of joins.
const JOIN_COUNTS: [u32; 5] = [1000, 6000, 11_000, 16_000, 21_000];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Each visitor takes one of this process's file descriptors.
    let limit = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });

    let named: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|word| word == part);
    if is_wanted("crowd") {
        measure_crowd().await;
    }
    for (part, load) in [
        ("flood", Load::Flood),
        ("puzzles", Load::Puzzles),
        ("keys", Load::HeldKeys),
        ("pastes", Load::Pastes),
    ] {
        if is_wanted(part) {
            measure_crowd_under(load).await;
        }
    }
    if is_wanted("full") {
        measure_full_server().await;
    }
    if is_wanted("watchers") {
        measure_watchers().await;
    }
    if is_wanted("joins") {
        measure_joins_and_drops().await;
    }
}

async fn measure_crowd() {
    let mut server = ServerProcess::start();
    let mut pairs = vec![Pair::seat(&mut server).await];
    let with_one_pair = server.memory_kib();
    for players in [FEW_PLAYERS, MANY_PLAYERS] {
        seat_up_to(players, &mut pairs, &mut server).await;
        let added_players = players as u64 - 2;
        let each = (server.memory_kib() - with_one_pair) / added_players;
        println!("memory with {players} players: {each} KiB each");
    }

    let meter = CpuMeter::start(&server);
    sleep(IDLE_TIME).await;
    println!("{MANY_PLAYERS} idle players: {:.2}% of a core", meter.percent());

    play_round(&format!("{MANY_PLAYERS} players"), &server, pairs).await;
}

async fn measure_crowd_under(load: Load) {
    let mut server = ServerProcess::start();
    let mut pairs = Vec::new();
    seat_up_to(MANY_PLAYERS, &mut pairs, &mut server).await;

    let generator = LoadGenerator::start(load, &mut server).await;
    let _pairs = play_round(&format!("{MANY_PLAYERS} players, {generator}"), &server, pairs).await;
    println!("  memory then: {} KiB in all", server.memory_kib());
    generator.finish().await;
}

async fn measure_full_server() {
    let mut server = ServerProcess::start();
    let mut pairs = Vec::new();
    seat_up_to(MOST_PLAYERS, &mut pairs, &mut server).await;

    let _pairs = play_round(&format!("{MOST_PLAYERS} players"), &server, pairs).await;
    println!("  memory then: {} KiB in all", server.memory_kib());
}

/// Adds pairs until they have this many players.
async fn seat_up_to(players: usize, pairs: &mut Vec<Pair>, server: &mut ServerProcess) {
    while 2 * pairs.len() < players {
        pairs.push(Pair::seat(server).await);
    }
}

async fn measure_watchers() {
    let mut server = ServerProcess::start();
    let pairs = vec![Pair::seat(&mut server).await];
    let pairs = play_round("one table", &server, pairs).await;

    for _ in 0..WATCHERS {
        let mut watcher = server.watcher().await;
        // The watchers drain their frames without parsing them, to save CPU time for the server.
        tokio::spawn(async move { while watcher.channel.wait().await.is_some() {} });
    }
    play_round(&format!("the same with {WATCHERS} watchers"), &server, pairs).await;
}

async fn measure_joins_and_drops() {
    let mut server = ServerProcess::start();
    let _pair = Pair::seat(&mut server).await;

    let mut joins = 0;
    for count in JOIN_COUNTS {
        while joins < count {
            drop(server.watcher().await);
            joins += 1;
        }
        // The server is given time to notice the last drops.
        sleep(Duration::from_secs(1)).await;
        println!("memory after {joins} joins and drops: {} KiB", server.memory_kib());
    }
}
