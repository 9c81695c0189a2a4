//! An estimate is never reported as a proof. However early an analysis is stopped, what it claims
//! agrees with a full solve, and its parts agree with each other.

use std::collections::BTreeSet;
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use proptest::sample::{Index, select};
use tictactoe::{Analysis, Budget, Engine, Game, Mark, Outcome, Value, analyze, solve};

use crate::{after_line, game, nodes, on_threads, seeded, unfinished_game, unlimited};

pub fn full_solve(game: &Game) -> Analysis {
    let truth = solve(game, u16::MAX, &unlimited());
    assert!(truth.is_exact());
    truth
}

fn chance_for(mover: Mark, outcome: Outcome) -> f64 {
    match outcome {
        Outcome::Draw => 0.5,
        Outcome::Win(winner) if winner == mover => 1.0,
        Outcome::Win(_) => 0.0,
    }
}

/// Asserts that a chance is either the true one, or too far from every proof to be taken for one.
fn assert_true_or_plainly_estimated(chance: f64, mover: Mark, truth: Value) {
    let is_estimate = [0.0, 0.5, 1.0].iter().all(|proof| (chance - proof).abs() >= 0.001);
    assert!((0.0..=1.0).contains(&chance));
    assert!(is_estimate || chance == chance_for(mover, truth.outcome()), "{chance} for {truth:?}");
}

fn assert_claims_are_true(game: &Game, analysis: &Analysis, truth: &Analysis) {
    let mover = game.to_move().unwrap();
    let true_value = truth.value().unwrap();
    assert_true_or_plainly_estimated(analysis.chance().unwrap(), mover, true_value);
    if let Some(value) = analysis.value() {
        assert_eq!(value, true_value);
        assert!(analysis.best().iter().all(|best| truth.best().contains(best)));
    }
    if let Some(forced) = analysis.forced() {
        assert_eq!(Outcome::Win(forced.winner()), true_value.outcome());
        assert!(forced.within() >= true_value.plies());
    }
    if analysis.is_exact() {
        assert_eq!(analysis.best(), truth.best());
    }
    for square in game.legal_moves() {
        let true_value = truth.value_of(square).unwrap();
        if let Some(value) = analysis.value_of(square) {
            assert_eq!(value, true_value, "{square}");
        }
        if let Some(chance) = analysis.chance_of(square) {
            assert_true_or_plainly_estimated(chance, mover, true_value);
        }
    }
}

/// Asserts that the position's value, forced win, chance and line are consistent.
fn assert_result_agrees(game: &Game, analysis: &Analysis) {
    let mover = game.to_move().unwrap();
    let chance = analysis.chance().unwrap();
    let end = after_line(game, analysis.line());

    let forced_outcome = analysis.forced().map(|forced| Outcome::Win(forced.winner()));
    match forced_outcome.or(analysis.value().map(Value::outcome)) {
        Some(outcome) => {
            assert_eq!(chance, chance_for(mover, outcome));
            assert_eq!(end.outcome(), Some(outcome));
        }
        None => assert!(![0.0, 0.5, 1.0].contains(&chance) && !analysis.is_exact()),
    }
    if let Some(forced) = analysis.forced() {
        assert!(analysis.line().len() <= usize::from(forced.within()));
    }
    if let Some(value) = analysis.value() {
        assert_eq!(analysis.value_of(analysis.line()[0]), Some(value));
        assert_eq!(analysis.line().len(), usize::from(value.plies()));
        if value.outcome() != Outcome::Draw {
            assert_eq!(analysis.forced().map(|forced| forced.within()), Some(value.plies()));
        }
    }
}

/// Asserts that the best move, and each move's value and chance, fit the position's chance.
fn assert_moves_agree(game: &Game, analysis: &Analysis) {
    let mover = game.to_move().unwrap();
    let first = analysis.line()[0];
    assert!(analysis.best().contains(&first));
    assert!(analysis.is_exact() || analysis.best().len() == 1);

    let first_chance = analysis.chance_of(first).unwrap();
    if first_chance == 0.5 && analysis.value().is_none() {
        assert_eq!(analysis.chance(), Some(0.501));
    } else {
        assert_eq!(analysis.chance(), Some(first_chance));
    }

    assert!(analysis.moves().map(|(square, _)| square).eq(game.legal_moves()));
    for (square, value) in analysis.moves() {
        assert!(analysis.chance_of(square) <= Some(first_chance), "{square} beats {first}");
        if let Some(value) = value {
            assert_eq!(analysis.chance_of(square), Some(chance_for(mover, value.outcome())));
        }
    }
}

