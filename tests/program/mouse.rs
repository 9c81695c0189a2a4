//! Playing with the mouse.

use vt100::MouseProtocolMode;

use crate::{launch, menu, two_players};

#[test]
fn the_game_asks_for_clicks_and_not_for_motion() {
    assert_eq!(menu().screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
}

#[test]
fn the_no_mouse_flag_leaves_the_mouse_alone() {
    assert!(!launch("--no-mouse").spawn_game().captures_mouse());
}

#[test]
fn a_click_on_an_arrow_steps_a_setting() {
    let mut terminal = menu();
    let left_arrow = terminal.find("< Random");
    terminal.click(left_arrow).wait_for("< Ladder >");
}

#[test]
fn a_click_on_a_row_chooses_it() {
    let mut terminal = menu();
    let row = terminal.find("two players");
    terminal.click(row).wait_for("Player 1's turn");
}

#[test]
fn a_click_on_a_square_places_a_mark() {
    let mut terminal = two_players();
    // The title starts with a C too, so the letter is found by the spaces before it.
    let (before_c, _) = terminal.catch_up().find("   C");
    let column_c = before_c + 3;
    let (_, row_3) = terminal.find("3 │");
    terminal.click((column_c, row_3)).wait_for("Last move: X at C3");
}
