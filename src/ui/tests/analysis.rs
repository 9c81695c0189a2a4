//! The analysis board.

use insta::assert_snapshot;

use super::{ascii_text, both_sizes, text, words_in_column};
use crate::app::Action;
use crate::testing::Driver;

/// X's second move, B3, loses.
const LOST_AT_MOVE_THREE: &str = "b1 b2 b3 a3 a1 c1";

fn review_of(record: &str) -> Driver {
    let mut driver = Driver::at_menu();
    driver.paste(record).think_until_done();
    driver
}

#[test]
fn a_review_asks_judges_a_try_and_tells() {
    let mut driver = review_of("b2 b1 a1 c3 a3 a2 c1");
    let question = both_sizes(&mut driver);
    let wrong_try = both_sizes(driver.play("a2").think());
    let answer = both_sizes(driver.act(Action::Tip).think());
    assert_snapshot!(question + &wrong_try + &answer);
}

#[test]
fn variations_in_ascii_with_the_list_and_the_game_to_share() {
    let mut driver = review_of(
        "(;SZ[4:3]RU[4x3k3];B[bb](;W[aa];B[ac];W[ca])(;W[cb]C[Try this.](;B[ba])(;B[aa])))",
    );
    driver.act(Action::First).play("b2 c2").think_until_done();
    let board = ascii_text(&mut driver, 120, 40);
    let list = both_sizes(driver.act(Action::Edit));
    let sharing = both_sizes(driver.act(Action::Back).act(Action::Share));
    assert_snapshot!(board + &list + &sharing);
}

#[test]
fn setting_up_a_position_of_ultimate() {
    let mut driver = Driver::at_menu();
    driver
        .paste("ultimate: e5")
        .act(Action::Edit)
        .choose("Set up a position")
        .play("a1 b1 c1 i9 i9");
    assert_snapshot!(text(driver.act(Action::Edit).choose("Play in"), 80, 24));
}

#[test]
fn what_is_drawn_and_what_is_said_are_about_one_position() {
    let mut driver = review_of(LOST_AT_MOVE_THREE);
    let before = words_in_column(driver.act(Action::Tip).think());
    assert!(before.contains("X played B3") && !before.contains("O can play"), "{before}");
    assert!(before.contains("draw A1"), "{before}");

    let after = words_in_column(driver.act(Action::StepForward).think());
    assert!(after.contains("O can play A1: it wins in 3"), "{after}");
    assert!(after.contains("win in 3 A1") && !after.contains("draw A1"), "{after}");
}

#[test]
fn the_moves_stay_while_a_term_is_explained() {
    let words = words_in_column(&mut review_of("a1 b2 c3"));
    assert!(words.contains("Fork: ") && words.contains("3>C3"), "{words}");
}

#[test]
fn a_long_comment_can_be_read_to_its_end() {
    let comment = "Look at this.\n".repeat(40) + "The end.";
    let mut driver = review_of(&format!("(;SZ[3];B[bb]C[{comment}])"));
    assert!(words_in_column(&mut driver).contains("Comment: more under E"));

    driver.act(Action::Edit).choose("Read the comment");
    assert!(!text(&mut driver, 80, 24).contains("The end."));
    assert!(text(driver.act(Action::Last), 80, 24).contains("The end."));
}

#[test]
fn the_header_says_whether_the_board_began_from_a_game() {
    assert!(text(&mut review_of("b2"), 80, 24).contains("Classic  Review"));
    let mut driver = Driver::at_menu();
    assert!(
        text(driver.choose("Learn").choose("Analysis board"), 80, 24).contains("Classic  Analysis")
    );
}
