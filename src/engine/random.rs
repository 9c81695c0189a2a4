//! The engine's random number generator, which is seeded from the caller's seed and the moves
//! played so far.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::search::splitmix64;
use crate::Game;

/// Returns the generator for one move. Hashing the moves into the seed makes each move's choice
/// independent of the last, though the seed stays the same.
pub(super) fn rng_for_move(game: &Game, seed: u64) -> Xoshiro256PlusPlus {
    let mut mixed = seed;
    for square in game.moves() {
        let square_number = u16::from_be_bytes([square.column(), square.row()]);
        mixed = splitmix64(mixed) ^ u64::from(square_number);
    }
    Xoshiro256PlusPlus::seed_from_u64(mixed)
}
