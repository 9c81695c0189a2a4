//! Keys as they really arrive from a terminal: split across reads, batched, pasted or flooded.
//! A new game's cursor is on B2, and the screen names the square under the cursor.

use crate::pty::Terminal;
use crate::pty::keys::{CTRL_D, CTRL_S, ENTER, ESC, LEFT, RIGHT, SPACE, UNBOUND, UP};
use crate::{assert_lacks, launch, two_players};

#[test]
fn digits_place_marks_in_reading_order() {
    let mut terminal = two_players();
    terminal.send("1").wait_for("Last move: X at A1");
    terminal.send("6").wait_for("Last move: O at C2");
    terminal.send("8").wait_for("Last move: X at B3");
}

#[test]
fn enter_and_space_place_a_mark_under_the_cursor() {
    let mut terminal = two_players();
    terminal.send(UP).send(ENTER).wait_for("Last move: X at B1");
    terminal.send(LEFT).send(SPACE).wait_for("Last move: O at A1");
}

#[test]
fn each_kind_of_enter_places_one_mark() {
    for enter in ["\r", "\n", "\r\n"] {
        let mut terminal = two_players();
        // A second Enter would be refused, and the refusal would stay up until the next key.
        terminal.send(enter).wait_for("Last move: X at B2").catch_up();
        assert_lacks(&terminal.received(), "taken");
        terminal.wait_for("Player 2's turn");
    }
}

#[test]
fn a_typed_name_moves_the_cursor_and_enter_places() {
    for (board, square) in [("classic", "C3"), ("ultimate", "E4"), ("gomoku", "H12")] {
        let mut terminal = launch(&format!("--two-player --board {board}")).spawn_game();
        terminal.send(square).wait_for(&format!("{square}: empty"));
        terminal.send(ENTER).wait_for(&format!("Last move: X at {square}"));
    }
}

#[test]
fn a_typed_name_that_is_off_the_board_is_refused() {
    two_players().send("b7").wait_for("Row 7 is off the board");
}

/// A gap shorter than the escape timeout is tested in `src/tui`, where a test can set the time.
#[test]
fn the_late_half_of_a_split_arrow_is_still_an_arrow() {
    let (first_half, late_half) = UP.split_at(ESC.len());
    let mut terminal = two_players();
    terminal.send(first_half).wait_for("> Start: you vs CPU");
    terminal.send(late_half).wait_for("> Exit");
}

#[test]
fn an_esc_glued_to_a_letter_is_both_keys() {
    // The Esc leaves for the menu, where the letter moves the selection.
    let down = "s";
    two_players().send(&format!("{ESC}{down}")).wait_for("> Start: two players");
}

#[test]
fn a_long_write_is_read_to_its_end() {
    let keys = UNBOUND.repeat(3000) + RIGHT;
    two_players().send(&keys).wait_for("C2: empty");
}

#[test]
fn a_paste_is_not_played() {
    let mut terminal = two_players();
    assert!(terminal.screen().bracketed_paste());
    let keys_that_would_play_and_quit = "1w\r5q";
    terminal.paste(&keys_that_would_play_and_quit.repeat(20_000));
    terminal.send(RIGHT).wait_for("C2: empty");
    assert_lacks(&terminal.text(), "Last move");
}

/// Sends keys that end by moving the cursor one square right, and then moves it back. Returns all
/// that the game sent meanwhile.
fn bytes_for_right_and_back(terminal: &mut Terminal, keys: &str) -> String {
    let resting_place = terminal.screen().cursor_position();
    terminal.output.clear();
    terminal.send(keys).wait_for("C2: empty");
    terminal.send(LEFT).wait_for("B2: empty");
    terminal.wait_until("end of the frame", |terminal| {
        terminal.screen().cursor_position() == resting_place
    });
    terminal.received()
}

#[test]
fn keys_that_change_nothing_add_no_bytes() {
    let mut terminal = two_players();
    let usual_bytes = bytes_for_right_and_back(&mut terminal, RIGHT);

    // A terminal counts columns and rows from 1, so this click is outside the window.
    let click_at_zero = "\x1b[<0;0;0M";
    // Ctrl-D and Ctrl-S must not pass for D and S, which move the cursor.
    let keys = [UNBOUND, CTRL_D, CTRL_S, click_at_zero, RIGHT].concat();
    assert_eq!(bytes_for_right_and_back(&mut terminal, &keys), usual_bytes);
}
