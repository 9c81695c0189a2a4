//! `--screen-reader`, which tells the game in words and draws no grid.

use crate::{AMPLE_TIME, assert_contains, piped};

/// What is said during a game, without the prompts and the lines that say whose turn it is.
fn spoken(arguments: &str, typed: &[&str]) -> String {
    let out = piped(&format!("--screen-reader {arguments}"), typed.join("\n")).success();
    let is_prompt = |line: &str| line.starts_with("Column") || line.contains("turn");
    let said: Vec<_> = out.lines().filter(|line| !is_prompt(line)).collect();
    said.join("\n")
}

#[test]
fn each_move_each_threat_and_each_command_is_spoken() {
    let typed = ["a1", "c3", "b1", "board", "undo", "redo", "values", "a2", "c1"];
    let expected = "\
The board is empty.
X plays A1
O plays C3
X plays B1
X needs one more for a line: C1
X: A1, B1. O: C3.
X: A1. O: C3.
X: A1, B1. O: C3.
Win in 3: C1
Loss in 1: A2, B2, C2, A3, B3
O plays A2
X needs one more for a line: C1
X plays C1
Player 1 (X) wins!";
    assert_eq!(spoken(&format!("--two-player {AMPLE_TIME}"), &typed), expected);
}

#[test]
fn a_large_board_is_not_read_out() {
    let said = spoken("--board gomoku --seed 1", &["h8", "quit"]);
    let (before_reply, reply) = said.split_once("CPU plays ").unwrap();
    assert_eq!(before_reply, "The board is empty.\nX plays H8\n");
    assert!(reply.parse::<tictactoe::Square>().is_ok(), "{said}");
}

#[test]
fn ultimate_says_which_small_board_is_won_and_where_to_play() {
    let said = spoken("--two-player --board ultimate", &["b1", "d1", "c1", "g1", "a1", "quit"]);
    assert_contains(&said, "X plays C1\nX needs one more for a line: A1\nPlay in G1-I3");
    assert_contains(&said, "X plays A1\nA1-C3 is won by X\nPlay in any");
}

#[test]
fn ultimate_names_the_board_that_a_player_needs_by_its_place() {
    let moves = "b4 f1 i2 i5 g6 c8 g5 b6 d8 c6 i8 g4 c1 h1 d1 c3 g9 b7 d3 c9 h7 f3 g7 b3 f7 h3 d9 \
                 a9 b8 f6 i7 h2 d5 a6 b9 f8 h6 e9 d7 a3 quit";
    let said = spoken("--two-player --board ultimate", &Vec::from_iter(moves.split(' ')));
    assert_contains(&said, "O needs one more board for a line: the top middle board\n");
}

#[test]
fn where_the_cpu_must_play_is_not_said() {
    let said = spoken("--board ultimate --seed 1", &["e5", "quit"]);
    let (_, after_reply) = said.split_once("X plays E5\nCPU plays ").expect(&said);
    assert_eq!(after_reply.matches("Play in").count(), 1);
}

#[test]
fn in_misere_a_line_is_spoken_of_as_a_loss() {
    let said = spoken("--two-player --board misere", &["a1", "c3", "b1", "quit"]);
    assert!(said.ends_with("X would lose by a line: C1"), "{said}");
}
