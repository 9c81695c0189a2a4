//! The CPU beyond the classic board, whose levels are exhausted in the library's own tests.

use std::time::Duration;

use tictactoe::{Budget, Game, Level, Mark, Outcome, Rules, Square, analyze, cpu_move};

use crate::{after, game, positions, square};

fn hard(game: &Game) -> Square {
    cpu_move(game, Level::Hard, 1, &Budget::default()).unwrap()
}

#[test]
fn random_is_uniform_over_the_free_squares() {
    let game = game(Rules::CLASSIC, "b2");
    let picks: Vec<_> = (0..8000)
        .filter_map(|seed| cpu_move(&game, Level::Random, seed, &Budget::default()))
        .collect();
    for free in game.legal_moves() {
        let count = picks.iter().filter(|&&pick| pick == free).count();
        assert!((880..1120).contains(&count), "{free} was picked {count} times");
    }
}

#[test]
fn every_level_finishes_a_game_on_every_board_even_without_time() {
    for board in ["classic", "misere", "4x4", "ultimate", "gomoku", "3x19k19", "19x19k3"] {
        for &level in Level::ALL {
            let mut game = Game::new(board.parse().unwrap());
            while let Some(square) = cpu_move(&game, level, 3, &Budget::new(Duration::ZERO)) {
                game.play(square).unwrap();
            }
            assert!(game.outcome().is_some(), "{level} on {board}");
        }
    }
}

#[test]
fn a_cancelled_search_still_returns_a_legal_move() {
    let budget = Budget::new(Duration::MAX);
    budget.clone().cancel();
    for rules in [Rules::ULTIMATE, Rules::GOMOKU] {
        let mut game = game(rules, "e5");
        let reply = cpu_move(&game, Level::Hard, 0, &budget).unwrap();
        assert_eq!(game.play(reply), Ok(()));
    }
}

#[test]
fn hard_plays_a_best_move_in_every_position_of_the_3x3_boards() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        for game in positions(rules).iter().filter(|game| game.outcome().is_none()) {
            assert!(analyze(game, &Budget::default()).best().contains(&hard(game)), "{game:?}");
        }
    }
}

#[test]
fn hard_plays_only_best_moves_on_the_solved_boards() {
    let ample = Budget::new(Duration::from_secs(600));
    for (board, seed) in ["4x4", "4x3k3"].into_iter().flat_map(|b| (0..6).map(move |s| (b, s))) {
        let mut game = Game::new(board.parse().unwrap());
        while game.outcome().is_none() {
            let is_hards_turn = game.moves().len() as u64 % 2 == seed % 2;
            let level = if is_hards_turn { Level::Hard } else { Level::Medium };
            let square = cpu_move(&game, level, seed, &ample).unwrap();
            assert!(!is_hards_turn || analyze(&game, &ample).best().contains(&square), "{game:?}");
            game.play(square).unwrap();
        }
    }
}

#[test]
fn hard_takes_wins_and_blocks_fours_and_open_threes_in_gomoku() {
    for (moves, answers) in [
        ("d8 c8 e8 a2 f8 a3 g8 a4 o15 a5", &["h8"][..]),
        ("d8 c8 e8 a1 f8 o1 g8", &["h8"]),
        ("d4 c3 e5 a9 g7 o1 h8", &["f6"]),
        ("g8 a1 h8 o1 i8", &["f8", "j8"]),
        ("f8 a1 g8 o1 i8", &["e8", "h8", "j8"]),
    ] {
        let played = hard(&game(Rules::GOMOKU, moves));
        assert!(answers.iter().any(|text| square(text) == played), "{played} after {moves}");
    }
}

/// X has an open three, so any move but a four gives the attack away.
#[test]
fn hard_wins_gomoku_by_an_unbroken_run_of_fours() {
    let mut game =
        game(Rules::GOMOKU, "h8 k8 i7 l7 g9 j6 g7 m6 j9 k6 l6 m8 j5 l8 j8 a1 c14 o1 d14 o15 e14");
    let start = game.moves().len();
    let wins = |game: &Game, at| after(game, at).outcome() == Some(Outcome::Win(Mark::O));
    loop {
        game.play(hard(&game)).unwrap();
        let lets_o_win = |reply| {
            let next = after(&game, reply);
            next.legal_moves().any(|at| wins(&next, at))
        };
        if game.outcome().is_some() {
            break;
        }
        assert!(game.legal_moves().any(lets_o_win), "not a four: {:?}", game.moves());
        let block = game.legal_moves().min_by_key(|&reply| lets_o_win(reply)).unwrap();
        game.play(block).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::O)));
    assert!(game.moves().len() - start >= 7, "the position is too easy: {:?}", game.moves());
}
