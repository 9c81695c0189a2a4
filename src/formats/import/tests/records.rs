//! The records of tournaments, sites and other programs, parsed as their writers meant them.

use encoding_rs::{BIG5, Encoding, SHIFT_JIS, WINDOWS_1252};
use tictactoe::{Foul, Mark, Rules};

use super::{assert_refused, read_file};
use crate::formats::import::{Collection, Note, full_line, parse_game};

pub const PLAYOK: &str = "[Site \"PlayOK\"]\n[Black \"al\"]\n[White \"bo\"]\n[Result \"1-0\"]\n\
    [GameType \"61,15\"]\n\n1. h8 h9 2. h10 black 3.\ng7 g8 1-0\n";
/// After these moves of renju, H8 is a double three.
const BEFORE_A_FOUL: &str = "f8 a1 g8 c1 h6 e1 h7 g1";
/// X's last move makes six in a row.
const OVERLINE: &str = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8";

fn psq(moves: &str, last_line: &str) -> String {
    format!(
        "Piskvorky 15x15, 11:11, 0\n{}\none.zip\ntwo.zip\n-1\n{last_line}\n",
        moves.replace(' ', "\n")
    )
}

fn playok(moves: &str) -> String {
    PLAYOK.replace("1. h8 h9 2. h10 black 3.\ng7 g8", moves)
}

/// Checks what a record parses to, and that the result is the same in every encoding.
#[track_caller]
fn assert_reads(text: &str, line: &str, set_up: usize) {
    assert_eq!(parse_game(text, None).map(|game| full_line(&game)).as_deref(), Ok(line));
    for variant in [
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n\t"),
        text.replace(' ', "  "),
    ] {
        let games = Collection::read_file(variant.repeat(3).as_bytes(), None).unwrap();
        assert_eq!(games.count(), 3, "{variant}");
        let game = games.game(1).unwrap();
        assert_eq!(full_line(&game).to_lowercase(), line.to_lowercase(), "{variant}");
        assert_eq!(game.set_up, set_up, "{variant}");
    }
}

fn notes(text: &str) -> Vec<Note> {
    parse_game(text, None).unwrap().notes
}

#[test]
fn psq_counts_its_engines_from_the_end_of_the_opening() {
    let even = psq("8,8,0 8,9,0 7,7,40", "1,Standard2");
    assert_reads(&even, "standard: h8 h9 g7 1-0 [X=one.zip] [O=two.zip]", 2);
    let odd = psq("8,8,0 8,9,0 7,7,0 6,6,40", "1,Caro");
    assert_reads(&odd, "caro: h8 h9 g7 f6 0-1 [X=two.zip] [O=one.zip]", 3);
    let drawn = psq("8,8,9 8,9,0", "0,Freestyle15_1");
    assert_reads(&drawn, "gomoku: h8 h9 1/2-1/2 [X=one.zip] [O=two.zip]", 0);
}

#[test]
fn psq_without_times_does_not_tell_who_won() {
    let text = psq("8,8,0 8,9,0 7,7,0", "2,Renju");
    assert_reads(&text, "renju: h8 h9 g7", 0);
    assert_eq!(notes(&text), [Note::UnknownResult]);
}

#[test]
fn psq_may_end_with_a_losing_move_that_is_taken_or_off_the_board() {
    for last in ["8,8,5", "16,1,5", "0,0,5", "-1,300,5"] {
        let text = psq(&format!("8,8,0 8,9,0 {last}"), "2,Renju");
        assert_reads(&text, "renju: h8 h9 0-1 [X=one.zip] [O=two.zip]", 2);
        assert_eq!(notes(&text), [Note::LostByIllegalMove(Mark::X)]);
    }
}

#[test]
fn psq_tells_of_a_foul_that_the_judge_removed() {
    let moves = "6,8,9 9,9,9 7,8,9 10,10,9 8,6,9 11,11,9 8,7,9 1,1,9 13,13,9 12,12,9";
    let block = Note::BlockIsForbidden("h8".parse().unwrap(), Foul::DoubleThree);
    assert_eq!(notes(&psq(moves, "2,Renju")), [block]);
}

