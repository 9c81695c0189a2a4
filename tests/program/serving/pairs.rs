//! Pairs of members, each at a table of their own.

use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::player::{Player, Progress, member};
use super::reports::agreed_results;
use super::server::ServerProcess;
use crate::client::{Client, with_timeout};
use crate::home::Home;

/// Members 0 and 1 have the first table, 2 and 3 the next, and so on.
const MEMBERS: u32 = 8;

/// Seats a member and the next at a new table, and returns them. The first is X.
pub async fn seat_pair(server: &ServerProcess, opener: u32) -> [Client; 2] {
    let mut x = server.visit(&member(opener)).await;
    x.go_to_lobby().await;
    x.choose("Open a table").await;
    x.wait_for("Waiting for an opponent").await;

    let mut o = server.visit(&member(opener + 1)).await;
    o.go_to_lobby().await;
    o.choose(&format!("Join p{opener}")).await;
    o.wait_for("turn (X)").await;
    x.wait_for("Your turn (X)").await;
    [x, o]
}

/// A member's visit begins at their table, unless their game is slow and it is not their turn.
async fn return_to_game(server: &ServerProcess, number: u32) -> Client {
    let mut client = server.visit(&member(number)).await;
    let has_begun = |client: &Client| client.shows("Draws:") || client.shows("Start: ");
    client.wait_until("table or menu", has_begun).await;
    if !client.shows("Draws:") {
        client.go_to_lobby().await;
        client.choose("Your games").await;
        client.choose(&member(number ^ 1).name).await;
    }
    client
}

/// Has a pair play these moves, X first, and waits until both screens show each.
pub async fn take_turns(pair: &mut [Client; 2], squares: &str) {
    for (index, square) in squares.split_whitespace().enumerate() {
        let as_last_move = format!(" at {}", square.to_uppercase());
        let is_shown = |client: &Client| client.shows(&as_last_move) || client.shows("Review");
        pair[index % 2].place(square).await;
        for player in pair.iter_mut() {
            player.wait_until(square, is_shown).await;
        }
    }
}

/// Several pairs who are at their tables, and wait to be told to play.
pub struct SeatedPairs(Vec<Client>);

impl SeatedPairs {
    pub async fn at_new_tables(server: &ServerProcess) -> Self {
        let mut clients = Vec::new();
        for opener in (0..MEMBERS).step_by(2) {
            clients.extend(seat_pair(server, opener).await);
        }
        Self(clients)
    }

    /// Reconnects everyone to their game.
    pub async fn coming_back(server: &ServerProcess) -> Self {
        let mut clients = Vec::new();
        for number in 0..MEMBERS {
            clients.push(return_to_game(server, number).await);
        }
        let has_opponent = |client: &Client| {
            let is_in_play = client.shows("turn (") || client.shows("Play again");
            is_in_play && !client.shows("has gone") && !client.shows("is away")
        };
        for client in &mut clients {
            client.wait_until("table with both players", has_opponent).await;
            // Whoever came first to a slow game that had ended was not offered this row at once.
            if client.shows("Play again") {
                client.select("Play again").await;
            }
        }
        Self(clients)
    }

    /// Returns what each member's screen shows.
    pub fn progress(&self) -> Vec<Progress> {
        self.0.iter().map(|client| Progress::on(client).unwrap()).collect()
    }

    /// Checks that the list of games, the ratings and each table's score count the same games.
    #[track_caller]
    pub fn assert_counted_once(&self, home: &Home) {
        let results = agreed_results(home);
        for (number, progress) in (0..).zip(self.progress()) {
            let name = member(number).name;
            let games = results.get(&name).map_or(0, |results| results.games());
            assert_eq!(games, progress.finished_games, "the games of {name}");
        }
    }

    /// Has every pair play one game after another, as fast as they can.
    pub fn start_playing(self, seed: u64) -> PlayingPairs {
        let (updates, update_count) = watch::channel(0);
        let mut players = Vec::new();
        for (seed, client) in (seed * u64::from(MEMBERS)..).zip(self.0) {
            let updates = updates.clone();
            let player = Player { client, seed, time_for_a_move: Duration::ZERO, updates };
            players.push(tokio::spawn(player.play()));
        }
        PlayingPairs { players, update_count }
    }
}

pub struct PlayingPairs {
    players: Vec<JoinHandle<Progress>>,
    update_count: watch::Receiver<u64>,
}

impl PlayingPairs {
    /// Waits until the screens have shown this many more moves between them.
    pub async fn wait_for_updates(&mut self, more: u64) {
        let goal = *self.update_count.borrow() + more;
        with_timeout(self.update_count.wait_for(|&count| count >= goal)).await.unwrap();
    }

    /// Waits for every connection to close, and returns the last progress that each member saw.
    pub async fn last_shown(self) -> Vec<Progress> {
        let mut shown = Vec::new();
        for player in self.players {
            shown.push(with_timeout(player).await.unwrap());
        }
        shown
    }
}
