//! An operator's commands, on a server that is running.

use std::fs;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::json;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::pairs::{SeatedPairs, seat_pair, take_turns};
use super::player::member;
use super::reports::{games, standings};
use super::server::ServerProcess;
use crate::client::User;
use crate::home::Home;
use crate::{assert_contains, piped_in};

/// A game has at most nine moves, and each updates two screens. After this many updates at four
/// tables, at least one game has therefore finished.
const UPDATES_FOR_A_GAME: u64 = 100;

#[tokio::test]
async fn a_backup_taken_under_load_restores() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut playing = SeatedPairs::at_new_tables(&server).await.start_playing(1);
    playing.wait_for_updates(UPDATES_FOR_A_GAME).await;

    // The command runs on another thread, so that the members go on playing on this one.
    let games_before = games(&home);
    let backup = home.path().join("backup.db");
    let (folder, arguments) = (home.path().to_owned(), format!("club backup {}", backup.display()));
    spawn_blocking(move || piped_in(&folder, &arguments, "").success()).await.unwrap();
    playing.wait_for_updates(2 * UPDATES_FOR_A_GAME).await;
    server.kill();

    let new_home = Home::new();
    fs::create_dir_all(new_home.state_folder()).unwrap();
    fs::copy(backup, new_home.state_folder().join("club.db")).unwrap();
    let restored_games = games(&new_home);
    assert!(!games_before.is_empty() && restored_games.ends_with(&games_before));
    assert!(games(&home).ends_with(&restored_games));

    let server = ServerProcess::start(&new_home, "");
    let pairs = SeatedPairs::coming_back(&server).await;
    pairs.assert_counted_once(&new_home);
    pairs.start_playing(2).wait_for_updates(UPDATES_FOR_A_GAME).await;
    assert!(games(&new_home).len() > restored_games.len());
}

#[tokio::test]
async fn a_removed_member_is_sent_away_and_their_games_stay_without_the_name() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let mut pair = seat_pair(&server, 0).await;
    take_turns(&mut pair, "a1 a2 b1 b2 c1").await;
    let [mut winner, mut loser] = pair;

    assert_eq!(home.run("club remove p0").success(), "Removed p0\n");
    winner.wait_for_close().await;
    assert_contains(&winner.text(), "removed");
    loser.wait_for("has left: this table is").await;
    assert_eq!(games(&home)[0]["names"], json!({"X": null, "O": "p1"}));
    assert_eq!(Vec::from_iter(standings(&home).iter().map(|line| &line["name"])), ["p1"]);
    home.run("club remove p0").assert_failed(1, "no member is called \"p0\"");

    // The same name and key now make a new member.
    let mut newcomer = server.visit(&member(0)).await;
    newcomer.choose("Learn").await;
    newcomer.choose("Past games").await;
    newcomer.wait_for("No finished games").await;
}

#[tokio::test]
async fn a_removal_that_a_reader_holds_up_says_so_and_is_finished_by_the_server() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let reader = Connection::open(home.state_folder().join("club.db")).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM members").unwrap();
    server.visit(&User::named("zebedee").with_key(1)).await.wait_for("Play someone").await;

    home.run("club remove zebedee").assert_failed(1, "the name is still on the disk");

    reader.execute_batch("COMMIT").unwrap();
    let has_the_name = |file| {
        let bytes = fs::read(home.state_folder().join(file)).unwrap();
        String::from_utf8_lossy(&bytes).contains("zebedee")
    };
    let erased = async {
        while has_the_name("club.db-wal") || has_the_name("club.db") {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(Duration::from_secs(60), erased).await.expect("the name is never erased");
}

#[test]
fn a_command_that_cannot_be_carried_out_names_the_cause() {
    let home = Home::new();
    home.run("club games").assert_failed(1, "there is no club at");
    assert!(home.is_empty());

    let _server = ServerProcess::start(&home, "");
    let database = home.state_folder().join("club.db");
    home.run(&format!("club backup {}", database.display())).assert_failed(1, "it exists already");
    home.run("club").assert_failed(2, "requires a subcommand");
    home.run("club remove").assert_failed(2, "<NAME>");
}

#[test]
fn the_manual_has_each_command_and_help_offers_a_board_only_where_that_counts() {
    let home = Home::new();
    let manual = home.run("man").success();
    for (command, takes_a_board) in [
        ("standings", true),
        ("games", true),
        ("members", false),
        ("ban", false),
        ("remove", false),
        ("backup", false),
    ] {
        assert_contains(&manual, &format!(".SS club {command}"));
        let help = home.run(&format!("club {command} --help")).success();
        assert_eq!(help.contains("--board"), takes_a_board, "{help}");
    }
}
