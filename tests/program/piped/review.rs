//! `tictactoe review`, which says where a game was lost.

use serde_json::{Value, json};

use crate::home::Home;
use crate::{AMPLE_TIME, assert_contains, piped};

/// Returns the review of a game that has no names and has not ended.
fn unfinished(board: &str, moves: Value) -> Value {
    let names = json!({"X": null, "O": null});
    json!({"board": board, "result": null, "ending": null, "names": names, "moves": moves})
}

#[test]
fn json_has_a_chance_and_a_verdict_for_each_move() {
    let review = piped(&format!("review --json {AMPLE_TIME} a1 a2"), "").json();
    let moves = json!([
        {"square": "a1", "chance": 0.5, "verdict": null, "better": null},
        {"square": "a2", "chance": 1, "verdict": "blunder", "better": "b2"},
    ]);
    assert_eq!(review, unfinished("classic", moves));
}

#[test]
fn with_no_time_a_game_is_read_but_not_rated() {
    let sgf = "(;SZ[20];B[tt])";
    let review = piped("review --json --think 0 -", sgf).json();
    let only_move = json!({"square": "t20", "chance": null, "verdict": null, "better": null});
    assert_eq!(review, unfinished("20x20k5", json!([only_move])));
}

#[test]
fn an_illegal_move_among_the_arguments_is_a_wrong_call() {
    piped("review b2 b2", "").assert_failed(2, "move 2, \"b2\": B2 is taken");
}

#[test]
fn a_missing_file_is_a_failure() {
    piped("review missing.sgf", "").assert_failed(1, "cannot review missing.sgf: ");
}

#[test]
fn an_escape_sequence_in_a_game_is_quoted_harmlessly() {
    piped("review -", "a1 \x1b[2J]").assert_failed(1, r"\u{1b}");
}

#[test]
fn the_plain_flag_prints_the_review_in_words() {
    let out = piped(&format!("review --plain {AMPLE_TIME} a1 a2"), "").success();
    assert_blames_a2(&out);
}

#[test]
fn a_plain_game_is_reviewed_at_its_prompt() {
    let out = piped(&format!("--two-player {AMPLE_TIME}"), "a1\na2\nreview\nquit\n").success();
    assert_blames_a2(&out);
}

#[test]
fn a_lost_game_has_a_line_that_says_where_it_was_lost() {
    let out = piped(&format!("review --plain {AMPLE_TIME} a1 a2 b1 b2 c1"), "").success();
    assert_contains(&out, "\nO's losing move was move 2, A2\n");
}

#[test]
fn a_term_is_explained_once_whether_a_tip_or_a_review_uses_it() {
    let input = "a1\nb2\nc3\nhint\nhint\nreview\nquit\n";
    let out = piped(&format!("--two-player {AMPLE_TIME}"), input).success();
    assert_eq!(out.matches("it stops a fork\n").count(), 3, "{out}");
    assert_eq!(
        out.matches("Fork: two threats at once, each of which wins unless blocked\n").count(),
        1,
        "{out}"
    );
}

const TWO_GAMES: &str = "classic: a1 b2 1-0 [X=al] [O=bo]\nclassic: b2 b2\n";

#[test]
fn several_games_are_listed_until_one_is_picked() {
    let list = piped("review -", TWO_GAMES).success();
    assert_contains(
        &list,
        "1. classic     2 moves  X won      al (X) vs bo (O)\n2. Cannot be read",
    );
    piped("review --json -", TWO_GAMES).assert_failed(1, "2 games; pick one with --game N");
    piped("review --game 2 -", TWO_GAMES).assert_failed(1, "game 2: move 2");
    piped("review --game 3 -", TWO_GAMES).assert_failed(2, "no game 3: it holds 2 games");

    let review = piped("review --json --think 0 --game 1 -", TWO_GAMES).json();
    assert_eq!((&review["result"], &review["ending"]), (&json!("X"), &Value::Null));
}

#[test]
fn a_foul_is_the_last_move_and_loses() {
    let moves = "--board renju --think 50 f8 a1 g8 c1 h6 e1 h7 g1 h8";
    let review = piped(&format!("review --json {moves}"), "").json();
    assert_eq!((&review["result"], &review["ending"]), (&json!("O"), &json!("foul")));
    let last = &review["moves"][8];
    assert_eq!((&last["square"], &last["chance"]), (&json!("h8"), &json!(0)));

    let words = piped(&format!("review {moves}"), "").success();
    assert_contains(&words, "X lost by a foul (double three at H8), and O won\n");
}

#[test]
fn sgf_has_the_verdicts_as_comments() {
    let sgf = piped(&format!("review --sgf {AMPLE_TIME} a1 a2 1-0 [X=al]"), "").success();
    assert_contains(&sgf, "SZ[3]RU[classic]PB[al]RE[B+]");
    assert_contains(&sgf, ";W[ab]C[Blunder\nO at A2 threw away the draw: it lets X force a win\n");
}

#[test]
fn a_review_of_digits_says_where_they_were_counted_from() {
    let out = piped("review --think 0 -", "5 1 3\n").success();
    assert_contains(&out, "The digits are assumed to count from 1");
    assert_contains(&out, "classic: b2 a1 c1\n");
}

#[track_caller]
fn assert_blames_a2(review: &str) {
    assert_contains(review, "2. O at A2 threw away the draw: it lets X force a win\n");
    assert_contains(review, "B2 was better");
    assert_contains(review, "The line: B2 ");
    assert_contains(review, "classic: a1 a2\n");
}

#[test]
fn sgf_keeps_all_of_a_file_and_is_the_same_when_reviewed_again() {
    let file = "(;SZ[3]RE[0]EV[Cup];B[aa]C[Mine](;W[ab]TR[bb])(;W[bb]C[Better])(;W[]))";
    let command = format!("review --sgf {AMPLE_TIME} -");
    let once = piped(&command, "(;SZ[3]RE[0];B[aa]C[Mine](;W[ab])(;W[bb]))").success();
    assert_eq!(piped(&command, &once).success(), once);

    let out = piped(&command, file).out;
    for kept in [
        "EV[Cup]C[Left out 1 variation, starting from a pass\n",
        ";B[aa]C[Mine\nX at A1 ",
        "(;W[ab]TR[bb]C[Blunder\n",
        "(;W[bb]C[Better])",
    ] {
        assert_contains(&out, kept);
    }
}

#[test]
fn a_position_that_was_set_up_is_reviewed_with_its_stones() {
    let out = piped(&format!("review {AMPLE_TIME} -"), "(;SZ[3]AW[aa][ba];W[ca])").success();
    assert_contains(&out, "Set up: no X; O on A1 B1; O to move\n1. O at C1 ");
}

#[test]
fn with_no_source_the_latest_analysis_board_is_printed() {
    let home = Home::new();
    home.run("review").assert_failed(2, "no analysis board is saved");

    home.write_state("analysis.txt", include_str!("../../fixtures/version-1/analysis.txt"));
    assert_contains(&home.run("review --think 0").success(), "classic: b2 b1 a1 1-0 resignation");
    assert_contains(&home.run("review --sgf --think 0").success(), "(;W[aa]C[Idea #1:\n");
    let review = home.run("review --json --think 0 --board ultimate").json();
    assert_eq!(review["board"], "ultimate");
}
