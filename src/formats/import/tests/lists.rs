//! Lists of moves, in which every number, label and bracket has to be accounted for.

use tictactoe::Rules;

use super::{assert_refused, parse};
use crate::formats::import::{Collection, Note, moves_line, parse_game, parse_position};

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
        assert_eq!(parse(text).as_deref(), Ok("gomoku: h8 h9 i8"), "{text}");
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
    assert_eq!(parse("[Result \"*\"]\n1. h8 h9 0-1").as_deref(), Ok("gomoku: h8 h9"));
}

#[test]
fn no_move_is_taken_for_a_remark() {
    for text in ["1. h8 ; 2. h9 ; 3. i8", "X: h8 ; O: h9 ; X: i8", "h8 ; h9i8", "h8#h9#i8"] {
        assert_eq!(parse(text).as_deref(), Ok("gomoku: h8 h9 i8"), "{text}");
    }
    assert_refused("h8 [h9] i8", "move 2, \"[h9]\": square brackets hold a tag");
    assert_refused("(h8 h9) i8", "move 1, \"(h8\": parentheses hold a variation");
    assert_refused("[FEN \"x2/3/3 o\"] b2", "its FEN tag sets up a position");
}

#[test]
fn text_with_no_moves_is_not_the_empty_board() {
    for text in ["[Event \"book\"]", "{\"moves\":[\"b2\"]}", "# b2", ",,", "*", "1.", "1-0", "```"]
    {
        let error = parse_position(text, None).expect_err(text);
        assert!(error.contains("it holds no moves"), "{error} for {text}");
    }
    for text in ["", " ", "classic:", "classic: 0-1 resignation", ".../.../..."] {
        assert_eq!(parse_position(text, None).unwrap().moves(), [], "{text}");
    }
}

#[test]
fn an_array_or_a_link_gives_its_moves() {
    for text in [
        "[\"c1\",\"a2\",\"b3\"]",
        "[\n  \"C1\",\n  \"A2\",\n  \"B3\"\n]",
        "['c1', 'a2', 'b3']",
        "[c1, a2, b3]",
        "[3, 4, 8]",
        "https://example.org/#/c1a2b3",
        "example.org/play#/c1a2b3",
    ] {
        assert_eq!(parse(text).as_deref(), Ok("classic: c1 a2 b3"), "{text}");
    }
    assert_refused("[\"c1\",null,\"b3\"]", "move 2, \"null\"");
    assert_refused("[[\"c1\"],[\"b3\"]]", "several arrays");
    assert_refused("https://example.org/games/h8", "ends in #/ and the squares");
    assert_refused("https://example.org/#/", "ends in #/ and the squares");
}

#[test]
fn arrays_or_links_on_lines_of_their_own_are_several_games() {
    for text in ["[\"a1\"]\n[\"b2\"]", "https://example.org/#/a1\nhttps://example.org/#/b2"] {
        let games = Collection::new(text, None).unwrap();
        assert_eq!(games.count(), 2, "{text}");
        assert_eq!(moves_line(&games.game(1).unwrap().game), "classic: b2");
    }
}

#[test]
fn digits_count_from_1_unless_there_is_a_0_and_a_doubt_is_noted() {
    for (text, line, note) in [
        ("9 5 1", "classic: c3 b2 a1", None),
        ("8, 4, 0", "classic: c3 b2 a1", None),
        ("misere: 9 5 1 0-1", "misere: c3 b2 a1", None),
        ("1", "classic: a1", Some(Note::DigitsCountFromOne)),
        ("1 4 2 5 3", "classic: a1 a2 b1 b2 c1", Some(Note::DigitsCountFromOne)),
    ] {
        let imported = parse_game(text, None).unwrap();
        assert_eq!(moves_line(&imported.game), line);
        assert_eq!(imported.notes, Vec::from_iter(note), "{text}");
    }
    assert_refused("0 5 9", "both 0 and 9");
    assert_refused("5 12 9", "move 2, \"12\": a number names a square only if it is one digit");
    assert!(
        parse_position("5 1", Some(Rules::GOMOKU)).unwrap_err().contains("only on a 3x3 board")
    );
}

#[test]
fn pairs_of_numbers_do_not_say_which_is_the_row() {
    for text in ["[[1,1],[0,2]]", "(1, 2) (3, 4)", "1,2 3,4", "1 2\n3 4", "1,2", "0,1, -2,3, 4,-5"]
    {
        assert_refused(text, "do not say which is the row");
    }
}
