//! How the game looks: in windows of each size, with and without colour, in Unicode and in ASCII.

use std::collections::BTreeSet;

use vt100::Color;

use crate::examples::X_WINS;
use crate::pty::keys::{ENTER, ESC, HELP, LEFT, RIGHT, TYPE_A_SQUARE, UNBOUND, UP};
use crate::pty::{Launch, Terminal};
use crate::{launch, menu, two_players};

/// The width and the height of the heavy box that marks the cursor's square.
fn cursor_box(terminal: &Terminal) -> (u16, u16) {
    let (left, top) = terminal.find("┏");
    let (right, bottom) = terminal.find("┛");
    (right - left + 1, bottom - top + 1)
}

#[test]
fn the_board_grows_and_shrinks_with_the_window() {
    let mut terminal = two_players();
    terminal.place(&["b2"]).wait_for("B2: X").catch_up();
    assert_eq!(cursor_box(&terminal), (15, 7));

    terminal.resize(160, 50).catch_up();
    assert_eq!(cursor_box(&terminal), (37, 16));

    terminal.resize(20, 8).wait_for("2  · [X] ·").wait_for("? help  Esc menu");
}

#[test]
fn a_window_that_is_too_small_says_so_and_takes_no_move() {
    let mut terminal = two_players();
    terminal.place(&["b2"]).wait_for("B2: X");
    terminal.resize(19, 8).wait_for("needs 20x8");

    // The repaint shows that the keys before it have been read.
    terminal.place(&["a1"]).begin_repaint();
    terminal.resize(80, 24).wait_for("Last move: X at B2");
}

#[test]
fn a_terminal_that_reports_no_size_counts_as_80x24() {
    let terminal = launch("--two-player").size(0, 0).spawn_game();
    let (_, row_of_key_bar) = terminal.find("WASD");
    assert_eq!(row_of_key_bar, 23);
    assert_eq!(cursor_box(&terminal), (15, 7));
}

/// Returns everything that the game sends for the menu, for help and for a whole game.
fn tour(launch: Launch) -> String {
    let mut terminal = launch.spawn_game();
    terminal.send(HELP).wait_for("How to Play");
    terminal.send(ESC).choose("Start: two players");
    terminal.place(&["a1", "a2", "b1", "b2"]).wait_for("Last move: O at B2");
    // Keys that arrive together share a frame, so the prompt is sure to show only if it is awaited.
    terminal.send(TYPE_A_SQUARE).wait_for("Square:");
    terminal.send("c1").send(ENTER).wait_for("Play again");
    // A key skips the animation of the winning line.
    terminal.send(UNBOUND).catch_up().received()
}

/// The parameters of every SGR escape sequence, such as 1 and 91 in `ESC [ 1 ; 91 m`.
fn style_codes(output: &str) -> BTreeSet<u8> {
    let mut codes = BTreeSet::new();
    for sequence in output.split("\x1b[").skip(1) {
        let after_numbers = sequence.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        if after_numbers.starts_with('m') {
            let numbers = sequence.strip_suffix(after_numbers).unwrap();
            codes.extend(numbers.split(';').filter_map(|number| number.parse::<u8>().ok()));
        }
    }
    codes
}

/// The codes for bold, dim and reverse.
const NO_COLOURS: &[u8] = &[1, 2, 7];
/// The same codes, and those for green, magenta, light red and light blue.
const BASIC_COLOURS: &[u8] = &[1, 2, 7, 32, 35, 91, 94];
/// The codes for bold and for selecting one of the 256 colours, and the colours of the design.
const EXTENDED_COLOURS: &[u8] = &[1, 5, 38, 48, 16, 33, 35, 172, 203, 214, 231, 235, 238, 241, 244];

#[test]
fn glyphs_follow_the_locale_and_the_terminal_unless_a_flag_decides() {
    for (flags, variable, value, is_ascii) in [
        ("", "LANG", "", false),
        ("", "LANG", "C", true),
        ("", "LANG", "en_IN", false),
        ("", "TERM", "vt100", true),
        ("", "NO_COLOR", "1", false),
        ("--ascii", "LANG", "C.UTF-8", true),
        ("--ascii --unicode", "LANG", "C", false),
    ] {
        let output = tour(launch(flags).env(variable, value));
        assert_eq!(output.is_ascii(), is_ascii, "{variable}={value} {flags}");
    }
}

