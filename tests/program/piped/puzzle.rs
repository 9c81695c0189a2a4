//! `tictactoe puzzle`, which sets a position with a forced win to find.

use super::EVERY_SQUARE;
use crate::{AMPLE_TIME, Piped, assert_contains, assert_lacks, piped};

/// Runs `puzzle` with so much time that the machine's speed cannot change which puzzle is found.
pub fn run_puzzle(flags: &str, input: &str) -> Piped {
    piped(&format!("puzzle {AMPLE_TIME} {flags}"), input)
}

#[test]
fn a_seed_repeats_a_puzzle() {
    let puzzle = run_puzzle("--json --seed 4", "").json();
    assert_eq!(puzzle["wins_in"], 3);
    assert_eq!(run_puzzle("--json --seed 4", "").json(), puzzle);
}

#[test]
fn a_board_with_no_forced_wins_has_no_puzzle() {
    run_puzzle("--json --board 3x4k4", "").assert_failed(1, "no puzzle was found on 3x4k4");
}

#[test]
fn wrong_moves_are_refuted_until_the_puzzle_is_solved() {
    // One of the squares is right for each of the puzzle's three moves.
    let out = run_puzzle("--seed 4", &EVERY_SQUARE.repeat(3)).out;
    for words in ["to play and win in 3", " answers ", "Right. ", "win in 1", "Solved!"] {
        assert_contains(&out, words);
    }
}

#[test]
fn a_puzzles_help_offers_no_undo() {
    let out = run_puzzle("--seed 1", "help\nquit\n").success();
    assert_contains(&out, "Or type: hint");
    assert_lacks(&out, "undo");
}

#[test]
fn todays_puzzle_is_the_same_whatever_the_seed_and_the_time() {
    let daily =
        |flags| piped(&format!("puzzle --daily --json --board ultimate {flags}"), "").json();
    // Midnight may fall between two of the runs, but not between both pairs.
    let [first, second, third] = ["--seed 1", "--think 0", "--seed 2"].map(daily);
    assert!(first == second || second == third, "{first} {second} {third}");
    assert!(second["date"].is_string());
}

#[test]
fn todays_puzzle_ends_with_a_line_to_share() {
    let out = piped("puzzle --daily", format!("hint\n{}", EVERY_SQUARE.repeat(3))).out;
    assert_contains(out.lines().last().unwrap(), "and a hint. 1 day in a row");
}

#[test]
fn help_comes_as_a_hint_and_then_as_the_move() {
    for flags in ["--seed 1", "--lesson"] {
        let once = run_puzzle(flags, "hint\nquit\n").success();
        assert_contains(&once, "Hint: ");
        assert_lacks(&once, "Tip: ");
        assert_contains(&run_puzzle(flags, "hint\nhint\nquit\n").success(), "Tip: ");
    }
}

#[test]
fn a_lesson_works_in_plain_mode_and_with_a_screen_reader() {
    for form in ["--plain", "--screen-reader"] {
        let out = piped(&format!("puzzle --lesson 2 {form}"), EVERY_SQUARE.repeat(2)).success();
        assert_contains(&out, "Lesson 2 of ");
        assert_contains(&out, "Solved! ");
    }
}

#[test]
fn a_lesson_that_does_not_exist_is_a_wrong_call() {
    piped("puzzle --lesson 9 --board renju", "").assert_failed(2, "renju has lessons 1 to ");
}
