//! Random openings, so that the games of a benchmark differ from each other.

use rand::Rng;
use rand::seq::IteratorRandom;
use tictactoe::{Game, Rules, Square};

/// An opening's marks are at most this many columns and rows from the centre.
const MAX_DISTANCE: u8 = 4;

/// Returns a game of the given number of random moves near the centre.
pub fn random_opening(rules: Rules, moves: u64, rng: &mut impl Rng) -> Game {
    let centre = rules.centre();
    let is_near_centre = |square: &Square| {
        square.column().abs_diff(centre.column()) <= MAX_DISTANCE
            && square.row().abs_diff(centre.row()) <= MAX_DISTANCE
    };
    let mut game = Game::new(rules);
    for _ in 0..moves {
        let square = game.legal_moves().filter(is_near_centre).choose(rng).expect("a free square");
        game.play(square).expect("a legal move");
    }
    game
}
