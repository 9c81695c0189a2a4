//! Lists of moves, in which every number, label and bracket has to be accounted for.

use super::{assert_refused, read};
use crate::text::import::read_line;

#[test]
fn numbers_count_either_moves_or_pairs() {
    for text in [
        "1. h8 h9 2. i8",
        "1. h8 2. h9 3. i8",
        "1. h8 1... h9 2. i8",
        "1. h8 {why} 1. ... h9 2. i8 ...",
        "1.h8 1\u{2026}h9 2.i8",
        "1. X: h8 O: h9 2. X: i8",
    ] {
        assert_eq!(read(text).as_deref(), Ok("gomoku: h8 h9 i8"), "{text}");
    }
}

#[test]
fn a_move_is_never_given_to_the_wrong_player() {
    for (text, cause) in [
        ("1... h9 2. i8", "move 1, \"h9\": the dots before it give it to O"),
        ("1. ... h9 2. i8", "X's move is missing"),
        ("1. h8 h9 2... i8", "X's move is missing"),
        ("1. h8 ... 2. i8", "move 2, \"2.\": its number does not follow on"),
        ("1. h8 h9 3. i8", "move 3, \"3.\": its number does not follow on"),
        ("1. h8 h9 i8 2. j8", "move 4, \"2.\": its number does not follow on"),
        ("1. h8 2. h9 i8", "move 3, \"i8\": it shares a number"),
        ("X: h8 i8 X: j8 O: h9", "move 2, \"i8\": it has no X: or O: of its own"),
        ("X: h8 X: i8", "it is O's turn"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn two_results_have_to_agree() {
    let cause = "its Result tag says 1-0, but its moves end with 0-1";
    assert_refused("[Result \"1-0\"]\n1. h8 h9 0-1", cause);
    assert_refused("[Result \"1-0\"]\n1. h8 h9 0-1 resignation", cause);
    assert_eq!(read("[Result \"*\"]\n1. h8 h9 0-1").as_deref(), Ok("gomoku: h8 h9"));
}

#[test]
fn no_move_is_taken_for_a_remark() {
    for text in ["1. h8 ; 2. h9 ; 3. i8", "X: h8 ; O: h9 ; X: i8", "h8 ; h9i8", "h8#h9#i8"] {
        assert_eq!(read(text).as_deref(), Ok("gomoku: h8 h9 i8"), "{text}");
    }
    assert_refused("h8 [h9] i8", "move 2, \"[h9]\": square brackets hold a tag");
    assert_refused("(h8 h9) i8", "move 1, \"(h8\": parentheses hold a variation");
    assert_refused("[FEN \"x2/3/3 o\"] b2", "its FEN tag sets up a position");
}

#[test]
fn text_with_no_moves_is_not_the_empty_board() {
    for text in ["[Event \"book\"]", "{\"moves\":[\"b2\"]}", "# b2", ",,", "*", "1.", "1-0", "```"]
    {
        let fault = read_line(text, None).expect_err(text);
        assert!(fault.contains("it holds no moves"), "{fault} for {text}");
    }
    for text in ["", " ", "classic:", "classic: 0-1 resignation", ".../.../..."] {
        assert_eq!(read_line(text, None).unwrap().moves(), [], "{text}");
    }
}
