//! What holds on several threads as it does on one. `claims` and `five_rules` check that the proofs
//! do.

use std::time::Duration;

use tictactoe::{Engine, Level, Mark, Rung, analyze, cpu_move};

use crate::five_rules::assert_line_ends_as_claimed;
use crate::{game, nodes, on_threads, unlimited};

#[test]
fn a_limit_of_nodes_and_a_rung_give_what_they_give_on_one_thread() {
    let threads = on_threads(Duration::MAX);
    let rung = Rung::new(18).unwrap();
    for (board, moves) in [("ultimate", "e5"), ("gomoku", "h8 i9 h10")] {
        let game = game(board, moves);
        assert_eq!(analyze(&game, &threads.with_nodes(50_000)), analyze(&game, &nodes(50_000)));
        assert_eq!(rung.choose_move(&game, 1, &threads), rung.choose_move(&game, 1, &unlimited()));
    }
}

#[test]
fn hard_plays_a_long_win_on_several_threads() {
    let game = game("gomoku", "h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7");
    let budget = on_threads(Duration::from_secs(16));
    let first = cpu_move(&game, Level::Hard, 1, &budget).unwrap();
    let analysis = analyze(&game.after(first).unwrap(), &nodes(200_000));
    assert_eq!(analysis.forced().unwrap().winner(), Mark::X);
    assert_line_ends_as_claimed(&game.after(first).unwrap(), analysis.line(), Mark::X);
}

#[test]
fn the_positions_of_a_game_are_analyzed_as_they_are_one_by_one() {
    let game = game("4x3k3", "a1 b2 d3 c2 d2 a2");
    let move_counts = [6, 5, 4, 3, 0, 1, 2];
    let budget = on_threads(Duration::MAX);
    let analyses = Engine::default().analyze_game(&game, &move_counts, 1, &budget);
    assert_eq!(analyses, move_counts.map(|moves| analyze(&game.rewound_to(moves), &unlimited())));
}
