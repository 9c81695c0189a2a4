//! An unfinished game as it is kept for Continue. Several instances of the program may have it
//! open.

use std::hash::{BuildHasher, RandomState};
use std::num::ParseIntError;
use std::str::FromStr;

use derive_more::Display;
use tictactoe::Rules;

use crate::play::GameRecord;

/// Identifies a game, whatever moves are played in it or taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[display("{_0:016x}")]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(random_number())
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// Returns a number that `--seed` does not affect. The standard library seeds each new hasher at
/// random, and unlike the system's generator that cannot fail.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub record: GameRecord,
}

impl SavedGame {
    /// Whether this is a ladder game on this board that has to be finished or resigned.
    pub fn has_a_rung_at_stake_on(&self, rules: Rules) -> bool {
        self.record.game.rules() == rules && self.record.has_a_rung_at_stake()
    }

    /// Returns a game that has not been saved before.
    #[cfg(test)]
    pub fn new(record: GameRecord) -> Self {
        Self { id: GameId::random(), record }
    }
}

/// What another running instance has done to a saved game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Elsewhere {
    /// The other instance has continued the game, and it now stands like this.
    Continued(Box<GameRecord>),
    /// The game is in the record.
    Ended,
    /// The game has been restarted or replaced, and has counted for nothing.
    Discarded,
}