#[test]
fn colours_follow_no_color_and_the_terminal_unless_a_flag_decides() {
    for (flags, variable, value, codes) in [
        ("", "TERM", "xterm-256color", EXTENDED_COLOURS),
        ("", "LANG", "C", BASIC_COLOURS),
        ("", "COLORTERM", "truecolor", EXTENDED_COLOURS),
        ("", "TERM", "vt100", NO_COLOURS),
        ("", "NO_COLOR", "1", NO_COLOURS),
        ("--color never", "COLORTERM", "truecolor", NO_COLOURS),
        ("--color always", "NO_COLOR", "1", BASIC_COLOURS),
    ] {
        let output = tour(launch(flags).env("TERM", "xterm").env(variable, value));
        let codes = BTreeSet::from_iter(codes.iter().copied());
        assert_eq!(style_codes(&output), codes, "{variable}={value} {flags}");
    }
}

#[test]
fn the_linux_console_gets_only_glyphs_that_its_fonts_have() {
    let output = tour(launch("").env("TERM", "linux"));
    let glyphs: BTreeSet<char> = output.chars().filter(|glyph| !glyph.is_ascii()).collect();
    assert_eq!(String::from_iter(glyphs), "─│┌┐└┘├┤┬┴┼█▒");
}

#[test]
fn gnu_screen_in_japanese_gets_ascii_unless_unicode_is_forced() {
    for (flags, corner) in [("--two-player", "+---"), ("--two-player --unicode", "╭───")] {
        launch(flags).env("TERM", "screen").env("LANG", "ja_JP.UTF-8").spawn().wait_for(corner);
    }
}

#[test]
fn the_cursor_the_last_move_and_the_winning_line_show_without_colour() {
    let top_of_cursor = "├─────────────╔═════════════╗─────────────┤";
    let pointers_at_last_move = "║› ██     ██ ‹║";
    let stars_on_winning_line = "┃*    ███    *┃*    ███    *┃*    ███    *┃";
    let (winning_move, earlier_moves) = X_WINS.split_last().unwrap();

    let mut terminal = launch("--two-player").env("NO_COLOR", "1").spawn_game();
    terminal.wait_for(top_of_cursor);
    terminal.place(earlier_moves).wait_for(pointers_at_last_move);
    terminal.place(&[winning_move]).wait_for(stars_on_winning_line);
}

#[test]
fn x_is_red_and_o_is_blue_and_the_cursor_is_orange_on_a_painted_board() {
    let red = Color::Idx(203);
    let blue = Color::Idx(33);
    let orange = Color::Idx(214);
    let board = Color::Idx(235);

    let mut terminal = launch("--two-player").size(20, 8).spawn_game();
    terminal.place(&["a1", "b2", "a3"]).send(UP).send(LEFT).wait_for("C2: empty");
    for (text, colour) in [("X  ·", red), ("O [", blue), ("[·]", orange)] {
        let (column, row) = terminal.wait_for(text).find(text);
        let cell = terminal.screen().cell(row, column).unwrap();
        assert_eq!((cell.fgcolor(), cell.bgcolor()), (colour, board), "{text}");
    }
}

/// Waits for the terminal's own cursor, which screen readers and magnifiers follow, to rest at a
/// cell, and checks that it is visible.
#[track_caller]
fn assert_cursor_rests_at(terminal: &mut Terminal, column: u16, row: u16) {
    terminal.wait_until("cursor", |terminal| terminal.screen().cursor_position() == (row, column));
    assert!(!terminal.screen().hide_cursor());
}

#[test]
fn the_terminals_cursor_rests_on_the_selected_row() {
    let mut terminal = menu();
    let (column, row) = terminal.select("Start: two players").find("> Start: two players");
    assert_cursor_rests_at(&mut terminal, column, row);
}

#[test]
fn the_terminals_cursor_rests_in_the_middle_of_the_selected_square() {
    let mut terminal = two_players();
    terminal.send(RIGHT).wait_for("C2: empty").catch_up();
    let (left, top) = terminal.find("┏");
    assert_cursor_rests_at(&mut terminal, left + 7, top + 3);
}

#[test]
fn the_terminals_cursor_rests_after_what_has_been_typed() {
    let line = "Square: a";
    let mut terminal = two_players();
    let (column, row) = terminal.send(TYPE_A_SQUARE).send("a").wait_for(line).find(line);
    assert_cursor_rests_at(&mut terminal, column + line.len() as u16, row);
}
