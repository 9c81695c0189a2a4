//! Which lines a low rung notices on one move.
//!
//! People overlook a diagonal more often than a row or a column, and a line that is far from the
//! last move more often than one beside it. A rung does the same.

use crate::Mark;
use crate::engine::search::splitmix64;

/// A line of squares, as one player could complete it.
pub(super) struct CandidateLine {
    /// A number that tells this line from the board's others.
    pub id: u64,
    pub owner: Mark,
    pub is_diagonal: bool,
    /// Whether the line is away from where the player is looking.
    pub is_far: bool,
}

/// What a rung notices. The answer for one line is the same for as long as this value lasts.
pub(super) struct Attention {
    /// The chance of noticing a straight line that is near, in percent.
    percent: u64,
    seed: u64,
}

impl Attention {
    pub fn new(percent: u8, seed: u64) -> Self {
        Self { percent: percent.into(), seed }
    }

    /// Whether the rung notices a line. Each thing that makes the line harder to see multiplies the
    /// chance by the attention once more: at 80%, a far diagonal is noticed about half the time.
    pub fn notices(&self, line: &CandidateLine) -> bool {
        let difficulty = 1 + u32::from(line.is_diagonal) + u32::from(line.is_far);
        let line_and_owner = 2 * line.id + u64::from(line.owner == Mark::O);
        let roll = splitmix64(self.seed ^ splitmix64(line_and_owner));
        roll % 100_u64.pow(difficulty) < self.percent.pow(difficulty)
    }
}
