//! How `tictactoe serve` does with a long history: 10,000 members, a million finished games, and
//! 100,000 slow games that wait for a move.
//!
//! The database is filled with SQL, and then measured through the real program, with russh's client
//! on loopback. The file has just been written, so it is in the page cache.

#[path = "../tests/support/client/mod.rs"]
mod client;
mod support;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, params};
use russh::keys::HashAlg;
use rustix::process::Signal;
use tempfile::TempDir;
use tokio::time::sleep;

use client::{Client, Link, User, key_from_seed};
use support::pty::{Terminal, keys};
use support::{arrival_of, cpu_time, launch, median, resident_kib};

const MEMBERS: u32 = 10_000;
const GAMES: u32 = 1_000_000;
/// Every member has a seat in twenty of these, and is to move in ten.
const SLOW_GAMES: u32 = 100_000;
/// This covers one of the moments, a minute apart, at which a server stores the club's time.
const IDLE_TIME: Duration = Duration::from_secs(60);
/// This member has a seat in one game of ten. Each of the others has played about 200.
const BUSIEST_MEMBER: u32 = 1;
const USUAL_MEMBER: u32 = 5002;
/// Each figure is measured over this many starts of the server.
const RUNS: usize = 9;
/// A pause before each key, so that the server does not rate-limit the visitor.
const PAUSE_BEFORE_KEY: Duration = Duration::from_millis(300);

/// Every member has each of these documents.
const DOCUMENTS: [(&str, &str); 4] = [
    ("settings", include_str!("../tests/fixtures/version-2/settings.txt")),
    ("ladder", include_str!("../tests/fixtures/version-1/ladder.txt")),
    ("game", include_str!("../tests/fixtures/version-3/game.txt")),
    ("puzzles", include_str!("../tests/fixtures/version-1/puzzles.txt")),
];

/// Every member has a rating on each of two boards.
const ADD_RATINGS: &str = "
    INSERT INTO ratings
    SELECT id, column1, 1000 + id * 7919 % 1000, 60, 0.06, 40, 40, 20, unixepoch()
    FROM members, (VALUES ('classic'), ('gomoku'))";

/// The parameters are the count of games, the count of members, and the busiest member. Blocks of
/// ten games alternate between classic and gomoku, whose games have 25 moves.
const ADD_GAMES: &str = "
    WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ?1)
    INSERT INTO games
        (time, place, board, opponent, first_mark, moves, assisted, winner, cause,
         first_member, second_member)
    SELECT
        1700000000 + 60 * n, 'listed', iif(n / 10 % 2, 'gomoku', 'classic'), 'friend', 'x',
        iif(n / 10 % 2,
            'a15 c15 e15 g15 i15 k15 m15 o15 a13 c13 e13 g13 i13 k13 m13 o13 '
                 || 'a1 a2 b1 b2 c1 c2 d1 d2 e1',
            'a1 a2 b1 b2 c1'),
        0, 'x', 'line',
        iif(n % 10, 2 + (n + 1) % (?2 - 1), ?3), 2 + n % (?2 - 1)
    FROM counter";

/// The parameters are the count of games and the count of members. Each is a game of gomoku with 16
/// moves, and is due in two or three days.
const ADD_SLOW_GAMES: &str = "
    WITH RECURSIVE counter (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ?1)
    INSERT INTO slow_games
        (board, opponent, first_mark, moves, assisted, counted, wins, losses, draws, due,
         first_member, first_keeps, second_member, second_keeps)
    SELECT
        'gomoku', 'friend', 'x', 'a15 c15 e15 g15 i15 k15 m15 o15 a13 c13 e13 g13 i13 k13 m13 o13',
        0, 0, 0, 0, 0, 2 * 86400 + n % 86400,
        1 + n % ?2, 1, 1 + (n + 1 + n / ?2) % ?2, 1
    FROM counter";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let home = TempDir::new().unwrap();
    let database = home.path().join(".local/state/tictactoe/club.db");
    // A server's first start makes the empty database.
    start_server(home.path()).0.signal(Signal::TERM).exit();
    fill(&database);
    let mebibytes = fs::metadata(&database).unwrap().len() / (1024 * 1024);
    println!("{MEMBERS} members, {GAMES} games and {SLOW_GAMES} slow games: {mebibytes} MiB");

    let mut starts = Vec::new();
    let mut logins = Vec::new();
    let mut your_games = Vec::new();
    let mut standings = Vec::new();
    let mut usual_games = Vec::new();
    let mut busiest_games = Vec::new();
    let mut printed_standings = Vec::new();
    let mut memory_kib = Vec::new();
    for _ in 0..RUNS {
        let (mut server, time) = start_server(home.path());
        starts.push(time);
        memory_kib.push(resident_kib(server.id()));
        let port = listening_port(&mut server);

        let began = Instant::now();
        let mut usual = visit(port, USUAL_MEMBER).await;
        logins.push(began.elapsed());
        usual.send(keys::QUIT).await;
        usual.wait_for("Open a private table").await;
        your_games.push(time_to_open(&mut usual, "Your games", "days").await);

        go_from_list_to_menu(&mut usual).await;
        usual.choose("Learn").await;
        usual_games.push(time_to_open(&mut usual, "Past games", "1 of ").await);
        let mut busiest = visit(port, BUSIEST_MEMBER).await;
        go_from_list_to_menu(&mut busiest).await;
        busiest.choose("Learn").await;
        busiest_games.push(time_to_open(&mut busiest, "Past games", "1 of ").await);

        usual.send(keys::QUIT).await;
        usual.choose("Back").await;
        usual.go_to_lobby().await;
        standings.push(time_to_open(&mut usual, "Standings", "drawn").await);
        printed_standings.push(time_to_print_standings(home.path()));
    }

    report("start, until it listens", starts);
    report("login, until Your games shows", logins);
    report("Your games, from the lobby", your_games);
    report("Standings", standings);
    report("Past games of a usual member", usual_games);
    report("Past games of a member with a tenth of the games", busiest_games);
    report("club standings, until its first line", printed_standings);
    println!("memory after the start: {} KiB", median(memory_kib));
    println!("processor time in {IDLE_TIME:?} idle: {:.1?}", idle_cpu_time(home.path()).await);
}

