//! Playing a square by typing its name, whose letter may also be bound to an action.

use std::time::Duration;

use tictactoe::Rules;

use crate::app::input::keymap::{Digits, Keymap, Layout};
use crate::app::{Action, Context, Key};
use crate::testing::{Driver, Setup, new_club};
use crate::text::words::lower;

#[test]
fn typing_the_name_of_any_square_and_enter_plays_that_square() {
    for board in ["classic", "4x4", "ultimate", "gomoku", "19x19k5"] {
        for square in board.parse::<Rules>().unwrap().squares() {
            let name = lower(square);
            let mut driver = Driver::two_players(board);
            driver.type_text(&name);
            assert_eq!(driver.cursor(), name, "{board}");
            assert_eq!(driver.moves(), "", "{name} on {board}");
            assert_eq!(driver.enter().moves(), name, "{board}");
        }
    }
}

#[test]
fn a_name_that_is_off_the_board_places_nothing_even_with_enter() {
    for (board, name, why) in [
        ("classic", "a4", "Row 4 is off the board"),
        ("classic", "c,0", "Row 0 is off the board"),
        ("gomoku", "h19", "Row 19 is off the board"),
    ] {
        let mut driver = Driver::two_players(board);
        let cursor = driver.cursor();
        driver.type_text(name).enter();
        assert!(driver.input_error().unwrap().contains(why), "{name}");
        assert_eq!(driver.moves(), "");
        assert_eq!(driver.cursor(), cursor);
    }
}

#[test]
fn a_name_whose_letter_has_redone_a_move_places_nothing() {
    let mut driver = Driver::two_players("19x19k5");
    driver.play("j10").act(Action::Undo).type_text("r5").enter();
    assert_eq!(driver.input_error().unwrap(), "the letter of R5 was a command");
    assert_eq!(driver.moves(), "j10");
    assert_eq!(driver.cursor(), "j10");
}

#[test]
fn column_t_needs_the_prompt_because_its_letter_asks_for_a_tip() {
    let mut driver = Driver::two_players("20x20k5");
    assert_eq!(
        driver.type_text("t5").enter().input_error().unwrap(),
        "the letter of T5 was a command"
    );
    assert_eq!(driver.act(Action::Type).type_text("t5").enter().moves(), "t5");
}

#[test]
fn a_digit_that_follows_no_column_letter_still_places() {
    let mut driver = Driver::two_players("classic");
    driver.act(Action::Up).type_text("1").act(Action::Right).type_text("3");
    driver.type_text("b2").enter().type_text("9");
    assert_eq!(driver.moves(), "a1 c1 b2 c3");
}

#[test]
fn a_digit_alone_on_a_large_board_is_told_to_follow_a_letter() {
    let input_error = Driver::two_players("gomoku").type_text("8").input_error();
    assert!(input_error.unwrap().contains("not a column"));
}

#[test]
fn a_separator_in_a_name_never_lets_its_digit_play_another_square() {
    for name in ["c 3", "c,3", "c, 3", "c-3", "c.3"] {
        let mut driver = Driver::two_players("classic");
        assert_eq!(driver.type_text(name).moves(), "", "{name}");
        assert_eq!(driver.enter().moves(), "c3", "{name}");
    }
}

#[test]
fn a_comma_separates_even_on_dvorak_where_it_moves_the_cursor() {
    let mut driver = Driver::two_players("classic");
    driver.app.model.keymap = Keymap::new(Layout::Dvorak, Digits::Reading);
    assert_eq!(driver.type_text("c,3").enter().type_text("a,1").enter().moves(), "c3 a1");
}

#[test]
fn a_space_that_has_placed_a_mark_invalidates_the_name() {
    // A moves left, and Space places there.
    let mut driver = Driver::two_players("classic");
    assert_eq!(driver.type_text("a 3").input_error().unwrap(), "the letter of A3 was a command");
    assert_eq!(driver.enter().moves(), "a2");

    // After a pause, a digit is a move of its own.
    driver.type_text("a ").wait(Duration::from_secs(5));
    assert_eq!(driver.type_text("3").moves(), "a2 c2 c1");
}

#[test]
fn a_name_can_be_corrected() {
    for (typed, correction, square) in [("c13", "2", "c12"), ("b2", "3", "b3")] {
        let mut driver = Driver::two_players("gomoku");
        driver.type_text(typed).act(Action::Erase).type_text(correction).enter();
        assert_eq!(driver.moves(), square);
    }
}

#[test]
fn a_name_is_erased_by_the_key_that_is_bound_to_that() {
    let mut driver = Driver::two_players("gomoku");
    driver.app.model.keymap = Keymap::from_toml("[keys]\nerase = 'delete'", None).unwrap();
    assert_eq!(driver.type_text("h12").press(Key::Delete).enter().moves(), "h1");
}

#[test]
fn a_name_can_be_typed_during_the_pause() {
    for name in ["e4", "b2"] {
        let mut driver = Driver::two_players("gomoku");
        assert_eq!(driver.act(Action::Pause).type_text(name).enter().moves(), name);
    }
}

#[test]
fn a_square_typed_at_the_prompt_is_told_what_is_wrong_with_it() {
    let mut driver = Driver::two_players("classic");
    for (typed, why) in [
        ("d1", "Column D is off the board: type a letter from A to C."),
        ("a9", "Row 9 is off the board: type a number from 1 to 3."),
        ("22", "\"22\" is not a column: type a letter from A to C."),
        ("bb", "\"b\" is not a row: type a number from 1 to 3."),
    ] {
        driver.act(Action::Type).type_text(typed).enter();
        assert_eq!(driver.input_error().unwrap(), why);
    }
    driver.act(Action::Type).type_text("a1").act(Action::Back);
    assert_eq!(driver.act(Action::Type).type_text(" 3,c").enter().moves(), "c3");
}

#[test]
fn a_visitor_can_name_a_square_whose_letter_leads_to_the_menu() {
    let mut ann = Driver::visiting(&new_club(), "ann");
    ann.app.model.settings.rules = "19x19k5".parse().unwrap();
    assert_eq!(ann.choose("Start: two players").type_text("q5").enter().moves(), "q5");
}

#[test]
fn no_squares_name_throws_a_puzzle_away() {
    let mut driver = Setup::on_board("19x19k5").launch();
    let puzzle = driver.choose("Learn").choose("Puzzles").think().moves();
    assert_eq!(driver.context(), Context::Puzzle);

    for square in driver.app.model.settings.rules.squares() {
        let name = lower(square);
        driver.type_text(&name);
        assert_eq!(driver.context(), Context::Puzzle, "{name}");
        assert_eq!(driver.moves(), puzzle, "{name}");
        assert_eq!(driver.cursor(), name);
    }
}
