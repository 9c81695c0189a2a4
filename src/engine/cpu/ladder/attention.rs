//! Which lines a low rung notices on one move.
//!
//! People overlook a diagonal more often than a row or a column, and a line that is far from the
//! last move more often than one beside it. A rung does the same.

use crate::Mark;
use crate::engine::search::splitmix64;

/// A line of squares, as one player could complete it.
pub(super) struct CandidateLine {
    /// An identifier that is unique among the board's lines.
    pub id: u64,
    pub owner: Mark,
    pub is_diagonal: bool,
    /// Whether the line is away from where the player is looking.
    pub is_far: bool,
}

/// Decides at random which lines a rung notices. The decision is a hash of the seed and the line,
/// so asking about the same line again gives the same answer.
pub(super) struct Attention {
    /// The probability, in percent, of noticing a nearby row or column.
    percent: u64,
    seed: u64,
}

impl Attention {
    pub fn new(percent: u8, seed: u64) -> Self {
        Self { percent: percent.into(), seed }
    }

    /// Returns whether the rung notices a line. The probability is multiplied by the attention
    /// again if the line is diagonal, and again if it is far: at 80%, a far diagonal is noticed
    /// about half the time.
    pub fn notices(&self, line: &CandidateLine) -> bool {
        let difficulty = 1 + u32::from(line.is_diagonal) + u32::from(line.is_far);
        let line_and_owner = 2 * line.id + u64::from(line.owner == Mark::O);
        let roll = splitmix64(self.seed ^ splitmix64(line_and_owner));
        roll % 100_u64.pow(difficulty) < self.percent.pow(difficulty)
    }
}
