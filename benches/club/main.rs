//! How `tictactoe serve` does under load: how soon a mark reaches the opponent, and what that takes
//! in memory and processor time.
//!
//! The visitors are russh's client on loopback, so they share the machine with the server. They
//! play gomoku in windows of 80x24. Name `crowd`, `watchers` or `joins` to run only that part.

#[path = "../../tests/support/client/mod.rs"]
mod client;
#[path = "../support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tempfile::TempDir;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use client::{Client, Link, User};
use support::pty::keys;
use support::{PROGRAM, cpu_time, resident_kib};

/// In a round, each player places a mark every second for 20 seconds.
const MARKS_PER_ROUND: u32 = 40;
const BETWEEN_MARKS: Duration = Duration::from_millis(500);
const BOARD_WIDTH: u8 = 15;

const FEW_PLAYERS: usize = 100;
const MANY_PLAYERS: usize = 1000;
const PLAYERS_AGAINST_HARD: usize = 20;
/// An idle server's work is to send keepalives, and this is time for two rounds of them.
const IDLE_TIME: Duration = Duration::from_secs(60);
const WATCHERS: usize = 200;
/// Memory is read after each of these numbers of joins.
const JOIN_COUNTS: [u32; 5] = [1000, 6000, 11_000, 16_000, 21_000];

/// Visitors come from many loopback addresses, as the server limits how many may come from one.
const FIRST_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 1, 1);
const ADDRESSES: u32 = 200;
const VISITORS_PER_ADDRESS: u32 = 40;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Each visitor takes one of this process's files.
    let limit = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });

    let named: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|word| word == part);
    if is_wanted("crowd") {
        measure_crowd().await;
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
    let mut pairs = vec![server.seat_pair().await];
    let with_one_pair = server.memory_kib();
    for players in [FEW_PLAYERS, MANY_PLAYERS] {
        while 2 * pairs.len() < players {
            pairs.push(server.seat_pair().await);
        }
        let added_players = players as u64 - 2;
        let each = (server.memory_kib() - with_one_pair) / added_players;
        println!("memory with {players} players: {each} KiB each");
    }

    let meter = ProcessorMeter::start(&server);
    sleep(IDLE_TIME).await;
    println!("{MANY_PLAYERS} idle players: {:.2}% of a core", meter.percent());

    let pairs = play_round(&format!("{MANY_PLAYERS} players"), &server, pairs).await;
    measure_crowd_under_strain(&mut server, pairs).await;
}

/// Plays a round while other visitors keep the CPU thinking, and one floods the server with keys.
async fn measure_crowd_under_strain(server: &mut ServerProcess, pairs: Vec<Pair>) {
    let is_over = Arc::new(AtomicBool::new(false));
    let mut against_hard = JoinSet::new();
    for _ in 0..PLAYERS_AGAINST_HARD {
        against_hard.spawn(play_hard(server.visitor().await, is_over.clone()));
    }
    let flooder = tokio::spawn(flood(server.log_in().await, is_over.clone()));

    let label = format!("with {PLAYERS_AGAINST_HARD} more against Hard, and a flood");
    let _pairs = play_round(&label, server, pairs).await;
    println!("memory then: {} KiB in all", server.memory_kib());

    is_over.store(true, Ordering::Relaxed);
    let slowest = against_hard.join_all().await.into_iter().max().unwrap();
    println!("Hard's slowest reply: {slowest:.1?}");
    flooder.await.unwrap();
}

async fn measure_watchers() {
    let mut server = ServerProcess::start();
    let pairs = vec![server.seat_pair().await];
    let pairs = play_round("one table", &server, pairs).await;

    for _ in 0..WATCHERS {
        let mut watcher = server.watcher().await;
        // The watchers take their frames without reading them, to spare the shared processor.
        tokio::spawn(async move { while watcher.channel.wait().await.is_some() {} });
    }
    play_round(&format!("the same with {WATCHERS} watchers"), &server, pairs).await;
}

async fn measure_joins_and_drops() {
    let mut server = ServerProcess::start();
    let _pair = server.seat_pair().await;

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

/// Has all the pairs play at once, prints how soon their marks arrived, and returns the pairs.
async fn play_round(label: &str, server: &ServerProcess, pairs: Vec<Pair>) -> Vec<Pair> {
    let meter = ProcessorMeter::start(server);
    // The pairs start one after another, so that their marks are spread evenly.
    let between_starts = BETWEEN_MARKS / pairs.len() as u32;
    let mut start = Instant::now();
    let mut games = JoinSet::new();
    for pair in pairs {
        games.spawn(pair.play(start));
        start += between_starts;
    }

    let mut pairs = Vec::new();
    let mut times = Vec::new();
    for (pair, its_times) in games.join_all().await {
        pairs.push(pair);
        times.extend(its_times);
    }
    let load = meter.percent();

    times.sort_unstable();
    let percentile = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{label}: median {:.1?}, 99 in 100 within {:.1?}, of {} marks; {load:.0}% of a core",
        percentile(50),
        percentile(99),
        times.len(),
    );
    pairs
}

