//! The forms of file that `--openings` reads.

use super::BotFolder;
use crate::Piped;

/// Plays one opening after another, with each game in the record in the order of the file.
fn run_match(folder: &BotFolder, board: &str, games: usize) -> Piped {
    let files = "--openings book --record games.txt";
    folder.run(&format!("match easy easy --board {board} --games {games} --jobs 1 {files}"), &[])
}

/// Checks that a match plays these openings from both sides, and then the first again.
#[track_caller]
fn assert_plays(board: &str, file: impl AsRef<[u8]>, openings: &[&str]) {
    let expected: Vec<&str> =
        openings.iter().chain(&openings[..1]).flat_map(|&opening| [opening; 2]).collect();
    let folder = BotFolder::new();
    folder.write("book", file);
    run_match(&folder, board, expected.len()).success();

    let record = folder.read("games.txt");
    assert_eq!(record.lines().count(), expected.len());
    for (game, opening) in record.lines().zip(expected) {
        let (_board, moves) = game.split_once(':').unwrap();
        assert!(moves.starts_with(&format!(" {opening}")), "{game} should open {opening}");
    }
}

#[track_caller]
fn assert_refused(board: &str, file: &str, cause: &str) {
    let folder = BotFolder::new();
    folder.write("book", file);
    run_match(&folder, board, 2).assert_failed(1, cause);
}

#[test]
fn offsets_count_columns_and_then_rows_from_the_centre() {
    let file = "0,0, 1,1\n-2,3, 4,-1, 0,2,  # wide\n1,0,-1,0\n";
    assert_plays("gomoku", file, &["h8 i9", "f11 l7 h10", "i8 g8"]);
    assert_plays("20x20k5", file, &["k11 l12", "i14 o10 k13", "l11 j11"]);
    assert_plays("12x9k5", file, &["g5 h6", "e8 k4 g7", "h5 f5"]);
}

#[test]
fn on_three_by_three_pairs_are_offsets_and_other_numbers_are_squares() {
    let file = "0,0, 1,1\n1,9,3,2\n3, 5, 7, 4\n-1,1\n";
    assert_plays("classic", file, &["b2 c3", "a1 c3 c1 b1", "c1 b2 a3 a2", "a3"]);
}

#[test]
fn each_line_is_an_opening_in_any_form_that_fits_a_line() {
    let file = "a1 b2\nc1\n# more\n1. b1 c3\n[\"a2\"]\n..o/.../x..\n(;SZ[3];B[cb])(;SZ[3];B[bc])\n\
        [Event \"one line\"] c3 a1\nb2a1\n.../.../...\nclassic:\n";
    let openings = ["a1 b2", "c1", "b1 c3", "a2", "a3 c1", "c2", "b3", "c3 a1", "b2 a1", "", ""];
    assert_plays("classic", file, &openings);
}

#[test]
fn pgn_has_an_opening_under_each_set_of_tags() {
    let file = "c3 d4\nm13\n[Event \"a\"]\n[Result \"*\"]\n\n1. g7 g8\n2. k5 *\n\n\
        [Event \"b\"]\n\n1. b2 {far} n14 (1... c3) *\n";
    let openings = ["c3 d4", "m13", "g7 g8 k5", "b2 n14"];
    assert_plays("gomoku", file, &openings);

    let from_windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_plays("gomoku", utf_16, &openings);
}

#[test]
fn sgf_gives_its_marked_opening_or_else_all_its_moves() {
    let file = "(;GM[4]SZ[15]RE[B+1]\n;B[aa]C[opening move];W[oo]C[opening move]\n\
        ;B[ba];W[no];B[ca];W[mo];B[da];W[lo];B[ea])\n\
        (;GM[4]SZ[15]AB[cc]AW[mm]\n;B[cm];W[mc])\n";
    assert_plays("gomoku", file, &["a1 o15", "c3 m13 c13 m3"]);
}

#[test]
fn an_error_names_the_line_on_which_its_opening_begins() {
    for (file, cause) in [
        ("# a\n\n0,0\n7,7, 8,8\n", "line 4: move 2, \"8,8\": it is off the board of renju, as 0,0"),
        ("0,0, -8,0\n", "line 1: move 2, \"-8,0\": it is off the board"),
        ("0,0, 256,0\n", "line 1: move 2, \"256,0\": it is off the board"),
        ("0,0, 1\n", "line 1: move 2, \"1\": an offset is two numbers"),
        ("0,0, 0,0\n", "line 1: move 2, \"h8\": H8 is taken"),
        ("7,7 6,6\n", "line 1: its pairs of numbers do not say which is the row"),
        ("# a\r\n[Event \"a\"]\r\nh8 *\r\n\r\n[Event \"b\"]\r\nh8 h8 *\r\n", "line 5: move 2"),
        ("\n(;SZ[15]\n;B[hh])\n(;SZ[9]\n;B[aa])\n", "line 4: it is for"),
        ("(;SZ[15]DT[1/2])\n", "line 1: it holds no moves"),
        ("1. f8 a1 2. g8 a3 3. h6 a5 4. h7 a7 5. h8\n", "move 9, \"h8\": H8 is forbidden"),
    ] {
        assert_refused("renju", file, cause);
    }
}
