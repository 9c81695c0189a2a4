//! Positions that list each side's stones, and the captions under them.

use super::{assert_refused, parse};
use crate::formats::import::{moves_line, parse_game};

#[test]
fn each_side_keeps_its_own_stones() {
    for text in [
        "X: A1, B1, C3. O: C1, B2.",
        "x: a1 b1 c3\no: c1 b2\nO to move",
        "O: C1, B2; X: A1, B1, C3",
        "Black a1 b1 c3, White c1 b2",
    ] {
        let imported = parse_game(text, None).unwrap();
        assert_eq!(moves_line(&imported.game), "classic: a1 c1 b1 b2 c3", "{text}");
        assert_eq!(imported.set_up, 5);
    }
    assert_eq!(parse_game("X: a1 O: b2", None).unwrap().set_up, 0, "these are turns");
}

#[test]
fn only_a_caption_makes_a_list_one_of_ultimate() {
    assert_eq!(parse("X: E5. O: D4.").as_deref(), Ok("gomoku: e5 d4"));
    assert_eq!(parse("X: E5. O: D4.\nPlay in A1-C3").as_deref(), Ok("ultimate: e5 d4"));
}

#[test]
fn a_list_that_cannot_be_right_is_refused_with_its_cause() {
    for (text, cause) in [
        ("X: H8, H9, H10. O: A1.", "it sets up 3 X and 1 O"),
        ("X: H8, H9. O: H8.", "it sets up H8 twice"),
        ("X: A1, B2, oops. O: C3.", "X's stone \"oops\""),
        ("X: A1.\nX to move\nO to move", "it says \"o to move\", which its marks do not bear out"),
        ("X: H8. O: A1.\nForbidden to X: H9 (overline)", "do not bear out"),
        ("ultimate: X: E5. O: D4.", "does not say where Ultimate is played next"),
        ("X: A1, B1, C1.\nO to move\nPlay in A1-C3", "the next board, A1-C3, is closed"),
    ] {
        assert_refused(text, cause);
    }
}
