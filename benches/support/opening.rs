//! Random openings.

use rand::Rng;
use rand::seq::IteratorRandom;
use tictactoe::{Game, Rules, Square};

/// So many marks, at most four squares from the centre.
pub fn random_opening(rules: Rules, marks: u64, rng: &mut impl Rng) -> Game {
    let (mut game, centre) = (Game::new(rules), rules.centre());
    let is_near = |at: &Square| {
        at.column().abs_diff(centre.column()).max(at.row().abs_diff(centre.row())) <= 4
    };
    for _ in 0..marks {
        let square = game.legal_moves().filter(is_near).choose(rng).expect("a free square");
        game.play(square).expect("a legal move");
    }
    game
}
