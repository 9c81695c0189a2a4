//! Standard, renju and the caros against the naive [`Referee`]: the rules themselves, the solver
//! against brute force on small boards, and the long wins of seeded games on full-size boards.

use std::collections::HashMap;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::{
    FiveRule, Foul, Game, Level, Mark, MoveError, Outcome, Rules, Square, analyze, cpu_move, solve,
};

use crate::referee::{Referee, Truth};
use crate::{after, game, nodes, on_threads, square, unlimited};

const RULES: [FiveRule; 4] =
    [FiveRule::Standard, FiveRule::Renju, FiveRule::Caro, FiveRule::CaroFree];

fn empty_squares(game: &Game) -> impl Iterator<Item = Square> {
    game.rules().squares().filter(|&square| game.mark_at(square).is_none())
}

/// Returns a random move that does not end the game, if there is one. Of a few candidates it is the
/// one that makes the longest row, since overlines and blocked fives are rare otherwise.
fn crowding_move(game: &Game, rng: &mut StdRng) -> Option<Square> {
    const TRIES: usize = 3;

    let referee = Referee::of(game);
    let mut moves: Vec<Square> = game.legal_moves().collect();
    moves.shuffle(rng);
    let harmless = moves.into_iter().filter(|&square| after(game, square).outcome().is_none());
    harmless.take(TRIES).max_by_key(|&square| referee.longest_row(referee.mover(), square))
}

/// Returns an unfinished game, with at most `free` empty squares if play can get that far.
fn crowded_game(rules: Rules, free: usize, seed: u64) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::new(rules);
    while empty_squares(&game).count() > free
        && let Some(square) = crowding_move(&game, &mut rng)
    {
        game.play(square).unwrap();
    }
    game
}

/// Returns whether `mark` has a square for five or more in a row that does not win.
fn has_a_spoilt_five(game: &Game, mark: Mark) -> bool {
    let referee = Referee::of(game);
    empty_squares(game)
        .any(|square| referee.longest_row(mark, square) >= 5 && !referee.would_win(mark, square))
}

#[test]
fn the_referee_agrees_on_every_square_of_crowded_games() {
    let mut fouls = HashMap::new();
    for rule in RULES {
        for seed in 0..10 {
            let rules = Rules::five_in_a_row(6 + seed as u8 % 5, rule).unwrap();
            let mut game = Game::new(rules);
            for &played in crowded_game(rules, 0, seed).moves() {
                game.play(played).unwrap();
                let referee = Referee::of(&game);
                assert_eq!(game.legal_moves().collect::<Vec<_>>(), referee.legal_moves());
                for square in empty_squares(&game) {
                    assert_eq!(game.foul_at(square), referee.foul_at(square), "{game:?}");
                    *fouls.entry(game.foul_at(square)).or_insert(0) += 1;
                    for mark in [Mark::X, Mark::O] {
                        let wins = referee.would_win(mark, square);
                        assert_eq!(game.completes_a_line(mark, square), wins, "{game:?}");
                        let tried = game.stones().unwrap().with(mark, square);
                        assert_eq!(
                            tried.and_then(|stones| stones.mark_at(square)),
                            referee
                                .with_stone(mark, square)
                                .and_then(|board| board.mark_at(square)),
                        );
                    }
                }
            }
            for last in game.legal_moves() {
                assert_eq!(after(&game, last).outcome(), Referee::of(&game).play(last));
            }
        }
    }
    for foul in [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree] {
        assert!(fouls[&Some(foul)] >= 10, "{fouls:?}");
    }
}

/// Checks the solver at each horizon, and the full analysis on small budgets.
pub fn assert_solved_rightly(game: &Game) {
    let referee = Referee::of(game);
    let mut known = HashMap::new();
    let moves = referee.legal_moves().into_iter();
    let truths: Vec<_> =
        moves.map(|square| (square, referee.truth_of(square, &mut known))).collect();

    for horizon in [1, 2, 3, 4, 5, u16::MAX] {
        let analysis = solve(game, horizon, &unlimited());
        for &(square, Truth { outcome, plies }) in &truths {
            let value = analysis.value_of(square);
            if outcome != Outcome::Draw && plies <= horizon {
                assert_eq!(value.map(|value| value.plies()), Some(plies), "{square} in {game:?}");
            }
            assert!(value.is_some() || horizon != u16::MAX);
            assert!(value.is_none_or(|value| value.outcome() == outcome), "{square} in {game:?}");
        }
    }

    let mover = referee.mover();
    for budget in [nodes(1), nodes(30), nodes(300), on_threads(Duration::from_micros(300))] {
        let Some(forced) = analyze(game, &budget).forced() else {
            continue;
        };
        let is_as_claimed = |(_, truth): &(Square, Truth)| {
            truth.outcome == Outcome::Win(forced.winner()) && truth.plies <= forced.within()
        };
        if forced.winner() == mover {
            assert!(truths.iter().any(is_as_claimed), "{game:?}");
        } else {
            assert!(truths.iter().all(is_as_claimed), "{game:?}");
        }
    }
}

