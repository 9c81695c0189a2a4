//! A class plays a tournament, and the server is restarted in the middle of it.

use std::collections::BTreeMap;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::Value;
use tokio::sync::watch;
use tokio::task::spawn_blocking;

use super::player::{Player, member};
use super::reports::{Results, agreed_results, games};
use super::server::ServerProcess;
use crate::client::{Client, User, with_timeout};
use crate::home::Home;
use crate::pty::keys::{DOWN, ENTER};

const CLASS: u32 = 30;
/// At this pace, the restart finds some games under way.
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(200);
/// After this many screen updates, every pair has finished a game, and some are in their second.
const UPDATES_BEFORE_THE_RESTART: u64 = 10 * CLASS as u64;
/// This is usually enough for some players to be paired again, though no assertion depends on that.
const TIME_LEFT_AFTER_THE_RESTART: Duration = Duration::from_secs(3);

/// A row of the standings, such as `2. p7  1662?  5 points  2W 1L 1D`.
struct Placing {
    rank: u32,
    name: String,
    points: u64,
    results: Results,
}

impl Placing {
    fn parse(row: &str) -> Self {
        let words: Vec<&str> = row.trim_matches(['│', ' ']).split_whitespace().collect();
        let [rank, name, _rating, points, _, wins, losses, draws] = words[..] else {
            panic!("{row:?} is no placing");
        };
        let count = |word: &str| word.trim_end_matches(['W', 'L', 'D']).parse().unwrap();
        Self {
            rank: rank.trim_end_matches('.').parse().unwrap(),
            name: name.into(),
            points: points.parse().unwrap(),
            results: Results { wins: count(wins), losses: count(losses), draws: count(draws) },
        }
    }
}

fn spawn_player(client: Client, number: u32, updates: &watch::Sender<u64>) {
    let updates = updates.clone();
    let player = Player { client, seed: number.into(), time_for_a_move: TIME_FOR_A_MOVE, updates };
    tokio::spawn(player.play());
}

/// Has the first of the class start a tournament, and the others join it.
async fn begin(server: &ServerProcess, updates: &watch::Sender<u64>) {
    let mut class = Vec::new();
    for number in 0..CLASS {
        let mut client = server.visit(&member(number)).await;
        client.go_to_lobby().await;
        class.push(client);
    }
    for (number, mut client) in (0..).zip(class) {
        if number == 0 {
            client.choose("Start a tournament").await;
            client.set("Length", "30 min").await;
            client.choose("Start").await;
        } else {
            client.choose("Join the tournament").await;
        }
        spawn_player(client, number, updates);
    }
}

/// Edits a stopped server's database, so that the test need not wait out the whole tournament.
fn set_time_left(home: &Home, time_left: Duration) {
    let database = Connection::open(home.state_folder().join("club.db")).unwrap();
    let update = format!("UPDATE tournaments SET milliseconds_left = {}", time_left.as_millis());
    assert_eq!(database.execute(&update, []), Ok(1));
}

/// Waits in the lobby for the tournament to be over, and returns its heading and its standings.
async fn final_standings(server: &ServerProcess) -> (String, Vec<Placing>) {
    let mut teacher = server.visit(&User::named("teacher")).await;
    teacher.go_to_lobby().await;
    teacher.wait_for("See the tournament").await;
    teacher.wait_for("Past tournaments").await;
    teacher.choose("See the tournament").await;
    teacher.wait_for("A win is 2 points").await;
    let heading = teacher.text().lines().next().unwrap().to_owned();

    // The standings are longer than the window, so each row is read as it is selected.
    let mut placings = Vec::new();
    loop {
        let row = teacher.selected_row().unwrap();
        if row.starts_with("Back to the lobby") {
            return (heading, placings);
        }
        placings.push(Placing::parse(&row));
        teacher.send(DOWN).await;
        teacher.wait_until("next row", |client| client.selected_row().as_ref() != Some(&row)).await;
    }
}

async fn open_a_game_of_the_tournament(server: &ServerProcess) {
    let mut parent = server.visit(&User::named("parent")).await;
    parent.go_to_lobby().await;
    parent.choose("Past tournaments").await;
    for next_screen in ["Tournament 1, ", "lists the tournament's games", "Tournament 1: 1 of"] {
        parent.wait_for(next_screen).await;
        parent.send(ENTER).await;
    }
    parent.wait_for("Review").await;
}

#[tokio::test]
async fn a_class_plays_a_tournament_through_a_restart_and_its_standings_agree_with_the_games() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let (updates, mut update_count) = watch::channel(0);
    begin(&server, &updates).await;

    let is_well_under_way = |&count: &u64| count >= UPDATES_BEFORE_THE_RESTART;
    with_timeout(update_count.wait_for(is_well_under_way)).await.unwrap();
    let log = spawn_blocking(|| server.stop()).await.unwrap();
    assert!(!log.contains("stopped with 0 tables"), "no game was under way:\n{log}");
    let games_before_the_restart = games(&home);
    assert!(!games_before_the_restart.is_empty());
    set_time_left(&home, TIME_LEFT_AFTER_THE_RESTART);

    let server = ServerProcess::start(&home, "");
    for number in 0..CLASS {
        spawn_player(server.visit(&member(number)).await, number, &updates);
    }
    let (heading, placings) = final_standings(&server).await;

    let all_games = games(&home);
    assert!(all_games.len() > games_before_the_restart.len());
    assert!(all_games.ends_with(&games_before_the_restart));
    assert!(all_games.iter().all(|game| game["ending"] == "line" || game["ending"] == "full"));

    assert_eq!(placings.len(), CLASS as usize);
    assert!(placings.is_sorted_by(|above, below| above.points >= below.points));
    assert!(heading.contains("win") && heading.contains(&placings[0].name), "{heading}");
    assert_eq!(placings[0].rank, 1);
    let mut on_screen = BTreeMap::new();
    for Placing { name, points, results, .. } in placings {
        assert_eq!(points, 2 * results.wins + results.draws, "the points of {name}");
        on_screen.insert(name, results);
    }
    assert_eq!(on_screen, agreed_results(&home));

    assert!(all_games.iter().all(|game| game["tournament"] == 1));
    let kept: Value = serde_json::from_str(&home.run("club tournaments --json").success()).unwrap();
    assert_eq!((&kept["state"], &kept["games"]), (&"finished".into(), &all_games.len().into()));
    assert_eq!(home.run("club tournaments").success().lines().count(), 1 + CLASS as usize);
    open_a_game_of_the_tournament(&server).await;
}
