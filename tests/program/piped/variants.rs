//! The other rules of gomoku and Ultimate, in plain mode and in `analyze`.

use serde_json::json;
use tictactoe::{Game, Rules};

use crate::{assert_contains, assert_lacks, piped};

/// A game of renju in which X is to move, and H8 would be a double three.
const THREES_CROSS_AT_H8: &str = "f8 a1 g8 c1 h6 e1 h7 g1";

/// Returns what is printed when two players type these moves, and then quit.
fn typed(arguments: &str, moves: &str) -> String {
    let lines = moves.replace(' ', "\n") + "\nquit\n";
    piped(&format!("--two-player {arguments}"), lines).success()
}

#[test]
fn analyze_lists_each_kind_of_forbidden_point_apart_from_the_moves() {
    for (moves, kind) in [
        (THREES_CROSS_AT_H8, "double-three"),
        ("e8 a1 f8 c1 g8 e1 h5 g1 h6 i1 h7 k1", "double-four"),
        ("e8 a1 f8 c1 g8 e1 i8 g1 j8 i1", "overline"),
    ] {
        let report = piped(&format!("analyze --json --think 0 --board renju {moves}"), "").json();
        assert_eq!(report["forbidden"], json!([{"square": "h8", "kind": kind}]));
        assert_lacks(&report["moves"].to_string(), "h8");
    }
}

#[test]
fn nothing_is_forbidden_to_o_or_under_another_rule() {
    for (board, last_move) in [("renju", "o15"), ("standard", "")] {
        let call =
            format!("analyze --json --think 0 --board {board} {THREES_CROSS_AT_H8} {last_move}");
        let report = piped(&call, "").json();
        assert_eq!(report["forbidden"], json!([]));
        assert_contains(&report["moves"].to_string(), "h8");
    }
}

#[test]
fn a_forbidden_point_is_shown_and_refused_in_the_grid_and_in_words() {
    let moves = format!("{THREES_CROSS_AT_H8} h8");
    let [grid, spoken] =
        ["--plain", "--screen-reader"].map(|form| typed(&format!("{form} --board renju"), &moves));
    assert_contains(&grid, "| X | X | ! |");
    for out in [grid, spoken] {
        assert_contains(&out, "Forbidden to X: H8 (double three)");
        assert_contains(&out, "H8 is forbidden: double three. X may not make two open threes");
    }

    let call = format!("analyze --think 0 --board renju {THREES_CROSS_AT_H8}");
    assert_contains(&piped(&call, "").success(), "Forbidden to X: H8 (double three)");
}

#[test]
fn a_threat_is_spoken_only_if_its_line_would_win() {
    let h8_makes_six = "e8 a1 f8 c1 g8 e1 j8 g1 i8";
    let h8_makes_a_blocked_five = "e8 d8 f8 j8 g8 a1 i8";
    for (board, does_six_win, does_a_blocked_five_win) in [
        ("gomoku", true, true),
        ("standard", false, true),
        ("renju", false, true),
        ("caro", false, false),
        ("caro-free", true, false),
    ] {
        let arguments = format!("--screen-reader --board {board}");
        let is_threat =
            |moves| typed(&arguments, moves).contains("X needs one more for a line: H8");
        assert_eq!(is_threat(h8_makes_six), does_six_win, "{board}");
        assert_eq!(is_threat(h8_makes_a_blocked_five), does_a_blocked_five_win, "{board}");
    }
}

#[test]
fn the_count_of_boards_is_given_when_one_closes() {
    for form in ["--plain", "--screen-reader"] {
        let out = typed(&format!("{form} --board ultimate-most"), "b1 d1 c1 g1 a1");
        assert_contains(&out, "A1-C3 is won by X\nBoards: X 1, O 0\n");
    }
}

#[test]
fn every_level_and_some_rungs_finish_a_legal_game_under_each_rule() {
    for board in ["standard8", "renju8", "caro8", "caro-free8", "ultimate-most"] {
        for (x, o) in [("random", "easy"), ("hard", "medium"), ("ladder:3", "ladder:12")] {
            let call = format!(
                "--screen-reader --board {board} --autoplay {x} --cpu {o} --think 5 --seed 1"
            );
            let out = piped(&call, "").success();

            let mut game = Game::new(board.parse::<Rules>().unwrap());
            for (_, square) in out.lines().filter_map(|line| line.split_once(" plays ")) {
                game.play(square.parse().unwrap()).unwrap();
            }
            assert!(game.outcome().is_some(), "{call}:\n{out}");
        }
    }
}
