//! A database that cannot be used, and a disk that is full.

use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;

use super::{TestClub, VERSION_1, VERSION_2};
use crate::store::{DATABASE_FILE, Database, Folder, SERVER_LOCK};
use crate::testing::{TestVisitor, X_WINS};

fn folder_with_a_game() -> TempDir {
    let server = TestClub::new();
    let _players = server.al_and_bo(X_WINS);
    server.stop()
}

/// Returns why a server refuses a folder's database, having checked that it is left as it was.
#[track_caller]
fn refusal_of(home: &TempDir) -> String {
    let path = home.path().join(DATABASE_FILE);
    let before = fs::read(&path).unwrap();
    let opened = Database::open_to_serve(&Folder::at(home.path().into()));
    let error = opened.and_then(|mut database| database.load()).err().expect("it is refused");
    assert!(fs::read(&path).unwrap() == before, "the file was changed");
    error.to_string()
}

#[test]
fn a_database_that_is_newer_or_has_been_edited_wrongly_is_refused_with_its_cause() {
    for (edit, cause) in [
        ("PRAGMA user_version = 99", "is from a newer version"),
        ("PRAGMA application_id = 7", "another program's database"),
        ("DROP TABLE ratings", "no such table: ratings"),
        ("UPDATE tables SET moves = 'a1 a1'", "moves \"a1 a1\""),
    ] {
        let home = folder_with_a_game();
        Connection::open(home.path().join(DATABASE_FILE)).unwrap().execute_batch(edit).unwrap();
        let refusal = refusal_of(&home);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_migration_that_fails_part_of_the_way_leaves_the_file_as_it_was() {
    for sample in [VERSION_1, VERSION_2] {
        let home = TempDir::new().unwrap();
        // Version 3 makes a table of this name, after much else.
        let script = format!("{sample} CREATE TABLE former_names (a); PRAGMA journal_mode = WAL");
        Connection::open(home.path().join(DATABASE_FILE)).unwrap().execute_batch(&script).unwrap();
        let refusal = refusal_of(&home);
        assert!(refusal.contains("former_names already exists"), "{refusal}");
    }
}

#[test]
fn a_file_that_is_cut_short_or_overwritten_anywhere_is_refused() {
    const PAGE: usize = 4096;

    let home = folder_with_a_game();
    let path = home.path().join(DATABASE_FILE);
    let sound = fs::read(&path).unwrap();
    let mut damaged_copies = vec![sound[..sound.len() / 2].to_vec()];
    for start in (0..sound.len()).step_by(PAGE) {
        let mut copy = sound.clone();
        copy[start..start + PAGE].fill(b'?');
        damaged_copies.push(copy);
    }
    for copy in damaged_copies {
        fs::write(&path, copy).unwrap();
        let refusal = refusal_of(&home);
        assert!(refusal.starts_with("is damaged"), "{refusal}");
    }
}

#[test]
fn what_a_full_disk_could_not_take_is_stored_once_there_is_room() {
    let mut server = TestClub::new();
    server.database.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
    for number in 0..300 {
        TestVisitor::member(&server.club, &format!("member {number}"));
    }
    let [al, bo] = server.al_and_bo("a1 a2 b1");
    let failure = server.database.save(&server.club).unwrap_err();
    assert!(failure.to_string().contains("full"), "{failure}");

    al.play_with(&bo, "b2 c1");
    assert!(server.database.save(&server.club).is_err());
    server.database.connection.execute_batch("PRAGMA max_page_count = 100000").unwrap();

    let mut server = server.restarted();
    assert_eq!(server.stored_games().len(), 1);
    assert_eq!(server.database.load().unwrap().members.count(), 302);
    assert_eq!(TestVisitor::member(&server.club, "al").series().game().moves().len(), 5);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_database_or_its_side_files() {
    use std::os::unix::fs::PermissionsExt;

    let mut server = TestClub::new();
    let _players = server.al_and_bo("a1");
    server.save();
    for name in ["club.db", "club.db-wal", "club.db-shm"] {
        let mode = server.folder.path_of(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[test]
fn an_operators_command_does_not_migrate_the_file_under_an_earlier_releases_server() {
    let home = TempDir::new().unwrap();
    let folder = Folder::at(home.path().into());
    let path = folder.path_of(DATABASE_FILE);
    Connection::open(&path).unwrap().execute_batch(VERSION_1).unwrap();
    let before = fs::read(&path).unwrap();

    let servers_lock = folder.claim(SERVER_LOCK).unwrap();
    let error = Database::open_existing(&folder).err().unwrap();
    assert!(error.to_string().ends_with("restart the server first"), "{error}");
    assert_eq!(fs::read(&path).unwrap(), before);

    drop(servers_lock);
    assert!(Database::open_existing(&folder).unwrap().is_some());
}
