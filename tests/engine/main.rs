//! The library, through its public API alone.

mod analysis;
mod claims;
mod counts;
mod cpu;
mod notation;
mod outlook;
mod rules;

use proptest::test_runner::{Config, RngSeed};
use tictactoe::{Game, Rules, Square};

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

fn game(rules: Rules, moves: &str) -> Game {
    moves.split_whitespace().fold(Game::new(rules), |game, text| after(&game, square(text)))
}

fn after(game: &Game, square: Square) -> Game {
    game.after(square).unwrap()
}

/// The marks on the board, as text that tells positions apart.
fn picture(game: &Game) -> String {
    let cell = |square| game.mark_at(square).map_or(".".into(), |mark| mark.to_string());
    game.rules().squares().map(cell).collect()
}

/// One game for each position that can be reached.
fn positions(rules: Rules) -> Vec<Game> {
    let mut seen = std::collections::BTreeMap::new();
    let mut waiting = vec![Game::new(rules)];
    while let Some(game) = waiting.pop() {
        seen.entry(picture(&game)).or_insert_with(|| {
            waiting.extend(game.legal_moves().map(|square| after(&game, square)));
            game
        });
    }
    seen.into_values().collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
