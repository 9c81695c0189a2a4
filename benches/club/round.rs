//! A round, in which pairs of players place marks at a steady rate and each mark is timed.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::client::Client;
use crate::server::{CpuMeter, ServerProcess};

/// In a round, each player places a mark every second for 20 seconds.
const MARKS_PER_ROUND: u32 = 40;
const BETWEEN_MARKS: Duration = Duration::from_millis(500);
const BOARD_WIDTH: u8 = 15;

/// Has all the pairs play at once, prints the latency of their marks, and returns the pairs.
pub async fn play_round(label: &str, server: &ServerProcess, pairs: Vec<Pair>) -> Vec<Pair> {
    let meter = CpuMeter::start(server);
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

/// The two players at one table.
pub struct Pair {
    mover: Client,
    opponent: Client,
    marks_placed: u8,
}

impl Pair {
    /// Brings two new visitors to a table of their own.
    pub async fn seat(server: &mut ServerProcess) -> Self {
        let mut owner = server.visitor().await;
        owner.go_to_lobby().await;
        owner.choose("Open a table").await;
        owner.wait_for("Waiting").await;

        let mut opponent = server.visitor().await;
        opponent.go_to_lobby().await;
        opponent.choose("Join").await;
        opponent.wait_for("turn").await;
        owner.wait_for("Your turn").await;
        Self { mover: owner, opponent, marks_placed: 0 }
    }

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
