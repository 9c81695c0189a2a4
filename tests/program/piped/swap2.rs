//! `--swap2`, and the opening in plain mode.

use crate::{assert_contains, piped};

const TWO_PLAYERS: &str = "--swap2 --board gomoku --two-player";

#[test]
fn two_players_go_through_the_longest_opening() {
    for mode in ["--plain", "--screen-reader"] {
        let input = "h8\na1\ni8\nb2\nTWO\nc1\nj8\ntwo\nTake O\ne1\nk8\ng1\nl8\n";
        let out = piped(&format!("{mode} {TWO_PLAYERS}"), input).success();
        assert_contains(&out, "Player 1: place O (2 of 3)\n");
        assert_contains(&out, "Side (x/o/two): \nType x: You are X");
        assert_contains(&out, "Side (x/o): \nPlayer 1 took O, so Player 2 is X\n");
        assert!(out.ends_with("Player 2 (X) wins!\n"), "{out}");
    }
}

#[test]
fn the_coach_advises_on_the_side_and_not_on_a_stone() {
    let out = piped(TWO_PLAYERS, "hint\nvalues\nh8\na1\ni8\nhint\nreview\nresign\n").success();
    assert_eq!(out.matches("The coach rates no squares").count(), 3);
    assert_contains(&out, "Tip: take X");
    assert_contains(&out, "The game does not count: it ended before a side was taken");
}

#[test]
fn two_cpus_open_and_play_to_the_end() {
    let out = piped("--swap2 --board caro9 --autoplay easy --cpu ladder:3 --seed 1", "").success();
    assert_contains(&out, "CPU 1 places O at ");
    assert_contains(&out, " took ");
}

#[test]
fn a_board_that_swap2_cannot_open_is_a_wrong_call() {
    piped("--swap2", "").assert_failed(2, "classic, which is not five in a row");
    piped("--swap2 --board renju", "").assert_failed(2, "forbidden points");
}