#[test]
fn playok_names_seats_and_not_colours() {
    let first_is_x = "1-0 [X=al] [O=bo]";
    let first_is_o = "0-1 [X=bo] [O=al]";
    for (moves, set_up, ending) in [
        ("1. a1 b1 2. c1 d1 3. e1 f1", 0, first_is_x),
        ("1. a1 b1 2. c1 white 3. -- d1 4. e1 f1", 3, first_is_x),
        ("1. a1 b1 2. c1 black 3.\nd1 e1 4. f1", 3, first_is_o),
        ("1. a1 b1 2. c1 d1 3. e1 -- 4. black f1", 5, first_is_x),
        ("1.a1 b1 2.c1 d1 3.e1 -- 4.white -- 5.f1", 5, first_is_o),
    ] {
        assert_reads(&playok(moves), &format!("standard: a1 b1 c1 d1 e1 f1 {ending}"), set_up);
    }
}

#[test]
fn pgn_gives_its_variant_names_and_termination() {
    let text = "[Variant \"Renju\"]\n[Black \"A \\\"B\\\"\"]\n[Result \"0-1\"]\n\
        [Termination \"time forfeit\"]\n1. a1 $1 b2$14 {a\nstandard reply}\n";
    assert_reads(text, "renju: a1 b2 0-1 time [X=A \\\"B\\\"]", 0);
}

#[test]
fn sgf_gives_its_rule_result_names_and_ranges() {
    for (root, line) in [
        ("GM[5]RU[Renju]RE[W+R]PB[Ann (1419)]PW[ ]", "renju: h8 0-1 resignation [X=Ann (1419)]"),
        ("GM[4]SZ[20]RU[1]RE[B+1]", "standard20: h8 1-0"),
        ("GM[1]SZ[15]RU[Japanese]KM[6.5]RE[Draw]", "gomoku: h8 1/2-1/2"),
        ("RU[8]RE[B+Time]", "caro-free: h8 1-0 time"),
        ("RU[9]RE[?]", "caro: h8"),
    ] {
        assert_reads(&format!("(;{root}\n;B[hh])\n"), line, 0);
    }
    assert_reads("(;PL[W]AB[hh:ih]AW[aa];W[bb])\n", "gomoku: h8 a1 i8 b2", 3);
}

#[test]
fn sgf_is_decoded_before_it_is_parsed() {
    // In the first two, a character ends with the byte of a backslash.
    let names: [(&Encoding, &str, &str); 3] = [
        (WINDOWS_1252, "", "Zo\u{eb}"),
        (SHIFT_JIS, "CA[Shift_JIS]", "\u{8868}"),
        (BIG5, "CA[big5]", "\u{529f}"),
    ];
    let mut bytes = Vec::new();
    for (encoding, property, name) in names {
        bytes.extend_from_slice(
            &encoding.encode(&format!("(;PB[{name}]{property};B[hh]C[{name}];W[ii])")).0,
        );
    }
    let games = Collection::read_file(&bytes[..], None).unwrap();
    for (index, (_, _, name)) in names.into_iter().enumerate() {
        assert_eq!(full_line(&games.game(index).unwrap()), format!("gomoku: h8 i9 [X={name}]"));
    }
}

#[test]
fn an_escape_after_a_latin_1_letter_is_still_an_escape() {
    for (name, expected) in [(&b"Zo\xeb\\]x"[..], "Zo\u{eb}]x"), (b"Zo\xeb\\\\", "Zo\u{eb}\\")] {
        let bytes = [b"(;PB[", name, b"];B[hh]C[caf\xe9\\]x];W[ii])"].concat();
        let game = read_file(&bytes[..], None).unwrap();
        assert_eq!(game.moves().len(), 2);
        assert_eq!(game.names.x.unwrap().to_string(), expected);
    }
}

#[test]
fn sgf_may_mark_its_set_opening_by_comments() {
    let text = "(;B[hh]C[opening move];C[opening move]W[aa];B[ii]C[2ms];W[bb]C[opening move])";
    let game = parse_game(text, None).unwrap();
    assert_eq!((full_line(&game).as_str(), game.set_up), ("gomoku: h8 a1 i9 b2", 2));
}

