//! Names and endings: how they are written, and which endings a board rules out.

use tictactoe::Rules;

use crate::formats::import::{full_line, parse_game, parse_study, share_line};
use crate::play::{Cause, ForfeitKind};

#[test]
fn the_line_to_share_adds_nothing_to_a_game_that_ended_on_the_board() {
    let named = "classic: a1 a2 b1 b2 c1 [X=al] [O=bo]";
    let imported = parse_game(named, None).unwrap();
    assert_eq!(full_line(&imported), named);
    assert_eq!(share_line(&imported), "classic: a1 a2 b1 b2 c1");
}

#[test]
fn an_ending_reads_the_same_however_it_was_retyped_or_wrapped() {
    let line = "classic: a1 b2 1/2-1/2 agreed [X=Ann Lee (2)] [O=bo]";
    for text in [
        line,
        "`CLASSIC: A1 B2 1/2-1/2 AGREED [x=Ann Lee (2)] [o=bo]`",
        "classic: a1 b2 1/2-\r\n1/2\r\nagreed [X=Ann\r\nLee\r\n(2)] [O=bo]",
        "[X = Ann Lee (2)]\n[O = bo]\n1. a1 b2 \u{bd}-\u{bd}, agreed.",
        "a1 b2 Draw agreed [O=bo] [X=Ann Lee (2)] # a note",
    ] {
        assert_eq!(share_line(&parse_game(text, None).unwrap()), line, "{text}");
    }
}

#[test]
fn a_result_with_no_cause_is_kept_and_a_blank_name_is_not() {
    let imported = parse_game("a1 b2 1-0 [X=] [Event=club]", None).unwrap();
    assert_eq!(full_line(&imported), "classic: a1 b2 1-0");
}

#[test]
fn an_ending_chooses_the_first_board_that_allows_it() {
    let imported = parse_game("a1 a2 b1 b2 c1 1-0 resignation", None).unwrap();
    assert_eq!(imported.game.rules(), Rules::GOMOKU);
}

#[test]
fn an_ending_that_the_board_rules_out_is_refused_with_its_cause() {
    for (game, error) in [
        ("a1 a2 b1 b2 c1 0-1 line", "\"0-1 line\", but the moves end in a line, and X wins"),
        ("a1 a2 b1 b2 c1 1-0 time", "\"1-0 time\", but the moves end in a line, and X wins"),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3 draw agreed", "the moves end in a full board, and a draw"),
        ("a1 b2 1-0 line", "the moves do not end the game"),
        ("a1 b2 0-1 foul", "the last move is not forbidden"),
        ("a1 b2 1-0 agreed", "only a draw can be agreed"),
        ("a1 b2 1/2-1/2 resignation", "ends with \"resignation\" has a winner"),
        ("a1 b2 1-0 time", "it is X's turn, so only X can lose on time"),
        ("a1 b2 resignation", "\"resignation\" needs a result before it: 1-0, 0-1 or 1/2-1/2"),
        ("a1 b2 1-0 boredom", "\"boredom\" is no ending: it is line, full, resignation,"),
    ] {
        let message = parse_game(&format!("classic: {game}"), None).unwrap_err();
        assert!(message.contains(error), "{message} for {game}");
    }
}

#[test]
fn every_kind_of_forfeit_survives_a_line_and_sgf_with_moves_or_without() {
    for kind in ForfeitKind::ALL {
        for start in ["classic: a1 1-0", "classic: 0-1", "ultimate: 1-0", "renju: 0-1"] {
            let line = format!("{start} {kind} [X=al] [O=bo]");
            let study = parse_study(&line, None).unwrap();
            assert_eq!(study.imported.ending.unwrap().cause, Some(Cause::Forfeit(kind)));
            assert!(study.is_of_a_game(), "{line}");

            let from_sgf = parse_study(&study.sgf(), None).unwrap();
            assert_eq!(full_line(&from_sgf.imported), line);
        }
    }
}
