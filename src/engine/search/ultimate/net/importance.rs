//! How much each small board matters to each player on the large board. The same marks are worth
//! far more on a board that would win the game than on one that no line runs through.

use crate::Mark;
use crate::engine::bits::set_bits;
use crate::engine::game::ultimate::{BOARDS, LINES, Ultimate};

/// The levels of importance. A board is at level 0 if the player can make no line through it.
/// Otherwise its level is one more than the boards that they have won in the best such line.
pub(super) const LEVELS: usize = 4;

/// The level of each open board, by mark and then by board. Only closing a board changes any.
#[derive(Clone, Copy)]
pub(crate) struct Importance([[u8; BOARDS]; 2]);

impl Importance {
    pub fn of(boards: &Ultimate) -> Self {
        let mut levels = [[0; BOARDS]; 2];
        for (levels, won) in levels.iter_mut().zip(boards.won) {
            let out_of_reach = boards.closed & !won;
            for line in LINES.into_iter().filter(|line| line & out_of_reach == 0) {
                let level = 1 + (line & won).count_ones() as u8;
                for board in set_bits(line & !won) {
                    levels[board] = level.max(levels[board]);
                }
            }
        }
        Self(levels)
    }

    pub(super) fn level(&self, mark: Mark, board: usize) -> usize {
        usize::from(self.0[mark as usize][board])
    }

    /// Returns both players' levels as one number, which is below the square of [`LEVELS`].
    pub(super) fn for_both(&self, mover: Mark, board: usize) -> usize {
        self.level(mover, board) * LEVELS + self.level(mover.opponent(), board)
    }
}