#[test]
fn no_move_or_result_of_a_record_is_dropped() {
    assert_reads("(;B[hh]) W+R\n", "gomoku: h8 0-1 resignation", 0);
    for (text, cause) in [
        ("(;B[hh]);W[ii])", "\";W[ii])\" follows its closing )"),
        ("(;B[hh][ii])", "a move is one square"),
        ("(;B[hh]C[oops;W[ii])", "lacks its closing ]"),
        ("(;RE[B+];B[hh]) W+R", "two results, \"B+\" and \"W+R\""),
        ("Piskvorky 15x15\n8,8,0\n8;9;0", "move 2, \"8;9;0\""),
        ("Piskvorky 15x15\n8,8,0\n-1\n8,9,0", "\"8,9,0\" follows the end of the game"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn what_is_not_our_game_is_refused_with_its_cause() {
    for (text, cause) in [
        ("(;GM[1]SZ[19]KM[6.5];B[pd])", "a game of Go, to judge by \"KM[6.5]\""),
        ("(;SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])", "a game of Go"),
        ("(;B[hh]PL[B])", "\"PL[B]\" gives the turn"),
        ("(;SZ[15];B[aa];W[tt])", "it is a pass"),
        ("(;AB[aa:zz])", "more stones than a board holds"),
        (&format!("renju: {BEFORE_A_FOUL} h8 i1"), "H8 is forbidden: double three"),
        (&playok("1. a1 b1 3. c1"), "its number does not follow on"),
    ] {
        let error = parse_game(text, None).unwrap_err();
        assert!(error.contains(cause), "{error} for {text}");
    }
}

#[test]
fn a_forbidden_last_move_loses() {
    let game = parse_game(&format!("{BEFORE_A_FOUL} h8"), Some(Rules::RENJU)).unwrap();
    assert_eq!(full_line(&game), format!("renju: {BEFORE_A_FOUL} h8 0-1 foul"));
}

#[test]
fn a_records_rule_comes_before_the_flags_and_that_before_an_assumption() {
    let going_on = format!("{OVERLINE} k1");
    for (text, flag, board, note) in [
        ("(;RU[Caro]RE[0];B[hh])", Some(Rules::RENJU), "caro", None),
        ("(;SZ[19]RE[0];B[hh])", Some(Rules::RENJU), "renju19", None),
        (&going_on, Some(Rules::CARO), "caro", None),
        (&going_on, None, "standard", Some(Note::WentOnAfterOverline)),
        (OVERLINE, None, "gomoku", Some(Note::RuleAssumed(Rules::GOMOKU))),
    ] {
        let game = parse_game(text, flag).unwrap();
        assert_eq!(game.game.rules().to_string(), board);
        assert_eq!(game.notes, Vec::from_iter(note), "{text}");
    }
}

#[test]
fn the_moves_overrule_a_result_and_that_is_said() {
    let game = parse_game("a1 a2 b1 b2 c1 0-1", None).unwrap();
    assert_eq!(game.ending.unwrap().winner, Some(Mark::X));
    assert_eq!(game.notes, [Note::ResultOverruled(Some(Mark::O))]);
}

#[test]
fn a_name_cannot_drive_a_terminal() {
    let game = parse_game("(;PB[a\x1b[2J\u{9b}\u{202e}\nb];B[hh])", None).unwrap();
    assert_eq!(game.names.x.unwrap().to_string(), "a[2J b");
}

#[test]
fn one_bad_game_spoils_no_other_and_too_many_are_refused() {
    let games = Collection::new("h8h7i9\nh8h8h8\nclassic: b2\n0-1 resignation", None).unwrap();
    let are_sound: Vec<bool> = (0..games.count()).map(|index| games.game(index).is_ok()).collect();
    assert_eq!(are_sound, [true, false, true]);

    let game = "(;B[hh])";
    assert!(read_file(game.repeat(100_000).as_bytes(), None).is_ok());
    let error = read_file(game.repeat(100_001).as_bytes(), None).unwrap_err();
    assert!(error.contains("over 100,000 games"), "{error}");
}