/// Keeps Hard thinking about its first reply, and returns the longest wait for one.
async fn play_hard(mut player: Client, is_over: Arc<AtomicBool>) -> Duration {
    player.set("CPU level", "Hard").await;
    player.choose("Start: you vs CPU").await;
    player.wait_for("Gomoku - Hard").await;

    let mut longest = Duration::ZERO;
    while !is_over.load(Ordering::Relaxed) {
        let pressed = Instant::now();
        player.send(keys::ENTER).await;
        player.wait_for("Last move: O").await;
        longest = longest.max(pressed.elapsed());

        player.send(keys::UNDO).await;
        player.wait_for("H8: empty").await;
    }
    longest
}

/// Starts a game for two in the largest window, and floods it.
async fn flood(mut flooder: Client, is_over: Arc<AtomicBool>) {
    flooder.ask_for_game("xterm", 300, 100).await;
    // The emulator cannot follow so large a window, so the menu is used blind. Its third row is
    // "Start: two players".
    flooder.send(&[keys::DOWN, keys::DOWN, keys::ENTER].concat()).await;
    flooder.flood(&is_over).await;
}

/// The two players at one table.
struct Pair {
    mover: Client,
    opponent: Client,
    marks_placed: u8,
}

impl Pair {
    /// Plays one round from `start`, and returns the pair with the time that each mark took.
    async fn play(mut self, start: Instant) -> (Self, Vec<Duration>) {
        let mut times = Vec::new();
        for mark in 0..MARKS_PER_ROUND {
            sleep_until(start + BETWEEN_MARKS * mark).await;
            times.push(self.place_mark().await);
        }
        (self, times)
    }

    /// Places a mark, and returns the time until the opponent's screen showed it.
    async fn place_mark(&mut self) -> Duration {
        let square = self.next_square();
        let last_move = format!("at {square}");

        let pressed = Instant::now();
        self.mover.place(&square).await;
        self.opponent.wait_for(&last_move).await;
        let time = pressed.elapsed();

        self.mover.wait_for(&last_move).await;
        self.marks_placed += 1;
        std::mem::swap(&mut self.mover, &mut self.opponent);
        time
    }

    /// The marks fill every other row from left to right, so nobody ever makes a line.
    fn next_square(&self) -> String {
        let column = char::from(b'A' + self.marks_placed % BOARD_WIDTH);
        let row = 1 + 2 * (self.marks_placed / BOARD_WIDTH);
        format!("{column}{row}")
    }
}

/// A running `tictactoe serve`, which is killed when this is dropped.
struct ServerProcess {
    child: Child,
    port: u16,
    visitors_so_far: u32,
    _home: TempDir,
}

impl ServerProcess {
    fn start() -> Self {
        let home = TempDir::new().unwrap();
        let mut child = Command::new(PROGRAM)
            .args(["serve", "--listen", "127.0.0.1:0", "--board", "gomoku"])
            .env_clear()
            .env("HOME", home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim().strip_prefix("Listening on 127.0.0.1:").unwrap().parse().unwrap();
        Self { child, port, visitors_so_far: 0, _home: home }
    }

    fn memory_kib(&self) -> u64 {
        resident_kib(self.child.id())
    }

    /// Returns a new visitor who has not yet asked for the game.
    async fn log_in(&mut self) -> Client {
        let number = self.visitors_so_far;
        self.visitors_so_far += 1;
        let offset = (number / VISITORS_PER_ADDRESS) % ADDRESSES;
        let address = Ipv4Addr::from_bits(FIRST_ADDRESS.to_bits() + offset);
        let user = User::named(&format!("p{number}"));
        Link::from_address(address, self.port).await.log_in(&user).await
    }

    /// Returns a new visitor at the menu.
    async fn visitor(&mut self) -> Client {
        let mut visitor = self.log_in().await;
        visitor.ask_for_game("xterm", 80, 24).await;
        visitor.wait_for("Play someone").await;
        visitor
    }

    /// Returns a new visitor who watches the first table in the lobby.
    async fn watcher(&mut self) -> Client {
        let mut watcher = self.visitor().await;
        watcher.go_to_lobby().await;
        watcher.choose("Watch").await;
        watcher.wait_for("Watching").await;
        watcher
    }

    async fn seat_pair(&mut self) -> Pair {
        let mut opener = self.visitor().await;
        opener.go_to_lobby().await;
        opener.choose("Open a table").await;
        opener.wait_for("Waiting").await;

        let mut opponent = self.visitor().await;
        opponent.go_to_lobby().await;
        opponent.choose("Join").await;
        opponent.wait_for("turn").await;
        opener.wait_for("Your turn").await;
        Pair { mover: opener, opponent, marks_placed: 0 }
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Measures the share of one core that the server uses from a moment on.
struct ProcessorMeter {
    process_id: u32,
    started: Instant,
    used_before: Duration,
}

impl ProcessorMeter {
    fn start(server: &ServerProcess) -> Self {
        let process_id = server.child.id();
        Self { process_id, started: Instant::now(), used_before: cpu_time(process_id) }
    }

    fn percent(&self) -> f64 {
        // The total can fall, as it leaves out the threads that have ended.
        let used = cpu_time(self.process_id).saturating_sub(self.used_before);
        100.0 * used.div_duration_f64(self.started.elapsed())
    }
}
