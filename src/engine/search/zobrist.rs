//! Zobrist hashing. A position's *key* is the XOR of one pseudorandom number for each mark on the
//! board, so playing or undoing a move updates the key in one step.

use super::MoveIndex;
use crate::{Game, Mark};

/// What a position's key holds if the number of marks does not tell whose turn it is.
const OTHER_MOVER_KEY: u64 = splitmix64(u64::MAX - 1);

/// The key of an empty board. Zero will not do, because that is the key of an unused table entry.
pub(super) const EMPTY_KEY: u64 = splitmix64(u64::MAX);

/// Returns the key of a game's position before any mark is added to it.
///
/// X is to move when the number of marks is even, unless the game was set up the other way round.
/// One table may meet the same marks with either side to move, so those games get other keys.
pub(super) fn initial_key(game: &Game) -> u64 {
    let is_even = game.mark_count().is_multiple_of(2);
    if is_even == (game.mover() == Mark::X) { EMPTY_KEY } else { EMPTY_KEY ^ OTHER_MOVER_KEY }
}

/// Returns what a mark on a square contributes to a position's key.
pub(super) const fn key_of(mark: Mark, mv: MoveIndex) -> u64 {
    splitmix64(2 * mv as u64 + mark as u64)
}

/// Hashes a number with the SplitMix64 mixing function, so that nearby inputs give unrelated
/// outputs.
pub(crate) const fn splitmix64(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
