//! What a player's puzzles on one board are chosen by.

use derive_more::{Display, FromStr};
use tictactoe::{Game, Rules};

use super::GameRecord;

/// More than the latest games, which alone are searched, are likely to hold.
const MOST_REVISITED: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    pub rules: Rules,
    pub progress: PuzzleProgress,
    /// The player's latest games on this board, the newest first.
    pub games: Vec<GameRecord>,
}

/// How much of what a player has done goes into a [`Practice`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recall {
    Everything,
    /// They begin as a [typical](Practice::typical) player does.
    ThisRun,
}

impl Practice {
    pub const GAMES: usize = 20;

    /// The practice of someone unknown, whose puzzle is a win in three.
    pub fn typical(rules: Rules) -> Self {
        Self {
            rules,
            progress: PuzzleProgress { solved: 2, revisited: Vec::new() },
            games: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct PuzzleProgress {
    /// Puzzles that the engine made.
    pub solved: u32,
    /// The positions of missed wins that have since been found.
    pub revisited: Vec<Fingerprint>,
}

impl PuzzleProgress {
    /// `missed` is the position, if the puzzle came from the player's own game.
    pub fn count(&mut self, missed: Option<Fingerprint>) {
        self.solved = self.solved.saturating_add(missed.is_none().into());
        self.revisited.extend(missed);
        self.revisited.drain(..self.revisited.len().saturating_sub(MOST_REVISITED));
    }
}

/// Stands for a list of moves. It is stored, so it is FNV-1a and not the standard library's hash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, FromStr)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(game: &Game) -> Self {
        let bytes = game.moves().iter().flat_map(|square| [square.column(), square.row()]);
        Self(
            bytes
                .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)),
        )
    }
}
