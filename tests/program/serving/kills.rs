//! What survives SIGKILL. A hundred kills are divided between two tests, which run in parallel.

use std::ops::RangeInclusive;
use std::thread;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::pairs::SeatedPairs;
use super::server::ServerProcess;
use crate::home::Home;

/// Each kill comes after a random number of moves have been shown, and a random delay after that.
const MOST_UPDATES: u64 = 24;
const LONGEST_DELAY_IN_MICROSECONDS: u64 = 500;

#[tokio::test]
async fn fifty_kills_lose_no_move_of_a_slow_game_that_was_shown_and_count_no_game_twice() {
    assert_nothing_is_lost(1..=50, "").await;
}

#[tokio::test]
async fn fifty_kills_during_games_with_a_clock_lose_nothing_either() {
    assert_nothing_is_lost(51..=100, "--clock 30+5").await;
}

/// Kills and restarts one server during play, once for each number. The numbers seed the players.
async fn assert_nothing_is_lost(kills: RangeInclusive<u64>, flags: &str) {
    let mut random = StdRng::seed_from_u64(*kills.start());
    let home = Home::new();
    let mut server = ServerProcess::start(&home, flags);
    let mut pairs = SeatedPairs::at_new_tables(&server).await;

    for kill in kills {
        let mut playing = pairs.start_playing(kill);
        playing.wait_for_updates(random.random_range(1..=MOST_UPDATES)).await;
        // Tokio's timer counts whole milliseconds, and a move takes less than one.
        thread::sleep(Duration::from_micros(random.random_range(0..LONGEST_DELAY_IN_MICROSECONDS)));
        server.kill();
        let shown = playing.last_shown().await;

        server = ServerProcess::start(&home, flags);
        pairs = SeatedPairs::coming_back(&server).await;
        for (kept, shown) in pairs.progress().iter().zip(&shown) {
            assert!(kept.includes(shown), "kill {kill} left {kept:?} of {shown:?}");
        }
        pairs.assert_counted_once(&home);
    }
    assert!(pairs.progress().iter().all(|progress| progress.finished_games > 0));
}
