//! The visitors who put background load on the server during a round. Some always play against
//! Hard, and the others make one kind of [`Load`].

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use russh::ChannelMsg;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval};

use crate::client::Client;
use crate::keys;
use crate::server::ServerProcess;

const PLAYERS_AGAINST_HARD: usize = 20;
/// This board has no puzzle to find, so each search takes all the time that it may.
const BOARD_WITHOUT_PUZZLES: &str = "20x20k20";
const LARGEST_WINDOW: (u32, u32) = (300, 100);
/// A key that is held down repeats 30 times a second.
const KEY_REPEAT: Duration = Duration::from_micros(33_333);
const PASTE_BYTES: usize = 64_000;

#[derive(Clone, Copy)]
pub enum Load {
    Flood,
    Puzzles,
    HeldKeys,
    Pastes,
}

impl Load {
    fn visitors(self) -> usize {
        match self {
            Self::Flood => 1,
            Self::Puzzles => 40,
            Self::HeldKeys | Self::Pastes => 30,
        }
    }

    fn activity(self) -> &'static str {
        match self {
            Self::Flood => "flooding",
            Self::Puzzles => "asking for puzzles",
            Self::HeldKeys => "holding a key",
            Self::Pastes => "pasting",
        }
    }

    /// Takes a visitor from the menu to where they make this load.
    async fn prepare(self, visitor: &mut Client) {
        match self {
            Self::Flood | Self::HeldKeys => {
                visitor.choose("Start: two players").await;
                visitor.wait_for("H8: empty").await;
                let (columns, rows) = LARGEST_WINDOW;
                visitor.channel.window_change(columns, rows, 0, 0).await.unwrap();
            }
            Self::Puzzles => {
                visitor.select("Board").await;
                visitor.send(&format!("{BOARD_WITHOUT_PUZZLES}{}", keys::ENTER)).await;
                visitor.select("Learn").await;
            }
            Self::Pastes => {}
        }
    }

    /// Generates this load for as long as the task lives.
    async fn make(self, mut visitor: Client, progress: Arc<Progress>) {
        match self {
            Self::Flood => visitor.flood(&progress.is_over).await,
            Self::Puzzles => ask_for_puzzles(visitor, &progress).await,
            Self::HeldKeys => hold_a_key(visitor, &progress).await,
            Self::Pastes => paste_again_and_again(visitor, &progress).await,
        }
    }
}

/// What the visitors' tasks share.
#[derive(Default)]
struct Progress {
    is_over: AtomicBool,
    /// How many responses the server has sent: puzzles, frames, or refusals of a paste.
    answers: AtomicU32,
}

impl Progress {
    fn count_answer(&self) {
        self.answers.fetch_add(1, Ordering::Relaxed);
    }
}

pub struct LoadGenerator {
    load: Load,
    progress: Arc<Progress>,
    loaders: JoinSet<()>,
    against_hard: JoinSet<Duration>,
}

impl LoadGenerator {
    /// Brings all the visitors in, and then sets them going together.
    pub async fn start(load: Load, server: &mut ServerProcess) -> Self {
        let mut visitors = Vec::new();
        for _ in 0..load.visitors() {
            let mut visitor = server.visitor().await;
            load.prepare(&mut visitor).await;
            visitors.push(visitor);
        }
        let mut players = Vec::new();
        for _ in 0..PLAYERS_AGAINST_HARD {
            let mut player = server.visitor().await;
            player.set("CPU level", "Hard").await;
            player.choose("Start: you vs CPU").await;
            player.wait_for("CPU, Hard").await;
            players.push(player);
        }

        let progress = Arc::new(Progress::default());
        let mut loaders = JoinSet::new();
        for visitor in visitors {
            loaders.spawn(load.make(visitor, progress.clone()));
        }
        let mut against_hard = JoinSet::new();
        for player in players {
            against_hard.spawn(play_hard(player, progress.clone()));
        }
        Self { load, progress, loaders, against_hard }
    }

    /// Stops the load, and prints how its visitors were served.
    pub async fn finish(mut self) {
        assert!(self.loaders.try_join_next().is_none(), "the load did not last the round");
        if !matches!(self.load, Load::Flood) {
            let answers = self.progress.answers.load(Ordering::Relaxed);
            println!("  answers to those {}: {answers}", self.load.activity());
        }

        self.progress.is_over.store(true, Ordering::Relaxed);
        let slowest = self.against_hard.join_all().await.into_iter().max().unwrap();
        println!("  Hard's slowest reply: {slowest:.1?}");
    }
}

impl fmt::Display for LoadGenerator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let visitors = self.load.visitors();
        let activity = self.load.activity();
        write!(formatter, "{PLAYERS_AGAINST_HARD} more against Hard, and {visitors} {activity}")
    }
}

/// Keeps Hard thinking about its first reply, and returns the longest wait for one.
async fn play_hard(mut player: Client, progress: Arc<Progress>) -> Duration {
    let mut longest = Duration::ZERO;
    while !progress.is_over.load(Ordering::Relaxed) {
        let pressed = Instant::now();
        player.send(keys::ENTER).await;
        player.wait_for("Last move: O").await;
        longest = longest.max(pressed.elapsed());

        player.send(keys::UNDO).await;
        player.wait_for("H8: empty").await;
    }
    longest
}

async fn ask_for_puzzles(mut visitor: Client, progress: &Progress) {
    loop {
        visitor.choose("Learn").await;
        visitor.choose("Puzzles").await;
        visitor.wait_for("No puzzle was found").await;
        progress.count_answer();
        visitor.send(keys::QUIT).await;
    }
}

/// The frames are counted and thrown away, as the terminal emulator cannot keep up with so large a
/// window.
async fn hold_a_key(mut visitor: Client, progress: &Progress) {
    let mut repeats = interval(KEY_REPEAT);
    repeats.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        tokio::select! {
            _ = repeats.tick() => visitor.send(keys::RIGHT).await,
            message = visitor.channel.wait() => {
                if let ChannelMsg::Data { .. } = message.expect("the visitor is cut off") {
                    progress.count_answer();
                }
            }
        }
    }
}

/// Pastes a game into the menu, and another as soon as that is refused. The games are refused for
/// different squares, so that each refusal can be told from the last.
async fn paste_again_and_again(mut visitor: Client, progress: &Progress) {
    let games =
        [(game_that_repeats("aa"), "A1 is taken"), (game_that_repeats("bb"), "B2 is taken")];
    loop {
        for (game, refusal) in &games {
            visitor.paste(game).await;
            visitor.wait_for(refusal).await;
            progress.count_answer();
        }
    }
}

/// Returns a game in SGF whose first two marks are on one point. Thousands of variations follow, as
/// they are slow to parse.
fn game_that_repeats(point: &str) -> String {
    let variation = "(;B[hh])";
    let variations = variation.repeat(PASTE_BYTES / variation.len());
    format!("(;B[{point}];W[{point}]{variations})")
}
