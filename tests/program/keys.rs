//! Keys and clicks as they really arrive.

use std::time::Duration;

use crate::{launch, two_players};

#[test]
fn an_arrow_split_over_two_packets_is_an_arrow() {
    let mut terminal = two_players();
    terminal.send("\x1b");
    // The gap is the input under test.
    std::thread::sleep(Duration::from_millis(30));
    terminal.send("[A").wait_for("B1: empty").wait_for("Player 1's turn");
}

#[test]
fn each_kind_of_enter_places_one_mark() {
    for enter in ["\r", "\n", "\r\n"] {
        let mut terminal = two_players();
        terminal.send(enter).wait_for("B2: X").send("d").wait_for("C2: empty");
        assert!(!String::from_utf8_lossy(&terminal.output).contains("taken"), "{enter:?}");
        terminal.wait_for("Player 2's turn");
    }
}

#[test]
fn wasd_works_on_a_russian_layout_and_with_caps_lock() {
    for keys in ["цфыв", "ЦФЫВ", "WASD"] {
        let mut terminal = two_players();
        for (key, square) in keys.chars().zip(["B1", "A1", "A2", "B2"]) {
            terminal.send(&key.to_string()).wait_for(&format!("{square}: empty"));
        }
    }
}

#[test]
fn a_long_write_is_read_to_its_end() {
    two_players().send(&format!("{}d", "x".repeat(3000))).wait_for("C2: empty");
}

#[test]
fn a_paste_is_not_played() {
    let mut terminal = two_players();
    assert!(terminal.screen().bracketed_paste());
    terminal.send(&format!("\x1b[200~{}\x1b[201~d", "1w\r5q".repeat(20_000))).wait_for("C2: empty");
    assert!(!terminal.text().contains("Last move"));
}

#[test]
fn an_esc_glued_to_a_letter_is_both_keys() {
    two_players().send("5\x1bs").wait_for("> Start: you vs CPU");
}

#[test]
fn keys_that_change_nothing_send_nothing() {
    let mut terminal = two_players();
    let mut cost = |keys: &str, square: &str| {
        terminal.output.clear();
        terminal
            .send(keys)
            .wait_for(square)
            .wait_until("cursor", |t| t.screen().cursor_position().0 < 17);
        terminal.output.clone()
    };
    let plain = [cost("d", "C2:"), cost("a", "B2:")];
    // Ctrl-D and Ctrl-S are not D and S, and nor is a click outside the window anything.
    assert_eq!([cost("x\x04\x13\x1b[<0;0;0Md", "C2:"), cost("a", "B2:")], plain);
}

#[test]
fn a_click_chooses_a_row_and_places_a_mark() {
    let mut terminal = launch("").spawn();
    terminal.wait_for("Q quit");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    let (arrow, row) = (terminal.find("< Random"), terminal.find("two players"));
    terminal.click(arrow).wait_for("< Hard >").click(row).wait_for("Esc menu");
    let (column, row) = (terminal.find("C").0, terminal.find("3 │").1);
    terminal.click((column, row)).wait_for("Last move: X at C3");
}

#[test]
fn no_mouse_leaves_the_mouse_alone() {
    let mut terminal = launch("--no-mouse").spawn();
    assert!(!terminal.wait_for("Q quit").captures_mouse());
}

#[test]
fn a_typed_name_moves_the_cursor_and_enter_places() {
    for (board, name) in [("classic", "C3"), ("ultimate", "E4"), ("gomoku", "H12")] {
        let mut terminal = launch(&format!("--two-player --board {board}")).spawn();
        terminal.wait_for("Esc menu").send(name).wait_for(&format!("{name}: empty"));
        terminal.send("\r").wait_for(&format!("Last move: X at {name}"));
    }
    two_players().send("b7").wait_for("Row 7 is off the board");
}
