//! Plain mode. Its prompts are a promise to scripts.

use crate::piped;

const COLUMN: &str = "Column (A-C): \n";
const ROW: &str = "Row (1-3): \n";

/// What is printed from the first prompt on, in a game for two that `input` and `quit` are typed to.
fn dialogue(input: impl AsRef<[u8]>) -> String {
    let result = piped("--two-player", [input.as_ref(), b"quit"].concat());
    assert_eq!((result.status, result.err.as_str()), (Some(0), ""));
    assert!(result.out.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    result.out.split_once("Player 1's turn (X)\n").unwrap().1.into()
}

#[test]
fn a_number_or_a_sign_is_not_a_column() {
    for typed in ["2", "?", "-1", "bb"] {
        let refusal = format!("\"{typed}\" is not a column: type a letter from A to C.\n");
        assert_eq!(dialogue(format!("{typed}\n")), [COLUMN, &refusal, COLUMN].concat());
    }
}

#[test]
fn a_letter_or_a_sign_is_not_a_row() {
    for typed in ["b", "+2", "-1", "1.0"] {
        let refusal = format!("\"{typed}\" is not a row: type a number from 1 to 3.\n");
        assert_eq!(dialogue(format!("a\n{typed}\n")), [COLUMN, ROW, &refusal, ROW].concat());
    }
}

#[test]
fn a_part_that_is_off_the_board_is_asked_for_again() {
    let column = "Column D is off the board: type a letter from A to C.\n";
    assert_eq!(dialogue("d\nd2\n"), [COLUMN, column, COLUMN, column, COLUMN].concat());
    for number in ["0", "4", "99999999999999999999"] {
        let row = format!("Row {number} is off the board: type a number from 1 to 3.\n");
        assert_eq!(
            dialogue(format!("b{number}\n{number}\n")),
            [COLUMN, &row, ROW, &row, ROW].concat()
        );
    }
}

#[test]
fn a_taken_square_is_asked_for_again_and_costs_no_turn() {
    let out = dialogue("b2\nb\n2\na1\n");
    assert!(
        out.contains(&["Player 2's turn (O)\n", COLUMN, ROW, "B2 is taken\n", COLUMN].concat())
    );
    assert!(out.contains("1 | O |   |   |"));
}

#[test]
fn nothing_is_answered_with_nothing() {
    assert_eq!(dialogue("\n  \na\n\n"), [COLUMN, COLUMN, COLUMN, ROW, ROW].concat());
}

#[test]
fn every_spelling_of_a_square_is_the_same_move() {
    for typed in ["B2\r\n", "b2\r", "\u{feff} b 2 \n", "b,2\n", "2b\n"] {
        assert_eq!(dialogue(typed), dialogue("b2\n"), "{typed:?}");
    }
}

#[test]
fn odd_bytes_are_escaped_and_long_lines_refused() {
    assert!(dialogue(b"\x1b[2J\xff\x00\n").contains(r#""\u{1b}[2J\u{fffd}\u{0}" is not a column"#));
    let refusal = "That line is too long: the limit is 4096 bytes.\n";
    assert_eq!(dialogue("b2 ".repeat(1_000_000) + "\n"), [COLUMN, refusal, COLUMN].concat());
}

#[test]
fn help_hint_and_undo() {
    let out = dialogue("undo\nhelp\na1\na2\nb1\nHINT\nundo\n");
    for expected in ["Nothing to undo", "3 marks in a row", "Tip: C1, it blocks"] {
        assert!(out.contains(expected), "{expected} in {out}");
    }
    assert_eq!(out.matches("1 | X |   |   |").count(), 3);
}

#[test]
fn a_whole_game_ends_with_the_board_and_the_result() {
    let result = piped("--two-player --play-as o", "a1\na2\nb1\nb2\nc1");
    let ending = "    A   B   C
  +---+---+---+
1 | X | X | X |
  +---+---+---+
2 | O | O |   |
  +---+---+---+
3 |   |   |   |
  +---+---+---+
Player 2 (X) wins!
";
    assert!(result.out.ends_with(ending), "{}", result.out);
    assert_eq!(result.status, Some(0));
}

#[test]
fn a_seed_repeats_the_cpu() {
    let game = |seed| piped(&format!("--seed {seed}"), "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n").out;
    assert!(game(1).contains("Your turn (X)\nColumn (A-C): \nCPU plays "));
    assert_eq!(game(1), game(1));
    assert!((2..9).any(|seed| game(seed) != game(1)));
}

#[test]
fn input_that_ends_early_is_a_failure() {
    let result = piped("", "b2\n");
    assert_eq!(result.status, Some(1));
    assert!(result.err.starts_with("tictactoe: the input ended before the game did"));
}

#[test]
fn ultimate_says_where_to_play() {
    let out = piped("--two-player --board ultimate", "b1\nd1\nc1\ng1\na1\ne5\na9\nquit\n").out;
    for expected in
        ["A1-C3 is won by X", "Play in any open board", "A9 is on the wrong board: play in D4-F6"]
    {
        assert!(out.contains(expected), "{expected} in {out}");
    }
}

#[test]
fn autoplay_plays_a_whole_game_with_no_input() {
    let result = piped("--autoplay hard --cpu hard --play-as o", "");
    assert!(result.status == Some(0) && result.out.ends_with("It's a draw!\n"), "{}", result.out);
    assert_eq!(["CPU 1 plays", "CPU 2 plays"].map(|text| result.out.matches(text).count()), [4, 5]);
}

fn spoken(arguments: &str, input: &str) -> String {
    let out = piped(&format!("--screen-reader {arguments}"), input).out;
    let said = out.lines().filter(|line| !line.starts_with("Column") && !line.contains("turn"));
    said.collect::<Vec<_>>().join("\n")
}

#[test]
fn a_screen_reader_hears_the_move_and_what_needs_one_more() {
    let expected = "The board is empty.
X plays A1
O plays C3
X plays B1
X needs one more for a line: C1
X: A1, B1. O: C3.
X: A1. O: C3.
X: A1, B1. O: C3.
Win in 3: C1
Loss in 1: A2, B2, C2, A3, B3
O plays A2
X needs one more for a line: C1
X plays C1
Player 1 (X) wins!";
    assert_eq!(spoken("--two-player", "a1\nc3\nb1\nboard\nundo\nredo\nvalues\na2\nc1\n"), expected);
    assert!(spoken("--board gomoku --seed 1", "h8\nquit\n").len() < 60);
}

#[test]
fn a_screen_reader_hears_where_to_play_in_ultimate() {
    let said = spoken("--two-player --board ultimate", "b1\nd1\nc1\ng1\na1\nquit\n");
    for expected in [
        "X plays C1\nX needs one more for a line: A1\nPlay in G1-I3",
        "X plays A1\nA1-C3 is won by X\nPlay in any",
    ] {
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_screen_reader_hears_nothing_that_would_mislead() {
    let said = spoken("--board ultimate --seed 1", "e5\nquit\n");
    assert!(said.contains("X plays E5\nCPU plays "), "{said}");
    assert_eq!(said.rsplit("CPU plays").next().unwrap().matches("Play in").count(), 1);
    let said = spoken("--two-player --board misere", "a1\nc3\nb1\nquit\n");
    assert!(said.ends_with("X would lose by a line: C1"), "{said}");
}

#[test]
fn a_puzzles_help_offers_no_undo() {
    let out = piped("puzzle --seed 1", "help\nquit\n").out;
    assert!(out.contains("Or type: hint") && !out.contains("undo"), "{out}");
}

#[test]
fn board_redo_and_values_work_with_the_grid_too() {
    let out = dialogue("redo\nb2\nundo\nredo\nboard\nvalues\n");
    assert!(
        out.contains("Nothing to redo") && out.contains("Draw: A1, C1, A3, C3\nLoss in 3: B1,"),
        "{out}"
    );
    assert_eq!(out.matches("2 |   | X |   |").count(), 3);
}
