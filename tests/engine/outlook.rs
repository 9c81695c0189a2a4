//! What a search says of a position that it cannot solve. Budgets are in nodes, so a busy machine
//! changes nothing.

use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Level, Mark, Outcome, Rules, analyze, cpu_move};

use crate::{after, game, square};

const LONG_WIN: &str = "h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7";

fn nodes(count: u64) -> Budget {
    Budget::new(Duration::MAX).with_nodes(count)
}

#[test]
fn it_rates_the_best_moves_and_reports_as_it_deepens() {
    for (board, moves) in
        [("ultimate", "e5"), ("gomoku", "h8 i9 h10"), ("9x9k6", "e5"), ("20x20k5", "t20 a1 k10")]
    {
        let (game, mut depths) = (game(board.parse().unwrap(), moves), Vec::new());
        let analysis =
            Engine::default().analyze(&game, 3, &nodes(300_000), |it| depths.push(it.depth()));
        assert!(depths.is_sorted() && depths.len() >= 4, "{board}: {depths:?}");
        let chances = Vec::from_iter(game.legal_moves().filter_map(|at| analysis.chance_of(at)));
        assert_eq!(chances.len(), 3, "{board}");
        assert!(
            chances
                .iter()
                .all(|&it| ![0.0, 0.5, 1.0].contains(&it) && Some(it) <= analysis.chance())
        );
        assert_eq!(analysis.best(), &analysis.line()[..1]);
        assert!(
            analysis
                .line()
                .iter()
                .fold(game.clone(), |so_far, &at| after(&so_far, at))
                .moves()
                .len()
                > game.moves().len() + 1
        );
        assert_eq!(Engine::default().analyze(&game, 3, &nodes(300_000), |_| {}), analysis);
    }
}

#[test]
fn a_kept_table_lets_the_same_budget_go_deeper_and_no_memory_still_gives_a_move() {
    let (mut engine, game) = (Engine::default(), game(Rules::ULTIMATE, "e5 d4"));
    let depths = [(); 6].map(|()| engine.analyze(&game, 1, &nodes(100_000), |_| {}).depth());
    assert!(depths[5] > depths[0], "{depths:?}");
    for game in [game, Game::new(Rules::GOMOKU)] {
        assert_eq!(engine.analyze(&game, 1, &nodes(10_000).with_memory(0), |_| {}).best().len(), 1);
    }
}

#[test]
fn a_forced_line_ends_in_the_win_from_either_side() {
    for (rules, moves, within) in [
        (Rules::GOMOKU, LONG_WIN.into(), 13),
        (Rules::GOMOKU, format!("{LONG_WIN} g10"), 12),
        (Rules::CLASSIC, "b2 b1".into(), 5),
    ] {
        let game = game(rules, &moves);
        let analysis = analyze(&game, &nodes(200_000));
        assert_eq!(analysis.forced().map(|it| (it.winner(), it.within())), Some((Mark::X, within)));
        assert_eq!(analysis.chance(), Some(f64::from(game.to_move() == Some(Mark::X))));
        let end = analysis.line().iter().fold(game, |so_far, &at| after(&so_far, at));
        assert!(
            end.outcome() == Some(Outcome::Win(Mark::X)) && analysis.line().len() <= within.into()
        );
    }
}

/// An eighth of this budget is too little for the proof.
#[test]
fn a_win_that_the_search_sees_gets_the_budget_to_be_proven() {
    let game = game(Rules::GOMOKU, "f8 d9 k6 d12 g9 e12 e7 h10 d8 f12 g12 g11 e13 d11 g8 h8");
    for lines in [1, 2] {
        let analysis = Engine::default().analyze(&game, lines, &nodes(400_000), |_| {});
        assert_eq!(analysis.forced().map(|it| it.winner()), Some(Mark::X));
        assert_eq!(analysis.chance_of(analysis.line()[0]), Some(1.0));
        assert_eq!(game.legal_moves().filter_map(|at| analysis.chance_of(at)).count(), lines);
    }
}

#[test]
fn hard_plays_a_long_win_and_does_not_walk_into_one() {
    let mut game = game(Rules::GOMOKU, LONG_WIN);
    assert_eq!(cpu_move(&game, Level::Hard, 0, &nodes(200_000)), Some(square("g10")));
    game.undo();
    let reply = cpu_move(&game, Level::Hard, 0, &nodes(200_000)).unwrap();
    let forced = analyze(&after(&game, reply), &nodes(200_000)).forced();
    assert!(forced.is_none_or(|it| it.winner() == Mark::O), "{reply}");
}

#[test]
fn with_no_time_it_still_takes_a_win_and_gives_none_away() {
    let best = |board: &str, moves| {
        analyze(&game(board.parse().unwrap(), moves), &Budget::new(Duration::ZERO)).best()[0]
    };
    assert_eq!(best("7x6k4", "g3 c3 e4 d2 b6 a1 f5 e5 g5 g4 f4 e1 f2"), square("b4"));
    assert_ne!(best("misere", "a1 b1 a3 c3"), square("a2"));
    assert_eq!(best("gomoku", "d8 c8 e8 a1 f8 o1 g8"), square("h8"));
}

#[test]
fn easy_takes_every_win_and_misses_some_threats_that_medium_never_does() {
    let hits = |level, moves| {
        let game = game(Rules::GOMOKU, moves);
        (0..60)
            .filter(|&seed| cpu_move(&game, level, seed, &Budget::default()) == Some(square("h8")))
            .count()
    };
    let threat = "d8 c8 e8 a1 f8 o1 g8";
    assert!((20..55).contains(&hits(Level::Easy, threat)));
    assert_eq!(
        [hits(Level::Medium, threat), hits(Level::Easy, &format!("{threat} o15"))],
        [60, 60]
    );
}

/// Each of these searches ends by itself, with tables that the ones before it have filled.
#[test]
fn a_seed_gives_the_same_move_whatever_the_engine_has_searched() {
    let (mut engine, ample) = (Engine::default(), Budget::new(Duration::MAX));
    for seed in 0..3 {
        let mut game = Game::new("5x4k4".parse().unwrap());
        while game.outcome().is_none() {
            let level = if game.moves().len() < 7 { Level::Medium } else { Level::Hard };
            engine.analyze(&game, 2, &nodes(5_000), |_| {});
            let square = engine.cpu_move(&game, level, seed, &ample);
            assert_eq!(square, cpu_move(&game, level, seed, &ample));
            game.play(square.unwrap()).unwrap();
        }
    }
}
