//! What the engine says of a position that it cannot solve: its estimates, and the long wins that
//! it proves.

use std::time::Duration;

use tictactoe::{Analysis, Budget, Engine, Game, Level, Mark, Outcome, analyze, cpu_move};

use crate::{after, after_line, game, nodes, square};

/// X wins this game of gomoku in 13 plies, beginning with G10 or I13.
const LONG_WIN: &str = "h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7";

/// A board of each kind, with an opening that is far from decided.
const OPENINGS: [(&str, &str); 4] =
    [("ultimate", "e5"), ("gomoku", "h8 i9 h10"), ("9x9k6", "e5"), ("20x20k5", "t20 a1 k10")];

/// Returns the chances of the moves that have one.
fn chances(game: &Game, analysis: &Analysis) -> Vec<f64> {
    game.legal_moves().filter_map(|square| analysis.chance_of(square)).collect()
}

#[test]
fn an_analysis_rates_the_best_moves_and_reports_as_it_deepens() {
    for (board, moves) in OPENINGS {
        let game = game(board, moves);
        let mut depths = Vec::new();
        let report = |so_far: &Analysis| {
            assert_eq!(so_far.lines().count(), 3, "{board}");
            depths.push(so_far.depth());
        };
        let analysis = Engine::default().analyze(&game, 3, &nodes(300_000), report);
        assert!(depths.is_sorted() && depths.len() >= 4, "{board}: {depths:?}");

        let chances = chances(&game, &analysis);
        assert_eq!(chances.len(), 3, "{board}");
        for chance in chances {
            assert!(![0.0, 0.5, 1.0].contains(&chance), "{board}: an estimate looks like a proof");
            assert!(chance <= analysis.chance().unwrap(), "{board}");
        }

        assert_eq!(analysis.best(), &analysis.line()[..1]);
        assert_eq!(analysis.lines().count(), 3, "{board}");
        for line in analysis.lines() {
            let line_end = after_line(&game, line);
            assert!(line_end.moves().len() > game.moves().len() + 1, "{board}: no reply");
        }
    }
}

#[test]
fn the_same_nodes_give_the_same_analysis() {
    for (board, moves) in OPENINGS {
        let game = game(board, moves);
        assert_eq!(analyze(&game, &nodes(50_000)), analyze(&game, &nodes(50_000)), "{board}");
    }
}

#[test]
fn a_kept_table_lets_the_same_budget_go_deeper() {
    let game = game("ultimate", "e5 d4");
    let mut engine = Engine::default();
    let mut depths = Vec::new();
    for _ in 0..6 {
        depths.push(engine.analyze(&game, 1, &nodes(100_000), |_| {}).depth());
    }
    assert!(depths.last() > depths.first(), "{depths:?}");
}

#[test]
fn a_budget_with_no_memory_still_gives_a_move() {
    for (board, moves) in OPENINGS {
        let analysis = analyze(&game(board, moves), &nodes(10_000).with_memory(0));
        assert_eq!(analysis.best().len(), 1, "{board}");
    }
}

#[test]
fn a_forced_line_ends_in_the_win_whoever_is_to_move() {
    let long_win = game("gomoku", LONG_WIN);
    let defender_to_move = after(&long_win, square("g10"));
    for (game, within, chance) in
        [(long_win, 13, 1.0), (defender_to_move, 12, 0.0), (game("classic", "b2 b1"), 5, 1.0)]
    {
        let analysis = analyze(&game, &nodes(200_000));
        let forced = analysis.forced().unwrap();
        assert_eq!(forced.winner(), Mark::X);
        assert_eq!(forced.within(), within);
        assert_eq!(analysis.chance(), Some(chance));
        assert!(analysis.line().len() <= within.into());
        assert_eq!(after_line(&game, analysis.line()).outcome(), Some(Outcome::Win(Mark::X)));
    }
}

/// The prover's first try, with an eighth of this budget, is too short for the proof.
#[test]
fn a_win_that_the_search_sees_gets_the_budget_to_be_proven() {
    let game = game("gomoku", "f8 d9 k6 d12 g9 e12 e7 h10 d8 f12 g12 g11 e13 d11 g8 h8");
    for lines in [1, 2] {
        let analysis = Engine::default().analyze(&game, lines, &nodes(400_000), |_| {});
        assert_eq!(analysis.forced().unwrap().winner(), Mark::X);
        assert_eq!(analysis.chance_of(analysis.line()[0]), Some(1.0));
        assert_eq!(chances(&game, &analysis).len(), lines);
    }
}

#[test]
fn a_win_that_needs_a_quiet_move_is_proven() {
    let game = game("gomoku", "l10 i8 e8 i5 h4 e4 i7 h6 g7 j7 k6 h5 j5");
    let analysis = analyze(&game, &nodes(400_000));
    assert_eq!(analysis.forced().unwrap().winner(), Mark::O);
    assert_eq!(after_line(&game, analysis.line()).outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn hard_plays_a_long_win() {
    let game = game("gomoku", LONG_WIN);
    let chosen = cpu_move(&game, Level::Hard, 0, &nodes(200_000)).unwrap();
    assert!([square("g10"), square("i13")].contains(&chosen), "{chosen}");
}

/// J4, which Medium may play here, lets X win in 11 plies.
#[test]
fn hard_does_not_walk_into_a_long_win() {
    let game = game("gomoku", "h8 k5 i9 k4 h9");
    let forced_after = |reply| analyze(&after(&game, reply), &nodes(200_000)).forced();
    assert_eq!(forced_after(square("j4")).unwrap().winner(), Mark::X);

    let reply = cpu_move(&game, Level::Hard, 0, &nodes(200_000)).unwrap();
    assert_eq!(forced_after(reply), None, "after {reply}");
}

#[test]
fn an_analysis_with_no_time_still_takes_a_win_and_gives_none_away() {
    let best = |board, moves| analyze(&game(board, moves), &Budget::new(Duration::ZERO)).best()[0];
    assert_eq!(best("7x6k4", "g3 c3 e4 d2 b6 a1 f5 e5 g5 g4 f4 e1 f2"), square("b4"));
    assert_ne!(best("misere", "a1 b1 a3 c3"), square("a2"));
    assert_eq!(best("gomoku", "d8 c8 e8 a1 f8 o1 g8"), square("h8"));
}
