//! The library, tested through its public API alone. This file has what the tests share.
//!
//! No test depends on the speed of the machine. Each search has a node limit or no limit, or
//! else is checked for what holds wherever it is stopped.

mod analysis;
mod claims;
mod counts;
mod cpu;
mod five_rules;
mod notation;
mod random_start;
mod referee;
mod rules;
mod set_up;
mod swap2;
mod threads;
mod unsolved;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use tictactoe::{Budget, Game, Mark, Rules, Square};

/// The side of the largest board.
const MAX_SIDE: u8 = 20;

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

fn rules(board: &str) -> Rules {
    board.parse().unwrap()
}

/// Returns the game on a named board after some moves, which are separated by spaces.
fn game(board: &str, moves: &str) -> Game {
    let moves: Vec<Square> = moves.split_whitespace().map(square).collect();
    after_line(&Game::new(rules(board)), &moves)
}

fn after(game: &Game, square: Square) -> Game {
    game.after(square).unwrap()
}

fn after_line(game: &Game, line: &[Square]) -> Game {
    let mut game = game.clone();
    for &square in line {
        game.play(square).unwrap();
    }
    game
}

/// Returns a budget that never stops a search.
fn unlimited() -> Budget {
    Budget::new(Duration::MAX)
}

/// Returns a budget that stops a search at the same point on every machine.
fn nodes(count: u64) -> Budget {
    unlimited().with_nodes(count)
}

/// Returns a budget of some time on three threads. A limit of nodes would allow only one.
fn on_threads(time: Duration) -> Budget {
    Budget::new(time).with_threads(NonZeroUsize::new(3).unwrap())
}

/// Returns what stands on each square, in reading order.
fn marks(game: &Game) -> Vec<Option<Mark>> {
    game.rules().squares().map(|square| game.mark_at(square)).collect()
}

/// Returns one game for each position that can be reached.
fn every_position(rules: Rules) -> Vec<Game> {
    let mut seen = BTreeMap::new();
    let mut waiting = vec![Game::new(rules)];
    while let Some(game) = waiting.pop() {
        if seen.insert(marks(&game), game.clone()).is_none() {
            waiting.extend(game.legal_moves().map(|square| after(&game, square)));
        }
    }
    seen.into_values().collect()
}

/// Counts the empty squares that are not on a closed small board.
fn playable_squares(game: &Game) -> usize {
    let empty = game.rules().squares().filter(|&square| game.mark_at(square).is_none());
    empty.filter(|&square| game.small_board_outcome(square).is_none()).count()
}

/// Plays the picked moves, among those that do not end the game, until only `playable` squares are
/// left. The game stops sooner if the picks run out, or if every move would end it.
fn unfinished_game(board: &str, playable: usize, picks: &[Index]) -> Game {
    let mut game = Game::new(rules(board));
    for pick in picks {
        let successors = game.legal_moves().map(|square| after(&game, square));
        let unfinished: Vec<Game> = successors.filter(|next| next.outcome().is_none()).collect();
        if unfinished.is_empty() || playable_squares(&game) <= playable {
            break;
        }
        game = pick.get(&unfinished).clone();
    }
    game
}

/// Returns the settings for a property test that tries the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
