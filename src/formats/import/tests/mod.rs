//! The forms in which a game can be written, and the errors in them.

mod diagrams;
mod endings;
mod lists;
mod mutations;
mod records;
pub mod round_trip;
mod stone_lists;
mod styles;

use std::io::Read;

use tictactoe::Rules;

use super::input::limits::MAX_GAME_BYTES;
use super::{Collection, Imported, moves_line, parse_game, parse_position};
use crate::text::words::quoted;

const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,12\n8,7,0\n9,9,340\n5row.exe\nother.zip\n-1\n0,Freestyle\n";
const SGF: &str = "(;GM[4]SZ[15]C[a \\] and (; inside]\n;B[hh]LB[ih:a](;W[hg];B[ii])(;W[aa]))";

/// Reads the first game of a file.
fn read_file(file: impl Read, board: Option<Rules>) -> Result<Imported, String> {
    Collection::read_file(file, board)?.game(0)
}

fn parse(text: &str) -> Result<String, String> {
    parse_game(text, None).map(|imported| moves_line(&imported.game))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = parse(text).expect_err(text);
    assert!(error.contains(cause), "{error} for {text}");
}

#[test]
fn every_form_gives_the_same_game_however_it_was_saved() {
    for text in [
        "gomoku: h8 h7 i9",
        "Gomoku:h8,h7,i9",
        "# a note\nh8h7i9",
        "h8_h7_i9 # and so on",
        "h8-h7-i9 X wins",
        "8h 7h 9i",
        "```\ngomoku h8 h7 i9\n```",
        "\"15x15: 1 h8 2 h7 3 i9\"",
        "X: h8\nO: h7\nX:i9",
        "h8 ; h7 ; i9",
        "h8; h7; i9 ; the rest is lost",
        "1. h8 2. h7 3. i9",
        "1) h8!? {the centre}\n2) h7 (2. a1 (2. a2))\n3) i9 1/2-1/2",
        "[Event \"a ] b\"]\n\n1.h8 h7 2.i9# 1-0",
        "1. h8 1... h7 2. i9 *",
        PSQ,
        SGF,
        "(\n;GM[1] ;B[hh] ;W[hg] ;B[ii] ) B+R",
    ] {
        let cased = [text.into(), text.to_uppercase(), text.to_lowercase()];
        let spaced =
            [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff} {text}\n\n")];
        for variant in cased.into_iter().chain(spaced) {
            let units = || "\u{feff}".encode_utf16().chain(variant.encode_utf16());
            let little_endian = units().flat_map(u16::to_le_bytes).collect();
            let big_endian = units().flat_map(u16::to_be_bytes).collect();
            for bytes in [variant.as_bytes().to_vec(), little_endian, big_endian] {
                let game = read_file(&bytes[..], None).map(|it| moves_line(&it.game));
                assert_eq!(game.as_deref(), Ok("gomoku: h8 h7 i9"), "{bytes:?}");
            }
        }
    }
}

#[test]
fn the_board_is_the_texts_or_the_flags_or_the_first_that_fits() {
    for (text, flag, expected) in [
        ("a1 b2", None, "classic"),
        ("e5 d4", None, "ultimate"),
        ("a1 b1 a2 b2 a3 c3", None, "gomoku"),
        ("t20", None, "20x20k5"),
        ("a1 b2", Some("misere"), "misere"),
        ("4x4: a1", Some("misere"), "4x4"),
        (PSQ, Some("classic"), "gomoku"),
        (PSQ, Some("15x15k6"), "gomoku"),
        ("Piskvorky 15x15\n8,8,0", Some("15x15k6"), "15x15k6"),
        ("(;SZ[9:7];B[aa])", None, "9x7k5"),
        ("(;SiZe[19];Black[aa])", None, "19x19k5"),
        ("x../.o./...", Some("misere"), "misere"),
    ] {
        let game = parse_game(text, flag.map(|name| name.parse().unwrap())).unwrap().game;
        assert_eq!(game.rules().to_string(), expected, "{text}");
    }
    assert!(parse_position("d4", None).is_err(), "a bare list stays classic for analyze");
}

#[test]
fn a_position_is_set_up_in_the_order_given() {
    for (text, line, set_up) in [
        ("xo./.x./..o", "classic: a1 b1 b2 c3", 4),
        ("X O .\n. X .\n. . O", "classic: a1 b1 b2 c3", 4),
        ("(;AB[hh][aa]AW[bb];W[cc])", "gomoku: h8 b2 a1 c3", 3),
    ] {
        let imported = parse_game(text, None).unwrap();
        assert_eq!((moves_line(&imported.game), imported.set_up), (line.into(), set_up));
    }
}

#[test]
fn a_label_in_another_encoding_swallows_no_move() {
    let imported = read_file(&b"(;SZ[15];B[hh]LB[ih:\x95\\];W[hg])"[..], None).unwrap();
    assert_eq!(imported.game.moves().len(), 2);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no moves"),
        ("h8 h9 h8", "move 3, \"h8\": H8 is taken (read as gomoku)"),
        ("classic: a1 b1 a2 b2 a3 c3", "move 6, \"c3\": "),
        ("a1 \x1b]0;x b2", "move 2, \"\\u{1b}]0\""),
        ("1. a1 b1 2. a2 3. a3", "move 4, \"3.\": its number does not follow on"),
        ("X: a1 X: b2", "move 2, \"X:\""),
        ("a1 1-0 b2", "move 2, \"1-0\""),
        ("a1 {b2", "lacks its closing }"),
        ("1. h8 -- 2. h9", "move 2, \"--\": it is a pass"),
        ("1.h8 h9 2.--", "move 3, \"2.--\": it is a pass"),
        ("h8 Pass h9", "it is a pass"),
        ("xx./.x./...", "3 X and 0 O"),
        ("xo./.x/..o", "row 2 has 2 squares"),
        ("xxx/ooo/...", "already over: X has a line"),
        ("ultimate: x../.../...", "headed ultimate"),
        ("gomoku: x../.../...", "headed gomoku"),
        ("Piskvorky 30x30, 1:1, 0\n1,1,0", "a side must be 3 to 20"),
        ("Piskvorky 15x15\n8,8,0\n8;9;0\n7,7,0", "move 2, \"8;9;0\""),
        ("Piskvorky 15x15\n8,8,0\n8,", "move 2, \"8,\""),
        ("(;GM[2];B[aa])", "another game"),
        ("(;W[aa])", "Black opens"),
        ("(;B[aa];W[])", "move 2, \"W[]\": it is a pass"),
        ("(;SZ[15];B[aa];W[tt])", "move 2"),
        ("(;B[aa];AE[aa])", "lifted"),
        ("(;B[aa]oops;W[bb])", "not valid SGF"),
        ("(;B[aa];W[bb]", "not valid SGF"),
        ("(;B[aa])(;B[bb])", "several games"),
        (&"(;".repeat(1001), "1,000 levels"),
        (&format!("a1 {}", "(".repeat(1001)), "1,000 levels"),
        (&format!("({})", ";".repeat(500_000)), "no moves"),
        (&" ".repeat(MAX_GAME_BYTES + 1), "1 MiB"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.contains(cause), "{error} for {}", quoted(text));
    }
    assert!(read_file(std::io::repeat(b' '), None).unwrap_err().contains("32 MiB"));
    assert!(parse(&format!("(;B[aa]{}{}", "(;".repeat(999), ")".repeat(1000))).is_ok());
}
