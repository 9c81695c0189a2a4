//! What a server does with an earlier release's tables, a database that it cannot use, and a full
//! disk.

use std::fs;

use super::player::Progress;
use super::server::ServerProcess;
use crate::client::User;
use crate::home::Home;
use crate::pty::keys::CTRL_C;
use crate::{assert_contains, assert_lacks};

const OLD_TABLES: &str = include_str!("../../fixtures/version-1/tables.txt");
/// In [`OLD_TABLES`], these are the codes of José's seat and of the seat at the second table.
const JOSES_CODE: &str = "efgh-jkmn-pq23";
const WAITING_GUESTS_CODE: &str = "9876-5432-abcd";
/// SQLite's header has the schema's version in the four bytes that end here.
const LAST_BYTE_OF_THE_VERSION: usize = 63;
const PAGE_SIZE: usize = 4096;

#[tokio::test]
async fn an_earlier_releases_tables_are_moved_once_and_their_file_is_kept_aside() {
    let home = Home::new();
    let old_file = home.write_state("tables.txt", OLD_TABLES);
    let log = ServerProcess::start(&home, "").stop();
    assert_contains(&log, "2 tables moved from tables.txt, which is kept as tables.txt.kept-1");
    assert!(!old_file.exists());
    assert_eq!(fs::read_to_string(old_file.with_extension("txt.kept-1")).unwrap(), OLD_TABLES);

    let server = ServerProcess::start(&home, "");
    let mut jose = server.visit(&User::named(JOSES_CODE)).await;
    for text in ["Last move: X at I8", "Draws: 2"] {
        jose.wait_for(text).await;
    }
    assert_eq!(Progress::on(&jose).unwrap().finished_games, 3);
    let log = server.stop();
    assert_contains(&log, "2 tables restored");
    assert_lacks(&log, "tables.txt");
}

#[tokio::test]
async fn a_damaged_table_is_named_in_the_log_and_the_others_are_moved() {
    let home = Home::new();
    home.write_state("tables.txt", &OLD_TABLES.replace("h8 h9 i8", "h8 h8 i8"));
    let server = ServerProcess::start(&home, "");
    server.visit(&User::named(WAITING_GUESTS_CODE)).await.wait_for("Waiting for an opponent").await;

    let log = server.stop();
    assert_contains(&log, "tables.txt is damaged (line 5: ");
    assert_contains(&log, "H8 is taken); that part is left out");
    assert_contains(&log, "1 table moved from tables.txt");
}

#[test]
fn a_newer_or_damaged_database_is_refused_with_its_cause_and_left_as_it_is() {
    let home = Home::new();
    ServerProcess::start(&home, "").stop();
    let path = home.state_folder().join("club.db");
    let sound = fs::read(&path).unwrap();

    let mut newer = sound.clone();
    newer[LAST_BYTE_OF_THE_VERSION] += 1;
    let mut overwritten = sound.clone();
    overwritten[PAGE_SIZE..].fill(b'x');
    let cut_short = sound[..sound.len() / 2].to_vec();
    let text = b"This is a shopping list, which has been saved under the wrong name.\n".to_vec();

    for (content, cause) in [
        (newer, "upgrade tictactoe"),
        (overwritten, "restore a backup"),
        (cut_short, "restore a backup"),
        (text, "not a database"),
    ] {
        fs::write(&path, &content).unwrap();
        for command in ["serve --listen 127.0.0.1:0", "club standings", "club games"] {
            home.run(command).assert_failed(1, cause);
            assert!(fs::read(&path).unwrap() == content, "{command} has changed the file");
        }
    }
}

