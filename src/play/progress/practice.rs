//! What is known of a player when a puzzle is chosen for them: their recent games, in which they
//! may have missed a win, and the puzzles that they have solved.

use derive_more::{Display, FromStr};
use tictactoe::{Game, Rules};

use crate::play::GameRecord;

/// How many missed wins are remembered as found. The latest games are unlikely to hold as many.
const MOST_REVISITED: usize = 200;

/// A player's history on one board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    pub rules: Rules,
    pub progress: PuzzleProgress,
    /// The player's latest games on this board, the newest first.
    pub games: Vec<GameRecord>,
}

/// How much of a player's history goes into their [`Practice`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PracticeScope {
    Everything,
    /// The player starts as a [typical](Practice::typical) one, and only this run's puzzles count.
    ThisRun,
}

impl Practice {
    /// How many of the latest games are searched for missed wins.
    pub const GAMES: usize = 20;

    /// Returns the practice of someone unknown. Two solved puzzles make the next a win in three.
    pub fn typical(rules: Rules) -> Self {
        let progress = PuzzleProgress { solved: 2, revisited: Vec::new() };
        Self { rules, progress, games: Vec::new() }
    }
}

/// The puzzles that a player has solved on one board.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct PuzzleProgress {
    /// How many of the puzzles that the engine made have been solved.
    pub solved: u32,
    /// The positions in which the player once missed a win, and has since found it.
    pub revisited: Vec<Fingerprint>,
}

impl PuzzleProgress {
    /// Counts a solved puzzle. `missed` is its position, if it came from the player's own game.
    pub fn count(&mut self, missed: Option<Fingerprint>) {
        let Some(position) = missed else {
            self.solved = self.solved.saturating_add(1);
            return;
        };
        self.revisited.push(position);
        let excess = self.revisited.len().saturating_sub(MOST_REVISITED);
        self.revisited.drain(..excess);
    }
}

/// A hash of a game's moves. Fingerprints are stored, so the hash is FNV-1a and not the standard
/// library's, which may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, FromStr)]
pub struct Fingerprint(u32);

impl Fingerprint {
    const FNV_OFFSET_BASIS: u32 = 0x811c_9dc5;
    const FNV_PRIME: u32 = 0x0100_0193;

    pub fn of(game: &Game) -> Self {
        let mut hash = Self::FNV_OFFSET_BASIS;
        for square in game.moves() {
            for byte in [square.column(), square.row()] {
                hash = (hash ^ u32::from(byte)).wrapping_mul(Self::FNV_PRIME);
            }
        }
        Self(hash)
    }
}
