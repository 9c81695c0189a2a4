//! `analyze` and `solve` against a naive minimax, which tries every move and knows only the rules.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::{any, prop_assume, proptest};
use proptest::sample::{Index, select};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tictactoe::{Budget, Game, Mark, Outcome, Rules, Square, Value, analyze, solve};

use crate::{
    after, every_position, game, nodes, playable_squares, rules, seeded, square, unfinished_game,
    unlimited,
};

/// A search depth that is longer than any game.
const TO_THE_END: u16 = u16::MAX;

/// How a game ends, and after how many more moves.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Verdict {
    outcome: Outcome,
    plies: u16,
}

impl Verdict {
    fn of(value: Value) -> Self {
        Self { outcome: value.outcome(), plies: value.plies() }
    }

    /// Returns a number that is higher for a verdict that `mover` prefers.
    fn merit(self, mover: Mark) -> i32 {
        match self.outcome {
            Outcome::Draw => 0,
            Outcome::Win(winner) if winner == mover => i32::MAX - i32::from(self.plies),
            Outcome::Win(_) => i32::MIN + i32::from(self.plies),
        }
    }

    /// Leaves out the length of a drawn game of Ultimate, which depends on the drawing moves
    /// played.
    fn comparable(self, rules: Rules) -> Self {
        if rules == Rules::ULTIMATE && self.outcome == Outcome::Draw {
            Self { plies: 0, ..self }
        } else {
            self
        }
    }
}

/// Returns the result of best play. A game that is still open after `horizon` plies counts as a
/// draw.
fn minimax(game: &Game, horizon: u16) -> Verdict {
    match game.to_move() {
        Some(mover) if horizon > 0 => {
            let verdicts = game.legal_moves().map(|square| minimax_of_move(game, square, horizon));
            verdicts.max_by_key(|verdict| verdict.merit(mover)).unwrap()
        }
        _ => Verdict { outcome: game.outcome().unwrap_or(Outcome::Draw), plies: 0 },
    }
}

fn minimax_of_move(game: &Game, square: Square, horizon: u16) -> Verdict {
    let rest = minimax(&after(game, square), horizon - 1);
    Verdict { plies: rest.plies + 1, ..rest }
}

pub fn assert_matches_minimax(game: &Game) {
    let rules = game.rules();
    let mover = game.to_move().unwrap_or(Mark::X);
    let analysis = analyze(game, &unlimited());
    assert!(analysis.is_exact());
    assert_eq!(analysis.moves().count(), game.legal_moves().count());

    let expected = minimax(game, TO_THE_END);
    let found = Verdict::of(analysis.value().unwrap());
    assert_eq!(found.comparable(rules), expected.comparable(rules), "{game:?}");

    let mut best_moves = Vec::new();
    for square in game.legal_moves() {
        let of_move = minimax_of_move(game, square, TO_THE_END);
        let found = Verdict::of(analysis.value_of(square).unwrap());
        assert_eq!(found.comparable(rules), of_move.comparable(rules), "{square} in {game:?}");
        if of_move.merit(mover) == expected.merit(mover) {
            best_moves.push(square);
        }
    }
    assert_eq!(analysis.best(), best_moves, "{game:?}");
}

#[test]
fn every_position_of_the_3x3_boards_matches_minimax() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        for game in every_position(rules) {
            assert_matches_minimax(&game);
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn endings_on_larger_boards_match_minimax(
        board in select(&["4x4", "4x3k3", "5x4k4", "5x5k5", "ultimate"]),
        picks in vec(any::<Index>(), 81),
    ) {
        let game = unfinished_game(board, 7, &picks);
        prop_assume!(playable_squares(&game) <= 7);
        assert_matches_minimax(&game);
    }
}

/// Returns an unfinished game of up to `moves` random moves, all in the 5x5 bottom right corner.
fn crowded_corner(rules: Rules, moves: usize, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let is_in_corner = |square: &Square| {
        square.column() + 5 >= rules.width() && square.row() + 5 >= rules.height()
    };
    let mut game = Game::new(rules);
    for _ in 0..moves {
        let square = game.legal_moves().filter(is_in_corner).choose(&mut rng).unwrap();
        let next = after(&game, square);
        if next.outcome().is_none() {
            game = next;
        }
    }
    game
}

/// `solve` has to find every win and loss within its horizon, and to claim nothing else. Minimax
/// can look only two plies ahead on the largest board.
#[test]
fn a_search_to_a_horizon_finds_exactly_the_wins_and_losses_within_it() {
    for (board, horizon, games) in [("5x5k4", 3, 30), ("6x5k4", 3, 20), ("20x20k4", 2, 6)] {
        let mut decided_moves = 0;
        let mut open_moves = 0;
        for seed in 0..games {
            let game = crowded_corner(rules(board), 13, seed);
            let analysis = solve(&game, horizon, &unlimited());
            for square in game.legal_moves() {
                let expected = minimax_of_move(&game, square, horizon);
                let found = analysis.value_of(square).map(Verdict::of);
                if expected.outcome == Outcome::Draw {
                    assert_eq!(found, None, "{square} in {game:?}");
                    open_moves += 1;
                } else {
                    assert_eq!(found, Some(expected), "{square} in {game:?}");
                    decided_moves += 1;
                }
            }
        }
        assert!(decided_moves > 0 && open_moves > 0, "{board} tested only one kind of move");
    }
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
        let analysis = analyze(&game(board, ""), &unlimited());
        assert!(analysis.is_exact());
        assert_eq!(analysis.value().map(Value::outcome), Some(outcome), "{board}");
    }
}

#[test]
fn any_first_move_holds_classic_and_only_the_centre_holds_misere() {
    assert_eq!(analyze(&game("classic", ""), &unlimited()).best().len(), 9);
    assert_eq!(analyze(&game("misere", ""), &unlimited()).best(), [square("b2")]);
}

#[test]
fn no_time_means_no_claims() {
    for board in ["classic", "ultimate", "gomoku", "20x20k5"] {
        let analysis = analyze(&game(board, ""), &Budget::new(Duration::ZERO));
        assert!(!analysis.is_exact());
        assert_eq!(analysis.value(), None);
        assert_eq!(analysis.best().len(), 1);
        let all_unproven = rules(board).squares().map(|square| (square, None));
        assert!(analysis.moves().eq(all_unproven), "{board}");
    }
}

#[test]
fn an_open_three_is_a_proven_win_though_the_rest_is_unknown() {
    for (board, moves, wins) in [
        ("gomoku", "g8 a1 h8 a3 i8 o1", ["f8", "j8"]),
        ("20x20k5", "p20 a1 q20 a3 r20 t1", ["o20", "s20"]),
    ] {
        let analysis = analyze(&game(board, moves), &nodes(200_000));
        let win_in_three = Verdict { outcome: Outcome::Win(Mark::X), plies: 3 };
        assert_eq!(analysis.value().map(Verdict::of), Some(win_in_three), "{board}");
        assert!(!analysis.is_exact());
        assert!(wins.map(square).contains(&analysis.best()[0]), "{board}");
    }
}
