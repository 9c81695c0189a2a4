//! Games that begin from a position that was set up: their rules, and every search on them.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tictactoe::{
    Engine, FiveRule, Game, Level, Mark, Outcome, Rules, Rung, StartError, StartPosition, analyze,
    cpu_move,
};

use crate::analysis::assert_matches_minimax;
use crate::claims::{assert_sound, full_solve};
use crate::five_rules::{assert_line_ends_as_claimed, assert_solved_rightly};
use crate::random_start::set_up_game;
use crate::referee::Referee;
use crate::{after, after_line, marks, nodes, rules, square};

/// Returns a position with these X's and these O's, each separated by spaces.
fn start(xs: &str, os: &str, to_move: Mark) -> StartPosition {
    let mut start = StartPosition::default();
    start.marks.extend(xs.split_whitespace().map(|name| (square(name), Mark::X)));
    start.marks.extend(os.split_whitespace().map(|name| (square(name), Mark::O)));
    start.to_move = to_move;
    start
}

fn sent_to(next_board: &str, mut start: StartPosition) -> StartPosition {
    start.next_board = Some(square(next_board));
    start
}

#[test]
fn the_usual_start_is_a_new_game() {
    let usual = sent_to("b2", StartPosition::default());
    assert_eq!(Game::from_start(Rules::GOMOKU, usual), Ok(Game::new(Rules::GOMOKU)));
    assert_eq!(Game::new(Rules::GOMOKU).start(), None);
}

#[test]
fn moves_alternate_from_the_side_to_move_and_undo_stops_at_the_start() {
    let first = Game::from_start(Rules::CLASSIC, start("a1 b1 a2", "", Mark::O)).unwrap();
    let mut game = after_line(&first, &[square("c1"), square("a3")]);
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.deciding_squares(), ["a1", "a2", "a3"].map(square));
    assert_eq!([0, 1, 2].map(|moves| game.mover_after(moves)), [Mark::O, Mark::X, Mark::O]);
    assert_eq!(game.rewound_to(1), after(&first, square("c1")));
    assert_eq!(game.rewound_to(9), game);

    let undone = [game.undo(), game.undo(), game.undo()];
    assert_eq!(undone, [Some(square("a3")), Some(square("c1")), None]);
    assert_eq!(game, first);
}

#[test]
fn the_marks_that_were_set_up_help_to_fill_the_board() {
    let game = Game::from_start(Rules::CLASSIC, start("a1 b1 c2 a3", "c1 a2 b2 c3", Mark::X));
    assert_eq!(after(&game.unwrap(), square("b3")).outcome(), Some(Outcome::Draw));
}

#[test]
fn in_ultimate_only_the_next_board_binds_the_first_move() {
    let free = start("a1 b1 c1 e5", "", Mark::O);
    let game = Game::from_start(Rules::ULTIMATE, free.clone()).unwrap();
    assert_eq!(game.legal_moves().count(), 71);

    let game = Game::from_start(Rules::ULTIMATE, sent_to("f6", free)).unwrap();
    assert_eq!(game.start().unwrap().next_board, Some(square("d4")));
    assert_eq!(game.legal_moves().count(), 8);
}

#[test]
fn a_position_that_is_over_or_impossible_is_refused_with_the_cause() {
    let x_to_move = |xs, os| start(xs, os, Mark::X);
    let top_row = "a1 b1 c1 d1 e1 f1 g1 h1 i1";
    let six = "c8 d8 e8 f8 g8 h8";
    let over = "the game is already over:";
    for (board, start, cause) in [
        ("classic", x_to_move("d1", ""), "D1 is off the board".to_owned()),
        ("ultimate", sent_to("j1", x_to_move("", "")), "J1 is off the board".into()),
        ("classic", x_to_move("", "a1 b2 c3"), format!("{over} O has a line")),
        ("misere", x_to_move("a1 a2 a3", ""), format!("{over} X has a line")),
        ("renju", x_to_move("", six), format!("{over} O has a line")),
        ("caro-free", x_to_move(six, "b8 i8"), format!("{over} X has a line")),
        ("ultimate", x_to_move(top_row, ""), format!("{over} X has a line")),
        ("classic", x_to_move("a1 b1 c2 a3 b3", "c1 a2 b2 c3"), format!("{over} no move is left")),
        ("renju", x_to_move(six, ""), "X has an overline through C8, which renju forbids".into()),
        (
            "ultimate",
            x_to_move("d1 e1 f1", "d3 e3 f3"),
            "both sides have a line on the board D1-F3".into(),
        ),
        (
            "ultimate",
            sent_to("b2", x_to_move("a1 b1 c1", "")),
            "the next board, A1-C3, is closed".into(),
        ),
    ] {
        assert_eq!(Game::from_start(rules(board), start).unwrap_err().to_string(), cause);
    }
}

