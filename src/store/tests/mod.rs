//! Tests of the store, each on a folder of its own. This file has what they share.

mod analysis;
mod documents;
mod endings;
mod faults;
mod instances;
mod power_cuts;
mod record;
mod releases;
mod swap2;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use tictactoe::{Level, Mark, Rules};

use super::{Folder, Store};
use crate::play::{GameRecord, Player, SavedGame, Setting};
use crate::text::notation::replay;

// These files are as releases wrote them. They must never be edited, and must always load.
const SETTINGS_1: &str = include_str!("../../../tests/fixtures/version-1/settings.txt");
const GAME_1: &str = include_str!("../../../tests/fixtures/version-1/game.txt");
const RECORD_1: &str = include_str!("../../../tests/fixtures/version-1/record.txt");
const PUZZLES_1: &str = include_str!("../../../tests/fixtures/version-1/puzzles.txt");
const PUZZLES_2: &str = include_str!("../../../tests/fixtures/version-2/puzzles.txt");
const GAME_2: &str = include_str!("../../../tests/fixtures/version-2/game.txt");

/// The name and the text of each file that the first release wrote.
const FIRST_RELEASE: [(&str, &str); 3] =
    [("settings.txt", SETTINGS_1), ("game.txt", GAME_1), ("record.txt", RECORD_1)];

const X_WINS: &str = "a1 a2 b1 b2 c1";

/// A state folder that is removed at the end of the test.
struct Scratch(TempDir);

/// What a pass through the record finds.
#[derive(Debug, PartialEq, Eq)]
struct Count {
    games: u64,
    unreadable: u64,
}

impl Scratch {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(files: impl IntoIterator<Item = (&'static str, impl AsRef<[u8]>)>) -> Self {
        let scratch = Self::empty();
        for (name, content) in files {
            fs::write(scratch.path_of(name), content).unwrap();
        }
        scratch
    }

    fn folder(&self) -> Folder {
        Folder::at(self.0.path().into())
    }

    /// Returns the store of a newly launched instance of the game.
    fn store(&self) -> Store {
        Store::new(Some(self.folder()))
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.path_of(name)).unwrap()
    }

    /// Checks that `game.txt` has the current header, and otherwise the games of an older sample.
    #[track_caller]
    fn assert_has_games_of(&self, sample: &str) {
        let text = self.text_of("game.txt");
        let is_random = |line: &&str| line.starts_with("id ") || line.starts_with("saved-by ");
        let lines: Vec<&str> = text.lines().filter(|line| !is_random(line)).collect();
        assert_eq!(lines[0], "tictactoe game 4");
        assert_eq!(lines[1..], Vec::from_iter(sample.lines().skip(1)));
    }

    fn count_record(&self) -> Count {
        let (stats, skipped) = self.store().record_file().unwrap().count_games().unwrap();
        let games =
            stats.by_opponent().map(|(.., opponent_stats)| opponent_stats.score.games()).sum();
        Count { games, unreadable: skipped.count }
    }
}

impl Store {
    pub(super) fn unfinished(&mut self) -> Vec<GameRecord> {
        self.saved_games().into_iter().map(|game| game.record).collect()
    }

    /// Waits until every save so far is in its own file.
    #[cfg(unix)]
    fn finish_syncing(&mut self) {
        self.syncer = None;
    }
}

/// Returns a classic game between two players at one keyboard.
fn classic_game(moves: &str) -> GameRecord {
    let mut record = GameRecord::new(Rules::CLASSIC, [Player::OWNER; 2], Mark::X);
    record.game = replay(Rules::CLASSIC, moves).unwrap();
    record
}

/// Saves the level Easy, an unfinished game that opens with B2, and one finished game.
fn write_each_file(store: &mut Store) {
    store.save_setting(Setting::Level(Level::Easy.into()));
    for earlier in store.saved_games() {
        store.forget_game(earlier.id);
    }
    store.save_game(SavedGame::new(classic_game("b2")));
    store.add_to_record(&classic_game(X_WINS), None);
}

fn assert_holds_what_was_written(store: &mut Store) {
    assert_eq!(store.settings().level, Level::Easy.into());
    assert_eq!(store.unfinished(), [classic_game("b2")]);
}
