//! The CPU's moves on every board. The library's own tests also go through every game that a level
//! can play on the classic board.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Level, Mark, Outcome, Rules, Square, analyze, cpu_move};

use crate::{after, every_position, game, nodes, square, unlimited};

/// X has four in a row from D8 to G8, and H8 is the only square that makes five. O is to move.
const FOUR_TO_BLOCK: &str = "d8 c8 e8 a1 f8 o1 g8";

fn hard(game: &Game) -> Square {
    cpu_move(game, Level::Hard, 1, &nodes(200_000)).unwrap()
}

/// Counts the seeds, from 0 up to `seeds`, with which `level` plays `wanted`.
fn times_played(game: &Game, level: Level, wanted: Square, seeds: u64) -> usize {
    (0..seeds).filter(|&seed| cpu_move(game, level, seed, &unlimited()) == Some(wanted)).count()
}

#[test]
fn random_is_uniform_over_the_free_squares() {
    let game = game("classic", "b2");
    for free in game.legal_moves() {
        let count = times_played(&game, Level::Random, free, 8_000);
        assert!((880..1120).contains(&count), "{free} was picked {count} times");
    }
}

#[test]
fn easy_takes_every_win_and_misses_some_threats_that_medium_never_does() {
    let threatened = game("gomoku", FOUR_TO_BLOCK);
    let easy_blocks = times_played(&threatened, Level::Easy, square("h8"), 60);
    assert!((20..55).contains(&easy_blocks), "Easy blocked {easy_blocks} times");
    assert_eq!(times_played(&threatened, Level::Medium, square("h8"), 60), 60);

    let unblocked = after(&threatened, square("o15"));
    assert_eq!(times_played(&unblocked, Level::Easy, square("h8"), 60), 60);
}

/// How far each search gets varies from run to run, but every move has to be legal whatever it is.
#[test]
fn every_level_finishes_a_game_on_every_board_even_without_time() {
    let no_time = Budget::new(Duration::ZERO);
    for board in ["classic", "misere", "4x4", "ultimate", "gomoku", "3x20k20", "20x20k3", "20x20k5"]
    {
        for &level in Level::ALL {
            let mut game = game(board, "");
            while let Some(square) = cpu_move(&game, level, 3, &no_time) {
                game.play(square).unwrap();
            }
            assert!(game.outcome().is_some(), "{level} on {board}");
        }
    }
}

#[test]
fn a_cancelled_search_still_returns_a_legal_move() {
    let budget = unlimited();
    budget.clone().cancel();
    for board in ["ultimate", "gomoku"] {
        let mut game = game(board, "e5");
        let reply = cpu_move(&game, Level::Hard, 0, &budget).unwrap();
        assert_eq!(game.play(reply), Ok(()));
    }
}

#[test]
fn hard_plays_a_best_move_in_every_position_of_the_3x3_boards() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        for game in every_position(rules).iter().filter(|game| game.outcome().is_none()) {
            assert!(analyze(game, &unlimited()).best().contains(&hard(game)), "{game:?}");
        }
    }
}

fn assert_hard_plays_only_best_moves(board: &str, hards_mark: Mark, seed: u64) {
    let mut game = game(board, "");
    while let Some(mover) = game.to_move() {
        let level = if mover == hards_mark { Level::Hard } else { Level::Medium };
        let square = cpu_move(&game, level, seed, &unlimited()).unwrap();
        if level == Level::Hard {
            assert!(analyze(&game, &unlimited()).best().contains(&square), "{game:?}");
        }
        game.play(square).unwrap();
    }
}

#[test]
fn hard_plays_only_best_moves_on_the_solved_boards() {
    for board in ["4x4", "4x3k3"] {
        for seed in 0..3 {
            assert_hard_plays_only_best_moves(board, Mark::X, seed);
            assert_hard_plays_only_best_moves(board, Mark::O, seed);
        }
    }
}

#[test]
fn hard_takes_wins_and_blocks_fours_and_open_threes_in_gomoku() {
    for (moves, good_replies) in [
        ("d8 c8 e8 a2 f8 a3 g8 a4 o15 a5", "h8"),
        (FOUR_TO_BLOCK, "h8"),
        ("d4 c3 e5 a9 g7 o1 h8", "f6"),
        ("g8 a1 h8 o1 i8", "f8 j8"),
        ("f8 a1 g8 o1 i8", "e8 h8 j8"),
    ] {
        let played = hard(&game("gomoku", moves));
        assert!(
            good_replies.split(' ').any(|good| square(good) == played),
            "{played} after {moves}"
        );
    }
}

fn mover_can_win_at_once(game: &Game) -> bool {
    let win = game.to_move().map(Outcome::Win);
    game.legal_moves().any(|square| after(game, square).outcome() == win)
}

/// X has an open three, so any move of O's but a four gives the attack away.
#[test]
fn hard_wins_gomoku_by_continuous_fours() {
    let opening = "h8 k8 i7 l7 g9 j6 g7 m6 j9 k6 l6 m8 j5 l8 j8 a1 c14 o1 d14 o15 e14";
    let mut game = game("gomoku", opening);
    let start = game.moves().len();

    game.play(hard(&game)).unwrap();
    while game.outcome().is_none() {
        let loses_at_once = |reply: &Square| mover_can_win_at_once(&after(&game, *reply));
        let (losing, blocks): (Vec<Square>, Vec<Square>) =
            game.legal_moves().partition(loses_at_once);
        assert!(!losing.is_empty(), "not a four: {:?}", game.moves());
        game.play(*blocks.first().unwrap_or(&losing[0])).unwrap();
        game.play(hard(&game)).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::O)));
    assert!(game.moves().len() - start >= 7, "the position is too easy: {:?}", game.moves());
}

#[test]
fn hards_games_of_ultimate_differ_from_seed_to_seed() {
    let mut openings = HashSet::new();
    for seed in 0..8 {
        let mut game = game("ultimate", "");
        for _ in 0..16 {
            game.play(cpu_move(&game, Level::Hard, seed, &nodes(6_000)).unwrap()).unwrap();
        }
        openings.insert(game.moves().to_vec());
    }
    assert!(openings.len() >= 7, "{openings:?}");
}

/// Each of these searches ends by itself, with a table that the searches before it have filled.
#[test]
fn a_seed_gives_the_same_move_whatever_the_engine_has_searched() {
    let mut engine = Engine::default();
    for seed in 0..3 {
        let mut game = game("5x4k4", "");
        while game.outcome().is_none() {
            // Hard would take too long over the first moves.
            let level = if game.moves().len() < 7 { Level::Medium } else { Level::Hard };
            engine.analyze(&game, 2, &nodes(5_000), |_| {});
            let square = engine.cpu_move(&game, level, seed, &unlimited());
            assert_eq!(square, cpu_move(&game, level, seed, &unlimited()));
            game.play(square.unwrap()).unwrap();
        }
    }
}