#[test]
fn renju_is_over_if_x_is_to_move_and_the_last_square_is_forbidden() {
    let xs = "a1 b1 c1 e1 f1 c2 d2 a3 b3 e3 f3 c4 d4 a5 b5 e5 f5 c6 d6";
    let os = "a2 b2 e2 f2 c3 d3 a4 b4 e4 f4 c5 d5 a6 b6 e6 f6";
    let begun_by = |mark| Game::from_start(rules("renju6"), start(xs, os, mark));
    assert_eq!(begun_by(Mark::X), Err(StartError::NoMoveLeft));
    assert!(begun_by(Mark::O).is_ok());
}

#[test]
fn a_row_that_does_not_win_may_be_set_up() {
    for (board, xs, os) in [
        ("standard", "c8 d8 e8 f8 g8 h8", ""),
        ("caro", "c8 d8 e8 f8 g8", "b8 h8"),
        ("renju", "f8 g8 h8 h7 h6", ""),
    ] {
        let game = Game::from_start(rules(board), start(xs, os, Mark::O)).unwrap();
        let analysis = analyze(&game, &nodes(2_000));
        assert!(game.after(analysis.best()[0]).is_ok(), "{board}");
    }
}

#[test]
fn every_value_of_five_in_a_row_is_what_the_referee_finds() {
    for &rule in FiveRule::ALL {
        for seed in 0..100 {
            let rules = Rules::five_in_a_row(6 + seed as u8 % 3, rule).unwrap();
            let game = set_up_game(rules, 6, seed);
            assert_eq!(Vec::from_iter(game.legal_moves()), Referee::of(&game).legal_moves());
            assert_solved_rightly(&game);
        }
    }
}

#[test]
fn every_value_on_the_other_boards_is_what_minimax_finds() {
    for board in ["classic", "misere", "4x4", "5x4k3", "ultimate"] {
        for seed in 0..60 {
            assert_matches_minimax(&set_up_game(rules(board), 4 + seed as usize % 4, seed));
        }
    }
}

#[test]
fn an_analysis_that_is_stopped_early_is_sound() {
    for board in ["5x4k4", "ultimate", "ultimate-most", "gomoku7", "standard7", "renju7", "caro7"] {
        for seed in 0..20 {
            let game = set_up_game(rules(board), if seed % 2 == 0 { 11 } else { 17 }, seed);
            let truth = full_solve(&game);
            for count in [1, 300, 3_000] {
                let check = |analysis: &_| assert_sound(&game, analysis, &truth);
                check(&Engine::default().analyze(&game, 3, &nodes(count), check));
            }
        }
    }
}

#[test]
fn every_long_win_on_a_full_board_ends_as_it_is_claimed() {
    for &rule in FiveRule::ALL {
        let mut long_wins = 0;
        for seed in 0..20 {
            let game = set_up_game(Rules::five_in_a_row(15, rule).unwrap(), 190, seed);
            let analysis = analyze(&game, &nodes(10_000));
            if let Some(forced) = analysis.forced() {
                assert_line_ends_as_claimed(&game, analysis.line(), forced.winner());
                long_wins += usize::from(forced.within() > 3);
            }
        }
        assert!(long_wins >= 3, "{rule:?}: {long_wins}");
    }
}

#[test]
fn every_level_and_rung_plays_legal_moves() {
    let rungs = [1, 5, 10, 14].map(|number| Rung::new(number).unwrap());
    for (board, playable) in [("classic", 6), ("misere", 6), ("ultimate", 50), ("renju9", 60)] {
        for seed in 0..6 {
            let first = set_up_game(rules(board), playable, seed);
            let mut rng = StdRng::seed_from_u64(seed);
            let second = after(&first, first.legal_moves().choose(&mut rng).unwrap());
            for game in [first, second].iter().filter(|game| game.outcome().is_none()) {
                let budget = nodes(1_000);
                let by_level = Level::ALL.iter().map(|&level| cpu_move(game, level, seed, &budget));
                let by_rung = rungs.iter().map(|rung| rung.choose_move(game, seed, &budget));
                for chosen in by_level.chain(by_rung) {
                    assert!(game.after(chosen.unwrap()).is_ok(), "{chosen:?} in {game:?}");
                }
            }
        }
    }
}

/// With other keys, the first search leaves nothing in the table that the second could use.
#[test]
fn one_engine_does_not_confuse_the_same_marks_with_the_other_side_to_move() {
    for (board, xs, os) in
        [("gomoku", "h8 j9", "h9"), ("9x9k6", "e5 f5", "e4"), ("ultimate", "e5 a1", "d4")]
    {
        let [x_first, o_first] = [Mark::X, Mark::O]
            .map(|mark| Game::from_start(rules(board), start(xs, os, mark)).unwrap());
        assert_eq!(marks(&x_first), marks(&o_first));

        let budget = nodes(50_000);
        let mut engine = Engine::default();
        engine.analyze(&x_first, 1, &budget, |_| {});
        let reused = engine.analyze(&o_first, 1, &budget, |_| {});
        let fresh = analyze(&o_first, &budget);
        assert_eq!((reused.chance(), reused.line()), (fresh.chance(), fresh.line()), "{board}");
    }
}
