//! Tests of the club's database, each in a folder of its own. This file has what they share.

mod challenges;
mod faults;
mod migrations;
mod moderation;
mod old_tables;
mod operator;
mod restarts;
mod samples;
mod slow_deadlines;
mod slow_games;
mod tournaments;

use std::fs;
use std::sync::Arc;
use std::task::Waker;

use rusqlite::Connection;
use tempfile::TempDir;

use super::{DATABASE_FILE, Database};
use crate::club::{Club, ClubLimits, ClubRequest};
use crate::play::{GameRecord, Settings};
use crate::store::{Folder, Store};
use crate::testing::{OPEN_A_TABLE, OPEN_A_TIMED_TABLE, TestVisitor};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/version-1/club.sql");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/version-2/club.sql");
const VERSION_3: &str = include_str!("../../../../tests/fixtures/version-3/club.sql");

/// A club and its database, as a server has them.
struct TestClub {
    club: Club,
    database: Database,
    folder: Folder,
    home: TempDir,
}

impl TestClub {
    fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    fn in_folder(home: TempDir) -> Self {
        let folder = Folder::at(home.path().into());
        let mut database = Database::open_to_serve(&folder).unwrap();
        let club = Club::new(ClubLimits::STANDARD, database.load().unwrap(), Waker::noop().clone());
        Self { club, database, folder, home }
    }

    /// Opens a database of version 1, after `additions` have been made to it.
    fn from_version_1(additions: &str) -> Self {
        Self::from_script(&format!("{VERSION_1}\n{additions}"))
    }

    /// Opens the database that an SQL script makes.
    fn from_script(script: &str) -> Self {
        let home = TempDir::new().unwrap();
        let connection = Connection::open(home.path().join(DATABASE_FILE)).unwrap();
        connection.execute_batch(script).unwrap();
        drop(connection);
        Self::in_folder(home)
    }

    /// Whether this text is anywhere in the database's files, even in their unused parts.
    fn has_on_disk(&self, text: &str) -> bool {
        let mut paths = fs::read_dir(self.home.path()).unwrap().map(|file| file.unwrap().path());
        paths.any(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text))
    }

    fn save(&mut self) {
        let count = self.database.save(&self.club).unwrap();
        self.club.set_synced_count(count);
        self.database.erase_deleted_text().unwrap();
    }

    /// Saves the club, closes it, and returns its folder.
    fn stop(mut self) -> TempDir {
        self.save();
        self.home
    }

    fn restarted(self) -> Self {
        Self::in_folder(self.stop())
    }

    /// Returns two members after these moves of a live game. Al is X.
    fn al_and_bo(&self, moves: &str) -> [TestVisitor; 2] {
        self.al_and_bo_at(OPEN_A_TIMED_TABLE, moves)
    }

    fn slow_game_of_al_and_bo(&self, moves: &str) -> [TestVisitor; 2] {
        self.al_and_bo_at(OPEN_A_TABLE, moves)
    }

    fn al_and_bo_at(&self, table: ClubRequest, moves: &str) -> [TestVisitor; 2] {
        let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&self.club, name));
        al.meet(&mut bo, table);
        al.play_with(&bo, moves);
        [al, bo]
    }

    fn store_of(&self, visitor: &TestVisitor) -> Store {
        let archive = Arc::new(self.database.game_reader().unwrap());
        Store::at_club(
            self.club.clone(),
            archive,
            visitor.visitor.profile.member,
            Settings::default(),
        )
    }

    /// Returns the database as an operator's command opens it.
    fn for_operator(&self) -> Database {
        Database::open_existing(&self.folder).unwrap().unwrap()
    }

    fn stored_games(&self) -> Vec<GameRecord> {
        self.for_operator().games_between_people(None).unwrap().games
    }
}

fn names_in(record: &GameRecord) -> [Option<String>; 2] {
    record.names.each_ref().map(|name| name.as_ref().map(ToString::to_string))
}
