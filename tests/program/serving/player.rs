//! A scripted member, who reads the screen and plays classic at random until the connection closes.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tokio::sync::watch;
use tokio::time::sleep;

use crate::client::{Client, User};
use crate::pty::keys::{ENTER, TYPE_A_SQUARE};

const SQUARES: [&str; 9] = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];
/// The Result screen ignores Enter for this long. An extra press would place a mark.
const ENTER_IS_IGNORED_FOR: Duration = Duration::from_millis(300);

/// Returns the member with this number, whose name and key are theirs alone.
pub fn member(number: u32) -> User {
    User::named(&format!("p{number}")).with_key(number)
}

/// How far the games at a table have come, as a screen shows it.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Progress {
    pub finished_games: u64,
    /// The moves of the game that is under way. There are none between games.
    pub moves: Vec<String>,
}

impl Progress {
    /// Returns `None` if the screen is not that of a table.
    pub fn on(client: &Client) -> Option<Self> {
        let text = client.text();
        let (_, draws) = text.lines().next()?.split_once("Draws:")?;
        let finished_games = draws.trim().parse::<u64>().ok()? + wins_on_cards(&text);
        let is_over = text.contains("Review");
        let moves = if is_over { Vec::new() } else { taken_squares(&text) };
        Some(Self { finished_games, moves })
    }

    /// Whether no move or game that an earlier screen showed has been lost.
    pub fn includes(&self, earlier: &Self) -> bool {
        if self.finished_games == earlier.finished_games {
            earlier.moves.iter().all(|square| self.moves.contains(square))
        } else {
            self.finished_games > earlier.finished_games
        }
    }
}

/// Adds up the wins of both players. Each card has a row that ends with a number.
fn wins_on_cards(screen: &str) -> u64 {
    let wins_in =
        |row: &str| row.trim_end().strip_suffix(" │")?.rsplit(' ').next()?.parse::<u64>().ok();
    screen.lines().filter_map(wins_in).sum()
}

/// Reads the board, on which each row of cells has its number beside its middle.
fn taken_squares(screen: &str) -> Vec<String> {
    let mut taken = Vec::new();
    for line in screen.lines() {
        let mut parts = line.split(['│', '┃', '║']).map(str::trim);
        let Some(row @ ("1" | "2" | "3")) = parts.next() else {
            continue;
        };
        for (column, cell) in ["A", "B", "C"].into_iter().zip(parts) {
            if !cell.is_empty() {
                taken.push(format!("{column}{row}"));
            }
        }
    }
    taken
}

/// What the player has to do next, judging by the screen.
#[derive(PartialEq, Eq)]
enum NextAction {
    MoveAfter(Vec<String>),
    PlayAgain,
    Wait,
}

impl NextAction {
    fn on(client: &Client) -> Self {
        if client.shows("has gone") {
            Self::Wait
        } else if client.shows("Your turn") {
            Self::MoveAfter(taken_squares(&client.text()))
        } else if client.shows("Play again") {
            Self::PlayAgain
        } else {
            Self::Wait
        }
    }
}

pub struct Player {
    pub client: Client,
    pub seed: u64,
    pub time_for_a_move: Duration,
    /// A count of the screen updates that showed progress, which all the players of a test share.
    pub updates: watch::Sender<u64>,
}

impl Player {
    /// Plays until the connection closes, and returns the last progress that was shown.
    pub async fn play(mut self) -> Progress {
        let mut random = StdRng::seed_from_u64(self.seed);
        let mut shown = Progress::on(&self.client).unwrap_or_default();
        let mut last_action = NextAction::Wait;
        loop {
            let action = NextAction::on(&self.client);
            if action != last_action {
                self.act(&action, &mut random).await;
                last_action = action;
            }
            if !self.client.receive().await {
                return shown;
            }
            if let Some(progress) = Progress::on(&self.client)
                && progress != shown
            {
                shown = progress;
                self.updates.send_modify(|count| *count += 1);
            }
        }
    }

    async fn act(&self, action: &NextAction, random: &mut StdRng) {
        match action {
            NextAction::MoveAfter(moves) => {
                let mut free = SQUARES.to_vec();
                free.retain(|square| !moves.iter().any(|taken| taken == square));
                let square = free.choose(random).unwrap();
                sleep(self.time_for_a_move).await;
                self.client.send_if_open(&format!("{TYPE_A_SQUARE}{square}{ENTER}")).await;
            }
            NextAction::PlayAgain => {
                sleep(ENTER_IS_IGNORED_FOR).await;
                self.client.send_if_open(ENTER).await;
            }
            NextAction::Wait => {}
        }
    }
}