#[test]
fn damage_in_a_large_database_is_found_in_the_background_and_by_a_backup() {
    const ADD_20_MIB_OF_GAMES: &str = "
        WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 10000)
        INSERT INTO games (time, place, board, opponent, first_mark, moves, assisted)
        SELECT n, 'alone', 'classic', 'random', 'x', printf('%2000s', 'b2'), 0 FROM counter";
    let home = Home::new();
    ServerProcess::start(&home, "").stop();
    let path = home.state_folder().join("club.db");
    rusqlite::Connection::open(&path).unwrap().execute_batch(ADD_20_MIB_OF_GAMES).unwrap();
    let mut server = ServerProcess::start(&home, "");
    server.wait_for_log("club.db has been checked, and is sound");
    server.stop();

    let mut bytes = fs::read(&path).unwrap();
    bytes[2000 * PAGE_SIZE..2001 * PAGE_SIZE].fill(b'x');
    fs::write(&path, bytes).unwrap();

    ServerProcess::start(&home, "").wait_for_log("club.db is damaged");
    let backup = home.path().join("backup.db");
    home.run(&format!("club backup {}", backup.display())).assert_failed(1, "club.db is damaged");
    assert!(!backup.exists());
}

#[test]
fn the_local_game_neither_makes_a_database_nor_minds_a_damaged_one() {
    let home = Home::new();
    let play_a_game = || {
        let mut terminal = home.play("--two-player");
        terminal.place(&["a1", "a2", "b1", "b2", "c1"]).wait_for("wins!").send(CTRL_C).exit();
        assert_lacks(&terminal.received(), "club.db");
    };
    play_a_game();
    assert!(!home.state_folder().join("club.db").exists());

    let path = home.write_state("club.db", "This is no database.");
    play_a_game();
    assert_eq!(home.run("games").success().lines().count(), 2);
    assert_eq!(fs::read_to_string(path).unwrap(), "This is no database.");
}

/// Only Linux lets one process set the limits of another.
#[cfg(target_os = "linux")]
mod full_disk {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    use super::super::pairs::{seat_pair, take_turns};
    use super::super::reports::{agreed_results, games};
    use super::{Home, ServerProcess, User, assert_contains};

    /// A process whose limit on file size is 0 bytes can write nothing, as on a full disk.
    fn fill_disk(server: &ServerProcess) {
        let no_room = Rlimit { current: Some(0), ..getrlimit(Resource::Fsize) };
        prlimit(Some(server.pid()), Resource::Fsize, no_room).unwrap();
    }

    fn make_room(server: &ServerProcess) {
        prlimit(Some(server.pid()), Resource::Fsize, getrlimit(Resource::Fsize)).unwrap();
    }

    #[tokio::test]
    async fn play_goes_on_and_is_saved_once_there_is_room() {
        let home = Home::new();
        let mut server = ServerProcess::start(&home, "");
        fill_disk(&server);
        take_turns(&mut seat_pair(&server, 0).await, "a1 a2 b1 b2 c1").await;
        server.wait_for_log("cannot save to club.db");
        assert!(games(&home).is_empty());

        make_room(&server);
        server.wait_for_log("saving works again; nothing was lost");
        assert_eq!(agreed_results(&home)["p0"].wins, 1);
        assert_eq!(server.stop().matches("cannot save").count(), 1);
    }

    #[tokio::test]
    async fn no_code_is_given_until_it_will_work() {
        let home = Home::new();
        let server = ServerProcess::start(&home, "");
        let mut ann = server.visit(&User::named("ann")).await;
        let mut bob = server.visit(&User::named("bob")).await;
        fill_disk(&server);

        ann.choose("Remember me").await;
        ann.wait_for("as soon as the server has saved it").await;
        bob.choose("Remember me").await;
        bob.wait_for("cannot save just now").await;

        make_room(&server);
        let code = ann.code_after("Your code: ").await;
        server.kill();
        let server = ServerProcess::start(&home, "");
        server.visit(&User::named(&code)).await.wait_for("Play someone").await;
    }

    #[tokio::test]
    async fn a_server_that_is_stopped_meanwhile_fails() {
        let home = Home::new();
        let server = ServerProcess::start(&home, "");
        fill_disk(&server);
        let [mut player, _opponent] = seat_pair(&server, 0).await;

        let (status, log) = server.try_to_stop();

        player.wait_for("It could not save your game.").await;
        assert_contains(&log, "tictactoe: cannot save to club.db");
        assert_eq!(status.code(), Some(1));
    }
}
