//! Plain mode, which plays by lines of text when there is no terminal. It asks for a column and
//! then for a row, and scripts rely on the wording of those prompts.

use super::EVERY_SQUARE;
use crate::{AMPLE_TIME, assert_contains, piped};

const ASK_COLUMN: &str = "Column (A-C): \n";
const ASK_ROW: &str = "Row (1-3): \n";

/// Types `input` and then `quit` to a game for two. Returns what is printed from the first prompt
/// on, and checks that all of it is printable ASCII.
fn dialogue(input: impl AsRef<[u8]>) -> String {
    let input = [input.as_ref(), b"quit"].concat();
    let out = piped(&format!("--two-player {AMPLE_TIME}"), input).success();
    assert!(out.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')), "{out:?}");
    let (_, from_first_prompt) = out.split_once("Player 1's turn (X)\n").unwrap();
    from_first_prompt.into()
}

#[test]
fn a_number_or_a_sign_is_not_a_column() {
    for typed in ["2", "?", "-1", "bb"] {
        let refusal = format!("\"{typed}\" is not a column: type a letter from A to C.\n");
        assert_eq!(dialogue(format!("{typed}\n")), [ASK_COLUMN, &refusal, ASK_COLUMN].concat());
    }
}

#[test]
fn a_letter_or_a_sign_is_not_a_row() {
    for typed in ["b", "+2", "-1", "1.0"] {
        let refusal = format!("\"{typed}\" is not a row: type a number from 1 to 3.\n");
        let expected = [ASK_COLUMN, ASK_ROW, &refusal, ASK_ROW];
        assert_eq!(dialogue(format!("a\n{typed}\n")), expected.concat());
    }
}

#[test]
fn a_column_that_is_off_the_board_is_asked_for_again() {
    let refusal = "Column D is off the board: type a letter from A to C.\n";
    let expected = [ASK_COLUMN, refusal, ASK_COLUMN, refusal, ASK_COLUMN];
    assert_eq!(dialogue("d\nd2\n"), expected.concat());
}

#[test]
fn a_row_that_is_off_the_board_is_asked_for_again() {
    for row in ["0", "4", "99999999999999999999"] {
        let refusal = format!("Row {row} is off the board: type a number from 1 to 3.\n");
        let expected = [ASK_COLUMN, &refusal, ASK_ROW, &refusal, ASK_ROW];
        assert_eq!(dialogue(format!("b{row}\n{row}\n")), expected.concat());
    }
}

#[test]
fn a_taken_square_is_asked_for_again_and_costs_no_turn() {
    let out = dialogue("b2\nb\n2\na1\n");
    let refusal = ["Player 2's turn (O)\n", ASK_COLUMN, ASK_ROW, "B2 is taken\n", ASK_COLUMN];
    assert_contains(&out, &refusal.concat());
    assert_contains(&out, "1 | O |   |   |");
}

#[test]
fn a_blank_line_only_repeats_the_prompt() {
    let expected = [ASK_COLUMN, ASK_COLUMN, ASK_COLUMN, ASK_ROW, ASK_ROW];
    assert_eq!(dialogue("\n  \na\n\n"), expected.concat());
}

#[test]
fn every_spelling_of_a_square_is_the_same_move() {
    let expected = dialogue("b2\n");
    assert_contains(&expected, "2 |   | X |   |");
    for typed in ["B2\r\n", "b2\r", "\u{feff} b 2 \n", "b,2\n", "2b\n"] {
        assert_eq!(dialogue(typed), expected, "{typed:?}");
    }
}

#[test]
fn control_characters_and_stray_bytes_are_quoted_harmlessly() {
    let out = dialogue(b"\x1b[2J\xff\x00\n");
    assert_contains(&out, r#""\u{1b}[2J\u{fffd}\u{0}" is not a column"#);
}

#[test]
fn a_huge_line_is_refused_once() {
    let line = "b2 ".repeat(1_000_000) + "\n";
    let refusal = "That line is too long: the limit is 4096 bytes.\n";
    assert_eq!(dialogue(line), [ASK_COLUMN, refusal, ASK_COLUMN].concat());
}

#[test]
fn help_tells_the_rules() {
    assert_contains(&dialogue("help\n"), "3 marks in a row");
}

#[test]
fn hint_gives_a_tip_even_when_typed_in_capitals() {
    assert_contains(&dialogue("a1\na2\nb1\nHINT\n"), "Tip: C1, it blocks");
}

#[test]
fn values_says_what_each_square_leads_to() {
    assert_contains(&dialogue("b2\nvalues\n"), "Draw: A1, C1, A3, C3\nLoss in 3: B1,");
}

#[test]
fn undo_and_redo_say_when_there_is_nothing_to_do() {
    assert_contains(&dialogue("undo\n"), "Nothing to undo");
    assert_contains(&dialogue("redo\n"), "Nothing to redo");
}

#[test]
fn undo_redo_and_board_each_print_the_grid() {
    let out = dialogue("b2\nundo\nredo\nboard\n");
    let middle_rows: Vec<_> = out.lines().filter(|line| line.starts_with("2 |")).collect();
    let marked = "2 |   | X |   |";
    let empty = "2 |   |   |   |";
    assert_eq!(middle_rows, [marked, empty, marked, marked]);
}

#[test]
fn a_whole_game_ends_with_the_board_and_the_result() {
    let out = piped("--two-player --play-as o", "a1\na2\nb1\nb2\nc1").success();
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
    assert!(out.ends_with(ending), "{out}");
}

fn game_against_the_cpu(seed: u64) -> String {
    piped(&format!("--seed {seed}"), EVERY_SQUARE).success()
}

#[test]
fn the_cpu_answers_each_move() {
    assert_contains(&game_against_the_cpu(1), "Your turn (X)\nColumn (A-C): \nCPU plays ");
}

#[test]
fn the_seed_decides_the_cpus_moves() {
    let first_game = game_against_the_cpu(1);
    assert_eq!(game_against_the_cpu(1), first_game);
    assert!((2..9).any(|seed| game_against_the_cpu(seed) != first_game));
}

#[test]
fn input_that_ends_early_is_a_failure() {
    let result = piped("", "b2\n");
    assert_eq!(result.status, Some(1));
    assert!(result.err.starts_with("tictactoe: the input ended before the game did"));
}

#[test]
fn ultimate_says_where_to_play() {
    let moves = "b1\nd1\nc1\ng1\na1\ne5\na9\nquit\n";
    let out = piped("--two-player --board ultimate", moves).success();
    assert_contains(&out, "A1-C3 is won by X");
    assert_contains(&out, "Play in any open board");
    assert_contains(&out, "A9 is on the wrong board: play in D4-F6");
}

#[test]
fn autoplay_plays_a_whole_game_with_no_input() {
    let out = piped(&format!("--autoplay hard --cpu hard --play-as o {AMPLE_TIME}"), "").success();
    assert!(out.ends_with("It's a draw!\n"), "{out}");
    assert_eq!(out.matches("CPU 1 plays").count(), 4);
    assert_eq!(out.matches("CPU 2 plays").count(), 5);
}