fn fill(database: &Path) {
    let mut connection = Connection::open(database).unwrap();
    let transaction = connection.transaction().unwrap();
    for id in 1..=MEMBERS {
        let key = key_from_seed(id).fingerprint(HashAlg::Sha256).to_string();
        let member = params![id, name_of(id), key];
        transaction
            .execute("INSERT INTO members (id, name, key) VALUES (?, ?, ?)", member)
            .unwrap();
    }
    for document in DOCUMENTS {
        transaction
            .execute("INSERT INTO documents SELECT id, ?, ? FROM members", document)
            .unwrap();
    }
    transaction.execute(ADD_RATINGS, []).unwrap();
    transaction.execute(ADD_GAMES, [GAMES, MEMBERS, BUSIEST_MEMBER]).unwrap();
    transaction.execute(ADD_SLOW_GAMES, [SLOW_GAMES, MEMBERS]).unwrap();
    transaction.commit().unwrap();
}

fn name_of(member: u32) -> String {
    format!("p{member}")
}

/// Returns a server, and the time from just before its launch until it said that it listens.
fn start_server(home: &Path) -> (Terminal, Duration) {
    let mut server = launch("serve --listen 127.0.0.1:0").home(home).spawn();
    let time = arrival_of(&mut server, "Listening on") - server.started;
    (server, time)
}

fn listening_port(server: &mut Terminal) -> u16 {
    let label = "Listening on 127.0.0.1:";
    let text = server.wait_for(label).text();
    let (_, rest) = text.split_once(label).unwrap();
    rest.lines().next().unwrap().trim().parse().unwrap()
}

/// Logs in, and waits for the list of slow games, at which every member's visit begins.
async fn visit(port: u16, member: u32) -> Client {
    let user = User::named(&name_of(member)).with_key(member);
    let mut visitor = Link::to_port(port).await.enter(&user).await;
    visitor.wait_for("Your turn in 10 of 20 games").await;
    visitor
}

async fn go_from_list_to_menu(visitor: &mut Client) {
    visitor.send(keys::QUIT).await;
    visitor.wait_for("Open a private table").await;
    visitor.send(keys::QUIT).await;
}

/// Measures a server that has no visitors, once it has finished checking its database.
async fn idle_cpu_time(home: &Path) -> Duration {
    let (mut server, _) = start_server(home);
    server.wait_for("is sound");
    let before = cpu_time(server.id());
    sleep(IDLE_TIME).await;
    cpu_time(server.id()).saturating_sub(before)
}

/// The time from pressing Enter on a row until `text` shows.
async fn time_to_open(visitor: &mut Client, row: &str, text: &str) -> Duration {
    visitor.select(row).await;
    assert!(!visitor.shows(text), "{text:?} shows already");
    sleep(PAUSE_BEFORE_KEY).await;
    let pressed = Instant::now();
    visitor.send(keys::ENTER).await;
    visitor.wait_for(text).await;
    pressed.elapsed()
}

fn time_to_print_standings(home: &Path) -> Duration {
    support::launch_to_frame(launch("club standings").home(home), "drawn")
}

fn report(what: &str, times: Vec<Duration>) {
    let slowest = *times.iter().max().unwrap();
    println!("{what}: median {:.1?}, slowest {slowest:.1?}", median(times));
}
