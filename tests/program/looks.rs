//! Sizes, colours and glyphs.

use crate::pty::Terminal;
use crate::{launch, two_players};

/// The size of the cursor's double-line box.
fn cursor_box(terminal: &Terminal) -> (u16, u16) {
    let ((left, _), (right, _)) = (terminal.find("╬═"), terminal.find("═╬"));
    let rows = terminal.text().lines().filter(|row| row.contains('║')).count() as u16;
    (right - left + 2, rows + 2)
}

#[test]
fn the_board_follows_the_window_and_survives_one_that_is_too_small() {
    let mut terminal = two_players();
    assert_eq!(cursor_box(terminal.send("5").wait_for("B2: X")), (11, 5));
    assert_eq!(cursor_box(terminal.resize(160, 50).wait_for("Esc menu")), (27, 12));
    terminal.resize(20, 8).wait_for("2  . [X] .").wait_for("? help  Esc menu");
    terminal.resize(19, 8).wait_for("needs 20x8");
    // A move made blind would be a move made by accident. Ctrl-L shows that it has been read.
    terminal.output.clear();
    terminal.send("1\x0c").wait_until("repaint", |terminal| !terminal.output.is_empty());
    terminal.resize(80, 24).wait_for("Last move: X at B2");
}

#[test]
fn no_size_counts_as_80x24() {
    let mut terminal = launch("--two-player").size(0, 0).spawn();
    assert_eq!(terminal.wait_for("Esc menu").find("WASD").1, 23);
    assert_eq!(cursor_box(&terminal), (11, 5));
}

/// The bytes sent for the menu, help and a whole game.
fn whole_game(arguments: &str, (name, value): (&str, &str)) -> String {
    let mut terminal = launch(arguments).env(name, value).spawn();
    terminal
        .wait_for("Q quit")
        .send("?")
        .wait_for("How to Play")
        .send("x \r1425")
        .wait_for("Last move: O at B2");
    terminal.send("3").wait_for("Play again");
    String::from_utf8_lossy(&terminal.output).into()
}

/// The codes of every style that was sent.
fn style_codes(output: &str) -> Vec<u8> {
    let sequences = output.split("\x1b[").filter_map(|rest| rest.split_once('m'));
    let mut codes: Vec<_> = sequences
        .filter(|(codes, _)| codes.chars().all(|c| c.is_ascii_digit() || c == ';'))
        .flat_map(|(codes, _)| codes.split(';').filter_map(|code| code.parse().ok()))
        .collect();
    codes.sort_unstable();
    codes.dedup();
    codes
}

#[test]
fn glyphs_and_colours_follow_the_environment_and_the_flags() {
    let (mono, basic) = (&[0, 1, 2][..], &[0, 1, 2, 35, 91, 94][..]);
    for (arguments, variable, is_ascii, codes) in [
        ("", ("LANG", ""), false, basic),
        ("", ("LANG", "C"), true, basic),
        ("", ("LANG", "en_IN"), false, basic),
        ("--ascii --unicode", ("LANG", "C"), false, basic),
        ("", ("TERM", "vt100"), true, mono),
        ("", ("NO_COLOR", "1"), false, mono),
        ("--ascii --color never", ("LANG", "C.UTF-8"), true, mono),
        ("--color always", ("NO_COLOR", "1"), false, basic),
    ] {
        let output = whole_game(arguments, variable);
        assert_eq!(
            (output.is_ascii(), &style_codes(&output)[..]),
            (is_ascii, codes),
            "{arguments} {variable:?}"
        );
    }
}

#[test]
fn cursor_last_move_and_winning_line_show_without_colour() {
    let mut terminal = launch("--two-player").env("NO_COLOR", "1").spawn();
    terminal
        .wait_for("├─────────╬═════════╬─────────┤")
        .send("1425")
        .wait_for("║› █   █ ‹║")
        .send("3");
    terminal.wait_for("┃*   █   *┃*   █   *┃*   █   *┃");
}

#[test]
fn the_real_cursor_rests_on_the_selected_row_or_cell() {
    let rests_at = |terminal: &mut Terminal, text: &str, (right, down): (u16, u16)| {
        let (x, y) = terminal.wait_for(text).find(text);
        terminal.wait_until("cursor", |t| t.screen().cursor_position() == (y + down, x + right));
        assert!(!terminal.screen().hide_cursor());
    };
    let mut terminal = launch("").spawn();
    rests_at(terminal.wait_for("Q quit").send(" "), "> Start: two", (0, 0));
    rests_at(terminal.send("\rd").wait_for("C2: empty"), "╬", (5, 2));
    rests_at(terminal.send("/a"), "Square: a", (9, 0));
}

#[test]
fn x_is_red_and_o_is_blue_and_the_cursor_is_magenta() {
    let mut terminal = launch("--two-player").size(20, 8).spawn();
    terminal.wait_for("Esc menu").send("15d").wait_for("C2: empty");
    for (text, colour) in [("X  .", 9), ("O [", 12), ("[.]", 5)] {
        let (x, y) = terminal.find(text);
        let cell = terminal.screen().cell(y, x).unwrap();
        assert_eq!(cell.fgcolor(), vt100::Color::Idx(colour), "{text}");
        assert_eq!(cell.bgcolor(), vt100::Color::Default);
    }
}

#[test]
fn the_linux_console_gets_only_glyphs_that_its_fonts_have() {
    let output = whole_game("", ("TERM", "linux"));
    let glyphs = std::collections::BTreeSet::from_iter(output.chars().filter(|c| !c.is_ascii()));
    assert_eq!(String::from_iter(glyphs), "─│┌┐└┘├┤┬┴┼█▒");
}

#[test]
fn gnu_screen_in_japanese_gets_ascii_unless_unicode_is_forced() {
    for (flag, corner) in [("", "+---"), ("--unicode", "┌───")] {
        let launch = launch(&format!("--two-player {flag}")).env("TERM", "screen");
        launch.env("LANG", "ja_JP.UTF-8").spawn().wait_for(corner);
    }
}
