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
