//! `analyze` against a naive minimax.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use tictactoe::{Analysis, Budget, Game, Mark, Outcome, Rules, Value, analyze};

use crate::{after, game, positions, seeded, square};

/// Ample, so that a busy machine cannot change an answer.
fn solve(game: &Game) -> Analysis {
    analyze(game, &Budget::new(Duration::from_secs(600)))
}

fn parts(value: Value) -> (Outcome, u16) {
    (value.outcome(), value.plies())
}

/// Higher is better for `mover`.
fn merit((outcome, plies): (Outcome, u16), mover: Mark) -> i32 {
    match outcome {
        Outcome::Draw => 0,
        Outcome::Win(winner) if winner == mover => 1000 - i32::from(plies),
        Outcome::Win(_) => i32::from(plies) - 1000,
    }
}

/// The outcome within `horizon` plies, where an open game counts as a draw.
fn minimax(game: &Game, horizon: u16) -> (Outcome, u16) {
    match game.to_move() {
        Some(mover) if horizon > 0 => game
            .legal_moves()
            .map(|square| minimax(&after(game, square), horizon - 1))
            .map(|(outcome, plies)| (outcome, plies + 1))
            .max_by_key(|&value| merit(value, mover))
            .unwrap(),
        _ => (game.outcome().unwrap_or(Outcome::Draw), 0),
    }
}

fn assert_matches_minimax(game: &Game) {
    let analysis = solve(game);
    assert!(analysis.is_exact());
    let mover = game.to_move().unwrap_or(Mark::X);
    // Only the length of a drawn game of Ultimate depends on which drawing moves are played.
    let comparable = |(outcome, plies)| match (game.rules(), outcome) {
        (Rules::ULTIMATE, Outcome::Draw) => (outcome, 0),
        _ => (outcome, plies),
    };
    let expected = minimax(game, 99);
    assert_eq!(analysis.value().map(parts).map(comparable), Some(comparable(expected)), "{game:?}");

    let mut best = Vec::new();
    assert_eq!(analysis.moves().count(), game.legal_moves().count());
    for square in game.legal_moves() {
        let (outcome, plies) = minimax(&after(game, square), 99);
        let value = (outcome, plies + 1);
        let found = analysis.value_of(square).map(parts).map(comparable);
        assert_eq!(found, Some(comparable(value)), "{square} in {game:?}");
        best.extend((merit(value, mover) == merit(expected, mover)).then_some(square));
    }
    assert_eq!(analysis.best(), best, "{game:?}");
}

#[test]
fn every_classic_position() {
    positions(Rules::CLASSIC).iter().for_each(assert_matches_minimax);
}

#[test]
fn every_misere_position() {
    positions(Rules::MISERE).iter().for_each(assert_matches_minimax);
}

/// 4x3k3 was computed with OpenSpiel; 4x4 is from Uiterwijk, arXiv:1703.10678.
#[test]
fn the_small_boards_have_their_known_values() {
    for (board, outcome) in [
        ("classic", Outcome::Draw),
        ("misere", Outcome::Draw),
        ("4x3k3", Outcome::Win(Mark::X)),
        ("4x4", Outcome::Draw),
    ] {
        let analysis = solve(&Game::new(board.parse().unwrap()));
        assert!(analysis.is_exact());
        assert_eq!(analysis.value().map(Value::outcome), Some(outcome), "{board}");
    }
    assert_eq!(solve(&Game::new(Rules::CLASSIC)).best().len(), 9);
    assert_eq!(solve(&Game::new(Rules::MISERE)).best(), [square("b2")]);
}

#[test]
fn no_time_means_no_claims() {
    for rules in [Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU] {
        let analysis = analyze(&Game::new(rules), &Budget::new(Duration::ZERO));
        assert!(!analysis.is_exact());
        assert_eq!(analysis.value(), None);
        assert_eq!(analysis.best().len(), 1);
        assert!(analysis.moves().eq(rules.squares().map(|square| (square, None))));
    }
}

#[test]
fn an_open_three_is_a_proven_win_though_the_rest_is_unknown() {
    let analysis = analyze(&game(Rules::GOMOKU, "g8 a1 h8 a3 i8 o1"), &Budget::default());
    assert_eq!(analysis.value().map(parts), Some((Outcome::Win(Mark::X), 3)));
    assert!(!analysis.is_exact());
    assert!([square("f8"), square("j8")].contains(&analysis.best()[0]));
}

/// A random game, stopped as soon as `is_enough` or one move short of its end.
fn random_game(rules: Rules, picks: &[Index], is_enough: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(rules);
    for pick in picks {
        let next = game.legal_moves().map(|square| after(&game, square));
        let open: Vec<_> = next.filter(|next| next.outcome().is_none()).collect();
        if open.is_empty() || is_enough(&game) {
            break;
        }
        game = pick.get(&open).clone();
    }
    game
}

fn playable(game: &Game) -> usize {
    let is_playable =
        |&at: &_| game.mark_at(at).is_none() && game.small_board_outcome(at).is_none();
    game.rules().squares().filter(is_playable).count()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn endgames_on_larger_boards(
        board in prop::sample::select(vec!["4x4", "4x3k3", "5x4k4", "5x5k5", "ultimate"]),
        picks in prop::collection::vec(any::<Index>(), 81),
    ) {
        let game = random_game(board.parse().unwrap(), &picks, |game| playable(game) <= 7);
        prop_assume!(playable(&game) <= 7);
        assert_matches_minimax(&game);
    }

    #[test]
    fn what_an_unfinished_search_claims_is_true(
        board in prop::sample::select(vec!["5x5k4", "6x4k3", "6x5k4"]),
        picks in prop::collection::vec(any::<Index>(), 4..10),
    ) {
        let game = random_game(board.parse().unwrap(), &picks, |_| false);
        for (square, value) in analyze(&game, &Budget::new(Duration::from_millis(10))).moves() {
            let Some(value) = value else { continue };
            let (outcome, plies) = minimax(&after(&game, square), 2);
            match outcome {
                Outcome::Win(_) => prop_assert_eq!(parts(value), (outcome, plies + 1)),
                Outcome::Draw => prop_assert!(value.plies() > 3),
            }
        }
    }
}