#[test]
fn every_value_on_a_small_board_is_what_exhaustion_finds() {
    for rule in RULES {
        let mut with_a_spoilt_five = 0;
        for seed in 0..240 {
            let rules = Rules::five_in_a_row(6 + seed as u8 % 3, rule).unwrap();
            let game = crowded_game(rules, 6 + seed as usize % 2, seed);
            assert_solved_rightly(&game);
            if [Mark::X, Mark::O].into_iter().any(|mark| has_a_spoilt_five(&game, mark)) {
                with_a_spoilt_five += 1;
            }
        }
        assert!(with_a_spoilt_five >= 5, "{rule:?}: {with_a_spoilt_five}");
    }
}

/// Checks with the referee that a line is legal, and that its last move wins for `winner`.
pub fn assert_line_ends_as_claimed(game: &Game, line: &[Square], winner: Mark) {
    let mut referee = Referee::of(game);
    let mut outcome = None;
    for square in line {
        assert!(outcome.is_none() && referee.legal_moves().contains(square), "{game:?}");
        outcome = referee.play(*square);
    }
    assert_eq!(outcome, Some(Outcome::Win(winner)), "{game:?}");
}

/// Plays Hard against Medium from a few random stones. Returns how often a win was claimed, having
/// checked each claim's line and its winner with the referee.
fn play_checked_game(rules: Rules, seed: u64) -> usize {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::new(rules);
    let near_centre =
        |square: &Square| square.column().abs_diff(7).max(square.row().abs_diff(7)) < 3;
    for _ in 0..rng.random_range(3..7) {
        let moves: Vec<Square> = game.legal_moves().filter(near_centre).collect();
        game.play(*moves.choose(&mut rng).unwrap()).unwrap();
    }

    let hards_mark = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
    let mut claims = 0;
    while let Some(mover) = game.to_move() {
        let analysis = analyze(&game, &nodes(3_000));
        if let Some(forced) = analysis.forced() {
            assert_line_ends_as_claimed(&game, analysis.line(), forced.winner());
            claims += 1;
        }
        let has_a_win = analysis.forced().is_some_and(|forced| forced.winner() == mover);
        let square = if mover == hards_mark || has_a_win {
            analysis.best()[0]
        } else {
            cpu_move(&game, Level::Medium, seed, &unlimited()).unwrap()
        };
        assert!(mover == Mark::O || Referee::of(&game).foul_at(square).is_none());
        game.play(square).unwrap();
    }
    claims
}

#[test]
fn every_long_win_on_a_full_board_ends_as_it_is_claimed() {
    for rule in RULES {
        let rules = Rules::five_in_a_row(15, rule).unwrap();
        let claims: usize = (0..4).map(|seed| play_checked_game(rules, seed)).sum();
        assert!(claims >= 12, "{rule:?}: {claims}");
    }
}

/// O's four on row 8 can be blocked only at H8, where X would make two threes.
#[test]
fn under_renju_o_wins_by_forcing_a_foul() {
    let moves = "c8 d8 h6 e8 h7 f8 i9 a1 j10";
    let forced = analyze(&game("renju", moves), &nodes(10_000)).forced().unwrap();
    assert_eq!((forced.winner(), forced.within()), (Mark::O, 3));

    let after_the_four = after(&game("renju", moves), square("g8"));
    let refusal = after_the_four.after(square("h8")).unwrap_err();
    assert_eq!(refusal, MoveError::Forbidden(square("h8"), Foul::DoubleThree));
    assert_eq!(refusal.to_string(), "H8 is forbidden: double three");

    let without_fouls = analyze(&game("standard", moves), &nodes(10_000));
    assert!(without_fouls.forced().is_none_or(|forced| forced.winner() == Mark::X));
}

#[test]
fn each_rule_judges_an_overline_and_a_blocked_five_in_its_own_way() {
    let overline = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";
    let blocked = "c8 b8 d8 h8 e8 e1 g8 g1";
    let at_the_edge = "a8 f8 b8 c1 c8 e1 e8 g1";
    for (board, wins) in [
        ("gomoku", [true, true, true]),
        ("standard", [false, true, true]),
        ("renju", [false, true, true]),
        ("caro", [false, false, true]),
        ("caro-free", [true, false, true]),
    ] {
        let cases = [(overline, "f8"), (blocked, "f8"), (at_the_edge, "d8")];
        for ((moves, last), wins) in cases.into_iter().zip(wins) {
            let value = solve(&game(board, moves), 1, &unlimited()).value_of(square(last));
            assert_eq!(value.is_some(), wins, "{board}: {moves} {last}");
        }
    }
}

#[test]
fn under_caro_a_four_with_one_end_blocked_can_be_stopped_at_the_other() {
    let game = game("caro", "c8 b8 d8 a1 e8 c1 f8");
    let analysis = solve(&game, 2, &unlimited());
    let saves: Vec<_> = game.legal_moves().filter(|&at| analysis.value_of(at).is_none()).collect();
    assert_eq!(saves, ["g8", "h8"].map(square));
}

/// After G5 and E5, F5 would make a blocked five down its column, and a true one along its row.
/// Only A5, at the far end of that row, saves O.
#[test]
fn under_caro_a_far_end_is_found_where_a_blocked_five_crosses_the_true_one() {
    let moves = "e2 b2 b5 a4 c5 d1 b6 c2 f2 a1 g2 a2 a6 b4 g3 d6 b7 f1 c7 c4 d2 c6 e1 d7 a7 g6 d5 \
                 c1 c3 b1 g1 b3 f4 e7 f3 f7 e4 d4 e6 g7 f6 e3 d3";
    assert_solved_rightly(&game("caro7", moves));
    assert_solved_rightly(&game("caro-free7", moves));
}