/// Asserts that the lines are legal, begin with different moves, come best first, and end as their
/// moves are proven to.
fn assert_lines_agree(game: &Game, analysis: &Analysis) {
    assert_eq!(analysis.lines().next(), Some(analysis.line()));
    let firsts: Vec<_> = analysis.lines().map(|line| line[0]).collect();
    assert_eq!(BTreeSet::from_iter(&firsts).len(), firsts.len());
    assert!(firsts.iter().rev().map(|&first| analysis.chance_of(first).unwrap()).is_sorted());

    for line in analysis.lines().skip(1) {
        let end = after_line(game, line);
        if let Some(value) = analysis.value_of(line[0]) {
            assert_eq!(end.outcome(), Some(value.outcome()));
            assert_eq!(line.len(), usize::from(value.plies()));
        }
    }
}

pub fn assert_sound(game: &Game, analysis: &Analysis, truth: &Analysis) {
    assert_claims_are_true(game, analysis, truth);
    assert_result_agrees(game, analysis);
    assert_moves_agree(game, analysis);
    assert_lines_agree(game, analysis);
}

/// Each board, with the playable squares to leave. The solver gets the whole budget at 16 or
/// fewer, so there are cases on both sides of that.
const ENDINGS: [(&str, usize); 15] = [
    ("misere", 8),
    ("classic", 7),
    ("4x3k3", 11),
    ("5x4k4", 13),
    ("5x4k4", 17),
    ("ultimate", 14),
    ("ultimate", 19),
    ("6x6k5", 14),
    ("7x6k5", 18),
    ("ultimate-most", 12),
    ("ultimate-most", 18),
    ("standard7", 11),
    ("renju7", 11),
    ("caro7", 11),
    ("caro-free7", 11),
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_node_budget_gives_a_sound_analysis(
        (board, playable) in select(&ENDINGS[..]),
        picks in vec(any::<Index>(), 81),
        lines in 1..=3_usize,
        spare_nodes in 0..1_000_u64,
    ) {
        let game = unfinished_game(board, playable, &picks);
        let truth = full_solve(&game);
        for count in [1, 100, 300, 1_000, 3_000, 10_000, 30_000] {
            let budget = nodes(count + spare_nodes % count);
            let check = |analysis: &Analysis| assert_sound(&game, analysis, &truth);
            check(&Engine::default().analyze(&game, lines, &budget, check));
        }
    }

        #[test]
    fn several_threads_give_a_sound_analysis(
        (board, playable) in select(&ENDINGS[..]),
        picks in vec(any::<Index>(), 81),
        lines in 1..=3_usize,
    ) {
        let game = unfinished_game(board, playable, &picks);
        let truth = full_solve(&game);
        for microseconds in [200, 1_000, 5_000] {
            let budget = on_threads(Duration::from_micros(microseconds));
            let check = |analysis: &Analysis| assert_sound(&game, analysis, &truth);
            check(&Engine::default().analyze(&game, lines, &budget, check));
        }
    }

#[test]
    fn an_analysis_that_is_cancelled_midway_is_sound(
        (board, playable) in select(&ENDINGS[..]),
        picks in vec(any::<Index>(), 81),
    ) {
        let game = unfinished_game(board, playable, &picks);
        let budget = nodes(5_000);
        let analysis = Engine::default().analyze(&game, 2, &budget, |_| budget.cancel());
        assert_sound(&game, &analysis, &full_solve(&game));
    }
}

#[test]
fn a_solved_position_has_as_many_lines_as_were_asked_for() {
    // Only B2 draws, and the seven other moves lose.
    let game = game("classic", "a1");
    for (asked, given) in [(1, 1), (3, 3), (20, 8)] {
        let analysis = Engine::default().analyze(&game, asked, &unlimited(), |_| {});
        assert_eq!(analysis.lines().count(), given);
        assert_lines_agree(&game, &analysis);
    }
}

/// X wins by D3 or D4, but the solver first proves that several other moves draw.
#[test]
fn a_move_that_draws_does_not_pass_for_a_drawn_position() {
    let game = game("5x4k4", "a1 c1 c3 b1");
    let truth = full_solve(&game);
    assert_eq!(truth.chance(), Some(1.0));

    let mut stopped_between_draw_and_win = 0;
    for count in (0..20).map(|power| 1 << power) {
        let analysis = analyze(&game, &nodes(count));
        assert_sound(&game, &analysis, &truth);
        let has_a_draw = game.legal_moves().any(|square| analysis.chance_of(square) == Some(0.5));
        if has_a_draw && analysis.forced().is_none() {
            stopped_between_draw_and_win += 1;
        }
    }
    assert!(stopped_between_draw_and_win > 0);
}

#[test]
fn only_a_budget_that_allows_no_search_gives_no_chance() {
    let cancelled = Budget::default();
    cancelled.cancel();
    for board in ["classic", "ultimate", "gomoku", "20x20k6"] {
        let game = game(board, "b2");
        for budget in [&Budget::new(Duration::ZERO), &nodes(0), &cancelled] {
            assert_eq!(analyze(&game, budget).chance(), None, "{board}");
        }
        // A nanosecond is over before the first node on any machine, yet a chance is still given.
        for budget in [&Budget::new(Duration::from_nanos(1)), &nodes(1)] {
            assert!(analyze(&game, budget).chance().is_some(), "{board}");
        }
    }
}
