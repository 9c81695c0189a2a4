//! Each search position must agree with [`Game`], which `tests/engine/` checks against a naive
//! referee.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::eval::win_at;
use super::gomoku::GomokuPosition;
use super::gomoku::net::GomokuNet;
use super::ultimate::UltimatePosition;
use super::ultimate::net::UltimateNet;
use super::ultimate::net::evaluator::NetEvaluator;
use super::{DRAW, GridPosition, Position, VariantPosition};
use crate::{FiveRule, Game, Outcome, Rules, Square};

/// Plays random moves on a game and its position until the game ends, and then takes them all back.
/// On the way, one step in four is an undo. `check` is called after every step.
pub(super) fn play_and_undo_at_random<P: Position>(
    mut game: Game,
    mut position: P,
    seed: u64,
    check: impl Fn(&mut P, &Game),
) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut played = Vec::new();
    let mut has_ended = false;
    let mut earlier_games = Vec::new();
    check(&mut position, &game);

    while !(has_ended && played.is_empty()) {
        if (has_ended || rng.random_ratio(1, 4))
            && let Some(mv) = played.pop()
        {
            position.undo(mv);
            game = earlier_games.pop().unwrap();
        } else {
            let mv = *position.legal_moves().choose(&mut rng).unwrap();
            position.play(mv);
            played.push(mv);
            earlier_games.push(game.clone());
            game.play(position.square(mv)).unwrap();
            has_ended = game.outcome().is_some();
        }
        check(&mut position, &game);
    }
}

fn assert_agrees_with_the_game(position: &impl Position, game: &Game) {
    let mover = game.mover();
    let terminal_eval = game.outcome().map(|outcome| match outcome {
        Outcome::Draw => DRAW,
        Outcome::Win(winner) if winner == mover => win_at(position.marks()),
        Outcome::Win(_) => -win_at(position.marks()),
    });
    assert_eq!(position.to_move(), mover);
    assert_eq!(position.terminal_eval(), terminal_eval, "{game:?}");
    if game.outcome().is_some() {
        return;
    }

    let legal: Vec<Square> = game.legal_moves().collect();
    let mut listed = position.squares(&position.legal_moves());
    listed.sort();
    assert_eq!(listed, legal);

    let wins =
        |&square: &Square| game.after(square).unwrap().outcome() == Some(Outcome::Win(mover));
    assert_eq!(position.wins_at_once(), legal.iter().any(wins), "{game:?}");
}

/// Checks every step of a random game against the game, and against a position that is built anew
/// and so has never undone a move.
fn check_a_random_game<P: Position>(rules: Rules, seed: u64, position_of: impl Fn(&Game) -> P) {
    let game = Game::new(rules);
    let position = position_of(&game);
    play_and_undo_at_random(game, position, seed, |position, game| {
        assert_agrees_with_the_game(position, game);
        let mut fresh = position_of(game);
        assert_eq!(position.key(), fresh.key());
        assert_eq!(position.static_eval(), fresh.static_eval());
        assert_eq!(position.must_block(), fresh.must_block());
    });
}

/// Returns a board of random size for lines of this length.
fn random_board(line_length: u8, seed: u64) -> Rules {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let width = rng.random_range(3..=Rules::MAX_SIDE);
        let height = rng.random_range(3..=Rules::MAX_SIDE);
        if let Ok(rules) = Rules::in_a_row(width, height, line_length) {
            return rules;
        }
    }
}

#[test]
fn the_grid_position_agrees_with_the_game() {
    for seed in 0..48 {
        let line_length = 3 + (seed % 6) as u8;
        check_a_random_game(random_board(line_length, seed), seed, GridPosition::new);
        check_a_random_game(Rules::MISERE, seed, GridPosition::new);
    }
    check_a_random_game("20x20k20".parse().unwrap(), 0, GridPosition::new);
}

#[test]
fn the_gomoku_position_agrees_with_the_game() {
    let position_of = |game: &Game| GomokuPosition::new(game, GomokuNet::learned());
    for seed in 0..48 {
        check_a_random_game(random_board(5, seed), seed, position_of);
    }
    check_a_random_game("20x20k5".parse().unwrap(), 0, position_of);
}

/// Checks the blocks against every legal move, in a position where the mover cannot win at once.
fn assert_blocks_are_right(position: &impl Position, game: &Game) {
    let Some(mover) = game.to_move().filter(|_| !position.wins_at_once()) else {
        return;
    };
    let has_a_five = |game: &Game| {
        game.rules().squares().any(|square| game.completes_a_line(mover.opponent(), square))
    };
    let listed: Vec<_> =
        [position.must_block(), position.other_block()].into_iter().flatten().collect();
    let mut listed = position.squares(&listed);
    assert_eq!(!listed.is_empty(), has_a_five(game), "{game:?}");
    if listed.is_empty() {
        return;
    }
    let blocks: Vec<_> =
        game.legal_moves().filter(|&square| !has_a_five(&game.after(square).unwrap())).collect();
    listed.sort();
    if blocks.is_empty() {
        assert!(game.after(listed[0]).is_ok(), "{game:?}");
    } else {
        assert_eq!(listed, blocks, "{game:?}");
    }
}

#[test]
fn under_each_rule_both_positions_agree_with_the_game() {
    fn check<P: Position>(rules: Rules, seed: u64, position_of: impl Fn(&Game) -> P) {
        let game = Game::new(rules);
        play_and_undo_at_random(game.clone(), position_of(&game), seed, |position, game| {
            assert_agrees_with_the_game(position, game);
            assert_blocks_are_right(position, game);
        });
    }

    for &rule in &FiveRule::ALL[1..] {
        for seed in 0..40 {
            let side = if seed == 0 { Rules::MAX_SIDE } else { 6 + (seed % 5) as u8 };
            let rules = Rules::five_in_a_row(side, rule).unwrap();
            check(rules, seed, VariantPosition::new);
            check(rules, seed, |game| GomokuPosition::new(game, GomokuNet::learned()));
        }
    }
}

#[test]
fn the_ultimate_position_agrees_with_the_game() {
    let position_of = |game: &Game| {
        UltimatePosition::new(game, NetEvaluator::new(UltimateNet::learned(game.rules().goal())))
    };
    for seed in 0..96 {
        check_a_random_game(Rules::ULTIMATE, seed, position_of);
        check_a_random_game(Rules::ULTIMATE_MOST, seed, position_of);
    }
}
