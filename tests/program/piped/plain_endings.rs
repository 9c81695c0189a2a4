//! Resigning, agreeing a draw and the clock, in plain mode.

use std::io::Write;

use super::puzzle::run_puzzle;
use crate::{AMPLE_TIME, Home, assert_contains, assert_lacks, command, piped};

const OFFER: &str = "Player 1 offers a draw. Player 2 may type accept, or decline by moving\n";

#[track_caller]
fn assert_ends_with(out: &str, ending: &str) {
    assert!(out.ends_with(ending), "{out}");
}

#[test]
fn a_player_resigns_at_either_prompt() {
    for mode in ["--plain", "--screen-reader"] {
        let out = piped(mode, "b2\nresign\n").success();
        assert_ends_with(&out, "Column (A-C): \nCPU wins! You resigned\n");

        let out = piped(&format!("{mode} --two-player"), "b2\na1\nc3\nc\nRESIGN\n").success();
        assert_ends_with(&out, "Row (1-3): \nPlayer 1 (X) wins! Player 2 resigned\n");
    }
}

#[test]
fn a_game_that_is_resigned_before_both_have_moved_has_no_result() {
    let out = piped("", "resign\n").success();
    assert_contains(&out, "No result: You resigned\nThe game does not count");
}

#[test]
fn a_draw_is_accepted_at_once_or_after_the_offerers_move() {
    for input in ["b2\na1\ndraw\naccept\n", "b2\na1\ndraw\nc3\naccept\n"] {
        let out = piped("--two-player", input).success();
        assert_ends_with(&out, &format!("{OFFER}Column (A-C): \nIt's a draw! Both agreed\n"));
    }
}

#[test]
fn a_draw_is_declined_by_moving() {
    let out = piped("--two-player", "b2\na1\ndraw\nc3\nc1\naccept\nquit\n").success();
    assert_ends_with(&out, "(X)\nColumn (A-C): \nNo draw is on offer\nColumn (A-C): \n");
}

#[test]
fn the_cpu_agrees_no_draw() {
    let out = piped("", "b2\ndraw\nquit\n").success();
    assert_contains(&out, "Only two people can agree a draw\n");
}

#[test]
fn a_puzzle_cannot_be_resigned() {
    assert_contains(&run_puzzle("--seed 1", "resign\nquit\n").success(), "Not in a puzzle");
}

#[test]
fn the_clock_stands_before_each_prompt_of_a_game_that_has_one() {
    let out = piped("--two-player --clock 3+2", "b\nquit\n").success();
    let time = "Time left: X 3:00, O 3:00\n";
    assert_ends_with(&out, &format!("{time}Column (A-C): \n{time}Row (1-3): \n"));
    assert_lacks(&piped("--two-player", "b\nquit\n").success(), "Time left");
}

#[test]
fn a_flag_falls_while_the_input_stays_open_and_silent() {
    for mode in ["--plain", "--screen-reader"] {
        let home = Home::new();
        let arguments = format!("{mode} --two-player --clock 0.005+0");
        let mut child = command(home.path(), &arguments).spawn().unwrap();
        let mut open_input = child.stdin.take().unwrap();
        open_input.write_all(b"b2\na1\n").unwrap();

        let output = child.wait_with_output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        assert_ends_with(&out, "\nPlayer 2 (O) wins! Player 1 ran out of time\n");
        assert!(output.status.success());
    }
}

/// The CPU plans two seconds for a move, so only a search that ignores the clock takes the minute.
#[test]
fn the_cpu_thinks_within_its_clock_although_the_flag_allows_it_more() {
    let arguments = format!("--board gomoku --cpu hard --clock 1+0 {AMPLE_TIME}");
    let out = piped(&arguments, "a1\no15\na15\nresign\n").success();
    assert_ends_with(&out, "CPU wins! You resigned\n");
}
