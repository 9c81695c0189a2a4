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

#[test]
fn other_layouts_move_where_wasd_lies_and_the_bar_says_so() {
    for (layout, keys, bar) in
        [("azerty", "zqsd", "ZQSD/arrows"), ("dvorak", ",aoe", ",AOE/arrows")]
    {
        let mut terminal = launch(&format!("--two-player --keys {layout}")).spawn();
        terminal.wait_for(bar);
        for (key, square) in keys.chars().zip(["B1", "A1", "A2", "B2"]) {
            terminal.send(&key.to_string()).wait_for(&format!("{square}: empty"));
        }
    }
    let mut terminal = launch("--two-player --keys azerty").spawn();
    terminal.wait_for("Esc menu").send("ç").wait_for("X at C3").send("a\"\r").wait_for("O at A3");
}

fn config_with(text: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let config = if cfg!(target_os = "macos") { "Library/Preferences" } else { ".config" };
    let folder = home.path().join(config).join("tictactoe");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("keys.toml"), text).unwrap();
    home
}

#[test]
fn keys_toml_changes_the_keys_the_bar_and_help() {
    let home =
        config_with("\u{feff}digits = \"keypad\"\r\n[keys]\r\nundo = [\"z\", \"backspace\"]\r\n");
    let mut terminal = launch("--two-player").home(home.path()).spawn();
    terminal.wait_for("Z undo").send("7").wait_for("X at A1").send("\x7f").wait_for("A1: empty");
    terminal.send("?").wait_for("Z, Backspace").wait_for("7 is A1");
    assert!(crate::piped_in(home.path(), "keys", "").out.contains("undo = [\"z\", \"backspace\"]"));
}

#[test]
fn a_fault_in_keys_toml_is_told_and_the_usual_keys_work() {
    let home = config_with("[keys]\nundo = \"ctrl-z\"\n");
    let mut terminal = launch("--two-player").home(home.path()).spawn();
    terminal.wait_for("keys.toml line 2: \"ctrl-z\" is no key").wait_for("U undo");
    let printed = crate::piped_in(home.path(), "keys", "");
    assert!(printed.err.contains("line 2") && printed.out.contains("undo = [\"u\"]"));
}

#[test]
fn a_sign_with_alt_gr_is_that_sign_and_a_cyrillic_ctrl_c_quits() {
    let mut terminal = two_players();
    terminal.send("\x1b[63;7u").wait_for("Game Controls").send("\x1b[1089;5u");
    assert_eq!(terminal.exit().code(), Some(130));
}
