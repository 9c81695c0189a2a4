//! Openings for a match: a few random moves that leave neither side much better off. They keep two
//! deterministic players from playing one game over and over.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::{Budget, Engine, Game, Rules, Square};

/// An opening is level if its winning chance is within this margin of 50%.
const MARGIN: f64 = 0.1;
/// The node limits of the searches that must all find an opening level. On gomoku only about one
/// opening in fifty is, so the first search is tiny, and spares most openings the others.
const NODE_LIMITS: [u64; 3] = [500, 3_000, 15_000];
/// Some boards have no level opening. After this many tries, the nearest is taken.
const MAX_TRIES: usize = 200;
/// An opening's marks are at most this many columns and rows from the centre.
const MAX_DISTANCE_FROM_CENTRE: u8 = 4;

/// Returns an opening that our own search rates level. The same seed gives the same one.
pub fn level_opening(rules: Rules, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut nearest = (f64::INFINITY, Game::new(rules));
    for _ in 0..MAX_TRIES {
        let game = random_opening(rules, &mut rng);
        let lead = imbalance(&game);
        if lead < nearest.0 {
            nearest = (lead, game);
        }
        if lead <= MARGIN {
            break;
        }
    }
    nearest.1
}

/// Returns how far the winning chance is from 50%, as a fraction.
fn imbalance(game: &Game) -> f64 {
    let mut lead = 0.0;
    for nodes in NODE_LIMITS {
        let budget = Budget::new(Duration::MAX).with_nodes(nodes);
        let chance = Engine::default().analyze(game, 1, &budget, |_| {}).chance();
        lead = chance.map_or(f64::INFINITY, |chance| (chance - 0.5).abs());
        if lead > MARGIN {
            break;
        }
    }
    lead
}

fn random_opening(rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Game {
    let centre = rules.centre();
    let is_near_centre = |square: &Square| {
        square.column().abs_diff(centre.column()) <= MAX_DISTANCE_FROM_CENTRE
            && square.row().abs_diff(centre.row()) <= MAX_DISTANCE_FROM_CENTRE
    };
    let mut game = Game::new(rules);
    for _ in 0..rng.random_range(lengths_on(rules)) {
        if let Some(square) = game.legal_moves().filter(is_near_centre).choose(rng) {
            game.play(square).expect("the move is legal");
        }
    }
    game
}

/// Five in a row is a win for X from an empty board, and takes more stones to level than the
/// others.
fn lengths_on(rules: Rules) -> RangeInclusive<usize> {
    if rules.line_length() >= Rules::GOMOKU.line_length() {
        4..=6
    } else if rules.small_board_side().is_some() {
        2..=3
    } else {
        1..=2
    }
}
