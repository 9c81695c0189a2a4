//! Other keyboards than the American one, and keys that the player has changed in `keys.toml`.

use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{BACKSPACE, ENTER, HELP};
use crate::{assert_contains, launch, two_players};

/// Checks that the four keys move the cursor up, left, down and right, from B2 back to B2.
#[track_caller]
fn assert_keys_move(terminal: &mut Terminal, keys: [&str; 4]) {
    for (key, square) in keys.into_iter().zip(["B1", "A1", "A2", "B2"]) {
        terminal.send(key).wait_for(&format!("{square}: empty"));
    }
}

#[test]
fn wasd_moves_with_and_without_caps_lock() {
    assert_keys_move(&mut two_players(), ["w", "a", "s", "d"]);
    assert_keys_move(&mut two_players(), ["W", "A", "S", "D"]);
}

#[test]
fn the_russian_letters_that_lie_where_wasd_does_move_too() {
    assert_keys_move(&mut two_players(), ["ц", "ф", "ы", "в"]);
    assert_keys_move(&mut two_players(), ["Ц", "Ф", "Ы", "В"]);
}

#[test]
fn other_layouts_move_where_wasd_lies_and_the_key_bar_says_so() {
    for (layout, keys, key_bar) in [
        ("azerty", ["z", "q", "s", "d"], "ZQSD move"),
        ("dvorak", [",", "a", "o", "e"], ",AOE move"),
    ] {
        let mut terminal = launch(&format!("--two-player --keys {layout}")).spawn_game();
        terminal.wait_for(key_bar);
        assert_keys_move(&mut terminal, keys);
    }
}

#[test]
fn the_digit_row_of_azerty_needs_no_shift() {
    let unshifted_9 = "ç";
    let unshifted_3 = "\"";
    let mut terminal = launch("--two-player --keys azerty").spawn_game();
    terminal.send(unshifted_9).wait_for("X at C3");
    terminal.send("a").send(unshifted_3).send(ENTER).wait_for("O at A3");
}

#[test]
fn a_sign_typed_with_alt_gr_is_that_sign() {
    // Some terminals report a key as its code point and its modifiers. Here 7 is Ctrl with Alt.
    let alt_gr_question_mark = "\x1b[63;7u";
    two_players().send(alt_gr_question_mark).wait_for("Game Controls");
}

#[test]
fn ctrl_c_quits_on_a_russian_layout() {
    // Code point 1089 is the Cyrillic letter on the C key, and the modifier 5 is Ctrl.
    let ctrl_cyrillic_c = "\x1b[1089;5u";
    assert_eq!(two_players().send(ctrl_cyrillic_c).exit().code(), Some(130));
}

/// A home whose `keys.toml` changes the digits and undo. The file has the byte-order mark and the
/// line endings of an editor on Windows.
fn home_with_changed_keys() -> Home {
    let home = Home::new();
    home.write_keys_toml(
        "\u{feff}digits = \"keypad\"\r\n\
         [keys]\r\n\
         undo = [\"z\", \"backspace\"]\r\n",
    );
    home
}

#[test]
fn keys_toml_changes_the_keys() {
    let home = home_with_changed_keys();
    let mut terminal = home.play("--two-player");
    terminal.send("7").wait_for("X at A1");
    terminal.send(BACKSPACE).wait_for("A1: empty");
}

#[test]
fn the_key_bar_help_and_the_keys_command_all_follow_keys_toml() {
    let home = home_with_changed_keys();
    let mut terminal = home.play("--two-player");
    terminal.place(&["b2"]).wait_for("Z undo");
    terminal.send(HELP).wait_for("Z, Backspace").wait_for("7 is A1");
    assert_contains(&home.run("keys").success(), r#"undo = ["z", "backspace"]"#);
}

#[test]
fn a_fault_in_keys_toml_is_told_and_the_default_keys_stay() {
    let home = Home::new();
    home.write_keys_toml("[keys]\nundo = \"ctrl-z\"\n");
    let mut terminal = home.play("--two-player");
    terminal
        .wait_for("keys.toml line 2: \"ctrl-z\"")
        .wait_for("is no key")
        .place(&["b2"])
        .wait_for("U undo");

    let printed = home.run("keys");
    assert_contains(&printed.err, "line 2");
    assert_contains(&printed.out, r#"undo = ["u"]"#);
}
